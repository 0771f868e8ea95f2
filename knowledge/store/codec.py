"""Frozen dataclasses to JSON and back, guided by their type hints.

A stored field that no longer exists is passed over and a new one takes its default, so rows
written by an earlier version can still be read.
"""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from enum import Enum
from fractions import Fraction
from functools import cache
from types import NoneType, UnionType
from typing import Any, TypeVar, Union, cast, get_args, get_origin, get_type_hints

T = TypeVar("T")


def dumps(value: object) -> str:
    return json.dumps(value, default=_plain, separators=(",", ":"))


def loads(kind: type[T], text: str) -> T:
    return cast(T, _build(kind, json.loads(text)))


def _plain(value: Any) -> object:
    if is_dataclass(value):
        return {name: getattr(value, name) for name in _hints(cast(Any, type(value)))}
    if isinstance(value, Enum):
        return value.value
    if isinstance(value, Fraction):
        return str(value)
    if isinstance(value, set | frozenset):
        return list(value)
    raise TypeError(f"a {type(value).__name__} cannot be stored")


def _build(kind: Any, data: Any) -> Any:
    if data is None:
        return None
    if origin := get_origin(kind):
        return _build_generic(origin, get_args(kind), data)
    if is_dataclass(kind):
        return _build_dataclass(kind, data)
    if isinstance(kind, type) and issubclass(kind, Enum | Fraction):
        return kind(data)
    return data


def _build_dataclass(kind: Any, data: dict[str, Any]) -> Any:
    hints = _hints(kind)
    return kind(**{name: _build(hints[name], data[name]) for name in hints.keys() & data.keys()})


def _build_generic(origin: Any, arguments: tuple[Any, ...], data: Any) -> Any:
    if origin in (Union, UnionType):
        kinds = [kind for kind in arguments if kind is not NoneType]
        if len(kinds) > 1 and not set(kinds) <= {str, int, float, bool}:
            raise TypeError(f"a stored value cannot be told apart among {kinds}")
        return _build(kinds[0], data)
    if origin is tuple and arguments[-1] is not Ellipsis:
        return tuple(_build(kind, item) for kind, item in zip(arguments, data, strict=True))
    if origin in (tuple, list, set, frozenset):
        return origin(_build(arguments[0], item) for item in data)
    if origin in (dict, Mapping):
        key = int if arguments[0] is int else str
        return {key(name): _build(arguments[1], item) for name, item in data.items()}
    return data


@cache
def _hints(kind: Any) -> dict[str, Any]:
    hints = get_type_hints(kind)
    return {field.name: hints[field.name] for field in fields(kind) if field.init}
