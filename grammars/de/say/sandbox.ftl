# The sandbox game.

sandbox-goal = Im Sand ist Spielzeug versteckt! Wer zuerst alle fünf { part-colours } hat, gewinnt.
    .or1 = Ärmel hoch, wir buddeln! Wer zuerst Spielzeug { sandbox-part-in } allen fünf { part-colours } hat, gewinnt.
    .or2 = Der Sand ist warm und voller Spielzeug. Wer zuerst alle fünf { part-colours } findet, gewinnt.
    .short = { sandbox-aim }
sandbox-aim = Wer zuerst Spielzeug { sandbox-part-in } allen fünf { part-colours } hat, gewinnt.
sandbox-rule-roll = Der Würfel zeigt eine { part-colour }. { $marks ->
        [shapes] Mit dieser Form
       *[colours] In dieser Farbe
    } bekommst du ein Spielzeug.
sandbox-lesson-white = { part-on-white } darf man sich eine { part-colour } aussuchen.
sandbox-lesson-gift = Eine { part-colour }, die man schon hat, wird verschenkt.
sandbox-lesson-wish = Du darfst dir auch Spielzeug wünschen, sag zum Beispiel: Bagger.

# In the accusative.
sandbox-part-toy = { $marks ->
        [shapes] { $kind_a } { $kind } mit { $colour }
       *[colours] { $kind_a } { $colour_stem }{ $kind_ending } { $kind }
    }
sandbox-part-that-toy = das { $marks ->
        [shapes] Spielzeug mit { $colour }
       *[colours] { $colour_stem }e Spielzeug
    }
sandbox-part-in = { $marks ->
        [shapes] mit
       *[colours] in
    }
sandbox-took = { $who_the } buddelt { $toy } aus.
    .or1 = { $who_the } schnappt sich { $toy }.
    .or2 = { $who_the } findet { $toy }.
    .or3 = { $who_the } erwischt { $toy }.
    .or4 = { $who_the } entdeckt { $toy }.
    .or5 = { $who_the } erwischt { $toy }.
    .or6 = { $who_the } gräbt { $toy } aus.
    .short = { $who_the } findet { $colour_acc }.
sandbox-took-briskly = { $who_the } findet { $colour_one }.
    .or1 = { $who_the } bekommt { $colour_one }.
sandbox-has-it = Hast du schon!
    .or1 = Das hast du schon.
    .or2 = Das wäre doppelt.
    .short = Hast du schon!
sandbox-gave = { $who_the } schenkt { $to_dat } { $toy }.
    .or1 = { $to_the } bekommt { $toy } geschenkt.
    .or2 = { $who_the } bringt { $to_dat } { $toy }.
    .short = { $to_the } bekommt { $colour_acc }.
sandbox-gave-briskly = { $who_the } schenkt { $to_dat } { $colour_one }.
    .or1 = { $who_the } bringt { $to_dat } { $colour_one }.
    .short = { $to_the } bekommt { $colour_one }.
sandbox-spare-briskly = { $who_the } hat { $colour_acc } schon.
    .or1 = { $who_the } würfelt wieder { $colour_one }.
sandbox-gave-away = { $colour_acc } haben schon alle. Das schenken wir { $to_dat } nebenan.
    .or1 = { $colour_acc } haben schon alle, also freut sich { $to_the } nebenan.
    .or2 = Alle haben schon { $colour_acc }. Das Spielzeug bekommt { $to_the } nebenan.
    .or3 = Das haben alle, also bekommt's { $to_the } nebenan.
    .short = Das haben alle. Ab damit nach nebenan!
sandbox-visitor = Das haben alle, aber { $to_the } kommt zu Besuch.
    .or1 = Das haben alle, aber nebenan spielt { $to_the }.
sandbox-passed = Alle { $marks ->
        [shapes] Spielsachen mit { $colour }
       *[colours] { $colour_stem }en Spielsachen
    } sind schon ausgebuddelt.
    .or1 = Buddel, buddel, nur Sand! { $colour_the } ist schon verteilt.
    .or2 = { $colour } ist alle. Da ist nur ein Regenwurm.
    .short = { $colour } ist alle.
sandbox-one-to-go = { $who_dat } fehlt nur { $colour_the }!
    .or1 = { $who_the } braucht nur noch { $colour_acc }!
    .short = { $who_the } braucht noch { $colour_acc }.
sandbox-wished = Gut, { $who_the } sucht ab jetzt { $kind_many }!
    .or1 = Abgemacht, für { $who_acc } gibt es ab jetzt { $kind_many }!

## Stories

sandbox-story-gift-back = Vorhin war es andersherum!
    .or1 = Ihr beschenkt euch ja gegenseitig!
    .or2 = Ein Geschenk hin, ein Geschenk her.
sandbox-story-at-last = Das Warten hat sich gelohnt!
    .or1 = Endlich wieder ein Fund!
sandbox-story-castle = Mit Eimer und Schaufel wird das eine Sandburg!
    .or1 = Eimer und Schaufel, jetzt wächst eine Burg!
sandbox-story-cake = Schaufel und Förmchen, das gibt Sandkuchen!
    .or1 = Mit Schaufel und Förmchen backt { $who_the } Kuchen.
sandbox-story-lake = Die Gießkanne macht einen See für das Boot.
    .or1 = Gießkanne auf, und das Boot schwimmt!
sandbox-story-harbour = Der Bagger gräbt einen Hafen für das Boot.
    .or1 = Jetzt baggert { $who_the } dem Boot einen Kanal.
sandbox-story-track = Der Bagger baut eine Kullerbahn für den Ball.
    .or1 = Der Ball darf im Bagger mitfahren.
sandbox-play-bucket = Da passt viel Sand hinein!
    .or1 = Der taugt auch als Hut.
sandbox-play-spade = Schipp, schipp, ein tiefes Loch!
    .or1 = Da fliegt der Sand!
sandbox-play-mould = Klopf, klopf, fertig ist der Kuchen!
    .or1 = Mmh, Sandkuchen!
sandbox-play-digger = Brumm, brumm, Baustelle!
    .or1 = Der rattert gleich los.
sandbox-play-boat = Tuut, tuut, Leinen los!
    .or1 = Ahoi, Kapitän!
sandbox-play-ball = Boing, der springt hoch!
    .or1 = Der kullert gleich davon.
sandbox-play-can = Plitsch, platsch, das gibt Matsch!
    .or1 = Gluck, gluck, da ist noch Wasser drin.

## The computer's animal

sandbox-mate-gave-away = Mein Spielzeug bekommt { $to_the } nebenan.
    .or1 = Das haben alle. Ich bringe es { $to_dat } nebenan.
    .short = Das verschenke ich.
sandbox-mate-took = Ich finde { $toy }!
    .or1 = Ich habe { $toy }!
    .or2 = Ich habe { $colour_one }!
    .or3 = Ich buddle { $toy } aus.
    .or4 = Ich entdecke { $toy }!
    .or5 = Ich bekomme { $colour_one }!
    .short = Ich habe { $colour_acc }.
sandbox-mate-gave = Ich schenke dir { $toy }, { $to }!
    .or1 = { $colour_acc } habe ich schon. Das schenke ich dir, { $to }!
    .or2 = { $to }, ich habe { $toy } für dich!
    .short = Ich schenke dir { $colour_acc }, { $to }.
sandbox-mate-thanks-for-the-last = Danke, { $who }! Ohne dich hätte ich das nie geschafft.
    .or1 = Danke, { $who }! Das haben wir zusammen geschafft.
    .short = Danke, du bist lieb!
sandbox-mate-hopes = Hoffentlich finde ich noch { $colour_acc }!
    .or1 = Mir fehlt nur noch { $colour_the }.
    .short = Mir fehlt noch { $colour_the }.
sandbox-mate-likes = { $colour_acc } mag ich gern!
    .or1 = { $cry }, Sand in der Nase!
    .or2 = Damit spielen wir nachher zusammen!
sandbox-mate-hopes-for-you = Ich drücke dir die Daumen!
    .or1 = Komm, { $colour }, komm!
sandbox-mate-admires = Oh, wie schön!
    .or1 = Du kannst aber gut buddeln!
    .or2 = { $cry }, toller Fund!

## Questions

sandbox-ask-pick = was möchtest du: { $options }?
    .or1 = was wählst du: { $options }?
    .short = { $options }?
sandbox-ask-pick-again = Welche { part-colour }?
sandbox-other-colour = eine andere { part-colour }
sandbox-offer-pick = willst du { $colour_one }?
sandbox-have-already = { $colour_acc } hast du schon.
sandbox-no-white = { $marks ->
        [shapes] Spielzeug ohne Form
       *[colours] Weißes Spielzeug
    } gibt es nicht.
sandbox-ask-give = wem schenkst du { $colour_acc }: { $options }?
    .or1 = wem gibst du { $colour_acc }: { $options }?
sandbox-ask-give-again = Wer bekommt { $colour_acc }?
sandbox-option-give = { $to_dat }
sandbox-offer-give = schenkst du es { $to_dat }?
sandbox-has-already = { $who_the } hat { $colour_acc } schon.
sandbox-not-playing = { $who_the } spielt nicht mit.
sandbox-tip-pick = Nimm doch { $colour_acc }, { $colour_that } fehlt noch.
sandbox-tip-give = Schenk es doch { $to_dat }.

sandbox-has = { $who_the } hat { $colours_count ->
        [0] noch kein Spielzeug
       *[other] { $colours }
    }.
sandbox-lacks = { $colours_count ->
        [0] { $who_the } hat alle { part-colours }.
        [1] { $who_dat } fehlt nur noch { $colours_the }.
       *[other] { $who_dat } fehlen noch { $colours_the }.
    }
sandbox-put = Gib { $who_dat } { $toy }.
    .or1 = Such { $toy } für { $who_acc } aus.
sandbox-take-away = { $who_the } gibt { sandbox-part-that-toy } ab, leg es zurück.
sandbox-lost = { $who_the } gibt { sandbox-part-that-toy } zurück.
sandbox-praise-decided = Das war ein wunderschönes Geschenk { $who_from }!
    .or1 = { $who_the } hat ein ganz großes Herz!
    .short = { $who_the } ist so lieb!
sandbox-praise-close = { $who_the } hat Spielzeug in vier { part-colours }.
    .or1 = { $who_the } hat vier { part-colours } gesammelt.
    .short = { $who_the } hat vier { part-colours }.
sandbox-part-toys = { $count ->
        [1] ein Spielzeug
       *[other] { $count_word } Spielsachen
    }
sandbox-praise-gifts = { $who_the } hat { sandbox-part-toys } verschenkt.
    .or1 = { $who_the } hat { $count ->
        [1] ein Geschenk
       *[other] { $count_word } Geschenke
    } gemacht.
    .short = { $who_the } hat geteilt.
sandbox-praise-toys = { $who_the } hat { $count ->
        [0] fleißig mitgebuddelt
       *[other] { sandbox-part-toys } gesammelt
    }.
    .or1 = { $who_the } hat { $count ->
        [0] tief gegraben
       *[other] jetzt { sandbox-part-toys }
    }.
    .short = { $who_the } hat toll gebuddelt.

## As a team

sandbox-team-goal = Wir sind ein Team! Hat jeder alle fünf { part-colours }, bevor es regnet, gewinnen wir zusammen.
    .or1 = Bald kommt Regen, also helfen wir uns! Hat vorher jeder fünf { part-colours }, gewinnt das ganze Team.
sandbox-team-rule-cloud = Braucht niemand die { part-colour }, kommt eine Wolke.
sandbox-team-lesson-white = { part-on-white } sucht man eine { part-colour } aus oder pustet eine Wolke weg.
sandbox-team-full = { $who_the } hat alles und hilft weiter.
    .or1 = { $who_the } hat alle fünf beisammen!
    .short = { $who_the } hat alles.
sandbox-team-cloud = Das haben alle. Wolke Nummer { $count ->
        [1] eins
       *[other] { $count_word }
    }!
    .or1 = Das braucht niemand. Eine Wolke kommt.
    .or2 = Schon verteilt! Ein Wölkchen segelt heran.
    .or3 = Doppelt! Eine Wolke kommt.
    .short = Eine Wolke kommt.
sandbox-team-nearly-rain = Noch eine, dann regnet es!
    .or1 = Es riecht schon nach Regen!
    .short = Gleich regnet es.
sandbox-team-blown = { $who_the } pustet, und eine Wolke fliegt davon!
    .or1 = Tief Luft holen und pusten! Eine Wolke ist weg.
    .short = Eine Wolke ist weg.
sandbox-team-option-blow = Wolke wegpusten
sandbox-team-offer-blow = willst du eine Wolke wegpusten?
sandbox-team-tip-blow = Gleich regnet es, puste doch eine Wolke weg!
sandbox-team-no-blowing-white = Pusten hilft nur, wenn der Würfel { part-white } zeigt.
sandbox-team-no-blowing-clear = Am Himmel ist gar keine Wolke.
sandbox-team-no-blowing-last = Wir brauchen nicht mehr zu pusten.
sandbox-team-sky = { $left ->
        [0] Es regnet schon.
        [1] Wir spielen zusammen. Noch eine Wolke, dann regnet es.
       *[other] Wir spielen zusammen. Noch { $left_word } Wolken, dann regnet es.
    }
sandbox-team-won = Alles gefunden, und kein Tropfen Regen! Wir gewinnen zusammen, hurra!
    .or1 = Geschafft, noch vor dem Regen! Das ganze Team gewinnt!
    .short = Wir gewinnen zusammen!
sandbox-team-lost = Plitsch, platsch, diesmal war der Regen schneller. Alle springen in die Pfützen!
    .or1 = Tropf, tropf, der Regen ist da. Dann gibt es eben Matschkuchen!
    .short = Es regnet.

## Before the game

sandbox-going-on = Weiter geht's im Sandkasten!
sandbox-about = Im Sandkasten sammelst du buntes Spielzeug. Das ist das leichteste Spiel.

## A bought box

sandbox-set-up-board = Sucht die vier größten Pappteile. Sie passen zusammen wie ein Puzzle.
sandbox-set-up-side = Die Seite mit dem Sandkasten kommt nach oben. Wer sehen kann, prüft das.
sandbox-set-up-figures = Steckt jedes Tier in einen kleinen Fuß. Legt das Puzzleteil mit eurem Tier vor euch hin.
sandbox-set-up-toys = Übrig sind zwanzig kleine Spielsachen aus Pappe. Legt sie mit dem Farbwürfel in die Mitte.
sandbox-eyes = { $eyes }, such es bitte für { $who_acc } heraus.
    .or1 = { $eyes }, hilf { $who_dat } beim Suchen.
