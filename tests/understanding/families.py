"""What families might say, as models wrote it, and the real question that each line answers."""

import re
import tomllib
from collections.abc import Iterator
from enum import Enum
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple
from unittest.mock import patch

from grammars.lexicon import Lexicon
from grammars.phrases import about, phrasebook
from grammars.understanding.gist import REMARKS
from voice.dialogue.opening import Opening, Past, Wishes
from voice.games.setup import Setup
from voice.messages.listening import THEN, Hearing, Listening, Verdict
from voice.messages.reply import Reply, Say
from voice.messages.settings import Settings
from voice.session.session import Session
from voice.storage.board_files import default_boards

FOLDER = Path(__file__).parent / "corpus"
_QUESTIONS: dict[str, Any] = tomllib.loads((FOLDER / "questions.toml").read_text("utf-8"))
# Requests to which the host gives the same reply.
_ANYWHERE = {"wait": ["stop"], "undo": ["undo", "back"], "status": ["status", "status_of dog"]}
_MOST_SEEDS, _MOST_ANSWERS = 100, 200


_NAMES = re.compile("we are called|wir heißen")  # the labels only count the players


class Outcome(Enum):
    RIGHT = "understood"
    WRONG = "taken for something else"
    ASKED = "asked back"
    CHATTED = "talk that was answered as a remark"
    MISSED = "a miss"
    IGNORED = "no reply"


class Said(NamedTuple):
    language: str
    question: str
    text: str
    meaning: str

    @property
    def is_talk(self) -> bool:
        return self.meaning == "talk"

    @property
    def listening(self) -> Listening:
        return listening_at(self.language, self.question)

    def read(self) -> Hearing:
        """What the host makes of the typed line. It does not get to answer, so the question stays open."""
        session, _ = _open_question(self.language, self.question)
        hearings = list[Hearing]()
        with patch.object(session, "heard", hearings.append):
            session.typed(self.text)
        return hearings[0]

    def typed(self) -> Outcome:
        return self.outcome([self.read()])

    def outcome(self, hearings: list[Hearing]) -> Outcome:
        """Of all that one line brought about. A correction undoes what was played before it."""
        acted = list[Hearing]()
        for hearing in (hearing for hearing in hearings if hearing.verdict is Verdict.ACT):
            acted = [*acted[: -1 if hearing.corrects else None], hearing]
        if self.is_talk and acted and all(r.intent in REMARKS for one in acted for r in one.requests):
            return Outcome.CHATTED
        if acted:
            played = ", ".join(meanings(self.listening, text) for text in (one.phrase for one in acted))
            return Outcome.RIGHT if played in self._accepted() else Outcome.WRONG
        verdicts = {hearing.verdict for hearing in hearings}
        if Verdict.ASK in verdicts:
            return Outcome.ASKED
        return Outcome.MISSED if Verdict.MISS in verdicts else Outcome.IGNORED

    def _accepted(self) -> list[str]:
        for pattern, names in _QUESTIONS[self.question].get("means", {}).items():
            if fnmatchcase(self.meaning, pattern):
                return [name.replace("*", self.meaning.partition(" ")[2]) for name in names]
        return _ANYWHERE.get(self.meaning, [self.meaning])


def lines(language: str, half: str) -> list[Said]:
    rows = (FOLDER / f"{language}-{half}.tsv").read_text("utf-8").splitlines()
    return [Said(language, *row.split("\t")) for row in rows]


def meanings(listening: Listening, phrases: str) -> str:
    by_text = {phrase.text: phrase.meaning for phrase in listening.phrases}
    return ", ".join(by_text.get(text, text) for text in phrases.split(THEN) if not _NAMES.match(text))


def listening_at(language: str, name: str) -> Listening:
    return _open_question(language, name)[1].listening


def session_at(language: str, name: str) -> tuple[Session, Reply]:
    """A new one each time."""
    question = _QUESTIONS[name]
    return next(
        at for at in _dialogue(language, question, _seed(language, name)) if _is_there(at[1], question)
    )


_open_question = cache(session_at)


@cache
def _seed(language: str, name: str) -> int:
    question = _QUESTIONS[name]
    replies = (
        (seed, reply) for seed in range(_MOST_SEEDS) for _, reply in _dialogue(language, question, seed)
    )
    return next(seed for seed, reply in replies if _is_there(reply, question))


def _dialogue(language: str, question: dict[str, Any], seed: int) -> Iterator[tuple[Session, Reply]]:
    given = question.get("wishes", {})
    wishes: dict[str, Any] = {key: tuple(v) if isinstance(v, list) else v for key, v in given.items()}
    past = Past(last=Setup("sandbox", ("dog", "cat"))) if question.get("played_before") else Past()
    session = Session(Opening(Settings(language=language), seed, default_boards(), Wishes(**wishes), past))
    reply = session.start()
    for meaning in question.get("typed", ()):
        reply = session.typed(next(one.text for one in reply.listening.phrases if one.meaning == meaning))
    for _ in range(_MOST_ANSWERS):
        yield session, reply
        if reply.goodbye:
            return
        reply = session.typed("")


def _is_there(reply: Reply, question: dict[str, Any]) -> bool:
    until: list[str] = question.get("until", [])
    options = [meanings(reply.listening, option) for option in reply.options[: len(until)]]
    if options != until or reply.over != question.get("over", False):
        return False
    if question.get("lists") and not any(isinstance(part, Say) and part.choices for part in reply.parts):
        return False
    book = phrasebook(reply.listening.language, Lexicon.of(default_boards()["market"]))
    named = (next(iter(book.spoken(about("good", good=good)).values())) for good in question.get("needs", ()))
    return [meanings(reply.listening, name) for name in named] == until[: len(question.get("needs", ()))]
