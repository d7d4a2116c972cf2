import pytest

from president import load_rules
from president.cli import main
from president.rules import OPTIONS, rule_sets, variants


def test_the_list_names_every_rule_set_and_variant(president):
    status, shown, _ = president("rules")
    assert status == 0
    assert {*rule_sets(), *variants()} <= set(shown.split())
    assert list(president("rules", "--json")[1]["rule_sets"]) == list(rule_sets())


def test_json_gives_every_option_and_its_value(president):
    _, options, _ = president("rules", "buco", "--set", "exchange=[3,2,1]", "--json")
    assert set(OPTIONS) <= set(options)
    assert (options["joker"], options["exchange"]) == ("trump", [3, 2, 1])


def test_house_rules_are_explained_with_their_changes(president, tmp_path):
    path = tmp_path / "sunday.toml"
    path.write_text('base = "trou-du-cul"\nname = "[bold]Sunday\\u001b"\njoker = "wild"\n')
    shown = president("rules", path, "--lang", "it", "--polite")[1]
    assert shown.startswith("[bold]Sunday? · Francese, classica")
    for expected in ("Il jolly sostituisce", 'joker = "wild"', "Stagiaire"):
        assert expected in shown


def test_a_variant_is_printed_as_a_rules_file(president, tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text(president("rules", "tycoon", "--toml")[1])
    assert load_rules(path) == load_rules(variants=["tycoon"])


def test_options_are_searched_in_the_readers_language(president):
    shown = president("rules", "--options", "REVOLUTION", "--lang", "fr")[1]
    assert 'revolution = "none"  Révolution' in shown
    assert "jack_back" not in shown
    assert "No option mentions" in president("rules", "--options", "zebra")[1]


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("bucco", "Did you mean buco?"),
        ("--set jokr=wild", "Did you mean joker?"),
        ("buco --rules culo", "once"),
        ("--json --toml", "not allowed"),
    ],
)
def test_bad_usage(president, flags, cause):
    status, shown, error = president("rules", *flags.split())
    assert (status, shown) == (2, "")
    assert cause in error


@pytest.mark.parametrize("encoding", ["cp1252", "cp437", "utf-8"])
def test_printed_rules_read_back_whatever_the_shells_code_page(tmp_path, monkeypatch, encoding):
    path, name = tmp_path / "ours.toml", "Mémé 大富豪 🃏"
    with path.open("w", encoding=encoding, newline="\r\n") as redirected:
        monkeypatch.setattr("sys.stdout", redirected)
        assert main(["rules", "buco", "--set", f"name={name}", "--toml"]) == 0
    assert load_rules(path).name == name
