"""Plays a sampled world to the end, with `strong` on every seat."""

from president.bots.strong import StrongPolicy
from president.engine import codes, places, steps
from president.engine.action import Action
from president.engine.state import State


def place_after(
    world: State, s: State, seat: int, actions: list[Action], policy: StrongPolicy
) -> int:
    """The place, from 0, that `seat` reaches after `actions`. `s` is room to work in."""
    s.copy_from(world)
    for action in actions:
        steps.take(s, seat, action)
    while s.phase != codes.OVER and (s.holding >> seat & 1 or places.place_of(s, seat) < 0):
        steps.take(s, s.actor, policy.decide(s))
    return places.place_of(s, seat)
