"""What makes a game worth hearing again: many wordings, places, characters, and replies of one breath."""

import re
import statistics
from dataclasses import replace
from itertools import pairwise

import pytest

from grammars.lexicon import Noun
from grammars.narration import Narrator
from grammars.nouns import Nouns
from grammars.phrases import phrasebook
from grammars.spelling import spelling
from rules.core import COLOURS
from rules.ladder.worlds import WORLDS
from tests.dialogue.table import LANGUAGES, Table, sentences, sounds
from tests.games import KINDS
from voice.games.ladder.reports import placed
from voice.games.question import Flourish
from voice.games.registry import guide_for
from voice.messages.reply import Earcon, Say

pytestmark = pytest.mark.parametrize("language", LANGUAGES)

TWO, LONE = {"people": ("dog", "cat")}, {"people": ("dog",)}
TABLES = {
    "lone": LONE,
    "two": TWO,
    "four": {"people": ("dog", "cat", "lion", "elephant")},
    "two-and-computer": {**TWO, "computers": ("lion",)},
    "real-things": {**TWO, "real_dice": True, "real_pieces": True},
}


def alike(language):
    """Gives sentences that differ only in animals, colours, numbers or ordinals the same form."""
    nouns, numbers = Nouns(language), spelling(language)
    named = [Noun(kind, thing) for kind in ("animal", "colour") for thing in nouns.ids(kind)]
    words = {text for noun in named for form, text in nouns.forms(noun).items() if form != "number"}
    words |= {word for n in range(1, 50) for word in (numbers.cardinal(n), numbers.ordinal(n))}
    pattern = "|".join(sorted(map(re.escape, words), key=len, reverse=True))
    return lambda sentence: re.sub(rf"\b({pattern})(e?[nrs]?|mal)\b", "_", sentence, flags=re.IGNORECASE)


@pytest.mark.slow
@pytest.mark.parametrize("table", [TWO, LONE], ids=["two", "lone"])
def test_ten_ladder_games_use_200_different_sentences(language, table):
    """Run with -s for the figure."""
    games = [Table("ladder", language, seed, **table).finish() for seed in range(10)]
    said = {sentence for game in games for reply in game.replies[1:] for sentence in sentences(reply)}
    different = set(map(alike(language), said))
    print(f"\n{language}: {len(different)} different sentences")
    assert len(different) >= 200


@pytest.mark.slow
@pytest.mark.parametrize("table", TABLES)
@pytest.mark.parametrize(("game", "variant"), KINDS)
def test_a_reply_has_25_words_in_the_median_and_50_at_worst(language, game, variant, table):
    """Rules are told in a family's first game alone, and do not count. Run with -s for the figures."""
    counts = []
    for seed in range(4):
        played = Table(game, language, seed, variant=variant, settings={"taught": (game,)}, **TABLES[table])
        counts += [len(reply.text.split()) for reply in played.finish().replies[1:]]
    print(f"\n{game} {variant} {table} {language}: median {statistics.median(counts)}, worst {max(counts)}")
    assert statistics.median(counts) <= 25
    assert max(counts) <= 50


def rolled(language, faces, game="ladder", **table):
    """Plays these faces of a real die, named in English."""
    played = Table(game, language, real_dice=True, **(TWO | table))
    for face in faces.split():
        played.type(Nouns(language).forms(Noun("colour", face))[""] if face.isalpha() else face)
    return played


def spoken_by(reply, speaker):
    return " ".join(part.text for part in reply.parts if isinstance(part, Say) and part.speaker == speaker)


@pytest.mark.parametrize("world", WORLDS)
@pytest.mark.slow
def test_no_place_is_told_by_counting_colours(language, world):
    table = Table("ladder", language, board=WORLDS[world](3), real_pieces=world == "island", **TWO)
    while not table.reply.over:
        table.ask("wo stehen alle", "where is everyone")
        table.type("")
    nouns, numbers = Nouns(language), spelling(language)
    colours = "|".join(nouns.forms(Noun("colour", colour))[""] for colour in COLOURS)
    counts = "|".join([*(numbers.ordinal(n) for n in range(1, 20)), "last", "letzte", "übernächste"])
    assert re.findall(rf"(?i)\b(?:{counts})n? (?:{colours})\b", table.all_text) == []
    assert all(
        nouns.forms(Noun("stretch", name))[""] in table.all_text for name in WORLDS[world](3).stretches
    )


def test_on_request_no_two_fields_are_told_alike(language):
    start, narrator = Table("ladder", language).history.state, Narrator(phrasebook(language))
    states = [replace(start, positions={"dog": field}) for field in range(start.board.tower + 1)]
    assert len({narrator.text(placed("ladder-stands", state, "dog")) for state in states}) == len(states)


def test_the_sound_rises_with_the_way_and_the_ambience_follows_it(language):
    table = rolled(language, " ".join(["5 1"] * 7), variant="points")
    heights = [
        s.height for reply in table.replies[1::2] for s in sounds(reply) if s.earcon is Earcon.PROGRESS
    ]
    assert len(heights) == 7 and all(low < high for low, high in pairwise(heights))
    places = [next(p.place for p in reply.parts if isinstance(p, Say)) for reply in table.replies[1::2]]
    assert list(dict.fromkeys(places)) == ["meadow", "brook", "forest"]


def test_with_real_pieces_a_move_is_one_instruction(language):
    table = rolled(language, "green", real_pieces=True)
    assert table.text.count(table.word("Hund", "Dog")) == 1
    assert table.word("nächste Grün", "next green") in table.text


def test_stories_tell_what_really_happened(language):
    def stories(faces):
        history = rolled(language, faces).history
        told = guide_for(history).tell(history.steps[-1])
        return [line.message for line in told if isinstance(line, Flourish)]

    assert stories("blue white blue") == ["ladder-story-same-face"]
    assert stories("yellow yellow") == ["ladder-story-follows"]
    assert stories("yellow white red white red white blue white green") == ["ladder-story-past-the-slide"]


@pytest.mark.parametrize("game", ["sandbox", "ladder", "market"])
@pytest.mark.slow
def test_the_computers_animal_is_glad_for_the_child_and_nobody_cheers_its_win(language, game):
    ends, seed = {}, 0
    while len(ends) < 2:
        table = Table(game, language, seed := seed + 1, **LONE).finish()
        ends[table.state["finished"][0]] = table.reply
    assert spoken_by(table.replies[0], "cat")
    assert [Earcon.FINISH in {s.earcon for s in sounds(ends[winner])} for winner in ("dog", "cat")] == [
        True,
        False,
    ]
    assert not re.search(
        "(?i)hurra|juhu|tätä|hooray|yippee|ta-da",
        ends["cat"].text.rpartition("gewinnt" if language == "de" else "wins")[2],
    )
    assert re.search("freue|Bravo|geschafft|happy|Well done|did it", spoken_by(ends["dog"], "cat"))


def test_the_computers_animal_thanks_for_a_gift(language):
    table = Table("sandbox", language, real_dice=True, **LONE)
    table.ask("rot", "red")
    assert "red" not in table.state["toys"]["cat"]
    assert re.search("(?i)dank|lieb|thank|kind", spoken_by(table.ask("rot", "red"), "cat"))


def test_a_child_chooses_the_kind_of_toy(language):
    table = Table("sandbox", language, real_dice=True)
    table.ask("ich will einen Bagger", "I want a digger")
    assert table.word("einen roten Bagger", "a red digger") in table.ask("rot", "red").text
    table.ask("weiß", "white")
    assert table.word("ein blaues Boot", "a blue boat") in table.ask("das blaue Boot", "the blue boat").text
    assert table.word("einen gelben Bagger", "a yellow digger") in table.ask("gelb", "yellow").text


@pytest.mark.parametrize(("game", "variant"), [kind for kind in KINDS if kind[0] in ("sandbox", "ladder")])
@pytest.mark.slow
def test_no_sentence_is_said_twice_in_a_row(language, game, variant):
    table = Table(game, language, 2, variant=variant, settings={"taught": (game,)}, **TWO).finish()
    for one, other in pairwise(table.replies):
        assert set(sentences(one)) & set(sentences(other)) == set()


def test_no_reply_reads_its_options_twice(language):
    table = Table(None, language)
    replies = [table.miss(), table.miss(), table.ask("Hilfe", "help"), table.wait(), table.wait()]
    assert [reply.text.lower().count(table.word("sandkasten", "sandbox")) for reply in replies] == [1] * 5


def test_a_hop_over_somebody_is_not_told_again_as_overtaking(language):
    history = rolled(language, "orange orange").history
    told = [getattr(line, "message", "") for line in guide_for(history).tell(history.steps[-1])]
    assert "ladder-taken-so-on" in told and not {"ladder-overtakes", "ladder-leads"} & set(told)
