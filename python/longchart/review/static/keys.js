// The keyboard. One question is always current, and a digit answers it, even while a text is being scrolled.
const scales = [...document.querySelectorAll(".scale")];
const element = (id) => document.getElementById(id);
let current = 0;

function makeCurrent(index) {
  current = index;
  scales.forEach((scale, other) => scale.classList.toggle("current", other === index));
}

function goTo(index) {
  makeCurrent(Math.max(0, Math.min(index, scales.length)));
  const scale = scales[current];
  (scale ? (scale.querySelector(":checked") ?? scale.querySelector("input")) : element("next")).focus();
}

function rate(value) {
  const index = current;
  scales[index]?.querySelector(`[value="${value}"]`).click();
  goTo(index + 1);
}

const shortcuts = {
  ...Object.fromEntries([1, 2, 3, 4, 5].map((value) => [value, () => rate(value)])),
  "/": () => element("search").select(),
  r: () => element("record").focus(),
  a: () => element("text-a").focus(),
  b: () => element("text-b").focus(),
  c: () => element("comment").focus(),
  n: () => element("next").click(),
  p: () => element("previous")?.click(),
};
const moves = { ArrowUp: -1, ArrowDown: 1 };

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  const shortcut = shortcuts[event.key.toLowerCase()];
  if (event.key === "Escape") goTo(current);
  else if (event.target.matches("#search, #comment")) return;
  else if (event.key in moves && event.target.closest("#answers")) goTo(current + moves[event.key]);
  else if (!shortcut) return;
  else if (!event.repeat) shortcut();
  event.preventDefault();
});

scales.forEach((scale, index) => scale.addEventListener("focusin", () => makeCurrent(index)));

// A finished case opens with no question current, so that a stray digit changes nothing.
const unanswered = scales.findIndex((scale) => !scale.querySelector(":checked"));
goTo(unanswered < 0 ? scales.length : unanswered);
