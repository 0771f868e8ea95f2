"""Markdown, with or without front matter. Chowdown keeps the whole recipe in the front matter."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace

from markdown_it import MarkdownIt
from markdown_it.token import Token

from knowledge.recipes.formats import plain_text
from knowledge.recipes.formats.draft import LONGEST_RECIPE, Draft, attempt
from knowledge.recipes.formats.fields import draft_of
from knowledge.recipes.formats.front_matter import split_front_matter
from knowledge.recipes.formats.prose import Block, add_blocks, part_headed
from knowledge.recipes.formats.protocol import Document, Entry, UnreadableError

_LONGEST = 10 * LONGEST_RECIPE
_TITLE_WITHIN = 50


def recognises(document: Document) -> bool:
    marked = re.search(r"\A\s*---[ \t]*$|^#{1,3} \S|^\*\*\w", document.text, re.M)
    return marked is not None or document.suffix in (".md", ".markdown")


def read(document: Document) -> Iterator[Entry]:
    if len(document.text) > _LONGEST:
        raise UnreadableError(f"Markdown of over {_LONGEST:,} characters; split the file")
    fields, body = split_front_matter(document.text)
    recipes = _split(list(_blocks(body)))
    for number, blocks in enumerate(recipes, 1):
        if len(recipes) == 1:
            yield attempt("", _draft, draft_of(fields), blocks, document.stem)
        else:
            yield attempt(f"recipe {number}", _draft, Draft(), blocks, "")


def _draft(draft: Draft, blocks: list[Block], name: str) -> Draft:
    first = blocks[0] if blocks else None
    if first and not part_headed(first.text) and not first.is_item:
        is_title = first.level or (len(blocks) > 1 and plain_text.could_be_title(first.text))
        if is_title and (not draft.title or first.text.casefold() == draft.title.casefold()):
            draft.title, blocks = first.text, blocks[1:]
    draft.title = draft.title or name
    add_blocks(draft, blocks if draft.lines else plain_text.with_headings(blocks))
    return draft


def _split(blocks: list[Block]) -> list[list[Block]]:
    """One list for each recipe. A title is a heading above the ingredients' own."""
    starts: list[int] = []
    for index, block in enumerate(blocks):
        if len(block.text) < 40 and part_headed(block.text) == ("lines", None):
            above = (
                n
                for n in range(index)[::-1][:_TITLE_WITHIN]
                if 0 < blocks[n].level < (block.level or 7)
            )
            if (title := next(above, None)) is not None and not part_headed(blocks[title].text):
                starts.append(title)
    starts = sorted(set(starts))
    if len(starts) < 2 or len({blocks[start].level for start in starts}) > 1:
        return [blocks]
    # Under one title, "## Dough" and "## Filling" with a list each are parts of one recipe.
    parts = [blocks[start:end] for start, end in zip(starts, [*starts[1:], None], strict=True)]
    has_steps = [any(part_headed(b.text) == ("steps", None) for b in part) for part in parts]
    return parts if all(has_steps) or blocks[starts[0]].level == 1 else [blocks]


def _blocks(text: str) -> Iterator[Block]:
    # People indent lists and paragraphs freely, and never mean code by it.
    tokens = MarkdownIt("commonmark", {"html": False}).enable("table").disable("code").parse(text)
    depth = 0
    cells: list[str] | None = None
    for index, token in enumerate(tokens):
        depth += {"list_item_open": 1, "list_item_close": -1}.get(token.type, 0)
        opener = tokens[index - 1]
        if token.type == "tr_open":
            cells = []
        elif token.type == "tr_close":
            yield from [Block(" ".join(cells), is_item=True)] if cells else []
        elif token.type == "fence":
            yield from plain_text.blocks(token.content)
        elif token.type != "inline" or opener.type == "th_open":
            continue
        elif opener.type == "td_open" and cells is not None:
            cells += filter(None, [_text(token)])
        else:
            is_numbered = tokens[index - 2].markup in (".", ")")
            for block in _inline_blocks(token, opener, is_item=depth > 0):
                yield replace(block, is_numbered=block.is_numbered or is_numbered)


def _inline_blocks(token: Token, opener: Token, *, is_item: bool) -> Iterator[Block]:
    text = _text(token)
    if not text:
        return
    if opener.type == "heading_open" and not is_item and "\n" not in text:
        yield Block(text, int(opener.tag[1]))
    elif is_item:
        first, *rest = plain_text.blocks(text)
        if any(part_headed(block.text) for block in rest):  # A heading with no blank line above.
            yield from (replace(first, is_item=True), *rest)
        else:
            yield Block(re.sub(r"^\[[ xX]\] ", "", " ".join(text.split())), is_item=True)
    elif re.fullmatch(r"(\*\*|__)[^*_.!\n]{1,50}\1:?", token.content):
        yield Block(text, level=6)
    else:
        yield from plain_text.blocks(text)


def _text(token: Token) -> str:
    return "".join(
        "\n" if child.type.endswith("break") else child.content
        for child in token.children or ()
        if child.type != "image"
    ).strip()
