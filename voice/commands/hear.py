"""`spielkiste hear`: the phrase on which a game would act, for each sound file."""

import sys
import time
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from voice.dialogue.asking.listed_question import listed_question
from voice.hearing.ear import Ear, hear
from voice.hearing.engines import open_recogniser
from voice.hearing.example_list import read_examples
from voice.hearing.phrase_list import read_phrases
from voice.messages.listening import Example, Phrase, Verdict
from voice.sound.files import read_blocks
from voice.storage.settings_file import load_settings
from voice.system.failure import Failure
from voice.system.files import file_failure, printable

_NAMED = 10


def run(arguments: Namespace) -> int:
    settings = load_settings()
    language = arguments.lang or settings.language
    written = read_phrases(arguments.phrases, language)
    taught = read_examples(arguments.examples, language, written) if arguments.examples else []
    engine = arguments.engine or settings.engine
    if taught and engine == "vosk":
        raise Failure("Only Whisper can learn a voice. Use --engine whisper, or leave out --examples.")
    recogniser = open_recogniser("whisper" if taught else engine, language)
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
        ear.listen(question := listed_question(language, phrases))
        question = replace(question, examples=tuple(_learnt(ear, language, taught)))
        for path in arguments.files:
            ear.listen(question)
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


def _learnt(ear: Ear, language: str, taught: list[tuple[Path, Phrase]]) -> Iterator[Example]:
    """Makes a voice example of each sound file, and warns of those that hold no short phrase."""
    for path, phrase in taught:
        if trace := max((heard.trace for heard in hear(ear, read_blocks(path))), key=len, default=b""):
            yield Example(language, phrase.text, trace)
        else:
            print(
                f"spielkiste: {printable(str(path))} holds no short phrase, and is no example.",
                file=sys.stderr,
            )
