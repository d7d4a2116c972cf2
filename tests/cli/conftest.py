import json

import pytest

from president.cli import main


@pytest.fixture
def president(capsys, monkeypatch):
    """Runs a command, and gives its status, its output (read, if JSON) and its errors."""
    monkeypatch.setenv("COLUMNS", "100")
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    for name in ("FORCE_COLOR", "LANGUAGE"):
        monkeypatch.delenv(name, raising=False)

    def run(*arguments):
        status = main([str(argument) for argument in arguments])
        out, err = capsys.readouterr()
        return status, json.loads(out) if "--json" in arguments and out else out, err

    return run
