"""Behind a real nginx, under a sub-path, with the configuration that the hosting guide gives."""

import re
import shutil
import subprocess
from contextlib import suppress
from pathlib import Path

import pytest
from server.client import open_table, play
from server.rig import ForkedServer, Site, free_port, wait_until

from president.server.limits import GUESSES

pytestmark = pytest.mark.anyio

GUIDE = Path(__file__).parents[2] / "docs" / "hosting.md"
NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
AROUND = """
daemon off; master_process off; pid nginx.pid; error_log stderr;
events {{}}
http {{
    access_log off;
    client_body_temp_path t; proxy_temp_path t; fastcgi_temp_path t;
    uwsgi_temp_path t; scgi_temp_path t;
    server {{ listen 127.0.0.1:{port}; {location} }}
}}
"""


@pytest.fixture(params=["kept", "stripped"])
def front(request, tmp_path):
    if NGINX is None:
        pytest.skip("nginx is not installed")
    site = Site(f"http://127.0.0.1:{(port := free_port())}/cards/")
    flags = "--public-url", site.url, "--trust-proxy", "127.0.0.1"
    with ForkedServer(tmp_path, *flags, scale=1) as server:
        location = re.search(r"```nginx\n(.*?)```", GUIDE.read_text(), re.DOTALL)[1]
        target = f":{server.port}{'/' * (request.param == 'stripped')};"
        settings = AROUND.format(port=port, location=location.replace(":8000;", target))
        (tmp_path / "nginx.conf").write_text(settings)

        def answers():
            with suppress(OSError):
                return site.fetch("healthz")[0] == 200

        with subprocess.Popen([NGINX, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]) as nginx:
            try:
                wait_until(answers, "nginx")
                yield site
            finally:
                nginx.terminate()


def guess_wrongly(site, forwarded_for):
    tries = range(int(GUESSES.burst) + 20)
    headers = ({"X-Forwarded-For": forwarded_for(number)} for number in tries)
    return {site.refusal("api/tables/BBBBBB", headers=sent)[1] for sent in headers}


async def test_a_match_is_played_through_nginx(front):
    assert front.fetch(re.search(r'"(static/[^"]+)"', front.fetch("")[2].decode())[1])[0] == 200
    assert front.call("api/info")["invite_base"] == front.url
    assert front.fetch("metrics")[0] == 403
    clients = await open_table(front, 3, rules={"hand_size": 4})
    await clients[0].disconnect()
    await clients[0].connect(front, clients[0].code, origin=front.url.removesuffix("/cards/"))
    await play(clients)


async def test_forwarded_addresses_are_believed_only_from_a_trusted_proxy(tmp_path):
    with ForkedServer(tmp_path, scale=1) as direct:
        (host,) = await open_table(direct, start=False)
        assert "too-many-guesses" in guess_wrongly(direct, "203.0.113.{}".format)
        assert direct.call(f"api/tables/{host.code}", token=host.token)["is_member"]
    with ForkedServer(tmp_path, "--trust-proxy", "127.0.0.1", scale=1) as behind:
        assert guess_wrongly(behind, "203.0.113.{}".format) == {"no-table"}
        assert "too-many-guesses" in guess_wrongly(behind, "203.0.113.{}, 203.0.113.250".format)


def test_metrics_do_not_pass_through_a_tunnel_but_to_those_named(tmp_path):
    flags = "--public-url", "https://cards.example.org/", "--trust-proxy", "127.0.0.1"
    with ForkedServer(tmp_path, *flags, "--metrics-from", "203.0.113.0/28") as server:
        for headers in (
            {"X-Forwarded-For": "203.0.113.99"},
            {"X-Forwarded-For": "203.0.113.1, 10.0.0.1"},
            {"Forwarded": "for=203.0.113.1"},
            {"Host": "cards.example.org"},
        ):
            assert server.refusal("metrics", headers=headers) == (403, "private")
        assert server.fetch("metrics", headers={"X-Forwarded-For": "203.0.113.1"})[0] == 200
        assert server.fetch("metrics")[0] == 200
