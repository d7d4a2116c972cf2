"""The decisions that a table's own rules bring, as its clients are told them."""

from table.table_kit import Table

from president.match.moves import Move


def test_only_the_picker_is_sent_the_hand_to_pick_from():
    rules = {"hand_size": 5, "exchange_take": "pick", "opening": "ranks"}
    table = Table("Ada", "Bruno", "Chloé", rules=rules)
    screen = table.connect("TV", person="Ada", is_screen=True)
    picker, other, lower = (table.people[player] for player in screen.game["ranks"])
    shown = lower.mine["hand"]
    assert (picker.mine["decision"], picker.mine["pool"]) == ("take", shown)
    picker.move(Move.take(shown[:2]).to_json())
    assert picker.mine["decision"] == "give"
    for outsider in (other, screen):
        heard = "".join(outsider.heard)
        drawn = {card for _, card in table.state.hosted.fact(0).draw}
        assert not [card for card in {*shown} - {*map(str, drawn)} if f'"{card}"' in heard]


def test_a_lock_and_optional_cards_are_decided_and_survive_a_restart():
    rows = [
        {"on": ["6"], "do": "discard", "optional": True},
        {"on": ["6"], "do": "say", "text": "<b>Six!</b>"},
    ]
    rules = {"hand_size": 2, "rank_lock": True, "rank_lock_optional": True, "effects": rows}
    table = Table("Ada", "Bruno", "Chloé", rules=rules | {"first_lead": "left"})
    ada, bruno, chloe = table.people
    table.deal("5D 9D", "6D 4D", "7D KD")
    ada.move(Move.play("5D").to_json())
    bruno.move(Move.play("6D").to_json())
    assert '"<b>Six!</b>"' in chloe.heard[-1]
    assert bruno.mine["moves"] == [{"type": "lock"}, {"type": "pass"}]
    assert not bruno.mine["can_pass"]
    bruno.move({"type": "lock"})
    assert (chloe.game["owed_at_least"], chloe.game["owed"]) == (0, 1)
    bruno.move({"type": "discard", "cards": []})
    table.restart()
    assert (list(chloe.mine["playable"]), bruno.mine["hand"]) == (["7D"], ["4D"])
