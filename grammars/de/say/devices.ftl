# What is wrong with microphone, loudspeaker or keyboard. Each is one sentence that holds the cure.

no-portaudio = Für den Ton installiere bitte das Paket libportaudio2, oder tippe solange.
no-devices = Ich finde weder Lautsprecher noch Mikrofon: Schließ sie an, oder tippe.
no-speaker = Ich finde keinen Lautsprecher: Schließ einen an, oder lies mit.
no-microphone = Ich finde kein Mikrofon: Schließ eins an, tippe oder drück Enter.
no-model = Mein Hörmodell fehlt: Starte mich einmal mit Internet, oder tippe solange.
no-model-for-language = Diese Sprache kann ich noch nicht hören: Dafür brauche ich einmal Internet.
other-speaker = Dein Lautsprecher fehlt: Schließ ihn an, sonst nehme ich einen anderen.
other-microphone = Dein Mikrofon fehlt: Schließ es an, sonst nehme ich ein anderes.
speaker-lost = Der Lautsprecher ist weg: Steck ihn bitte wieder ein.
microphone-lost = Das Mikrofon ist weg: Steck es wieder ein, oder drück Enter.
speaker-back = Jetzt geht der Lautsprecher.
microphone-back = Jetzt kann ich dich hören.
microphone-silent = Das Mikrofon bleibt still: Schalte es ein, oder erlaube es unter Datenschutz.
fetching-model = Einen Moment bitte, ich hole meine Ohren aus dem Internet.
still-fetching = Es dauert noch ein bisschen.
line-too-long = Die Zeile ist mir zu lang: Ein paar Wörter genügen.
