"""The players' names. They are settings, each under its animal, so no save ever holds one."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache, partial

from grammars import names as words
from grammars.lexicon import Lexicon
from grammars.narration import Line
from grammars.phrases import Request, about, free_words
from grammars.spelling import spelling
from grammars.understanding.free_words import listed_words
from rules.core import Name
from voice.dialogue.effects import Effect, NamesForgotten
from voice.dialogue.scene import Scene
from voice.games.question import Beside, Option, Question, animal, animals
from voice.messages.settings import Settings

_MY_NAME, _OUR_NAMES = "my_name", "our_names"
_FORGET_MINE, _FORGET_ALL = Request("forget_name"), Request("forget_names")


class Naming:
    """The requests to give and to forget names, which stand beside every question."""

    def __init__(self, settings: Callable[[], Settings]) -> None:
        self._settings = settings
        self._given_now: dict[str, str] = {}  # each name of this sitting, with the one that it replaced

    def added_to(self, question: Question, scene: Scene) -> Question:
        if not scene.people:
            return question
        any_names = bool(self._settings().known)
        beside = {
            _FORGET_MINE: Beside(partial(self._forget, _FORGET_MINE, scene), any_names),
            _FORGET_ALL: Beside(partial(self._forget, _FORGET_ALL, scene), any_names),
        }
        naming: dict[str | Request, Callable[[str], Option]] = {
            _MY_NAME: partial(self._name, scene, scene.speaker),
            _OUR_NAMES: partial(self._name_all, scene),
            **{about("name_of", animal=one): partial(self._name, scene, one) for one in scene.people},
        }
        return replace(question, beside={**question.beside, **beside}, words={**question.words, **naming})

    def moved(self, before: tuple[str, ...], scene: Scene, chose: bool) -> Settings:
        """Takes a name along to a new animal. Before a game, a remembered one may be a sibling's."""
        settings, in_a_game = self._settings(), bool(scene.players)
        old, new = next(((a, b) for a, b in zip(before, scene.people, strict=False) if a != b), ("", ""))
        if not chose or not old:
            return settings
        if not (name := settings.names.get(old, "")):
            is_free = in_a_game and new not in settings.known
            return settings.reseated(lambda one: new if is_free and one == old else one)
        if not (in_a_game or name in self._given_now):
            return settings
        names = {**settings.names, old: self._given_now.get(name, ""), new: name}
        return settings.with_names({figure: called for figure, called in names.items() if called})

    def _name_all(self, scene: Scene, text: str) -> Option:
        """Names the seats in their order. "I" keeps a seat as it is."""
        settings, request = self._settings(), free_words(_OUR_NAMES, text)
        said = zip(scene.people, listed_words(text, settings.language), strict=False)
        given = {
            seat: words.tidy(name) for seat, name in said if not words.is_the_speaker(name, settings.language)
        }
        for name in given.values():
            twice = sum(words.are_alike(name, other, settings.language) for other in given.values()) > 1
            if fault := "taken" if twice else words.fault(name, settings.language):
                return Option(request, reply=[name_refused(fault, name)], afterwards=True)
        kept = {
            seat: name
            for seat, name in settings.names.items()
            if not any(words.are_alike(name, new, settings.language) for new in given.values())
        }
        seats = tuple(Line("name-part-seat", name=name, who=animal(seat)) for seat, name in given.items())
        are_new = given and kept | given != settings.names
        are_titles = all(words.is_a_grown_up(name, settings.language) for name in given.values())
        ask = Line("name-ask-all", seats=seats) if are_new and not are_titles else None  # "Mum" is no secret
        reply = Line("name-hello-all", who=animals([*given])) if are_new and not ask else Line("all-right")
        sets = settings.with_names(kept | given).personal
        return Option(request, read_back=ask, reply=[reply], sets=sets, afterwards=True)

    def _name(self, scene: Scene, player: str, text: str) -> Option:
        settings = self._settings()
        name = words.tidy(text)
        request = free_words(_MY_NAME, text)
        if fault := words.fault(name, settings.language):
            return Option(request, reply=[name_refused(fault, name)])
        alike = [f for f, other in settings.names.items() if words.are_alike(name, other, settings.language)]
        if any(figure in scene.people and figure != player for figure in alike):
            return Option(request, reply=[name_refused("taken", name)])
        self._given_now[name] = "" if scene.players or player in alike else settings.names.get(player, "")
        names = {figure: other for figure, other in settings.names.items() if figure not in alike}
        ask = Line("name-ask" if len(scene.people) == 1 else "name-ask-of", name=name, who=animal(player))
        greeting = [Line("name-hello", name=name)]
        sets = settings.with_names({**names, player: name}).personal
        return Option(
            request, joins=True, afterwards=not scene.players, read_back=ask, reply=greeting, sets=sets
        )

    def _forget(self, request: Request, scene: Scene) -> Option:
        settings = self._settings()
        whose = settings.known if request == _FORGET_ALL else settings.known & {scene.speaker}
        if not whose and request == _FORGET_MINE:
            return Option(request, reply=[Line("name-none", forget=_FORGET_ALL)])
        # The others' names are not read out: they would stand in a transcript.
        ask = Line("name-ask-forget-all")
        if request == _FORGET_MINE:
            name = settings.names.get(scene.speaker)
            ask = Line("name-ask-forget", name=name) if name else Line("name-ask-forget-player")
        sets = settings.reseated(lambda one: None if one in whose else one).personal
        return Option(request, read_back=ask, reply=[Line("going-on")], sets=sets)


def forgetting(option: Option) -> list[Effect]:
    return (
        [NamesForgotten(option.request == _FORGET_ALL)]
        if option.request in (_FORGET_MINE, _FORGET_ALL)
        else []
    )


def name_refused(fault: str, name: str) -> Line:
    return Line(f"name-{fault}", name=name, letters=words.MOST_LETTERS, words=words.MOST_WORDS)


def holds_a_name(phrase: str, settings: Settings) -> bool:
    key = spelling(settings.language).key
    return any(f" {key(name)} " in f" {key(phrase)} " for name in settings.names.values())


def with_names(scene: Scene, settings: Settings) -> Lexicon:
    """The scene's lexicon with the players' names. All are understood, and those who play are called so."""
    if not settings.names:
        return scene.lexicon(settings.language)
    return _lexicon(
        scene.lexicon(settings.language), tuple(settings.names.items()), scene.called, settings.language
    )


@lru_cache(maxsize=8)
def _lexicon(
    own: Lexicon, names: tuple[tuple[str, str], ...], called: tuple[str, ...], language: str
) -> Lexicon:
    """Leaves out a name that is a word of the game in this language."""
    players = {
        figure: {language: Name(name) if figure in called else Name("", also=(name,))}
        for figure, name in names
        if not words.fault(name, language)
    }
    return own.joined({"animal": players})
