# What the computer's animal says in every game. It never cheers its own win.

part-cry = { $of ->
        [dog] Wau
        [cat] Miau
        [lion] Uaah
        [elephant] Törö
        [bear] Brumm
        [mouse] Piep
        [owl] Schuhu
        [frog] Quak
        [horse] Wieher
        [pig] Oink
        [sheep] Mäh
        [cow] Muh
        [duck] Quak
        [tiger] Uaah
        [bird] Piep
       *[other] Oho
    }
mate-hello = { $cry }! Ich bin { $speaker_the } und spiele mit.
    .or1 = { $cry }, da bin ich! Ich bin { $speaker_the }.
    .or2 = { $cry }! Ich bin { $speaker_the }.
    .short = Ich bin { $speaker_the }.
mate-my-turn = Jetzt bin ich dran.
    .or1 = Jetzt ich!
mate-rolled = { $face }!
    .or1 = Ich würfle { $face_one }!
    .or2 = Oh, { $face_some }!
    .or3 = { $face }!
    .or4 = { $cry }, { $face }!
    .short = { $face }!
mate-thanks = Danke, { $who }!
    .or1 = { $cry }, wie lieb!
    .or2 = Für mich, danke!
    .or3 = Oh, danke schön!
    .short = Danke!
mate-glad-of-win = { $cry }, ich freue mich für dich!
    .or1 = Bravo, { $who }!
    .or2 = Juhu, { $who }, du hast es geschafft!
    .short = Bravo!
mate-won = Das war Würfelglück. Mit dir spiele ich gern!
    .or1 = Ich hatte einfach Glück. Danke fürs Mitspielen!
    .or2 = Das hat Spaß gemacht mit dir!
    .short = Schön gespielt!
mate-team-won = { $cry }, wir sind ein tolles Team!
    .or1 = Zusammen ist es am schönsten!
    .short = Tolles Team!
mate-team-lost = Hauptsache, wir sind zusammen!
    .or1 = Schön war es trotzdem!
    .short = Schön war's!
