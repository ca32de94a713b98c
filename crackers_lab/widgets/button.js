// A button that says what was on the screen when it was pressed, and takes a double click as one.

// While the kernel is busy, ipywidgets holds back a box's text until after the press, so the press takes it along.
function textsBeside(el) {
  const boxes = el.closest(".jp-OutputArea-output")?.querySelectorAll(".cl-typed") ?? [];
  return [...boxes].map((box) => [box.className.match(/cl-typed-(\w+)/)[1], box.querySelector("input, textarea").value]);
}

function render({ model, el }) {
  const button = document.createElement("button");
  function draw() {
    const style = model.get("button_style");
    button.className = `jupyter-widgets jupyter-button widget-button ${style ? `mod-${style}` : ""}`;
    button.style.width = "auto";
    button.textContent = model.get("description");
    button.title = model.get("tooltip") ?? "";
    button.disabled = model.get("disabled");
  }
  button.onclick = (event) => {
    if (event.detail === 2) return;
    const stamp = el.closest(".cl-stamped")?.querySelector("[data-stamp]")?.dataset.stamp;
    model.send({ stamp, boxes: Object.fromEntries(textsBeside(el)) });
  };
  model.on("change:disabled", draw);
  draw();
  el.append(button);
  return () => model.off("change:disabled", draw);
}

export default { render };
