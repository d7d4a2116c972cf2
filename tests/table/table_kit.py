"""A table with nothing around it but JSON: requests go in as text, and the clock is a number."""

import json
from contextlib import suppress
from random import Random

from server.client import Client, choose

from president.bots import make_bot
from president.cards import cards
from president.errors import PresidentError
from president.match.events import Dealt
from president.server import codec
from president.server.storage.rows import encoded
from president.table import machine
from president.table.broadcast import Broadcast, Viewer
from president.table.hosted_match import HostedMatch
from president.table.requests import NewTable
from president.table.state import House, TableState
from president.table.steps import Change, Snapshot
from president.table.timers import timers
from president.text import Words

HOUSE = House(("casual", "lowest", "random", "strong"))


class Person(Client):
    """Keeps what it is told as a socket's client does, and asks the table directly."""

    def __init__(self, table, name, person, *, is_screen):
        super().__init__(name)
        self.at, self.notices = table, []
        self.viewer = Viewer(person, Words("en"), is_screen=is_screen)

    def hear(self, text):
        self.heard.append(text)
        self.take(message := json.loads(text))
        self.notices += [(n["kind"], n["name"], n["other"]) for n in message.get("notices", ())]

    def do(self, type, **fields):
        command = codec.read_request(codec.parse(json.dumps({"type": type, **fields})))
        self.at.asker = self.viewer.person
        self.at.handle(machine.Request(self.viewer.person, command, 1))

    def refusal(self, type, **fields):
        try:
            self.do(type, **fields)
        except PresidentError as error:
            return error.code
        return None

    def move(self, move=None):
        self.do("move", at=self.mine["at"], move=move or choose(self.mine, self.game, self.rng))

    def disconnect(self):
        self.at.people.remove(self)
        self.at.note_presence()

    def named(self, name):
        return next(member for member in self.table["members"] if member["name"] == name)

    @property
    def id(self):
        return self.you["member"]


class Table:
    def __init__(self, *names, start=True, opened=None, **fields):
        """The first name is the host's. `opened` is a table that the machine has already made."""
        wanted = codec.read(NewTable, {"name": names[0], **fields})
        self.now, self.people, self.rows, self.broadcast = 0, [], [], Broadcast()
        self.state, step = opened or machine.open_table("BBBBBB", HOUSE, names[0], wanted, 0)
        self.rows.append(encoded(step))
        self.host = self.connect(names[0])
        for name in names[1:]:
            self.connect(name).do("join", name=name)
        if start:
            self.host.do("start")

    def connect(self, name, *, person=None, is_screen=False):
        newcomer = Person(self, name, person or name, is_screen=is_screen)
        machine.check_admitted(self.state, newcomer.viewer)
        self.people.append(newcomer)
        self.note_presence()
        return newcomer

    def note_presence(self):
        self.handle(machine.Presence.of(1, [person.viewer for person in self.people]))

    def handle(self, input):
        if step := machine.handle(self.state, input, self.now):
            self.rows.append(encoded(step))
        self.tell()

    def tell(self):
        by_viewer = {person.viewer: person for person in self.people}
        for viewer, message in self.broadcast.tell(self.state, by_viewer, self.now):
            by_viewer[viewer].hear(codec.encode(message).decode())

    @property
    def timers(self):
        return {timer.key[0]: timer for timer in timers(self.state, self.now)}

    def fire(self, name, moves=None):
        timer, match = self.timers[name], self.state.hosted and self.state.hosted.match
        if moves is None:
            moves = {p: make_bot(bot, 1).choose(match.view(p)) for p, bot in timer.thinkers.items()}
        self.now += timer.delay
        self.handle(machine.Due(timer.key, moves))

    def advance(self):
        """The next move, whoever's it is."""
        if due := self.timers.keys() & {"window", "bot"}:
            return self.fire(due.pop())
        return next(person for person in self.people if person.has_move).move()

    def play_until(self, condition):
        while not condition():
            self.advance()

    def play_round(self):
        self.play_until(lambda: self.state.stage != "playing")

    def deal(self, *hands):
        """Put these hands in place of the first deal's. The last player deals."""
        state, seats = self.state, tuple(range(len(hands)))
        keys = {p: state.key(member) for p, member in state.room.holders.items() if member.person}
        hosted = HostedMatch.begin(state.hosted.id, 0, state.hosted.opening(), keys)
        hosted.add(Dealt(seats, None, seats[-1], tuple(map(cards, hands))))
        before = state.mark()
        state.switch(hosted, is_fresh_deal=True)
        self.rows.append(encoded(machine.step_since(state, before, None, 0)))
        self.tell()

    def loaded(self):
        """The table as another server would load it."""
        first = max(at for at, row in enumerate(self.rows) if row.is_checkpoint)
        snapshot, *changes = self.rows[first:]
        stored = codec.read_stored(Snapshot, snapshot.body)
        state = TableState.restored(snapshot.code, HOUSE, snapshot.version, stored)
        for change in changes:
            state.follow(codec.read_stored(Change, change.body))
        return state

    def restart(self):
        self.state = self.loaded()
        self.state.forget_news()
        for person in self.people:
            person.viewer.needs_everything = True
        self.tell()

    @property
    def filings(self):
        return [row.chronicle for row in self.rows if row.chronicle]

    @property
    def summary(self):
        return json.loads(self.filings[-1].summary)


def wander(seed, steps):
    """A table where three people ask for anything at all. Yields it after each request."""
    rng = Random(seed)
    mixes = [
        {"hand_size": 4, "rounds": 2},
        {
            "base": "daifugo",
            "hand_size": 4,
            "seven_pass": True,
            "queen_bomber": True,
            "jack_back": True,
        },
        {"base": "buco", "hand_size": 4, "exchange_take": "ask"},
        {"hand_size": 5, "four_clears": True, "complete_out_of_turn": True, "decks": 2},
    ]
    table = Table("Ada", rules=mixes[seed % 4], bots=["lowest"] * 3, settings={"turn_seconds": 30})
    for name in ("Bruno", "Chloé"):
        table.connect(name)
    table.connect("TV", person="Ada", is_screen=True)
    for _ in range(steps):
        person = rng.choice(table.people[:-1])
        mover = next((each for each in table.people if each.has_move), None)
        with suppress(PresidentError):
            if rng.random() < 0.5:
                _ask_anything(person, rng)
            elif mover and not table.state.room.is_paused and rng.random() < 0.8:
                mover.move()
            elif table.timers:
                table.fire(rng.choice(sorted(table.timers)))
        yield table


def _ask_anything(person, rng):
    """Mostly what the table offers, so that the walk gets somewhere."""
    you, members = person.you, [member["id"] for member in person.table["members"]]
    kinds = [
        *["grant"] * 30 * bool(you["can_grant"]),
        *["take"] * 8 * bool(you["can_take"]),
        *["undo"] * 12 * you["can_undo"],
        *["leave"] * 10 * bool(person.mine),
        *["start", "rematch"] * 20 * (you["is_host"] and person.stage != "playing"),
        *("take", "grant", "undo", "leave", "join", "ready", "withdraw", "away", "chat", "mute"),
        *("add_bot", "set_bot", "keep", "make_host", "skip", "stay", "react", "pause"),
    ]
    kind = "end" if rng.random() < 0.01 else rng.choice(kinds)
    person.do(
        kind,
        member=rng.choice(you.get(f"can_{kind}" * (kind in ("take", "grant"))) or members or [0]),
        name=rng.choice([person.name, person.name, "Otto", "Zed"]),
        **{flag: rng.random() < 0.2 for flag in ("watch", "is_away", "is_paused")},
        is_granted=rng.random() < 0.9,
        **{"is_muted": True, "bot": "random", "text": "hello", "reaction": "wow"},
    )
