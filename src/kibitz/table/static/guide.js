// The guided first game: each explanation is shown until this browser has seen it once.
import { all, one, remembered, root } from "./dom.js";

const progress = remembered(`guide:${root.dataset.game}`, { on: true, seen: [] });
const address = new URL(location);
if (address.searchParams.has("guide")) {
  progress.set({ on: true, seen: [] });
  address.searchParams.delete("guide");
  history.replaceState(null, "", address);
}

const showing = () => one("[data-guide]:not([hidden])");

export function refresh() {
  const { on, seen } = progress.get();
  const notes = all("[data-guide]");
  const next = on && notes.find((note) => !seen.includes(note.dataset.guide));
  for (const note of notes) note.hidden = note !== next;
  one("[data-guiding=toggle]")?.setAttribute("aria-pressed", on);
}

function markSeen(note) {
  if (note) progress.set({ on: true, seen: [...progress.get().seen, note.dataset.guide] });
  refresh();
}

/** A player who has answered a prompt has no more need of what stood beside it. */
export const chosen = () => markSeen(showing());

document.addEventListener("click", ({ target }) => {
  const action = target.closest("[data-guiding]")?.dataset.guiding;
  if (action === "next") markSeen(showing());
  else if (action) {
    progress.set({ on: action === "toggle" && !progress.get().on, seen: [] });
    refresh();
  }
});
