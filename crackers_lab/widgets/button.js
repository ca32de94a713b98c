// A button that says what was on the screen when it was pressed, and takes a double click as one.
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
    model.send({ stamp: el.closest(".cl-stamped")?.querySelector("[data-stamp]")?.dataset.stamp });
  };
  model.on("change:disabled", draw);
  draw();
  el.append(button);
  return () => model.off("change:disabled", draw);
}

export default { render };
