// Press a key on a slider; resolve to the milliseconds until the picture is in the page, and painted.
(slider, key) =>
  new Promise((resolve) => {
    const output = slider.closest(".jp-Cell-outputArea");
    const live = output.querySelector(".course-figure");
    const image = () => output.querySelector("img");
    const watched = live ? live.querySelectorAll(".course-layer, .course-numbers") : [output];
    const before = image();
    const observer = new MutationObserver(async () => {
      if (!live && (!image() || image() === before)) return;
      observer.disconnect();
      clearTimeout(giveUp);
      if (!live && !image().complete) await new Promise((loaded) => (image().onload = loaded));
      const updated = performance.now() - start;
      // A message posted from an animation frame arrives once that frame has been rendered.
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve([updated, performance.now() - start]);
        port2.postMessage(null);
      });
    });
    for (const part of watched) observer.observe(part, { childList: true, subtree: true });
    const giveUp = setTimeout(() => (observer.disconnect(), resolve(null)), 3000);
    const start = performance.now();
    slider.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true }));
  });
