"""`spielkiste demo`: a whole game with synthetic players, through the real recogniser, as one sound file."""

import argparse
from contextlib import closing
from dataclasses import replace

from voice.dialogue.reply import Reply
from voice.edges.recorded import Voices, Written
from voice.edges.synthetic import Table
from voice.failure import Failure
from voice.session import sample_session
from voice.settings import Settings
from voice.sound.samples import Mono
from voice.speech.players import SyntheticPlayers
from voice.speech.worker import SpeechFault
from voice.storage.settings_file import load_settings


def run(arguments: argparse.Namespace) -> int:
    chosen = load_settings()
    settings = replace(
        Settings(), language=arguments.lang or chosen.language, voice=chosen.voice, rate=chosen.rate
    )
    session = sample_session(arguments.game, settings.language)
    with (
        closing(Voices(session, arguments.engine or chosen.engine)) as voices,
        closing(Written(arguments.out)) as written,
        SyntheticPlayers() as players,
    ):

        def told(reply: Reply) -> list[str]:
            print(reply.text, flush=True)
            return written.host(reply, settings)

        def spoke(phrase: str, samples: Mono) -> None:
            if phrase:
                print(f"> {phrase}", flush=True)
            written.player(samples)

        try:
            Table(session, voices, players, told, spoke).play()
        except SpeechFault as fault:
            raise Failure(f"The players have no voice ({fault}). `spielkiste doctor` has the cure.") from None
    return 0
