"""A bot at a server sees what it would see in a `Match`, less what the server keeps from it."""

from contextlib import closing
from dataclasses import replace

import pytest
from uecda.referee import RULES, Referee, serving

from president.bots import Bot, make_bot
from president.match import PASS
from president.match.events import Effect, Gave
from president.match.view import engine_view
from president.uecda.client import Client
from president.uecda.connection import Connection


class Watcher(Bot):
    def __init__(self, bot):
        self.bot, self.views = bot, []

    def choose(self, view):
        self.views.append(view)
        return self.bot.choose(view)


class Passer(Bot):
    def choose(self, view):
        return PASS if view.can_pass else view.moves[0]


class Spender(Bot):
    """Lays as many cards as it can, which brings revolutions and sequences."""

    def choose(self, view):
        return max(view.moves, key=lambda move: len(move.cards) + 2 * self.rng.random())


def play(referee, bot=None):
    watcher = Watcher(bot or make_bot("random", 5))
    with serving(referee) as port, closing(Connection("127.0.0.1", port, "test")) as connection:
        client = Client(connection, watcher, "watcher")
        for _ in client.play():
            pass
    return client, list(zip(watcher.views, referee.views, strict=True))


def takes_tribute(view):
    return view.ranks is not None and view.player in view.ranks[:2]


def is_tribute(event, player):
    return isinstance(event, Gave) and event.forced and event.to == player


@pytest.fixture(scope="module")
def played():
    referee = Referee(40, others=Spender(1))
    client, pairs = play(referee, Spender(2))
    return referee, client, pairs


def test_the_games_cover_every_rank_and_effect(played):
    views = [view for view, _ in played[2]]
    assert {view.ranks and view.ranks.index(view.player) for view in views} == {None, *range(5)}
    effects = {e.effect for view in views for e in view.events if isinstance(e, Effect)}
    assert effects >= {"revolution", "suit-lock"}
    assert {play.shape.kind for v in views for play in v.trick if play.stands_for} == {
        "set",
        "sequence",
    }


def test_a_view_is_the_one_that_a_match_gives(played):
    for view, true in played[2]:
        ours, theirs = view.to_json(), true.to_json()
        for key in ("bots", "events"):
            del ours[key], theirs[key]
        assert ours == theirs
        assert (view.rules, view.last_result) == (true.rules, true.last_result)


def test_the_events_lack_only_which_cards_were_the_tribute(played):
    for view, true in played[2]:
        player = view.player
        dealt, *rest = true.events
        tribute = [c for event in rest if is_tribute(event, player) for c in event.cards]
        hands = list(dealt.hands)
        hands[player] = tuple(sorted([*hands[player], *tribute]))
        rest = [replace(e, cards=()) if is_tribute(e, player) else e for e in rest]
        assert view.events == (replace(dealt, hands=tuple(hands)), *rest)


def test_the_engine_state_and_its_history_hold_no_stand_in(played):
    for view, true in played[2][::5]:
        unknown = {"received": [0] * 12} if takes_tribute(view) else {}
        assert engine_view(view).seen.fields() == engine_view(true).seen.fields() | unknown
        assert [action for _, action in engine_view(view).turns] == [
            action for _, action in engine_view(true).turns
        ]
        for at in range(0, len(engine_view(true).turns), 7):
            assert (
                engine_view(view).turns[at][0].fields() == engine_view(true).turns[at][0].fields()
            )


def test_imagined_hands_fit_the_exchange_and_rule_out_nothing_possible(played):
    for view, true in played[2]:
        if not takes_tribute(view):
            assert view.imagine(3).hands == true.imagine(3).hands
            continue
        ours, theirs = engine_view(view).sampler, engine_view(true).sampler
        others = [seat for seat in range(5) if seat != ours.viewer]
        assert all(ours.known[seat] == theirs.known[seat] for seat in others)
        assert not any(a & ~b for a, b in zip(ours.ruled_out, theirs.ruled_out, strict=True))


def test_the_points_are_those_of_the_referee_who_refuses_nothing(played):
    referee, client, _ = played
    assert client.scores.rounds == [result.points for result in referee.match.results]
    assert referee.refused == client.conduct.refused_plays == client.conduct.refused_gifts == 0
    assert client.conduct.decisions == len(referee.views)
    assert client.conduct.choices == sum(len(view.moves) > 1 for view in referee.views)


def test_for_bots_the_match_starts_again_with_the_ranks():
    _, pairs = play(Referee(7, rules=RULES.changed(forget_ranks=3, rounds=0)))
    for view, true in pairs:
        assert view.rounds_played == true.rounds_played % 3
        assert sum(view.points) == 15 * view.rounds_played
        assert view.ranks == true.ranks


def test_a_stalemate_is_scored_by_the_next_ranks_or_else_evenly():
    referee = Referee(2, others=Passer())
    client, _ = play(referee, Passer())
    assert client.scores.rounds == [referee.match.results[0].points, (3,) * 5]
    assert client.scores.stalemates == 2


def test_refusals_are_counted_and_the_view_follows_the_server():
    class Stern(Referee):
        def accepts(self, move):
            return False

    referee = Stern(1, ranks=[2, 0, 1, 3, 4])
    client, pairs = play(referee, make_bot("lowest"))
    assert client.conduct.refused_gifts == 1
    assert client.conduct.refused_plays == referee.refused - 1 > 0
    assert all(view.hand == true.hand for view, true in pairs)


def test_messages_may_arrive_in_pieces():
    class Stammering(Referee):
        def edited(self, message):
            self.link.sendall(message[:3])
            return message[3:]

    referee = Stammering(2)
    client, _ = play(referee)
    assert client.scores.rounds == [result.points for result in referee.match.results]
