"""What whoever runs the server watches."""

import asyncio
from contextlib import suppress
from ipaddress import ip_address

from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from starlette.requests import Request
from starlette.responses import Response

from president.server.access import public_host
from president.server.config import Config
from president.server.network import is_among
from president.server.refusals import Refused
from president.server.routes.common import answer, services_of

_LEFT_BY_A_PROXY = ("x-forwarded-for", "x-forwarded-host", "x-real-ip", "forwarded", "via")


async def health(request: Request) -> Response:
    """Well means that a move made now would be stored, and that bots and timers run."""
    services = services_of(request)
    with suppress(TimeoutError):
        if services.peers.is_in_touch and await asyncio.wait_for(services.store.is_writable(), 3):
            return answer({"status": "ok"})
    return answer({"status": "no-database"}, 503)


async def metrics(request: Request) -> Response:
    services = services_of(request)
    if not _may_read_metrics(request, services.config):
        raise Refused("private")
    return Response(generate_latest(services.metrics.registry), media_type=CONTENT_TYPE_LATEST)


def _may_read_metrics(request: Request, config: Config) -> bool:
    """A tunnel or a proxy connects from nearby, on behalf of anyone at all."""
    client, headers = request.state.client, request.headers
    if is_among(client, config.metrics_from):
        return True
    is_forwarded = any(name in headers for name in _LEFT_BY_A_PROXY)
    is_public_name = bool(config.public_url) and headers.get("host", "").lower() == public_host(
        config
    )
    return not (is_forwarded or is_public_name or ip_address(client).is_global)
