// The cooking view: one large step, and whatever else Ladle has just said.

import { byId, icon, say } from "./dom.js";
import { reveal } from "./log.js";
import { replyOf } from "./reply.js";
import { stayAwake } from "./wake.js";

const MOVES = { ArrowRight: "next", ArrowLeft: "back" };
const OWN_BUTTONS = ["next", "go back", "done", "repeat the step"];
let step = null;

export function showCooking(turn) {
  const moved = turn.cooking?.number !== step?.number || turn.cooking?.title !== step?.title;
  step = turn.cooking;
  stayAwake("cooking", Boolean(step));
  if (step) draw(turn);
  // A list of recipes needs the room of the chat.
  if (turn.recipes.length && !moved) open(false);
  else if (moved) open(Boolean(step));
}

function draw(turn) {
  byId("dish").textContent = step.title;
  Object.assign(byId("progress"), { max: step.total, value: step.number });
  byId("step-number").textContent = `Step ${step.number} of ${step.total}`;
  byId("step").textContent = step.text;
  byId("back").disabled = step.number === 1;
  byId("next").replaceChildren(step.number === step.total ? "Finish" : "Next", icon("next"));
  byId("aside").replaceChildren(replyOf(besideStep(turn)));
  const [page, answered] = [byId("cooking").firstElementChild, !turn.text.includes(step.text)];
  page.scrollTop = answered ? byId("aside").offsetTop : 0;
}

/** Without the step and the moves, which the view shows by itself. */
function besideStep(turn) {
  const parts = turn.parts
    .filter((part) => !part.full)
    .map((part) => ({ ...part, text: withoutStep(part.text) }))
    .filter(({ text }) => text);
  const buttons = turn.buttons.filter(({ payload }) => !OWN_BUTTONS.includes(payload));
  return { ...turn, parts, buttons };
}

function withoutStep(text) {
  const at = text.indexOf(step.text);
  if (at < 0) return text;
  const before = text.slice(0, at).replace(/Step \d+ of \d+(?: \((.*)\))?: $/, "$1");
  return (before + text.slice(at + step.text.length)).trim();
}

function open(cooking) {
  byId("cooking").hidden = !cooking;
  byId("chat").hidden = byId("chips").hidden = cooking;
  byId("switch").hidden = !step;
  byId("switch").textContent = cooking ? "Chat" : "Cook";
  byId("text").placeholder = cooking ? "Ask, or set a timer" : "Ask for a dish, or a change";
  if (!cooking) reveal();
}

export const showChat = () => open(false);

byId("switch").addEventListener("click", () => open(byId("cooking").hidden));
byId("next").addEventListener("click", () => say("next"));
byId("back").addEventListener("click", () => say("go back"));
addEventListener("keydown", (event) => {
  const plain = !(event.altKey || event.metaKey || event.repeat || byId("text").value);
  if (plain && !byId("cooking").hidden && event.key in MOVES) byId(MOVES[event.key]).click();
});
