"""Synthetic players sit at the table, and say aloud what a sensible player would."""

from collections import Counter
from collections.abc import Callable

import numpy as np

from grammars.phrases import intents
from voice.batch.feeding import FedGame, FedWords
from voice.messages.conversation import Conversation
from voice.messages.reply import Earcon, Reply, Sound
from voice.sound.samples import HEARING_RATE, RATE, Mono, pcm, resample, silence
from voice.speech.players import SyntheticPlayers
from voice.system.failure import Failure

MOST_ANSWERS = 1000
MOST_TRIES = 20  # in a row, without being understood
_TRIES_ALONE = 3  # then someone else answers for that player
_THINKING = 0.8  # seconds. Much sooner, an answer would cast doubt on the one before
_PATIENCE = 1.5  # seconds until a player who got no reply tries again
_STEP = 0.1
_HISS = 0.001  # no microphone gives perfect silence, and no recogniser was trained on it


class Table:
    """A game that synthetic players play by voice. The host gets their words as sound only.

    `told` gets each reply, as in `FedGame`. `spoke` gets each phrase with its sound, and each silence.
    """

    def __init__(
        self,
        conversation: Conversation,
        way_in: FedWords,
        players: SyntheticPlayers,
        told: Callable[[Reply], list[str]],
        spoke: Callable[[str, Mono], None],
    ) -> None:
        self.answers = 0
        self.understood = 0  # at once, and as they were meant
        self._conversation, self._way_in, self._players = conversation, way_in, players
        self._told, self._spoke = told, spoke
        self._seats: list[float] = []  # known by their place in stereo, as a listener would know them
        self._seat = 0
        self._tries = 0
        self._failures: Counter[str] = Counter()
        self._noise = np.random.default_rng(1)
        self._game = FedGame(conversation, way_in, self._follow)

    def play(self) -> None:
        """Plays to the end of the game. Raises Failure if the players never get there."""
        while not self._game.reply.over:
            wish = self._wish()
            if self._tries == MOST_TRIES or self._game.reply.goodbye:
                raise self._gave_up(f'keeps missing the synthetic players, last with "{wish}"')
            if self.answers == MOST_ANSWERS:
                raise self._gave_up(f"kept the game from ending within {MOST_ANSWERS} answers")
            self._answer(wish)

    def _wish(self) -> str:
        """Returns the answer to give: the suggested one, but never a yes to a misheard wish to quit."""
        reply, wish = self._game.reply, self._conversation.suggestion()
        language = reply.listening.language
        if wish == _yes(language) and reply.text.lower().endswith(f"{intents(language)['quit'][0]}?"):
            return intents(language)["no"][0]
        return wish

    def _answer(self, wish: str) -> None:
        before, phrase = self._game.reply, self._wording(wish)
        helper = self._tries // _TRIES_ALONE
        self._tries += 1
        self.answers += 1
        voice = self._players.clear_voice if self._way_in.engine == "whisper" else self._players.voice
        words = voice(phrase, before.listening.language, self._seat + helper)
        self._sound(phrase, np.concatenate([silence(_THINKING), words]))
        for _ in range(round(_PATIENCE / _STEP)):
            if self._game.reply is not before:
                break
            self._sound("", silence(_STEP))
        reply = self._game.reply
        agreed = wish == _yes(before.listening.language)  # what is heard then is the thing agreed to
        if reply is not before and reply.heard and (reply.heard == wish or agreed):
            self.understood += 1
        else:
            self._failures[wish] += 1

    def _wording(self, wish: str) -> str:
        """Returns the words for a wish: others after each failure, then those that have worked."""
        listening = self._game.reply.listening
        meaning = next((phrase.meaning for phrase in listening.phrases if phrase.text == wish), None)
        wordings = [phrase.text for phrase in listening.phrases if phrase.meaning == meaning] or [wish]
        yes = _yes(listening.language)
        if self._tries == 2 and yes in wordings:
            return yes
        return wordings[self._failures[wish] % len(wordings)]

    def _sound(self, phrase: str, samples: Mono) -> None:
        self._spoke(phrase, samples)
        heard = resample(samples, RATE, HEARING_RATE)
        self._game.feed(pcm(heard + _HISS * self._noise.standard_normal(len(heard), np.float32)))

    def _follow(self, reply: Reply) -> list[str]:
        if reply.heard:
            self._tries = 0
        for part in reply.parts:
            if isinstance(part, Sound) and part.earcon is Earcon.TURN:
                if part.pan not in self._seats:
                    self._seats.append(part.pan)
                self._seat = self._seats.index(part.pan)
        return self._told(reply)

    def _gave_up(self, reason: str) -> Failure:
        return Failure(
            f"The game stopped early: {self._way_in.engine.title()} {reason}. "
            "It may still hear people well: run `spielkiste doctor`, or try the other --engine."
        )


def _yes(language: str) -> str:
    return intents(language)["yes"][0]
