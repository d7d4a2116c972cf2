"""What every request passes first: sub-path, origin, rate, and the headers of the answer."""

import re

from starlette.datastructures import Headers
from starlette.requests import HTTPConnection
from starlette.responses import RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from president.errors import PresidentError
from president.server import access
from president.server.codec import encode
from president.server.limits import household
from president.server.refusals import Refused, error_json, status_of, words_for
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

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers, config = Headers(scope=scope), self._config
        send = _with_headers(send, headers.get("host", ""))
        if config.base_path and scope["path"] == config.base_path:
            await RedirectResponse(f"{config.base_path}/", 308)(scope, receive, send)
            return
        scope["path"] = access.without_base(config, scope["path"])
        peer = (scope.get("client") or [""])[0]
        client = access.client_of(config, peer, headers.getlist("x-forwarded-for"))
        scope["state"] = {"client": client, "address": household(client)}
        try:
            self._check(scope, headers)
        except Refused as refusal:
            self._services.metrics.refusals.labels(refusal.code).inc()
            await refusal_response(HTTPConnection(scope), refusal)(scope, receive, send)
        else:
            await self._app(scope, receive, send)

    def _check(self, scope: Scope, headers: Headers) -> None:
        host = headers.get("host", "")
        access.check_host(self._config, host)
        if "origin" in headers and scope["method"] not in ("GET", "HEAD"):
            access.check_origin(self._config, host, headers["origin"])
        if scope["path"].startswith("/api/"):
            self._services.limits.requests.spend(scope["state"]["address"])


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
