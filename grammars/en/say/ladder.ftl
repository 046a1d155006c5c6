# The ladder game. Its places are in ladder-places.ftl.

ladder-goal = The first one up the tower wins.
    .or1 = Whoever gets up the tower first wins.
ladder-rule-turn = First you roll. { $hop }
ladder-lesson-colours = You always hop to the next space of the { part-colour } you rolled.
ladder-lesson-points = You hop as many spaces as the die shows.
ladder-lesson-stay-colours = { part-white } means a little rest.
ladder-lesson-stay-points = The cross means a little rest.
ladder-lesson-taken-colours = If a space is taken, hop to the next of that { part-colour }.
ladder-lesson-taken-points = If a space is taken, you stop just before it.
ladder-lesson-ladder = A ladder takes you a long way ahead.
ladder-lesson-slide = A slide takes you back a bit.
ladder-tip = This game is all luck. Just roll!

## Moves

ladder-counts = { $points_word }, to { $colour_some }!
    .or1 = { $points_word } on, to { $colour_some }!
    .or2 = { $points_word }, onto { $colour_some }!
    .short = { $points_word }, to { $colour_some }.
ladder-hops = { $who } { $way }.
    .short = { $who } is { $stretch_at }.
ladder-hops-to = { $who } { $way }, landing on { $colour_some }.
    .or1 = { $who } { $way }, stopping on { $colour_some }.
    .short = { $who } is { $stretch_at }, on { $colour_some }.
# Where several computers play.
ladder-brisk-hops = { $points ->
        [0] { $who } hops to { $colour_some }.
       *[other] { $who } hops { $points_word }, onto { $colour_some }.
    }
    .or1 = { $who } lands on { $colour_some }.
    .or2 = { $who } reaches { $colour_some }.
    .short = { $who } reaches { $colour_some }.
ladder-brisk-enters = { $who } reaches { $colour_some }, { $stretch_at }.
    .or1 = { $who } hops to { $colour_some }, { $stretch_at }.
    .short = { $who } reaches { $colour_some }.
ladder-brisk-climbs = { $who } climbs to { $colour_some }.
    .or1 = { $who } goes up to { $colour_some }.
ladder-brisk-slides = { $who } slides to { $colour_some }.
    .or1 = { $who } goes down to { $colour_some }.
ladder-brisk-stays = { $who } stays.
    .or1 = { $who } waits.
ladder-taken = { $count ->
        [1] { $other } is already there.
       *[other] { $count_word } spaces are taken.
    }
    .or1 = Somebody is on that space.
    .or2 = Oh, { $other } is sitting there!
    .or3 = { $other } is standing there.
    .short = { $other } is there.
ladder-taken-so-on = { $count ->
        [1] { $other } is there
       *[other] { $count_word } spaces are taken
    }, so keep hopping!
    .or1 = { $other } is sitting there. Hop over!
    .or2 = Hop, right over { $other }!
    .or3 = { $other } is there, so hop on!
    .short = Hop over { $other }!
ladder-waits = { $who } stays put.
    .or1 = { $who } waits a little.
    .or2 = { $who } has a rest.
    .short = { $who } waits.
ladder-rests = { $who } { $way }.
    .short = { $who } rests.
ladder-finds = { $who } has a rest and finds { $thing }.
    .or1 = { $who } stops and discovers { $thing }!
    .or2 = While resting, { $who } finds { $thing }.
    .short = { $who } finds { $thing }.
ladder-meets-ladder = There's a ladder!
    .or1 = Wow, a ladder!
    .or2 = Hooray, a ladder!
    .or3 = A ladder!
    .short = A ladder!
ladder-ladder-to = { $who } climbs up to { $colour_some }, { $stretch_at }.
    .or1 = { $who } scrambles up to { $colour_some }, { $stretch_at }.
    .or2 = Up, up goes { $who }, to { $colour_some } { $stretch_at }.
    .short = { $who } climbs to { $colour_some }, { $stretch_at }.
ladder-ladder-to-same = { $who } climbs up to another { $colour }, { $stretch_at }.
    .or1 = Up goes { $who }, to another { $colour } { $stretch_at }.
    .short = { $who } climbs to another { $colour }, { $stretch_at }.
ladder-ladder-all-the-way = { $who } climbs right up the tower!
ladder-meets-slide = Whoa, a slide!
    .or1 = There's a slide!
    .or2 = Careful, a slide!
    .or3 = A slide!
    .short = A slide!
ladder-slide-to = Whee! { $who } whizzes back to { $colour_some }, { $stretch_at }.
    .or1 = Bump! { $who } is back { $stretch_at }, on { $colour_some }.
    .or2 = Down, down goes { $who }, to { $colour_some } { $stretch_at }.
    .short = { $who } slides to { $colour_some }, { $stretch_at }.
ladder-slide-to-same = Whee! { $who } whizzes back to another { $colour }, { $stretch_at }.
    .or1 = Down goes { $who }, to another { $colour } { $stretch_at }.
    .short = { $who } slides to another { $colour }, { $stretch_at }.
ladder-slide-all-the-way = Whee! { $who } slides back to the start.
ladder-reaches-tower = { $who } jumps onto the tower!
    .or1 = One last hop, and { $who } is on the tower!
    .or2 = The tower door swings open, and { $who } is at the top!
    .short = { $who } reaches the top!
ladder-sees-tower = That goes all the way up!
    .or1 = The tower door swings open!
ladder-overtakes = { $who } zooms past { $others }!
    .or1 = { $leads ->
        [yes] Now { $who } is in front!
       *[no] Now { $who } is ahead of { $others }.
    }
    .or2 = { $who } whooshes past { $others }!
    .or3 = { $who } overtakes { $others }.
    .or4 = { $who } passes { $others }!
    .short = { $who } { $leads ->
        [yes] leads now
       *[no] passes { $others }
    }.
ladder-overtakes-to-lead = { $who } passes { $other } and is in front!
    .or1 = { $who } overtakes { $other } and leads.
    .short = { $who } leads now.
ladder-leads = { $who } takes the lead.
    .or1 = { $who } is in front.
    .or2 = Now { $who } leads the way.
    .short = { $who } leads now.
ladder-part-steps = { $count ->
        [1] one step
       *[other] { $count_word } steps
    }
ladder-near = { $who } only needs { ladder-part-steps }!
    .or1 = { $who } has { ladder-part-steps } left!
    .or2 = { $who } has just { ladder-part-steps } left!
    .short = { $who } has { ladder-part-steps } left.

## Stories

ladder-story-slides-again = { $who } must love sliding!
    .or1 = Another ride on a slide!
ladder-story-follows = Just like { $other } did!
    .or1 = { $other } went that way too.
ladder-story-past-the-slide = Safely past the slide this time!
    .or1 = No sliding this time!
    .or2 = This time we hop past the slide!
ladder-story-rests-again = What a long rest!
    .or1 = Well, it is very cosy.
    .or2 = Somebody is sleepy.
ladder-story-same-face = { $face_some } again!
    .or1 = { $face_some }, just like last time!
    .or2 = The very same roll again!
ladder-story-many-times = The same roll, { $count_word } times running!
    .or1 = Well I never, { $face_some } for the { $count_ordinal } time!
ladder-story-halfway = Halfway there!
    .or1 = That's half the way done!
    .or2 = The tower bell sounds closer now.
ladder-story-close-behind = Right behind { $other }!
    .or1 = Close enough to tickle { $other }!
    .or2 = Peekaboo, { $other }, right behind you!
ladder-story-near-miss = Phew, just past the slide!
    .or1 = That missed the slide by a whisker!

## The computer's animal

ladder-mate-counts = { $points_word } on, to { $colour_some }!
    .or1 = { $points_word }, onto { $colour_some }!
    .or2 = { $cry }, { $points_word }! To { $colour_some }!
    .short = { $points_word }, to { $colour_some }.
ladder-mate-own-climb = Ooh, it's high up!
    .or1 = Yoo-hoo, I'm waving at you!
    .or2 = Phew, so many rungs!
ladder-mate-own-slide = Hee hee, that tickles!
    .or1 = { $cry }, my bottom!
    .or2 = Never mind, sliding is fun!
ladder-mate-your-climb = Great climbing, { $who }!
    .or1 = Wow, you're so high up!
    .or2 = Yippee, good for you!
ladder-mate-your-slide = Nice landing, on we go!
    .or1 = What a splendid slide!
    .or2 = Keep going, { $who }!
ladder-mate-overtaken = You're so speedy!
    .or1 = { $cry }, wait for me!
    .or2 = Go, { $who }, go!
ladder-mate-hopes = Please, { $face_some } for the ladder!
    .or1 = I need { $face_some } for the ladder.
ladder-mate-hopes-for-you = I hope you get { $face_some }!
    .or1 = { $face_some } takes you to a ladder!
ladder-mate-welcomes = There you are, { $who }! It's much nicer together.
    .or1 = { $cry }, welcome to the tower!

## Playing on

ladder-offer-play-on = Would { $who_number ->
        [many] the others
       *[one] { $who }
    } like to reach the tower too?
    .or1 = Shall we play on to the tower?
    .short = Shall we play on?
ladder-playing-on = Good, there's room for everyone at the top!
    .or1 = Off we go, the tower is waiting!
ladder-up-too = You've done it, hooray!
    .or1 = All the way up, well done!

## Where everyone is, and real pieces

ladder-stands = { $who } is { $stretch_at }, on { $colour_some }. That's space { $field_word }.
    .short = { $who } is { $stretch_at }, on { $colour_some }, space { $field_word }.
ladder-stands-start = { $who } is at the start.
ladder-stands-tower = { $who } is on the tower.
ladder-put = Put { $who } on space { $field_word }: { $colour_some }, { $stretch_at }.
ladder-part-fields = { $count ->
        [1] one space
       *[other] { $count_word } spaces
    }
ladder-part-next = the { $taken ->
        [yes] next free
       *[no] next
    } { $colour }
ladder-move-points = Move { $who } { ladder-part-fields } on, to { $colour_some }.
    .or1 = Take { $who } { ladder-part-fields } on, to { $colour_some }.
ladder-move-colours = Move { $who } on to { ladder-part-next }.
    .or1 = Put { $who } on { ladder-part-next }.
    .or2 = Hop { $who } along to { ladder-part-next }.
ladder-move-up = Then up the ladder { $taken ->
        [yes] and on
       *[no] { "" }
    } to { $colour_some }.
ladder-move-down = Then down the slide { $taken ->
        [yes] and back
       *[no] { "" }
    } to { $colour_some }.
ladder-put-start = Put { $who } at the start.
ladder-put-tower = Put { $who } on the tower.
ladder-part-kind = { $kind ->
        [slide] slide
       *[ladder] ladder
    }
ladder-none-ahead = There is no { ladder-part-kind } ahead.
ladder-next = The next { ladder-part-kind } is { $count ->
        [1] one step
       *[other] { $count_word } steps
    } ahead, on { $colour_some }.
ladder-to-go = { $who } is { $count ->
        [0] already on the tower
        [1] one step from the tower
       *[other] { $count_word } steps from the tower
    }.

ladder-part-times = { $count ->
        [1] once
        [2] twice
       *[other] { $count_word } times
    }
ladder-praise-close = { $who } has come a long, long way.
    .or1 = { $who } hopped right up to the tower's door.
    .short = { $who } got so close!
ladder-praise-led = { $who } led most of the way.
    .or1 = { $who } was in front for the longest.
    .short = { $who } was often ahead.
ladder-praise-found = { $who } brings home { $thing }.
    .or1 = { $who } found { $thing } on the way.
    .short = { $who } found { $thing }.
ladder-praise-climbed = { $who } bravely climbed { $count ->
        [1] a ladder
       *[other] { $count_word } ladders
    }.
    .or1 = { $who } climbs like a squirrel!
    .or2 = { $who } is a super climber!
    .short = { $who } climbed so well.
ladder-praise-slid = { $who } slid down { ladder-part-times } and kept going.
    .or1 = { $who } had such fun sliding!
    .or2 = { $who } is a brave slider!
    .short = { $who } had fun sliding.
ladder-praise-tower = { $who } hopped the whole way.
    .or1 = { $who } hops like a kangaroo!
    .short = { $who } hopped so well.
ladder-praise-reached = { $who } got as far as { $stretch_the }.
    .or1 = { $who } made it to { $stretch_the }.
    .short = { $who } reached { $stretch_the }.

## Before the game

ladder-going-on = Back to the ladders!
ladder-about = Ladders is a race to the tower.
ladder-board-differs = This is my own board. For your bought one, say: with our box.
ladder-ask-variant = Does the die have { $options }?
ladder-offer-colour-die = Shall we play with colours?
ladder-offer-points = Shall we play with dots?

## For those who feel the board

ladder-counted = That's { ladder-part-fields } on, to { $colour_some }.
    .or1 = { ladder-part-fields } on, to { $colour_some }.
ladder-part-mark = { $mark ->
        [tower] the tower
        [slide] a slide
       *[ladder] a ladder
    }
ladder-mark-before = Space { $field_word }, { $count_word } before { ladder-part-mark }.
ladder-mark-after = Space { $field_word }, { $count_word } after { ladder-part-mark }.
ladder-mark-at = Space { $field_word }, where { ladder-part-mark } begins.
ladder-mark-sign = Space { $field_word }, the { $count_ordinal } after the { $stretch } sign.
ladder-ahead = Next { $colours_count ->
        [1] comes
       *[other] come
    } { $colours }.
ladder-ahead-arrow = { ladder-part-fields } on, a { ladder-part-kind } begins, on { $colour_some }.
ladder-ahead-tower = Then comes the tower.
