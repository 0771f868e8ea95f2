// Everything shown goes through textContent, so no message or recipe can become markup.

const TOKEN = "ladle-token";
const [log, buttons, status, input] = ["log", "buttons", "status", "text"].map((id) =>
  document.getElementById(id),
);
// Kept until it is answered: sent again under the same id, it is not applied twice.
let unanswered = null;

async function call(path, body) {
  const response = await fetch(`api/${path}`, {
    method: body ? "POST" : "GET",
    headers: { Authorization: `Bearer ${localStorage.getItem(TOKEN)}` },
    body: body && JSON.stringify(body),
  });
  const data = await response.json();
  if (response.status === 401) localStorage.removeItem(TOKEN);
  if (!response.ok) throw new Error(data.error);
  return data;
}

function show(who, text) {
  const paragraph = document.createElement("p");
  paragraph.className = who;
  paragraph.textContent = text;
  log.append(paragraph);
  return paragraph;
}

function showExchange(said, turn) {
  const question = said === null ? null : show("user", said);
  const answers = turn.parts.map((part) => show("ladle", part.text));
  buttons.replaceChildren(
    ...turn.buttons.map(({ title, payload }) => {
      const button = document.createElement("button");
      button.textContent = title;
      button.addEventListener("click", () => send(payload));
      return button;
    }),
  );
  (question ?? answers[0])?.scrollIntoView();
}

async function send(text) {
  if (unanswered?.text !== text) {
    unanswered = { text, message_id: crypto.getRandomValues(new Uint32Array(4)).join("-") };
  } else if (unanswered.waiting) {
    return;
  }
  const message = unanswered;
  message.waiting = true;
  status.textContent = "Thinking…";
  try {
    await loaded;
    if (!localStorage.getItem(TOKEN)) localStorage.setItem(TOKEN, (await call("session", {})).token);
    showExchange(text, await call("chat", { text, message_id: message.message_id }));
    if (unanswered === message) unanswered = null;
    status.textContent = "";
  } catch (error) {
    message.waiting = false;
    input.value ||= text;
    status.textContent = `No answer came (${error.message}). Send it again.`;
  }
}

async function showHistory() {
  for (let after = 0, more = Boolean(localStorage.getItem(TOKEN)); more; ) {
    const page = await call(`events?after=${after}`);
    for (const event of page.events) showExchange(event.said, event.turn);
    [after, more] = [page.events.at(-1)?.id, page.more];
  }
}

const loaded = showHistory().catch(() => {
  status.textContent = "The earlier conversation could not be loaded.";
});

document.querySelector("form").addEventListener("submit", (event) => {
  event.preventDefault();
  const text = input.value;
  input.value = "";
  send(text);
});
