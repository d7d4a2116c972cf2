"""What routes and sockets both ask of a visitor: who it is, and whether it came by a proper way."""

from collections.abc import Sequence
from urllib.parse import urlsplit

from president.server.config import Config
from president.server.network import host_in, is_among, is_loopback
from president.server.refusals import Refused


def without_base(config: Config, path: str) -> str:
    """A proxy may strip the sub-path or leave it."""
    base = config.base_path
    return path.removeprefix(base) if path.startswith(f"{base}/") else path


def client_of(config: Config, peer: str, forwarded_for: Sequence[str]) -> str:
    """The nearest address that is not a trusted proxy's. Anyone can write those before it."""
    hops = [hop.strip() for header in forwarded_for for hop in header.split(",")]
    client = peer
    while hops and is_among(client, config.trusted_proxies):
        hop = hops.pop()
        has_port = hop.startswith("[") or hop.count(":") == 1
        client = (host_in(hop) if has_port else hop) or "unknown"
    return client


def check_host(config: Config, host: str) -> None:
    """A web page can point a name of its own at 127.0.0.1, to reach a private table."""
    is_private = config.is_personal and is_loopback(config.host) and not config.public_url
    if is_private and not is_loopback(host_in(host)):
        raise Refused("unknown-host")


def check_origin(config: Config, host: str, origin: str) -> None:
    site = origin.lower().partition("://")[2]
    if not site or site not in (host.lower(), public_host(config)):
        raise Refused("cross-origin")


def public_host(config: Config) -> str:
    return urlsplit(config.public_url or "").netloc.lower()
