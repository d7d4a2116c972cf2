"""What every route needs from a request."""

import asyncio
from typing import Any

from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from president.server.identity import person_of
from president.server.inputs import Fields, encode, words_for
from president.server.limits import BODY_SECONDS, MAX_BODY
from president.server.refusals import Refused
from president.server.runtime.registry import Registry
from president.server.services import Services
from president.text import Words


def registry_of(request: Request) -> Registry:
    registry: Registry = request.app.state.registry
    return registry


def services_of(request: Request) -> Services:
    return registry_of(request).services


def address_of(request: Request) -> str:
    address: str = request.state.address
    return address


def words_of(request: Request, *, polite: bool = False) -> Words:
    return words_for(request.query_params.get("lang"), polite=polite)


def token_behind(request: Request) -> str:
    return request.headers.get("authorization", "").partition(" ")[2].strip()


def person_behind(request: Request) -> str:
    return person_of(token_behind(request))


async def body_of(request: Request) -> Fields:
    body = b""
    try:
        async with asyncio.timeout(BODY_SECONDS):
            async for chunk in request.stream():
                if len(body := body + chunk) > MAX_BODY:
                    raise Refused("too-large", limit=MAX_BODY // 1024)
    except (TimeoutError, ClientDisconnect):
        raise Refused("bad-request") from None
    return Fields.parse(body or b"{}")


def answer(document: dict[str, Any], status: int = 200) -> Response:
    return Response(encode(document), status, media_type="application/json")
