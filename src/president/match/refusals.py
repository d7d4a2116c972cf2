"""Why a move is refused: a code with the facts behind it."""

from president.errors import PresidentError

REFUSALS = {
    # The match.
    "match-over": "the match is over",
    "no-round": "no round is being played",
    "round-in-progress": "the round is not over",
    "not-seated": "player {player} is not at the table",
    "not-your-turn": "it is player {turn}'s turn",
    "wrong-decision": "the player has to {expected} now",
    # The cards.
    "not-held": "the player does not hold {cards}",
    "card-not-in-deck": "the deck of this game has no {cards}",
    "no-cards": "a play takes at least one card",
    "not-a-set": "a play is one or more cards of one rank",
    "not-a-combination": "these cards are neither a set nor a sequence",
    "not-a-play": "these cards make no play under these rules",
    "set-too-large": "a set holds at most {most} card(s)",
    "joker-not-wild": "jokers are not wild, and cannot join other cards",
    "trump-alone": "a joker is played alone",
    "bad-wilds": "the wilds cannot stand for {stands_for}",
    # The trick.
    "must-lead": "the leader may not pass",
    "must-play": "a player who has a legal play may not pass",
    "must-include": "the first lead must include {card}",
    "needs-set": "only a set beats a set",
    "needs-sequence": "only a sequence of {needed} cards beats that sequence",
    "needs-kind": "the table takes a play of its own kind: {kind}, of {needed} cards",
    "too-weak": "the play must beat the {kind} on the table",
    "wrong-size": "{table} takes {count}",
    "wrong-size-or-twos": "{table} takes {count}, or {twos}",
    "too-few": "{table} takes {count} or more",
    "too-low": "the play must be higher than the {rank} on the table",
    "too-low-or-equal": "the play must match or beat the {rank} on the table",
    "too-high": "the order is reversed: the play must be lower than the {rank} on the table",
    "too-high-or-equal": "the order is reversed: the play must match the {rank} or be lower",
    "suit-too-low": "the same rank beats the table only with a higher suit than {suit}",
    "top-on-top": "the top rank, {rank}, cannot be played on itself",
    "sequence-overlaps": "every card of the sequence must beat every card on the table",
    "sequence-too-weak": "the sequence must beat the one on the table",
    "must-match": "it is {rank} or nothing: match it or pass",
    "top-card-on-table": "the {card} on the table is above every ordinary card",
    "transparent-on-transparent": "a transparent card does not go on another",
    "bomb-on-table": "only a higher four of a kind beats a bomb",
    "bomb-too-weak": "only a higher bomb beats the one on the table",
    "must-play-highest": "the next player holds one card: the highest card, {card}, must be played",
    "must-lead-several": "the next player holds one card: the lead must be of several cards",
    "suit-locked": "the trick is locked to exactly the suits {suits}",
    "suit-partly-locked": "the trick is locked: every play must hold the suits {suits}",
    "rank-locked": "the trick is locked: the play must be the very next rank after {rank}",
    # Choices.
    "wrong-count": "exactly {needed} card(s) must be chosen, not {given}",
    "count-out-of-range": "from {least} to {most} card(s) must be chosen, not {given}",
    "not-best": "the lower player must give their best cards, {cards}",
    "not-worst": "the higher player must give their worst cards as dealt, {cards}",
    "not-in-pool": "only a card that lies face up can be taken: {cards}",
    "rank-not-in-deck": "the rank {rank} is not in the deck",
    "already-asked": "the rank {rank} was asked for already, and there is none left",
}
"""Every code with its English sentence, which shows the `details` that the code carries.

The codes about size carry `needed` and `given`; the words for them are made here.
"""

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight")
_SETS = {1: "a single card", 2: "a pair", 3: "a triple"}


class IllegalMove(PresidentError):
    """A move that the rules forbid. Nothing has changed.

    In `details`, cards are lists of names, ranks and suits are letters, players are numbers.
    """

    def __init__(self, code: str, **details: object) -> None:
        words = {k: " ".join(v) if isinstance(v, list) else v for k, v in details.items()}
        if isinstance(needed := details.get("needed"), int):
            words["table"] = _SETS.get(needed, f"a set of {needed}")
            words["count"] = _counted(needed, "card")
            words["twos"] = _counted(needed - 1, "2")
        super().__init__(code, REFUSALS[code].format_map(words), **details)


def _counted(count: int, noun: str) -> str:
    return f"{_NUMBERS[count] if count < len(_NUMBERS) else count} {noun}{'s' * (count != 1)}"
