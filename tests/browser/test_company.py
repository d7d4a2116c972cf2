"""Inviting, hosting, watching and talking."""

from browser.deals import SHORT
from browser.people import DESKTOP, play_until

MARKUP = "<img src=x><b>Bo"


def test_the_host_runs_the_lobby(person):
    ada, bruno = person(""), person("Bruno", language="it")
    ada.go_home()
    ada.find(".choice.friends").click()
    ada.page.get_by_label(ada.say("your-name")).fill("Ada")
    ada.press("continue")
    ada.wait(".qr svg")
    ada.expect(".invite").to_contain_text("president --lan")
    ada.expect(".start-bar button").to_be_disabled()

    bruno.go_home()
    bruno.page.get_by_label(bruno.say("code")).fill(ada.find(".code").inner_text().lower())
    bruno.press("join")
    bruno.press("sit")
    ada.press("add-bot")
    ada.find(".member select").select_option("master")
    bruno.expect(".member:last-child").to_contain_text(bruno.words.say("bot.master.label"))
    ada.page.get_by_label(ada.say("hints")).click()
    bruno.expect(".settings .switch >> nth=0").to_be_checked()
    bruno.expect(".settings .switch >> nth=0").to_be_disabled()

    ada.press("remove", who="Bruno")
    ada.press("remove.yes")
    bruno.expect("h1").to_have_text(bruno.words.say("error.removed"))
    ada.page.get_by_label(ada.say("lock")).click()
    ada.expect(".invite").to_contain_text(ada.say("invite.locked"))
    chloe = person("Chloé")
    chloe.page.goto(ada.page.url)
    chloe.expect("h1").to_have_text(chloe.words.say("error.locked"))


def test_names_and_chat_stay_text_and_anyone_can_be_muted(person):
    ada, other = person("Ada"), person(MARKUP)
    other.join(ada.host(SHORT))
    ada.press("start")
    other.wait(".slot")
    other.press("chat")
    other.page.get_by_label(other.say("chat.write")).fill(MARKUP)
    other.press("chat.send")
    ada.press("chat.unread", count=1)
    ada.expect(".chat-line bdi").to_have_text([MARKUP, MARKUP])
    assert ada.find("img, b").count() == 0
    other.press("reaction.laugh")
    ada.expect(".speech").to_contain_text(ada.say("reaction.laugh"))

    ada.find(".chat-sheet summary").click()
    ada.press("mute", who=MARKUP)
    ada.expect(".chat-line").to_have_count(0)


def test_a_shared_screen_shows_no_hand_and_a_latecomer_takes_a_bots(person):
    ada, screen, bruno = person("Ada"), person("", DESKTOP), person("Bruno")
    invite = ada.host({**SHORT, "rounds": 0}, bots=2, start=True)
    ada.wait(".my-turn")
    screen.page.goto(invite)
    screen.page.get_by_role("link", name=screen.say("tv")).click()
    screen.expect(".seats .seat").to_have_count(3)
    assert screen.cards("[data-card]") == ada.cards(".pile .card")

    bruno.page.goto(invite)
    bruno.find(".free-hands button").first.click()
    ada.press("request.grant")
    bruno.wait(".slot")
    screen.expect(".seats").to_contain_text("Bruno")
    screen.go_home()

    ada.menu("pause")
    bruno.wait(".paused")
    ada.press("unpause")
    play_until(".results", ada, bruno, deals=False)
    ada.press("end")
    ada.press("end")
    bruno.wait(".results.final")


def test_a_newcomer_enters_at_the_bottom_and_the_host_can_leave(person):
    ada, bruno = person("Ada"), person("Bruno")
    bruno.join(ada.host({**SHORT, "rounds": 0}, bots=2, start=True))
    bruno.expect(".prompt").to_have_text(bruno.say("prompt.next-deal"))
    play_until(".results", ada, deals=False)
    ada.press("next-round")
    bruno.expect(".dock .seat-title").to_have_text("Scum")

    ada.menu("away")
    bruno.wait(".seats .seat.away, .results")
    ada.menu("leave")
    ada.press("leave")
    ada.wait(".home")
    bruno.menu("players")
    bruno.expect(".member:has-text('Bruno')").to_contain_text(bruno.say("host"))
