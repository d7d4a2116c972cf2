"""Messages with their blanks filled in."""

import re

from president.text.languages import catalogue

_BLANK = re.compile(r"\{(\w+)\}")


class Words:
    """One reader's language. `polite` replaces the rude titles."""

    def __init__(self, lang: str = "en", *, polite: bool = False) -> None:
        self.lang = lang
        self.polite = polite
        self._messages = catalogue(lang)

    def __contains__(self, key: str) -> bool:
        return key in self._messages

    def say(self, key: str, /, *, formal: bool = False, **params: object) -> str:
        """The message `key`. `count` chooses a plural, and `formal` a form of address."""
        message = self._messages[key]
        while not isinstance(message, str):
            if "formal" in message:
                message = message["formal" if formal else "informal"]
            else:
                is_one = params["count"] == 1 or (params["count"] == 0 and self.lang == "fr")
                message = message["one" if is_one else "other"]
        return _BLANK.sub(lambda blank: str(params[blank[1]]), message)
