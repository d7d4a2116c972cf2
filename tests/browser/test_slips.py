"""A slip of the thumb, or a moment offline, costs nothing."""


def test_back_closes_a_sheet_before_it_leaves_a_screen(person):
    ada = person("Ada")
    ada.host({"base": "president"}, bots=3)
    ada.press("rules.all")
    ada.press("rules.keep")
    ada.wait(".keep-sheet")
    for still_open in (1, 0):
        ada.page.go_back()
        ada.expect("dialog").to_have_count(still_open)
    ada.expect(".lobby").to_be_visible()

    # Sheets that were closed in other ways cost no extra step.
    ada.press("rules.all")
    ada.press("rules.keep")
    ada.wait(".keep-sheet")
    ada.dismiss()
    ada.dismiss()
    ada.page.go_back()
    ada.wait(".home")
