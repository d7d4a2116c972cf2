"""Nothing covers the card to beat and no text is cut, whatever the screen, language and crowd."""

import pytest

from browser.deals import leads
from browser.people import DESKTOP, PHONE, SIDEWAYS
from browser.staging import played, stage, stage_each
from president import load_rules

SIZES = (PHONE, (390, 844), SIDEWAYS, (768, 1024), DESKTOP)
COUNTS = (2, 4, 6, 9, 12)
PARTY = load_rules(variants=["party-daifugo"]).to_dict()
SEQUENCE = played(1, "TH QH X1", "Q", "sequence", **{"as": ["JH"]})
EVERYTHING_IN_FORCE = {
    **dict.fromkeys(("revolution", "jack_back", "is_rank_locked"), True),
    **{"locked_suits": ["H"], "is_clockwise": False, "table": SEQUENCE},
    "trick": [played(0, "5H 6H 7H", "7", "sequence"), SEQUENCE],
}

FAULTS = """() => {
  const all = (selector) => [...document.querySelectorAll(`.play :is(${selector})`)]
    .filter((each) => each.checkVisibility({visibilityProperty: true}));
  const box = (each) => each.getBoundingClientRect();
  const name = (each) => `${each.className} "${each.textContent.trim()}"`;
  const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const holds = (outer, inner) => inner.left > outer.left - 1 && inner.right < outer.right + 1
    && inner.top > outer.top - 1 && inner.bottom < outer.bottom + 1;
  const faults = [];
  const placed = (selector) =>
    all(selector).map((each) => [each, box(each), each.closest(".seat")]);
  const apart = (ones, others) => {
    const covers = placed(others);
    for (const [one, here, seat] of placed(ones))
      for (const [other, there, otherSeat] of covers)
        if ((seat ?? one) !== (otherSeat ?? other) && meet(here, there))
          faults.push(`${name(other)} covers ${name(one)}`);
  };
  const seats = ".figure, .plate, .count, .talk, .status, .team, .takings";
  const words = ".news-line, .prompt:not(:empty), .bar h1 > *";
  const middle = ".pile .card:not(.earlier), .force, .pile-caption > *, .exchange li, .key"
    + ", .pool > *";
  apart(middle, `${seats}, ${words}, .slot, .ceremony`);
  apart(".force", ".pile .card");
  apart(".plate, .figure", `.plate, .figure, .slot, .actions button, ${words}`);
  apart(".plate", ".flying");
  apart(".tray button", `.slot, .actions button, .plate, ${words}`);

  const screen = {left: 0, top: 0, right: innerWidth, bottom: innerHeight};
  for (const each of all(".clock, .force, .figure"))
    if (!holds(screen, box(each))) faults.push(`${name(each)} is off the screen`);
  const hidden = ".unseen, .questions, .force.anticlockwise, .cramped .force, .tray-plays";
  for (const each of all(":not(svg, svg *)").filter((each) => !each.closest(hidden))) {
    for (const text of [...each.childNodes].filter((node) => node.data?.trim())) {
      const range = new Range();
      range.selectNode(text);
      const [ink, frame] = [box(range), box(each.closest(".plate, p, li, button, h1") ?? each)];
      const across = {...screen, left: frame.left, right: frame.right};
      if (!holds(screen, ink) || !holds(across, ink) || each.scrollWidth > each.clientWidth + 1)
        faults.push(`${name(each)} is cut`);
      if (parseFloat(getComputedStyle(each).fontSize) < 11) faults.push(`${name(each)} is tiny`);
    }
  }
  return [...new Set(faults)];
}"""

_TWO_FRAMES = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


def resize(person, size):
    person.page.set_viewport_size({"width": size[0], "height": size[1]})
    person.page.evaluate(_TWO_FRAMES)


def crowd(count):
    rules = load_rules("buco")
    titles = [rules.title(min(place, count), count) for place in (2, 1, *range(3, 13))]
    return {"seating": list(range(count)), "titles": titles}


@pytest.mark.parametrize(
    ("language", "titles"), [("en", "arschloch"), ("fr", "president"), ("it", "buco")]
)
def test_the_busiest_table_hides_and_cuts_nothing(dealt, language, titles):
    rules = {**PARTY, "titles": titles, "decks": 2, "hand_size": 9}
    ada = dealt(rules, 12, leads, PHONE, language, lessonsSeen=[])
    line = {"n": 1, "key": "b", "member": 1, "name": "Bruno", "text": "Not what I expected! " * 3}
    gift = {"type": "give", "player": 1, "to": 0, "cards": ["X1", "KS"], "count": 2}
    stage(ada, SEQUENCE)
    updates = [
        {
            "events": [gift],
            "game": crowd(count) | EVERYTHING_IN_FORCE,
            "chat": [line] * (count == 4),
        }
        for count in COUNTS
    ]
    faults = {}
    for is_watching in (False, True):
        if is_watching:
            stage(ada, mine=None, game={"timer": 30, "turn": 1})
            ada.wait(".watching .clock")
        for size in SIZES:
            resize(ada, size)
            found = stage_each(ada, updates, FAULTS)
            faults |= {(size, n, is_watching): each for n, each in zip(COUNTS, found, strict=True)}
            assert ada.find(".seat-title:visible").count() == 12
            assert ada.find(".force:visible").count() == 5
    assert not any(faults.values()), "\n".join(f"{k}: {v}" for k, v in faults.items() if v)


RUN_OF_TWELVE = played(1, "3S 4C 5D 6H 7S 8S 9C TD JD QH KS AS", "A", "sequence")
TRIPLES = played(1, "JD JC JH QD QC QH KD KC X1", "K", "triple-run", **{"as": ["KH"]})
PARTNERS = {"teams": [[0, 2, 4], [1, 3, 5]], "captured": [100, 5, 45, 10, 25, 15]}


@pytest.mark.parametrize(
    ("name", "players", "language", "play", "facts"),
    [
        ("gang", 4, "it", played(1, "9G 9Y 9R PG PY", "9", "full-house"), {"last_card_duty": True}),
        ("big-two", 3, "fr", played(1, "TH JH QH KH AH", "A", "straight-flush"), {}),
        ("tien-len", 4, "en", RUN_OF_TWELVE, {}),
        ("zheng-fen", 6, "fr", TRIPLES, {"at_stake": 100, **PARTNERS}),
        ("zheng-shangyou", 8, "it", TRIPLES, {}),
    ],
)
def test_the_relatives_hide_and_cut_nothing(dealt, name, players, language, play, facts):
    ada = dealt({"base": name}, players, leads, PHONE, language, lessonsSeen=[])
    laid = [
        {"type": "lay", "player": player, "cards": [play["cards"][player]]} for player in (1, 2)
    ]
    table = {**crowd(players), **facts, "trick": [play], "table": play, "pool": []}
    updates = [{"game": table | {"pool": play["cards"][1:3]}}, {"game": table}]
    stage(ada, *laid, play, game=table)
    faults = {}
    for size in SIZES:
        resize(ada, size)
        faults[size] = stage_each(ada, updates, FAULTS)
    assert ada.find(".play-name:visible, .tray:visible").count() == 2
    assert not any(map(any, faults.values())), faults


def test_fourteen_cards_and_a_long_name_keep_within_a_phone(dealt):
    rules = {"base": "president", "hand_size": 14, "name": "Le regole della domenica da nonna"}
    ada = dealt(rules, 3, leads, PHONE, "it")
    last, name = (ada.find(each).last.bounding_box() for each in (".slot", ".bar small"))
    assert last["x"] + last["width"] <= PHONE[0]
    assert name["height"] < 20


def test_a_joker_lies_where_it_stands_and_a_hidden_gift_shows_backs(dealt):
    ada = dealt(PARTY, 6, leads, PHONE, "it")
    gifts = [
        {"type": "give", "player": giver, "to": to, "cards": cards, "count": 2}
        for giver, to, cards in ((1, 0, ["X1", "X2"]), (2, 3, []), (3, 2, []), (4, 5, []))
    ]
    stage(ada, *gifts)
    ada.expect(".exchange .own bdi:last-of-type").to_have_text("a te")
    ada.expect(".exchange li:last-child .backs .card").to_have_count(2)
    for size in (SIDEWAYS, PHONE):
        resize(ada, size)
        assert ada.page.evaluate(FAULTS) == []
    stage(ada, SEQUENCE, game={"trick": [SEQUENCE], "table": SEQUENCE})
    lying = sorted(ada.find(".pile .card").all(), key=lambda card: card.bounding_box()["x"])
    assert [card.get_attribute("data-card") for card in lying] == ["TH", "X1", "QH"]


# With reduced motion, a card appears where it lands.
_WATCH_THE_DRAW = """() => {
  const found = [];
  window.drawn = new Promise((done) => {
    const look = (changes) => {
      for (const {addedNodes} of changes) if (addedNodes.length) found.push((FAULTS)());
      if (found.length >= 12) done(found.flat());
    };
    new MutationObserver(look).observe(document.querySelector(".board"), {childList: true});
  });
}""".replace("FAULTS", FAULTS)


def test_the_draw_for_twelve_leaves_every_name_in_view(dealt):
    rules = {**PARTY, "decks": 2, "hand_size": 2, "opening": "dealer"}
    ada = dealt(rules, 12, leads, table={"pace": "fast"})
    ada.page.evaluate(_WATCH_THE_DRAW)
    deal = {"type": "round", "dealer": 1, "hands": [[]] * 12, "counts": [1] * 12, "aside": []}
    stage(ada, {**deal, "draw": [[player, "KS"] for player in range(12)]})
    assert ada.page.evaluate("drawn") == []
