// The browser's half of upload.py: it sends the piece of the file that the kernel asks for.

function render({ model, el }) {
  const input = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  input.accept = ".csv,.tsv,.txt,.xlsx";
  const button = Object.assign(document.createElement("button"), {
    className: "jupyter-button",
    textContent: model.get("label"),
    onclick: () => input.click(),
  });
  el.append(button, input);

  let [file, id] = [null, null];
  input.onchange = () => {
    if (!input.files.length) return;
    [file, id] = [input.files[0], Math.random().toString(36)];
    input.value = ""; // or choosing the same file again, once mended, would do nothing
    model.send({ id, name: file.name, size: file.size });
  };
  model.on("msg:custom", async (request) => {
    if (request.id !== id) return;
    try {
      const piece = await file.slice(request.start, request.end).arrayBuffer();
      model.send({ id: request.id }, undefined, [piece]);
    } catch (error) {
      model.send({ id: request.id, error: error.message });
    }
  });
}

export default { render };
