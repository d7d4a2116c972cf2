import json
import socket
import subprocess
import sys

import pytest
from uecda.referee import RULES, Referee, number, packed, serving, unpacked

from president.cli import main
from president.uecda import connection


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.setenv("PRESIDENT_DATA", str(tmp_path))

    def run(port, *flags, bot="lowest"):
        status = main(["uecda", "--bot", bot, "--port", str(port), *flags])
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def closed_port():
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        yield reserved.getsockname()[1]


def saying(message):
    def converse(link):
        link.recv(480, socket.MSG_WAITALL)
        link.sendall(message)
        link.shutdown(socket.SHUT_WR)
        link.recv(1)

    return converse


def test_the_json_report_gives_every_players_points_and_our_lead():
    with serving(referee := Referee(50, player=4)) as port:
        flags = ["--bot", "lowest", "--port", str(port), "--name", "Ada", "--json"]
        done = subprocess.run(
            [sys.executable, "-m", "president", "uecda", *flags], capture_output=True, check=True
        )
    report, means = json.loads(done.stdout), [total / 50 for total in referee.match.points]
    assert referee.name == "Ada"
    assert (report["games"], report["player"], report["complete"]) == (50, 4, True)
    assert report["mean_points"] == pytest.approx(means[4])
    assert [line["mean_points"] for line in report["players"]] == pytest.approx(means)
    leads = [line["our_lead"] for line in report["players"]]
    assert leads == [*(pytest.approx(means[4] - mean) for mean in means[:4]), None]
    gaps = [result.points[4] - result.points[0] for result in referee.match.results]
    half_width = 12.706 * abs(sum(gaps[:25]) - sum(gaps[25:])) / 50
    assert report["players"][0]["our_lead_ci95"] == pytest.approx(half_width)
    assert (report["decisions"], report["refused_plays"]) == (len(referee.views), 0)


def test_the_plain_report(run):
    with serving(referee := Referee(2)) as port:
        status, out, _ = run(port, "--seed", "7")
    assert status == 0
    assert out.startswith("2 games, seed 7\n")
    assert ["2", "lowest", f"{referee.match.points[2] / 2:.3f}"] in map(str.split, out.splitlines())
    assert "refused 0 of our plays" in out


def test_a_seed_repeats_the_bots_choices(run):
    def facts(seed):
        with serving(referee := Referee(2)) as port:
            run(port, "--seed", seed, bot="random")
        return referee.match.facts

    assert facts("1") == facts("1") != facts("2")


def test_a_faulty_bot_from_outside_plays_on_and_its_prints_stay_out_of_the_report(run, tmp_path):
    (tmp_path / "moody.py").write_text(
        "from president.bots import Bot\n"
        "class Moody(Bot):\n"
        "    def choose(self, view):\n"
        "        print('hmm')\n"
        "        return view.moves[0] if view.table else None\n"
    )
    with serving(referee := Referee(3)) as port:
        status, out, _ = run(port, "--json", bot=f"{tmp_path / 'moody.py'}:Moody")
    lost = sum(not view.table for view in referee.views)
    assert (status, referee.refused) == (0, 0)
    assert json.loads(out)["faults_by_kind"] == {"illegal": lost}


def test_no_server(run, closed_port):
    status, out, err = run(closed_port)
    assert (status, out) == (2, "")
    assert f"No server answers at '127.0.0.1', port {closed_port}" in err


def test_a_bot_is_loaded_before_a_seat_is_taken(run, closed_port):
    status, _, err = run(closed_port, bot="mastre")
    assert status == 2
    assert "mastre" in err


@pytest.mark.parametrize("name", ["", "Présidente", "Ten letter", "a\nb"])
def test_a_name_that_the_server_cannot_keep_is_refused(run, closed_port, name):
    status, _, err = run(closed_port, "--name", name)
    assert status == 2
    assert "1 to 9 ASCII characters" in err


def test_a_server_that_gives_no_seat(run, monkeypatch):
    monkeypatch.setattr(connection, "JOIN_SECONDS", 0.2)
    with socket.create_server(("127.0.0.1", 0)) as never_accepts:
        status, _, err = run(never_accepts.getsockname()[1])
    assert status == 2
    assert "no seat" in err


@pytest.mark.parametrize(
    ("message", "words"),
    [
        (b"", "connection ended"),
        (number(0) + bytes(100), "connection ended"),
        (b"HTTP/1.1 400 Bad Request\r\n\r\n", "Is it a UECda server"),
        (number(0) + b"\xff" * 480, "where a deal was due"),
        (number(0) + number(1) * 120, "for an order of the players"),
    ],
    ids=["silence", "half a table", "a web server", "noise", "ones"],
)
def test_something_else_on_the_port(run, message, words):
    with serving(saying(message)) as port:
        status, out, err = run(port)
    assert (status, out) == (2, "")
    assert words in err


def test_a_dropped_connection_keeps_the_finished_games(run):
    class Leaving(Referee):
        def accepts(self, move):
            if len(self.match.results) == 2:
                raise ConnectionError
            return super().accepts(move)

    with serving(Leaving(9)) as port:
        status, out, err = run(port, "--json")
    report = json.loads(out)
    assert (status, report["games"], report["complete"]) == (2, 2, False)
    assert "connection ended" in err


@pytest.mark.parametrize(
    "options", [{"clear_ranks": []}, {"suit_lock": "none"}, {"exchange": [1, 1]}], ids=str
)
def test_a_server_with_other_rules_is_named_as_such(run, options):
    with serving(Referee(9, rules=RULES.changed(**options), ranks=[2, 0, 1, 3, 4])) as port:
        status, _, err = run(port)
    assert status == 2
    assert "departs from the tournament's rules" in err


@pytest.mark.parametrize("nth", [0, 1, 2])
def test_no_wrong_cell_gives_a_traceback(run, nth):
    class Corrupting(Referee):
        tables = 0

        def edited(self, message):
            if len(message) == 480:
                self.tables += 1
                if self.tables == nth + 1:
                    rows = unpacked(message)
                    rows[row][column] = value
                    return packed(rows)
                if self.tables > 6:
                    raise ConnectionError
            return message

    cells = [(0, 0), (2, 5), (4, 1), (5, 1), (5, 3), (6, 0), (6, 2), (6, 6), (6, 11)]
    for row, column in cells:  # noqa: B007
        for value in (0, 1, 2, 2**32 - 1):  # noqa: B007
            with serving(Corrupting(1, ranks=[2, 0, 1, 3, 4])) as port:
                status, _, err = run(port)
            assert status == 2
            assert err.startswith(("president: The server", "president: The connection"))
