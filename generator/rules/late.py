"""The bulk of a cached item stays packed until it is read. A command reads few of the bundled rows."""

import pickle
from collections.abc import Callable
from dataclasses import MISSING, fields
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


def packed_state(item: object, pack: Callable[[object], bytes]) -> dict[str, Any] | None:
    """Its fields, with the late one in a pickle of its own. None if it has no such field."""
    kind = type(item)
    if kind not in _LATE_FIELDS:
        return None
    # The class itself supplies a default.
    state = {name: value for name, value in _whole(item).items() if value is not getattr(kind, name, MISSING)}
    state["_packed"] = pack(state.pop(_LATE_FIELDS[kind]))
    return state


def changed(item: T, **changes: object) -> T:
    """As `dataclasses.replace`, but what is packed stays so."""
    kind: Any = type(item)
    other: T = object.__new__(kind)
    vars(other).update(vars(item), **changes)
    for worked_out in vars(item).keys() - kind.__dataclass_fields__.keys() - {"_packed"}:
        del vars(other)[worked_out]
    return other


def _whole(item: Any) -> dict[str, Any]:
    return {field.name: getattr(item, field.name) for field in fields(item)}
