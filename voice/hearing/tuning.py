"""The tunable weights and thresholds of hearing, as one value that is handed to ear and engine.

Further thresholds are constants beside their code, as in `breath`, `judge`, `vosk` and `whisper.scores`.
"""

from dataclasses import dataclass, field
from typing import NamedTuple


class Levels(NamedTuple):
    """What counts as speech, and as a nearer voice."""

    # Silero's probability.
    begins: float = 0.2
    goes_on: float = 0.3
    if_loud: float = 0.04
    # Decibels.
    loud: float = 15.0  # over the room
    over_room: float = 3.0
    faded: float = 32.0  # under an utterance's peak
    least_faded: float = 12.0
    nearer: float = 9.0  # over the loud moments of other talk


class Pauses(NamedTuple):
    """In seconds."""

    decode: float = 0.12
    act: float = 0.28  # longer than a comma
    breath: float = 0.5  # after a sentence, or where "no" may become "no, yes" to a purchase
    give_up: float = 0.67  # a pause in mid-phrase may be this long
    halting: float = 1.1  # an answer so soon after talk may be the end of a halting sentence
    shortest_word: float = 0.08  # a knock may pass for speech, but only for a moment
    shortest_talk: float = 0.8
    drawn_out: float = 1.0  # a sneeze lasts longer than the "ja" or "you" that is written for it
    longest_garbled: float = 2.5  # a longer sentence that is hard to make out gets no second opinion


class Thresholds(NamedTuple):
    """Scores. From 0 on, a phrase is played."""

    worth_asking: float = -3.0  # after a word or two
    worth_interrupting: float = -1.5  # after what may be table talk
    costly: float = 1.5
    amid_talk: float = 2.0  # for a voice that is no nearer than talk which runs on
    lead: float = 1.0  # over any other meaning
    lead_over_alike: float = 2.0
    hopeless: float = -3.5  # between these two, a second opinion is asked
    beyond_doubt: float = 2.0
    clear: float = 3.0
    # The log-odds of words against other sounds. Between these two, only a clear phrase counts.
    no_speech: float = -1.0
    surely_speech: float = 1.0


class Sentences(NamedTuple):
    """How well the engine must have written a sentence that is no listed phrase."""

    agreeing: float = 0.75  # of the odds of the texts that mean anything, the share that means the same
    runner_up: float = 1.5  # how far behind the likeliest text another may be, and still count
    # Log-probability a token.
    sure: float = -0.95
    surer: float = -0.7  # for a single word, a costly move or an illegal one
    worth_asking: float = -1.3
    clear_talk: float = -0.3
    # The score with which a listed phrase overrules the text.
    over_talk: float = 1.5
    over_garbled: float = -1.5
    worth_a_miss: float = -7.0  # and from which a sentence that means nothing may have been an answer


class Expectation(NamedTuple):
    """What the situation adds to a score."""

    usual_answers: int = 25  # as many as the weights were fitted with
    fewer_answers: float = 0.35  # for each halving
    most_for_few: float = 0.7
    prompt: float = 5.0  # seconds after the ping
    overdue: float = 20.0
    when_overdue: float = -1.0


class Likeness(NamedTuple):
    """How near an utterance must be to a voice's examples. A share is of its distance from other words."""

    farthest: float = 0.46
    usual: float = 0.62  # the distance between two words
    act: float = 0.63
    ask: float = 0.72
    overrule: float = 0.59  # a phrase that the engine is sure of


class Features(NamedTuple):
    """What speaks for and against one phrase with Whisper, or how much each feature counts."""

    base: float
    log_prob: float
    habit: float  # Whisper hears "ja" in anything, but "vier" only if it must
    habit_in_noise: float
    noise: float  # other words pass for a phrase more often then
    rivals: float  # the log probability of the free texts that sound otherwise
    lead: float  # over the phrases that mean something else
    length: float  # a long phrase seldom fits by chance
    surplus: float  # sounds more in the free text: a sentence that only mentions the phrase
    no_answer: float


class Speaking(NamedTuple):
    """What tells words from a sneeze or a bark with Whisper, or how much each feature counts."""

    base: float
    writing: float
    log_prob: float  # of the likeliest text, for each token


class Weights(NamedTuple):
    """`python -m benchmarks.fit` gives them."""

    alone: Features = Features(0.36, 0.64, -0.36, -0.3, -0.5, -1.22, 0.34, 2.13, -0.7, -0.9)
    together: Features = Features(-0.95, 0.51, -0.63, -0.13, -0.5, -1.77, 0.49, 1.79, -0.7, -0.9)
    second_share: float = 0.65  # of the features that are weighed together
    speaking: Speaking = Speaking(1.57, 5.74, 0.63)
    voice: float = 6.27  # for Silero's probability, which is added to those


@dataclass(frozen=True)
class Tuning:
    levels: Levels = field(default_factory=Levels)
    pauses: Pauses = field(default_factory=Pauses)
    thresholds: Thresholds = field(default_factory=Thresholds)
    sentences: Sentences = field(default_factory=Sentences)
    expectation: Expectation = field(default_factory=Expectation)
    likeness: Likeness = field(default_factory=Likeness)
    weights: Weights = field(default_factory=Weights)


USUAL = Tuning()
