"""What an upload brought, in a few lines."""

from __future__ import annotations

from knowledge.recipes.importing.importer import Report
from knowledge.replies.reply import Reply
from knowledge.wording import listed, say

NAMED = 5


def import_summary(report: Report) -> Reply:
    counts = {"replaced": len(report.replaced), "duplicates": report.duplicates}
    lines = [say(f"channels.upload.{key}", count=count) for key, count in counts.items() if count]
    if report.added:
        lines.insert(0, _added(report))
    return Reply.of(" ".join(lines) or say("channels.upload.nothing"), _skipped(report))


def _added(report: Report) -> str:
    count = len(report.added)
    titles = [recipe.title for recipe in report.added[:NAMED]]
    if count > NAMED:
        titles.append(say("channels.upload.more", count=count - NAMED))
    key = "one" if count == 1 else "many"
    return say(f"channels.upload.{key}", count=count, titles=listed(titles))


def _skipped(report: Report) -> str | None:
    lines = [
        say("channels.upload.skipped_entry", where=each.where, why=each.why)
        for each in report.skipped[:NAMED]
    ]
    if len(report.skipped) > NAMED:
        lines.append(say("channels.upload.skipped_more", count=len(report.skipped) - NAMED))
    return "\n".join([say("channels.upload.skipped"), *lines]) if lines else None
