# Learning a voice.

echo-why = Meine Ohren brauchen ein bisschen Übung.
echo-offer = Hilfst du mir mit einem kurzen Echospiel?
echo-begins = Du bist mein Echo und sprichst mir nach.
echo-say = Sag mal: { $word }!
echo-again = Und noch einmal: { $word }!
echo-hint = Sprich mir einfach nach. Wenn du genug hast, sag: stopp.
echo-thanks = Danke, das hilft meinen Ohren!

voice-cannot-learn = Stimmen lerne ich nur, wenn ich euch mit Whisper zuhöre.
voice-to-grown-ups = Eine Frage an die Großen.
voice-what-is-kept = Ich lerne, wie eure Wörter klingen, ohne Aufnahme.
voice-ask-keep = Darf ich das auf diesem Gerät speichern?
voice-rather-not = Lieber nicht?
voice-grown-ups-only = Das dürfen nur Erwachsene entscheiden.
voice-ask-word = Sag nein, oder sag: { $word }.
voice-needs-the-word = Ein Ja allein genügt dafür nicht. Es bleibt alles, wie es war.
voice-kept = Gut, ich merke mir eure Stimmen. Zum Löschen sag: { $forget }.
voice-not-kept = Gut, ich speichere nichts davon.
voice-forgotten = Gut, ich vergesse alles, was ich über eure Stimmen weiß.
cannot-forget = Die Datei mit euren Stimmen kann ich nicht löschen. Bitte prüfe die Schreibrechte.
voice-stays-in-copy = Von der Datei mit euren Stimmen gibt es noch eine Kopie. Bitte lösche sie selbst.
