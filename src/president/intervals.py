"""The 95% intervals that the arena, the coach and the tournament report print."""

_T_975 = (12.706, 4.303, 3.182, 2.776, 2.571)


def student_975(freedom: int) -> float:
    """The 97.5th percentile of Student's t: from a table, then by its expansion in 1/freedom."""
    if freedom <= len(_T_975):
        return _T_975[freedom - 1]
    return (
        1.959964
        + (2.372271 + (2.822499 + (2.555850 + 1.59 / freedom) / freedom) / freedom) / freedom
    )


def margin_of(error: float, observations: int, step: float) -> float:
    """The half-width of Student's interval, for a mean with this standard error.

    Observations come in steps, so a few can all agree by chance. The error is taken to be no less
    than if one of them had differed by one `step`.
    """
    return student_975(observations - 1) * max(error, step / observations)


def printable_margin(margin: float, digits: int) -> float:
    """No margin is shown as zero, which would claim certainty."""
    return max(margin, 10.0**-digits)
