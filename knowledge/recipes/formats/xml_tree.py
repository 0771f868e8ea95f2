"""Parsing XML without expanding entities, and so that one broken recipe spoils only itself."""

from __future__ import annotations

import html
import re
from collections.abc import Callable, Iterator
from xml.etree.ElementTree import Element, ParseError
from xml.parsers.expat import ErrorString

from defusedxml import ElementTree

from knowledge.recipes.formats.cleaning import printable, squeezed
from knowledge.recipes.formats.draft import Draft, attempt
from knowledge.recipes.formats.protocol import Document, Entry, Skipped, UnreadableError

_AMPERSAND = re.compile(r"&(?:#\w{1,8};|\w{1,32};)?")


def holds_element(document: Document, suffix: str, opening: str) -> bool:
    """Whether it is XML, by its start or its suffix, in which the pattern `opening` stands."""
    is_xml = re.match(r"\s*<", document.text) or document.suffix == suffix
    return bool(is_xml and re.search(opening, document.text, re.I))


def read_elements(text: str, tag: str, build: Callable[[Element], Draft]) -> Iterator[Entry]:
    """A recipe for each element of that name, in any letter case."""
    if "<!ENTITY" in text:
        raise UnreadableError("the XML declares entities, which Ladle does not expand; remove them")
    text = _without_comments(text)
    starts = [found.start() for found in re.finditer(rf"<{tag}[\s>]", text, re.I)]
    line, counted = 1, 0
    for start, limit in zip(starts, [*starts[1:], len(text)], strict=False):
        line, counted = line + text.count("\n", counted, start), start
        closed = re.compile(rf"</{tag}\s*>", re.I).search(text, start, limit)
        source = _AMPERSAND.sub(
            _repaired, printable(text[start : closed.end() if closed else limit])
        )
        try:
            yield attempt(f"line {line}", build, ElementTree.fromstring(source, forbid_dtd=True))
        except ParseError as error:
            at = line + error.position[0] - 1
            yield Skipped(f"line {line}", f"not valid XML at line {at}: {ErrorString(error.code)}")


def named(parent: Element, *tags: str) -> list[Element]:
    """The elements with one of these lower-case names, at any depth, in order."""
    return [each for each in parent.iter() if each.tag.rpartition("}")[2].lower() in tags]


def words(element: Element) -> str:
    return squeezed("".join(element.itertext()))


def first_words(parent: Element, *tags: str) -> str:
    return next(map(words, named(parent, *tags)), "")


def _without_comments(text: str) -> str:
    """With their newlines kept, so that line numbers hold."""
    return re.sub(r"<!--.*?(?:-->|\Z)", lambda found: "\n" * found[0].count("\n"), text, flags=re.S)


def _repaired(ampersand: re.Match[str]) -> str:
    """People write "salt & pepper" and "&eacute;", neither of which XML allows."""
    return html.escape(printable(html.unescape(ampersand[0])))
