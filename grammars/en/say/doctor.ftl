# The results of `spielkiste doctor`, for the grown-up who sets things up.
# A line to copy (a path, a command, a device's name) is printed after the message that announces it.

doctor-hello = I am checking everything that we need for playing.
doctor-settings = Your settings file cannot be read. Mend it or delete it.
doctor-end = { $problems ->
    [0] All is well. Have fun playing!
    [one] One thing needs mending. Run the doctor again after that.
   *[other] { $problems } things need mending. Run the doctor again after that.
}

doctor-speaker = The loudspeaker is { $name }. One sound comes left, and one right.
doctor-speaker-silent = If that was silent, raise the volume or choose another loudspeaker.
doctor-microphone = The microphone is { $name }.
doctor-devices = To choose a device, start the game with one of the printed options.

doctor-voice = { $language ->
    [de] The German voice works. It is called { $name }.
    [en] The English voice works. It is called { $name }.
   *[other] The voice for { $language } works. It is called { $name }.
}
doctor-no-other-voice = { $language ->
    [de] There is no German voice. To play in German, add one in the system's settings.
   *[other] There is no voice for { $language }. You can add one in the system's settings.
}
doctor-natural = The natural voice works.
doctor-natural-not-installed = The natural voice is not installed. Either of the printed commands installs it.
doctor-natural-missing = The natural voice is not downloaded yet. The printed command fetches it.
doctor-natural-broken = The natural voice does not work. Delete its folder, then start a game with internet.
doctor-unfetched = The last download of { $name } did not succeed.

doctor-home = Games and settings can be saved.
doctor-home-unwritable = Games cannot be saved. Allow writing in the folder, or set SPIELKISTE_HOME to another.
doctor-home-full = The disk is nearly full. Make some room, so that games can be saved.
doctor-models-folder = Models can be downloaded into their folder.
doctor-models-unwritable = The models' folder is read-only. To add a model, set SPIELKISTE_MODELS to another.

doctor-model = The listening model { $engine } works.
doctor-no-model = A listening model is missing. Run spielkiste models fetch, with internet.
doctor-model-broken = The listening model { $engine } does not load. The printed line has the cure.

# The user says the first ones. The others are what they could be mistaken for.
doctor-words = yellow roll three cat green
doctor-other-words = red blue white two dog lion yes no help
doctor-trial = Now let us try the microphone. Sit where you will play, and answer after the ping.
doctor-say = Please say: { $word }.
doctor-nothing = Nothing reached me.
doctor-heard = { $engine } heard: { $word }.
doctor-unheard = { $engine } was not sure.
doctor-level = The microphone's level is good.
doctor-decibels = Voice { $peak } dB, room { $room } dB.
doctor-heard-nobody = I heard no voice. Move the microphone closer, turn it up, or choose another.
doctor-too-quiet = The microphone is very quiet. Turn it up, or move it closer.
doctor-too-loud = The microphone is too loud. Turn it down, or move it further away.
doctor-noisy = The room is almost as loud as you. Move the microphone closer, or find a quieter place.
doctor-score = { $engine } understood { $right } of { $said }.
doctor-few-words = That is too few. Move the microphone closer, or fetch the other listening model.
doctor-engine-stays = { $engine } does at least as well as the other, so it stays.
doctor-offer = { $engine } understood you better. Shall I use it from now on?
doctor-yes = yes
doctor-no = no
doctor-offer-taken = From now on I listen with { $engine }.
doctor-offer-declined = Then nothing changes. The printed command switches at any time.
doctor-not-remembered = I could not save that choice. The printed line has the cure.

doctor-drops = In the last game, I did not reply to some sounds.
doctor-drop-count = { $count ->
        [one] Once
       *[other] { $count } times
    }: { $reason }
doctor-drop-no-speech = That sounded like a noise, not like words.
doctor-drop-talk = That sounded like talk at the table.
doctor-drop-too-short = That was too short for a word.
doctor-drop-too-long = That was too long for an answer.
doctor-drop-behind = The computer could not keep up with listening.
doctor-drop-echo = That sounded like my own voice.
doctor-drop-screen-reader = That was probably the screen reader.
doctor-drop-same-breath = That came right after another answer.
doctor-drop-late = That still belonged to the question before.
doctor-drop-over-host = I was speaking just then.
doctor-drop-not-now = The game was paused, or you were moving pieces.
doctor-drop-counting = Somebody was counting out the steps of a move.
