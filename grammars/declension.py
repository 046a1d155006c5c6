"""Finds the article, the adjectives and the noun in a name, so that the host can decline it."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from grammars import file_data, folder_data

_SHORTEST_TAIL = 3  # letters; "Brei" is no kind of "Ei"


@dataclass(frozen=True)
class ParsedName:
    """A name split into words, with what is needed to decline it."""

    row: str  # of the language's table of forms
    words: tuple[Mapping[str, str], ...]  # each as it was given under "*", and where it differs by form
    indefinite: str = ""  # its article, where the language says "an apple" but "bread"

    def declined(self, form: str) -> str:
        return " ".join(word.get(form, word["*"]) for word in self.words)

    @property
    def some(self) -> str:
        """The name with its indefinite article, if it takes one."""
        return f"{self.indefinite} {self.declined('some')}".lstrip()


class Declension:
    """One language's rules for articles, genders and endings, from its `declension.toml`.

    A "row" is a gender or the plural: one row of the language's table of forms.
    """

    def __init__(self, language: str) -> None:
        self._data = file_data(language, "declension")
        self._rows = folder_data(language, "nouns")["forms"].keys() - {"none", "plural"}
        self._known = {word: row for row, words in self._data["known"].items() for word in words.split()}

    def parse(self, text: str, plural: bool = False) -> ParsedName:
        article, words = self._split(text)
        adjectives, head = self._adjectives(words)
        row = "plural" if plural else self._row(article, list(adjectives.values()), words[head])
        endings = self._data.get("endings", {}).get(row, {})
        declined: list[dict[str, str]] = [{"*": word} for word in words]
        for index, ending in adjectives.items():
            stem = words[index][: -len(ending)]
            declined[index] |= {form: stem + new for form, new in endings.items()}
        declined[head] |= self._noun_forms(words[head], row)
        return ParsedName(row, tuple(declined), self._indefinite(article, row, words, head))

    def completed(self, text: str) -> tuple[str, bool]:
        """A spoken name with its capitals and article, and whether it is a plural.

        A name of unknown gender gets no article.
        """
        article, words = self._split(text)
        adjectives, head = self._adjectives(words)
        if "endings" not in self._data:
            return text, self._looks_plural(words[-1])
        words = [
            word if i in adjectives or i > head else word[0].upper() + word[1:]
            for i, word in enumerate(words)
        ]
        row = self._row(article, list(adjectives.values()), words[head])
        if row == "none" and not (row := self._row_of(words[head])):
            return " ".join(words), False
        for index, ending in adjectives.items():
            words[index] = words[index][: -len(ending)] + self._data["endings"][row]["the"]
        the = self._data["plural"]["article"] if row == "plural" else row
        return " ".join([the, *words]), row == "plural"

    def without_article(self, text: str) -> str:
        return " ".join(self._split(text)[1])

    def _split(self, text: str) -> tuple[str, list[str]]:
        """The article, or "", and the other words."""
        first, *rest = text.split() or [text]
        is_article = first.lower() in self._rows or first.lower() in self._data.get("stands_for", {})
        return (first.lower(), rest) if rest and is_article else ("", [first, *rest])

    def _adjectives(self, words: list[str]) -> tuple[dict[int, str], int]:
        """The ending of each adjective by its position, and the position of the noun."""
        if "endings" not in self._data:
            return {}, len(words) - 1
        found: dict[int, str] = {}
        for index, word in enumerate(words[:-1]):
            lower, following = word.lower(), words[index + 1 :]
            ending = next((e for e in self._data["adjective_endings"] if lower.endswith(e)), "")
            is_listed = ending and lower[: -len(ending)] in self._data["adjectives"].split()
            stands_out = word[0].islower() and any(other[0].isupper() for other in following)
            if following[0].lower() in self._data["links"] and not (is_listed or stands_out):
                return found, index
            if ending and lower not in self._data["links"] and (is_listed or stands_out):
                found[index] = ending
            elif word[0].isalpha() and not stands_out and (ending != "er" or self._row_of(word)):
                return found, index  # "Wiener" in "Wiener Würstchen" never changes, and is passed over
        return found, len(words) - 1

    def _row(self, article: str, endings: list[str], noun: str) -> str:
        """The row that the article, the adjectives' endings and the noun point to, or "none"."""
        rows = self._data.get("stands_for", {}).get(article, [article] if article else [])
        if len(rows) != 1:
            told = (self._data["strong"].get(ending) for ending in endings)
            guesses = [*told, *([self._row_of(noun)] if article else [])]
            rows = [row for row in guesses if row and (not article or row in rows)] or ["none"]
        shared = rows[0] == self._data["plural"].get("article") and article not in self._data["stands_for"]
        return "plural" if shared and self._looks_plural(noun, endings if article else []) else str(rows[0])

    def _indefinite(self, article: str, row: str, words: list[str], head: int) -> str:
        articles: dict[str, str] = self._data["indefinite"]
        if "counted" not in self._data:
            return articles.get(self._known.get(" ".join(words).lower(), "") if row == "none" else row, "")
        counted = words[head].lower().endswith(tuple(self._data["counted"].split()))
        return articles.get(row, "") if counted or article in self._data["stands_for"] else ""

    def _row_of(self, noun: str) -> str:
        """The row of a known noun, else of the longest known one that it ends in, else by its suffix."""
        noun = noun.lower().rpartition("-")[2]
        tails = (noun[start:] for start in range(max(1, len(noun) - _SHORTEST_TAIL + 1)))
        by_suffix = (row for suffix, row in self._data.get("suffixes", {}).items() if noun.endswith(suffix))
        return next((self._known[tail] for tail in tails if tail in self._known), next(by_suffix, ""))

    def _looks_plural(self, noun: str, endings: list[str] | None = None) -> bool:
        plural, noun = self._data["plural"], noun.lower()
        if endings:
            return bool(endings[0] == self._data["endings"]["plural"]["the"])
        ends_so = noun.endswith(tuple(plural["ends"])) and not noun.endswith(tuple(plural["but_not"]))
        return ends_so or self._row_of(noun) == "plural"

    def _noun_forms(self, noun: str, row: str) -> dict[str, str]:
        lower = noun.lower()
        for rule in self._data.get("nouns", ()):
            fits = lower.endswith(tuple(rule["ends"].split()))
            if row == rule["row"] and fits and not lower.endswith(tuple(rule.get("but_not", "").split())):
                return dict.fromkeys(rule["forms"], noun + rule["add"])
        return {}


@cache
def declension(language: str) -> Declension:
    return Declension(language)
