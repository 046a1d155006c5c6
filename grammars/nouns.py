"""The things that are talked about, in every form that a sentence or a phrase needs."""

from collections.abc import Mapping
from typing import Any

from grammars import folder_data
from grammars.declension import declension
from grammars.lexicon import NO_WORDS, WORDS, Lexicon, Noun
from grammars.phonetics import sounds
from grammars.spelling import spelling
from rules.core import Name

Forms = Mapping[str, str]  # the bare word under "", and its other forms under their names
_PLAYER = "animal"


class Nouns:
    """The nouns of one language and one lexicon. With `shapes`, each colour is called by its shape."""

    def __init__(self, language: str, lexicon: Lexicon = NO_WORDS, shapes: bool = False) -> None:
        self.language, self.shapes = language, shapes
        self._data = folder_data(language, "nouns")
        self.lexicon = lexicon
        self._known: dict[Noun, tuple[Forms, ...]] = {}

    def ids(self, kind: str) -> tuple[str, ...]:
        brought = (noun.id for noun in self.lexicon if noun.kind == kind)
        return tuple(dict.fromkeys([*self._data.get(kind, ()), *brought]))

    def players(self) -> dict[Noun, str]:
        """The names that the players have."""
        named = (
            (noun, names.get(self.language)) for noun, names in self.lexicon.items() if noun.kind == _PLAYER
        )
        return {noun: name.name for noun, name in named if name and name.name}

    def forms(self, noun: Noun) -> Forms:
        """The forms of the word that the host uses for this noun."""
        return self.synonyms(noun)[0]

    def synonyms(self, noun: Noun) -> tuple[Forms, ...]:
        """The forms of every word for this noun, the host's own first."""
        if noun not in self._known:
            forms = tuple(self._inflected(noun.kind, entry) for entry in self._entries(noun))
            self._known[noun] = self._with_name(noun, forms) if noun.kind == _PLAYER else forms
        return self._known[noun]

    def _with_name(self, noun: Noun, animal: tuple[Forms, ...]) -> tuple[Forms, ...]:
        """Puts a player's name before the animal's words, and adds the forms `named` and `figure`.

        A name has no article and no gender, so messages need to tell the two apart.
        """
        patterns, given = self._data["name-forms"], self.lexicon.get(noun, {}).get(self.language, Name(""))
        name, *also = [
            {form: pattern.replace("*", text) for form, pattern in patterns.items()}
            for text in (given.name, *given.also, *self._other_spellings(given.name))
        ]
        first, *rest = (name, *animal, *also) if given.name else (*animal, *also)
        return {**first, "named": "yes" if given.name else "no", "figure": animal[0]["the"]}, *rest

    def _other_spellings(self, name: str) -> list[str]:
        """Those that cannot mean anybody else at the table."""
        spellings = self._like
        others = (other for other in self.players().values() if other != name)
        taken = {text.casefold() for other in others for text in (other, *spellings(other))}
        return [text for text in spellings(name) if text.casefold() not in taken] if name else []

    def _like(self, name: str) -> list[str]:
        """A child says "Mummy" for Mum."""
        kin = next((titles for titles in self._data["kin"].values() if name in titles), None)
        return [one for one in kin if one != name] if kin else [*sounds(self.language).other_spellings(name)]

    def _entries(self, noun: Noun) -> list[Any]:
        if noun.kind == "number":
            return [spelling(self.language).number(int(noun.id)), *self._data["number"].get(noun.id, [])]
        if noun.kind == WORDS:
            return [{"word": noun.id, "": noun.id}]
        if noun.kind == "colour":
            colour, shape = (self._data[kind][noun.id] for kind in ("colour", "shape"))
            return [*shape, *colour] if self.shapes else [*colour, *shape]
        if noun not in self.lexicon or noun.kind == _PLAYER:
            return list(self._data[noun.kind][noun.id])
        names = self.lexicon[noun]
        name = names.get(self.language) or _borrowed(names)
        return [
            {"word": name.name, "plural": name.plural},
            *name.also,
            *self._data.get(noun.kind, {}).get(noun.id, ()),
        ]

    def _inflected(self, kind: str, entry: str | dict[str, Any]) -> Forms:
        given = {"word": entry} if isinstance(entry, str) else dict(entry)
        name = declension(self.language).parse(given.pop("word"), bool(given.pop("plural", False)))
        of_its_kind = self._data.get(f"{kind}-forms", {}).get(name.row, {})
        patterns = {"": "*", **self._data["forms"][name.row], **of_its_kind}
        forms = {form: pattern.replace("*", name.declined(form)) for form, pattern in patterns.items()}
        return {"number": "many" if name.row == "plural" else "one", "some": name.some, **forms, **given}


def _borrowed(names: Mapping[str, Name]) -> Name:
    """Another language's name without its article, for a thing that has none in this one."""
    language, name = next(iter(names.items()))
    return Name(declension(language).parse(name.name, name.plural).declined(""), name.plural, name.also)
