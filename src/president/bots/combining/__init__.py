"""How `casual` plays where there are many kinds of play, or where a round does not pay by place.

`odds` guesses whether a play would be beaten, `partition` splits a hand into the plays that are
worth most, and `tactics` weighs each move by the hand that it leaves. `taste` holds their weights.
"""
