"""The bulk of a cached item stays packed until it is read. A command reads few of the bundled rows."""

import io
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


class _Packer(pickle.Pickler):
    def reducer_override(self, value: object) -> Any:
        kind = type(value)
        if kind in _LATE_FIELDS:
            state = _whole(value)
            state["_packed"] = pickled(state.pop(_LATE_FIELDS[kind]))
            return object.__new__, (kind,), state
        if isinstance(value, tuple):  # a named one, whose own `__new__` is slow Python
            return tuple.__new__, (kind, tuple(value))
        return NotImplemented


def pickled(result: object) -> bytes:
    """With the late field of each item in a pickle of its own."""
    stream = io.BytesIO()
    _Packer(stream, pickle.HIGHEST_PROTOCOL).dump(result)
    return stream.getvalue()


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
