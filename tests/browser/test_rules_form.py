"""Choosing, explaining, keeping and sharing rules."""

import tomllib

import pytest

from browser.people import DESKTOP
from president.rules import OPTIONS, load_rules
from president.text import LANGUAGES


def open_form(someone):
    someone.host({"base": "president"}, bots=3)
    someone.press("rules.change")
    someone.wait(".rule-set")
    return someone


def choose_file(someone, path):
    with someone.page.expect_file_chooser() as chooser:
        someone.press("rules.load")
    chooser.value.set_files(path)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_option_has_a_control_and_an_example_and_fits_a_phone(person, language):
    ada = open_form(person("Ada", language=language))
    ada.find(".group").evaluate_all("(groups) => groups.forEach((group) => (group.open = true))")
    complete = ada.find(".option:has(.control > *):has(em:not(:empty))")
    assert complete.evaluate_all("(all) => all.map((each) => each.dataset.option)") == list(OPTIONS)
    assert ada.find(".sheet-body").evaluate("(body) => body.scrollWidth <= body.clientWidth")


def test_a_choice_sets_what_it_needs_or_says_why_it_does_nothing(person):
    ada = open_form(person("Ada"))
    search = ada.find("[type=search]")
    search.fill("OUT OF TÛRN")
    ada.find("[data-option=complete_out_of_turn] input").check()
    ada.expect(".option .remark").to_contain_text("Four of a kind clears: Yes")
    ada.expect(".differences li").to_have_count(2)
    search.fill("what a joker does")
    ada.find("[data-option=joker] select").select_option("wild")
    ada.expect(".option .remark").to_have_text("This has no effect, since the deck has no jokers.")
    search.fill("fixed number")
    ada.press("form.more", label="Fixed number of players")
    ada.wait("[data-option=seats] .conflict")
    ada.expect(".sheet-foot .primary").to_be_disabled()
    ada.press("form.less", label="Fixed number of players")
    ada.press("form.use")
    ada.expect(".lobby-rules h2").to_have_text("President (edited)")
    ada.expect(".lobby-rules .unusual li").to_have_count(2)
    ada.expect(".lobby-rules li >> nth=0").to_contain_text("The fourth card of a rank")


def test_two_players_or_twelve_are_dealt_what_they_need(person):
    ada = person("Ada")
    for players, need, cards in ((2, "Cards in a hand: 15", (15,)), (12, "decks: 2", (8, 9))):
        ada.go_home()
        ada.press("solo")
        ada.find(".solo-sheet select").first.select_option(str(players))
        ada.expect(".solo-sheet .setting >> nth=0").to_contain_text(need)
        ada.press("play-now")
        ada.wait(".my-turn")
        assert len(ada.cards()) in cards


def test_rules_are_named_remembered_shared_downloaded_and_loaded(person, tmp_path):
    ada = open_form(person("Ada", DESKTOP))
    ada.find(".rule-set[data-key=trou-du-cul]").click()
    ada.find("label:has(span:text-is('Wild jokers')) input").check()
    ada.press("rules.keep")
    ada.page.get_by_label(ada.say("rules.name")).fill("Chez Mémé")
    ada.press("rules.save")
    ada.expect(".toast").to_have_text(ada.say("rules.saved"))
    link = ada.find(".keep-sheet .link-row input").input_value()
    with ada.page.expect_download() as coming:
        ada.press("rules.download")
    text = coming.value.path().read_text("utf-8")
    assert load_rules(tomllib.loads(text)) == load_rules("trou-du-cul").changed(joker="wild")

    ada.page.reload()
    ada.press("rules.change")
    ada.expect(".saved").to_have_text("Chez Mémé")
    path = tmp_path / "rules.toml"
    for number, encoding in enumerate(("utf-8-sig", "utf-16", "cp1252")):
        path.write_text(text.replace("Mémé", f"Mémé {number}"), encoding, newline="\r\n")
        choose_file(ada, path)
        ada.expect(".form-sheet h2").to_have_text(f"Chez Mémé {number}")
    path.write_text("jokre = 1")
    choose_file(ada, path)
    ada.expect(".toast").to_contain_text("jokre")

    bruno = person("Bruno")
    bruno.page.goto(link)
    bruno.press("play-now")
    bruno.expect(".bar small").to_have_text("Chez Mémé")
