"""A console that obeys the same codes on every system."""

import sys

from rich.console import Console


def open_console(no_color: bool | None = None) -> Console:
    """Rich's way with Windows' own console cannot wipe it, which would leave a hand on show."""
    if sys.platform == "win32":
        from colorama import just_fix_windows_console

        just_fix_windows_console()
    return Console(
        highlight=False, markup=False, emoji=False, legacy_windows=False, no_color=no_color
    )
