"""Keeps a table's list of who is connected, and to which server, true."""

from collections.abc import Collection, Iterator

from president.server.storage.peers import Peers
from president.table.broadcast import Viewer
from president.table.machine import Presence
from president.table.room import Room
from president.table.timers import Timer

KEY = "presence"
"""How its timers' keys begin. The rest of a key is the servers that it gives up for dead."""

_SECONDS_TO_GIVE_UP_ON_A_SERVER = 2.5
"""Long enough to hear of one that has just started, or to let one find the database again."""


def timers(room: Room, viewers: Collection[Viewer], peers: Peers, *, runs: bool) -> Iterator[Timer]:
    """Each server answers for its own people, and the one that `runs` the table for the dead."""
    here, me = {viewer.person for viewer in viewers if not viewer.is_screen}, peers.me
    for person, member in room.people.items():
        if (person in here) != (me in member.servers):
            yield Timer((KEY,), 0)
            break
    if runs and (dead := room.servers - peers.living):
        yield Timer((KEY, *sorted(dead)), _SECONDS_TO_GIVE_UP_ON_A_SERVER)


def report(
    room: Room, viewers: Collection[Viewer], peers: Peers, given_up: Collection[object] = ()
) -> Presence:
    """A server that is alone knows at once that any other was itself, before a restart."""
    dead = room.servers & set(given_up) if peers.is_shared else room.servers - peers.living
    return Presence.of(peers.me, viewers, dead)
