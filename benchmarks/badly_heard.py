"""How many more answers a game takes for a player who is heard badly: `python -m benchmarks.badly_heard`."""

import random
import statistics

from rules.registry import GAMES
from voice.dialogue.effects import Played, Undone
from voice.dialogue.host import Host
from voice.dialogue.opening import Opening, Wishes
from voice.messages.listening import Hearing, Verdict
from voice.messages.settings import Settings
from voice.storage.board_files import default_boards

LOST, MISHEARD = 0.30, 0.05  # shares of the answers
ENDLESS = 2000  # answers


def noisy_game(game: str, variant: str | None, seed: int) -> tuple[int, int]:
    """Returns the answers that a game for two takes, and those that it takes when all is heard."""
    language, undo = (("de", "rückgängig"), ("en", "undo"))[seed % 2]
    wishes = Wishes(game, variant, people=("dog", "cat"))
    host = Host(Opening(Settings(language=language), seed, default_boards(), wishes))
    chance, reply, needed, slips = random.Random(seed), host.start(), 0, 0
    for said in range(ENDLESS):
        if reply.over and not slips:
            return said, needed
        host.take_effects()
        meant, luck = undo if slips else host.suggestion(), chance.random()
        others = [option for option in reply.options if option != meant and not reply.over]
        if luck < LOST:
            reply = host.take(Hearing(chance.choice([Verdict.MISS, Verdict.MISS, Verdict.IGNORE])))
        elif luck < LOST + MISHEARD and others:
            reply = host.take(Hearing(Verdict.ACT, chance.choice(others)))
            slips += any(isinstance(effect, Played | Undone) for effect in host.take_effects())
        else:
            reply = host.take(Hearing(Verdict.ACT, meant))
            needed, slips = needed + (not slips), max(0, slips - 1)
    raise AssertionError(f"{game} {variant} with seed {seed} does not end")


def mean_answers(game: str, count: int) -> tuple[float, float]:
    """Returns the means of `noisy_game` over that many games. Languages and variants take turns."""
    variants = (None, *GAMES[game].variants)
    games = [noisy_game(game, variants[seed // 2 % len(variants)], seed) for seed in range(count)]
    return statistics.mean(said for said, _ in games), statistics.mean(needed for _, needed in games)


def main() -> None:
    for game in GAMES:
        said, needed = mean_answers(game, 200)
        print(f"{game}: {said:.1f} answers a game in place of {needed:.1f}, {said / needed - 1:.0%} more")


if __name__ == "__main__":
    main()
