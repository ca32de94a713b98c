// With the focus on a button or a list, the notebook would take letters as its own shortcuts: "x" cuts the cell.
// It heeds the attribute only on the focused element itself.
document.addEventListener("focusin", (event) => {
  if (event.target.closest?.(".cls-box-keys")) event.target.setAttribute("data-lm-suppress-shortcuts", "true");
});

// Shows HTML that Python has escaped, and sends back clicks on anything with data-do.
function render({ model, el }) {
  const root = document.createElement("div");
  root.className = "cls-panel tex2jax_ignore mathjax_ignore";
  root.dataset.lmSuppressShortcuts = "true";
  root.tabIndex = -1;

  function draw() {
    const controls = () => [...root.querySelectorAll("[data-do]")];
    const focused = controls().indexOf(document.activeElement);
    const scroll = root.querySelector(".cls-scroll");
    const [top, view] = [scroll?.scrollTop, scroll?.dataset.view];
    root.innerHTML = model.get("html");
    const next = root.querySelector(".cls-scroll");
    if (next && scroll && next.dataset.view === view) next.scrollTop = top;
    if (focused >= 0) (controls()[focused] ?? controls()[0] ?? root).focus({ preventScroll: true });
  }

  root.onclick = (event) => {
    const control = event.target.closest("[data-do]");
    // The second half of a double click must not take a card from the next offer.
    if (!control || ("once" in control.dataset && event.detail > 1)) return;
    model.send({ ...control.dataset });
  };
  root.onkeydown = (event) => event.stopPropagation(); // or the notebook would take letters as its own shortcuts
  model.on("change:html", draw);
  draw();
  el.append(root);
  return () => model.off("change:html", draw);
}

export default { render };
