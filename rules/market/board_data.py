"""Reads a market from the plain data of a board file or a save."""

from collections.abc import Mapping

from rules.board_data import InvalidBoard, items, number, table, word
from rules.core import BARE_ID, Name
from rules.market.board import CARDS_A_STAND, DEAREST, LONGEST_WAY, PLACES, STANDS, Good, MarketBoard, Stock

LONGEST_NAME = 40
MOST_GOODS = 100
MOST_LISTS = 100
MOST_OTHER_NAMES = 10


def market_from_data(data: object) -> MarketBoard:
    keys = table(data, "", ["ring", "die", "lists", "stands", "goods"], ["format", "game"])
    goods = _goods(keys["goods"])
    stands = table(keys["stands"], "stands", STANDS)
    lists = items(keys["lists"], "lists", '[["bread", "ham"], ["cake", "apple"]]')
    if len(lists) > MOST_LISTS:
        raise InvalidBoard("lists", f"there are {len(lists)} lists", f"give at most {MOST_LISTS}")
    return MarketBoard(
        ring=tuple(_stop(stop, n) for n, stop in enumerate(items(keys["ring"], "ring", '[["home", 4]]'), 1)),
        die=tuple(number(face, "die", 1, 6) for face in items(keys["die"], "die", "[1, 2, 3, 4, 5, 6]")),
        stands={stand: _stock(stands[stand], f"stands.{stand}", goods) for stand in STANDS},
        goods=goods,
        lists=tuple(_list(entry, f"lists, entry {n}", goods) for n, entry in enumerate(lists, 1)),
    )


def is_id(text: str) -> bool:
    return bool(BARE_ID.fullmatch(text)) and len(text) <= LONGEST_NAME


def is_name(text: str) -> bool:
    return any(letter.isalpha() for letter in text) and text.isprintable() and len(text) <= LONGEST_NAME


def _stop(entry: object, n: int) -> tuple[str, int]:
    key = f"ring, entry {n}"
    pair = items(entry, key, '["home", 4]')
    if len(pair) != 2:
        raise InvalidBoard(key, f"it has {len(pair)} parts", "give the place and the steps to the next one")
    return word(pair[0], key, PLACES), number(pair[1], key, 1, LONGEST_WAY)


def _list(entry: object, key: str, goods: Mapping[str, Good]) -> tuple[str, ...]:
    return tuple(word(good, key, goods) for good in items(entry, key, '["bread", "ham"]'))


def _stock(data: object, key: str, goods: Mapping[str, Good]) -> Stock:
    keys = table(data, key, ["prices", "cards"])
    prices = items(keys["prices"], f"{key}.prices", "[1, 2, 3]")
    if not isinstance(keys["cards"], Mapping):
        raise InvalidBoard(f"{key}.cards", "this is not a table", "write it like { bread = 5, cake = 4 }")
    cards: list[str] = []
    for good, count in keys["cards"].items():
        cards += [word(good, f"{key}.cards", goods)] * number(count, f"{key}.cards.{good}", 0, CARDS_A_STAND)
    return Stock(tuple(number(price, f"{key}.prices", 1, DEAREST) for price in prices), tuple(cards))


def _goods(data: object) -> dict[str, Good]:
    if not isinstance(data, Mapping) or not data:
        raise InvalidBoard("goods", "these are no goods", "give each a table like [goods.bread]")
    if len(data) > MOST_GOODS:
        raise InvalidBoard("goods", f"there are {len(data)} goods", f"give at most {MOST_GOODS}")
    goods = {}
    for good_id, entry in data.items():
        key = f"goods.{good_id[:50]}"
        if not is_id(good_id):
            raise InvalidBoard(key, "this cannot be an id", "use one short word, such as bread")
        languages = [name for name in entry if len(name) == 2] if isinstance(entry, Mapping) else []
        keys = table(entry, key, ["group"], languages or ["de", "en"])
        if not languages:
            raise InvalidBoard(key, "it has no name", 'add lines like de = "das Brot" and en = "bread"')
        names = {language: _name(keys[language], f"{key}.{language}") for language in languages}
        goods[good_id.lower()] = Good(_text(keys["group"], f"{key}.group").lower(), names)
    return goods


def _name(data: object, key: str) -> Name:
    if isinstance(data, str):
        return Name(_text(data, key))
    keys = table(data, key, ["name"], ["plural", "also"])
    if not isinstance(keys.get("plural", False), bool):
        raise InvalidBoard(f"{key}.plural", "this is neither true nor false", "write it without quotes")
    also = items(keys.get("also", []), f"{key}.also", '["roll", "bun"]')
    if len(also) > MOST_OTHER_NAMES:
        raise InvalidBoard(f"{key}.also", f"there are {len(also)} names", f"give at most {MOST_OTHER_NAMES}")
    name = _text(keys["name"], f"{key}.name")
    return Name(name, keys.get("plural", False), tuple(_text(other, f"{key}.also") for other in also))


def _text(value: object, key: str) -> str:
    text = " ".join(value.split()) if isinstance(value, str) else ""
    if len(text) > LONGEST_NAME:
        raise InvalidBoard(key, f"this has {len(text)} letters", f"use at most {LONGEST_NAME}")
    if not text:
        raise InvalidBoard(key, "there is no word", 'write one in quotes, such as "bread"')
    if not is_name(text):
        cure = "write plain letters, with no emoji or control character"
        raise InvalidBoard(key, "this is not a word that can be spoken", cure)
    return text
