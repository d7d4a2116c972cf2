"""The yardstick of `load.py`: commit a row for each message, then pass it to the whole table.

It is a plain Starlette application on uvicorn and SQLite with full durability, with the server's
event loop and tuning of the process, and does nothing else. Rows that arrive during a commit share
the next: with one commit each, a disk that takes over 2 ms to sync would drown it and flatter
the server.
"""

import asyncio
import sqlite3
import sys
from collections import defaultdict

import uvicorn
from starlette.applications import Starlette
from starlette.routing import WebSocketRoute

from president.server.network import listen
from president.server.tuning import allow_many_sockets, collect_garbage, new_event_loop


async def serve(server, listener, tables):
    await asyncio.gather(server.serve([listener]), collect_garbage(lambda: 5 * len(tables)))


def main(path):
    database = sqlite3.connect(path, check_same_thread=False)
    database.execute("PRAGMA journal_mode = WAL")
    database.execute("PRAGMA synchronous = FULL")
    database.execute("CREATE TABLE messages (code TEXT, body TEXT)")
    tables, waiting, turn = defaultdict(list), [], asyncio.Lock()

    def commit(rows):
        with database:
            database.executemany("INSERT INTO messages VALUES (?, ?)", rows)

    async def commit_waiting():
        async with turn:
            batch, waiting[:] = waiting[:], []
            await asyncio.to_thread(commit, [row for row, _ in batch])
        for _, stored in batch:
            stored.set_result(None)

    async def store(row):
        stored = asyncio.get_running_loop().create_future()
        waiting.append((row, stored))
        if len(waiting) == 1:
            await commit_waiting()
        await stored

    async def relay(socket):
        code = socket.path_params["code"]
        await socket.accept()
        await socket.receive_text()
        tables[code].append(socket)
        await socket.send_text('{"type":"state"}')
        async for text in socket.iter_text():
            if text == '{"type":"ping"}':
                await socket.send_text('{"type":"pong"}')
                continue
            await store((code, text))
            for each in tables[code]:
                await each.send_text(text)

    app = Starlette(routes=[WebSocketRoute("/api/tables/{code}/socket", relay)])
    settings = uvicorn.Config(
        app,
        ws="websockets-sansio",
        ws_per_message_deflate=False,
        ws_ping_interval=10,
        ws_ping_timeout=10,
        log_level="error",
    )
    listener = listen("127.0.0.1", 0)
    allow_many_sockets()
    print(f"http://127.0.0.1:{listener.getsockname()[1]}/", flush=True)
    with asyncio.Runner(loop_factory=new_event_loop) as runner:
        runner.run(serve(uvicorn.Server(settings), listener, tables))


if __name__ == "__main__":
    main(sys.argv[1])
