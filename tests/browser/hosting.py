"""A real server on loopback, which a test may kill and start again."""

import os
import signal
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

LAUNCHER = Path(__file__).with_name("seeded_server.py")


class Server:
    def __init__(self, folder, *flags):
        self.folder, self.flags, self.port = folder, flags, 0
        self.start()

    def start(self):
        command = [sys.executable, LAUNCHER, "serve", "--host", "127.0.0.1", "--port", self.port]
        command += ["--pace", "instant", "--limit-scale", 1000, "--log-level", "warning"]
        self._process = subprocess.Popen(
            [str(word) for word in (*command, *self.flags)],
            env={**os.environ, "PRESIDENT_DATA": str(self.folder)},
            stdout=subprocess.PIPE,
            text=True,
            start_new_session=True,
        )
        greeting = self._process.stdout.readline()
        assert "http://" in greeting, f"The server did not start: {greeting!r}"
        self.url = greeting.split()[-1]
        self.port = urlsplit(self.url).port

    def kill(self):
        """As a power cut would, its workers included."""
        if hasattr(os, "killpg"):
            os.killpg(self._process.pid, signal.SIGKILL)
        else:
            self._process.kill()
        self._process.wait()
        self._process.stdout.close()
