# A download that failed.

unfetched-cause-offline = There was no connection, or the server was busy.
unfetched-cause-refused = The server does not hand out the file.
unfetched-cause-checksum = The server sends a different file than I expect.
unfetched-cause-full = There is not enough room on the disk.
unfetched-cause-folder = I cannot write to the folder for models.
unfetched-cause-other = The installation stopped before it was finished.

part-no-voice = I could not download my natural voice.
part-see-doctor = You can find out more with spielkiste doctor.

unfetched-voice-refused = { part-no-voice } { unfetched-cause-refused } { part-see-doctor }
unfetched-voice-checksum = { part-no-voice } { unfetched-cause-checksum } { part-see-doctor }
unfetched-voice-full = { part-no-voice } { unfetched-cause-full } { part-see-doctor }
unfetched-voice-folder = { part-no-voice } { unfetched-cause-folder } { part-see-doctor }
unfetched-voice-other = { part-no-voice } { unfetched-cause-other } { part-see-doctor }
