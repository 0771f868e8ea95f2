"""The method as sentences, with each mention of a food tied to the change that it is about."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from knowledge.adapt.rewrite.exchange import CannotRewrite, Exchange
from knowledge.adapt.rewrite.foods import WORD, Foods
from knowledge.adapt.rewrite.sentence import MOST_SLOTS, SLOT, Sentence, Slot, slotted
from knowledge.adapt.stated import stated_amounts
from knowledge.food.contents import Contents
from knowledge.language.edits import overlap
from knowledge.language.mentions import MentionFinder, StepMention
from knowledge.language.tokens import fold, keys_of
from knowledge.recipes.case import Case
from knowledge.recipes.ingredient import Span
from knowledge.wording import load_yaml

_END = re.compile(r"(?<=[.!?])[)\"”]?(\s+)(?=[A-Z(\"“À-Ý]|\d+\. )|(\s*\n\s*)")
_ABBREVIATION = re.compile(r"\b(?:approx|e\.g|i\.e|St|No|Mrs?|Dr)\.$")
_NEXT_WORD = re.compile(r" ([a-z]+)\b")


class ScriptReader:
    def __init__(self, foods: Foods, mentions: MentionFinder) -> None:
        self._foods = foods
        self._mentions = mentions
        self._contents = Contents(foods.ontology)
        self._cues: dict[str, frozenset[str]] = {}
        self._grammar = load_yaml("rewrite/grammar")

    def read(self, case: Case, changes: Sequence[Exchange], *, in_full: bool) -> list[Sentence]:
        """Unless `in_full`, steps that no change can bear on are not searched for foods."""
        script: list[Sentence] = []
        stragglers = self._stragglers(case, changes)
        cues = self.cues(changes).union(map(fold, stragglers))
        ontology = self._foods.ontology
        in_full |= any(not c.new or ontology.number(c.old, "cookMinutes") for c in changes)
        in_full |= any(self._foods.is_any(c.old, self._grammar["read_in_full"]) for c in changes)
        for number, step in enumerate(case.recipe.steps):
            if not in_full and cues.isdisjoint(self.words(step.text)):
                script.append(Sentence(number, step.text, original=step.text, is_read=False))
                continue
            mentions = self._mentions.find(step.text, case.ingredients)
            mentions = _with_stragglers(step.text, mentions, stragglers)
            for span, gap in sentences(step.text):
                sentence = Sentence(number, "", gap, original=step.text[slice(*span)])
                inside = [m for m in mentions if span[0] <= m.span[0] < span[1]]
                self._mark(sentence, span[0], inside, case, changes)
                sentence.about = self._topics(sentence, script[-1] if script else None)
                script.append(sentence)
        return script

    def slots(self, text: str, case: Case, changes: Sequence[Exchange]) -> list[tuple[Span, Slot]]:
        """The foods of a title or a note."""
        found = self._mentions.find(text, case.ingredients)
        gone = {change.old for change in changes}
        listed = [mention for mention in found if mention.lines or mention.food in gone]
        mentions = _with_stragglers(text, listed, self._stragglers(case, changes))
        return [(m.span, self._slot(text[slice(*m.span)], m, changes)) for m in mentions]

    def cues(self, changes: Sequence[Exchange]) -> set[str]:
        """Words of which a text must have one to speak of any of the changed foods."""
        cues = set[str]().union(*(self._cues_of(change.old) for change in changes))
        for line in (change.source for change in changes):
            spans = (
                line.part,
                *(m.span for m in (line.main, *line.others, *line.alternatives) if m),
            )
            cues.update(*(self.words(line.text[slice(*span)]) for span in spans if span))
        return cues

    @staticmethod
    def words(text: str) -> set[str]:
        return set(map(fold, WORD.findall(text)))

    def _cues_of(self, food: str) -> frozenset[str]:
        if food not in self._cues:
            ontology = self._foods.ontology
            related = self._contents.forms(food) | ontology.descendants(food)
            names = (name for id in related if id in ontology for name in ontology[id].names)
            heads = {keys[-1] for keys in map(keys_of, names) if keys}
            verbs = load_yaml("language/steps")["participles"]
            self._cues[food] = frozenset(heads).union(
                fold(v) for v in verbs if fold(verbs[v]) in heads
            )
        return self._cues[food]

    def _slot(self, words: str, mention: StepMention, changes: Sequence[Exchange]) -> Slot:
        """What becomes of a mention, where nothing tells which of several lines it means."""
        slot = Slot(words, mention.food, mention.lines, verb=mention.verb)
        meant = [change for change in changes if self._means(mention, change)]
        if not meant:
            return slot
        staying = [n for n in mention.lines if all(change.line != n for change in meant)]
        coming = [change for change in meant if change.new]
        if self._still_fits(words, mention, coming, is_left=bool(staying)):
            return slot
        if staying and mention.group and not self._is_one_of(words):
            slot.also = tuple(coming) if self._foods.parser.names.get(keys_of(words)) else ()
        elif coming or not staying:
            slot.change = (coming or meant)[0]
            slot.also = tuple(coming[1:]) if mention.group else ()
        return slot

    def _stragglers(self, case: Case, changes: Sequence[Exchange]) -> dict[str, Exchange]:
        """Words such as "the meat" that may mean many things, where all of them have gone."""
        is_any, gone = self._foods.is_any, {(change.line, change.old) for change in changes}
        lines = enumerate(case.ingredients)
        now = [food for n, line in lines for food in line.foods if (n, food) not in gone]
        now += (change.food for change in changes)
        words: dict[str, list[str]] = dict(self._grammar["stragglers"])
        for change in changes:
            if is_any(change.old, self._grammar["never_made"]):
                kinds = (
                    id.partition(":")[2] for id in self._foods.ontology.ancestors(change.old)[:2]
                )
                words |= {kind: [kind] for kind in kinds if kind.isalpha()}
        return {
            word: change
            for word, classes in words.items()
            if not any(is_any(food, classes) for food in now)
            for change in reversed(changes)
            if is_any(change.old, classes)
        }

    def _mark(
        self,
        sentence: Sentence,
        offset: int,
        mentions: list[StepMention],
        case: Case,
        changes: Sequence[Exchange],
    ) -> None:
        text, at, pieces = sentence.original, 0, []
        if changes and (SLOT.search(text) or len(mentions) > MOST_SLOTS // 2):
            raise CannotRewrite(changes[0].old)
        for mention in mentions:
            start, end = mention.span[0] - offset, mention.span[1] - offset
            if start < at:
                continue
            mention = self._narrowed(mention, text[:start], sentence.step, case)
            slot = self._slot(text[start:end], mention, changes)
            if slot.change and not slot.change.keeps_food and not slot.verb:
                start, end = self._widened(text, (start, end), at, slot.change)
                slot.text = text[start:end]
                last = sentence.slots[-1] if sentence.slots else None
                if last and last.change is slot.change and not text[at:start].strip():
                    last.text, at = last.text + text[at:end], end
                    continue
            pieces += [text[at:start], sentence.hold(slot)]
            at = end
        sentence.text = "".join(pieces) + text[at:]

    def _means(self, mention: StepMention, change: Exchange) -> bool:
        if mention.food == change.old:
            return change.line is None or change.line in mention.lines or not mention.lines
        if change.line not in mention.lines:
            return False
        line = change.source
        if mention.food in line.foods:
            return change.old == line.food and mention.food in (m.food for m in line.alternatives)
        return change.old == line.food or self._foods.ontology.is_a(change.old, mention.food)

    def _still_fits(
        self, words: str, mention: StepMention, coming: list[Exchange], *, is_left: bool
    ) -> bool:
        """Whether the word is a class that holds for what there is now: "the nuts"."""
        word_food = self._foods.parser.names.get(keys_of(words)) or ""
        if not coming or all(change.keeps_food for change in coming):
            return is_left or bool(coming and mention.group)
        coming = [change for change in coming if not change.keeps_food]
        kinds = self._grammar["forms_of"].get(fold(words), ())
        if all(self._foods.is_any(change.food, kinds) for change in coming):
            return True
        if any(change.old == word_food for change in coming):
            return False
        if mention.group and word_food.partition(":")[2] in self._grammar["loose_groups"]:
            return is_left or all(self._is_plainly(c.food, word_food) for c in coming)
        return bool(word_food) and all(self._is_plainly(c.food, word_food) for c in coming)

    def _is_plainly(self, food: str, kind: str) -> bool:
        """Gluten-free pasta is a pasta, but has to be called by its full name."""
        ontology = self._foods.ontology
        return ontology.is_a(food, kind) and not ontology.inherited(food, "freeOf")

    def _is_one_of(self, words: str) -> bool:
        """Whether a group word is singular, and so more likely one line than all of them."""
        return not words.endswith("s") and words.lower() not in self._grammar["collectives"]

    def _narrowed(self, mention: StepMention, before: str, step: int, case: Case) -> StepMention:
        """Of several lines, the one with the amount or heading that the step has."""
        if len(mention.lines) < 2 or (mention.group and before.endswith("all ")):
            return mention
        lines = {n: case.ingredients[n] for n in mention.lines}
        stated = [q for q in stated_amounts(before[-40:]) if len(before[-40:]) - q.span[1] < 12]
        measures = {(q.amount, q.unit) for q in stated}
        section = case.recipe.steps[step].section
        for found in (
            [
                n
                for n, line in lines.items()
                if (q := line.quantity) and (q.amount, q.unit) in measures
            ],
            [n for n, line in lines.items() if section and line.group == section],
        ):
            if len(found) == 1:
                food = lines[found[0]].food or mention.food
                return StepMention(mention.span, food, tuple(found), False, mention.verb)
        return mention

    def _widened(self, text: str, span: Span, limit: int, change: Exchange) -> Span:
        """With the words of the old name around it: "the dark rum", "the salmon fillets"."""
        start, end = span
        words, line = self._foods.parser.words, change.source
        own = set(keys_of(line.text[slice(*line.main.span)])) if line.main else set()
        while (
            before := re.search(r"([^\W\d]+)[ -]$", text[limit:start])
        ) and start > before.end() - before.start():
            if fold(before[1]) not in own or before[1].lower() in self._grammar["words"]["verb"]:
                break
            start = limit + before.start()
        own |= set(keys_of(line.text[slice(*line.part)])) if line.part else set()
        is_animal = self._foods.is_any(change.old, self._grammar["never_made"])
        while following := _NEXT_WORD.match(text, end):
            key = fold(following[1])
            is_own = key in own and key in words.forms and key not in words.shapes
            if not (is_own or (is_animal and key in self._grammar["cuts"])):
                break
            if self._foods.is_any(change.food, self._grammar["forms_of"].get(key, ())):
                break
            end = following.end()
        return start, end

    def _topics(self, sentence: Sentence, before: Sentence | None) -> tuple[Exchange, ...]:
        named = [slot.change for slot in sentence.slots if slot.change]
        background = self._grammar["background_roles"]
        main = [slot for slot in sentence.slots if self._foods.role(slot.food) not in background]
        if before and not main and before.is_read:
            named += (
                c
                for c in before.about
                if self._foods.role(c.old) not in background or not sentence.slots
            )
        return tuple(dict.fromkeys(named))


def _with_stragglers(
    text: str, mentions: Sequence[StepMention], stragglers: dict[str, Exchange]
) -> tuple[StepMention, ...]:
    found = list(mentions)
    for word, change in stragglers.items():
        for match in slotted(rf"\b{word}s?\b(?![ -](?:<tool>|free|side))").finditer(text):
            if not any(overlap(match.span(), mention.span) for mention in found):
                lines = () if change.line is None else (change.line,)
                found.append(StepMention(match.span(), change.old, lines))
    return tuple(sorted(found, key=lambda mention: mention.span))


def sentences(text: str) -> Iterator[tuple[Span, str]]:
    """Each sentence's place, and the white space that follows it."""
    start = 0
    for end in _END.finditer(text):
        gap = end.span(1) if end[1] else end.span(2)
        if not _ABBREVIATION.search(text, start, gap[0]):
            yield (start, gap[0]), text[slice(*gap)]
            start = gap[1]
    yield (start, len(text)), " "
