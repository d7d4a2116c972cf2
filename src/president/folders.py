"""Where the user's matches are kept."""

import os
from pathlib import Path


def data_folder() -> Path:
    """`PRESIDENT_DATA` if set, or else the system's usual place. It may not exist yet."""
    if chosen := os.environ.get("PRESIDENT_DATA"):
        return Path(chosen).expanduser()
    from platformdirs import user_data_path

    return user_data_path("president", appauthor=False)
