"""The table as one player sees it when they have to decide."""

from collections.abc import Iterator
from itertools import islice

from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from president.cards import Card, Cards
from president.match import View
from president.match.events import Gave, Played, Took
from president.terminal import faces
from president.terminal.narration import has_row, name_of, team_of
from president.text import Words
from president.text.plays import play_name

_WIDEST = 72
_ROOM_FOR_BARS = 66
_ROOM_FOR_ONE_LINE = 52
"""Below this width a seat's title goes under its name."""
_LONGEST_BAR = 14
_MAX_PLAYS_TRIED = 500


def round_title(view: View, words: Words) -> str:
    key = "terminal.round-of" if view.rules.rounds else "terminal.round"
    return words.say(key, round=view.rounds_played + 1, rounds=view.rules.rounds)


def title_of(view: View, player: int, words: Words) -> str:
    ranks = view.ranks or ()
    if player not in ranks:
        return ""
    return words.place_title(view.rules, ranks.index(player) + 1, len(ranks))


def board(view: View, words: Words, width: int) -> RenderableType:
    parts: list[RenderableType] = [_seats(view, words, width)]
    if view.phase == "play":
        parts += [Text(), _trick(view, words)]
    if view.pool and view.partner is None:
        parts += [Text(), _labelled(("terminal.pool", faces.inline(view.pool, words)), words=words)]
    if states := list(_states(view, words)):
        parts.append(Text(" · ".join(states), "bold yellow"))
    title = Text(round_title(view, words))
    return Panel(
        Group(*parts),
        title=title,
        title_align="left",
        border_style="dim",
        width=min(width, _WIDEST),
    )


def hand(view: View, words: Words, width: int, by_suit: bool = False) -> Text:
    """The player's cards, dimmed where they cannot be played."""
    cards, shown = view.hand, (words, width, _playable(view), _just_received(view))
    if not by_suit:
        return faces.fan(cards, *shown)
    cards = tuple(sorted(cards, key=lambda card: (card.is_joker, view.rules.sort_key(card)[1])))
    return faces.fan(cards, *shown, lambda card: card.suit)


def _seats(view: View, words: Words, width: int) -> Table:
    rows = []
    longest = max(*view.counts, _LONGEST_BAR)
    for player in view.seating:
        is_turn, count = player == view.turn, view.counts[player]
        name = Text(name_of(view, player), "bold" if is_turn else "")
        name.truncate(max(width // 4, 8), overflow="ellipsis")
        if player == view.player:
            name.append(f" ({words.say('terminal.you', formal=view.is_formal)})", "dim")
        title = Text(title_of(view, player, words), "italic")
        if title and width < _ROOM_FOR_ONE_LINE:
            name, title = Text.assemble(name, "\n", title), Text()
        bar = "■" * -(-count * _LONGEST_BAR // longest) if width >= _ROOM_FOR_BARS else ""
        held = Text.assemble((f"{count or '':>2}", "bold"), (f" {bar}".rstrip(), "blue"))
        has_score = view.rules.points and view.rounds_played
        score = words.say("terminal.points", count=view.points[player]) if has_score else ""
        marked = Text.assemble(("▸ " if is_turn else "  ", "bold cyan"), name)
        marked = Text("\n  ").join(marked.split("\n"))
        if team := team_of(view, player, words):
            marked.append(f"\n  {team}" if width < _ROOM_FOR_BARS else f" · {team}", "dim")
        if taken := view.captured[player]:
            score += f" +{taken}" if score else "+" + words.say("terminal.points", count=taken)
        rows.append([marked, title, Text(score, "dim"), held, _status(view, player, words)])
    filled = [index for index in range(len(rows[0])) if any(row[index] for row in rows)]
    grid = Table.grid(padding=(0, 2 if width >= _ROOM_FOR_BARS else 1))
    for row in rows:
        grid.add_row(*(row[index] for index in filled))
    return grid


def _status(view: View, player: int, words: Words) -> Text:
    for finished in view.finished:
        if finished.player == player:
            place = words.say(f"place.{finished.place}") if finished.place else ""
            style = "green" if finished.how == "out" else "red"
            return Text(words.say(f"terminal.seat.{finished.how}", place=place), style)
    if player in view.skipped:
        return Text(words.say("terminal.seat.skipped"), "yellow")
    return Text(words.say("terminal.seat.passed") if player in view.passed else "", "dim")


def _trick(view: View, words: Words) -> RenderableType:
    if view.table is None:
        return Text(words.say("terminal.empty-table"), "dim")
    rows = []
    if len(view.trick) > 1:
        plays = (faces.inline(_in_order(play, view), words) for play in view.trick)
        rows.append(("terminal.trick", Text(" › ").join(plays)))
    top = faces.laid(_in_order(view.table, view), view.table.stands_for, words)
    owner = f"  {name_of(view, view.table.player)}"
    top.append(owner, "dim")
    if (shape := view.table.shape) and shape.kind != "set":
        top.append("\n" + play_name(shape, view.rules, words))
    rows.append(("terminal.to-beat", top))
    if view.at_stake:
        rows.append(("terminal.at-stake", Text(words.say("terminal.points", count=view.at_stake))))
    return _labelled(*rows, words=words)


def _labelled(*rows: tuple[str, Text], words: Words) -> Table:
    grid = Table.grid(padding=(0, 2))
    grid.add_column(style="dim", no_wrap=True)
    for key, content in rows:
        grid.add_row(words.say(key), content)
    return grid


def _in_order(play: Played, view: View) -> Cards:
    return tuple(sorted(play.cards, key=view.rules.sort_key))


def _states(view: View, words: Words) -> Iterator[str]:
    """Whatever stays in force."""
    in_force = {
        "revolution": view.revolution,
        "jack-back" + ".row" * has_row(view.rules, "reverse-trick"): view.jack_back,
        "reversed": view.is_reversed,
        "restored": view.revolution and not view.is_reversed,
        "suit-lock": view.locked_suits,
        "rank-lock": view.is_rank_locked,
        "must-match": view.must_match,
        "last-card": view.last_card_duty,
        "anticlockwise": not view.is_clockwise,
    }
    suits = " ".join(map(words.suit_sign, view.locked_suits))
    return (words.say(f"terminal.state.{key}", suits=suits) for key in in_force if in_force[key])


def _playable(view: View) -> set[Card]:
    if view.decision == "lay":
        return {card for move in view.moves for card in move.cards}
    if view.decision not in ("lead", "answer", "claim"):
        return set(view.hand)
    plays = list(islice(view.every_play(), _MAX_PLAYS_TRIED))
    if len(plays) == _MAX_PLAYS_TRIED:
        return set(view.hand)
    return {card for play in plays for card in play.cards}


def _just_received(view: View) -> Cards:
    """The cards given to the player since they last played."""
    cards: Cards = ()
    for event in view.events:
        if isinstance(event, Played) and event.player == view.player:
            cards = ()
        elif isinstance(event, Gave | Took):
            receiver = event.to if isinstance(event, Gave) else event.player
            cards += event.cards if receiver == view.player else ()
    return cards
