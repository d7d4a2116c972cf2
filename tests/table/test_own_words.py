"""A table's own titles, and the notes that its host adds."""

from table.table_kit import Table

RULES = {"hand_size": 2, "title_names": {"top": ["Boss"], "middle": "Worker"}}


def test_everyone_is_told_the_titles_and_a_note_added_between_rounds():
    table = Table("Ada", "Bruno", bots=["lowest"], rules=RULES)
    ada, bruno = table.people
    assert ada.refusal("set_notes", notes=["Tea"]) == "not-now"
    table.play_round()
    game = bruno.game
    assert [game["title_names"][player] for player in game["ranks"]] == ["Boss", "Worker", ""]

    assert bruno.refusal("set_notes", notes=["Tea"]) == "host-only"
    assert ada.refusal("set_notes", notes=["Tea"] * 11) == "too-many"
    ada.do("set_notes", notes=["The Scum\nmakes the tea."])
    assert bruno.notices[-1] == ("noted", "Ada", "The Scum makes the tea.")
    assert bruno.rules["unusual"][0] == "House note: “The Scum makes the tea.”"
    ada.do("start")
    table.play_round()
    assert table.loaded().rules.notes == ("The Scum makes the tea.",)
