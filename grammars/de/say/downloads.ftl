# A download that failed.

unfetched-cause-offline = Es gab keine Verbindung, oder der Server war überlastet.
unfetched-cause-refused = Der Server gibt die Datei nicht heraus.
unfetched-cause-checksum = Der Server schickt eine andere Datei als erwartet.
unfetched-cause-full = Der Speicherplatz reicht nicht aus.
unfetched-cause-folder = In den Ordner für Modelle kann ich nicht schreiben.
unfetched-cause-other = Die Installation wurde abgebrochen.

part-no-voice = Ich konnte meine natürliche Stimme nicht herunterladen.
part-see-doctor = Der Befehl spielkiste doctor hilft weiter.

unfetched-voice-refused = { part-no-voice } { unfetched-cause-refused } { part-see-doctor }
unfetched-voice-checksum = { part-no-voice } { unfetched-cause-checksum } { part-see-doctor }
unfetched-voice-full = { part-no-voice } { unfetched-cause-full } { part-see-doctor }
unfetched-voice-folder = { part-no-voice } { unfetched-cause-folder } { part-see-doctor }
unfetched-voice-other = { part-no-voice } { unfetched-cause-other } { part-see-doctor }
