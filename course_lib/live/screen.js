// The browser's half of screen.py. It draws nothing: it swaps layers and reports the pointer.

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
const ICONS = {
  rewind: "M2 2h2v12H2zM14 2v12L5 8z",
  back: "M10 2l2 2-4 4 4 4-2 2-6-6z",
  play: "M3 1l11 7-11 7z",
  pause: "M3 2h4v12H3zM9 2h4v12H9z",
  step: "M6 2L4 4l4 4-4 4 2 2 6-6z",
};
const FRAMES_AHEAD = 40;
const FRAMES_BEHIND = 10;
const QUIET_MS = 250; // frames are fetched once the other controls have rested this long

function element(parent, tag, className) {
  return parent.appendChild(Object.assign(document.createElement(tag), { className }));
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
    onAnswer(answer.frames, files);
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

// An animation: the slider says which step is wanted, and frames fetched ahead show it at once.
function player({ bar, still, slider, others, show, pump }) {
  const frames = new Map();
  const now = () => slider.get("value");
  const last = () => slider.get("max");
  let reel = null; // null: another control has moved, and every frame held is out of date
  let fetching = false;
  let asked = false; // whether the batch on its way was asked for after the last such move
  let [ticker, quiet] = [null, null];

  function go(step) {
    slider.set("value", Math.max(0, Math.min(step, last())));
    slider.save_changes();
  }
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
      if (frames.has(now() + 1)) go(now() + 1);
      if (now() >= last()) pause();
    }, 1000 / still.rate);
    fetchFrames();
  }
  function fetchFrames() {
    fetching = true;
    pump();
  }
  function outdate() {
    frames.clear();
    [reel, fetching, asked] = [null, false, false];
    clearTimeout(quiet);
    quiet = setTimeout(fetchFrames, QUIET_MS);
  }
  function onStep() {
    if (frames.has(now())) show(frames.get(now()));
    if (fetching) pump();
  }

  button("rewind", () => (pause(), go(0)));
  button("back", () => (pause(), go(now() - 1)));
  const toggle = button("play", () => (ticker ? pause() : play()));
  button("step", () => (pause(), go(now() + 1)));
  slider.on("change:value", onStep);
  for (const other of others) other.on("change:value", outdate);

  return {
    outdate,
    receive(frame) {
      const isNew = frame.reel !== reel;
      if (isNew) outdate();
      reel = frame.reel;
      frames.set(frame.step, frame);
      // A late answer must not take the picture back from a newer frame shown meanwhile.
      if (isNew || frame.step === now() || !frames.has(now())) show(frame);
    },
    keep(batch) {
      if (!asked) return;
      asked = false;
      fetching = batch.length > 0; // an empty batch is an error: asking again would not mend it
      for (const frame of batch) {
        reel ??= frame.reel;
        if (frame.reel === reel) frames.set(frame.step, frame);
      }
      if (frames.has(now())) show(frames.get(now()));
    },
    takeRequest() {
      if (!fetching) return null;
      const ahead = Array.from({ length: FRAMES_AHEAD }, (_, i) => now() + i);
      const behind = Array.from({ length: FRAMES_BEHIND }, (_, i) => now() - 1 - i);
      const steps = [...ahead, ...behind].filter((s) => s >= 0 && s <= last() && !frames.has(s));
      asked = steps.length > 0;
      return asked ? { steps } : null;
    },
    stop() {
      pause();
      clearTimeout(quiet);
      slider.off("change:value", onStep);
      for (const other of others) other.off("change:value", outdate);
    },
  };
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

  let animation = null;
  let shown = null;
  const nextRequest = () => handles.takeRequest() ?? save?.takeRequest() ?? animation?.takeRequest();
  const pump = channel(model, view, nextRequest, (batch, files) => {
    animation?.keep(batch);
    save?.receive(files?.[0]);
  });
  const handles = grips(stage, still.hint, () => (animation?.outdate(), pump()));
  const save = still.saving && saver(el, still.saving, pump);

  function show(frame) {
    if (frame.layer !== shown?.layer) {
      layer.innerHTML = frame.layer.replace(/ id="|url\(#|href="#/g, `$&${view}`);
    }
    if (frame.numbers !== shown?.numbers) numbers.innerHTML = frame.numbers;
    if (frame.note !== shown?.note) note.textContent = frame.note;
    handles.place(frame.handles);
    shown = frame;
  }

  if (model.get("timeline")) {
    const find = (reference) => model.widget_manager.get_model(reference.replace("IPY_MODEL_", ""));
    const slider = await find(model.get("timeline"));
    const others = await Promise.all(model.get("others").map(find));
    animation = player({ bar, still, slider, others, show, pump });
  }
  const onFrame = () => (animation?.receive ?? show)(model.get("frame"));
  const onError = () => (error.textContent = model.get("error"));
  model.on("change:frame", onFrame);
  model.on("change:error", onError);
  onFrame();
  onError();
  return () => animation?.stop();
}

export default { render };
