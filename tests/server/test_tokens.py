"""The cookie gives a token back to our own page, and does nothing else."""

import pytest
from server.client import Client, open_table

pytestmark = pytest.mark.anyio

KEEP = "api/tokens/keep"


def kept(site, token, origin):
    cookie, *attributes = site.fetch(KEEP, {}, token=token, headers={"Origin": origin})[1][
        "Set-Cookie"
    ].split("; ")
    return cookie, {attribute.lower() for attribute in attributes}


async def test_the_cookie_opens_nothing_and_tells_no_other_site(site):
    (host,), origin = await open_table(site, start=False), site.url.rstrip("/")
    cookie, attributes = kept(site, host.token, origin)
    assert attributes == {"httponly", "samesite=strict", f"max-age={400 * 24 * 3600}"}
    ours = {"Cookie": cookie, "Origin": origin}
    assert site.call(KEEP, {}, headers=ours) == {"token": host.token}
    behind_a_password = {**ours, "Authorization": f"Basic {'A' * 24}"}
    assert site.call(KEEP, {}, headers=behind_a_password) == {"token": host.token}
    assert site.call(KEEP, {}, headers={"Origin": origin}) == {"token": None}
    assert site.call("api/tokens", {}, headers=ours)["token"] != host.token

    for theirs in ({"Origin": "http://example.org"}, {"Origin": "null"}, {}):
        assert site.refusal(KEEP, {}, headers={"Cookie": cookie, **theirs}) == (403, "cross-origin")
    assert site.fetch(KEEP, headers=ours)[0] == 405
    assert site.refusal("api/history", headers=ours, method="DELETE") == (401, "bad-token")
    tokenless = Client()
    tokenless.token = None
    await tokenless.connect(site, host.code, additional_headers=ours)
    assert tokenless.closed == "bad-token"


def test_over_https_no_neighbouring_host_can_set_the_cookie(site):
    cookie, attributes = kept(site, Client().token, site.url.rstrip("/").replace("http", "https"))
    assert cookie.startswith("__Host-")
    assert {"secure", "path=/", "httponly"} <= attributes
