"""What a player can work out about a move. Each answer comes from trying it in the engine."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property

from president.cards import Card, Cards
from president.coach.phrases import is_of_several_ranks
from president.engine import codes, dealing, places, steps, turns
from president.engine.action import Action, make
from president.engine.plays import ranking
from president.engine.state import State
from president.match import Move, View, translation
from president.match.view import engine_view

_WORLDS = 60


class HandAnalysis:
    """A hand as it stands in one position, which holds no other hand."""

    def __init__(self, position: State, seat: int) -> None:
        self.position, self.seat = position, seat
        self.book = position.book

    @cached_property
    def hand(self) -> Cards:
        s = self.position
        return self.book.unpack(s.hands[self.seat], s.twins[self.seat])

    @cached_property
    def unseen(self) -> Cards:
        s = self.position
        return self.book.unpack(s.unseen(self.seat), s.unseen_twins(self.seat))

    def worth(self, card: Card) -> int:
        """Orders cards from weak to strong, as they will stand once this trick is over."""
        at = self.book.bit_of[card]
        if self.book.trumps >> at & 1:
            return codes.JOKER_LEVEL + 1
        return ranking.strength_of(self._on_lead, make(self.book, codes.GIVE, at >> 2, 1 << at))

    @cached_property
    def leads(self) -> list[Move]:
        """What this hand could lead, with no wilds, and with no cards that a set only carries."""
        found = steps.actions(self._on_lead, False) if self.hand else []
        plays = (action for action in found if action.code != codes.PASS and not action.wilds)
        rows = self.book.kinds.rows
        whole = (a for a in plays if a.span == 1 or a.span * rows[a.row].width == a.size)
        return [translation.to_move(self.book, action) for action in whole]

    @cached_property
    def groups(self) -> list[Move]:
        """The leads that are part of no longer one, weakest first."""
        whole = [
            lead for lead in self.leads if not any(_is_part_of(lead, other) for other in self.leads)
        ]
        return sorted(whole, key=lambda group: min(map(self.worth, group.cards)))

    @cached_property
    def strongest(self) -> Move | None:
        if self.position.hands[self.seat] & self.book.odd_singles:
            return None  # Such a card has one strength alone and another in a set.
        sets = (group for group in self.groups if not is_of_several_ranks(group))
        return max(sets, key=lambda group: max(map(self.worth, group.cards)), default=None)

    @cached_property
    def last_lead(self) -> Move | None:
        """The lead that would play the whole hand with no offence, if there is one."""
        s = self._on_lead
        for play in translation.legal_readings(s, self.seat, self.hand) if self.hand else ():
            if not places.is_banned_finish(s, play):
                return translation.to_move(self.book, play)
        return None

    def is_banned(self, cards: Cards) -> bool:
        """Whether a player who led these as their last cards would go to the bottom."""
        found = translation.legal_readings(self._on_lead, self.seat, cards)
        return bool(found) and all(places.is_banned_finish(self._on_lead, play) for play in found)

    @cached_property
    def is_stranded(self) -> bool:
        """Whether the hand holds nothing but cards that one may not finish on."""
        is_each_banned = all(self.is_banned((card,)) for card in self.hand)
        return bool(self.hand) and is_each_banned and not self.last_lead

    def is_commanding(self, group: Move) -> bool:
        """Whether few of the ranks still unseen could answer a group, were it led."""
        s = self._on_lead.copy()
        steps.take(s, self.seat, translation.legal_readings(s, self.seat, group.cards)[0])
        if s.phase != codes.PLAYING or not s.counts[self.seat]:
            return False
        threats = {play.level for _, play in answers(s, self.seat)}
        return len(threats) <= min(3, len({card.rank for card in self.unseen}) // 3)

    @cached_property
    def _on_lead(self) -> State:
        now = self.position
        by_status = now.by_status[: now.players] if now.ranked else None
        s = dealing.seated(self.book, now.players, by_status, now.dealer)
        hands = [self.hand if seat == self.seat else () for seat in range(now.players)]
        dealing.give_hands(s, hands, self.book.unpack(now.gone, now.gone_twins), self.seat)
        s.counts, s.holding = list(now.counts), now.holding
        if self.book.last_card_rule:  # Its duty would hide the singles among the leads.
            s.counts = [2 if n == 1 and at != self.seat else n for at, n in enumerate(now.counts)]
        s.revolution, s.backwards = now.revolution, now.backwards
        return s


class Lookahead:
    """One legal move, made on a copy of what its player sees."""

    def __init__(self, view: View, move: Move, before: HandAnalysis | None = None) -> None:
        assert view.player is not None
        self.view = view
        self.seat = view.seating.index(view.player)
        self.before = before or HandAnalysis(engine_view(view).position(), self.seat)
        self._actions = engine_view(view).actions(move)
        is_play = move.kind == "play"
        self.move = translation.to_move(self.before.book, self._actions[0]) if is_play else move
        s = self.before.position.copy()
        log = s.log = []
        self._make(s)
        s.log = None
        self._notes = log
        self.after = HandAnalysis(s, self.seat)

    def players_who(self, what: str) -> list[int]:
        """Whom the engine names in its notices of one kind, such as `skipped`."""
        return [self.view.seating[seat] for kind, seat, _ in self._notes if kind == what]

    def causes(self, *kinds: str) -> bool:
        return any(map(self.players_who, kinds))

    @property
    def place(self) -> int | None:
        """The place that the move takes, by going out."""
        place = self.after.position.place_of(self.seat)
        return place + 1 if self.view.player in self.players_who("out") else None

    @property
    def offends(self) -> bool:
        return self.view.offends(self.move)

    @property
    def is_bomb(self) -> bool:
        return self._actions[0].role == codes.BOMB and self.move.kind == "play"

    @property
    def splits_a_rank(self) -> bool:
        spent = {card.rank for card in self.move.cards if not card.is_joker}
        return any(card.rank in spent for card in self.after.hand)

    @property
    def winning_partner(self) -> int | None:
        """The partner whose play is the one to beat, if it is a partner's."""
        table = self.view.table
        is_partner = table and table.player != self.view.player and self.is_ally(table.player)
        return table.player if table and is_partner else None

    def is_ally(self, player: int) -> bool:
        return any({player, self.view.player} <= set(team) for team in self.view.teams)

    @property
    def points_at_stake(self) -> int:
        """What the trick holds, with this move's cards."""
        return self.view.at_stake + sum(map(self.view.rules.card_points, self.move.cards))

    @property
    def turns_the_order(self) -> bool:
        return self.causes("revolution", "counter-revolution")

    @property
    def takes_the_lead(self) -> bool:
        """Whether the trick ends there and then, with this player to lead."""
        return self.players_who("cleared") == [self.view.player]

    @property
    def choice_earned(self) -> str | None:
        """What a play entitles its player to next: `give`, `discard` or `name`."""
        s = self.after.position
        if self.move.kind != "play" or s.phase in (codes.PLAYING, codes.LOCKING, codes.OVER):
            return None
        if s.turn != self.seat:
            return None
        return translation.expected_kind(s)

    @cached_property
    def contenders(self) -> set[int] | None:
        """Who might answer the play, given the cards unseen; `None` if that is not the question."""
        if self.move.kind != "play" or self.after.position.phase != codes.PLAYING:
            return None
        return {self.view.seating[seat] for seat, _ in answers(self.after.position, self.seat)}

    @property
    def threats(self) -> set[int]:
        """The levels of the unseen cards that might answer the play."""
        return {play.level for _, play in answers(self.after.position, self.seat)}

    @property
    def wins_the_trick(self) -> bool:
        """Whether the player is sure to lead next, wherever the unseen cards lie."""
        if self.contenders != set():
            return False
        s = self.after.position.copy()
        for _ in _passing_round(s):
            pass
        return s.phase == codes.PLAYING and s.turn == self.seat

    @cached_property
    def chance_unanswerable(self) -> float:
        """How often nobody holds an answer to the play, over deals of the hidden cards."""
        safe = 0
        for seed in range(_WORLDS):
            s = self.view.imagine(seed).state
            self._make(s)
            safe += not any(answers(s, self.seat, suppose=False))
        return safe / _WORLDS

    @cached_property
    def broken(self) -> list[Move]:
        """The groups that the move takes a part of, weakest first."""
        used, left = set(self.move.cards), {lead.shape for lead in self.after.leads}
        return [
            group
            for group in self.before.groups
            if used & set(group.cards) and not self.uses(group) and group.shape not in left
        ]

    def uses(self, group: Move) -> bool:
        return not Counter(group.cards) - Counter(self.move.cards)

    def keeps(self, group: Move) -> bool:
        return not Counter(group.cards) - Counter(self.after.hand)

    def _make(self, s: State) -> None:
        for action in self._actions:
            steps.take(s, self.seat, action)


def answers(position: State, seat: int, *, suppose: bool = True) -> Iterator[tuple[int, Action]]:
    """Who could lay what on `seat`'s play before the trick ends, all the others passing.

    With `suppose`, each is taken to hold any of the cards that `seat` has not seen.
    """
    s = position.copy()
    if suppose:
        once, twice = s.unseen(seat), s.unseen_twins(seat)
        holds = [other != seat and s.holding >> other & 1 for other in range(codes.MAX_SEATS)]
        s.hands = [once if does else 0 for does in holds]
        s.twins = [twice if does else 0 for does in holds]
    if s.phase == codes.PLAYING and s.pile_size:
        for other in range(s.players):
            if 0 < turns.completion(s, other) <= s.counts[other]:
                yield other, make(s.book, codes.PLAY, s.pile_level)
    for other in _passing_round(s):
        for action in steps.actions(s, False) if other != seat else ():
            if action.code != codes.PASS and action.size <= s.counts[other]:
                yield other, action


def _passing_round(s: State) -> Iterator[int]:
    """Each seat whose turn comes, before it passes, until the trick is over."""
    while s.phase == codes.PLAYING and s.pile_size:
        s.actor = s.turn
        yield s.turn
        steps.take(s, s.turn, make(s.book, codes.PASS))


def _is_part_of(lead: Move, other: Move) -> bool:
    if not (lead.shape and other.shape):
        return False
    are_sets = not (is_of_several_ranks(lead) or is_of_several_ranks(other))
    if not are_sets and lead.shape.kind != other.shape.kind:
        return False
    ranks, others = ({card.rank for card in move.cards} for move in (lead, other))
    is_inside = are_sets or set(lead.cards) <= set(other.cards)
    return lead.shape.size < other.shape.size and ranks <= others and is_inside
