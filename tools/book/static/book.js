// The browser's half of card.py and reels.py. screen.js shows the frames; this plays its kernel.

import screen from "./screen.js";

// As much of a widget's model as screen.js uses.
function model(values) {
  const listeners = {};
  const emit = (event, ...details) => listeners[event]?.forEach((listen) => listen(...details));
  return {
    get: (name) => values[name],
    set(name, value) {
      if (values[name] === value) return;
      values[name] = value;
      emit(`change:${name}`);
    },
    on: (event, listen) => (listeners[event] ??= []).push(listen),
    save_changes() {},
  };
}

async function load(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  return new Response(response.body.pipeThrough(new DecompressionStream("gzip"))).json();
}

async function wake(card) {
  const { still, reels, starts, pieces } = await load(card.dataset.frames);
  const inputs = [...card.querySelectorAll("input")];
  const played = card.querySelector("[data-timeline]")?.name; // "stop", "step", or no animation
  const at = { ...starts[0] };
  const timeline = model({});
  const whole = model({ still, error: "", controls: [], timeline: played && "timeline" });
  const panels = model({ still, error: "", controls: [] });

  function frame(place) {
    const found = reels[place.reel][place.stop].frames[place.step];
    const layer = found.layer.map((piece) => pieces[piece]).join("");
    return { ...found, layer };
  }
  function go(place) {
    Object.assign(at, place);
    const stop = reels[at.reel][at.stop];
    const last = { stop: reels[at.reel].length - 1, step: stop.frames.length - 1 };
    at.step = Math.min(at.step, last.step);
    for (const input of inputs) {
      input.max = last[input.name];
      input.value = at[input.name];
      const text = input.name === "stop" ? stop.text : String(at.step);
      input.nextElementSibling.textContent = text;
      input.setAttribute("aria-valuetext", text);
    }
    timeline.set("max", last[played]);
    timeline.set("value", at[played]);
    const shown = frame(at);
    for (const view of [whole, panels]) view.set("frame", shown);
  }

  whole.widget_manager = { get_model: () => timeline };
  go(starts[0]);
  timeline.on("change:value", () => {
    if (timeline.get("value") !== at[played]) go({ [played]: timeline.get("value") });
  });
  for (const input of inputs) input.oninput = () => go({ [input.name]: input.valueAsNumber });
  for (const button of card.querySelectorAll(".course-presets button")) {
    button.onclick = () => {
      card.querySelector(".book-held").textContent = button.dataset.held;
      go(starts[button.value]);
    };
  }

  await screen.render({ model: whole, el: card.querySelector(".book-screen") });
  for (const el of card.querySelectorAll(".book-panel > div")) screen.render({ model: panels, el });
  for (const key of card.querySelectorAll(".book-key > div")) {
    key.append(card.querySelector(".course-background").cloneNode());
  }
  card.querySelector("fieldset").disabled = false;
  card.classList.add("book-alive");
}

const watcher = new IntersectionObserver(
  (entries) => {
    for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
      watcher.unobserve(target);
      wake(target).catch((error) => {
        target.querySelector(".book-failed").hidden = false;
        throw error;
      });
    }
  },
  { rootMargin: "200px" },
);
for (const card of document.querySelectorAll(".book-figure")) watcher.observe(card);

// Typesetting changes the height of all that is above a linked section, so go there again.
let hasMoved = performance.getEntriesByType("navigation")[0].type !== "navigate";
for (const input of ["wheel", "pointerdown", "keydown"]) addEventListener(input, () => (hasMoved = true));
addEventListener("load", async () => {
  await window.MathJax?.startup?.promise;
  await document.fonts.ready;
  if (!hasMoved) document.querySelector(":target")?.scrollIntoView();
});
