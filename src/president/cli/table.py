"""Open the card table in the browser."""

import os
import sys
import threading
import webbrowser
from argparse import ArgumentParser, Namespace

from president.cli import uncompiled
from president.cli.common import whole_number
from president.server.config import Config
from president.server.flags import add_flags, config_from
from president.server.logs import set_up_logs
from president.server.network import invite_base, is_loopback, own_url


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--lan", action="store_true", help="let the local network join")
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    add_flags(parser, whole_number, log_level="warning")


def run(args: Namespace) -> int:
    from president.server.serving import serve

    def announce(config: Config) -> None:
        _print_invitation(config)
        if not args.no_browser and _has_a_screen():
            threading.Thread(target=webbrowser.open, args=[own_url(config)], daemon=True).start()

    if args.lan:
        args.host = "0.0.0.0"
    config = config_from(args, is_personal=True)
    uncompiled.warn_server()
    set_up_logs(args.log_level)
    serve(config, announce)
    print("\nThe table is closed. Every match will be there next time.")
    return 0


def _print_invitation(config: Config) -> None:
    print(f"President is at {own_url(config)}")
    if invite := invite_base(config):
        from president.terminal.qr_code import print_qr_code

        print(f"Friends can join at {invite}")
        print_qr_code(invite)
    elif is_loopback(config.host):
        print("Only this machine can connect. For friends on your network: president --lan")
    elif config.host == "0.0.0.0":
        print("This machine seems to be on no network: friends can join once it is.")
    print("Ctrl+C closes the table.", flush=True)


def _has_a_screen() -> bool:
    """Without one, Python would start a text browser over our own output."""
    return sys.platform != "linux" or any(
        map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER", "WSL_DISTRO_NAME"))
    )
