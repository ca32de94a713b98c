// Scrolls its own place to the top of the notebook when asked, and holds it there while what follows is drawn.
const SETTLING = 1500; // milliseconds

function render({ model, el }) {
  const scroll = () => el.scrollIntoView({ block: "start" });
  const observer = new ResizeObserver(scroll);
  let timer;

  function hold() {
    observer.disconnect();
    observer.observe(el.parentElement);
    clearTimeout(timer);
    timer = setTimeout(() => observer.disconnect(), SETTLING);
  }
  model.on("msg:custom", hold);
  return () => {
    model.off("msg:custom", hold);
    observer.disconnect();
  };
}

export default { render };
