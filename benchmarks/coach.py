"""Do the coach's grades mean something, are its predictions true, and how long does it take?

Run: python benchmarks/coach.py [--rules NAME] [--rounds N] [--predictions N] [--deals N]
Exits with 1 if the losses do not order the bots as the arena does.
"""

import argparse
import sys
from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import sqrt
from random import Random
from statistics import fmean
from time import process_time

from president import Match, Rules, View, load_rules, make_bot
from president.arena import compare
from president.bots.search import expected_place
from president.coach import Review, hint, review
from president.coach.estimates import mean_of

BOTS = ("random", "lowest", "casual", "master")
PLAYERS = 4


def play(rules: Rules, bots: Sequence[str], seed: int, effort: float = 1) -> Iterator[Match]:
    """One round, with an exchange: the match before each decision, and at the end."""
    ranks = [(seed + rank) % PLAYERS for rank in range(PLAYERS)]
    match = Match(rules, PLAYERS, seed=seed, ranks=ranks)
    # The coach's seed is 0, so that `master` is not graded by its own random numbers.
    seats = [make_bot(name, 1 + seed * PLAYERS + at, effort=effort) for at, name in enumerate(bots)]
    match.deal()
    while (player := match.actor) is not None:
        yield match
        match.move(player, seats[player].choose(match.view(player)))
    yield match


def loss_per_choice(reviews: Sequence[Review]) -> tuple[float, float]:
    """With its 95% margin, taken between rounds, as the choices of one round go together."""
    totals = [sum(choice.loss for choice in each.choices) for each in reviews]
    counts = [len(each.choices) for each in reviews]
    mean = sum(totals) / sum(counts)
    residues = [total - mean * count for total, count in zip(totals, counts, strict=True)]
    return mean, mean_of(residues).margin / fmean(counts)


def grade_bots(rules: Rules, rounds: int, deals: int, effort: float) -> bool:
    arena = compare(BOTS, rules, deals=deals, seed=1, effort=effort, shuffle=True)
    print(f"Grades: {rounds} rounds each against three `strong`; arena of {deals} deals")
    print("bot      arena place   loss a choice    faults  place - worth")
    losses = {}
    for bot in BOTS:
        reviews = []
        for seed in range(rounds):
            *_, match = play(rules, [bot, "strong", "strong", "strong"], seed, effort)
            reviews.append(review(match.facts, 0, effort=effort))
        losses[bot], margin = loss_per_choice(reviews)
        faults = fmean(choice.is_fault for each in reviews for choice in each.choices)
        given_away = mean_of([-(each.gain or 0) for each in reviews])
        print(
            f"{bot:8} {arena[bot].mean_place:.2f} ± {arena[bot].ci95:.2f}"
            f"   {losses[bot]:6.3f} ± {margin:.3f}   {faults:6.1%}"
            f"  {given_away.value:+.2f} ± {given_away.margin:.2f}",
            flush=True,
        )
    return sorted(BOTS, key=losses.__getitem__) == [bot.name for bot in arena.bots]


def calibrate(rules: Rules, bot: str, rounds: int) -> None:
    """One prediction a round, so that they are independent: at the deal, or at a random move."""
    rng, pairs = Random(1), []
    for seed in range(rounds):
        views: list[View] = []
        for match in play(rules, [bot] * PLAYERS, 10_000 + seed):
            if not views or match.actor == 0:
                views.append(match.view(0))
        view = rng.choice(views) if seed % 2 else views[0]
        real = match.results[0].order.index(0) + 1
        pairs.append((expected_place(view, effort=0.16), real))
    print(f"\nCalibration: {rounds} rounds between `{bot}` bots")
    print("band        rounds  predicted  real")
    for low, high in pairwise([1, 1.5, 2, 2.5, 3, 3.5, 4.001]):
        band = [pair for pair in pairs if low <= pair[0] < high]
        if len(band) >= 5:
            predicted, places = zip(*band, strict=True)
            real = mean_of(places)
            print(
                f"{low:.1f} to {high:.1f}  {len(band):6}  {fmean(predicted):9.2f}"
                f"  {real.value:.2f} ± {real.margin:.2f}"
            )
    error = sqrt(fmean((predicted - real) ** 2 for predicted, real in pairs))
    blind = sqrt(fmean(((PLAYERS + 1) / 2 - real) ** 2 for _, real in pairs))
    print(f"root mean square error {error:.2f}, against {blind:.2f} for guessing the middle")


def time_the_coach(rules: Rules, rounds: int) -> None:
    master = make_bot("master", 1)
    moves, hints, reviews = [], [], []
    for seed in range(rounds):
        for match in play(rules, ["casual"] * PLAYERS, 20_000 + seed):
            if match.actor == 0 and len(match.view(0).moves) > 1:
                for times, job in ((moves, master.choose), (hints, hint)):
                    start = process_time()
                    job(match.view(0))
                    times.append(process_time() - start)
        start = process_time()
        review(match.facts, 0)
        reviews.append(process_time() - start)
    move = fmean(moves)
    print(f"\nProcessor time, over {len(moves)} choices in {rounds} rounds")
    for name, times in (("master move", moves), ("hint", hints), ("review", reviews)):
        mean = fmean(times)
        print(
            f"{name:12} {mean:.3f} s, {mean / move:5.2f} master moves; longest {max(times):.3f} s"
        )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rules", default="president")
    parser.add_argument("--rounds", type=int, default=75, help="rounds reviewed for each bot")
    parser.add_argument("--deals", type=int, default=80, help="deals of the arena")
    parser.add_argument("--effort", type=float, default=0.16, help="of those reviews and `master`")
    parser.add_argument("--predictions", type=int, default=1000)
    parser.add_argument("--timed", type=int, default=6, help="rounds timed at full effort")
    args = parser.parse_args()
    rules = load_rules(args.rules)
    is_ordered = grade_bots(rules, args.rounds, args.deals, args.effort)
    print("The losses order the bots", "as" if is_ordered else "UNLIKE", "the arena.")
    for bot in ("strong", "casual"):
        calibrate(rules, bot, args.predictions)
    time_the_coach(rules, args.timed)
    return 0 if is_ordered else 1


if __name__ == "__main__":
    sys.exit(main())
