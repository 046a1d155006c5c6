# The sandbox game.

sandbox-goal = Toys are hiding in the sand! The first to find all five { part-colours } wins.
    .or1 = Sleeves up, let's dig! The first with toys in all five { part-colours } wins.
    .or2 = The sand is warm and full of toys. Whoever finds all five { part-colours } first wins.
    .short = { sandbox-aim }
sandbox-aim = The first to collect toys in all five { part-colours } wins.
sandbox-rule-roll = The die shows a { part-colour }. You get a toy of that { part-colour }.
sandbox-lesson-white = { part-white } lets you choose a { part-colour }.
sandbox-lesson-gift = If you have that { part-colour } already, you give the toy away.
sandbox-lesson-wish = You can wish for a toy, too. Just say digger, for example.

sandbox-part-toy = { $marks ->
        [shapes] a { $kind } with { $colour_some }
       *[colours] { $colour_a } { $kind }
    }
sandbox-took = { $who } digs up { $toy }.
    .or1 = { $who } picks up { $toy }.
    .or2 = { $who } finds { $toy }.
    .or3 = { $who } pulls out { $toy }.
    .or4 = { $who } discovers { $toy }.
    .or5 = { $who } scoops up { $toy }.
    .or6 = { $who } uncovers { $toy }.
    .short = { $who } finds { $colour_some }.
sandbox-took-briskly = { $who } finds { $colour_some }.
    .or1 = { $who } gets { $colour_some }.
sandbox-has-it = You've got that!
    .or1 = You have that already.
    .or2 = That's a spare.
    .short = You've got that!
sandbox-gave = { $who } gives { $to } { $toy }.
    .or1 = { $to } gets { $toy } from { $who }.
    .or2 = { $who } brings { $to } { $toy }.
    .short = { $to } gets { $colour_some }.
sandbox-gave-briskly = { $who } gives { $to } { $colour_some }.
    .or1 = { $who } passes { $colour_some } to { $to }.
    .short = { $to } gets { $colour_some }.
sandbox-spare-briskly = { $who } already has { $colour_some }.
    .or1 = { $who } rolls { $colour_some } again.
sandbox-gave-away = Everyone has { $colour_some }, so it goes to { $to } next door.
    .or1 = We all have { $colour_some }. { $to } next door would love it!
    .or2 = Everyone has { $colour_some } already, so { $to } next door gets it.
    .or3 = Everyone has that. The toy goes next door.
    .short = That spare toy goes next door.
sandbox-visitor = Everyone has that, but { $to } comes to visit.
    .or1 = Everyone has that, but { $to } is playing next door.
sandbox-passed = All the { $colour } toys have been dug up.
    .or1 = Dig, dig, only sand! There's no { $colour } left.
    .or2 = No more { $colour }, just a wiggly worm.
    .short = There's no { $colour } left.
sandbox-one-to-go = Now { $who } only needs { $colour_some }!
    .or1 = { $who } just needs { $colour_some }!
    .or2 = { $who } only needs { $colour_some }!
    .short = { $who } only needs { $colour_some }.
sandbox-wished = Right, from now on { $who } digs for { $kind_many }!
    .or1 = It's a deal: { $kind_many } for { $who } from now on!

## Stories

sandbox-story-gift-back = Last time it was the other way round!
    .or1 = You two keep swapping presents!
    .or2 = One good turn deserves another.
sandbox-story-at-last = That was worth the wait!
    .or1 = Another find at last!
sandbox-story-castle = A bucket and a spade make a sandcastle!
    .or1 = Bucket and spade, up goes a castle!
sandbox-story-cake = A spade and a pie tin make sand pies!
    .or1 = With spade and pie tin, { $who } bakes a cake.
sandbox-story-lake = The watering can makes a lake for the boat.
    .or1 = Tip the watering can, and the boat floats!
sandbox-story-harbour = The digger digs a harbour for the boat.
    .or1 = Now { $who } can dig the boat a canal.
sandbox-story-track = The digger builds a run for the ball.
    .or1 = The ball gets a ride in the digger.
sandbox-play-bucket = That holds lots of sand!
    .or1 = It makes a good hat, too.
sandbox-play-spade = Scoop, scoop, what a deep hole!
    .or1 = Sand is flying everywhere!
sandbox-play-mould = Pat, pat, the pie is ready!
    .or1 = Yum, sand cake!
sandbox-play-digger = Brum, brum, off to work!
    .or1 = It rumbles straight off.
sandbox-play-boat = Toot, toot, all aboard!
    .or1 = Ahoy, captain!
sandbox-play-ball = Boing, what a bounce!
    .or1 = It nearly rolls away.
sandbox-play-can = Splish, splosh, lovely mud!
    .or1 = Glug, glug, there's still water in it.

## The computer's animal

sandbox-mate-gave-away = My toy is for { $to } next door.
    .or1 = We all have that. I'll take it next door.
    .short = I'll give that away.
sandbox-mate-took = I've found { $toy }!
    .or1 = { $cry }, { $toy } for me!
    .or2 = I've got { $colour_some }!
    .or3 = Ooh, { $toy }!
    .or4 = I've got { $toy }!
    .or5 = I've dug up { $toy }.
    .or6 = I found { $colour_some }!
    .or7 = Yay, { $toy }!
    .short = I dig up { $colour_some }.
sandbox-mate-gave = Have { $toy } from me, { $to }!
    .or1 = I have { $colour_some } already, so it's yours, { $to }!
    .or2 = { $to }, I've got { $toy } for you!
    .short = Have my { $colour } toy, { $to }.
sandbox-mate-thanks-for-the-last = Thank you, { $who }! I couldn't have done it without you.
    .or1 = Thank you, { $who }! We did that together.
    .short = Thank you, how kind!
sandbox-mate-hopes = I do hope I find { $colour_some }!
    .or1 = I only need { $colour_some } now.
    .short = I only need { $colour_some }.
sandbox-mate-likes = I love { $marks ->
        [shapes] { $colour }s
       *[colours] { $colour }
    }!
    .or1 = { $cry }, sand up my nose!
    .or2 = Let's play with it together later!
sandbox-mate-hopes-for-you = Fingers crossed for you!
    .or1 = Come on, { $colour }!
sandbox-mate-admires = Ooh, that's lovely!
    .or1 = You're good at digging!
    .or2 = { $cry }, what a find!

## Questions

sandbox-ask-pick = what would you like: { $options }?
    .or1 = what do you pick: { $options }?
    .short = { $options }?
sandbox-ask-pick-again = Which { part-colour }?
sandbox-other-colour = another { part-colour }
sandbox-offer-pick = would you like { $colour_some }?
sandbox-have-already = You already have { $colour_some }.
sandbox-no-white = There are no { $marks ->
        [shapes] blank
       *[colours] white
    } toys.
sandbox-ask-give = who gets the { $colour } toy: { $options }?
    .or1 = who is the { $colour } one for: { $options }?
sandbox-ask-give-again = Who gets { $colour_some }?
sandbox-option-give = { $to }
sandbox-offer-give = shall we give it to { $to }?
sandbox-has-already = { $who } already has { $colour_some }.
sandbox-not-playing = { $who } isn't playing.
sandbox-tip-pick = You could take { $colour_some }, that's still missing.
sandbox-tip-give = You could give it to { $to }.

sandbox-has = { $who } has { $colours_count ->
        [0] no toys yet
       *[other] { $colours_some }
    }.
sandbox-lacks = { $who } { $colours_count ->
        [0] has every { part-colour }
        [1] only needs { $colours_some } now
        [5] still needs { $colours }
       *[other] still needs { $colours_some }
    }.
sandbox-put = Give { $who } { $toy }.
    .or1 = Pick out { $toy } for { $who }.
sandbox-take-away = Put { $who }'s { $colour } toy back.
sandbox-lost = { $who } gives the { $colour } toy back.
sandbox-praise-decided = What a wonderful present from { $who }!
    .or1 = { $who } is such a good friend!
    .short = { $who } is so kind!
sandbox-praise-close = { $who } has toys in four { part-colours }.
    .or1 = { $who } collected four { part-colours }.
    .short = { $who } found four { part-colours }.
sandbox-part-toys = { $count ->
        [1] a toy
       *[other] { $count_word } toys
    }
sandbox-praise-gifts = { $who } gave away { sandbox-part-toys }.
    .or1 = { $who } shared { sandbox-part-toys }.
    .short = { $who } shared kindly.
sandbox-praise-toys = { $who } { $count ->
        [0] kept on digging
       *[other] collected { sandbox-part-toys }
    }.
    .or1 = { $who } { $count ->
        [0] dug a deep hole
       *[other] has { sandbox-part-toys } to play with
    }.
    .short = { $who } dug so well.

## As a team

sandbox-team-goal = We're a team! If everyone has all five { part-colours } before it rains, we win.
    .or1 = Rain is on its way, so let's help each other! Five { part-colours } for everyone, and the whole team wins.
sandbox-team-rule-cloud = If nobody needs the { part-colour }, a cloud comes.
sandbox-team-lesson-white = { part-white } lets you choose a { part-colour } or blow a cloud away.
sandbox-team-full = { $who } has them all, and keeps helping.
    .or1 = That's all five for { $who }!
    .short = { $who } has everything.
sandbox-team-cloud = Nobody needs that. Cloud number { $count_word }!
    .or1 = A spare, so a cloud comes.
    .or2 = Not needed! A cloud sails in.
    .or3 = A spare! A cloud comes.
    .short = A cloud comes.
sandbox-team-nearly-rain = One more, and it will rain!
    .or1 = It smells like rain already!
    .short = It's nearly raining.
sandbox-team-blown = { $who } huffs and puffs, and a cloud flies away!
    .or1 = Big breath, and blow! One cloud is gone.
    .short = One cloud is gone.
sandbox-team-option-blow = cloud blowing
sandbox-team-offer-blow = would you like to blow a cloud away?
sandbox-team-tip-blow = It's about to rain, so you could blow a cloud away!
sandbox-team-no-blowing-white = Blowing only works when the die shows { part-white }.
sandbox-team-no-blowing-clear = There isn't a cloud in the sky.
sandbox-team-no-blowing-last = There's no need to blow any more.
sandbox-team-sky = { $left ->
        [0] It's raining already.
        [1] We're playing together. One more cloud, and it rains.
       *[other] We're playing together. { $left_word } more clouds, and it rains.
    }
sandbox-team-won = Every toy found, and not a drop of rain! We win together, hooray!
    .or1 = We've done it, before the rain! The whole team wins!
    .short = We win together!
sandbox-team-lost = Pitter, patter, this time the rain was quicker. Everyone jumps in the puddles!
    .or1 = Drip, drop, the rain has come. Mud pies for everyone!
    .short = It's raining.

## Before the game

sandbox-going-on = Back to the sandbox!
sandbox-about = In the sandbox you collect colourful toys. It's the easiest game.

## A bought box

sandbox-set-up-board = Feel for the four biggest cardboard pieces. They fit together like a puzzle.
sandbox-set-up-side = The sandbox side goes on top. Whoever can see it checks that.
sandbox-set-up-figures = Press each animal into a little stand. Take the puzzle piece with your animal, and keep it by you.
sandbox-set-up-toys = Twenty small cardboard toys are left. Put them in the middle, with the colour die.
sandbox-eyes = { $eyes }, please find it for { $who }.
    .or1 = { $eyes }, help { $who } find it.
