"""What each consideration weighs, in turns: a play that needs a lead of its own costs about one.

`tools/tune_casual.py` found these numbers by self-play.
"""


class Taste:
    def __init__(self, ends_at_first_out: bool) -> None:
        column = 1 if ends_at_first_out else 0
        # A play in the plan: a single, a pair, a larger set, a play of several ranks, or a bomb.
        self.base = ([-1.39, -0.98, -0.54, -0.65, 1.38], [-0.92, -1.26, -0.71, -1.43, 0.79])[column]
        # Times the share of the unseen cards that are no higher, and that share to the fourth.
        self.rank = ([0.75, 0.69, 0.51, 0.15, 0.1], [0.28, 0.87, 0.49, -0.05, 0.24])[column]
        self.top = ([0.94, 1.07, -0.01, 0.39, 0.19], [0.79, 0.72, 0.56, 0.06, -0.02])[column]
        # Times its chance of not being beaten.
        self.hold = ([0.56, 0.92, 0.98, 1.26, 0.77], [0.95, 0.81, 0.58, 0.67, 0.22])[column]
        self.wild = 1.54
        # The chance of going out with no further trick lost: in any case, and if this play holds.
        self.run_out = (1.34, 0.48)[column]
        self.run_out_now = (3.66, 3.13)[column]
        # The play being made, as a lead and as an answer.
        self.keeps_lead = ([0.14, 0.38], [0.58, 0.47])[column]
        self.plays_high = ([-0.39, 0.54], [0.1, 0.48])[column]
        self.each_card = ([0.15, -0.05], [-0.01, -0.01])[column]
        # A rival holds just as many cards as the play.
        self.lets_out = ([1.19, 0.86], [1.48, 1.27])[column]
        # The urgent weights count for more as a rival gets nearer to going out.
        self.urgent_lead = ([0.39, 0.89], [0.15, 0.4])[column]
        self.urgent_card = ([0.18, 0.61], [0.98, 0.74])[column]
        self.urgent_passing = (1.24, 1.18)[column]
        self.passing = (-0.14, 1.03)[column]
        # For each ten points in a trick.
        self.points_won = 0.3
        self.points_risked = 1.08
        self.points_contested = 0.15
        # Giving a rival the best card there is.
        self.gift = (0.5, 0.2)[column]
