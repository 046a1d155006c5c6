# What the host says in every game.
# A line that may follow a player's name ("Hund, willst du würfeln?") starts in lower case.

prompt-for = { $who }, { $line }
part-and = { $most } und { $last }
part-or = { $most } oder { $last }
ask-options = { $options }?
option-other = etwas anderes

## Coming and going

hello = Hallo!
hello-first = Hallo, ich bin die Spielkiste! Nach dem Pling bist du dran.
    .short = Hallo!
you-are = { $who_named ->
        [yes] { $who }, deine Figur ist { $who_figure }.
       *[no] Du bist { $who_the }.
    }
joins-in-as = { $who_named ->
        [yes] { $who } ist { $who_figure }.
       *[no] { $unnamed }
    }
players-are = Es spielen { $who_the }.
joins-in = { $who_the } ist dabei.
    .or1 = { $who_the } spielt mit.
    .or2 = Da kommt { $who_the }.
    .or3 = Willkommen, { $who }!
    .short = { $who_the } spielt mit.
begins = Diesmal fängt { $who_the } an.
    .or1 = Jetzt darf { $who_the } anfangen.
    .short = { $who_the } fängt an.
host-plays = Ich spiele für { $who_acc }.
own-board = Wir spielen { $own_yours }.
as-before = Alles wie letztes Mal.
going-on = Weiter geht's!
goodbye = { $saved ->
        [yes] Alles ist gespeichert, das Mikrofon ist aus, tschüss!
       *[no] Danke fürs Spielen, das Mikrofon ist aus, tschüss!
    }
paused = Pause! { part-saved } { $by ->
        [switch] { part-wake-by-switch }
       *[voice] Zum Weiterspielen sag: weiter.
    }
dozing = Ich mache eine kleine Pause. { part-saved } { $by ->
        [switch] { part-wake-by-switch }
       *[voice] Sag hallo, dann geht es weiter.
    }
part-saved = { $saved ->
        [yes] Alles ist gespeichert.
       *[no] { "" }
    }
part-wake-by-switch = Gib mir dein Zeichen, dann geht es weiter.
ask-go-on = Weiterspielen?
offer-rest = Lieber noch Pause?
offer-go-on = Lieber weiterspielen?
confirm-quit = Sollen wir wirklich aufhören?
confirm-undo = Soll ich das Letzte wirklich zurücknehmen?
restart-consequence = Dann lassen wir dieses Spiel liegen.
confirm-restart = Sollen wir wirklich neu anfangen?
restarted = Gut, ein neues Spiel!
all-right = In Ordnung.

## The die

ask-roll = willst du würfeln?
    .or1 = bereit zum Würfeln?
    .or2 = magst du würfeln?
    .or3 = würfelst du?
    .or4 = soll der Würfel kullern?
    .or5 = wollen wir würfeln?
    .or6 = einmal würfeln?
    .or7 = möchtest du würfeln?
    .or8 = rollst du den Würfel?
    .or9 = würfeln wir?
    .or10 = Lust zu würfeln?
    .or11 = würfelst du mal?
    .or12 = darf der Würfel rollen?
    .or13 = sollen wir würfeln?
    .or14 = jetzt würfeln?
    .or15 = soll der Würfel tanzen?
    .or16 = würfeln wir zusammen?
    .or17 = würfelst du jetzt?
ask-roll-again = Sollen wir würfeln?
hint-roll = Sag einfach: los.
rolled = { $face }!
    .or1 = Oh, { $face_some }!
    .or2 = Das ist { $face_one }.
    .or3 = Aha, { $face }!
    .or4 = { $face }!
    .or5 = Kuller, kuller, { $face }!
    .or6 = Klack, { $face }!
    .short = { $face }!
rolled-by = { $who_the } würfelt { $face_one }.
    .or1 = Für { $who_acc } gibt es { $face_one }.
    .short = { $who_the } würfelt { $face_one }.
part-cross = ein Kreuz
part-points = eine { $points ->
       *[1] Eins
        [2] Zwei
        [3] Drei
        [4] Vier
        [5] Fünf
        [6] Sechs
    }
ask-die = was zeigt der Würfel?
    .or1 = du bist dran. Was hast du gewürfelt?
    .or2 = jetzt würfelst du. Was zeigt der Würfel?
    .short = was zeigt der Würfel?
ask-die-again = Welche { part-face-kind }?
hint-die = Sag mir die { part-face-kind } auf dem Würfel. { part-roll-for-me }
part-face-kind = { $kind ->
        [number] Zahl
        [any] { part-colour } oder Zahl
       *[colour] { part-colour }
    }
ask-die-for = was zeigt der Würfel { $owner_from }?
    .or1 = was hat { $owner_the } gewürfelt?
part-roll-for-me = Oder sag: Würfel für mich.
offer-face = zeigt der Würfel { $face_one }?
offer-roll-for-you = soll ich für dich würfeln?
take-the-die = Gut, dann nimm den Würfel.
you-roll = Nimm euren echten Würfel. { part-roll-for-me }
host-rolls = In diesem Spiel würfle ich für dich. Mit einem eigenen Würfel sag: echter Würfel.
no-die-needed = Du brauchst keinen Würfel, ich habe einen für dich.
no-die-so-ask = Das macht nichts. Sag einfach: Würfel für mich.
die-ends-at-six = Ein Würfel zeigt höchstens eine Sechs.
roll-first = Erst wird gewürfelt.
roll-later = Gerade wird nicht gewürfelt.

## Real pieces

ask-ready = Sag fertig, wenn du so weit bist.
    .or1 = Sag danach: fertig.
    .short = Sag fertig.
offer-ready = Fertig?
hint-ready = Stell in Ruhe alles an seinen Platz.

## The end

wins = { $who_the } gewinnt! Hurra!
    .or1 = Juhu, { $who_the } gewinnt!
    .or2 = Tätärätä, { $who_the } gewinnt!
    .short = { $who_the } gewinnt!
wins-quietly = Diese Runde gewinnt { $who_the }.
    .or1 = Diesmal gewinnt { $who_the }.
    .short = { $who_the } gewinnt.
team-has-won = Wir haben zusammen gewonnen.
offer-stop-here = Soll das Spiel zu Ende sein?
hint-team = Wir können auch zusammen gewinnen, sag einfach: Teamspiel.
    .short = { "" }
hint-world = Wir können auch verreisen, sag einfach: { $world }.
    .short = { "" }
praise-took-part = { $who_the } hat bis zum Schluss mitgespielt.
ask-rematch = Noch ein Spiel?
offer-enough = Genug für heute?

## Misses and silence

missed-once = Das ist nicht bei mir angekommen.
    .or1 = Oh, das habe ich verpasst.
    .or2 = Das haben meine Ohren nicht erwischt.
    .short = Das habe ich verpasst.
missed-twice = Meine Ohren sind heute langsam.
missed-often = { $again ->
       *[0] Ich frage einzeln. Sag ja oder nein, oder drück Enter.
        [1] Ich habe es wieder verpasst. Die Enter-Taste heißt auch ja.
        [2] Wir haben Zeit. Ein Ja oder die Enter-Taste genügt.
    }
say-these = Sag { $more ->
        [yes] zum Beispiel { $options }
       *[no] { $options }
    }.
ask-choice = Was meinst du?
say-yes-or-no = Sag einfach ja oder nein.
take-your-time = Lass dir Zeit.
waiting-for = Gut, ich warte. Wenn du so weit bist, sag: { $phrase }.
ask-back = Meinst du { $phrase }?
ask-move-back = Moment! Ich habe { $phrase } verstanden. Stimmt das?
heard-two = Ich habe { $phrases } gehört.
offer-not-that = Meinst du etwas anderes?
cannot-hear = Das Wort { $thing } kann ich leider nicht hören.
cannot-hear-cure = Ich frage dann einzeln, und du sagst ja oder nein.

## Help and questions

help-1 = Du kannst immer nochmal, hoppla oder Pause sagen. { part-more-help }
help-2 = Frag mich: Wo bin ich, was brauche ich, wer führt. { part-more-help }
help-3 = Du kannst auch Tipp, Regeln oder Rückblick sagen. { part-more-help }
help-4 = Sag lauter oder langsamer, wenn du magst. Zum Schluss sag: aufhören.
part-more-help = Für mehr sag wieder Hilfe.
rules-first = { $aim } { $turn }
ask-more-rules = Willst du mehr hören?
ask-menu = { $options }?
scan-status = Spielstand?
scan-undo = Rückgängig?
scan-menu = Einstellungen?
scan-to-more = Etwas anderes?
scan-to-general = Menü?
scan-to-first = Zurück?
scan-quit = Aufhören?
tip-say = Sag doch: { $phrase }.
no-game-yet = Das Spiel hat noch nicht angefangen.
game-has-ended = Das Spiel ist zu Ende.
turn-of = { $who_the } ist dran.
turn-of-all = Jeder darf antworten.
has-won = { $who_the } hat gewonnen.
no-race = Diesmal gibt es keinen Wettlauf.
all-level = Alle sind gleich weit.
leads = { $who_the } { $who_number ->
        [many] führen
       *[one] führt
    }.
nothing-happened = Es ist noch nichts passiert.
undone = Das nehme ich zurück.
undone-roll = Ich nehme den Wurf { $who_from } zurück.
undone-answer = Ich nehme die Antwort { $who_from } zurück.
nothing-to-undo = Es gibt noch nichts zum Zurücknehmen.

## Settings

set-slower = Gut, ich spreche langsamer.
set-faster = Gut, ich spreche schneller.
set-louder = Gut, ich spreche lauter.
set-quieter = Gut, ich spreche leiser.
set-more-time = Gut, ich warte länger.
set-less-time = Gut, ich warte kürzer.
set-no-further = Mehr geht leider nicht.
set-shorter = Gut, ich fasse mich kurz.
set-longer = Gut, ich erzähle wieder mehr.
set-sounds-off = Die Geräusche sind aus.
set-sounds-on = Die Geräusche sind an.
set-mono = Alle Geräusche kommen jetzt aus der Mitte.
set-stereo = Jedes Tier klingt jetzt von seinem Platz.
set-nudges-off = Gut, ich warte still.
set-nudges-on = Gut, ich erinnere dich wieder.
set-language = Gut, ich spreche Deutsch.

## The disk

cannot-save = Ich kann gerade nicht speichern, bitte prüfe Speicherplatz und Schreibrechte. Wir spielen trotzdem weiter.
cannot-record = Ich kann gerade nicht mitschreiben, bitte prüfe Speicherplatz und Schreibrechte.
cannot-read = Eine gespeicherte Datei kann ich nicht lesen. Ich lasse sie, wie sie ist.
