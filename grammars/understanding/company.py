"""Counts the players in "Mama und ich", "with Mum and Dad" or "two grown-ups and a child"."""

from collections.abc import Container, Iterator, Sequence
from functools import cache

from grammars.spelling import spelling
from grammars.understanding.free_words import parts
from grammars.understanding.patterns import Match, is_known
from grammars.understanding.sentence import Word, WordClasses, Words

_MOST = 8


def company(
    words: Words, classes: WordClasses, intent: str, others: Container[int], said: Container[int]
) -> Iterator[Match]:
    """A match with the number of players, if any. `others` are nobody's name, and `said` are counts."""
    has = classes.has
    if any(has(word, "negation", "aside", "question", "onlooker") for word in words):
        return
    groups: list[list[int]] = [[]]
    for index, word in enumerate(words):
        if has(word, "and", "with") or word.clause != words[max(0, index - 1)].clause:
            groups.append([])
        groups[-1] += [] if index in others else [index]
    counts = [_count([words[index] for index in group], classes) for group in groups]
    counted = [group for group, count in zip(groups, counts, strict=True) if count]
    if None in counts or not counted:
        return
    people = [index for group in counted for index in group]
    unnumbered = [
        group for group in counted if not any(words[i].text in _numbers(classes.language) for i in group)
    ]
    speaker, numbered = any(has(words[index], "self") for index in people), len(unnumbered) < len(counted)
    own = [word for index, word in enumerate(words) if index not in others]
    has_and = any(has(word, "and") for word in own)
    # Beside a number, a "with" of another clause adds nobody: "for three people, with our own die".
    near = (word for word in own if not numbered or word.clause == words[people[0]].clause)
    joined = any(has(word, "with", "too") for word in near)
    heads = sum(count or 0 for count in counts)
    listed = len(counted) > 1 and (not unnumbered or (has_and and (speaker or numbered or heads > 2)))
    selves = sum(has(words[index], "self") for group in unnumbered for index in group)
    # "With four people" are all, and "with my two children" are not.
    is_all = numbered and len(counted) == 1 and not any(has(word, "owner", "self") for word in own)
    total = heads - selves + (speaker or (joined and not is_all))
    listed |= len(counted) > 1 and (total in said or any(has(word, "only") for word in own))
    if (joined or listed) and total > 1 and any(has(word, "person", "self", "people") for word in words):
        yield Match(
            (intent, str(total)),
            tuple(i for i in range(people[0], people[-1] + 1) if i not in others),
            cue=True,
        )


def named(sentence: str, words: Words, covers: Sequence[int], classes: WordClasses) -> list[str]:
    """The players of such a match, from a child on, with "I" for each who has no name. Empty if none has."""
    has, names = classes.has, list[tuple[bool, str]]()
    listed = [words[index] for index in covers]
    for part in parts([word for word in listed if not has(word, "with")], classes):
        if _count(list(part), classes) != 1:
            return []
        called = [word for word in part if has(word, "person") or not classes.of(word.text)]
        if any(not has(word, "person") and is_known(classes.language, word.text) for word in called):
            return []
        is_named = called and not any(has(word, "owner") for word in part)
        name = sentence[called[-1].start : called[-1].end] if is_named else classes.speaker
        names.append((any(has(word, "grown_up") for word in part), name))
    if len(names) < 2 or {name for _, name in names} == {classes.speaker}:
        return []
    with_the_speaker = any(has(word, "with", "too") for word in words) and not any(
        has(w, "self") for w in listed
    )
    first = 0 if with_the_speaker else next((at for at, (is_grown, _) in enumerate(names) if not is_grown), 0)
    return [classes.speaker] * with_the_speaker + [name for _, name in (*names[first:], *names[:first])]


def _count(group: list[Word], classes: WordClasses) -> int | None:
    """How many people these words name. None if they are about something else."""
    has, numbers = classes.has, _numbers(classes.language)
    strange = [word for word in group if not classes.of(word.text) and word.text not in numbers]
    persons = [word for word in group if has(word, "person", "self", "people")]
    numerals = [word for word in group if word.text in numbers]
    number = numbers[numerals[0].text] if numerals else 0
    if strange and not persons and any(has(word, "at") for word in group[: group.index(strange[0])]):
        return 0  # "and it is on the table"
    # An unknown word is a name or a kind of person: it ends its group, or is followed by "plays too".
    rest = group[group.index(strange[0]) + 1 :] if strange else []
    if len(strange) > 1 or (strange and persons and not number and (rest or has(persons[-1], "self"))):
        return None
    if strange and persons and not number and group[-2] not in persons:
        return None
    if any(has(word, "host") for word in group) or (
        not number and any(has(word, "people") for word in group)
    ):
        return None
    if number:
        counted = [word for word in (*persons, *strange) if not has(word, "self")]
        return number if counted and counted[0].start > numerals[0].start else None
    return 2 if any(has(word, "pair") for word in group) else len(persons) or len(strange)


@cache
def _numbers(language: str) -> dict[str, int]:
    rules = spelling(language)
    return {rules.fold(rules.number(value)): value for value in range(1, _MOST + 1)}
