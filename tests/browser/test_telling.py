"""Every event and every refusal has a true sentence on the table itself."""

from typing import get_args

from browser.deals import SHORT, after_bots, leads, leads_holding, ranks_of
from browser.people import DESKTOP, PHONE, SELECTED
from browser.staging import played, stage, stage_each
from president import Move
from president.match import events
from president.match.refusals import REFUSALS

DAIFUGO = {"base": "daifugo", "first_lead": "left"}

# The newest line, with its small cards read out as a screen reader would.
_NEWEST = """() => {
  const line = document.querySelector(".news-line:last-child")?.cloneNode(true);
  for (const chips of line?.querySelectorAll(".chips") ?? []) chips.replaceWith(chips.ariaLabel);
  return line?.textContent;
}"""


def by(player, type, **fields):
    return {"type": type, "player": player, **fields}


def gift(player, to, cards=""):
    return by(player, "give", to=to, cards=cards.split(), count=len(cards.split()) or 1)


def cleared(reason):
    return {"type": "cleared", "leader": 1, "reason": reason}


def effect(name):
    return by(1, "effect", effect=name)


DEAL = {"type": "round", "dealer": 1, "hands": [[]] * 3, "counts": [0] * 3, "aside": [], "draw": []}
TOLD = [
    (DEAL, "Margot deals."),
    (by(0, "ask", to=1, rank="A", found=False), "You ask Margot for an ace, in vain."),
    (by(1, "lay", cards=["2S"]), "Margot lays the 2 of spades face up."),
    (by(2, "take", cards=["2S"]), "Otto takes the 2 of spades."),
    (gift(1, 0, "X1 X2"), "Margot gives you two jokers."),
    (gift(1, 2), "Margot gives Otto a card."),
    (played(1, "7S"), "Margot plays the 7 of spades."),
    (gift(1, 2), "For the 7, Margot gives Otto a card."),
    (gift(1, 0, "X1"), "For the 7, Margot gives you a joker."),
    (by(1, "discard", cards=["4D"]), "For that play, Margot discards the 4 of diamonds."),
    (by(1, "name", rank="K"), "For that play, Margot names kings"),
    (effect("jack-back"), "The order turns over until the trick ends."),
    (by(1, "discard", cards=[]), "Margot keeps every card."),
    ({**gift(0, 1), "count": 0}, "You keep every card."),
    (played(1, "TS"), "Margot plays the 10 of spades."),
    (gift(1, 2), "For that play, Margot gives Otto a card."),
    (by(1, "discard", cards=["4D"]), "For the 10, Margot discards the 4 of diamonds."),
    (played(1, "JS"), "Margot plays the jack of spades."),
    (effect("jack-back"), "A jack! The order turns over until the trick ends."),
    (played(1, "QS"), "Margot plays the queen of spades."),
    (by(1, "name", rank="K"), "For the queen, Margot names kings: everyone discards them."),
    (by(2, "lost", cards=["KS"]), "Otto loses the king of spades."),
    (by(2, "skipped"), "Otto is skipped."),
    (by(2, "pass"), "Otto passes."),
    (by(2, "pass", by="timer"), "Otto ran out of time. Otto passes."),
    (by(2, "pass", by="cover"), "A bot stands in. Otto passes."),
    (cleared("passes"), "The trick is over. Margot leads."),
    (played(1, "8S 8H"), "Margot plays the 8 of spades and the 8 of hearts."),
    (cleared("rank"), "The 8 ends the trick. Margot leads."),
    (cleared("pair"), "A pair of 8s ends the trick. Margot leads."),
    (played(1, "X1", out_of_turn=True), "Margot jumps in with a joker!"),
    (cleared("trump"), "The joker is a trump, and ends the trick. Margot leads."),
    (cleared("spade-three"), "The three of spades beats the joker, and ends the trick. Margot"),
    (cleared("four"), "Four of a kind ends the trick. Margot leads."),
    (cleared("out"), "Going out ends the trick. Margot leads."),
    (effect("revolution"), "Revolution! Low cards now beat high ones."),
    (effect("counter-revolution"), "Counter-revolution! The usual order is back."),
    (effect("all-discard"), "Everyone discards a card."),
    (effect("hands-swapped"), "Nothing above a 10"),
    (by(1, "lock", locks=True), "Margot chooses to lock."),
    (by(1, "lock", locks=False), "Margot leaves the ranks free."),
    (by(2, "said", text="<b>Tea</b>"), "For Otto: <b>Tea</b>"),
    (by(0, "shown", to=1, cards=["4D"]), "Margot has seen your hand."),
    (effect("direction"), "Play changes direction."),
    (effect("suit-lock"), "The suits are locked"),
    (effect("rank-lock"), "The ranks are locked"),
    (effect("demand"), "The same rank, or nothing!"),
    (effect("transparent"), "Transparent: what lies beneath"),
    (effect("bomb"), "A bomb!"),
    (effect("stalemate"), "Stalemate"),
    (by(1, "finished", how="out", place=2), "Margot is out, in 2nd place."),
    (by(2, "finished", how="offended", place=None), "Otto finishes on a banned card"),
    (by(2, "finished", how="fell", place=None), "Otto has lost first place"),
    (by(2, "replace", name="Bruno", was="Otto"), "Bruno takes over from Otto."),
    (by(2, "replace", name="Bea", was="Bruno", is_rename=True), "Bruno is now called Bea."),
    (by(2, "join", name="Bruno"), "Bruno joins the table."),
    (by(2, "leave"), "Otto leaves the table."),
    (by(1, "captured", points=25), "Margot wins 25 points."),
    (by(2, "scored", reason="cards-left", count=9, points=18), "Otto, 9 cards left × 2 = 18."),
    ({"type": "result"}, "The round is over."),
    ({"type": "end"}, "The match is stopped."),
]


def test_the_list_of_sentences_has_every_kind_of_event():
    def kinds(field):
        return {event[field] for event, _ in TOLD if field in event}

    assert kinds("type") == {kind.type for kind in get_args(events.Event)} - {"match", "excerpt"}
    assert kinds("effect") == set(get_args(events.EffectKind))
    assert kinds("reason") - {"cards-left"} == set(get_args(events.Clearing))
    assert kinds("how") == set(get_args(events.Exit))


def said_for_each(person):
    return stage_each(person, [{"events": [event]} for event, _ in TOLD], _NEWEST)


def test_every_event_is_said_on_the_table_in_every_language(dealt):
    # On a phone, a plain line gives way to a long one that matters more.
    ada = dealt(SHORT, 3, leads, DESKTOP)
    said = said_for_each(ada)
    assert [(w, s) for (_, w), s in zip(TOLD, said, strict=True) if not s.startswith(w)] == []
    for language, samples in {
        "fr": ("Margot te donne deux jokers.", "Pour le 7, Margot te donne un joker."),
        "it": ("Margot ti dà due jolly.", "Il jolly batte tutto e chiude il giro. Apre Margot."),
    }.items():
        ada.page.evaluate("document.querySelector('[data-key=menu]').click()")
        ada.press("settings")
        ada.find(".settings-sheet select").first.select_option(language)
        ada.words = type(ada.words)(language)
        ada.expect(".prompt").to_contain_text(ada.say("prompt.lead"))
        ada.dismiss()
        translated = said_for_each(ada)
        assert set(samples) <= set(translated)
        assert not [line for line in translated if "{" in line or line in said]


_REFUSE_EACH = """async (texts) => {
  const shown = [];
  for (const text of texts) {
    staged.send = (request) => {
      const {id} = JSON.parse(request);
      const ack = {type: "ack", id, moves: [], grows_into: [], refusal: {text}};
      queueMicrotask(() => staged.onmessage({data: JSON.stringify(ack)}));
    };
    document.querySelector('.slot[aria-pressed="false"]').click();
    for (let step = 0; step < 20; step += 1) await null;
    const line = document.querySelector(".objection");
    const isWhole = line.scrollHeight <= line.clientHeight && line.scrollWidth <= line.clientWidth;
    shown.push(isWhole && line.textContent);
    document.querySelector('.slot[aria-pressed="true"]').click();
  }
  return shown;
}"""


def test_every_refusal_is_shown_whole_over_the_hand(dealt):
    ada = dealt(SHORT, 3, leads, PHONE, "fr")
    blanks = {"rank": "une dame", "suit": "cœur", "suits": "cœur et pique", "needed": 5, "given": 1}
    blanks |= {"card": "3♦", "cards": "R♠ et un joker", "turn": "Margot"}
    blanks |= {"kind": "une suite de groupes de cinq", "most": 3, "least": 0, "count": 2}
    texts = [ada.words.say(f"refusal.{code}", **blanks) for code in REFUSALS]
    stage(ada)
    assert ada.page.evaluate(_REFUSE_EACH, texts) == texts


def test_a_low_pair_is_called_low_at_the_first_tap(dealt):
    def holds_fours_against_a_pair(match):
        table = after_bots(match).table
        is_higher_pair = table and len(table.cards) == 2 and table.cards[0].rank in "5679"
        return is_higher_pair and ranks_of(match).count("4") == 2

    ada = dealt({"base": "president", "equal": "no"}, 4, holds_fours_against_a_pair)
    ada.tap('.slot[data-card^="4"]')
    ada.expect(".objection").to_contain_text("It takes something higher than")


def test_half_a_sequence_is_no_mistake(dealt):
    def holds_a_run(match):
        return leads(match) and match.view(0).objection(Move.play("4H 5H 6H")) is None

    ada = dealt(DAIFUGO, 4, holds_a_run)
    ada.select("4H", "6H")
    ada.expect(".prompt").to_have_text(ada.say("prompt.grow"))
    assert (ada.cards(".wanted"), ada.look()["isRefused"]) == (["5H"], False)
    assert not ada.look()["canCommit"]
    ada.tap(".wanted")
    ada.wait('.commit[aria-disabled="false"]')
    assert ada.cards(SELECTED) == ["4H", "5H", "6H"]


def test_the_banned_finish_is_warned_of_while_there_is_a_choice(dealt):
    ada = dealt({"base": "president", "hand_size": 2, "first_lead": "left"}, 3, leads_holding("52"))
    five, two = ada.cards()
    assert ada.cards(".banned") == [two]
    ada.expect(".prompt").to_contain_text("is banned")
    ada.play(five)
    ada.expect(".confirm-sheet").to_contain_text("This leaves you only the 2 of")
    ada.press("cancel")
    assert ada.cards() == [five, two]


def test_a_timeout_is_explained_to_its_player_and_timed_for_a_watcher(person):
    ada, screen = person("Ada"), person("")
    invite = ada.host({"base": "president", "hand_size": 9}, bots=2, start=True, turn_seconds=5)
    screen.page.goto(invite.replace("/t/", "/tv/"))
    screen.expect(".clock").to_be_in_viewport(ratio=1)
    ada.expect(".prompt").to_contain_text("Your time ran out")
    screen.expect(".speech").to_contain_text("Ada ran out of time.")
