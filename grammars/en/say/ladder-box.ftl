# The race on a bought board. No line says where a figure is.

ladder-box-tell-me = Tell me about each ladder and slide, and the tower.
ladder-box-team-goal = We're a team: let's all get up the tower before evening. On white or the cross, the sun sinks. You may give a roll to a friend's figure.
ladder-box-lesson-climb = If somebody is at the top, go one space further.
ladder-box-lesson-slide = If somebody is at the bottom, go one space behind them.
ladder-box-lesson-tower-colours = When your { part-colour } doesn't come again, hop onto the tower.
ladder-box-lesson-tower-points = You don't need the exact number to reach the tower.

## Setting up

ladder-set-up-board = Find the four biggest cardboard pieces. They fit together like a puzzle.
ladder-set-up-side = The side with the path goes on top. Whoever can see it checks that.
ladder-set-up-figures = Press each animal into a little stand. Line them up by the arrow, where the path begins. Let everyone feel the start and the tower.
ladder-set-up-die = Take one of the two dice: colours or dots. The small toys stay in the box.

## Moves

ladder-box-move-colours = Move { $who } on to { ladder-part-next }.
    .or1 = Put { $who } on { ladder-part-next }.
    .or2 = Hop { $who } along to { ladder-part-next }.
ladder-box-move-points = Move { $who } { ladder-part-fields } on.
    .or1 = Take { $who } { ladder-part-fields } on.
ladder-box-hops-colours = { $who } hops to { ladder-part-next }.
    .or1 = { $who } skips along to { ladder-part-next }.
    .or2 = Off goes { $who }, to { ladder-part-next }.
    .or3 = { $who } scampers to { ladder-part-next }.
    .short = { $who } hops to { ladder-part-next }.
ladder-box-hops-points = { $who } hops { ladder-part-fields } on.
    .or1 = { $who } skips { ladder-part-fields } along.
    .or2 = Off goes { $who }, { ladder-part-fields }.
    .short = { $who } hops { ladder-part-fields }.
ladder-box-climb = { $who } climbs up the ladder!
    .or1 = Rung by rung, up goes { $who }!
    .or2 = A short cut! { $who } scrambles up.
    .short = { $who } climbs.
ladder-box-slide = Whee! { $who } whizzes down the slide.
    .or1 = Down, down goes { $who }. Bump!
    .or2 = Hold on tight, { $who }, down the slide!
    .short = { $who } slides.
ladder-box-back = Go on from where you were.
ladder-box-put-back = If a piece was moved for that, put it back.

## Stories

ladder-box-story-rest = Time to watch the clouds.
    .or1 = A beetle crawls by.
    .or2 = Listen, a bird is singing.
    .or3 = The grass tickles.
ladder-box-story-hop = The flag on the tower is flapping.
    .or1 = A butterfly flutters along.
    .or2 = { $who } hums a little song.
    .or3 = The wind gives a little push.
    .or4 = Ding, dong, goes the tower bell.
    .or5 = A squirrel waves from a tree.
ladder-box-story-climb = What a view!
    .or1 = The birds are amazed.
    .or2 = Such strong legs!
ladder-box-story-slide = That tickles the tummy!
    .or1 = A soft landing.
    .or2 = Dust off, and on we go!

## What only the table knows

ladder-box-ask-climb = Has { $who } got to a ladder?
ladder-box-ask-slide = Has { $who } got to a slide?
ladder-box-ask-tower = Is { $who } on the tower?
ladder-box-ask-really = Oh, maybe I missed a roll. { $ask }
ladder-box-only-colours = We're playing with the colour die.
ladder-box-only-points = We're playing with the dots.
ladder-box-not-rolled = { $who } hasn't rolled yet.
ladder-box-last-roll = { $who } last rolled { $face_some }.
ladder-box-last-rest = { $who } last had a rest.
ladder-box-lay = I don't know where the pieces stood. Put them back as well as you remember.
ladder-box-praise = { $who } hopped { ladder-part-times }.
ladder-box-eyes-colours = { $eyes }, lead { $who } to { ladder-part-next }.
    .or1 = { $eyes }, help { $who } find { ladder-part-next }.
ladder-box-eyes-points = { $eyes }, lead { $who } { ladder-part-fields } on.
    .or1 = { $eyes }, count { ladder-part-fields } with { $who }.
ladder-box-eyes-tell = Tell us if there's a ladder or a slide.
    .or1 = If there's a ladder or a slide, call it out.
ladder-box-eyes-ahead = { $eyes }, please tell { $who } what comes next on the path.
