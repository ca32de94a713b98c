// The editor's boxes. The browser owns what is typed: each key is sent with the row that it was typed in,
// so none is lost or lands elsewhere, however late the kernel gets to it.

const PAUSE = 450; // milliseconds without a key, after which the slower help is asked for

function make(tag, className, ...children) {
  const node = document.createElement(tag);
  node.className = className;
  node.append(...children);
  return node;
}

function marked(text, marks) {
  const letters = [...text]; // Python counts code points
  const parts = [];
  let done = 0;
  for (const [start, end] of marks.filter(([start]) => start >= done)) {
    parts.push(letters.slice(done, start).join(""), make("mark", "", letters.slice(start, end).join("")));
    done = Math.max(start, end);
  }
  return [...parts, `${letters.slice(done).join("")}\n`];
}

function render({ model, el }) {
  const root = make("div", "cls-form");
  const boxes = new Map();
  let row, looking = false, again = null, pause;
  root.dataset.lmSuppressShortcuts = "true";
  root.onkeydown = (event) => event.stopPropagation();

  // One request for a fresh look is out at a time, so that a fast typist does not queue a redraw for every key.
  function look(box, paused = false) {
    again = looking ? [box, paused] : null;
    if (looking) return;
    looking = true;
    model.send({ type: "look", row, column: box.name, before: box.value.slice(0, box.selectionStart), paused });
  }

  function typed(box) {
    model.send({ type: "type", row, column: box.name, text: box.value });
    box.showHints?.({ marks: [], options: [] });
    look(box);
    clearTimeout(pause);
    pause = setTimeout(() => look(box, true), PAUSE);
  }

  function plainBox({ column, options }) {
    const box = make("input", "");
    const list = make("datalist", "", ...options.map((option) => new Option(option)));
    list.id = `cls-${model.model_id}-${column}`;
    box.setAttribute("list", list.id);
    return [box, make("div", "cls-box", box, list)];
  }

  function textBox({ lines }) {
    const box = Object.assign(make("textarea", ""), { rows: lines, spellcheck: false });
    const [under, words] = [make("div", "cls-under"), make("div", "cls-words")];
    let offer = { options: [], typed: 0 }, chosen = 0;

    function complete(word) {
      const caret = box.selectionStart;
      const next = box.value.slice(caret, caret + 1);
      box.focus();
      box.setSelectionRange(caret - offer.typed, caret);
      document.execCommand("insertText", false, /[\s.,;:]/.test(next) ? word : `${word} `); // it can be undone
    }

    function showWords() {
      words.replaceChildren(...offer.options.map((word, at) => {
        const chip = make("button", at === chosen && offer.typed ? "cls-chosen" : "", word);
        chip.tabIndex = -1;
        chip.onmousedown = (event) => event.preventDefault();
        chip.onclick = (event) => event.detail < 2 && complete(word);
        return chip;
      }));
    }

    box.showHints = ({ marks, options, typed: length }) => {
      under.replaceChildren(...marked(box.value, marks));
      under.scrollTop = box.scrollTop;
      [offer, chosen] = [{ options, typed: length }, 0];
      showWords();
    };
    box.onscroll = () => (under.scrollTop = box.scrollTop);
    box.onclick = () => look(box, true);
    box.onblur = () => words.replaceChildren();
    box.onkeydown = (event) => {
      const count = offer.typed ? offer.options.length : 0;
      if (count && event.key === "Tab" && !event.shiftKey) complete(offer.options[chosen]);
      else if (count && ["ArrowDown", "ArrowUp"].includes(event.key)) chosen = (chosen + (event.key === "ArrowUp" ? count - 1 : 1)) % count;
      else {
        if (event.key.length > 1 && event.key !== "Shift") offer = { options: [] }; // the caret may move
        return showWords();
      }
      event.preventDefault();
      showWords();
    };
    return [box, make("div", "cls-box", make("div", "cls-layers", under, box), words)];
  }

  function draw() {
    const view = model.get("view");
    const focused = root.contains(document.activeElement) && document.activeElement.name;
    row = view.row;
    boxes.clear();
    root.replaceChildren(...view.fields.map((field) => {
      const [box, wrapper] = field.lines ? textBox(field) : plainBox(field);
      Object.assign(box, { name: field.column, value: field.value, ariaLabel: field.column, oninput: () => typed(box) });
      boxes.set(field.column, box);
      return make("div", "cls-field", make("span", "", field.column), wrapper);
    }));
    const box = boxes.get(view.focus || focused);
    box?.focus();
    if (view.focus) box?.select();
    showHints();
  }

  function showHints() {
    const hints = model.get("hints");
    for (const [column, box] of hints.row === row ? boxes : []) {
      const own = hints.boxes[column];
      const isHere = document.activeElement === box && hints.before === box.value.slice(0, box.selectionStart);
      if (own?.text === box.value) box.showHints?.({ ...own, ...(isHere ? hints.completions : { options: [] }) });
    }
  }

  function answered() {
    looking = false;
    showHints();
    if (again) look(...again);
  }

  model.on("change:view", draw);
  model.on("change:hints", answered);
  el.append(root);
  draw();
  return () => {
    model.off("change:view", draw);
    model.off("change:hints", answered);
    clearTimeout(pause);
  };
}

export default { render };
