"""What the server offers, and finding or opening a table."""

import asyncio
from contextlib import suppress
from itertools import groupby

from starlette.requests import Request
from starlette.responses import Response

from president.bots import DEFAULT_BOT
from president.rules.naming import label
from president.server.config import PROTOCOL
from president.server.identity import read_match_id
from president.server.limits import MAX_CHAT, MAX_NAME
from president.server.network import invite_base, is_loopback
from president.server.refusals import Refused
from president.server.routes.common import (
    address_of,
    answer,
    body_of,
    person_behind,
    registry_of,
    services_of,
)
from president.server.routes.history import round_facts
from president.server.tables import founding
from president.server.tables.requests import REACTIONS
from president.server.workers import jobs

_MAX_QR = 300


async def info(request: Request) -> Response:
    services = services_of(request)
    config = services.config
    is_local = is_loopback(config.host) and not (config.public_url or config.trusted_proxies)
    return answer(
        {
            "protocol": PROTOCOL,
            "bots": services.workers.bots,
            "default_bot": DEFAULT_BOT,
            "reach": "local" if is_local else "network",
            "invite_base": invite_base(config, request.headers.get("host", "")),
            "retention_days": config.retention_days,
            "reactions": REACTIONS,
            "limits": {"name": MAX_NAME, "chat": MAX_CHAT},
        }
    )


async def qr(request: Request) -> Response:
    import segno

    text = (await body_of(request)).take("text", str)
    if not 0 < len(text.encode()) <= _MAX_QR:
        raise Refused("too-long", limit=_MAX_QR)
    services_of(request).limits.downloads.spend(address_of(request))
    code = await asyncio.to_thread(segno.make_qr, text, error="m", mask=2)
    rows, strokes = [*code.matrix_iter()], []
    for y, row in enumerate(rows):
        x = 0
        for is_dark, run in groupby(row):
            length = len([*run])
            if is_dark:
                strokes.append(f"M{x} {y}h{length}v1h-{length}z")
            x += length
    return answer({"size": len(rows), "path": "".join(strokes)})


async def open_table(request: Request) -> Response:
    registry, person, fields = registry_of(request), person_behind(request), await body_of(request)
    services = registry.services
    services.limits.tables.spend(address_of(request))
    pace, bots = services.config.pace, services.workers.bots
    if "retry" not in fields:
        code = await registry.create(
            lambda c, now: founding.found(c, person, fields, bots, pace, now)
        )
        return answer({"code": code})
    retry = fields.part("retry")
    match = read_match_id(retry.take("match", str))
    played = await round_facts(request, match, retry.take("round", int))
    player, at = retry.take("player", int), retry.take("moment", int)
    facts = await asyncio.to_thread(jobs.moment, played, player, at)
    code = await registry.create(
        lambda code, now: founding.found_at_moment(code, person, fields, facts, pace, now)
    )
    return answer({"code": code})


async def look_up_table(request: Request) -> Response:
    person = ""
    with suppress(Refused):
        person = person_behind(request)
    table = await registry_of(request).find(
        request.path_params["code"], address_of(request), person
    )
    async with table.reading() as state:
        room = state.room
        return answer(
            {
                "code": state.code,
                "stage": state.stage,
                "is_locked": room.is_locked,
                "is_member": person in room.people,
                "host": next((m.name for m in room.members if m.id == room.host), None),
                "people": len(room.people),
                "rules": label(state.rules),
            }
        )
