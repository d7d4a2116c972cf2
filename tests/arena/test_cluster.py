import socket

import pytest
from arena import arena_kit as kit

from president import PresidentError
from president.arena import compare

distributed = pytest.importorskip("distributed")

# The first worker to reach its 300th move dies on the spot, in the middle of a batch.
FATAL = """
    Mine.moves = getattr(Mine, "moves", 0) + 1
    if Mine.moves == 300 and "distributed.nanny" in sys.modules:
        try:
            with open(Path(__file__).with_name("pids"), "x") as file:
                print(os.getpid(), file=file)
            os._exit(1)
        except FileExistsError:
            pass
    return self.rng.choice(view.moves)
"""


def test_a_cluster_that_loses_a_worker_gives_the_local_result(tmp_path):
    kit.python_bot(tmp_path, FATAL)
    words = "arena", "--bots", "bot.py:Mine,lowest,random", "--deals", 24, "--seed", 3
    words += "--move-seconds", 0
    local = kit.report(tmp_path, *words, "--workers", 1)
    assert not kit.noted(tmp_path)
    with distributed.LocalCluster(
        host="127.0.0.1",
        n_workers=2,
        threads_per_worker=1,
        dashboard_address="127.0.0.1:0",
        local_directory=str(tmp_path),
        scheduler_kwargs={"dashboard": False},
    ) as cluster:
        remote = kit.report(tmp_path, *words, "--cluster", cluster.scheduler_address)
    kit.assert_all_gone(kit.noted(tmp_path))
    assert kit.untimed(remote) == kit.untimed(local)


def test_an_address_with_no_scheduler_is_explained(monkeypatch):
    monkeypatch.setattr("president.arena.cluster.CONNECT_SECONDS", 0.2)
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        with pytest.raises(PresidentError, match="No Dask scheduler answers"):
            compare("lowest,random", cluster=f"tcp://127.0.0.1:{ours.getsockname()[1]}")
