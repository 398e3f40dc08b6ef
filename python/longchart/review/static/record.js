// Narrows the timeline to the entries that hold the search text. Enter steps through the matches.
const search = document.querySelector("#search");
const record = document.querySelector("#record");
const entries = [...record.querySelectorAll("li")].map((element) => ({ element, text: element.textContent }));
let current = 0;

function markOf(text) {
  return Object.assign(document.createElement("mark"), { textContent: text });
}

function goTo(number) {
  const marks = record.querySelectorAll("mark");
  marks[current]?.classList.remove("current");
  current = marks.length ? (number + marks.length) % marks.length : 0;
  marks[current]?.classList.add("current");
  marks[current]?.scrollIntoView({ block: "nearest" });
  const count = marks.length ? `${current + 1} of ${marks.length}` : "No match";
  document.querySelector("#found").textContent = search.value.trim() && count;
}

search.addEventListener("input", () => {
  const wanted = search.value.trim().replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replace(/\s+/g, "\\s+");
  const pattern = new RegExp(`(${wanted})`, "i");
  for (const { element, text } of entries) {
    const parts = wanted ? text.split(pattern) : [text];
    element.hidden = Boolean(wanted) && parts.length === 1;
    if (!element.hidden) element.replaceChildren(...parts.map((part, index) => (index % 2 ? markOf(part) : part)));
    else if (element.firstElementChild) element.textContent = text;
  }
  for (const group of record.querySelectorAll(".moment, .day")) {
    group.hidden = !group.querySelector("li:not([hidden])");
  }
  goTo(0);
});

search.addEventListener("keydown", (event) => {
  if (event.key === "Enter") goTo(current + (event.shiftKey ? -1 : 1));
});
