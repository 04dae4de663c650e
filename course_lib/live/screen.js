// The browser's half of screen.py. It draws nothing: it swaps layers and reports the pointer.

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
const ICONS = {
  rewind: "M2 2h2v12H2zM14 2v12L5 8z",
  back: "M10 2l2 2-4 4 4 4-2 2-6-6z",
  play: "M3 1l11 7-11 7z",
  pause: "M3 2h4v12H3zM9 2h4v12H9z",
  step: "M6 2L4 4l4 4-4 4 2 2 6-6z",
};
const REST_MS = 100; // frames are fetched ahead once a hand has rested this long
const FETCH_MS = 1000; // and for no longer than this, however slow the figure
const MOST_FRAMES = 120;

function element(parent, tag, className) {
  return parent.appendChild(Object.assign(document.createElement(tag), { className }));
}

function goTo(timeline, step) {
  timeline.set("value", Math.max(0, Math.min(step, timeline.get("max"))));
  timeline.save_changes();
}

// One request at a time: whatever is newest when the kernel answers goes next, so nothing queues.
function channel(model, view, nextRequest, onAnswer) {
  let waitingFor = null;
  let sent = 0;
  const pump = () => {
    const request = waitingFor ? null : nextRequest();
    if (!request) return;
    waitingFor = `${view}-${sent++}`;
    model.send({ ...request, id: waitingFor });
  };
  model.on("msg:custom", (answer, files) => {
    if (answer.id !== waitingFor) return;
    waitingFor = null;
    onAnswer(answer, files);
    pump();
  });
  return pump;
}

function grips(stage, hint, pump) {
  const buttons = new Map();
  let pending = null;

  function make(name) {
    const grip = element(stage, "button", "course-handle");
    grip.setAttribute("aria-label", name);
    grip.title = `${name}: ${hint}`;
    let held = [0, 0];
    grip.onpointerdown = (event) => {
      const box = grip.getBoundingClientRect();
      held = [event.clientX - box.x - box.width / 2, event.clientY - box.y - box.height / 2];
      grip.setPointerCapture(event.pointerId);
      grip.focus({ preventScroll: true });
    };
    grip.onmousedown = (event) => event.stopPropagation();
    grip.onpointermove = (event) => {
      if (!grip.hasPointerCapture(event.pointerId)) return;
      const box = stage.getBoundingClientRect();
      const x = (event.clientX - held[0] - box.left) / box.width;
      pending = { handle: name, to: [x, (box.bottom - event.clientY + held[1]) / box.height] };
      pump();
    };
    grip.onkeydown = (event) => {
      const direction = ARROWS[event.key];
      if (!direction) return;
      event.preventDefault();
      event.stopPropagation();
      const earlier = (pending?.handle === name && pending.nudges) || [];
      pending = { handle: name, nudges: [...earlier, direction] };
      pump();
    };
    buttons.set(name, grip);
    return grip;
  }

  return {
    place(handles) {
      for (const [name, grip] of buttons) grip.hidden = !(name in handles);
      for (const [name, [x, y]] of Object.entries(handles)) {
        const { style } = buttons.get(name) ?? make(name);
        style.left = `${100 * x}%`;
        style.top = `${100 * (1 - y)}%`;
      }
    },
    takeRequest() {
      const request = pending;
      pending = null;
      return request;
    },
  };
}

// The kernel draws the file, and the browser's download keeps it from replacing another.
function saver(parent, { label, formats, name }, pump) {
  const menu = element(parent, "div", "course-save");
  menu.textContent = label;
  let [wanted, awaited] = [null, null];
  for (const format of formats) {
    const button = Object.assign(element(menu, "button", ""), { textContent: format.toUpperCase() });
    button.onclick = () => {
      if (wanted || awaited) return;
      wanted = format;
      button.ariaBusy = "true";
      pump();
    };
  }
  return {
    takeRequest() {
      [wanted, awaited] = [null, wanted];
      return awaited && { save: awaited };
    },
    receive(file) {
      if (!awaited) return;
      if (file) {
        const href = URL.createObjectURL(new Blob([file]));
        const download = `${name || "figure"}.${awaited}`;
        Object.assign(document.createElement("a"), { href, download }).click();
        setTimeout(() => URL.revokeObjectURL(href), 60_000);
      }
      awaited = null;
      for (const button of menu.children) button.ariaBusy = "false";
    },
  };
}

// Which control a reader is about to move: the last to meet the pointer or the keyboard.
function watchHand(el, controls, timeline, ahead) {
  const listening = new AbortController();
  let part = null;
  // The controls are not this widget's elements, and may not be on the page yet.
  function listen(kind, selector, act) {
    const notice = (event) => {
      const met = event.target.closest?.(selector);
      if (met?.closest(".course-figure").contains(el)) act(met, event);
    };
    document.addEventListener(kind, notice, { capture: true, signal: listening.signal });
  }
  function control() {
    if (!part?.matches(":hover, :focus-within")) return null;
    if (el.contains(part)) return timeline;
    const onShow = controls.filter((each) => each.get("layout").get("display") !== "none");
    return onShow[[...part.parentNode.children].indexOf(part)];
  }
  for (const kind of ["pointerover", "focusin", "keydown"]) {
    listen(kind, ".course-controls > *, .course-transport", (met) => ((part = met), ahead.fetchSoon()));
  }
  listen("click", ".course-presets button", ahead.forget);
  // A slider's own End key goes to where it ended at first, and an animation may have grown since.
  listen("keydown", ".course-controls .noUi-handle", (_knob, event) => {
    if (event.key !== "End" || !timeline || control() !== timeline) return;
    event.preventDefault();
    event.stopPropagation();
    goTo(timeline, Infinity);
  });
  return { control, stop: () => listening.abort() };
}

// Frames fetched ahead along the control in hand, each filed under the values of all the controls.
function lookAhead({ controls, inHand, show, pump }) {
  const frames = new Map();
  let timer = null;
  let until = 0; // when to stop fetching
  let asked = false;

  const trait = (control) => ("index" in control.attributes ? "index" : "value");
  const key = (values) => JSON.stringify(values.map((value, k) => clean(controls[k], value)));
  const now = (moved, to) => key(controls.map((each) => (each === moved ? to : each.get(trait(each)))));
  function clean(control, value) {
    if (typeof value !== "number") return value;
    const snapped = control.has("base") ? value : Number(value.toFixed(12)); // as `read` does
    return Number(snapped.toPrecision(12));
  }
  function keep(frame) {
    frames.delete(key(frame.values));
    frames.set(key(frame.values), frame);
    if (frames.size > MOST_FRAMES) frames.delete(frames.keys().next().value);
  }
  function fetchSoon() {
    timer ??= setTimeout(() => {
      [timer, until] = [null, performance.now() + FETCH_MS];
      pump();
    }, REST_MS);
  }
  function putOff() {
    clearTimeout(timer);
    [timer, until] = [null, 0];
  }
  function onMove() {
    // While a hand outruns the frames, the kernel has better things to do.
    if (frames.has(now())) show(frames.get(now()));
    else putOff();
    fetchSoon();
  }
  for (const control of controls) control.on(`change:${trait(control)}`, onMove);

  return {
    fetchSoon,
    isComing: (control, value) => !frames.has(now(control, value)) && (timer !== null || asked),
    // After a ring's move or a preset, the picture arrives before the controls have followed.
    forget: () => (frames.clear(), putOff()),
    receive(frame) {
      // A reader's own `draw` may use a variable, which another cell has changed.
      const held = frames.get(key(frame.values)) ?? frame;
      if (["layer", "numbers", "note"].some((part) => held[part] !== frame[part])) frames.clear();
      keep(frame);
      // A late answer must not take the picture back from a newer frame shown meanwhile.
      show(frames.get(now()) ?? frame);
    },
    receiveBatch({ frames: batch = [], more }) {
      if (!asked) return;
      asked = false;
      if (!more) until = 0;
      batch.forEach(keep);
      if (frames.has(now())) show(frames.get(now()));
    },
    takeRequest() {
      const along = performance.now() < until ? controls.indexOf(inHand()) : -1;
      asked = along >= 0;
      return asked ? { along, held: [...frames.values()].map((frame) => frame.name) } : null;
    },
    stop() {
      putOff();
      for (const control of controls) control.off(`change:${trait(control)}`, onMove);
    },
  };
}

// An animation's buttons. They only move its slider.
function player(bar, still, slider, ahead) {
  const now = () => slider.get("value");
  const last = () => slider.get("max");
  const go = (step) => goTo(slider, step);
  let ticker = null;

  function face(button, name) {
    button.innerHTML = `<svg viewBox="0 0 16 16"><path d="${ICONS[name]}"/></svg>`;
    button.title = still.labels[name];
    button.setAttribute("aria-label", still.labels[name]);
  }
  function button(name, action) {
    const made = element(bar, "button", `course-${name}`);
    face(made, name);
    made.onclick = action;
    return made;
  }
  function pause() {
    clearInterval(ticker);
    ticker = null;
    face(toggle, "play");
  }
  function play() {
    if (now() >= last()) go(0);
    face(toggle, "pause");
    ticker = setInterval(() => {
      if (!ahead?.isComing(slider, now() + 1)) go(now() + 1);
      if (now() >= last()) pause();
    }, 1000 / still.rate);
    ahead?.fetchSoon();
  }

  button("rewind", () => (pause(), go(0)));
  button("back", () => (pause(), go(now() - 1)));
  const toggle = button("play", () => (ticker ? pause() : play()));
  button("step", () => (pause(), go(now() + 1)));
  return { pause, isPlaying: () => ticker !== null };
}

async function render({ model, el }) {
  const still = model.get("still");
  const view = `v${Math.random().toString(36).slice(2, 8)}`;
  const [width, height] = still.size;

  const stage = element(el, "div", "course-stage");
  stage.style.aspectRatio = `${width} / ${height}`;
  // As an image, the background keeps its ids to itself and is not drawn again for each frame.
  Object.assign(element(stage, "img", "course-background"), {
    src: `data:image/svg+xml,${encodeURIComponent(still.background)}`,
    alt: still.alt,
    draggable: false,
  });
  const viewBox = `viewBox="0 0 ${width} ${height}"`;
  stage.insertAdjacentHTML("beforeend", `<svg class="course-layer" ${viewBox} aria-hidden="true"/>`);
  const layer = stage.lastChild;
  const error = element(stage, "div", "course-error");
  error.setAttribute("role", "alert");
  element(stage, "div", "course-asleep").textContent = still.asleep;
  const strip = element(el, "div", "course-strip");
  const bar = element(strip, "div", "course-transport");
  const numbers = element(strip, "div", "course-numbers");
  const note = element(el, "div", "course-note");
  note.setAttribute("aria-live", "polite");
  // Without this, JupyterLab takes the arrow keys to move between cells.
  stage.dataset.lmSuppressShortcuts = "true";

  const find = (reference) => model.widget_manager.get_model(reference.replace("IPY_MODEL_", ""));
  const controls = await Promise.all(model.get("controls").map(find));
  const slider = model.get("timeline") ? await find(model.get("timeline")) : null;

  let shown = null;
  const nextRequest = () => {
    const move = handles.takeRequest();
    if (move) ahead?.forget();
    return move ?? save?.takeRequest() ?? ahead?.takeRequest();
  };
  const pump = channel(model, view, nextRequest, (answer, files) => {
    ahead?.receiveBatch(answer);
    save?.receive(files?.[0]);
  });
  const handles = grips(stage, still.hint, pump);
  const save = still.saving && saver(el, still.saving, pump);
  const inHand = () => (animation?.isPlaying() ? slider : hand.control());
  const ahead = controls.length ? lookAhead({ controls, inHand, show, pump }) : null;
  const hand = ahead && watchHand(el, controls, slider, ahead);
  const animation = slider && player(bar, still, slider, ahead);

  function show(frame) {
    if (frame.layer !== shown?.layer) {
      layer.innerHTML = frame.layer.replace(/ id="|url\(#|href="#/g, `$&${view}`);
    }
    if (frame.numbers !== shown?.numbers) numbers.innerHTML = frame.numbers;
    if (frame.note !== shown?.note) note.textContent = frame.note;
    handles.place(frame.handles);
    shown = frame;
  }

  const onFrame = () => (ahead?.receive ?? show)(model.get("frame"));
  function onError() {
    error.textContent = model.get("error");
    if (error.textContent) animation?.pause();
  }
  model.on("change:frame", onFrame);
  model.on("change:error", onError);
  onFrame();
  onError();
  return () => {
    hand?.stop();
    animation?.pause();
    ahead?.stop();
  };
}

export default { render };
