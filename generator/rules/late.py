"""The bulk of a cached item stays packed until it is read. A command reads few of the bundled rows."""

import pickle
from collections.abc import Callable
from dataclasses import fields
from functools import cached_property
from typing import Any, TypeVar

T = TypeVar("T")

_LATE_FIELDS: dict[type, str] = {}


def unpacked_late(name: str) -> Callable[[type[T]], type[T]]:
    """For a dataclass. The cache keeps this field apart."""

    def decorate(kind: Any) -> Any:
        _LATE_FIELDS[kind] = name
        field = cached_property(lambda item: pickle.loads(item._packed))  # an item's own value comes first
        field.__set_name__(kind, name)
        setattr(kind, name, field)
        kind.__getstate__ = _whole  # so that any other pickler sees all that it holds
        return kind

    return decorate


def packed_state(item: object) -> dict[str, Any] | None:
    """Its fields, with the late one in a pickle of its own. None if it has no such field."""
    if type(item) not in _LATE_FIELDS:
        return None
    state = _whole(item)
    state["_packed"] = pickle.dumps(state.pop(_LATE_FIELDS[type(item)]), pickle.HIGHEST_PROTOCOL)
    return state


def changed(item: T, **changes: object) -> T:
    """As `dataclasses.replace`, but what is packed stays so."""
    kind: Any = type(item)
    stated = vars(item).keys() & {*kind.__dataclass_fields__, "_packed"}  # and nothing that was worked out
    other: T = object.__new__(kind)
    vars(other).update({name: vars(item)[name] for name in stated}, **changes)
    return other


def _whole(item: Any) -> dict[str, Any]:
    return {field.name: getattr(item, field.name) for field in fields(item)}
