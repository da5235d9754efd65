// Whatever is shown only to be read: tips, enlarged cards, rules and errors.
import * as dialogs from "./dialogs.js";
import { all, isShown, one } from "./dom.js";
import { prop, withPlainSuits } from "./fragments.js";

const HOVER = 450;
const HOLD = 500;
const tip = one("#kb-tip");
const lens = one("#kb-lens");
let tipped = null;
let tapped = null;
let tappedTip;
let hovered = null;
let held = false;
let waiting;
let fading;

export const wasHeld = () => held;

function raise(popover) {
  popover.togglePopover(false);
  popover.togglePopover(true);
}

function put(popover, x, y) {
  const within = (value, most) => `${Math.max(8, Math.min(value, most - 8))}px`;
  popover.style.left = within(x, innerWidth - popover.offsetWidth);
  popover.style.top = within(y, innerHeight - popover.offsetHeight);
}

export function hide() {
  clearTimeout(waiting);
  tipped = tapped = null;
  tip.togglePopover(false);
  lens.togglePopover(false);
}

/** After a redraw the element being read may be gone, or be another. */
export function update() {
  if (tipped) showTip(isShown(tipped) ? tipped : null);
  if (!hovered?.isConnected || hovered.dataset.zoom !== lens.dataset.face) lens.togglePopover(false);
}

export function showTip(target, again = false) {
  tipped = target?.closest?.("[data-why], [data-tip]");
  if (!tipped) return tip.togglePopover(false);
  tip.textContent = [tipped.dataset.why, tipped.dataset.tip, again && tip.dataset.again].filter(Boolean).join("\n");
  raise(withPlainSuits(tip));
  const box = tipped.getBoundingClientRect();
  const above = box.top - tip.offsetHeight - 8;
  put(tip, box.x + (box.width - tip.offsetWidth) / 2, above > 8 ? above : box.bottom + 8);
}

/** A finger cannot hover, so its first tap on an option shows the consequence. True if this was that tap. */
export function firstTap(target) {
  const option = target.closest("[data-option][data-tip]:not([aria-haspopup=dialog])");
  const first = Boolean(option) && (option !== tapped || option.dataset.tip !== tappedTip);
  tapped = option;
  tappedTip = option?.dataset.tip;
  showTip(target, first);
  return first;
}

export function toast(text, { calm = false } = {}) {
  const note = one("#kb-toast");
  note.classList.toggle("kb-calm", calm);
  raise(note);
  note.textContent = text;
  clearTimeout(fading);
  fading = setTimeout(() => note.togglePopover(false), 5000);
}

function largeCopy(element) {
  const face = element.dataset.zoom;
  if (face) return prop(`card:${face}`);
  const copy = (one(".card", element) ?? element).cloneNode(true);
  for (const name of copy.getAttributeNames()) if (!["class", "style"].includes(name)) copy.removeAttribute(name);
  return copy;
}

/** An enlarged card is there to be read, so a text that overflows its place is made smaller, as in print. */
function fit(within) {
  for (const block of all(".fit", within)) {
    const overflows = () => block.scrollHeight > block.clientHeight + 2 || block.scrollWidth > block.clientWidth + 2;
    if (!overflows()) continue;
    const { width, height, inset, margin, padding, fontSize } = getComputedStyle(block);
    Object.assign(block.style, { width, height, inset, margin, padding, maxHeight: "none" });
    for (let size = parseFloat(fontSize); size > 6 && overflows(); size *= 0.94) block.style.fontSize = `${size}px`;
  }
}

export function enlarge(target) {
  const element = target?.closest?.("[data-zoom]");
  if (!element) return false;
  hide();
  one("#kb-enlarged").replaceChildren(largeCopy(element));
  dialogs.open("kb-card", element);
  fit(one("#kb-enlarged"));
  return true;
}

export function showRule(id, opener) {
  one("#kb-rule").replaceChildren(prop(`rule:${id}`));
  for (const link of one("#kb-rule").querySelectorAll(":scope > a")) {
    link.href = one("[data-rulebook]").href + link.hash;
  }
  dialogs.open("kb-rule", opener);
}

function showLens(element) {
  if (!isShown(element) || one("[data-dialog=kb-card]:popover-open")) return;
  lens.replaceChildren(largeCopy(element));
  lens.dataset.face = element.dataset.zoom;
  raise(lens);
  fit(lens);
  // It lies over the log, where it hides nothing that could be clicked.
  const side = one(".kb-side").getBoundingClientRect();
  const box = element.getBoundingClientRect();
  let x = element.closest(".kb-side") ? side.x - lens.offsetWidth : side.x + (side.width - lens.offsetWidth) / 2;
  // A review stands in the log's column, and is read together with the cards.
  if (one(".kb-findings")) x = box.right + 8 + lens.offsetWidth < side.x ? box.right + 8 : Math.min(box.x, side.x) - 8 - lens.offsetWidth;
  put(lens, x, box.y + (box.height - lens.offsetHeight) / 2);
}

document.addEventListener("pointerover", ({ target, pointerType }) => {
  if (pointerType === "touch") return;
  const shaded = dialogs.topmost() && target.closest(".board") && !target.closest("[data-dialog]:popover-open");
  showTip(shaded ? null : target);
  const element = shaded ? null : target.closest("[data-zoom]");
  if (element === hovered) return;
  hovered = element;
  clearTimeout(waiting);
  const delay = lens.matches(":popover-open") ? 0 : HOVER;
  if (element) waiting = setTimeout(showLens, delay, element);
  else waiting = setTimeout(() => lens.togglePopover(false), 100);
});

document.addEventListener("pointerdown", ({ target, pointerType, isPrimary }) => {
  held = false;
  if (pointerType !== "touch") return;
  // A second finger makes it a pinch, however slow.
  clearTimeout(waiting);
  if (isPrimary) waiting = setTimeout(() => (held = enlarge(target)), HOLD);
});

for (const type of ["pointerup", "pointercancel"]) {
  document.addEventListener(type, ({ pointerType }) => pointerType === "touch" && clearTimeout(waiting));
}
document.addEventListener("keydown", () => (held = false));
document.addEventListener("contextmenu", (event) => enlarge(event.target) && event.preventDefault());
document.addEventListener("focusin", ({ target }) => target.matches(":focus-visible") && showTip(target));
document.addEventListener("scroll", () => tipped && showTip(tipped, tipped === tapped), { capture: true });
