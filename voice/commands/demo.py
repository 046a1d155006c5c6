"""`spielkiste demo`: a whole game with synthetic players, through the real recogniser, as one sound file."""

import argparse
import sys
from contextlib import closing
from dataclasses import replace

from grammars.message_catalogue import Values, catalogue
from voice.batch.feeding import FedWords
from voice.batch.sound_files import Written
from voice.batch.synthetic import Table
from voice.messages.reply import Reply
from voice.session.session import sample_session
from voice.sound.samples import Mono
from voice.speech.host_voice import fetch_and_wait
from voice.speech.players import SyntheticPlayers
from voice.speech.worker import SpeechFault
from voice.storage.settings_file import load_settings
from voice.system.failure import Failure


def run(arguments: argparse.Namespace) -> int:
    chosen = load_settings()
    session = sample_session(arguments.game, arguments.lang or chosen.language)
    fetch_and_wait(replace(session.settings, voice=chosen.voice))
    with (
        closing(FedWords(session, arguments.engine or chosen.engine)) as ears,
        closing(Written(arguments.out)) as written,
        SyntheticPlayers() as players,
    ):

        def told(reply: Reply) -> list[str]:
            print(reply.text, flush=True)
            return written.host(reply, replace(session.settings, voice=chosen.voice, rate=chosen.rate))

        def spoke(phrase: str, samples: Mono) -> None:
            if phrase:
                print(f"> {phrase}", flush=True)
            written.player(samples)

        table = Table(session, ears, players, told, spoke)
        try:
            table.play()
        except SpeechFault as fault:
            raise Failure(f"The players have no voice ({fault}). `spielkiste doctor` has the cure.") from None
    values: Values = {
        "engine": ears.engine.title(),
        "understood": table.understood,
        "answers": table.answers,
    }
    print(catalogue(session.settings.language).text("demo-end", values), file=sys.stderr)
    return 0
