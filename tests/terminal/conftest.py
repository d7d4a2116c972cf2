import pytest


@pytest.fixture(autouse=True)
def _plain_terminal(monkeypatch, tmp_path):
    monkeypatch.setenv("PRESIDENT_DATA", str(tmp_path / "data"))
    monkeypatch.setenv("COLUMNS", "100")
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    for name in ("FORCE_COLOR", "TTY_COMPATIBLE", "NO_COLOR", "LANGUAGE"):
        monkeypatch.delenv(name, raising=False)
