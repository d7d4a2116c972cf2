"""A round's turn order, effects and places, stated naively and apart from the engine.

Cards are their names, and players their numbers in the match. It trusts the moves it is given.
"""

from itertools import combinations

from support import naive_plays as plays
from support.naive_plays import Trick
from support.naive_rows import Fired


class NaiveRound:
    def __init__(self, rules, seating, ranks, dealer, hands):
        self.rules, self.seating, self.ranks, self.dealer = rules, list(seating), ranks, dealer
        self.hands = {player: [str(card) for card in hands[player]] for player in seating}
        self.dealt = {player: list(hand) for player, hand in self.hands.items()}
        self.clockwise = rules.direction == "clockwise"
        self.revolution = False
        self.placed, self.fallen, self.offenders = [], [], []
        self.passes = 0
        self.trick = Trick()
        self.told = []
        """What the table has been told: skips, exits and ends of tricks."""
        self.said = []
        self.least = 0
        """The fewest cards that will do for the choice in hand."""
        self.order = None
        self._steps = self._play_round()
        self.waiting = next(self._steps)
        """`(player, decision, count)`, or `None` once the round is over."""

    def answer(self, choice):
        """Cards, a rank, `(player, play, suits)`, or `None` for a pass."""
        try:
            self.waiting = self._steps.send(choice)
        except StopIteration:
            self.waiting = None

    def legal(self, player, cards):
        """The legal plays that these cards make for a player, in or out of turn."""
        rules, trick = self.rules, self.trick
        if self.waiting[1] not in ("lead", "answer") or self.must_include not in (None, *cards):
            return set()
        return {
            play
            for play in plays.readings(rules, cards)
            if (player != self.last and plays.completes_four(rules, trick, play))
            or (player == self.waiting[0] and plays.is_legal(rules, trick, self.revolution, play))
        }

    def may_pass(self):
        if self.rules.must_play and self._can_play(self.waiting[0]):
            return False
        return bool(self.trick.table or (self.rules.leader_may_pass and not self.must_include))

    def _can_play(self, player):
        hand, top = self.hands[player], plays.top_rank(self.rules, self.revolution)
        return any(
            play.size < len(hand) or not self._is_banned(play, top)
            for cards in plays.candidates(self.rules, hand, self.trick.table)
            for play in self.legal(player, cards)
        )

    def _say(self, player, texts):
        self.said += [(player, text) for text in dict.fromkeys(texts)]

    def _say_when(self, trigger, player):
        self._say(player, [row.text for row in self.rules.effects if row.when == trigger])

    def strength(self, card):
        if card[0] == "X":
            return 99, 0, 0
        rules = self.rules
        apart = rules.top_cards.index(card) + 1 if card in rules.top_cards else 0
        apart = 98 if plays.is_named(card, rules.trump_cards) else apart
        return apart, rules.card_order.index(card[0]), rules.suit_order.index(card[1])

    def _round_from(self, player, circle=None):
        """Everyone in turn order, from the one after `player` to `player`."""
        circle = circle or (self.seating if self.clockwise else self.seating[::-1])
        after = circle.index(player) + 1
        return circle[after:] + circle[:after]

    def _holders_after(self, player):
        return [other for other in self._round_from(player, self.circle) if self.hands[other]]

    def _hand_over(self, giver, taker, cards):
        for card in cards:
            self.hands[giver].remove(card)
        if taker is not None:
            self.hands[taker] += cards

    def _play_round(self):
        if self.ranks:
            yield from self._exchange()
        leader = self._first_leader()
        while self.order is None:
            leader = yield from self._play_trick(leader)

    def _exchange(self):
        rules, half = self.rules, len(self.ranks) // 2
        first, last = self.ranks[0], self.ranks[-1]
        if rules.low_hand_swaps and all(
            self.strength(card) <= (0, rules.card_order.index("T"), 3) for card in self.hands[last]
        ):
            self.hands[first], self.hands[last] = self.hands[last], self.hands[first]
            return
        counts = range(half, 0, -1) if rules.exchange == "by-size" else rules.exchange[:half]
        pairs = [(self.ranks[i], self.ranks[-1 - i], n) for i, n in enumerate(counts) if n]
        halves = [self._take_tribute, self._give_back]
        for half in halves[:: -1 if rules.exchange_return == "blind" else 1]:
            for high, low, count in pairs:
                self.least = count
                yield from half(high, low, count)

    def _take_tribute(self, high, low, count):
        rules, dealt = self.rules, self.dealt[low]

        def is_due(card):
            is_set = sum(other[0] == card[0] for other in dealt) > 1
            exempt = rules.tribute_exempt
            return not (plays.is_named(card, exempt) or (is_set and "sets" in exempt))

        found = []
        if rules.exchange_take == "best":
            found = sorted(dealt, key=lambda c: (is_due(c), self.strength(c)), reverse=True)[:count]
        if rules.exchange_take == "pick":
            self.shown = dealt
            found = yield high, "take", count
        while len(found) < count:
            rank = yield high, "ask", count - len(found)
            rest = sorted(dealt, key=lambda c: self.strength(c)[1:], reverse=True)
            for card in found:
                rest.remove(card)
            found += [card for card in rest if card[0] == rank][:1]
        self._hand_over(low, high, found)

    def _give_back(self, high, low, count):
        if self.rules.exchange_return == "worst":
            self._hand_over(high, low, sorted(self.dealt[high], key=self.strength)[:count])
        else:
            self._hand_over(high, low, (yield high, "give", count))

    def _first_leader(self):
        rules = self.rules
        self.must_include = None
        rule = rules.later_lead if self.ranks and rules.later_lead != "first" else rules.first_lead
        if rule in ("president", "last"):
            return self.ranks[0 if rule == "president" else -1]
        served = self._round_from(self.dealer)
        if rule == "left":
            return served[0]
        if rules.deal_from == "dealer":
            served = [self.dealer, *served[:-1]]
        held = [card for hand in self.hands.values() for card in hand]
        card = (
            rule if rule in held else min(held, key=lambda c: (c[0] == "X", self.strength(c)[1:]))
        )
        self.must_include = card if rules.first_lead_plays_it else None
        return next(player for player in served if card in self.hands[player])

    def _play_trick(self, leader):
        """Play one trick, and return who leads the next."""
        rules = self.rules
        self.trick, self.last, self.circle = Trick(), None, None
        if rules.turn_order == "ranks" and self.ranks:
            self.circle = [leader, *(player for player in self.ranks if player != leader)]
        barred = set()
        due = [leader, *self._holders_after(leader)[:-1]]
        reason = None
        while due and not reason:
            choice = yield due[0], "answer" if self.trick.table else "lead", 0
            if choice is None:
                if rules.passing == "once" or (rules.passing == "hard" and not self.trick.demand):
                    barred.add(due[0])
                self._say_when("pass", due.pop(0))
                self.trick.demand, self.must_include = False, None
                self.passes += 1
                if self.passes == rules.stalemate:
                    return self._end()
                continue
            player, play, suits = choice
            reason, skips = yield from self._lay(player, play, suits)
            if sum(map(bool, self.hands.values())) <= 1:
                return self._end()
            if rules.passing == "once":
                barred.add(player)
            due = [p for p in self._holders_after(player) if p != player and p not in barred]
            skipped, due = ([], due) if reason else self._skip(player, due, skips)
            for each in skipped:
                self.told.append(("skipped", each))
                self._say_when("skipped", each)
            if rules.passing == "once":
                barred.update(skipped)
            if rules.beat_own_play and self.hands[player] and player not in barred:
                due.append(player)
        winner = leader if self.last is None else self.last
        if not self.hands[winner]:
            is_last_due = rules.after_out == "last" and self.ranks and self.hands[self.ranks[-1]]
            winner = self.ranks[-1] if is_last_due else self._holders_after(winner)[0]
        self.told.append(("cleared", winner))
        return winner

    def _skip(self, player, due, skips):
        """Who is skipped, and who still has a turn to come."""
        if not (self.rules.skips_wrap and due and skips > len(due)) or self.rules.passing == "once":
            return due[:skips], due[skips:]
        circle = due + [player] * bool(self.hands[player])
        skipped = (circle * skips)[:skips]
        return skipped, due if skipped[-1] == player else due[due.index(skipped[-1]) + 1 :]

    def _lay(self, player, play, suits):
        """The order of effects. Returns whether the play clears, and how many it skips."""
        rules, trick, table = self.rules, self.trick, self.trick.table
        top = plays.top_rank(rules, self.revolution)
        step = table and plays.steps_above(play, table, self.revolution != trick.jack_back)
        is_claim = plays.completes_four(rules, trick, play)
        is_clear = plays.is_trump(rules, play) or plays.is_spade_three(rules, trick, play)
        is_bomb = plays.is_bomb(rules, play) and not trick.demand
        is_top_card = plays.is_top_card(rules, play) and table and table.size == 1
        is_special = is_clear or is_bomb or is_claim or is_top_card
        is_transparent = plays.is_transparent(rules, trick, play) and not is_special
        fired = self._fired(play)
        offends = play.size == len(self.hands[player]) and self._is_banned(play, top)
        own = Fired(rules, play, fired, top, is_transparent)
        skips = max(sum(rank in rules.skip_ranks for rank in fired), own.most("skip"))
        was_locked = trick.rank_lock
        self._say(player, own.texts)

        self._hand_over(player, None, play.cards)
        self.last, self.must_include, self.passes, trick.demand = player, None, 0, False
        if set(fired) & set(rules.reverse_ranks) or own.most("turn-round"):
            self.clockwise = not self.clockwise
        is_equal, trick.is_covered = False, is_transparent
        if is_transparent:
            fired, trick.run = [], ()
        else:
            self._turn_order_round(play, fired, own)
            if table and not is_special:
                self._start_locks(play, suits, step)
                is_equal = (play.kind, play.size, step) == ("set", table.size, 0)
                is_equal = is_equal and not plays.is_pure_on_wild(rules, play, table)
            naturals = play.naturals if play.kind == "set" and not play.is_jokers else ()
            trick.run = (trick.run if table and step == 0 and naturals else ()) + naturals
            trick.table, trick.table_suits = play, frozenset(suits)

        is_clear = (
            is_clear
            or own.most("clear")
            or any(
                r in rules.clear_ranks or (r == top and "top" in rules.clear_ranks) for r in fired
            )
            or (play.kind == "set" and len(fired) == 2 and fired[0] in rules.clear_pairs)
            or (rules.four_clears and len(trick.run) >= 4)
        )
        if rules.rank_lock_optional and trick.rank_lock and not was_locked:
            trick.rank_lock, self.least = False, 1
            trick.rank_lock = not is_clear and (yield player, "lock", 1)
        emptied = yield from self._move_cards(player, fired, own)
        self._give_places(player, offends, emptied)
        is_clear = is_clear or (rules.after_out == "clear" and not self.hands[player])
        if is_equal and rules.equal == "skip":
            skips = max(skips, play.size if rules.equal_skips == "each" else 1)
        trick.demand = is_equal and rules.equal == "or-nothing" and not skips
        return is_clear, skips

    def _fired(self, play):
        """The rank of each card that fires its effect."""
        rules = self.rules
        if play.is_jokers or (play.kind == "sequence" and not rules.sequence_effects):
            return []
        if not rules.wild_effects:
            return [card[0] for card in play.naturals]
        levels = play.levels if play.kind == "sequence" else [play.level] * play.size
        return [rules.card_order[at] for at in levels if 0 <= at < len(rules.card_order)]

    def _is_banned(self, play, top):
        rules = self.rules
        banned = {top if entry == "top" else entry for entry in rules.finish_ban}
        is_inert = play.kind == "sequence" and not rules.sequence_effects
        return any(
            (card[0] in banned and not (is_inert and card[0] == "8"))
            or (card in banned and play.size == 1)
            for card in play.cards
        )

    def _turn_order_round(self, play, fired, own):
        rules = self.rules
        if play.kind == "set":
            is_large = rules.revolution != "none" and play.size >= 4
        else:
            is_large = rules.revolution == "all" and play.size >= rules.revolution_sequence
        self.revolution ^= is_large or own.most("revolution") > 0
        self.trick.jack_back |= (rules.jack_back and "J" in fired) or own.most("reverse-trick") > 0

    def _start_locks(self, play, suits, step):
        rules, trick, table = self.rules, self.trick, self.trick.table
        if rules.wild_locks and play.is_jokers:
            trick.lock = frozenset()
        if rules.wild_locks or not (play.wilds or table.wilds):
            if rules.suit_lock == "partial":
                trick.lock |= trick.table_suits & suits
            elif rules.suit_lock == "full" and suits and suits == trick.table_suits:
                trick.lock = trick.table_suits
        trick.rank_lock |= rules.rank_lock and play.kind == "set" and step == 1

    def _move_cards(self, player, fired, own):
        """Returns the other players whose hands were emptied, in turn order."""
        rules, hand = self.rules, self.hands[player]
        others = [other for other in self._holders_after(player) if other != player]
        for action, decision, taker, by_option in [
            ("hand-on", "give", others[0], fired.count("7") * rules.seven_pass),
            ("hand-back", "give", others[-1], 0),
            ("discard", "discard", None, fired.count("T") * rules.ten_discard),
        ]:
            if count := min(max(by_option, own.most(action)), len(hand)):
                self.least = min(max(by_option, own.least(action)), count)
                self._hand_over(player, taker, (yield player, decision, count))
        for each in [player, *others] * bool(own.most("all-discard")):
            if self.hands[each]:
                self.least = 1
                self._hand_over(each, None, (yield each, "discard", 1))
        for left in range(max(fired.count("Q") * rules.queen_bomber, own.most("name-rank")), 0, -1):
            rank = yield player, "name", left
            for each, held in self.hands.items():
                self._hand_over(each, None, [card for card in held if card[0] == rank])
        return [other for other in others if not self.hands[other]]

    def _give_places(self, player, offends, emptied):
        had_a_first = bool(self.placed)
        if not self.hands[player]:
            (self.offenders if offends else self.placed).append(player)
            self.told.append(("offended" if offends else "out", player))
        self.placed += emptied
        self.told += [("out", other) for other in emptied]
        if self.placed and not had_a_first:
            self._say_when("first", self.placed[0])
        falls = self.rules.president_falls
        if had_a_first or not self.placed or not self.ranks or not self.hands[self.ranks[0]]:
            return
        if falls == "any" or (falls == "last" and self.placed[0] == self.ranks[-1]):
            self.hands[self.ranks[0]] = []
            self.fallen.append(self.ranks[0])
            self.told.append(("fell", self.ranks[0]))

    def say_the_last_words(self, order):
        """A stalemate's places are drawn by lot, so this takes the order that came of it."""
        if not self.placed:
            self._say_when("first", order[0])
        self._say_when("last", order[-1])

    def _end(self):
        """Fix the order. After a stalemate, those left holding cards share their places."""
        left = {player for player in self.seating if self.hands[player]}
        offenders = self.offenders[:: 1 if self.rules.offenders == "latest-last" else -1]
        self.order = [
            *({player} for player in self.placed),
            *[left] * len(left),
            *({player} for player in self.fallen + offenders),
        ]


def count_naive_lines(rules, hands, depth, line=()):
    """The lines of play `depth` moves long, or to the end, when seat 0 leads. No choices follow."""
    model = NaiveRound(rules, range(len(hands)), None, len(hands) - 1, hands)
    for choice in line:
        model.answer(choice)
    if len(line) == depth or model.waiting is None:
        return 1
    player, hand = model.waiting[0], model.hands[model.waiting[0]]
    handfuls = [cards for size in range(len(hand)) for cards in combinations(hand, size + 1)]
    legal = [play for cards in handfuls for play in model.legal(player, cards)]
    choices = [(player, play, frozenset(play.suits)) for play in legal] + [None] * model.may_pass()
    return sum(count_naive_lines(rules, hands, depth, (*line, choice)) for choice in choices)
