"""`spielkiste demo`: a whole game with synthetic players, through the real recogniser, as one sound file."""

import argparse
import sys
from contextlib import closing
from dataclasses import replace

from grammars.message_catalogue import Values, catalogue
from voice.batch.feeding import FedWords
from voice.batch.sound_files import FileOutput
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
        closing(FedWords(session, arguments.engine or chosen.engine)) as words,
        closing(FileOutput(arguments.out)) as output,
        SyntheticPlayers() as players,
    ):

        def told(reply: Reply) -> list[str]:
            print(reply.text, flush=True)
            return output.host(reply, replace(session.settings, voice=chosen.voice, rate=chosen.rate))

        def spoke(phrase: str, samples: Mono) -> None:
            if phrase:
                print(f"> {phrase}", flush=True)
            output.player(samples)

        table = Table(session, words, players, told, spoke)
        try:
            table.play()
        except SpeechFault as fault:
            raise Failure(f"The players have no voice ({fault}). `spielkiste doctor` has the cure.") from None
    values: Values = {
        "engine": words.engine.title(),
        "understood": table.understood,
        "answers": table.answers,
    }
    print(catalogue(session.settings.language).text("demo-end", values), file=sys.stderr)
    return 0
