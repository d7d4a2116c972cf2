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


def test_search_finds_an_option_and_a_contradiction_is_explained_as_it_is_made(person):
    ada = open_form(person("Ada"))
    ada.find("[type=search]").fill("OUT OF TÛRN")
    ada.find("[data-option=complete_out_of_turn] input").check()
    ada.wait("[data-option=complete_out_of_turn] .conflict")
    ada.expect(".sheet-foot .primary").to_be_disabled()
    ada.find("[type=search]").fill("four clears")
    ada.find("[data-option=four_clears] input").check()
    ada.expect(".conflict").to_have_count(0)
    ada.expect(".differences li").to_have_count(2)
    ada.press("form.use")
    ada.expect(".lobby-rules .tag").to_have_text("2 changes")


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
