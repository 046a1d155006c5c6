# The ladder game. Its places are in ladder-places.ftl.

ladder-goal = Wer zuerst oben auf dem Turm ist, gewinnt.
    .or1 = Es gewinnt, wer zuerst auf dem Turm steht.
ladder-rule-turn = Wer dran ist, würfelt. { $hop }
ladder-lesson-colours = Man hüpft immer zum nächsten Feld mit der gewürfelten { part-colour }.
ladder-lesson-points = Man hüpft so viele Felder, wie der Würfel zeigt.
ladder-lesson-stay-colours = { part-on-white } darf man sich ausruhen.
ladder-lesson-stay-points = Beim Kreuz darf man sich ausruhen.
ladder-lesson-taken-colours = Ist ein Feld besetzt, geht es zum nächsten mit dieser { part-colour }.
ladder-lesson-taken-points = Ist ein Feld besetzt, hält man davor an.
ladder-lesson-ladder = Leitern sind eine Abkürzung.
ladder-lesson-slide = Rutschen führen ein Stück zurück.
ladder-tip = Beim Leiterspiel hilft nur Glück. Würfle einfach!

## Moves

ladder-counts = { ladder-part-pips }, { $colour_until }!
    .or1 = { ladder-part-pips } vor, { $colour_to }!
    .or2 = { ladder-part-pips }, { $colour_to }!
    .short = { ladder-part-pips }, { $colour_to }.
ladder-hops = { $who_the } { $way }.
    .short = { $who_the } ist { $stretch_at }.
ladder-hops-to = { $who_the } { $way } und landet { $colour_at }.
    .or1 = { $who_the } { $way }, bis { $colour_to }.
    .short = { $who_the } steht { $stretch_at }, { $colour_at }.
# Where several computers play.
ladder-brisk-hops = { $points ->
        [0] { $who_the } hüpft { $colour_to }.
       *[other] { $who_the } hüpft { ladder-part-pips } vor, { $colour_to }.
    }
    .or1 = { $who_the } landet { $colour_at }.
    .or2 = { $who_the } springt { $colour_to }.
    .short = { $who_the } hüpft { $colour_to }.
ladder-brisk-enters = { $who_the } hüpft { $stretch_to }, { $colour_to }.
    .or1 = { $who_the } landet { $stretch_at }, { $colour_at }.
    .short = { $who_the } hüpft { $colour_to }.
ladder-brisk-climbs = { $who_the } klettert { $colour_to }.
    .or1 = { $who_the } steigt hoch { $colour_to }.
ladder-brisk-slides = { $who_the } rutscht { $colour_to }.
    .or1 = { $who_the } saust runter { $colour_to }.
ladder-brisk-stays = { $who_the } bleibt stehen.
    .or1 = { $who_the } wartet.
ladder-taken = { $count ->
        [1] Da steht schon { $other_the }.
       *[other] { $count_word } Felder sind besetzt.
    }
    .or1 = Auf dem Feld steht schon jemand.
    .or2 = Huch, da sitzt { $other_the }!
    .or3 = Dort wartet schon { $other_the }.
    .short = Da steht { $other_the }.
ladder-taken-so-on = { $count ->
        [1] Da steht { $other_the }
       *[other] { $count_word } Felder sind besetzt
    }, also weiter!
    .or1 = Da sitzt { $other_the }. Einfach drüberhüpfen!
    .or2 = Dort wartet { $other_the }. Hopp, vorbei!
    .or3 = Hopp, über { $other_acc } hinweg!
    .short = Hopp, über { $other_acc }!
ladder-waits = { $who_the } bleibt stehen.
    .or1 = { $who_the } wartet ein bisschen.
    .or2 = { $who_the } macht Pause.
    .short = { $who_the } wartet.
ladder-rests = { $who_the } { $way }.
    .short = { $who_the } macht Pause.
ladder-finds = { $who_the } macht Pause und findet { $thing }.
    .or1 = { $who_the } bleibt stehen und entdeckt { $thing }!
    .or2 = Beim Ausruhen findet { $who_the } { $thing }.
    .short = { $who_the } findet { $thing }.
ladder-meets-ladder = Eine Leiter!
    .or1 = Toll, eine Leiter!
    .or2 = Juhu, eine Leiter!
    .or3 = Genau zur Leiter!
    .short = Eine Leiter!
ladder-ladder-to = { $who_the } klettert hoch { $colour_until }, { $stretch_at }.
    .or1 = Flink steigt { $who_the } { $colour_until }, { $stretch_at }.
    .or2 = Schwupp, { $who_the } steht { $stretch_at }, { $colour_at }.
    .short = { $who_the } steht { $stretch_at }, { $colour_at }.
ladder-ladder-to-same = { $who_the } landet weiter oben wieder { $colour_at }, { $stretch_at }.
    .or1 = { $who_the } klettert hoch und steht wieder { $colour_at }, { $stretch_at }.
    .short = { $who_the } steht weiter oben { $colour_at }, { $stretch_at }.
ladder-ladder-all-the-way = { $who_the } klettert bis auf den Turm!
ladder-meets-slide = Huch, eine Rutsche!
    .or1 = Eine Rutsche!
    .or2 = Festhalten, eine Rutsche!
    .or3 = Achtung, Rutsche!
    .short = Eine Rutsche!
ladder-slide-to = Hui! { $who_the } saust runter { $colour_until }, { $stretch_at }.
    .or1 = Plumps! { $who_the } sitzt { $stretch_at }, { $colour_at }.
    .or2 = { $who_the } rutscht zurück { $colour_until }, { $stretch_at }.
    .short = { $who_the } sitzt { $stretch_at }, { $colour_at }.
ladder-slide-to-same = Hui! { $who_the } landet weiter unten wieder { $colour_at }, { $stretch_at }.
    .or1 = { $who_the } rutscht zurück und sitzt wieder { $colour_at }, { $stretch_at }.
    .short = { $who_the } sitzt weiter unten { $colour_at }, { $stretch_at }.
ladder-slide-all-the-way = Hui! { $who_the } rutscht bis zum Start.
ladder-reaches-tower = { $who_the } springt auf den Turm!
    .or1 = Noch ein Hopser, und { $who_the } ist auf dem Turm!
    .or2 = Die Turmtür geht auf, { $who_the } ist oben!
    .short = { $who_the } ist oben!
ladder-sees-tower = Das reicht bis ganz oben!
    .or1 = Die Turmtür geht auf!
ladder-overtakes = { $who_the } flitzt an { $others_dat } vorbei!
    .or1 = { $leads ->
        [yes] Jetzt ist { $who_the } vorn!
       *[no] Jetzt ist { $who_the } vor { $others_dat }!
    }
    .or2 = { $who_the } überholt { $others_acc }!
    .or3 = Damit überholt { $who_it } { $others_acc }.
    .or4 = Schon ist { $who_it } an { $others_dat } vorbei!
    .short = { $who_the } { $leads ->
        [yes] führt
       *[no] überholt { $others_acc }
    }.
ladder-overtakes-to-lead = Jetzt ist { $who_the } ganz vorn!
    .or1 = Vorbei an { $other_dat }, jetzt führt { $who_it }!
    .short = { $who_the } führt.
ladder-leads = Jetzt führt { $who_the }.
    .or1 = { $who_the } liegt vorn.
    .or2 = Vorn ist jetzt { $who_the }.
    .short = { $who_the } führt.
ladder-part-steps = { $count ->
        [1] ein Schritt
       *[other] { $count_word } Schritte
    }
ladder-near = Nur noch { ladder-part-steps }, { $who }!
    .or1 = { $who_the } braucht noch { $count ->
        [1] einen Schritt
       *[other] { $count_word } Schritte
    }!
    .or2 = Lauf, { $who }, noch { ladder-part-steps }!
    .short = Noch { ladder-part-steps }, { $who }!

## Stories

ladder-story-slides-again = { $who_the } rutscht wohl gern!
    .or1 = Schon wieder eine Rutschpartie!
ladder-story-follows = Genau wie vorhin { $other_the }!
    .or1 = Diesen Weg kennt { $other_the } auch schon.
ladder-story-past-the-slide = Diesmal geht es an der Rutsche vorbei!
    .or1 = Die Rutsche von vorhin ist geschafft!
    .or2 = Diesmal wird nicht gerutscht!
ladder-story-rests-again = So eine lange Pause!
    .or1 = Es ist aber auch gemütlich.
    .or2 = Da ist wohl jemand müde.
ladder-story-same-face = Schon wieder { $face_some }!
    .or1 = { $face }, genau wie eben!
    .or2 = Derselbe Wurf wie eben!
ladder-story-many-times = { $count_word }mal hintereinander { $face }!
    .or1 = Na so was, zum { $count_ordinal }n Mal { $face }!
ladder-story-halfway = Der halbe Weg ist geschafft!
    .or1 = Das ist schon die Hälfte!
    .or2 = Die Turmglocke klingt schon näher.
ladder-story-close-behind = Direkt hinter { $other_dat }!
    .or1 = { $other_the } ist zum Kitzeln nah.
    .or2 = Kuckuck, { $other }, gleich hinter dir!
ladder-story-near-miss = Puh, knapp an der Rutsche vorbei!
    .or1 = Das war haarscharf neben der Rutsche!

## The computer's animal

ladder-part-pips = { $points ->
        [1] eins
       *[other] { $points_word }
    }
ladder-mate-counts = { ladder-part-pips } vor, { $colour_to }!
    .or1 = { ladder-part-pips }, { $colour_until }!
    .or2 = { $cry }, { ladder-part-pips }! { $colour_to }!
    .or3 = { ladder-part-pips }, { $colour_to }!
    .short = { ladder-part-pips }, { $colour_to }.
ladder-mate-own-climb = Huch, ist das hoch!
    .or1 = Huhu, ich winke dir!
    .or2 = Puh, so viele Sprossen!
ladder-mate-own-slide = Hihi, das kribbelt im Bauch!
    .or1 = { $cry }, mein Popo!
    .or2 = Macht nichts, Rutschen ist lustig!
ladder-mate-your-climb = Toll geklettert, { $who }!
    .or1 = Oh, bist du hoch oben!
    .or2 = Das freut mich für dich!
ladder-mate-your-slide = Gut gelandet, weiter geht's!
    .or1 = Das passiert mir auch manchmal!
    .or2 = Nur Mut, { $who }!
ladder-mate-overtaken = Du bist aber flink!
    .or1 = { $cry }, warte auf mich!
    .or2 = Lauf, { $who }, lauf!
ladder-mate-hopes = Hoffentlich { $face_some }, für die Leiter!
    .or1 = Zur Leiter fehlt mir nur { $face_some }.
ladder-mate-hopes-for-you = Ich wünsche dir { $face_one }!
    .or1 = { $face_some } bringt dich zur Leiter!
ladder-mate-welcomes = Da bist du ja, { $who }! Zusammen ist es viel schöner.
    .or1 = { $cry }, willkommen auf dem Turm!

## Playing on

ladder-offer-play-on = { $who_number ->
        [many] Wollen die anderen
       *[one] Will { $who_the }
    } auch noch auf den Turm?
    .or1 = Spielen wir weiter bis zum Turm?
    .short = Spielen wir noch weiter?
ladder-playing-on = Gut, oben ist Platz für alle!
    .or1 = Dann los, der Turm wartet!
ladder-up-too = Geschafft, hurra!
    .or1 = Geschafft, den ganzen Weg!

## Where everyone is, and real pieces

ladder-stands = { $who_the } steht { $stretch_at }, { $colour_at }. Das ist Feld { $field_word }.
    .short = { $who_the } steht { $stretch_at }, { $colour_at }, Feld { $field_word }.
ladder-stands-start = { $who_the } steht am Start.
ladder-stands-tower = { $who_the } steht auf dem Turm.
ladder-put = Stell { $who_acc } auf Feld { $field_word }: { $colour }, { $stretch_at }.
ladder-part-fields = { $count ->
        [1] ein Feld
       *[other] { $count_word } Felder
    }
ladder-part-next = { $colour_art } { $taken ->
        [yes] nächste{ $colour_end } freie{ $colour_end }
       *[no] nächste{ $colour_end }
    } { $colour }
ladder-move-points = Geh mit { $who_dat } { ladder-part-fields } vor, { $colour_to }.
    .or1 = Zieh { $who_acc } { ladder-part-fields } vor, { $colour_to }.
ladder-move-colours = Stell { $who_acc } auf { ladder-part-next }.
    .or1 = Zieh { $who_acc } vor auf { ladder-part-next }.
    .or2 = Lass { $who_acc } auf { ladder-part-next } hüpfen.
ladder-move-up = Dann die Leiter hinauf, { $taken ->
        [yes] weiter
       *[no] { "" }
    } { $colour_to }.
ladder-move-down = Dann die Rutsche hinunter, { $taken ->
        [yes] zurück
       *[no] { "" }
    } { $colour_to }.
ladder-put-start = Stell { $who_acc } an den Start.
ladder-put-tower = Stell { $who_acc } auf den Turm.
ladder-part-kind = { $kind ->
        [slide] Rutsche
       *[ladder] Leiter
    }
ladder-none-ahead = Es kommt keine { ladder-part-kind } mehr.
ladder-next = Die nächste { ladder-part-kind } kommt in { $count ->
        [1] einem Schritt
       *[other] { $count_word } Schritten
    }, { $colour_at }.
ladder-to-go = { $count ->
        [0] { $who_the } ist schon auf dem Turm.
        [1] { $who_dat } fehlt noch ein Schritt bis zum Turm.
       *[other] { $who_dat } fehlen noch { $count_word } Schritte bis zum Turm.
    }

ladder-part-times = { $count ->
        [1] einmal
       *[other] { $count_word }mal
    }
ladder-praise-close = { $who_the } ist ganz weit gekommen.
    .or1 = { $who_the } ist bis kurz vor den Turm gehüpft.
    .short = { $who_the } ist weit gekommen.
ladder-praise-led = { $who_the } war die meiste Zeit vorn.
    .or1 = Am längsten geführt hat { $who_the }.
    .short = { $who_the } war lange vorn.
ladder-praise-found = { $who_the } bringt { $thing } mit.
    .or1 = { $who_the } hat unterwegs { $thing } gefunden.
    .short = { $who_the } hat { $thing } gefunden.
ladder-praise-climbed = { $who_the } ist { ladder-part-times } ganz mutig hochgeklettert.
    .or1 = { $who_the } klettert wie ein Eichhörnchen!
    .or2 = { $who_the } kann richtig gut klettern!
    .short = { $who_the } ist toll geklettert.
ladder-praise-slid = { $who_the } ist { ladder-part-times } gerutscht und munter weitergehüpft.
    .or1 = { $who_the } hatte eine lustige Rutschpartie!
    .or2 = { $who_the } ist so mutig gerutscht!
    .short = { $who_the } ist mutig gerutscht.
ladder-praise-tower = { $who_the } ist den ganzen Weg gehüpft.
    .or1 = { $who_the } hüpft wie ein Känguru!
    .short = { $who_the } ist toll gehüpft.
ladder-praise-reached = { $who_the } hat es bis { $stretch_to } geschafft.
    .or1 = { $who_the } ist bis { $stretch_to } gekommen.
    .short = { $who_the } ist toll gehüpft.

## Before the game

ladder-going-on = Weiter geht's mit dem Leiterspiel!
ladder-about = Das Leiterspiel ist ein Wettlauf zum Turm.
ladder-board-differs = Das ist mein eigenes Brett. Für euer gekauftes sagt: mit unserer Schachtel.
ladder-ask-variant = Hat der Würfel { $options }?
ladder-offer-colour-die = Spielen wir mit Farben?
ladder-offer-points = Spielen wir mit Punkten?

## For those who feel the board

ladder-counted = Es geht { ladder-part-fields } vor, { $colour_to }.
    .or1 = { ladder-part-fields } vor, { $colour_to }.
ladder-part-mark = { $mark ->
        [tower] dem Turm
        [slide] einer Rutsche
       *[ladder] einer Leiter
    }
ladder-mark-before = Feld { $field_word }, { ladder-part-fields } vor { ladder-part-mark }.
ladder-mark-after = Feld { $field_word }, { ladder-part-fields } hinter { ladder-part-mark }.
ladder-mark-at = Feld { $field_word }, direkt an { ladder-part-mark }.
ladder-mark-sign = Feld { $field_word }, das { $count_ordinal } hinter dem Schild { $stretch }.
ladder-ahead = Als Nächstes { $colours_count ->
        [1] kommt
       *[other] kommen
    } { $colours }.
ladder-ahead-arrow = { ladder-part-fields } weiter beginnt eine { ladder-part-kind }, { $colour_at }.
ladder-ahead-tower = Dann kommt der Turm.
