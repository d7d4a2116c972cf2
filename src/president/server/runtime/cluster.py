"""Keeps this server in step with the others on its database."""

import asyncio
from contextlib import suppress

from president.server.refusals import Refused
from president.server.runtime.registry import Registry
from president.server.storage import queries

_TABLES_IN_A_QUERY = 200


async def keep_in_step(registry: Registry) -> None:
    """Every second, and sooner when a table needs a server to run it."""
    while True:
        with suppress(TimeoutError):
            await asyncio.wait_for(registry.needs_running.wait(), 1)
        registry.needs_running.clear()
        try:
            await _share_out_tables(registry)
            await _look_for_missed_steps(registry)
        except Refused:
            pass
        except Exception as error:
            registry.services.report(error)
        await asyncio.sleep(0.1)


async def _share_out_tables(registry: Registry) -> None:
    peers = registry.services.peers
    watched = [t for t in registry.tables.values() if t.viewers or t.lists_people_here]
    living, ran = peers.living, [peers.runs(table.code) for table in watched]
    await peers.refresh([table.code for table in watched if table.viewers])
    for table, did_run in zip(watched, ran, strict=True):
        if living != peers.living or did_run != peers.runs(table.code):
            table.plan_again()


async def _look_for_missed_steps(registry: Registry) -> None:
    watched = [code for code, table in registry.tables.items() if table.viewers]
    for start in range(0, len(watched), _TABLES_IN_A_QUERY):
        codes = watched[start : start + _TABLES_IN_A_QUERY]
        versions = await registry.services.store.read(queries.versions, codes)
        for code in codes:
            if code in versions:
                registry.hear_of(code, versions[code])
            else:
                registry.drop(code, "no-table")
