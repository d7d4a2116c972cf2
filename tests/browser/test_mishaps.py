"""Reloads, lost networks, dead sockets and a killed server."""

from browser.deals import SHORT
from browser.hosting import Server
from browser.people import DESKTOP, SELECTED, play_until

RULES = {**SHORT, "hand_size": 5, "equal": "no"}

# As a phone leaves it after a while locked: it looks open, and nothing gets through.
SOCKETS_CAN_DIE = """
const send = WebSocket.prototype.send;
const sockets = new Set(), dead = new Set();
WebSocket.prototype.send = function (text) {
  sockets.add(this);
  if (!dead.has(this)) send.call(this, text);
};
window.killSockets = () => sockets.forEach((socket) => dead.add(socket));
"""


def in_turn_order(ada, bruno):
    """Deal to these two alone, and return the leader first."""
    bruno.join(ada.host(RULES))
    ada.press("start")
    for each in (ada, bruno):
        each.wait(".slot")
    return (ada, bruno) if ada.look()["decision"] else (bruno, ada)


def test_a_reload_and_a_lost_network_cost_nothing(person):
    first, second = in_turn_order(person("Ada"), person("Bruno", DESKTOP))
    hand = second.cards()
    second.page.evaluate("localStorage.clear()")  # As Safari does after a week away.
    assert second.page.evaluate("document.cookie") == ""
    second.page.reload()
    second.wait(".slot")
    assert second.cards() == hand

    second.select(hand[-1])
    second.context.set_offline(True)
    second.wait(".offline")
    lead = first.cards()[0]
    first.play(lead)
    second.context.set_offline(False)
    second.wait(".my-turn")
    assert (second.cards(".pile .card"), second.cards(SELECTED)) == ([lead], hand[-1:])
    play_until(".results.final", first, second)


def test_a_move_sent_into_a_dead_socket_is_made_once(person):
    first, second = in_turn_order(*(person(name, script=SOCKETS_CAN_DIE) for name in "AB"))
    lead = first.cards()[0]
    first.page.evaluate("killSockets()")
    first.play(lead)
    first.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    second.wait(".my-turn")
    first.expect(".slot").to_have_count(4)
    assert second.cards(".pile .card") == [lead]


def test_a_match_under_a_sub_path_outlives_its_server(person, tmp_path):
    server = Server(tmp_path, "--base-path", "/cards")
    try:
        assert server.url.endswith("/cards/")
        first, second = in_turn_order(person("Ada", at=server), person("Bruno", at=server))
        lead = first.cards()[0]
        first.play(lead)
        second.wait(".my-turn")
        server.kill()
        second.wait(".offline")
        assert second.cards(".pile .card") == [lead]
        second.tap(".pass")
        server.start()
        first.wait('[data-decision="lead"]')
        assert (len(first.cards()), len(second.cards())) == (4, 5)
        play_until(".results.final", first, second)
    finally:
        server.kill()


def test_a_seat_goes_to_another_device_and_both_keep_up(person):
    phone, tablet = person("Ada"), person("")
    invite = phone.host(RULES, bots=2, start=True)
    phone.wait(".my-turn")
    phone.menu("carry")
    link = phone.find(".carry-sheet input").input_value()
    token = link.rpartition("/")[2]
    tablet.page.goto(link)
    tablet.wait(".slot")
    assert tablet.cards() == phone.cards()
    assert token not in invite + tablet.page.url
    play_until(".results.final", tablet)
    phone.wait(".results.final")


def test_a_wrong_code_or_address_is_explained(person):
    ada = person("Ada", token="no-such-token")
    ada.go_home()
    ada.page.get_by_label(ada.say("code")).fill("zzz zzz")
    ada.press("join")
    no_table = ada.words.say("error.no-table")
    ada.expect(".toast").to_have_text(no_table)
    ada.page.goto(f"{ada.url}#/t/ZZZZZZ")
    ada.expect("h1").to_have_text(no_table)
    ada.page.goto(f"{ada.url}#/rules/%%%")
    ada.expect(".toast").to_have_text(ada.say("rules.bad-link"))
