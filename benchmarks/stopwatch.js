// Make an input; resolve to the milliseconds until the picture is in the page, and until it is painted.
(target, input) =>
  new Promise((resolve) => {
    const QUIET_MS = 50; // a picture that arrives in pieces is whole once it rests this long
    const output = target.closest(".jp-Cell-outputArea");
    const pictures = ".course-layer, .course-numbers, .bqplot svg, .plot-container";
    const { drawImage } = CanvasRenderingContext2D.prototype;
    const { kernel } = window.jupyterapp.shell.currentWidget.sessionContext.session;
    let timer = setTimeout(finish, 1000, null); // this input changed nothing

    function finish(times) {
      // Whatever the kernel is still drawing must not pass for the answer to the next input.
      if (kernel.status !== "idle") return (timer = setTimeout(finish, QUIET_MS, times));
      observer.disconnect();
      CanvasRenderingContext2D.prototype.drawImage = drawImage;
      resolve(times);
    }
    async function changed(image) {
      if (image && !image.complete) await new Promise((loaded) => (image.onload = loaded));
      const updated = performance.now() - start;
      clearTimeout(timer);
      // A message posted from an animation frame arrives once that frame has been rendered.
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => {
          clearTimeout(timer);
          timer = setTimeout(finish, QUIET_MS, [updated, performance.now() - start]);
        };
        port2.postMessage(null);
      });
    }
    const printed = () => output.querySelector(".jp-RenderedImage img");
    let image = printed();
    const observer = new MutationObserver((records) => {
      // `interact` may draw twice for one key, and its first picture is already the right one.
      if (image && printed() && printed() !== image) {
        image = null;
        changed(printed());
      } else if (records.some((record) => record.target.closest(pictures))) changed();
    });
    observer.observe(output, { childList: true, subtree: true, attributeFilter: ["d", "transform"] });
    CanvasRenderingContext2D.prototype.drawImage = function (...details) {
      drawImage.apply(this, details);
      if (output.contains(this.canvas)) changed();
    };

    const start = performance.now();
    const usual = { bubbles: true, cancelable: true };
    if (input.key) target.dispatchEvent(new KeyboardEvent("keydown", { ...usual, key: input.key }));
    else if (input.pointer) target.dispatchEvent(new PointerEvent("pointermove", { ...usual, ...input.pointer }));
    else if (input.mouse) target.dispatchEvent(new MouseEvent("mousemove", { ...usual, ...input.mouse }));
    else if (target.options) {
      target.selectedIndex = (target.selectedIndex + 1) % target.length;
      target.dispatchEvent(new Event("change", usual));
    } else target.click();
  });
