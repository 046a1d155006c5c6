# What the computer's animal says in every game. It never cheers its own win.

part-cry = { $of ->
        [dog] Woof
        [cat] Meow
        [lion] Roar
        [elephant] Toot
        [bear] Grr
        [mouse] Squeak
        [owl] Twit twoo
        [frog] Ribbit
        [horse] Neigh
        [pig] Oink
        [sheep] Baa
        [cow] Moo
        [duck] Quack
        [tiger] Roar
        [bird] Tweet
       *[other] Ooh
    }
mate-hello = { $cry }! I'm { $speaker }, and I'm playing too.
    .or1 = { $cry }, it's me! I'm { $speaker }.
    .or2 = { $cry }! I'm { $speaker }.
    .short = I'm { $speaker }.
mate-my-turn = Now it's my turn.
    .or1 = My turn!
mate-rolled = { $face }!
    .or1 = I rolled { $face_some }!
    .or2 = Oh, { $face_some }!
    .or3 = { $face_some }!
    .or4 = { $cry }, { $face_some }!
    .short = { $face }!
mate-thanks = Thank you, { $who }!
    .or1 = { $cry }, how kind!
    .or2 = For me, thank you!
    .or3 = Oh, thanks a lot!
    .short = Thanks!
mate-glad-of-win = { $cry }, I'm so happy for you!
    .or1 = Well done, { $who }!
    .or2 = Yippee, { $who }, you did it!
    .short = Well done!
mate-won = That was lucky rolling. I like playing with you!
    .or1 = I was just lucky. Thanks for playing with me!
    .or2 = I loved playing with you!
    .short = Well played!
mate-team-won = { $cry }, what a team we are!
    .or1 = Together is best!
    .short = Great team!
mate-team-lost = We're together, that's nice!
    .or1 = It was fun all the same!
    .short = That was fun!
