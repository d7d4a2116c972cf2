"""Plays random rounds on the engine and on the naive model at once, comparing them throughout."""

from itertools import combinations
from random import Random

from support import naive_plays
from support.naive_round import NaiveRound

from president import PASS, Match, Move, events
from president.cards import names
from president.rules.random_mixes import draw_rules

SAMPLED_CARDS = 6


def compare_match(seed, rules=None, players=None):
    """Compare two rounds, dealt as the rules say. Returns what happened in them."""
    rng = Random(seed)
    if rules is None:
        rules, players = draw_rules(rng)
    match = Match(rules, players, seed=seed)
    while len(match.results) < 2 and not match.is_over:
        start = len(match.events)
        match.deal()
        _compare_round(match, start, rng, seed)
    return set(map(_happening, match.events))


def compare_crowded_round(seed):
    """Compare a round of small hands from a few ranks, where the options meet far more often."""
    rng = Random(seed)
    rules, players = draw_rules(rng)
    players = min(players, rng.randint(3, 5))
    low = rng.randrange(len(rules.card_order) - 3)
    ranks = {*rules.card_order[low : low + 4], *rng.sample(rules.card_order, 2), *rules.wild_ranks}
    cards = [card for card in rules.deck if card.is_joker or card.rank in ranks]
    rng.shuffle(cards)
    hands = [cards[seat::players][: rng.randint(3, SAMPLED_CARDS)] for seat in range(players)]
    by_rank = rng.choice([None, rng.sample(range(players), players)])
    match = Match.from_hands(rules, hands, leader=None, ranks=by_rank)
    _compare_round(match, 1, rng, seed)
    return set(map(_happening, match.events))


def _compare_round(match, start, rng, seed):
    try:
        _play_on_both(match, start, rng)
    except Exception as error:
        error.add_note(_describe(match, seed))
        raise


def _happening(event):
    for detail in ("effect", "reason", "how"):
        if hasattr(event, detail):
            return f"{event.type}:{getattr(event, detail)}"
    return "claim" if getattr(event, "out_of_turn", False) else event.type


def _describe(match, seed):
    defaults = type(match.rules)()
    hands = {player: match.view(player).hand for player in match.seating}
    recent = "\n".join(map(str, match.events[1:][-8:]))
    return f"seed {seed}: {match.rules.differences(defaults)}\n{match.ranks=} {hands}\n{recent}"


def _play_on_both(match, start, rng):
    dealt = match.events[start]
    rules = match.rules.at_table(len(dealt.seating)) if match.rules.at_table_of else match.rules
    model = NaiveRound(rules, dealt.seating, dealt.ranks, dealt.dealer, dealt.hands)
    told, said = [], []
    while True:
        told += filter(None, map(_told, match.events[start:]))
        said += [(e.player, e.text) for e in match.events[start:] if isinstance(e, events.Said)]
        start = len(match.events)
        assert told == model.told, (told[-3:], model.told[-3:])
        if model.waiting is None:
            break
        views = {player: match.view(player) for player in match.seating}
        _compare_positions(match, model, views)
        if model.waiting[1] in ("lead", "answer"):
            _take_turn(match, model, views, rng)
        else:
            _choose(match, model, views[match.turn], rng)
    assert not match.in_round
    order = match.results[-1].order
    model.say_the_last_words(order)
    assert said == model.said, (said, model.said)
    assert sorted(order) == sorted(dealt.seating)
    assert all(p in due for p, due in zip(order, model.order, strict=True)), (order, model.order)


def _told(event):
    match event:
        case events.Skipped(player):
            return "skipped", player
        case events.Finished(player, how):
            return how, player
        case events.Cleared(leader):
            return "cleared", leader
    return None


def _compare_positions(match, model, views):
    assert match.in_round, model.waiting
    view, trick = views[match.turn], model.trick
    assert (view.turn, view.waiting_for) == model.waiting[:2], model.waiting
    if view.waiting_for != "ask":  # Cards asked for change hands together, once all are found.
        for player, each in views.items():
            assert sorted(names(each.hand)) == sorted(model.hands[player]), (player, model.hands)
            assert view.counts[player] == len(each.hand)
    engine = view.revolution, view.jack_back, view.is_clockwise
    assert engine == (model.revolution, trick.jack_back, model.clockwise), engine
    if view.waiting_for in ("lead", "answer"):
        engine = set(view.locked_suits), view.is_rank_locked, view.must_match
        assert engine == (trick.lock, trick.rank_lock, trick.demand), (engine, trick)
        assert (view.table and tuple(names(view.table.cards))) == (
            trick.table and trick.table.cards
        )
    else:
        assert view.owed == model.waiting[2]
        assert view.waiting_for in ("ask", "name") or view.owed_at_least == model.least
    for player, each in views.items():
        is_picking = view.waiting_for == "take" and player == match.turn
        assert sorted(names(each.pool)) == sorted(model.shown if is_picking else ())


def _choose(match, model, view, rng):
    if view.decision in ("give", "discard"):
        move = Move(
            view.decision, rng.sample(view.hand, rng.randint(view.owed_at_least, view.owed))
        )
    else:
        move = rng.choice(view.moves)
    match.move(view.player, move)
    model.answer(move != PASS if view.decision == "lock" else move.rank or names(move.cards))


def _take_turn(match, model, views, rng):
    claimants = [player for player in views if player != match.turn and _claims(model, player)]
    assert claimants == [player for player in views if views[player].decision == "claim"]
    assert not claimants or views[match.turn].is_claim_open
    player = rng.choice([match.turn, *claimants])
    view = views[player]
    if player == match.turn:
        assert view.can_pass == model.may_pass()
    options = _compare_plays(model, view, rng)
    if player == match.turn and view.can_pass and (not options or rng.random() < 0.2):
        match.move(player, PASS)
        model.answer(None)
        return
    move = rng.choices(options, [len(move.cards) ** 2 for move in options])[0]
    played, *notices = match.move(player, move)
    if not match.view(player).owed:  # Places wait for the choices that a play brings.
        assert view.offends(move) == (events.Finished(player, "offended", None) in notices)
    assert played.shape == move.shape, (move, move.shape)
    play = _by_shape(model, player, move.cards)[move.shape]
    suits = set(play.suits)
    if model.rules.wild_locks and play.wilds:
        suits.update(card.suit for card in played.stands_for or ())
    model.answer((player, play, frozenset(suits)))


def _claims(model, player):
    run = model.trick.run
    held = [card for card in model.hands[player] if run and card[0] == run[0][0]]
    return run and model.legal(player, tuple(held[: 4 - len(run)]))


def _by_shape(model, player, cards):
    return {
        (play.kind, naive_plays.rank_name(model.rules, play), play.size, play.wilds): play
        for play in model.legal(player, tuple(names(cards)))
    }


def _compare_plays(model, view, rng):
    """Judge every listed play, and every choice among a few cards. Returns the legal ones."""
    listed = {move.shape for move in view.plays}
    some = rng.sample(view.plays, min(len(view.plays), 6))
    assert all(view.objection(move) is None for move in some)
    choices = {move.cards for move in some}
    if rng.random() < 0.25:
        sample = _likely_cards(view, rng)
        choices.update(c for size in range(len(sample)) for c in combinations(sample, size + 1))
        if len(sample) == len(view.hand):
            playable = {cards for cards in choices if view.readings(cards)}
            assert sorted(move.cards for move in view.every_play()) == sorted(playable)
    options = []
    for cards in sorted(choices):
        legal, readings = set(_by_shape(model, view.player, cards)), view.readings(cards)
        assert {move.shape for move in readings} == legal, (cards, readings, legal, model.trick)
        assert legal <= listed, (cards, "not listed", legal - listed)
        if readings:
            _check_default_reading(model, view, readings)
        options += readings
    for cards in rng.sample(sorted(choices), min(2, len(choices))):
        assert (view.objection(Move("play", cards)) is None) == bool(view.readings(cards))
    assert len({(move, move.stands_for, move.shape) for move in view.plays}) == len(view.plays)
    return options


def _check_default_reading(model, view, readings):
    """Left unsaid, wilds make a set or else the highest play. Suits that count are listed."""
    default, rules = readings[0], model.rules
    plays = _by_shape(model, view.player, default.cards)
    sign = -1 if view.is_reversed else 1
    best = max(plays, key=lambda shape: (shape[0] == "set", sign * plays[shape].level))
    assert default.shape == best, (readings, best)
    is_plain_set = best[0] == "set" and not plays[best].wilds and not plays[best].is_jokers
    if (
        is_plain_set
        and view.decision != "claim"
        and (rules.equal == "suit" or rules.suit_lock != "none")
    ):
        assert default in view.plays, (default, "not listed by suit")


def _likely_cards(view, rng):
    """The whole of a small hand; of a large one, a few wilds and some neighbouring cards."""
    hand = list(view.hand)
    wilds = [card for card in hand if card.is_joker or card.rank in view.rules.wild_ranks]
    sample = rng.sample(wilds, min(len(wilds), rng.randrange(4)))
    for card in sample:
        hand.remove(card)
    if rng.random() < 0.3:
        hand.sort(key=lambda card: card.suit or "")
    wanted = SAMPLED_CARDS - len(sample)
    start = rng.randrange(max(1, len(hand) - wanted + 1))
    return sorted(sample + hand[start : start + wanted])
