"""A question whose answers are the phrases of a list, as `hear` puts it. It has the reader of any other."""

from collections.abc import Sequence
from dataclasses import replace

from grammars.lexicon import Lexicon
from grammars.phrases import about, phrasebook
from rules.core import Name
from voice.dialogue.asking.vocabulary import Vocabulary
from voice.games.question import Option
from voice.messages.listening import Hearing, Listening, Phrase, Verdict


def listed_question(language: str, phrases: Sequence[Phrase]) -> Listening:
    """Its hearings hold the phrases as they are given."""
    meanings = list(dict.fromkeys(phrase.meaning for phrase in phrases))
    requests = {meaning: about("listed", group=place) for place, meaning in enumerate(meanings)}
    names = {str(place): {language: Name(meaning)} for place, meaning in enumerate(meanings)}
    book = phrasebook(language, Lexicon({"group": names}))
    vocabulary = Vocabulary(book, {request: Option(request) for request in requests.values()})
    whole = {phrase.text: phrase for phrase in phrases}
    texts = {requests[phrase.meaning]: phrase.text for phrase in reversed(phrases)}

    def read(text: str) -> Hearing:
        if phrase := whole.get(book.spelling.spoken(text)):  # the reader would leave out its article
            return Hearing(Verdict.ACT, phrase.text, requests=(requests[phrase.meaning],))
        hearing = vocabulary.read(text)
        first, second, *_ = (*(texts[request] for request in hearing.requests), "", "")
        return replace(hearing, phrase=first, rival=second if hearing.rival else "")

    return Listening(1, language, tuple(phrases), read)
