"""The rule sets and variants, value by value. Changing one changes people's games."""

import pytest
from support.family_round import SHEETS

from president import Rules, load_rules
from president.rules import OPTIONS, rule_sets, variants

FOUNDING = """
option              | president | trou-du-cul | buco
jokers              | 0         | 2           | 2
joker               | high      | high        | trump
equal               | skip      | no          | suit
twos                | high      | high        | one-fewer
passing             | soft      | soft        | soft
turn_order          | seats     | seats       | seats
finish_ban          | [2]       | []          | []
opening             | none      | ranks       | dealer
reseat              | false     | true        | false
dealer              | last      | president   | last
deal_from           | left      | dealer      | left
exchange            | [2]       | [2,1]       | [2,1]
exchange_return     | choice    | worst       | choice
first_lead          | QH        | left        | 3D
first_lead_plays_it | false     | false       | true
later_lead          | last      | president   | president
points              | by-place  | []          | []
rounds              | 5         | 0           | 0
titles              | president | trou-du-cul | buco
vice_from           | 5         | 4           | 4
ceremony            | false     | true        | false
"""
NATIONAL = """
option              | asshole   | daifugo      | arschloch | presidenten | culo
card_order          |           |              | 789TJQKA  |             | 24567JQK3A
jokers              | 0         | 2            | 0         | 0           | 0
joker               |           | wild         |           |             |
equal               | skip      | no           | no        | yes         | no
passing             | soft      | hard         | soft      | hard        | soft
finish_ban          | []        | [top,8,X,3S] | []        | []          | []
dealer              | last      | last         | last      | last        | last
exchange            | [2,1]     | [2,1]        | [2,1]     | [2,1]       | [2,1]
exchange_return     | choice    | choice       | worst     | worst       | worst
first_lead          | 3C        | 3D           | 7D        | 3D          | left
first_lead_plays_it | true      | false        | false     | false       | false
later_lead          | president | last         | last      | last        | last
points              | []        | by-place     | []        | []          | []
rounds              | 0         | 4            | 0         | 0           | 0
titles              | asshole   | daifugo      | arschloch | presidenten | culo
trump_cards         | [2]       |              |           |             | [3D]
clear_ranks         | [2]       | [8]          |           |             |
four_clears         | true      |              |           |             |
revolution          |           | sets         |           |             |
sequences           |           | suit         |           |             |
suit_lock           |           | full         |           |             |
spade_three         |           | true         |           |             |
president_falls     |           | any          |           |             |
offenders           |           | first-last   |           |             |
after_out           |           |              | last      |             |
bigger_sets         |           |              |           | rank        |
direction           |           |              |           |             | anticlockwise
"""
# What a record means by an option that it does not mention. Any other is off, empty or 0.
DEFAULTS = """
card_order=3456789TJQKA2 suit_order=DCHS decks=1 leftover=deal direction=clockwise equal=no
match_top=true twos=high bigger_sets=no sequences=none sequence_beats=above transparent=none
joker=high passing=soft turn_order=seats suit_lock=none revolution=none revolution_sequence=4
offenders=latest-last president_falls=no after_out=next opening=none dealer=last deal_from=left
first_lead=left later_lead=last exchange_take=best exchange_return=choice titles=president
vice_from=4
"""
VARIANTS = {
    "president-second": "trou-du-cul turn_order=ranks",
    "no-jokers": "trou-du-cul jokers=0",
    "one-joker": "trou-du-cul jokers=1",
    "wild-jokers": "trou-du-cul joker=wild",
    "pure-beats-wild": "trou-du-cul joker=wild pure_beats_wild=true",
    "elysee": "trou-du-cul joker=trump",
    "large-tribute": "trou-du-cul exchange=[3,2,1]",
    "first-to-ten": "trou-du-cul points=[2,1] target=10",
    "party-daifugo": "daifugo jack_back=true seven_pass=true ten_discard=true queen_bomber=true"
    " skip_ranks=[5] reverse_ranks=[9]",
    "tycoon": "daifugo sequences=none suit_lock=none finish_ban=[]",
    "ta-gueule": "president equal=or-nothing clear_ranks=[top] four_clears=true"
    " complete_out_of_turn=true revolution=sets finish_ban=[top]",
}


def columns(table):
    head, *rows = ([cell.strip() for cell in line.split("|")] for line in table.strip().split("\n"))
    return {name: {r[0]: r[at] for r in rows if r[at]} for at, name in enumerate(head) if at}


RULE_SETS = columns(FOUNDING) | columns(NATIONAL)


def test_defaults_never_change():
    written = (setting.split("=") for setting in DEFAULTS.split())
    expected = {key: OPTIONS[key].read(value) for key, value in written}
    expected |= {"pack": "standard", "sequence_min": 3, "sequence_ranks": "all", "wide_run_min": 3}
    expected |= dict.fromkeys(("triple_with", "wide_runs", "poker_hands", "bombs", "chops"), "none")
    expected |= {"joker_pair": "highest", "lone_wilds": True, "round_ends": "played-out"}
    expected |= {"first_lead_missing": "lowest", "equal_skips": "one", "transparent_stacks": True}
    assert {key: option.default for key, option in OPTIONS.items() if option.default} == expected


@pytest.mark.parametrize("name", RULE_SETS)
def test_rule_set(name):
    assert load_rules(name).options() == Rules(**RULE_SETS[name]).options()


@pytest.mark.parametrize("name", VARIANTS)
def test_variant(name):
    base, *settings = VARIANTS[name].split()
    assert load_rules(variants=[name]).to_dict() == load_rules(base, settings=settings).to_dict()


def test_every_rule_set_and_variant_is_pinned():
    """The relatives are pinned by their plain model."""
    assert {*rule_sets(), *variants()} == {*RULE_SETS, "uecda", *VARIANTS, *SHEETS}
    assert load_rules() == load_rules("president")


def test_the_tournament_match():
    rules = load_rules("uecda")
    assert (rules.player_counts, len(rules.deck), rules.rounds) == ((5,), 53, 100)
    assert rules.points_by_place(5) == (5, 4, 3, 2, 1)
    assert (rules.dealer, rules.deal_from, rules.opening) == ("president", "dealer", "none")


@pytest.mark.parametrize(
    ("name", "titles"),
    [
        ("buco", "first middle last"),
        ("buco", "first second second-to-last last"),
        ("president", "first middle middle last"),
        ("president", "first second middle second-to-last last"),
    ],
)
def test_titles(name, titles):
    players = len(titles.split())
    assert [load_rules(name).title(p + 1, players) for p in range(players)] == titles.split()
