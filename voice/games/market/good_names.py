"""The names of goods: the common ones, those that a family dictates, and the check that they differ."""

from collections.abc import Iterable, Mapping
from functools import cache, lru_cache

from grammars import folder_data, languages
from grammars.declension import declension
from grammars.lexicon import Lexicon, Noun
from grammars.nouns import Nouns
from grammars.spelling import spelling
from rules.board_data import InvalidBoard, shown, word
from rules.core import Name
from rules.market.board import PLACES, MarketBoard
from rules.market.board_data import LONGEST_NAME, is_id
from rules.market.box import BoxMarket
from rules.market.draft import GROUPS, MarketDraft

_ROOM_FOR_AN_ARTICLE = 4  # letters


def common(stand: str | None = None) -> list[str]:
    """The goods that every recogniser listens for: those of one stand, or all, the supermarket's first."""
    groups = [GROUPS[stand]] if stand and stand != "supermarket" else reversed(GROUPS.values())
    return [good for group in groups for good in folder_data("en", "nouns")[f"{group}_ware"]]


def names(draft: MarketDraft, good: str) -> Mapping[str, Name]:
    """The name of a dictated good in each language."""
    is_common = good not in draft.words and good in common()
    return _common_names(good) if is_common else spoken_names(draft.words.get(good, good))


@cache
def _common_names(good: str) -> Mapping[str, Name]:
    found = {}
    for language in languages():
        tables = (folder_data(language, "nouns")[f"{group}_ware"] for group in (*GROUPS.values(), "rare"))
        name, *also = next(table[good] for table in tables if good in table)
        found[language] = Name(name, declension(language).completed(name)[1], tuple(also))
    return found


@lru_cache(maxsize=64)
def spoken_names(words: str) -> Mapping[str, Name]:
    """A name in each language from spoken words. Each declines what it can, and drops another's article."""
    found = {}
    for language in languages():
        text = words
        for other in (other for other in languages() if other != language):
            text = declension(other).without_article(text)
        name, plural = declension(language).completed(text)
        found[language] = Name(name, plural)
    return found


def lexicon(draft: MarketDraft) -> Lexicon:
    goods = dict.fromkeys([*draft.card_counts, *common()])
    return Lexicon({"good": {good: names(draft, good) for good in goods}})


def box_lexicon(state: BoxMarket) -> Lexicon:
    """All the goods that we have words for, and those that the family's lists have brought."""
    return _with_brought(
        tuple(sorted({good for bag in state.bags.values() for good in bag.goods} - _known().keys()))
    )


@lru_cache(maxsize=8)
def _with_brought(brought: tuple[str, ...]) -> Lexicon:
    return Lexicon({"good": _known() | {good: spoken_names(good) for good in brought}})


@cache
def _known() -> dict[str, Mapping[str, Name]]:
    return {good: _common_names(good) for good in (*common()[::-1], *folder_data("en", "nouns")["rare_ware"])}


def stand_of(good: str) -> str | None:
    """The stand that has such goods, beside the supermarket. None if we do not know."""
    return next((stand for stand in GROUPS if stand != "supermarket" and good in common(stand)), None)


def may_be_sold(good: str, stand: str) -> bool:
    return stand not in GROUPS or stand == "supermarket" or stand_of(good) in (stand, None)


def meaning(words: str, known: Lexicon) -> Noun | None:
    """The good or the place that these words name already, in any language."""
    new = Noun("new", "")
    for language in languages():
        nouns = Nouns(language, Lexicon({new.kind: {new.id: spoken_names(words)}}))
        key, old = _keys(nouns, new)[0], Nouns(language, known)
        for noun in (*known, *(Noun("place", place) for place in PLACES)):
            if key in _keys(old, noun):
                return noun
    return None


def new_id(words: str, taken: Iterable[str]) -> str | None:
    """An unused id for a good that these words name, or None if they cannot be a name."""
    bare = words
    for language in languages():
        bare = declension(language).without_article(bare)
    plain = "_".join("".join(letter if letter.isalnum() else " " for letter in bare.lower()).split())
    if len(words) > LONGEST_NAME - _ROOM_FOR_AN_ARTICLE or not any(letter.isalpha() for letter in plain):
        return None
    plain = plain if is_id(plain) else f"_{plain}"
    return next(good for good in (plain, *(f"{plain}_{n}" for n in range(2, 99))) if good not in taken)


def _keys(nouns: Nouns, noun: Noun) -> list[str]:
    return [spelling(nouns.language).key(forms[""]) for forms in nouns.synonyms(noun)]


def check_names_differ(board: MarketBoard) -> None:
    """Raises InvalidBoard if two goods or places share a name: the host could not tell which is meant."""
    lexicon = Lexicon.of(board)
    for good, names in lexicon.items():
        for language in names:  # the rules carry any language along, so a misspelt one would pass unseen
            word(language, f"goods.{good.id}", languages())
    for language in languages():
        nouns, meanings = Nouns(language, lexicon), dict[str, Noun]()
        for noun in [*(Noun("place", place) for place in PLACES), *lexicon]:
            for forms in nouns.synonyms(noun):
                other = meanings.setdefault(spelling(language).key(forms[""]), noun)
                if other != noun and noun in lexicon:
                    cause = f"{shown(forms[''])} already names the {other.kind} {other.id}"
                    raise InvalidBoard(f"goods.{noun.id}.{language}", cause, "choose another name")
