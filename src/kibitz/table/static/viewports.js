// Large boards pan and zoom. Panning is the browser's own scrolling, so touch and keyboard focus work as usual.
import { all, centre, isShown, one } from "./dom.js";

const LARGEST = 5;
const AROUND_A_PIECE = 0.25;
const phone = matchMedia("(max-width: 800px), (max-height: 500px)");
let drag = null;
let dragged = false;
let pinch = null;

const scrollerOf = (target) => target.closest?.(".kb-scroller");
const scaleOf = (scroller) => Number(scroller.parentElement.style.getPropertyValue("--kb-scale")) || 1;

export const wasDragged = () => dragged;

function zoom(scroller, factor, about = centre(scroller)) {
  const old = scaleOf(scroller);
  const scale = Math.min(LARGEST, Math.max(1, old * factor));
  const box = scroller.getBoundingClientRect();
  const x = about.x - box.x;
  const y = about.y - box.y;
  const left = ((scroller.scrollLeft + x) * scale) / old - x;
  const top = ((scroller.scrollTop + y) * scale) / old - y;
  scroller.parentElement.style.setProperty("--kb-scale", scale);
  scroller.scrollTo(left, top);
}

export function refresh() {
  for (const viewport of all(".kb-viewport:not([style])")) {
    const box = one(".kb-canvas > svg", viewport)?.viewBox.baseVal;
    viewport.style.setProperty("--kb-shape", box?.width ? box.width / box.height : 1);
    zoom(one(".kb-scroller", viewport), phone.matches ? Number(viewport.dataset.phone) : 1);
  }
}

/** Pans to the first of these points, unless one of them is already in sight, and this share of the view from its edges. */
function pan(scroller, points, margin = 0) {
  const { width, height } = scroller.getBoundingClientRect();
  const middle = centre(scroller);
  const within = (offset, size) => Math.abs(offset) < size * (0.5 - margin);
  if (points.some(({ x, y }) => within(x - middle.x, width) && within(y - middle.y, height))) return;
  scroller.scrollBy({ left: points[0].x - middle.x, top: points[0].y - middle.y });
}

/** Brings what matters into sight. */
export function follow() {
  for (const scroller of all(".kb-scroller")) {
    const shown = (selector) => all(selector, scroller).filter(isShown).map(centre);
    const asked = one(".kb-mine") && one(".kb-own")?.dataset.place;
    const own = asked ? [[`[data-piece].${asked}`, AROUND_A_PIECE]] : [];
    const wanted = [[".selected", AROUND_A_PIECE], ["[data-option]"], ...own, ["[data-select]"], [".last-move"]];
    const [selector, margin] = wanted.find(([each]) => shown(each).length) ?? [];
    if (selector) pan(scroller, shown(selector), margin);
  }
  bringChoicesIntoSight();
}

/** What a tap beside a zoomed board marks on it may lie outside the part that is shown. */
export function panToMarked(target) {
  if (!target.closest("[data-point]") || scrollerOf(target)) return;
  const marked = all(".kb-scroller .marked").find(isShown);
  if (marked) pan(scrollerOf(marked), [centre(marked)]);
}

/** On a phone the table is longer than the screen: a player who is asked should not have to hunt. */
export function bringChoicesIntoSight() {
  if (!phone.matches || !one(".kb-mine") || one("[data-dialog]:popover-open") || document.activeElement.form) return;
  all(".board .kb-in-sight").find(isShown)?.scrollIntoView({ block: "nearest", inline: "nearest" });
  const choices = all(".board :is([data-option], [data-select]:not([data-keep], .selected))").filter(isShown);
  const { top, bottom } = one(".board").getBoundingClientRect();
  const distance = (element) => Math.max(top - centre(element).y, centre(element).y - bottom);
  const nearest = choices.sort((a, b) => distance(a) - distance(b))[0];
  if (nearest && distance(nearest) > 0) nearest.scrollIntoView({ block: "nearest", inline: "nearest" });
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-magnify]");
  if (button) zoom(one(".kb-scroller", button.closest(".kb-viewport")), Number(button.dataset.magnify));
});

document.addEventListener(
  "wheel",
  (event) => {
    const scroller = scrollerOf(event.target);
    if (!scroller || (phone.matches && !event.ctrlKey)) return;
    event.preventDefault();
    zoom(scroller, Math.exp(-event.deltaY / (event.ctrlKey ? 100 : 500)), event);
  },
  { passive: false },
);

document.addEventListener("pointerdown", (event) => {
  const scroller = event.pointerType === "mouse" && event.button === 0 && scrollerOf(event.target);
  dragged = false;
  drag = scroller && scaleOf(scroller) > 1 && { scroller, x: event.x, y: event.y };
});

document.addEventListener("pointermove", (event) => {
  if (!drag || (!dragged && Math.hypot(event.x - drag.x, event.y - drag.y) < 6)) return;
  dragged = true;
  drag.scroller.scrollBy(drag.x - event.x, drag.y - event.y);
  Object.assign(drag, { x: event.x, y: event.y });
});

document.addEventListener("pointerup", () => {
  drag = null;
  // The click that ends a drag comes first, and is ignored.
  setTimeout(() => (dragged = false));
});

document.addEventListener(
  "touchmove",
  (event) => {
    const scroller = scrollerOf(event.target);
    if (!scroller || event.touches.length !== 2) return;
    if (event.cancelable) event.preventDefault();
    const [a, b] = event.touches;
    const spread = Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
    if (pinch) zoom(scroller, spread / pinch, { x: (a.clientX + b.clientX) / 2, y: (a.clientY + b.clientY) / 2 });
    pinch = spread;
  },
  { passive: false },
);
document.addEventListener("touchend", () => (pinch = null));
