"""The questions that can be asked. No answer is written here: the rules give them."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any, Protocol

from president.cards import JOKER
from president.finder.situations import PLAYERS, Situation, outcome
from president.match import Match
from president.rules import OPTIONS, Rules, load_rules, rule_sets, usual_players
from president.text import Words

Picture = list[tuple[str, list[str | None]]]
"""Heaps of cards, each under its caption. `None` lies face down."""

_DEALS_SEARCHED = 12


class Question(Protocol):
    @property
    def id(self) -> str: ...

    def answer(self, rules: Rules) -> str | None:
        """What a table with these rules would say, if the question means anything to it."""

    def text(self, words: Words) -> str: ...

    def picture(self, words: Words) -> Picture: ...

    def label(self, rules: Rules, words: Words) -> str:
        """The answer of these rules, in words."""


@dataclass(frozen=True)
class _AboutPlay:
    id: str
    situation: Situation
    asks_what: bool = False
    """Whether it asks what the play does, and not whether it is allowed."""

    def answer(self, rules: Rules) -> str | None:
        found = outcome(rules, self.situation)
        # What the ranks of a sample play happen to do is for other questions.
        return "plain" if self.id.startswith("lead:") and found not in (None, "refused") else found

    def text(self, words: Words) -> str:
        kind, _, about = self.id.partition(":")
        rank = words.say(f"rank-a.{about}") if f"rank-a.{about}" in words else about
        return words.say(f"question.{kind}", rank=rank)

    def picture(self, words: Words) -> Picture:
        return picture_of(self.situation, words)

    def label(self, rules: Rules, words: Words) -> str:
        found = self.answer(rules)
        if not self.asks_what and found in ("refused", "plain"):
            return words.say(f"value.{str(found == 'plain').lower()}")
        said = words.say(f"outcome.{found}", count=1)
        return said[0].upper() + said[1:] if self.asks_what else words.say("outcome.yes", said=said)


def picture_of(situation: Situation, words: Words) -> Picture:
    *before, (me, last) = situation.steps
    heaps: Picture = []
    for turn, play in before:
        caption = "led" if not heaps else "then" if play else "you-pass"
        if play or turn == me:
            heaps.append((words.say(f"picture.{caption}"), [*play.split()]))
    caption = "last-card" if situation.goes_out else "you-play" if heaps else "you-lead"
    return [*heaps, (words.say(f"picture.{caption}"), [*last.split()])]


@dataclass(frozen=True)
class _AboutOption:
    """For what no single play shows: the deck, and what happens between rounds."""

    id: str
    heaps: tuple[tuple[str, tuple[str | None, ...]], ...]

    def answer(self, rules: Rules) -> str | None:
        return str(self._value(rules))

    def _value(self, rules: Rules) -> Any:
        """The deck itself is read for its order, since a pack may have its own."""
        return rules.ranks.rstrip(JOKER) if self.id == "card_order" else getattr(rules, self.id)

    def text(self, words: Words) -> str:
        return words.say(f"question.{self.id}")

    def picture(self, words: Words) -> Picture:
        return [
            (caption and words.say(f"picture.{caption}"), [*heap]) for caption, heap in self.heaps
        ]

    def label(self, rules: Rules, words: Words) -> str:
        value = self._value(rules)
        if OPTIONS[self.id].kind == "order":
            return words.cards(value)
        if (own := f"option.{self.id}.value.{value}") in words:
            return words.say(own)
        if self.id == "jokers":
            return str(value or words.say("value.empty"))
        top, *others = value or (0,)
        key = "question.exchange.more" if others else "question.exchange.pair"
        said = words.say(key, top=top, others=words.listed(map(str, others)))
        return said if top else words.say("value.empty")


_BACK = None
_WRITTEN: tuple[Question, ...] = (
    _AboutPlay("equal", Situation.of("7C", "7H")),
    _AboutPlay("two-on-pair", Situation.of("KC KH", "2S")),
    _AboutPlay("joker-on-pair", Situation.of("KC KH", "X1")),
    _AboutPlay("wild", Situation.of("6C 6H", "KS X1")),
    _AboutPlay("pure", Situation.of("KC X1", "KH KS")),
    _AboutPlay("more-cards", Situation.of("7C 7H", "KD KC KS")),
    _AboutPlay("same-suit", Situation.of("4H", "KH"), asks_what=True),
    _AboutPlay("four", Situation.of("KD KC KH KS"), asks_what=True),
    _AboutPlay("finish", Situation.of("2S", goes_out=True), asks_what=True),
    _AboutPlay(
        "after-pass",
        Situation(((0, "7C"), (1, ""), (2, "KD"), (3, ""), (0, ""), (1, "AS"))),
    ),
    _AboutOption("card_order", (("", ("3C", "7D", "JS", "AH", "2S")),)),
    _AboutOption("jokers", (("", ("X1", "X2")),)),
    _AboutOption("exchange", (("from-last", ("AS", "KH")), ("from-first", (_BACK, _BACK)))),
    _AboutOption("exchange_return", (("from-last", ("AS", "KH")), ("from-first", (_BACK, _BACK)))),
    _AboutOption("later_lead", (("", (_BACK, _BACK, _BACK)),)),
)


@cache
def questions() -> dict[str, Question]:
    """The written ones, one for each rank, and one for each kind of play that any rule set has."""
    every = [*map(load_rules, rule_sets())]
    ranks = dict.fromkeys(rank for rules in every for rank in rules.ranks if rank != JOKER)
    by_rank = [_AboutPlay(f"rank:{r}", Situation.of(f"{r}H"), asks_what=True) for r in ranks]
    leads = {kind: play for rules in reversed(every) for kind, play in _leads(rules)}
    by_kind = [_AboutPlay(f"lead:{kind}", Situation.of(play)) for kind, play in leads.items()]
    return {each.id: each for each in (*_WRITTEN, *by_rank, *by_kind)}


def _leads(rules: Rules) -> Iterator[tuple[str, str]]:
    """The shortest natural lead of each kind that mixes ranks and turns up in a few deals."""
    found: dict[str, str] = {}
    for seed in range(_DEALS_SEARCHED):
        hand = Match(rules, usual_players(rules), seed=seed)
        hand.deal()
        held = hand.view(0).hand
        rest = [card for card in rules.deck if card not in held]
        others = [(card,) for card in rest[: PLAYERS - 1]]
        for play in Match.from_hands(rules, [held, *others]).view(0).plays:
            if play.shape and not play.shape.wilds and len({card.rank for card in play.cards}) > 1:
                written = " ".join(map(str, play.cards))
                found[play.shape.kind] = min(found.get(play.shape.kind, written), written, key=len)
    yield from found.items()
