"""Play with sound files for microphone and loudspeaker."""

from contextlib import ExitStack, closing
from pathlib import Path

from voice.batch.feeding import FedClaps, FedGame, FedWords
from voice.messages.conversation import Conversation
from voice.messages.reply import Reply
from voice.messages.settings import Settings, Wiring
from voice.sound.files import Recorder, read_blocks
from voice.sound.samples import Mono, silence, stereo
from voice.speech.renderer import Renderer
from voice.system.failure import Failure

_REPLY_GAP = 0.8  # in the written file, which leaves out the players' time


class FileOutput:
    """A sound file that takes the place of the loudspeaker."""

    def __init__(self, path: Path) -> None:
        self._recorder = Recorder(path)
        self._renderer = Renderer()

    def host(self, reply: Reply, settings: Settings) -> list[str]:
        """Writes the host's reply, and returns the message ids of the voice's faults."""
        for clip in self._renderer.clips(reply.parts, settings):
            self._recorder.write(clip.samples)
        return self._renderer.take_notices()

    def player(self, samples: Mono) -> None:
        self._recorder.write(stereo(samples))

    def close(self) -> None:
        self._renderer.close()
        self._recorder.close()


def converse(conversation: Conversation, wiring: Wiring) -> None:
    """Plays with `wiring.audio_in` as the microphone, to its end or to the goodbye."""
    assert wiring.audio_in
    blocks = read_blocks(wiring.audio_in)
    if wiring.audio_out and wiring.audio_out.exists() and wiring.audio_out.samefile(wiring.audio_in):
        raise Failure(f"{wiring.audio_out} is the file to be heard. Give --audio-out another name.")
    with ExitStack() as opened:
        engine = conversation.settings.engine
        way_in = FedClaps(conversation) if wiring.input == "sound" else FedWords(conversation, engine)
        opened.callback(way_in.close)
        output = opened.enter_context(closing(FileOutput(wiring.audio_out))) if wiring.audio_out else None

        def told(reply: Reply) -> list[str]:
            if not output:
                return []
            notices = output.host(reply, conversation.settings)
            output.player(silence(_REPLY_GAP))
            return notices

        fed = FedGame(conversation, way_in, told)
        for block in blocks:
            fed.feed(block)
            if fed.reply.goodbye:
                break
        fed.finish()
