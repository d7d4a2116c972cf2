"""Turns stored steps back into a table."""

import logging
from collections.abc import Sequence
from contextlib import suppress

from president.server import codec
from president.server.refusals import Refused
from president.server.services import Services
from president.server.storage import history
from president.server.storage.queries import StoredStep
from president.table import machine
from president.table.state import TableState
from president.table.steps import Change, Snapshot

log = logging.getLogger("president.server")


async def follow(
    services: Services, code: str, state: TableState | None, steps: Sequence[StoredStep]
) -> TableState:
    """With no `state`, the first step is a checkpoint. What cannot be read is `damaged`."""
    try:
        for step in steps:
            if step.is_checkpoint:
                snapshot = await _with_scores(services, codec.read_stored(Snapshot, step.body))
                state = TableState.restored(code, services.house, step.version, snapshot)
            else:
                assert state is not None
                assert step.version == state.version + 1
                state.follow(codec.read_stored(Change, step.body))
        assert state is not None
    except Refused:
        raise
    except Exception as error:
        log.error("damaged table", extra={"table": code, "cause": type(error).__name__})
        raise Refused("damaged") from None
    return state


async def _with_scores(services: Services, snapshot: Snapshot) -> Snapshot:
    if match := machine.lacks_scores(snapshot):
        _, rounds = await services.store.read(history.whole_match, match)
        with suppress(Exception):  # A damaged round must not cost the table.
            return machine.with_scores(snapshot, rounds)
    return snapshot
