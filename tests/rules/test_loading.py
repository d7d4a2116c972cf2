"""Rules files and settings: as people write them, and as they get them wrong."""

import contextlib
import pickle
from pathlib import Path
from random import Random

import pytest
from support.fuzzing import VALUES, damaged_text
from support.positions import rules_from

from president import Match, RulesError, load_rules
from president.rules import OPTIONS, parse_rules
from president.rules.random_mixes import draw_rules

FILES = Path(__file__).with_name("files")
SUNDAY = (FILES / "sunday.toml").read_text(encoding="utf-8")


def load_bytes(tmp_path, data):
    (tmp_path / "house.toml").write_bytes(data)
    return load_rules(tmp_path / "house.toml")


def test_stored_files_always_open():
    sunday = load_rules(FILES / "sunday.toml")
    assert sunday == load_rules(variants=["pure-beats-wild"])
    assert sunday.name == "Sunday at Grandma's"
    assert load_rules(FILES / "every-option.toml") == load_rules(variants=["party-daifugo"])


def test_without_a_base_a_file_starts_from_president():
    assert parse_rules("rounds = 3") == load_rules("president", rounds=3)


def test_variants_then_settings_override_a_file():
    rules = load_rules(FILES / "sunday.toml", variants=["one-joker"], settings=["jokers=2"])
    assert (rules.jokers, rules.joker) == (2, "wild")


@pytest.mark.parametrize(
    "data",
    [
        SUNDAY.encode("utf-8-sig"),
        SUNDAY.encode("utf-16"),
        SUNDAY.replace("\n", "\r\n").encode(),
        SUNDAY.replace("\n", "\r").encode(),
        SUNDAY.replace("\n", "  \n\n").encode(),
        SUNDAY.replace("joker", "Joker").replace('"wild', '"WILD').replace("trou", "Trou").encode(),
        SUNDAY.rstrip().encode(),
    ],
    ids=["bom", "utf-16", "crlf", "cr", "blank-lines", "letter-case", "no-last-line-break"],
)
def test_an_untidy_file_reads_like_a_clean_one(tmp_path, data):
    assert load_bytes(tmp_path, data).to_dict() == parse_rules(SUNDAY).to_dict()


def test_cards_and_ranks_are_read_as_people_type_them():
    rules = parse_rules('first_lead = "10♥"\nfinish_ban = [2, "q", "3s"]')
    assert (rules.first_lead, rules.finish_ban) == ("TH", ("2", "Q", "3S"))


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b'\njokr = "wild"', r"line 2: .*'jokr'\. Did you mean joker\?"),
        (b'\n\njoker = "wilde"', r"line 3: .*Did you mean wild\?"),
        (b'base = "bucco"', r"line 1: .*Did you mean buco\?"),
        (b"jokers = 3", "line 1: .*from 0 to 2"),
        (b"rounds = true", "line 1: .*whole number"),
        (b"rounds = 1\njoker = wild", "line 2: not TOML"),
        (b"rounds = 1\nrounds = 2", "line 2: not TOML"),
        (b"points = []\ntarget = 5", "line 2: target needs points"),
        (b'\nname = "caf\xe9"', "line 2: not UTF-8"),
        (b"", "sets nothing"),
        (b"\xef\xbb\xbf\r\n# to do\r\n", "sets nothing"),
        (b'[\n  {"base": "buco"}\n]', "this is JSON"),
        (b'["buco"]', "this is JSON"),
        (b"[]", "this is JSON"),
        (b'{"base": "buco"}', "this is JSON"),
        ("\nrounds\u00a0= 3".encode(), r"line 2: U\+00A0 \(no-break space\)"),
        ("joker = “wild”".encode(), "line 1: .*left double quotation mark"),
        ('name = "Mémé\u00a0!" 3'.encode(), "line 1: not TOML"),
        (b'name = "caf\xc3', "line 1: not UTF-8"),
        (b"#" * 70_000, "limit of 64 KB"),
        (b"exchange = " + b"[" * 5000, "nested more than 16"),
        (b"a." * 5000 + b"a = 1", "nested more than 16"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_broken_file_gets_its_name_the_line_and_the_cause(tmp_path, data, message):
    with pytest.raises(RulesError, match=rf"house\.toml.*{message}"):
        load_bytes(tmp_path, data)


def test_a_list_is_no_rules():
    with pytest.raises(RulesError, match="a name, a file or a mapping"):
        load_rules(["buco"])


def test_a_missing_file_and_a_folder_are_named(tmp_path):
    for path in (tmp_path / "absent.toml", tmp_path):
        with pytest.raises(RulesError, match=f"{path.name}: cannot be read"):
            load_rules(path)


@pytest.mark.parametrize(
    ("written", "one", "other"),
    [
        ("buco target=10", "target", "points"),
        ("trou-du-cul pure_beats_wild=true", "pure_beats_wild", "joker"),
        ("buco first_lead=left", "first_lead_plays_it", "first_lead"),
        ("president complete_out_of_turn=true", "complete_out_of_turn", "four_clears"),
        ("president spade_three=true", "spade_three", "jokers"),
        ("buco spade_three=true", "spade_three", "joker"),
        ("president reverse_ranks=[9] turn_order=ranks", "reverse_ranks", "turn_order"),
        ("asshole wild_ranks=[2]", "wild_ranks", "trump_cards"),
        ("asshole transparent=2", "transparent", "trump_cards"),
        ("president wild_ranks=[4] transparent=4", "wild_ranks", "transparent"),
        ("buco card_order=23456789TJQKA", "twos", "card_order"),
        ("arschloch skip_ranks=[5]", "skip_ranks", "card_order"),
        ("arschloch first_lead=3D", "first_lead", "card_order"),
        ("president hand_size=3 exchange=[4]", "exchange", "hand_size"),
    ],
)
def test_a_contradiction_names_both_options(written, one, other):
    with pytest.raises(RulesError) as refusal:
        rules_from(written)
    assert refusal.value.options == (one, other)
    assert one in str(refusal.value)
    assert other in str(refusal.value)


@pytest.mark.parametrize(
    ("written", "fewest", "most"),
    [
        ("president", 3, 8),
        ("president decks=2", 3, 12),
        ("president hand_size=15", 2, 3),
        ("arschloch exchange=[5]", 3, 6),
    ],
)
def test_how_many_can_play(written, fewest, most):
    assert rules_from(written).player_counts == tuple(range(fewest, most + 1))


def test_any_rules_are_written_and_read_back():
    for seed in range(40):
        rules = load_rules(draw_rules(Random(seed))[0], name='"Zoë\'s" \\ \x7f\n🃏')
        for twin in (parse_rules(rules.to_toml()), pickle.loads(pickle.dumps(rules))):
            assert twin.to_dict() == rules.to_dict()


def check_playable(rules):
    Match(rules, rules.player_counts[-1], seed=1).deal()


def test_damaged_text_is_playable_or_refused():
    rng, lines = Random(1), (FILES / "every-option.toml").read_text(encoding="utf-8").split("\n")
    for _ in range(1500):
        with contextlib.suppress(RulesError):
            check_playable(parse_rules(damaged_text("\n".join(rng.sample(lines, 3)), rng)))


@pytest.mark.parametrize("key", [*OPTIONS, "base", "name"])
def test_any_value_is_playable_or_refused(key):
    for value in VALUES:
        with contextlib.suppress(RulesError):
            check_playable(load_rules({key: value}))
