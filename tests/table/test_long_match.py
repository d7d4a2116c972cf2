"""What keeps round 200 as cheap as round 1. `benchmarks/evening.py` measures it."""

from table.table_kit import Table

from president.records import parse_record


def test_a_table_keeps_only_this_round_and_agrees_with_its_whole_record():
    table, sizes = Table("Ada", bots=["lowest"] * 3, rules={"rounds": 45, "hand_size": 4}), []
    table.play_round()
    while table.host.stage != "over":
        table.host.do("start")
        sizes.append(len(table.rows[-1].body))
        table.restart()
        table.play_round()

    assert max(sizes[25:]) < 1.02 * min(sizes[25:])
    record = "".join(f.opening + (f.round["lines"] if f.round else "") for f in table.filings)
    whole, game = parse_record(record).match, table.host.game
    assert whole.is_over
    assert (list(whole.points), list(whole.standings)) == (game["points"], game["standings"])
