// Telling a player that it is their turn: the tab's title, the screen reader, a chime and the clocks.
import { all, one, remembered } from "./dom.js";

const sound = remembered("sound", false);
const deadlines = new WeakMap();
let audio;
let wasAsked = true;

function chime() {
  if (!navigator.userActivation?.hasBeenActive) return;
  audio ??= new AudioContext();
  [660, 880].forEach((pitch, index) => {
    const start = audio.currentTime + index * 0.12;
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0.15, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 0.4);
    const note = new OscillatorNode(audio, { frequency: pitch });
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + 0.4);
  });
}

function tick() {
  for (const clock of all("[data-seconds]")) {
    const { seconds } = clock.dataset;
    if (deadlines.get(clock)?.seconds !== seconds) deadlines.set(clock, { seconds, at: Date.now() + seconds * 1000 });
    const left = Math.max(0, Math.ceil((deadlines.get(clock).at - Date.now()) / 1000));
    const two = (number) => String(Math.floor(number)).padStart(2, "0");
    const minutes = left < 3600 ? Math.floor(left / 60) : `${Math.floor(left / 3600)}:${two((left / 60) % 60)}`;
    clock.textContent = `${minutes}:${two(left % 60)}`;
    clock.classList.toggle("kb-urgent", left <= 10);
  }
}

export function announce() {
  const prompt = one(".kb-prompt");
  const asked = prompt.classList.contains("kb-mine");
  const words = one(".kb-ask", prompt).textContent.trim();
  document.title = prompt.dataset.title;
  if (one("#kb-announcer").textContent !== words) one("#kb-announcer").textContent = words;
  if (asked && !wasAsked && sound.get()) chime();
  wasAsked = asked;
  one("[data-sound]").setAttribute("aria-pressed", sound.get());
  tick();
}

export function greet() {
  setInterval(tick, 500);
  document.addEventListener("click", ({ target }) => {
    if (!target.closest("[data-sound]")) return;
    sound.set(!sound.get());
    if (sound.get()) chime();
    announce();
  });
}
