"""Who is blind. Like a name it is a setting under the player's animal, so no save ever holds it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from grammars.names import is_a_grown_up
from grammars.narration import Line
from grammars.phrases import Request, about
from rules.core import seats_after
from voice.dialogue.scene import Scene
from voice.games.question import Beside, Option, Question, animal, asked_in_turn
from voice.games.setup import FIGURES
from voice.messages.settings import Settings

_BLIND, _ANOTHER, _SIGHTED = map(Request, ("i_am_blind", "another_is_blind", "i_can_see"))


class Sight:
    """The requests to say that somebody is blind, and to take that back. They stand beside every question."""

    def __init__(self, settings: Callable[[], Settings]) -> None:
        self._settings = settings
        self._unseated: tuple[str, tuple[str, ...]] | None = None  # said before a game: where, and the others
        self._guessed = ""  # the seat that they were taken to have, until somebody names another
        self._is_open = False  # somebody else is blind, whose seat is yet to be asked for

    def added_to(self, question: Question, scene: Scene) -> Question:
        if not scene.people:
            return question
        any_blind = bool(self._settings().blind)
        beside = {
            _BLIND: Beside(partial(self._blind, _BLIND, scene, "")),
            _ANOTHER: Beside(partial(self._blind, _ANOTHER, scene, ""), listed=False),
            _SIGHTED: Beside(partial(self._sighted, _SIGHTED, scene, ""), any_blind),
        }
        for one in scene.people if scene.players else FIGURES:
            blind, sighted = about("is_blind", animal=one), about("can_see", animal=one)
            beside[blind] = Beside(partial(self._blind, blind, scene, one), listed=False)
            beside[sighted] = Beside(partial(self._sighted, sighted, scene, one), listed=False)
        return replace(question, beside={**question.beside, **beside})

    def moved(self, scene: Scene) -> tuple[Settings, list[Line]]:
        """Whoever said it before the seats were known is told that they count as the last, and oldest."""
        settings = self._settings()
        if not self._unseated or self._unseated[0] not in settings.blind or not scene.people:
            return settings, []
        others, seat = self._unseated[1], scene.people[-1]
        self._unseated = None if scene.players else (seat, others)
        self._guessed = seat if scene.players and len(scene.people) > 1 and seat not in others else ""
        told = Line("name-blind-guessed", who=animal(seat), other=animal(scene.people[0]))
        return replace(settings, blind=tuple(dict.fromkeys((*others, seat)))), [told] * bool(self._guessed)

    def open_question(self, scene: Scene) -> Option | None:
        """Who it is, once the seats are known."""
        if not (self._is_open and scene.players and scene.people):
            return None
        self._is_open = False
        return self._blind(_ANOTHER, scene, "")

    def _blind(self, request: Request, scene: Scene, named: str) -> Option:
        """The host cannot tell voices apart, so after a no it asks about the next seat."""
        known, people = [one for one in self._settings().blind if one != self._guessed], scene.people
        if request == _ANOTHER and not scene.players:
            return Option(request, reply=[Line("name-blind-later")], afterwards=True)
        is_plain = request == _BLIND and (len(people) == 1 or not scene.players)
        seats = [scene.speaker, *(() if is_plain else seats_after(people, scene.speaker)[:-1])]
        if named or request == _ANOTHER:
            seats = [named] if named else sorted(people, key=self._is_a_grown_up)[::-1]

        def option(seat: str) -> Option:
            ask = Line("name-ask-blind") if is_plain else Line("name-ask-who-is-blind", who=animal(seat))
            sets = {"blind": tuple(dict.fromkeys((*known, seat)))}
            return Option(request, read_back=ask, reply=[Line("name-blind")], sets=sets, afterwards=True)

        # "No, the dog" leads straight to the question about that seat.
        seated = people if scene.players and not is_plain else ()
        rivals = {about("seat", animal=seat): option(seat) for seat in seated}
        return asked_in_turn([replace(option(seat), rivals=rivals) for seat in seats])

    def _is_a_grown_up(self, seat: str) -> bool:
        settings = self._settings()
        return is_a_grown_up(settings.names.get(seat, ""), settings.language)

    def _sighted(self, request: Request, scene: Scene, named: str) -> Option:
        known = self._settings().blind
        here = [one for one in scene.people if one in known] if scene.players else list(known)
        whose = (
            {named}
            if named
            else {scene.speaker}
            if scene.speaker in here
            else set(here[:1] if len(here) == 1 else ())
        )
        sets = {"blind": tuple(one for one in known if one not in whose)}
        ask = Line("name-ask-who-can-see", who=animal(min(whose))) if whose else Line("name-ask-sighted")
        reply = Line("name-sighted" if whose.issuperset(here) else "all-right")
        return Option(request, read_back=ask, reply=[reply], sets=sets)

    def noted(self, option: Option, scene: Scene) -> None:
        """Call this before the option changes the settings."""
        self._is_open |= option.request == _ANOTHER and not scene.players
        self._guessed = "" if "blind" in option.sets else self._guessed
        if option.request == _BLIND and not scene.players:
            self._unseated = scene.speaker, self._settings().blind
