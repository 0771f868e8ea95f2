// A Turn as elements.

import { attachment } from "./attachments.js";
import { element, say } from "./dom.js";
import { briefCard, fullCard } from "./recipe.js";

export function replyOf(turn) {
  // A card on offer is its own button.
  const opens = ({ number }) =>
    number && turn.buttons.find(({ title }) => title.startsWith(`${number}. `));
  const spent = turn.parts.map(opens);
  const parts = turn.parts.map((part) => {
    const recipe = turn.recipes[part.recipe];
    if (!recipe) return element("p.text", {}, part.text);
    return part.full ? fullCard(recipe) : briefCard(recipe, part.number, opens(part)?.payload);
  });
  return element(
    turn.failed || turn.intent === "emergency" ? "div.reply.trouble" : "div.reply",
    { tabindex: -1 },
    parts,
    turn.attachments.map(attachment),
    suggestions(turn.buttons.filter((button) => !spent.includes(button))),
  );
}

/** The kinds of earlier control that would now act on something else; see `data-until`. */
export function outdatedBy(turn) {
  const cards = turn.parts.filter((part) => "recipe" in part);
  return [
    turn.intent && "answer",
    cards.some((card) => card.number === 1) && "offer",
    cards.length && "recipe",
  ].filter(Boolean);
}

function suggestions(buttons) {
  const button = ({ title, payload }) =>
    element("button.pill", { "data-until": "answer", onclick: () => say(payload) }, title);
  return buttons.length && element("div.suggestions", {}, buttons.map(button));
}
