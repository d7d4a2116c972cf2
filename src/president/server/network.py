"""Addresses: where the server listens, and where its guests can find it."""

import errno
import ipaddress
import os
import socket
from collections.abc import Iterable
from contextlib import suppress
from urllib.parse import urlsplit

from president.errors import PresidentError, quoted
from president.server.config import Config

EVERYWHERE = ("0.0.0.0", "::")


def is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return ipaddress.ip_address(host).is_loopback
    return host == "localhost" or host.endswith(".localhost")


def is_among(host: str, networks: Iterable[str]) -> bool:
    with suppress(ValueError):
        address = ipaddress.ip_address(host)
        address = getattr(address, "ipv4_mapped", None) or address
        return any(address in ipaddress.ip_network(network) for network in networks)
    return False


def host_in(header: str) -> str:
    """The name in a `Host` header, without its port."""
    with suppress(ValueError):
        return urlsplit(f"//{header}").hostname or ""
    return ""


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    try:
        if os.name == "posix":  # On Windows, this would let two servers share the port.
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind((host, port))
        listener.listen(2048)
    except (OSError, TypeError, UnicodeError) as error:
        listener.close()
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            message = (
                f"Port {port} is busy. If President is running already, open"
                f" http://localhost:{port}/; if not, choose another port with --port."
            )
            raise PresidentError("busy-port", message) from None
        cause = getattr(error, "strerror", None) or error
        message = f"Cannot listen on {quoted(host)}, port {port}: {cause}. Check --host and --port."
        raise PresidentError("bad-address", message) from None
    return listener


def lan_address() -> str | None:
    """This machine's address on its network, as its routes give it. Nothing is sent."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe, suppress(OSError):
        probe.connect(("192.0.2.1", 9))  # An address that is reserved for examples.
        address: str = probe.getsockname()[0]
        return None if is_loopback(address) else address
    return None


def url_of(config: Config, host: str) -> str:
    name = f"[{host}]" if ":" in host else host
    return f"http://{name}:{config.port}{config.base_path}/"


def own_url(config: Config) -> str:
    return url_of(config, "127.0.0.1" if config.host in EVERYWHERE else config.host)


def invite_base(config: Config, asked_as: str = "localhost") -> str | None:
    """The address to give to guests, where it is not the one in the host's own browser."""
    if config.public_url:
        return config.public_url
    if config.is_personal and config.host in EVERYWHERE and is_loopback(host_in(asked_as)):
        return (address := lan_address()) and url_of(config, address)
    return None
