"""Real PortAudio finds its devices again. The test only waits for events, so others may run beside it."""

from grammars.message_catalogue import catalogue
from tests.live.calls import BRISK
from tests.live.room import until
from tests.live.talking import heard_after_saying, voice_game
from voice.storage.settings_file import save_settings


def test_each_device_is_unplugged_and_plugged_in_again(vosk_models, enter_room, say):
    def remarked(message):
        text = catalogue("en").text(message)
        return until(lambda: any(text in remark for remark in game.remarks), text)

    save_settings(BRISK)
    room = enter_room()
    game = voice_game(room)
    for device in ("speaker", "microphone"):
        room.unplug(device)
        remarked(f"{device}-lost")
        assert game.ask("one").last["heard"] == "one"
        room.plug(device)
        remarked(f"{device}-back")
        assert game.ask("repeat").speaks_for(0.5)
    game.told()
    assert heard_after_saying(game, say("five")) == "five"
