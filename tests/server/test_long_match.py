"""What keeps round 200 as cheap as round 1. `benchmarks/evening.py` measures it."""

from president.records import parse_record
from president.rules import load_rules
from president.server.runtime.runner import step_of
from president.server.tables import seating, turns
from president.server.tables.state import TableState


def test_a_table_keeps_only_this_round_and_agrees_with_its_whole_record():
    state = TableState("BBBBBB", load_rules(rounds=60, hand_size=4))
    sizes, record = [], []

    def change(action, *arguments):
        before = state.mark()
        action(state, *arguments)
        step = step_of(state, before, None, 0)
        if entry := step.chronicle:
            record.append(entry.opening + (entry.round["lines"] if entry.round else ""))
        return step

    for _ in range(4):
        change(seating.add_bot, "lowest")
    change(seating.begin_match, 0)
    while state.stage != "over":
        match = state.game.match
        if state.stage == "playing":
            change(turns.make, match.turn, match.view(match.turn).moves[0], 0)
        else:
            step = change(seating.deal_next, 0)
            sizes.append(len(step.body))
            state = TableState.restored(state.code, step.version, step.body)

    assert max(sizes[25:]) < 1.02 * min(sizes[25:])
    whole, kept = parse_record("".join(record)).match, state.game.match
    assert (whole.is_over, whole.points, whole.standings) == (True, kept.points, kept.standings)
