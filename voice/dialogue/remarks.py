"""What the host answers to a remark: a greeting, a feeling or a question that is no move."""

from collections import Counter
from collections.abc import Callable

from grammars.glossary import explanations
from grammars.narration import Line
from grammars.phrases import Request
from grammars.understanding.gist import REMARKS
from voice.dialogue.asking.asides import RESTART
from voice.dialogue.asking.prompts import Asking
from voice.dialogue.memory import collection
from voice.dialogue.play.corrections import OBJECTION
from voice.dialogue.play.table_requests import BOX, SET_UP
from voice.dialogue.scene import Scene
from voice.games.question import Lines
from voice.messages.settings import Settings

AFRAID, HURT, LATER, COLLECTION = map(Request, ("afraid", "hurt", "later", "collection"))
# A scene that can do more with the last two takes them first.
ANSWERED = (*map(Request, REMARKS), SET_UP, OBJECTION)
_MEANING = Request("meaning")


class Remarks:
    """Knows the host's last words, and how often a question was put since."""

    def __init__(self, settings: Callable[[], Settings]) -> None:
        self._settings = settings
        self._words, self._answered, self._asked = "", False, Counter[Request]()

    def told(self, words: str) -> None:
        """Notes a reply. "What does that mean" is about the last one that answered no remark."""
        if not self._answered:
            self._words, self._asked = words, Counter()
        self._answered = False

    def answer(self, request: Request, scene: Scene, asking: Asking) -> Lines:
        settings, again = self._settings(), self._asked[request]
        self._answered = True
        self._asked[request] += 1
        match request.intent:
            case "joy":
                return [Line("remark-joy"), *scene.good_news()]
            case "unfair":
                return [Line("remark-unfair"), *scene.hope()]
            case "afraid":
                return [Line("remark-afraid", back=Request("sounds_on"))]
            case "bored":
                shorter = Line("remark-bored-shorter", shorter=Request("shorter"))
                return [Line("remark-bored"), *(() if settings.short else [shorter]), _other_game(scene)]
            case "meaning" if known := explanations(settings.language, self._words):
                return [Line("remark-meaning", text=known[again % len(known)])]
            case "meaning" | "cannot":
                return [Line("remark-cannot" if request != _MEANING else "remark-means"), asking.hint()]
            case "collection":
                return collection(settings, scene.speaker if scene.people else "", again)
            case "objection" if scene.is_on_a_box:
                return [Line("remark-your-box-counts")]
            case "objection" | "set_up":
                return [Line(f"remark-{request.intent.replace('_', '-')}", phrase=BOX)]
        return [Line(f"remark-{request.intent}")]


def _other_game(scene: Scene) -> Line:
    return Line("remark-bored-else", other=RESTART) if scene.at_stake else Line("remark-bored-choose")
