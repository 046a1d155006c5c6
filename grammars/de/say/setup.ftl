# The questions before a game.

setup-unfinished = Ein Spiel ist noch nicht zu Ende: { $game }. { setup-part-who }
setup-ask-resume = Machen wir da weiter?
setup-last-time = Zuletzt haben wir { $game } gespielt. { setup-part-who }
setup-part-who = Dabei { $who_number ->
        [many] waren
       *[one] war
    } { $who_the }.
setup-ask-as-before = Spielen wir wie letztes Mal?
setup-offer-other-game = Lieber ein anderes Spiel?

setup-ask-game = Spielen wir { $options }?
setup-ask-game-again = { $options }?
setup-offer-game = Spielen wir { $game }?
setup-offer-old-game = Ein altes Spiel weiterspielen?
setup-chosen = { $choice }!
setup-fine = Gut.
setup-not-all = Nicht alles davon passt zu diesem Spiel.
setup-unfinished-in-a-circle = Ein Spiel mit der Gruppe ist noch nicht zu Ende: { $game }.
setup-last-time-in-a-circle = Zuletzt haben wir mit der Gruppe { $game } gespielt.

## Who plays

setup-ask-alone = Spielst du allein?
setup-offer-together = Spielt ihr zusammen?
setup-last-people = Zuletzt waren { $who_the } dabei.
setup-ask-same-people = Spielen dieselben wieder mit?
setup-no-same-people = Spielt jemand anderes mit?
setup-ask-count = Wie viele seid ihr: { $options }?
setup-ask-count-again = { $options }?
setup-offer-count = { $count ->
        [1] Spielst du allein?
        [2] Seid ihr zu zweit?
        [3] Seid ihr zu dritt?
       *[4] Seid ihr zu viert?
    }
setup-too-many = { $count ->
        [1] Es ist nur ein Platz frei.
       *[other] Es gibt nur { $count_word } Plätze.
    } Ihr könnt euch ein Tier teilen.
setup-first-seat = Das jüngste Kind fängt an.
setup-next-seat = Jetzt der nächste Mitspieler.
setup-ask-seat = Bist du { $options }?
setup-ask-seat-again = { $options }?
setup-other-animal = ein anderes Tier
setup-offer-seat = Bist du { $who_the }?
setup-seat-taken = { $who_the } spielt schon mit.
setup-ask-computer = Soll ich auch mitspielen?
setup-no-computer = Spielt ihr ohne mich?

## With what

setup-ask-table = Spielt ihr { $options }?
setup-option-box = mit eurer Schachtel
setup-offer-box = Habt ihr die Schachtel mit dem Spiel da?
setup-offer-printed = Habt ihr mein Brett ausgedruckt?
setup-no-pieces = Spielt ihr ohne Figuren?
setup-ask-dice = Würfelt ihr mit einem echten Würfel?
setup-no-dice = Soll ich für euch würfeln?

## The shelf

setup-offer-board = Spielen wir { $board }?
setup-ask-own-board = Spielen wir { $own_yours }?
shelf-numbered = { $own } { $number_word }
shelf-usual = { $own_usual }
shelf-broken = { $name } kann ich nicht lesen. Mit der Datei stimmt etwas nicht.
shelf-broken-so-usual = { shelf-broken } Darum nehmen wir { $own_usual }.
shelf-ask-name = Wie soll euer { $own } heißen?
shelf-hint-name = Sag einen Namen. Oder sag weiter, dann ist der Name { $name }.
shelf-offer-no-name = Soll ich einen Namen aussuchen?
shelf-ask-right = { $name }, stimmt das?
shelf-name-taken = Den Namen { $name } gibt es schon.
shelf-named = Ab jetzt sagt ihr einfach: { $name }.
shelf-ask-play = Spielen wir gleich { $own_yours }?

## Files

cannot-read-settings = In der Datei mit den Einstellungen stimmt etwas nicht. Ich nehme, was ich lesen kann, und merke mir nichts Neues, bis sie korrigiert ist.
