"""Run the table as a server, with no browser."""

from argparse import ArgumentParser, Namespace

from president.cli import uncompiled
from president.cli.common import whole_number
from president.server.config import Config
from president.server.flags import add_flags, config_from
from president.server.logs import set_up_logs
from president.server.network import own_url


def add_arguments(parser: ArgumentParser) -> None:
    add_flags(parser, whole_number, log_level="info")


def run(args: Namespace) -> int:
    from president.server.serving import serve

    def announce(config: Config) -> None:
        print(f"President is at {own_url(config)}", flush=True)

    config = config_from(args, is_personal=False)
    set_up_logs(args.log_level)
    uncompiled.warn_server()
    serve(config, announce)
    return 0
