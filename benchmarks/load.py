"""Many tables of four connected players on one server, beside a bare relay, on loopback.

Each table moves every two seconds and each client pings every five. The time is from a move being
sent to the last of the four being told. Server and relay take turns of a few seconds, so that
both meet the same machine. There is no warm-up: every move counts, and so does any pause for
garbage collection. It prints each run, then the median of each figure.

Both sides run on one core, and the clients and PostgreSQL on another, so it needs two idle ones.
`share_without_a_core` is the time that a side's event loop waited for its core, behind its own
threads or other work. Linux only, as it reads /proc.
"""

import argparse
import asyncio
import gc
import json
import os
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path
from random import Random
from statistics import median, quantiles

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from load_server import COLLECT, REPORT
from load_tables import TURN_SECONDS, Table, stock, take_turn
from server.rig import Postgres, Server, Site

from president.server.storage.copying import move
from president.server.storage.opening import locate
from president.server.tuning import allow_many_sockets

CORES = sorted(os.sched_getaffinity(0))
HERE = Path(__file__).parent
MOST_TIMES_THE_RELAY, MOST_MEGABYTES = 3, 300


def cpu_seconds(pid):
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def seconds_without_a_core(pid):
    return int(Path(f"/proc/{pid}/schedstat").read_text().split()[1]) / 1e9


def peak_megabytes(pid):
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) / 1024


async def measure(stocked, turns_each, folder, database, is_collecting):
    server = Server(folder / "server", database=database, program=[HERE / "load_server.py"])
    source, seats = stocked
    move(locate(source), locate(server.database))
    ours = [Table(code, tokens, is_relayed=False) for code, tokens in seats]
    theirs = [Table(code, tokens, is_relayed=True) for code, tokens in seats]
    command = [sys.executable, HERE / "load_relay.py", folder / "relay.sqlite"]
    # Left alone, Linux puts two processes that wake each other on one core.
    os.sched_setaffinity(0, CORES[-1:])
    with server, subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as relay:
        os.sched_setaffinity(0, CORES[:1])
        try:
            sides = {
                "server": (server, server.process.pid, ours),
                "relay": (Site(relay.stdout.readline().strip()), relay.pid, theirs),
            }
            for site, _, tables in sides.values():
                for start in range(0, len(tables), 20):
                    await asyncio.gather(*(t.connect(site) for t in tables[start : start + 20]))
            if is_collecting:
                asyncio.get_running_loop().call_later(1, server.process.send_signal, COLLECT)
            report = await compare(sides, turns_each)
            server.process.send_signal(REPORT)
            report["server"] |= json.loads(server.process.stdout.readline())
            for _, _, tables in sides.values():
                for player in (player for table in tables for player in table.players):
                    player.transport.abort()
            return report
        finally:
            relay.kill()


async def compare(sides, turns_each):
    rng, cpu, starved = Random(2), dict.fromkeys(sides, 0.0), dict.fromkeys(sides, 0.0)
    for _ in range(turns_each):
        for name, (_, pid, tables) in sides.items():
            used, waited = cpu_seconds(pid), seconds_without_a_core(pid)
            await take_turn(tables, rng)
            cpu[name] += cpu_seconds(pid) - used
            starved[name] += seconds_without_a_core(pid) - waited
    report = {}
    for name, (_, pid, tables) in sides.items():
        delays = [delay * 1000 for table in tables for delay in table.delays]
        cuts = quantiles(delays, n=100)
        report[name] = {
            "moves": len(delays),
            "troubles": sum(len(table.troubles) + bool(table.untold) for table in tables),
            "p50_ms": round(cuts[49], 2),
            "p99_ms": round(cuts[98], 2),
            "cpu_ms_a_move": round(cpu[name] * 1000 / len(delays), 2),
            "share_without_a_core": round(starved[name] / turns_each / TURN_SECONDS, 2),
            "peak_mb": round(peak_megabytes(pid)),
        }
    report["p99_ratio"] = round(report["server"]["p99_ms"] / report["relay"]["p99_ms"], 2)
    return report


def medians(reports):
    if not isinstance(reports[0], dict):
        return round(median(reports), 2)
    return {key: medians([report[key] for report in reports]) for key in reports[0]}


def run(stocked, args, postgres):
    with tempfile.TemporaryDirectory() as folder:
        database = postgres and postgres.new_database()
        turns_each = args.seconds // TURN_SECONDS
        report = asyncio.run(measure(stocked, turns_each, Path(folder), database, args.collect))
    gc.collect()
    return report


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, nargs="+", default=[1000])
    parser.add_argument("--seconds", type=int, default=20, help="of load on each side, in a run")
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--database", choices=["sqlite", "postgresql"], default="sqlite")
    parser.add_argument(
        "--collect", action="store_true", help="force a full collection in mid-play"
    )
    args = parser.parse_args()
    allow_many_sockets()
    gc.disable()
    os.sched_setaffinity(0, CORES[:1])
    is_met = True
    with ExitStack() as stack:
        is_shared = args.database == "postgresql"
        postgres = stack.enter_context(Postgres(is_durable=True)) if is_shared else None
        for count in args.tables:
            name, reports = {"tables": count, "database": args.database}, []
            source = str(Path(stack.enter_context(tempfile.TemporaryDirectory())) / "stock.sqlite")
            stocked = source, asyncio.run(stock(source, count))
            for number in range(1, args.runs + 1):
                reports.append(run(stocked, args, postgres))
                print(json.dumps({**name, "run": number, **reports[-1]}), flush=True)
            middle = medians(reports)
            print(json.dumps({**name, "median_of": args.runs, **middle}), flush=True)
            is_met &= middle["p99_ratio"] <= MOST_TIMES_THE_RELAY
            is_met &= middle["server"]["peak_mb"] < MOST_MEGABYTES
            is_met &= not any(report["server"]["troubles"] for report in reports)
    return 0 if is_met else 1


if __name__ == "__main__":
    sys.exit(main())
