# The results of `spielkiste doctor`, for the grown-up who sets things up.
# A line to copy (a path, a command, a device's name) is printed after the message that announces it.

doctor-hello = Ich prüfe alles, was wir zum Spielen brauchen.
doctor-settings = Deine Einstellungsdatei lässt sich nicht lesen. Repariere oder lösche sie.
doctor-end = { $problems ->
    [0] Alles in Ordnung. Viel Spaß beim Spielen!
    [one] Eine Sache ist noch zu tun. Starte die Prüfung danach noch einmal.
   *[other] { $problems } Dinge sind noch zu tun. Starte die Prüfung danach noch einmal.
}

doctor-speaker = Der Lautsprecher heißt { $name }. Gleich kommt ein Ton links und einer rechts.
doctor-speaker-silent = War nichts zu hören, stell lauter oder wähle einen anderen Lautsprecher.
doctor-microphone = Das Mikrofon heißt { $name }.
doctor-devices = Ein Gerät wählst du beim Start mit einer der ausgegebenen Optionen.

doctor-voice = { $language ->
    [de] Die deutsche Stimme funktioniert. Sie heißt { $name }.
    [en] Die englische Stimme funktioniert. Sie heißt { $name }.
   *[other] Die Stimme für { $language } funktioniert. Sie heißt { $name }.
}
doctor-no-other-voice = { $language ->
    [en] Eine englische Stimme fehlt. Zum Spielen auf Englisch installiere eine in den Systemeinstellungen.
   *[other] Eine Stimme für { $language } fehlt. Du kannst sie in den Systemeinstellungen installieren.
}
doctor-natural = Die natürliche Stimme funktioniert.
doctor-natural-not-installed = Die natürliche Stimme ist nicht installiert. Einer der ausgegebenen Befehle holt das nach.
doctor-natural-missing = Die natürliche Stimme ist noch nicht geladen. Der ausgegebene Befehl lädt sie.
doctor-natural-broken = Die natürliche Stimme funktioniert nicht. Lösche ihren Ordner und starte ein Spiel mit Internet.
doctor-unfetched = Das letzte Herunterladen von { $name } hat nicht geklappt.

doctor-home = Spiele und Einstellungen lassen sich speichern.
doctor-home-unwritable = Spiele lassen sich nicht speichern. Erlaube Schreiben im Ordner oder wähle mit SPIELKISTE_HOME einen anderen.
doctor-home-full = Der Speicher ist fast voll. Schaff etwas Platz, damit sich Spiele speichern lassen.
doctor-models-folder = Der Ordner für Hörmodelle ist beschreibbar.
doctor-models-unwritable = Der Ordner für Hörmodelle ist schreibgeschützt. Für neue Modelle wähle mit SPIELKISTE_MODELS einen anderen.

doctor-model = Das Hörmodell { $engine } funktioniert.
doctor-no-model = Ein Hörmodell fehlt. Starte spielkiste models fetch, mit Internet.
doctor-model-broken = Das Hörmodell { $engine } lässt sich nicht laden. Die ausgegebene Zeile sagt, was hilft.

# The user says the first ones. The others are what they could be mistaken for.
doctor-words = gelb würfeln drei Katze grün
doctor-other-words = rot blau weiß zwei Hund Löwe ja nein Hilfe
doctor-trial = Jetzt probieren wir das Mikrofon aus. Setz dich an den Spieltisch und antworte nach dem Pling.
doctor-say = Sag bitte: { $word }.
doctor-nothing = Bei mir ist nichts angekommen.
doctor-heard = { $engine } hat gehört: { $word }.
doctor-unheard = { $engine } war sich nicht sicher.
doctor-level = Das Mikrofon ist gut eingestellt.
doctor-decibels = Stimme { $peak } dB, Raum { $room } dB.
doctor-heard-nobody = Ich habe keine Stimme gehört. Stell das Mikrofon näher oder lauter, oder wähle ein anderes.
doctor-too-quiet = Das Mikrofon ist sehr leise. Stell es lauter oder näher heran.
doctor-too-loud = Das Mikrofon ist zu laut. Stell es leiser oder weiter weg.
doctor-noisy = Der Raum ist fast so laut wie du. Stell das Mikrofon näher heran oder such einen ruhigeren Platz.
doctor-score = { $engine } hat { $right } von { $said } verstanden.
doctor-few-words = Das ist zu wenig. Stell das Mikrofon näher heran oder lade das andere Hörmodell.
doctor-engine-stays = { $engine } versteht dich mindestens genauso gut, also bleibt es dabei.
doctor-offer = { $engine } hat dich besser verstanden. Soll ich ab jetzt damit hören?
doctor-yes = ja
doctor-no = nein
doctor-offer-taken = Ab jetzt höre ich mit { $engine }.
doctor-offer-declined = Dann bleibt alles, wie es ist. Mit dem ausgegebenen Befehl kannst du jederzeit wechseln.
doctor-not-remembered = Ich konnte die Wahl nicht speichern. Die ausgegebene Zeile sagt, was hilft.

doctor-drops = Beim letzten Spielen habe ich nicht auf alles geantwortet.
doctor-drop-count = { $count ->
        [one] Einmal
       *[other] { $count } Mal
    }: { $reason }
doctor-drop-no-speech = Das klang nach einem Geräusch, nicht nach Worten.
doctor-drop-talk = Das klang nach einem Gespräch am Tisch.
doctor-drop-too-short = Das war zu kurz für ein Wort.
doctor-drop-too-long = Das war zu lang für eine Antwort.
doctor-drop-behind = Der Computer kam beim Zuhören nicht mit.
doctor-drop-echo = Das klang nach meiner eigenen Stimme.
doctor-drop-screen-reader = Da hat wohl der Screenreader gesprochen.
doctor-drop-same-breath = Das kam gleich nach einer anderen Antwort.
doctor-drop-late = Das gehörte noch zur Frage davor.
doctor-drop-over-host = Da habe ich gerade selbst gesprochen.
doctor-drop-not-now = Da war Pause, oder ihr habt gerade Figuren gesetzt.
doctor-drop-counting = Da hat jemand die Schritte eines Zuges gezählt.
