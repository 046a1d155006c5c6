"""Checks the flags of `play` and `resume`, and turns them into wiring, wishes and settings."""

import argparse
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from grammars import languages
from grammars import names as words
from grammars.lexicon import Noun
from grammars.nouns import Nouns
from grammars.spelling import spelling
from rules.board_data import shown
from rules.registry import GAMES
from voice.dialogue.opening import Wishes
from voice.games.setup import FIGURES, MOST_SEATS
from voice.messages.settings import FLAGS, Settings, Wiring
from voice.storage.board_files import load_board
from voice.storage.settings_file import read_settings, remember
from voice.system.failure import Failure

_CAUSES = {
    "long": f"is longer than {words.MOST_WORDS} words or {words.MOST_LETTERS} letters",
    "unspeakable": "has no letter, or a character that cannot be printed",
    "word": "is a word of the game already, so take a nickname",
    "taken": "is given twice, so take a nickname",
}


def wiring_of(arguments: argparse.Namespace) -> Wiring:
    if arguments.audio_in and arguments.input in ("text", "keys"):
        arguments.usage_error(
            f"--audio-in stands in for the microphone, which --input {arguments.input} does not use"
        )
    read = [path.resolve() for path in (arguments.audio_in, getattr(arguments, "board", None)) if path]
    written = [path.resolve() for path in (arguments.record, arguments.audio_out) if path]
    if len({*read, *written}) < len(set(read)) + len(written):
        raise Failure(f"{written[-1]} would overwrite another file of this command. Give it its own name.")
    way_in = arguments.input or ("text" if arguments.json and not arguments.audio_in else "voice")
    mute = bool(arguments.mute or (arguments.json and way_in == "text"))
    return Wiring(way_in, mute, arguments.audio_in, arguments.audio_out)


def wishes_of(arguments: argparse.Namespace, seed: int) -> Wishes:
    game, refuse = arguments.game, arguments.usage_error
    record = GAMES[game]
    if arguments.variant and arguments.variant not in record.variants:
        refuse(
            f"the game {game} has {' and '.join(record.variants) or 'no variants'}, not {arguments.variant}"
        )
    if arguments.cards == "real" and "cards" not in record.real_things:
        refuse(f"the game {game} has no cards")
    people, computers = (_animals(arguments, names) for names in (arguments.players, arguments.computer))
    seats = [*(people or ("a person",)), *(computers or ())]
    if len(seats) > MOST_SEATS or len(set(seats)) < len(seats):
        refuse(f"a game has at most {MOST_SEATS} seats, one of them a person's, and each animal once")
    dice, pieces, cards = (
        None if flag is None else flag == "real"
        for flag in (arguments.dice, arguments.pieces, arguments.cards)
    )
    box = str(arguments.board).lower() == "box" and not arguments.board.is_file()
    if box and not record.has_box:
        refuse(f"the game {game} has no box")
    if box and computers and not record.mates_on_a_box:
        refuse(f"the computer cannot see your box, so it cannot play {game} there")
    if box and record.boards and False in (pieces, cards):
        refuse("--board box has real pieces and cards")
    if arguments.circle and (people or computers or not record.suits_a_circle):
        refuse("--circle is for a quiz or a team game, without --players and --computer")
    board = load_board(arguments.board, game, seed) if arguments.board and not box else None
    wishes = Wishes(game, arguments.variant, people, computers, board, dice, pieces, cards)
    return replace(wishes, box=box or None, circle=arguments.circle or None)


def settings_of(arguments: argparse.Namespace, stored: Settings, wishes: Wishes) -> Settings:
    """The stored settings with the flags' changes, which are written back."""
    flags = {"language": arguments.lang, **{name: getattr(arguments, name) for name in FLAGS}}
    language = arguments.lang or stored.language
    named = stored.with_names(_with_given_names(arguments, wishes.people or (), stored.names, language))
    flags |= named.personal
    chosen = {
        key: value for key, value in flags.items() if value is not None and value != getattr(stored, key)
    }
    with suppress(Failure):  # a disk that refuses this refuses the save too, and the host tells of that
        remember(chosen, stored.names)
    return replace(stored, **chosen)


def _animals(arguments: argparse.Namespace, names: str | None) -> tuple[str, ...] | None:
    """The animals that a flag lists: by id, by name in any language, or by a player's remembered name."""
    if names is None:
        return None
    chosen = []
    for name in names.replace(",", " ").split() or [""]:
        figure = next((figure for figure in FIGURES if _is_called(figure, name)), None) or _whose(name)
        if not figure:
            arguments.usage_error(f"{shown(name)} is no animal of the game: choose from {', '.join(FIGURES)}")
        chosen.append(str(figure))
    return tuple(chosen)


def _whose(name: str) -> str | None:
    known = read_settings()[0].names
    return next((figure for figure in known if known[figure].casefold() == words.tidy(name).casefold()), None)


def _is_called(figure: str, name: str) -> bool:
    keys = ((spelling(code).key, Nouns(code).forms(Noun("animal", figure))[""]) for code in languages())
    return name.lower() == figure or any(key(name) == key(word) for key, word in keys)


def _with_given_names(
    arguments: argparse.Namespace, people: Sequence[str], known: Mapping[str, str], language: str
) -> Mapping[str, str]:
    """The players' names after `--names`. One who is given none has none, and others keep theirs."""
    if getattr(arguments, "names", None) is None:
        return known
    given = [words.tidy(name) for name in arguments.names.split(",")]
    if any(given[len(people) :]) or not people:
        arguments.usage_error("--names needs an animal in --players for each name, as in --players dog,cat")
    named: dict[str, str] = {}

    def is_given(name: str) -> bool:
        return any(words.are_alike(name, other, language) for other in named.values())

    for figure, name in zip(people, given, strict=False):
        if name and (fault := "taken" if is_given(name) else words.fault(name, language)):
            arguments.usage_error(f"the name {shown(name)} {_CAUSES[fault]}")
        named |= {figure: name} if name else {}
    return {
        figure: name for figure, name in known.items() if figure not in people and not is_given(name)
    } | named
