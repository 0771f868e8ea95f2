"""Turtle files, read by rdflib into plain statements that are cached by content."""

from __future__ import annotations

from decimal import Decimal
from pathlib import Path
from typing import TYPE_CHECKING

from knowledge.cache import cached_json, digest
from knowledge.errors import LadleError

if TYPE_CHECKING:
    from rdflib.term import Node

NAMESPACE = "urn:ladle:"

Value = str | int | float | bool
Statements = dict[str, dict[str, list[Value]]]
"""Subject, then property by its local name, then values. Resources are ids like `food:leek`."""


def read_statements(path: Path, cache: Path) -> Statements:
    """What one Turtle file states. rdflib is imported only when the file has changed."""
    try:
        text = path.read_text(encoding="utf-8-sig")
    except (OSError, UnicodeDecodeError) as error:
        raise LadleError(f"{path}: cannot be read as UTF-8 text ({error})") from error
    key = digest([text, Path(__file__)])
    statements: Statements = cached_json(
        cache / "turtle" / f"{key}.json", lambda: _parse(text, path, key)
    )
    return statements


def _parse(text: str, path: Path, key: str) -> Statements:
    from rdflib import BNode, Graph, Literal
    from rdflib.plugins.parsers.notation3 import BadSyntax

    try:
        # SimpleMemory keeps the file's order, which makes a first parent the main one.
        graph = Graph(store="SimpleMemory").parse(data=text, format="turtle")
    except BadSyntax as error:
        why = error.args[-1] if error.args else "bad syntax"
        raise LadleError(f"{path}, line {error.lines + 1}: not valid Turtle: {why}") from error
    except (ValueError, IndexError, AssertionError) as error:
        raise LadleError(f"{path}: not valid Turtle; is a statement left unfinished?") from error

    blanks: dict[Node, str] = {}

    def plain(node: Node) -> Value:
        if isinstance(node, BNode):
            return blanks.setdefault(node, f"_:{key}.{len(blanks)}")
        if not isinstance(node, Literal):
            return _short(str(node))
        value = node.toPython()
        if isinstance(value, Decimal):
            return float(value)
        return value if isinstance(value, int | float) else str(node)

    statements: Statements = {}
    for subject, predicate, value in graph:
        name = _short(str(predicate)).rpartition(":")[2]
        statements.setdefault(str(plain(subject)), {}).setdefault(name, []).append(plain(value))
    return statements


def _short(iri: str) -> str:
    if iri.startswith(NAMESPACE):
        return iri.removeprefix(NAMESPACE)
    return f"rdf:{iri.rpartition('#')[2]}" if iri.startswith("http://www.w3.org/") else iri
