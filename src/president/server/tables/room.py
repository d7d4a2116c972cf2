"""Who is at a table, and how it is run. The field names are part of the stored format."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal

from president.server.limits import MAX_NAME
from president.server.refusals import Refused

Role = Literal["player", "waiting", "spectator"]

_BOT_NAMES = (
    *("Margot", "Otto", "Lucia", "Hugo", "Yuki", "Basil", "Nina", "Enzo"),
    *("Colette", "Milo", "Greta", "Pablo", "Hana", "Felix", "Rosa", "Kenji"),
)


@dataclass(frozen=True)
class Member:
    id: int
    name: str
    person: str | None = None
    """The hash of their token. A bot has none."""
    bot: str | None = None
    role: Role = "player"
    player: int | None = None
    servers: tuple[int, ...] = ()
    """The servers that they are connected to."""
    is_covered: bool = False
    """They kept the table waiting while disconnected."""
    is_away: bool = False
    """They asked a bot to play for them."""
    is_leaving: bool = False
    is_ready: bool = False

    @property
    def is_present(self) -> bool:
        return bool(self.servers)

    @property
    def has_stand_in(self) -> bool:
        return self.is_covered or self.is_away


@dataclass(frozen=True)
class Settings:
    pace: str = "normal"
    turn_seconds: float = 0
    claim_seconds: float = 2.5
    hints: bool = False


@dataclass(frozen=True)
class Room:
    members: tuple[Member, ...] = ()
    settings: Settings = Settings()
    host: int | None = None
    absent_host: int | None = None
    """Who lost the host's role only by being disconnected, and gets it back on return."""
    next_id: int = 1
    is_paused: bool = False
    is_locked: bool = False
    removed: tuple[str, ...] = ()
    hands_seen: tuple[tuple[str, int], ...] = ()
    """Who has let go of which hand in this round: they may take no other."""

    @cached_property
    def people(self) -> dict[str, Member]:
        return {member.person: member for member in self.members if member.person}

    @cached_property
    def holders(self) -> dict[int, Member]:
        """Who holds each hand, by player."""
        return {member.player: member for member in self.members if member.player is not None}

    @cached_property
    def playing(self) -> tuple[Member, ...]:
        """Who wants a seat at the next deal."""
        return tuple(m for m in self.members if m.role != "spectator" and not m.is_leaving)

    @cached_property
    def servers(self) -> frozenset[int]:
        return frozenset(server for member in self.members for server in member.servers)

    @cached_property
    def is_attended(self) -> bool:
        """Whether a person who plays is here. If not, nobody is kept waiting."""
        return any(member.is_present for member in self.playing)

    @cached_property
    def is_solo(self) -> bool:
        return sum(member.person is not None for member in self.holders.values()) == 1

    def member(self, number: int) -> Member:
        for member in self.members:
            if member.id == number:
                return member
        raise Refused("no-member")

    def changed(self, member: Member, **changes: Any) -> "Room":
        members = tuple(replace(m, **changes) if m.id == member.id else m for m in self.members)
        return replace(self, members=members)

    def added(self, name: str, **details: Any) -> "Room":
        member = Member(self.next_id, self.unique(name), **details)
        return replace(self, members=(*self.members, member), next_id=self.next_id + 1)

    def without(self, member: Member) -> "Room":
        return replace(self, members=tuple(m for m in self.members if m.id != member.id))

    def unique(self, name: str, owner: Member | None = None) -> str:
        """`name`, with a number after it if someone else has it."""
        taken = {m.name.casefold() for m in self.members if not owner or m.id != owner.id}
        candidate, number = name, 1
        while candidate.casefold() in taken:
            number += 1
            candidate = f"{name[: MAX_NAME - 3]} {number}"
        return candidate

    def bot_name(self) -> str:
        taken = {member.name for member in self.members}
        return next((name for name in _BOT_NAMES if name not in taken), _BOT_NAMES[0])

    def to_json(self) -> dict[str, Any]:
        data = {name: getattr(self, name) for name in self.__dataclass_fields__}
        return {**data, "members": [*map(vars, self.members)], "settings": vars(self.settings)}

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Room":
        parts = {
            "members": tuple(
                Member(**{**member, "servers": tuple(member["servers"])})
                for member in data["members"]
            ),
            "settings": Settings(**data["settings"]),
            "removed": tuple(data["removed"]),
            "hands_seen": tuple(map(tuple, data["hands_seen"])),
        }
        return cls(**{**data, **parts})
