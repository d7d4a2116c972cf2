"""A client's visits to a stored database: reading all that it holds, and using every request."""

import json
import shutil
from collections import defaultdict

from promises.comparing import fields
from server.client import QUICK, Client
from server.rig import ForkedServer


def server_on(release, folder):
    shutil.copyfile(release / "tables.sqlite", folder / "tables.sqlite")
    return ForkedServer(folder, "--retention-days", 0, "--cover-seconds", 3600)


async def seated(site, keys, table):
    people = keys["tables"][table]["people"]
    clients = [Client(name, keys["tokens"][name]) for name in people]
    return [await client.connect(site, keys["tables"][table]["code"]) for client in clients]


async def read_everything(site, keys):
    """Each person's history, each match's records and replays, and each seat's state."""
    found, matches = {}, {}
    for name, token in keys["tokens"].items():
        found[f"history of {name}"] = history = site.call("api/history", token=token)
        matches |= {each["id"]: each["rounds_played"] for each in history["matches"]}
    for match, rounds in matches.items():
        path = f"api/matches/{match}"
        found[path] = site.call(path)
        if rounds:
            lines = site.fetch(f"{path}/record")[2].splitlines()
            found[f"{path}/record"] = [json.loads(line) for line in lines]
            frames = site.call(f"{path}/rounds/{rounds}")["frames"]
            found[f"{path}/rounds/{rounds}"] = [frames[0], frames[len(frames) // 2], frames[-1]]
    for table in keys["tables"]:
        clients = await seated(site, keys, table)
        for client in clients:
            await client.do("sync")
            parts = ("table", "rules", "you", "game", "mine", "events", "chat")
            found[client.name] = {part: getattr(client, part) for part in parts}
        for client in clients:
            await client.disconnect()
    return found


class Tour:
    """Uses each route and request once, and notes the fields of what comes back."""

    def __init__(self, site, keys):
        self.site, self.keys, self.seen = site, keys, defaultdict(set)
        self.token = keys["tokens"]["Ada (finished)"]

    def note(self, name, answer):
        self.seen[name] |= fields(answer)
        return answer

    async def do(self, client, type, **request):
        return self.note(f"request {type}", await client.do(type, **request))

    async def run(self):
        self.routes()
        await self.playing()
        await self.hosting()
        await self.practising()
        self.erasing()
        return {name: sorted(found) for name, found in self.seen.items()}

    def routes(self):
        site, table = self.site, self.keys["tables"]["finished"]
        match, token = f"api/matches/{table['match']}", self.token
        for path in ("healthz", "api/info", "api/rules"):
            self.note(path, site.call(path))
        self.note("api/tokens", site.call("api/tokens", {}))
        self.note("api/qr", site.call("api/qr", {"text": "hello"}))
        self.note("api/tables/CODE", site.call(f"api/tables/{table['code']}", token=token))
        for body in ({"rules": {"base": "buco"}, "polite": True}, {"toml": "jokers = 9"}):
            self.note("api/rules/check", site.call("api/rules/check", body))
        self.note("an error", json.loads(site.fetch("api/history?lang=fr")[2]))
        review = site.lines(f"{match}/rounds/1/review", {"player": 0})[-1]["review"]
        self.moment = review["decisions"][0]["at"]
        # Which decisions are mistakes is the bots' opinion, and they may get better.
        self.note("review", {**review, "mistakes": [], "decisions": review["decisions"][:1]})
        self.note("luck", site.lines(f"{match}/luck", {})[-1])
        self.note("study", site.lines("api/study", {"rules": {"hand_size": 3}, "players": 3})[-1])
        for path in ("", "static/any/messages/it.json", f"{match}/rounds/1/record"):
            assert site.fetch(path)[0] == 200, path
        metrics = site.fetch("metrics")[2].decode().splitlines()
        self.seen["metrics"] = {line for line in metrics if line.startswith("# TYPE president")}

    async def playing(self):
        clients = await seated(self.site, self.keys, "playing")
        host, mover = clients[0], next(client for client in clients if client.has_move)
        await self.do(host, "set", settings={"hints": True, "turn_seconds": 600, **QUICK})
        await self.do(mover, "judge", cards=mover.mine["moves"][0]["cards"])
        hint = (await mover.do("hint"))["hint"]
        self.note("hint", {**hint, "move": {"type": hint["move"]["type"]}})
        self.note("refused", await mover.ask("move", at="long ago", move={"type": "pass"}))
        await self.do(mover, "move", at=mover.mine["at"], move=mover.mine["moves"][0])
        await self.do(host, "react", reaction="wow")
        await self.do(host, "chat", text="Still here")
        await host.socket.send('{"type": "ping"}')
        for is_on in (True, False):
            await self.do(host, "pause", is_paused=is_on)
            await self.do(host, "lock", is_locked=is_on)
            await self.do(host, "away", is_away=is_on)
        await self.do(host, "end")
        await self.do(host, "rematch", lobby=True)
        for message in map(json.loads, host.heard):
            if message["type"] in ("pong", "reaction"):
                self.note(message["type"], message)

    async def hosting(self):
        (host,) = await seated(self.site, self.keys, "lobby")
        guest = await Client("Elena").connect(self.site, host.code)
        await self.do(guest, "join", name=guest.name, watch=True)
        await self.do(host, "set_rules", rules={"hand_size": 3})
        for _ in range(3):
            await self.do(host, "add_bot", bot="lowest")
        bot = next(member["id"] for member in host.table["members"] if member["bot"])
        await self.do(host, "set_bot", member=bot, bot="random")
        await self.do(host, "start")
        await host.play_round()
        await self.do(guest, "take", member=bot, name=guest.name)
        await self.do(guest, "ready")
        await self.do(host, "make_host", member=guest.you["member"])
        await self.do(guest, "remove", member=host.you["member"])
        await host.until(lambda: host.closed)
        self.note("closed", json.loads(host.heard[-1]))
        await self.do(guest, "leave")

    async def practising(self):
        ada = Client("Ada", self.token)
        match = self.keys["tables"]["finished"]["match"]
        retry = {"match": match, "round": 1, "player": 0, "moment": self.moment}
        body = {"name": ada.name, "retry": retry, "settings": QUICK}
        opened = self.note("api/tables", self.site.call("api/tables", body, token=ada.token))
        await ada.connect(self.site, opened["code"])
        await ada.until(lambda: ada.has_move)
        await ada.do("move", **ada.next_move())
        await self.do(ada, "undo")
        assert await ada.refusal("skip") == "not-now"

    def erasing(self):
        token, match = self.token, self.keys["tables"]["finished"]["match"]
        for path in (f"api/history/{match}", "api/history"):
            self.note("erase", self.site.call(path, token=token, method="DELETE"))
