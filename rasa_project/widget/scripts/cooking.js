// The cooking view: one large step, and whatever else Ladle has just said.

import { byId, icon, say } from "./dom.js";
import { replyOf } from "./reply.js";
import { isShown, offerCooking, show } from "./views.js";
import { stayAwake } from "./wake.js";

const MOVES = { ArrowRight: "next", ArrowLeft: "back" };
const OWN_BUTTONS = ["next", "go back", "done", "repeat the step"];
let step = null;

export function showCooking(turn) {
  const moved = turn.cooking?.number !== step?.number || turn.cooking?.title !== step?.title;
  step = turn.cooking;
  stayAwake("cooking", Boolean(step));
  offerCooking(Boolean(step));
  if (moved) show(step ? "cooking" : "chat");
  // Recipes need the room of the chat.
  else if (turn.recipes.length) show("chat");
  if (step) draw(turn);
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

byId("next").addEventListener("click", () => say("next"));
byId("back").addEventListener("click", () => say("go back"));
addEventListener("keydown", (event) => {
  const plain = !(event.altKey || event.metaKey || event.repeat || byId("text").value);
  if (plain && isShown("cooking") && event.key in MOVES) byId(MOVES[event.key]).click();
});
