// Sends each answer at once and in order. Until the server confirms one, it waits in an outbox that survives a reload.
const form = document.querySelector("#answers");
const status = document.querySelector("#status");
const failure = document.querySelector("#failure");
const pair = Number(form.dataset.pair);
const outbox = JSON.parse(sessionStorage.getItem(form.dataset.outbox) ?? "[]");
const RETRY_MS = 2000;
const TIMEOUT_MS = 15000;
const TYPING_PAUSE_MS = 400;
let sending = null;
let timer;
let isLeaving = false;

function keep() {
  sessionStorage.setItem(form.dataset.outbox, JSON.stringify(outbox));
}

function show(state, text) {
  status.className = state;
  status.textContent = text;
}

function showSaved() {
  const [rated, all] = [":checked", ".scale"].map((selector) => form.querySelectorAll(selector).length);
  show(rated || form.comment.value ? "saved" : "", `${rated || form.comment.value ? "✓ Saved · " : ""}${rated} of ${all} rated`);
  failure.hidden = true;
}

async function post(entry) {
  const response = await fetch(form.dataset.url, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(entry),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(() => {
    throw new Error("The review program does not answer.");
  });
  if (!response.ok) throw new Error(await response.text());
}

async function drain() {
  try {
    while (outbox.length) {
      const [entry] = outbox;
      await post(entry);
      if (outbox[0] === entry) outbox.shift();
      // The next page may have been drawn before this answer arrived, so it must still find it in the outbox.
      if (!isLeaving) keep();
    }
    showSaved();
  } catch (error) {
    show("failed", "Not saved");
    failure.textContent = `Your last answers are not saved. ${error.message} Keep this tab open: it will try again.`;
    failure.hidden = false;
    timer = setTimeout(send, RETRY_MS);
  }
}

function send() {
  clearTimeout(timer);
  return (sending ??= drain().finally(() => (sending = null)));
}

form.addEventListener("input", ({ target }) => {
  const isRating = target.type === "radio";
  const replaced = outbox.findIndex((entry) => entry.pair === pair && entry.question === target.name);
  if (replaced >= 0) outbox.splice(replaced, 1);
  outbox.push({ pair, question: target.name, answer: isRating ? Number(target.value) : target.value });
  isLeaving = false;
  keep();
  if (failure.hidden) show("", "Saving…");
  clearTimeout(timer);
  if (isRating) send();
  else timer = setTimeout(send, TYPING_PAUSE_MS);
});

// A link is followed only when everything is saved, so the next page never looks better than the truth.
document.addEventListener("click", async (event) => {
  const link = event.target.closest("a");
  if (!link || !outbox.length) return;
  event.preventDefault();
  await send();
  if (!outbox.length) location.assign(link.href);
});

addEventListener("beforeunload", (event) => {
  isLeaving = true;
  if (outbox.length) event.preventDefault();
});
form.addEventListener("submit", (event) => event.preventDefault());

for (const entry of outbox) {
  if (entry.pair === pair) form.elements[entry.question].value = entry.answer;
}
send();
