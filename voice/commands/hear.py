"""`spielkiste hear`: the phrase on which a game would act, for each sound file."""

import sys
import time
from argparse import Namespace
from collections.abc import Iterable
from contextlib import closing

from voice.failure import Failure
from voice.hearing.ear import Ear
from voice.hearing.engines import open_recogniser
from voice.hearing.phrase_list import read_phrases
from voice.hearing.question import Hearing, Listening, Verdict
from voice.sound.files import read_blocks
from voice.sound.samples import Pcm
from voice.storage.settings_file import load_settings
from voice.storage.text import file_failure, printable

_NAMED = 10


def run(arguments: Namespace) -> int:
    settings = load_settings()
    language = arguments.lang or settings.language
    written = read_phrases(arguments.phrases, language)
    recogniser = open_recogniser(arguments.engine or settings.engine, language)
    phrases = tuple(phrase for phrase in written if recogniser.can_hear(phrase.text))
    if not phrases:
        problem = f"{recogniser.name} can hear none of these phrases. Check --lang, or use commoner words."
        raise file_failure(arguments.phrases, problem)
    if unheard := [line for phrase, line in written.items() if not recogniser.can_hear(phrase.text)]:
        more = f" and {len(unheard) - _NAMED} more" if len(unheard) > _NAMED else ""
        print(
            f"spielkiste: {recogniser.name} cannot hear {', '.join(unheard[:_NAMED])}{more}.", file=sys.stderr
        )
    lines = {phrase.text: line for phrase, line in written.items()}
    status = 0
    with closing(Ear(recogniser, threaded=False)) as ear:
        ear.listen(Listening(1, language, phrases))
        for path in arguments.files:
            began = time.process_time()
            try:
                acted = [
                    heard.phrase for heard in hear(ear, read_blocks(path)) if heard.verdict is Verdict.ACT
                ]
            except Failure as failure:  # one bad file must not cost the results of the others
                print(f"spielkiste: {printable(str(failure))}", file=sys.stderr)
                status = 1
                continue
            milliseconds = round((time.process_time() - began) * 1000)
            print(printable(path), lines[acted[0]] if acted else "", milliseconds, sep="\t", flush=True)
    return status


def hear(ear: Ear, blocks: Iterable[Pcm]) -> list[Hearing]:
    """All that the ear makes of one recording. Nothing of it is left for the next."""
    try:
        for block in blocks:
            ear.feed(block)
    finally:
        ear.flush()
        utterances = ear.poll()
    return [utterance.hearing for utterance in utterances]
