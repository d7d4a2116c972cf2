import json
import shutil
import signal
import sys
import threading
from contextlib import closing
from pathlib import Path

import pytest
from arena import arena_kit as kit

from president import Match, PresidentError, load_rules, make_bot, play_round
from president.arena import compare, load_bot
from president.arena.duplicate import Duplicate
from president.arena.lineup import Lineup
from president.arena.processes import Processes
from president.bots.loading import split_specs

ROOT = Path(__file__).parents[2]
# It gives as `lowest` does, but plays otherwise, so that a fallback cannot pass for it.
MIDDLE = "return view.moves[0 if view.decision == 'give' else (len(view.moves) - 1) // 2]"
SAY_MIDDLE = (
    "say(view['moves'][0 if view['decision'] == 'give' else (len(view['moves']) - 1) // 2])"
)


def facts_with(bot, rules="president"):
    match = Match(load_rules(rules), 4, seed=3, ranks=range(4))
    try:
        play_round(match, [bot, *(make_bot("lowest") for _ in range(3))])
    finally:
        bot.close()
    return match.facts


def test_a_class_is_found_by_file_module_or_entry_point(tmp_path, monkeypatch):
    by_file = kit.python_bot(tmp_path, MIDDLE, "found_three_ways")
    installed = tmp_path / "their_bots-1.0.dist-info"
    installed.mkdir()
    (installed / "METADATA").write_text("Name: their-bots\nVersion: 1.0\n")
    (installed / "entry_points.txt").write_text("[president.bots]\nkeen = found_three_ways:Mine\n")
    monkeypatch.syspath_prepend(tmp_path)
    specs = [by_file, by_file.removesuffix(":Mine"), "found_three_ways:Mine", "keen"]
    games = [facts_with(load_bot(spec)) for spec in specs]
    assert games == [games[0]] * 4
    assert games[0] != facts_with(make_bot("lowest"))


def test_a_class_gets_its_seed_whatever_its_constructor():
    seeds = []

    class Plain:
        def __init__(self, depth=2):
            assert depth == 2

        def choose(self, view):
            seeds.append(self.seed)
            return view.moves[0]

    facts_with(load_bot(Plain, 7))
    assert set(seeds) == {7}


@pytest.mark.parametrize(
    ("spec", "source", "cause"),
    [
        ("lowst", "", "Did you mean lowest?"),
        ("missing.py:Mine", "", "there is no file"),
        ("no.such.module:Mine", "", "No module named 'no'"),
        ("b.py:Mien", "class Mine:\n  def choose(self, view): ...", "Did you mean Mine?"),
        ("b.py:Mine", "class Mine: ...", "needs a method choose"),
        ("b.py:Mine", "\nclass Mine(", "(b.py, line 2)"),
        ("b.py:Mine", "raise SystemExit(3)", "SystemExit: 3 (b.py, line 1)"),
        ("b.py:Mine", "class Mine:\n  def __init__(self): 1 / 0", "ZeroDivisionError"),
        ("exec:no-such-program-anywhere", "", "cannot be run"),
        ("exec:", "", "write the command"),
    ],
)
def test_a_bot_that_cannot_load_is_explained(tmp_path, spec, source, cause):
    (tmp_path / "b.py").write_text(source)
    with pytest.raises(PresidentError) as caught:
        load_bot(spec, folder=str(tmp_path))
    assert cause in str(caught.value)


def test_commas_in_quotes_stay_in_their_command():
    assert split_specs("a, exec:b 'c,d' ,e") == ["a", "exec:b 'c,d'", "e"]
    with pytest.raises(PresidentError, match="missing"):
        split_specs("a,,b")


@pytest.mark.parametrize(
    ("body", "kind"),
    [
        ("1 / 0", "crash"),
        ("sys.exit()", "crash"),
        ("raise KeyboardInterrupt", "crash"),
        ("return None", "illegal"),
        ("return Move.play('3D 4D')", "illegal"),
        ("return Move('play', ('nonsense',))", "illegal"),
    ],
)
def test_a_faulty_class_plays_as_lowest_and_is_counted(tmp_path, body, kind):
    bot = load_bot(kit.python_bot(tmp_path, body), move_seconds=60)
    assert facts_with(bot) == facts_with(make_bot("lowest"))
    assert list(bot.faults) == [kind]


def test_a_class_stuck_in_a_loop_is_stopped(tmp_path):
    before = set(threading.enumerate())
    bot = load_bot(kit.python_bot(tmp_path, "while True: pass"), move_seconds=0.02)
    assert facts_with(bot) == facts_with(make_bot("lowest"))
    assert list(bot.faults) == ["timeout"]
    kit.wait_until(lambda: set(threading.enumerate()) <= before)


@pytest.mark.parametrize("rules", ["president", "daifugo"])
def test_a_program_plays_like_the_same_bot_in_python(tmp_path, rules):
    body = f"""
        assert view["protocol"] == 1 and view["seed"] == 5 and view["rules"]["base"]
        assert sum(map(bool, view["events"][0]["hands"])) == 1
        say = lambda move: os.write(1, (json.dumps(move) + "\\r\\n" * 2).encode("utf-8-sig"))
        {SAY_MIDDLE}
    """
    program = load_bot(kit.program_bot(tmp_path, body), 5, move_seconds=60)
    in_python = load_bot(kit.python_bot(tmp_path, MIDDLE), move_seconds=60)
    assert facts_with(program, rules) == facts_with(in_python, rules)
    assert not program.faults
    assert len(kit.noted(tmp_path)) == 1


@pytest.mark.parametrize(
    ("misdeed", "kind"),
    [
        ("sys.exit(1)", "crash"),
        ("while True: sys.stdout.write('x' * 9999)", "flood"),
        ("os.write(1, b'{}\\n' * 9)", "flood"),
        ("print('thinking', flush=True)", "illegal"),
        ("print('[' * 5000, flush=True)", "illegal"),
        ("say({'type': 'play', 'cards': ['3D']})", "illegal"),
    ],
)
def test_a_program_loses_only_the_move_that_it_spoils(tmp_path, misdeed, kind):
    body = f"""
        if view["decision"] == "give":
            {misdeed}
        else:
            {SAY_MIDDLE}
    """
    bot = load_bot(kit.program_bot(tmp_path, body), move_seconds=60)
    spoilt = facts_with(bot)
    assert bot.faults == {kind: 1}
    assert spoilt == facts_with(load_bot(kit.python_bot(tmp_path, MIDDLE), move_seconds=60))
    kit.assert_all_gone(kit.noted(tmp_path))


HANG_WITH_A_CHILD = """
    note(subprocess.Popen([sys.executable, "-S", "-c", "import time; time.sleep(600)"]).pid)
    time.sleep(600)
"""


def test_a_program_that_hangs_is_ended_with_its_children_and_then_left_alone(tmp_path):
    spec = kit.program_bot(tmp_path, HANG_WITH_A_CHILD)
    result = compare(f"{spec},{kit.LOWEST}", deals=3, seed=1, move_seconds=0.1)[spec]
    assert result.mean_place == 2.5
    assert result.faults == result.faults_by_kind["timeout"] > 100
    assert len(kit.noted(tmp_path)) <= 7  # Three tries, each with its child, and the first check.
    kit.assert_all_gone(kit.noted(tmp_path))


def test_a_program_that_never_reads_is_ended_while_we_are_still_writing(tmp_path):
    bot = load_bot(kit.program_bot(tmp_path, "pass", before="time.sleep(600)"), move_seconds=0.5)
    kit.wait_until(lambda: kit.noted(tmp_path))
    match = Match(load_rules("daifugo", decks=2, hand_size=54, wild_ranks=["3", "4"]), 2, seed=1)
    match.deal()
    view = match.view(match.actor)
    assert len(json.dumps(view.to_json())) > 1 << 16  # More than a pipe holds.
    assert view.objection(bot.choose(view)) is None
    assert bot.faults == {"timeout": 1}
    kit.assert_all_gone(kit.noted(tmp_path))


def test_a_worker_that_is_stopped_takes_its_programs_with_it(tmp_path):
    lineup = Lineup([kit.program_bot(tmp_path, HANG_WITH_A_CHILD), *["lowest"] * 3], 1, 600)
    with closing(Processes(Duplicate(load_rules(), 4, lineup, 1, False), 1)) as workers:
        workers.start(range(1))
        kit.wait_until(lambda: len(kit.noted(tmp_path)) == 2)
    kit.assert_all_gone(kit.noted(tmp_path))


@pytest.mark.skipif(sys.platform == "win32", reason="sends POSIX signals")
@pytest.mark.parametrize(("workers", "stop"), [(1, signal.SIGTERM), (2, signal.SIGINT)])
def test_a_stopped_run_leaves_no_process(tmp_path, workers, stop):
    bots = f"{kit.program_bot(tmp_path, HANG_WITH_A_CHILD)},{kit.LOWEST}"
    words = "simulate", "--bots", bots, "--workers", workers, "--move-seconds", 600
    with kit.start(tmp_path, *words) as process:
        kit.wait_until(lambda: len(kit.noted(tmp_path)) >= 1 + 2 * workers)
        process.send_signal(stop)
        assert process.communicate(timeout=120) == ("", "")
    assert process.returncode == 130
    kit.assert_all_gone(kit.noted(tmp_path))


@pytest.mark.parametrize("workers", [1, 2])
def test_what_bots_print_stays_out_of_the_report(tmp_path, workers):
    chatty = kit.python_bot(tmp_path, "print('hello')\nreturn view.moves[0]")
    loud = kit.program_bot(tmp_path, "sys.stderr.write('\\x1b[2J' * 9999)\nsay(view['moves'][0])")
    words = "--bots", f"{chatty},{loud},lowest", "--deals", 2, "--workers", workers, "--json"
    done = kit.run(tmp_path, "arena", *words, "--move-seconds", 60)
    assert done.stdout.startswith("{")
    assert done.stdout.count('"faults": 0') == 3
    assert "hello" in done.stderr
    assert "\x1b" not in done.stderr
    assert len(done.stderr) < 30_000


def test_the_javascript_example_plays_every_kind_of_decision(monkeypatch):
    if not shutil.which("node"):
        pytest.skip("needs node")
    monkeypatch.chdir(ROOT)
    rules = load_rules(variants=["party-daifugo"], exchange_take="ask")
    bots = "exec:node examples/bot.js,random,random,random"
    best = compare(bots, rules, deals=12, seed=1, move_seconds=60).bots[0]
    assert (best.name, best.faults) == ("exec:node examples/bot.js", 0)
    assert (ROOT / "examples/bot.js").read_text() in (ROOT / "docs/writing-bots.md").read_text(
        "utf-8"
    )
