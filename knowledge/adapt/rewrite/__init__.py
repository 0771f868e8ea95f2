"""Carrying swaps into a recipe's list, steps and title. docs/rewriting.md gives the stages."""

from knowledge.adapt.rewrite.exchange import CannotRewrite
from knowledge.adapt.rewrite.rewriter import Rewriter

__all__ = ["CannotRewrite", "Rewriter"]
