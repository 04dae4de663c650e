// What no setting can do: run the notebook as it opens, and take a clicker's keys from a slider.

const KEYS = { PageDown: 1, PageUp: -1 };
const ARROWS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };
const [WIDTH, HEIGHT] = [1280, 720];

const slideType = (cell) => cell.model.getMetadata("slideshow")?.slide_type;
const startsSlide = (cell) => ["slide", "subslide"].includes(slideType(cell));
const isStop = (cell) => startsSlide(cell) || slideType(cell) === "fragment";
const hasFailed = (cell) => cell.model.outputs?.toJSON().some((out) => out.output_type === "error");

function add(className, textContent = "") {
  const made = Object.assign(document.createElement("div"), { className, textContent });
  return document.body.appendChild(made);
}

// The extension's own way back leaps to the start of the section before, so this counts cells.
function turn(notebook, direction) {
  const stops = notebook.widgets.flatMap((cell, index) => (isStop(cell) ? [index] : []));
  const here = stops.findLastIndex((index) => index <= notebook.activeCellIndex);
  notebook.mode = "command";
  notebook.activeCellIndex = stops[here + direction] ?? notebook.activeCellIndex;
  notebook.activeCell.node.focus({ preventScroll: true });
}

function listen(notebook) {
  const onKey = (event) => {
    const onCell = event.target.matches("body, .jp-Cell, .jp-Notebook");
    const direction = KEYS[event.key] ?? (onCell && ARROWS[event.key]);
    if (!direction || !document.body.dataset.jpDeckMode) return;
    event.preventDefault();
    event.stopPropagation();
    turn(notebook, direction);
  };
  window.addEventListener("keydown", onKey, { capture: true });
}

function keepFooter(notebook, key) {
  const footer = add("course-footer");
  const update = () => {
    const passed = notebook.widgets.slice(0, notebook.activeCellIndex + 1);
    const headings = passed.flatMap((cell) => cell.node.querySelector("h1, h2") ?? []);
    const count = (cells) => cells.filter(startsSlide).length;
    footer.textContent = headings.at(-1)?.textContent.replace("¶", "") ?? "";
    footer.dataset.place = `${count(passed)} / ${count(notebook.widgets)}`;
    sessionStorage.setItem(key, notebook.activeCellIndex);
  };
  notebook.activeCellChanged.connect(update);
  update();
}

function fitToWindow() {
  const zoom = Math.min(innerWidth / WIDTH, innerHeight / HEIGHT);
  document.documentElement.style.setProperty("--course-zoom", zoom);
}

async function present({ notebook: path, running, failed }) {
  const curtain = add("course-curtain", running);
  while (!window.jupyterapp) await new Promise((wake) => setTimeout(wake, 50));
  const { commands, restored } = window.jupyterapp;
  await restored;
  const panel = await commands.execute("docmanager:open", { path });
  await Promise.all([panel.context.ready, panel.sessionContext.ready]);
  const notebook = panel.content;
  await commands.execute("deck:stop");
  await commands.execute("notebook:run-all-cells");
  const broken = notebook.widgets.findIndex(hasFailed);
  if (broken >= 0) {
    curtain.remove();
    notebook.activeCellIndex = broken;
    await notebook.scrollToItem(broken);
    return commands.execute("apputils:notify", { message: failed, type: "error", options: { autoClose: false } });
  }
  notebook.deselectAll();
  notebook.activeCellIndex = Number(sessionStorage.getItem(path));
  await commands.execute("deck:start");
  addEventListener("resize", fitToWindow);
  fitToWindow();
  listen(notebook);
  keepFooter(notebook, path);
  turn(notebook, 0);
  curtain.remove();
}
