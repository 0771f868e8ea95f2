// Which view fills the page. Timers and the text box stay with all of them.

import { byId } from "./dom.js";
import { reveal } from "./log.js";

const PLACEHOLDERS = {
  chat: "Ask for a dish, or a change",
  cooking: "Ask, or set a timer",
  shopping: "Add foil to the list",
};
let cooking = false;

export const isShown = (view) => !byId(view).hidden;

export function show(view) {
  for (const each of Object.keys(PLACEHOLDERS)) byId(each).hidden = each !== view;
  byId("chips").hidden = view !== "chat";
  byId("text").placeholder = PLACEHOLDERS[view];
  labelSwitch();
  if (view === "chat") reveal();
}

/** While there is a step, the chat has a way back to it. */
export function offerCooking(offered) {
  cooking = offered;
  labelSwitch();
}

function labelSwitch() {
  byId("switch").hidden = isShown("chat") && !cooking;
  byId("switch").textContent = isShown("chat") ? "Cook" : "Chat";
}

byId("switch").addEventListener("click", () => show(isShown("chat") ? "cooking" : "chat"));
