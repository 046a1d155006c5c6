# Who plays and with what, and corrections.

## Names

part-figure = { $who_figure }
name-ask = Du heißt { $name }, richtig?
name-ask-of = { $who_figure } heißt { $name }, richtig?
name-hello = Hallo, { $name }! Das merke ich mir.
name-long = Der Name ist mir zu lang. Es gehen { $words_word } Wörter und { $letters_word } Buchstaben.
name-unspeakable = Ein Name braucht Buchstaben, die ich aussprechen kann.
name-word = { $name } ist schon ein Wort im Spiel. Nimm bitte einen Spitznamen.
name-taken = { $name } heißt schon jemand. Nimm bitte einen Spitznamen.
name-none = Von dir kenne ich keinen Namen. Um alle Namen zu löschen, sag: { $forget }.
name-ask-forget = Soll ich den Namen { $name } vergessen?
name-ask-forget-all = Soll ich alle Namen vergessen?
name-ask-forget-player = Soll ich vergessen, was ich über dich weiß?
name-ask-all = { $seats }. Stimmt das?
name-hello-all = Hallo, { $who }! Das merke ich mir.
name-blind-later = Gut. Wer das ist, frage ich gleich, wenn alle ihr Tier haben.
name-part-seat = { $name } ist { $who_figure }
name-ask-blind = Soll ich mir merken, dass du blind bist?
name-ask-who-is-blind = Soll ich mir merken, dass { $who_the } blind ist?
name-blind = Gut, ich sage dir, was die anderen sehen. Du kannst mich immer fragen: Was liegt vor mir.
name-blind-guessed = Ich nehme an, dass { $who_the } blind ist. Sonst sag zum Beispiel: { $other_the } ist blind.
name-ask-sighted = Soll ich mir merken, dass du sehen kannst?
name-ask-who-can-see = Soll ich mir merken, dass { $who_the } sehen kann?
name-sighted = Gut, ich erzähle wieder wie sonst.
name-forgotten = Gut, schon vergessen.
name-stays-in-settings = In der Datei mit den Einstellungen kann noch ein Name stehen. Bitte lösche ihn dort selbst.
name-stays-in-copy = In einer Kopie der Einstellungen kann noch ein Name stehen. Bitte lösche diese Kopie selbst.
name-stays-in-speech = In meinen gespeicherten Ansagen kann noch ein Name vorkommen. Bitte lösche den Ordner Cache selbst.
name-stays-in-recording = In der Aufzeichnung dieses Spiels bleiben die Namen erhalten. Bitte lösche diese Datei selbst.

## Seats

table-ask-leave = Soll ich für { $who_acc } weiterspielen?
table-leave = Gut, ich spiele jetzt für { $who_acc }.
table-last-person = Ganz allein kann ich nicht spielen. Sag Pause oder aufhören.
table-ask-join = Spielt jetzt jemand von euch { $who_acc }?
table-join = Schön, dass du da bist! Du bist { $who_figure }.
table-seat-taken = { $who_figure } gehört schon jemandem von euch.
table-no-seat = Alle Plätze sind besetzt. Im nächsten Spiel kannst du mitmachen.
table-ask-add-seat = Kommt jemand dazu und nimmt { $who_acc }?
table-ask-drop-seat = Spielen wir ohne { $who_acc } weiter?
table-drop-seat = Tschüss, { $who }, danke fürs Mitspielen!
table-ask-instead = { $who_figure } kommt für { $other_acc } ins Spiel, richtig?

## Real things

table-use-dice = Gut, du nimmst einen echten Würfel.
table-use-pieces = Gut, wir spielen mit echten Figuren.
table-put-away-dice = Gut, ab jetzt würfle ich.
table-put-away-pieces = Gut, wir spielen ohne Figuren.
table-ask-cards-anew = Die Karten kann ich nur am Anfang wechseln. Sollen wir neu anfangen?
table-ask-other-game = Sollen wir dieses Spiel liegen lassen und { $game } spielen?
table-so-already = So spielen wir schon.

## Corrections

table-fell-over = Das macht nichts, ich habe mir alles gemerkt.
table-one-fell = Das macht nichts, das kann passieren.
table-lay-again = Erst kommt alles wieder an seinen Platz.
table-laid = Prima, alles ist an seinem Platz.
table-say-how = Sag mir, wie es richtig ist. Zum Beispiel: { $phrase }.
table-objection = Oh, vielleicht ist es bei euch anders.
table-ask-reopen = { $statement } Dann nehme ich den letzten Zug zurück. Stimmt das?
table-ask-mend = { $statement } Stimmt das?
table-mended = Gut, das merke ich mir. { $statement }
table-ask-hand-to = Ich dachte, { $other_the } ist dran. Ist stattdessen { $who_the } dran?
table-hand-to = Gut, dann ist { $who_the } dran.
table-finished = { $other_the } ist schon am Ziel.
table-agreed = Genau, so habe ich es auch.
table-mid-turn = Mitten im Zug geht das nicht. Sag es danach noch einmal, oder sag: hoppla.
table-no-field = So ein Feld gibt es nicht.
table-decides = Ans Ziel kommt man nur durch Spielen. Mit hoppla nehme ich Züge zurück.
table-taken = Dort steht bei mir { $other_the }. Sag mir zuerst, wo { $other_the } steht.
table-purse = So viele Münzen passen nicht in den Geldbeutel.

sandbox-mend-has = { $who_the } hat { $colour_one }.
sandbox-mend-lacks = { $who_dat } fehlt { $colour_the }.
sandbox-lay = { $colours_count ->
        [0] { $who_the } hat noch kein Spielzeug.
       *[other] Gib { $who_dat } Spielzeug { sandbox-part-in } { $colours }.
    }
market-lay-stand = Leg { $place_at } von links nach rechts aus. { $goods }.

## A bought box, and a circle of children

box-offer-set-up = Wenn ich beim Aufbauen helfen soll, sagt: { $phrase }.
box-ask-anew = Mit eurer Schachtel fangen wir von vorn an. Wollt ihr das?
box-needs-pieces = Auf eurem Brett zieht ihr die Figuren selbst.
box-nothing-to-set-up = Ihr müsst nichts aufbauen. Wenn ihr das Spiel habt, sagt: { $phrase }.
circle-hello = Wir spielen alle zusammen! Jedes Kind darf antworten.
circle-next = Jetzt ist { $who_the } dran.
    .or1 = Das nächste Kind hilft { $who_dat }.
    .or2 = Jetzt helfen wir { $who_dat }.
    .short = { $who_the } ist dran.
box-unseen = Euer Brett kann ich nicht sehen.
box-eyes-tell = { $eyes }, sag es { $who_dat } bitte.
