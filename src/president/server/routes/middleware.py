"""What every request passes first: sub-path, origin, rate, and the headers of the answer."""

import re
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.requests import HTTPConnection
from starlette.responses import RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from president.errors import PresidentError
from president.server.inputs import encode, words_for
from president.server.limits import household
from president.server.network import host_in, is_loopback
from president.server.refusals import Refused, error_json, status_of
from president.server.services import Services

_POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; connect-src 'self'{sockets};"
    " object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)


def refusal_response(connection: HTTPConnection, error: PresidentError) -> Response:
    words, status = words_for(connection.query_params.get("lang")), status_of(error)
    headers = {"Retry-After": "5"} if status in (429, 503) else None
    body = encode({"error": error_json(error, words)})
    return Response(body, status, headers, "application/json")


class Checks:
    def __init__(self, app: ASGIApp, services: Services) -> None:
        self._app, self._services, self._config = app, services, services.config
        self._public_host = urlsplit(self._config.public_url or "").netloc.lower()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        headers, base = Headers(scope=scope), self._config.base_path
        if scope["type"] == "http":
            send = _with_headers(send, headers.get("host", ""))
            if base and scope["path"] == base:
                await RedirectResponse(f"{base}/", 308)(scope, receive, send)
                return
        # A proxy may strip the sub-path or leave it.
        if base and scope["path"].startswith(f"{base}/"):
            scope["path"] = scope["path"].removeprefix(base)
        address = household((scope.get("client") or [""])[0])
        scope["state"] = {**scope.get("state", {}), "address": address}
        try:
            self._check(scope, headers, address)
        except Refused as refusal:
            self._services.metrics.refusals.labels(refusal.code).inc()
            if scope["type"] == "http":
                await refusal_response(HTTPConnection(scope), refusal)(scope, receive, send)
            else:
                await send({"type": "websocket.close"})
            return
        await self._app(scope, receive, send)

    def _check(self, scope: Scope, headers: Headers, address: str) -> None:
        config, host = self._config, headers.get("host", "").lower()
        # A web page can point a name of its own at 127.0.0.1, to reach a private table.
        is_private = config.is_personal and is_loopback(config.host) and not config.public_url
        if is_private and not is_loopback(host_in(host)):
            raise Refused("unknown-host")
        origin = headers.get("origin")
        if origin is not None and scope.get("method") not in ("GET", "HEAD"):
            site = origin.lower().partition("://")[2]
            if not site or site not in (host, self._public_host):
                raise Refused("cross-origin")
        if scope["type"] == "http" and scope["path"].startswith("/api/"):
            self._services.limits.requests.spend(address)


def _with_headers(send: Send, host: str) -> Send:
    # Before version 15.4, Safari did not count a page's own sockets as 'self'.
    sockets = f" ws://{host} wss://{host}" if re.fullmatch(r"[A-Za-z0-9.:-]{1,200}", host) else ""

    async def sending(message: Message) -> None:
        if message["type"] == "http.response.start":
            given = list(message.get("headers", ()))
            if all(name != b"cache-control" for name, _ in given):
                given.append((b"cache-control", b"no-store"))
            message["headers"] = [
                *given,
                (b"content-security-policy", _POLICY.format(sockets=sockets).encode()),
                (b"x-content-type-options", b"nosniff"),
                (b"referrer-policy", b"same-origin"),
            ]
        await send(message)

    return sending
