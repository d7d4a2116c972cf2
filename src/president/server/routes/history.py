"""Earlier matches: lists, records and replays."""

import asyncio

from starlette.requests import Request
from starlette.responses import Response

from president.match import Match
from president.match.events import Fact
from president.records import record_text
from president.server import archive
from president.server.identity import read_match_id
from president.server.refusals import Refused
from president.server.routes.common import (
    address_of,
    answer,
    person_behind,
    registry_of,
    services_of,
)
from president.server.storage import history as stored


def match_of(request: Request) -> str:
    services_of(request).limits.downloads.spend(address_of(request))
    return read_match_id(request.path_params["match"])


def round_of(request: Request) -> int:
    written: str = request.path_params["round"]
    if not (written.isascii() and written.isdigit() and len(written) < 9):
        raise Refused("no-match")
    return int(written)


async def round_facts(request: Request, match: str, round: int) -> list[Fact]:
    if 0 < round < 2**31:
        found = await services_of(request).store.read(stored.stored_round, match, round)
        if found:
            return await asyncio.to_thread(_whole_round, *found)
    raise Refused("no-match")


def _whole_round(opening: str, board: str, lines: str) -> list[Fact]:
    try:
        facts = archive.standalone(opening, board, lines)
        if Match.replay(facts).results:
            return facts
    except Exception:  # There is no telling how a damaged row fails to be read.
        pass
    raise Refused("damaged")


async def whole_record(request: Request, match: str) -> str:
    record = await services_of(request).store.read(stored.match_record, match)
    if record is None:
        raise Refused("no-match")
    return record


async def history(request: Request) -> Response:
    matches = await services_of(request).store.read(stored.matches_of, person_behind(request))
    for match in matches:
        match["is_seated"] &= not match["is_over"]
    return answer({"matches": matches})


async def erase(request: Request) -> Response:
    match = match_of(request) if "match" in request.path_params else None
    await registry_of(request).erase(person_behind(request), match)
    return answer({})


async def match(request: Request) -> Response:
    summary = await services_of(request).store.read(stored.match_summary, match_of(request))
    if summary is None:
        raise Refused("no-match")
    return answer(summary)


async def match_record(request: Request) -> Response:
    match = match_of(request)
    return _download(await whole_record(request, match), match[:6])


async def round_record(request: Request) -> Response:
    match, round = match_of(request), round_of(request)
    facts = await round_facts(request, match, round)
    return _download(record_text(facts), f"{match[:6]}-round-{round}")


async def replay(request: Request) -> Response:
    round = round_of(request)
    facts = await round_facts(request, match_of(request), round)
    return await asyncio.to_thread(lambda: answer(archive.replay(facts, round)))


def _download(record: str, name: str) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="president-{name}.jsonl"'}
    return Response(record, headers=headers, media_type="application/jsonl; charset=utf-8")
