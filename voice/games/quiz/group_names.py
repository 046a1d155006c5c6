"""By which words a list's groups are known, and whether players can tell them apart."""

import unicodedata
from collections import Counter
from collections.abc import Iterator
from functools import cache, lru_cache

from grammars import folder_data, languages
from grammars.lexicon import Lexicon, Noun
from grammars.nouns import Nouns
from grammars.phrases import Request, intents, phrasebook
from grammars.signs import in_words
from grammars.spelling import spelling, words
from grammars.understanding.sentence import word_classes
from rules.board_data import InvalidBoard, shown, word
from rules.core import Name
from rules.quiz.lists import ANY_LANGUAGE, QuizList
from voice.games.question import NO, YES

_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


@lru_cache(maxsize=1024)  # a long list has few groups
def group_key(name: str) -> str:
    """A key that is the same for "Gemüse", "GEMUESE" and "das Gemüse."."""
    plain = unicodedata.normalize("NFKC", name).casefold().translate(_UMLAUTS)
    first, _, rest = plain.rstrip(".!").partition(" ")
    is_article = rest and any("article" in word_classes(language).of(first) for language in languages())
    return rest if is_article and rest[0].isalpha() and len(rest) > 2 else f"{first} {rest}".strip()


def group_lexicon(board: QuizList) -> Lexicon:
    """The names of a list's groups. "Bauernhof" counts for "auf dem Bauernhof", if no other group has it."""
    names: dict[str, dict[str, Name]] = {str(move.values[0]): {} for move in board.answers}
    for language in languages():
        given = tuple(tuple(text.said_in(language) for text in (g.name, *g.also)) for g in board.groups)
        for by_language, name in zip(names.values(), _names(given, language), strict=True):
            by_language[language] = name
    return Lexicon({"group": names})


@lru_cache(maxsize=8)  # those of a list that was just checked are needed again for its game
def _names(groups: tuple[tuple[str, ...], ...], language: str) -> list[Name]:
    names = []
    for (name, *also), own in zip(groups, _own_words(groups, language), strict=True):
        heard = [in_words(name, language)] if any(map(str.isnumeric, name)) else []  # 1/2 as "one half"
        names.append(Name(name, also=(*also, *heard, *own)))
    return names


def _own_words(groups: tuple[tuple[str, ...], ...], language: str) -> Iterator[list[str]]:
    """For each group, the single words that name it alone.

    A name that denies, such as "does not float", has none: its words mean the opposite.
    """
    key, classes = cache(spelling(language).key), word_classes(language)
    denies = [
        any(classes.has(word, "negation", "none") for word in parts) and len(parts) > 1
        for parts in (classes.split(name) for name, *_ in groups)
    ]
    plain = (texts for texts, is_denial in zip(groups, denies, strict=True) if not is_denial)
    uses = Counter(found for texts in plain for found in {key(w) for text in texts for w in words(text)})
    for (name, *_), is_denial in zip(groups, denies, strict=True):
        candidates = [] if is_denial else words(name)
        yield [word for word in candidates if uses[key(word)] == 1 and _can_stand_alone(word, language)]


def truths(board: QuizList) -> tuple[Request, ...]:
    """For groups such as true and false, the yes or no that each of the two stands for. Else nothing."""
    names = [next(iter(group.name.by_language.values())) for group in board.groups[:3]]
    found = tuple(filter(None, (_truth_words().get(group_key(name)) for name in names)))
    return found if len(names) == 2 == len(set(found)) else ()


@cache
def _truth_words() -> dict[str, Request]:
    return {
        name: request
        for language in languages()
        for request in (YES, NO)
        for name in folder_data(language, "lists")["groups"][request.intent]
    }


def unclear_groups(board: QuizList) -> Iterator[tuple[int, str]]:
    """Each group that a player's answer would not reach, with the cause."""
    lexicon = group_lexicon(board)
    for language in languages():
        nouns, meanings = Nouns(language, lexicon), dict[str, int]()
        for index, group in enumerate(board.groups):
            name = shown(group.name.said_in(language))
            for forms in nouns.synonyms(Noun("group", str(index + 1))):
                key = spelling(language).key(forms[""])
                if (other := meanings.setdefault(key, index)) != index:
                    rival = shown(board.groups[other].name.said_in(language))
                    yield index, f"the group {name} sounds like {rival}"
                if key in _reserved(language):
                    yield index, f"the group {name} is a word by which players steer the game"


def check_list(board: QuizList) -> None:
    """Raises InvalidBoard for an unknown language, a group that cannot be told apart, or a repeated thing."""
    texts = [board.question, *(text for group in board.groups for text in (group.name, *group.also))]
    texts += [text for thing in board.things for text in (thing.name, thing.sentence)]
    for language in {language for text in texts if text for language in text.by_language} - {ANY_LANGUAGE}:
        word(language, "groups", languages())
    for index, cause in unclear_groups(board):
        raise InvalidBoard(f"groups, entry {index + 1}", cause, "choose another name")
    homes: dict[str, int] = {}
    for thing in board.things:
        name = next(iter(thing.name.by_language.values()))
        if name.casefold() in homes:
            cause = f"{shown(name)} is already in group {homes[name.casefold()] + 1}"
            raise InvalidBoard(f"groups, entry {thing.group + 1}", cause, "name each thing once")
        homes[name.casefold()] = thing.group


def _can_stand_alone(said: str, language: str) -> bool:
    rules = spelling(language)
    joins = said in folder_data(language, "lists")["groups"]["joining"].split() or not said.isalnum()
    key = rules.key(said)
    classes = word_classes(language)
    is_auxiliary = any(classes.has(word, "verb", "may") for word in classes.split(said))
    return not (joins or is_auxiliary or key in _phrases(language) or classes.is_function_word(key))


@cache
def _phrases(language: str) -> frozenset[str]:
    """The one-word phrases of the host's other requests."""
    templates = (template for own in intents(language).values() for template in own)
    return frozenset(spelling(language).key(template) for template in templates if template.isalpha())


@cache
def _reserved(language: str) -> frozenset[str]:
    """The words for undo and quit. No group may be called so, since an answer goes before other requests."""
    return frozenset(next(iter(phrasebook(language).spoken(Request(name)))) for name in ("undo", "quit"))
