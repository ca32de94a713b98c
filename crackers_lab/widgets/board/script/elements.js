// Making elements. Only a card's own HTML, escaped in Python, is ever set as markup.

const SHAPES = {
  shield: "M12 1l10 3.5V12c0 5.5-4.3 9.5-10 11C6.3 21.5 2 17.5 2 12V4.5z",
  shard: "M12 1l8 8-8 14L4 9z",
  d20: "M12 .8l9.8 5.6v11.2L12 23.2l-9.8-5.6V6.4zM12 .8 2.2 17.6h19.6z",
  d6: "M5 1h14a4 4 0 0 1 4 4v14a4 4 0 0 1-4 4H5a4 4 0 0 1-4-4V5a4 4 0 0 1 4-4z",
};
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

function make(tag, className, ...children) {
  const node = document.createElement(tag);
  node.className = className;
  node.append(...children.filter(Boolean));
  return node;
}

function svg(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

// A click on it sends `message`. `key` lets the keyboard's focus find it again after a redraw.
function button(className, message, ...children) {
  const node = make("button", className, ...children);
  node.message = message;
  node.dataset.key = Object.values(message).join("-");
  return node;
}

// Rebuilds a box's children only when what they are made from has changed.
function fill(box, source, build) {
  const text = JSON.stringify(source ?? null);
  if (box.source === text) return false;
  box.source = text;
  box.replaceChildren(...(source ? build(source) : []).filter(Boolean));
  return true;
}

// Like replaceChildren, but a node that stays is not taken out, which would lay it out afresh and drop its focus.
function keepInOrder(box, nodes) {
  const wanted = new Set(nodes);
  for (const child of [...box.children]) if (!wanted.has(child)) child.remove();
  nodes.forEach((node, at) => box.children[at] === node || box.insertBefore(node, box.children[at] ?? null));
}

function icon(shape, className, ...children) {
  const attributes = { viewBox: "0 0 24 24", class: `clb-icon clb-${shape} ${className}`, "aria-hidden": true };
  return svg("svg", attributes, svg("path", { d: SHAPES[shape] }), ...children);
}

function gauge({ label, value, shape, full, note }) {
  let icons;
  if (shape === "d6" && PIPS[value]) {
    const pip = (at) => svg("circle", { cx: 6.5 + 5.5 * (at % 3), cy: 6.5 + 5.5 * Math.floor(at / 3), r: 2 });
    icons = [icon(shape, "", ...PIPS[value].map(pip))];
  } else if (shape === "d20" || shape === "d6") {
    icons = [icon(shape, "", svg("text", { x: 12, y: 15.2 }, String(value)))];
  } else {
    const length = Math.min(Math.max(full, value), 6);
    icons = Array.from({ length }, (_, at) => icon(shape, at < value ? "" : "clb-spent"));
  }
  const words = make("span", "clb-gauge-words", `${label} `, make("b", "", String(value)), note && make("i", "", ` · ${note}`));
  return make("div", `clb-gauge clb-gauge-${shape}`, make("span", "clb-icons", ...icons), words);
}
