"""The flags that choose a command's language and titles."""

from argparse import ArgumentParser, BooleanOptionalAction, Namespace

from president.text import LANGUAGES, Words, language_of, system_language


def add_language_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--lang",
        type=lambda tag: language_of(tag) or tag,
        choices=LANGUAGES,
        help="the language (default: the locale's)",
    )
    parser.add_argument("--polite", action=BooleanOptionalAction, help="replace the rude titles")


def words_from(args: Namespace) -> Words:
    return Words(args.lang or system_language(), polite=bool(args.polite))
