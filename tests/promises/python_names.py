"""The public Python names with their signatures, and what a later build has broken of them."""

import dataclasses
import inspect
from importlib import import_module

from president import Match, Round, load_rules, make_bot

PACKAGES = (
    "",
    ".match.events",
    ".rules",
    ".match",
    ".bots",
    ".records",
    ".text",
    ".coach",
    ".arena",
)
ENVIRONMENTS = ("batch", "encoding", "president_v0", "openspiel", "ismcts")
MODULES = [f"president{name}" for name in (*PACKAGES, *(f".envs.{name}" for name in ENVIRONMENTS))]
PROTOCOLS = ("__call__", "__contains__", "__getitem__", "__iter__", "__len__", "__lt__")
ENGINE_FIELDS = {"Action": "book code held kept level naturals role suits twins", "Round": "state"}
"""Compiled code needs these to be visible. No page of the docs offers them."""
POSITIONAL = ("POSITIONAL_ONLY", "POSITIONAL_OR_KEYWORD")


def _examples(module):
    """An object of each class whose attributes are set as it is made."""
    makers = {"BatchEnv": (1,), "PresidentEnv": (), "Encoding": ("president",)}
    if names := makers.keys() & _exported(module):
        return [getattr(module, name)(*makers[name]) for name in names]
    match = Match(load_rules(), 4, seed=1)
    match.deal()
    position = Round.deal(match.rules, 4, 1)
    return [match, match.view(0), position, position.actions()[0], make_bot("lowest", seed=1)]


def signature(function):
    """Each parameter as `[name, kind, default]`; a required one has no default."""
    try:
        parameters = inspect.signature(function).parameters.values()
    except (TypeError, ValueError):
        return None
    return [
        [each.name, each.kind.name, *_default(each.default)]
        for each in parameters
        if each.name != "self"
    ]


def _default(value):
    if value is inspect.Parameter.empty:
        return []
    return [value if isinstance(value, bool | int | float | str | None) else "..."]


def _members(cls, examples):
    ours = [base for base in cls.__mro__ if base.__module__.startswith("president")]
    names = {name for base in ours for name in vars(base)}
    if dataclasses.is_dataclass(cls):
        names |= {field.name for field in dataclasses.fields(cls)}
    for example in examples:
        if isinstance(example, cls):
            names |= getattr(example, "__dict__", {}).keys()
    names -= set(ENGINE_FIELDS.get(cls.__name__, "").split())
    return sorted(name for name in names if not name.startswith("_") or name in PROTOCOLS)


def _exported(module):
    own = (name for name, value in vars(module).items() if inspect.isclass(value))
    defined = [name for name in own if getattr(module, name).__module__ == module.__name__]
    return getattr(module, "__all__", [name for name in defined if not name.startswith("_")])


def describe(module_name):
    """Each name with its parameters, or `None` if it takes none that can be read."""
    module = import_module(module_name)
    examples, found = _examples(module), {}
    for name in _exported(module):
        value = getattr(module, name)
        found[name] = signature(value) if callable(value) else None
        if inspect.isclass(value):
            for base in value.__mro__[1:-1]:
                if issubclass(base, BaseException):
                    found[f"{name} is a {base.__name__}"] = None
            for member in _members(value, examples):
                method = getattr(value, member, None)
                found[f"{name}.{member}"] = signature(method) if callable(method) else None
    return found


def breaks(promised, present):
    """Every way in which a call that worked would not work, or would mean something else."""
    for name, old in promised.items():
        if name not in present:
            yield f"{name} is gone"
        elif old is not None and present[name] is None:
            yield f"{name} cannot be called"
        elif old is not None:
            yield from (f"{name}: {fault}" for fault in _broken_parameters(old, present[name]))


def _broken_parameters(old, new):
    by_name = {name: (place, kind, default) for place, (name, kind, *default) in enumerate(new)}
    for place, (name, kind, *default) in enumerate(old):
        if name not in by_name:
            yield f"{name} is gone"
            continue
        new_place, new_kind, new_default = by_name.pop(name)
        if new_kind not in (kind, "POSITIONAL_OR_KEYWORD"):
            yield f"{name} is passed in another way"
        elif kind in POSITIONAL and new_place != place:
            yield f"{name} has moved"
        if default and new_default != default:
            yield f"{name} has another default"
    for name, (_, kind, default) in by_name.items():
        if not default and not kind.startswith("VAR_"):
            yield f"{name} is new and required"
