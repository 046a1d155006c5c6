# The ladder game as a team.

ladder-team-goal = Together, let's get up the tower before evening! { ladder-team-part-sinks }
    .or1 = If everyone is up the tower before evening, we win together. { ladder-team-part-sinks }
ladder-team-part-sinks = Rolling { $face_some } makes the sun sink.
ladder-team-lesson-gift = Sometimes you may give your roll to a friend.
ladder-team-lesson-tower = Whoever is at the top keeps rolling for the others.

ladder-team-outlook = { $whose ->
        [own] you
       *[other] { $who }
    } would { $meets ->
        [ladder] reach a ladder
        [slide] slide back down
        [tower] reach the tower
       *[path] { $count ->
            [0] stay put
           *[other] go { ladder-part-fields }
        }
    }.
ladder-team-ask-hop = who should hop: { $options }?
    .or1 = who gets the roll: { $options }?
    .short = { $options }?
ladder-team-offer-hop = should { $to } hop?
ladder-team-not-now = This roll is for { $one } or { $other }.
ladder-team-tip = { $to } gets furthest with it.
ladder-team-gives = A present for { $to }!
    .or1 = { $who } gives the roll away.
    .or2 = That's what friends are for!
    .short = A present!
ladder-mate-gives = You can have it, { $to }!
    .or1 = Take my roll, { $to }!
    .or2 = For you, { $to }!
    .short = For you!

ladder-team-sun-early = The sun sinks a little.
    .or1 = The sun moves on.
    .or2 = The sun slips a bit lower.
    .short = The sun sinks.
ladder-team-sun-late = The sun sinks, and shadows grow.
    .or1 = The sun yawns and sinks lower.
    .or2 = The sun sinks, and it's cooler.
    .short = The sun sinks.
ladder-team-sun-brisk = The sun sinks.
    .or1 = It's getting later.
ladder-team-sun-last = The sun has almost gone, it's nearly evening!
    .or1 = There's just one sunbeam left!
    .short = It's nearly evening.
ladder-team-sun = { $count ->
        [0] The sun has already set.
       *[other] We're playing together. Evening comes when we roll { $face_some } { $count ->
            [1] once more
           *[other] { $count_word } more times
        }.
    }
ladder-team-won = Everyone is up, and the sun is still shining. We win together, hooray!
    .or1 = We've done it, before evening! The whole team wins!
    .short = We win together!
ladder-team-lost = The sun goes to bed. This time the evening was quicker.
    .or1 = The sun has set. Evening got there first.
    .short = It's evening.
ladder-team-offer-lanterns = Shall we take lanterns and go on to the tower?
    .or1 = Shall we carry on with lanterns?
    .short = Shall we go on with lanterns?
ladder-team-lanterns = Lanterns lit, and off we go!
    .or1 = Everyone gets a lantern.
ladder-team-night = Everyone stops to hear the crickets.
    .or1 = A little rest in the moonlight.
    .short = Everyone rests.
ladder-team-all-up = Now everyone is up, with lanterns glowing. Well done!
    .or1 = Everyone is up, well done! Even the moon is smiling.
