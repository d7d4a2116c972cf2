"""People come, go and change places, and every result stays with whoever earned it."""

from browser.deals import SHORT, leads, leads_holding
from browser.people import DESKTOP, play_until


def test_a_result_stays_with_whoever_left_and_a_newcomer_starts_afresh(person):
    ada, bruno, chloe = person("Ada"), person("Bruno"), person("Chloé")
    invite = ada.host({**SHORT, "rounds": 2}, bots=1)
    bruno.join(invite)
    ada.press("start")
    play_until(".results", ada, bruno, deals=False)
    first_round = ada.find(".standing bdi").all_inner_texts()
    bruno.menu("leave")
    bruno.press("leave")
    ada.expect(".speech").to_contain_text(ada.say("notice.left", who="Bruno"))
    ada.expect(".standing:has-text('Bruno')").to_contain_text(ada.say("standing.left"))
    assert ada.find(".standing bdi").all_inner_texts() == first_round
    ada.expect(".results .sheet-foot p").to_have_count(0)

    chloe.page.goto(invite)
    chloe.find(".free-hands button").last.click()
    chloe.expect(".standing bdi").to_have_text(first_round)
    chloe.expect(f".standing.own, .results button:has-text('{ada.say('review')}')").to_have_count(0)
    play_until(".results.final", ada, chloe)
    one_of_two = ada.say("standing.rounds", count=1, total=2)
    for name in ("Bruno", "Chloé"):
        ada.expect(f".standing:has-text('{name}')").to_contain_text(one_of_two)
    places = ada.find(".places [role=img]").get_attribute("aria-label")
    assert "Chloé: -, " in places

    bruno.page.get_by_role("link", name=bruno.say("history")).click()
    bruno.expect(".past-match").to_contain_text(one_of_two)
    bruno.press("rounds")
    bruno.expect(".past-round >> nth=0").to_contain_text(bruno.say("won-by", who=first_round[0]))
    bruno.expect(".past-round >> nth=1 >> button").to_have_text([bruno.say("replay")])
    bruno.find(".past-round button").first.click()
    bruno.expect(".open-hands").to_contain_text("Bruno")


def test_a_hand_is_taken_in_mid_round_only_with_the_hosts_consent(dealt, person):
    ada = dealt({**SHORT, "rounds": 0}, 3, leads)
    bruno = person("Bruno")
    ada.play(ada.cards()[0])
    ada.wait(".my-turn")
    bot = ada.find(".seats .seat-name").first.inner_text()
    bruno.page.goto(ada.page.url)
    bruno.page.get_by_role("button", name=bot).click()
    bruno.expect(".strip").to_contain_text(bruno.say("request.waiting", host=ada.name, other=bot))
    ada.expect(".strip").to_contain_text(ada.say("notice.asked", who="Bruno", other=bot))
    ada.press("request.decline")
    bruno.expect(".speech").to_contain_text(bruno.say("notice.declined.you"))
    assert bruno.cards() == []

    bruno.menu("players")
    bruno.find(f".member:has-text('{bot}') .button").click()
    ada.press("request.grant")
    bruno.wait(".slot")
    ada.expect(".speech").to_contain_text(ada.say("notice.took", who="Bruno", other=bot))
    bruno.press("log")
    bruno.expect(f".log li:is(.log-play, .log-pass):has-text('{bot}')").not_to_have_count(0)
    bruno.dismiss()

    ada.menu("end")
    ada.press("end")
    bruno.expect(".results-head").to_contain_text(bruno.say("ended-by", who=ada.name))
    bruno.expect(".results h2").to_have_text(bruno.say("no-winner"))


def test_a_hosts_slips_can_be_taken_back(person):
    ada, bruno = person("Ada"), person("Bruno")
    bruno.join(ada.host({"base": "president"}, bots=3))
    ada.expect(".member").to_have_count(5)
    names = ada.find(".member bdi").all_inner_texts()
    ada.page.get_by_label(ada.say("remove", who=names[1])).dblclick(delay=60)
    ada.find(".undo-offer button").click()
    ada.expect(".member bdi").to_have_text([names[0], *names[2:], names[1]])

    ada.press("make-host", who="Bruno")
    bruno.wait(".start-bar .large")
    ada.find(".undo-offer button").click()
    ada.wait(".start-bar .large")
    bruno.go_home()
    ada.expect(f".member [aria-label='{ada.say('make-host', who='Bruno')}']").to_be_disabled()


def test_the_laptop_becomes_the_screen_of_a_locked_table(person):
    laptop, phone, bruno = person("Ada", DESKTOP), person(""), person("Bruno")
    bruno.join(laptop.host(SHORT))
    laptop.page.get_by_label(laptop.say("lock")).click()
    laptop.press("mute", who="Bruno")
    laptop.press("start")
    laptop.wait(".slot")
    hand = laptop.cards()
    laptop.menu("carry")
    phone.page.goto(laptop.find(".carry-sheet input").input_value())
    laptop.page.get_by_role("link", name=laptop.say("tv")).click()
    phone.wait(".slot")
    assert phone.cards() == hand
    laptop.expect(".seats .seat").to_have_count(2)
    laptop.page.reload()
    laptop.expect(".seats .seat").to_have_count(2)
    assert laptop.cards("[data-card]") == []

    phone.menu("players")
    phone.expect(".member [aria-pressed=true]").to_have_count(1)
    phone.dismiss()
    phone.menu("rename")
    phone.expect(".name-sheet input").to_have_value("Ada")


def test_chat_waits_for_whoever_is_offline_and_a_mute_outlasts_a_rejoin(person):
    ada, bruno = person("Ada"), person("Bruno")
    invite = ada.host(SHORT)
    bruno.join(invite)

    def write(text):
        bruno.press("chat")
        bruno.page.get_by_label(bruno.say("chat.write")).fill(text)
        bruno.press("chat.send")
        bruno.expect(".chat").to_contain_text(text)
        bruno.dismiss()

    ada.context.set_offline(True)
    ada.wait(".offline")
    write("Anyone there?")
    ada.menu("leave")
    ada.expect(".toast").to_have_text(ada.say("unreachable"))
    ada.context.set_offline(False)
    ada.press("chat.unread", count=1)
    ada.dismiss()
    # As the first release stored a mute.
    ada.page.evaluate(
        """(muted) => {
          const prefs = JSON.parse(localStorage["president.1"]);
          localStorage["president.1"] = JSON.stringify({...prefs, muted});
        }""",
        [f"{invite.rpartition('/')[2]}/2"],
    )
    ada.page.reload()
    ada.wait("[aria-pressed=true]")

    bruno.menu("leave")
    bruno.wait(".home")
    bruno.join(invite)
    write("Back again")
    ada.wait("[aria-pressed=true]")
    ada.press("chat")
    ada.expect(".chat-sheet").to_contain_text(ada.say("chat.none"))
    ada.dismiss()

    bruno.menu("leave")
    ada.menu("leave")
    ada.wait(".home")
    bruno.page.goto(invite)
    bruno.expect(".door h2").to_have_text(bruno.say("door.empty"))


def test_guests_can_call_an_idle_host_who_can_answer(person):
    ada, bruno = person("Ada"), person("Bruno")
    bruno.join(ada.host({**SHORT, "rounds": 0}))
    bruno.press("ready")
    ada.expect(".member:has-text('Bruno')").to_contain_text(ada.say("is-ready"))
    ada.press("start")
    play_until(".results", ada, bruno, deals=False)
    ada.menu("pause")
    bruno.press("ready")
    bruno.expect(".strip").to_contain_text("Ada")
    ada.press("idle.stay")
    bruno.press("call-host")
    ada.wait(".strip")
    ada.find(".results").get_by_role("button", name=ada.say("unpause")).click()
    ada.press("next-round")
    bruno.expect(".results, .strip").to_have_count(0)


def test_practice_is_compared_with_the_first_attempt_and_leads_back(dealt):
    # Leading the 2 first wins. Leading the 3 first leaves only a banned finish.
    ada = dealt({"base": "president", "hand_size": 2}, 3, leads_holding("32"))
    match, (three, two) = ada.page.url, ada.cards()
    ada.play(three)
    play_until(".results", ada, deals=False)
    ada.press("review")
    ada.find(".mistake button").first.click()
    ada.expect(".bar h1").to_contain_text(ada.say("practice"))
    ada.wait('[data-decision="lead"]')
    ada.play(two)
    play_until(".results.final", ada)
    ada.expect(".results h2").to_have_text(ada.say("practice.better", place="1st", first="3rd"))
    ada.press("practice.back")
    ada.page.wait_for_url(match)
    ada.expect(".standing.own .place").to_have_text("3")
    ada.go_home()
    ada.expect(".resume").to_have_count(1)


def test_a_guest_signs_their_first_result_and_a_tie_is_explained(person):
    guest = person("")
    guest.name = guest.say("guest")
    guest.host({**SHORT, "points": [1, 1, 0]}, bots=2, start=True)
    play_until(".results.final", guest)
    guest.page.get_by_label(guest.say("your-name")).fill("Ada")
    guest.press("name.sign")
    guest.expect(".standing.own bdi").to_have_text("Ada")
    guest.expect(".name-prompt").to_have_count(0)
    first, second, _ = guest.find(".standing bdi").all_inner_texts()
    tie = guest.say("tie.last-round", who=f"{first} and {second}", points="1 pt")
    guest.expect(".results-note").to_have_text(tie)
    guest.expect(".standing >> nth=1").to_contain_text(
        guest.say("standing.last-round", place="2nd")
    )


def test_the_lobby_adapts_the_rules_to_two_players_or_nine(person):
    ada = person("Ada")
    ada.host({"base": "president"}, bots=1)
    ada.press("seats.fit", count=2)
    ada.expect(".start-bar .large").to_be_enabled()
    ada.host({"base": "president"}, bots=7)
    ada.press("seats.more", count=9)
    ada.press("add-bot")
    ada.expect(".member").to_have_count(9)
    ada.expect(".start-bar .large").to_be_enabled()
