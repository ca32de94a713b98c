// Rows of cards: every card stays in sight, and its text is as large as its box allows.

const GAP = 6;
const NARROWEST = 64; // pixels; a row that would have narrower cards becomes two
const SMALLEST_TEXT = 8;
const TEXT_BEFORE_TAGS = 10.5; // a card's tags give way before its text gets smaller than this

function cardNode(data, html) {
  const node = make("div", "clb-slot clb-card");
  node.innerHTML = html;
  const number = data.label.match(/ (#\d+)$/)?.[1];
  if (data.badge || number) node.append(make("span", "clb-badge", [number, data.badge].filter(Boolean).join(" ")));
  Object.assign(node, { tabIndex: 0, role: "button", ariaLabel: data.spoken, html, message: { type: "card", id: data.id } });
  Object.assign(node.dataset, { key: `card-${data.id}`, name: data.label, id: data.id });
  return node;
}

function showCards(row, cards, faces, emptyZones = 0) {
  const old = new Map([...row.children].map((node) => [node.source, node]));
  const slots = [...cards, ...Array(emptyZones).fill(null)].map((data, at) => {
    const html = faces[data?.face];
    const source = html ? [data.id, data.label, data.badge, html].join("\n") : `${data ? "back" : "empty"} ${at}`;
    const node = old.get(source) ?? (html ? cardNode(data, html) : make("div", `clb-slot clb-${data ? "back" : "empty"}`));
    node.source = source;
    return node;
  });
  keepInOrder(row, slots);
}

function slotSize(count, width, height) {
  let best;
  for (let rows = 1; rows <= count; rows++) {
    const columns = Math.ceil(count / rows);
    const h = (height - GAP * (rows - 1)) / rows;
    const w = Math.min((width - GAP * (columns - 1)) / columns, Math.max(h, 172));
    if (w >= NARROWEST && rows === 1) return { w, h };
    const room = Math.min(w, h * 1.5);
    if (!best || room > best.room) best = { w, h, room };
  }
  return best;
}

// Reads of the layout and writes to it come in batches, so that it is worked out a few times and not once a card.
function layOut(rows) {
  const sizes = rows.map((row) => row.children.length && slotSize(row.children.length, row.clientWidth - 8, row.clientHeight - 8));
  const unfitted = [];
  rows.forEach((row, at) => {
    if (!sizes[at] || sizes[at].h <= 0) return;
    const [w, h] = [Math.floor(sizes[at].w), Math.floor(sizes[at].h)];
    const font = Math.max(9.5, Math.min(w / 11.5, h / 13, 18));
    row.style.cssText = `--w: ${w}px; --h: ${h}px; --font: ${font.toFixed(1)}px`;
    row.classList.toggle("clb-strip", h < 44);
    row.classList.toggle("clb-narrow", w < 112);
    for (const card of row.querySelectorAll(".clb-card")) {
      if (card.fitted !== `${w} ${h}` && h >= 44) unfitted.push({ card, size: firstTry(card, w, h - 4.6 * font, font) });
      card.fitted = `${w} ${h}`;
    }
  });
  fitText(unfitted);
}

function firstTry(card, width, height, font) {
  const letters = card.querySelector(".cl-text").textContent.trim().length || 1;
  const largest = Math.min(Math.max(font * 1.15, 15), width / 8.5);
  return Math.max(SMALLEST_TEXT, Math.min(largest, Math.sqrt((width * Math.max(height, 0) * 1.6) / letters) + 1));
}

function fitText(cards) {
  while (cards.length) {
    for (const { card, size } of cards) {
      card.style.setProperty("--text", `${size.toFixed(1)}px`);
      card.classList.toggle("clb-full", size < TEXT_BEFORE_TAGS);
    }
    const overflows = cards.map(({ card }) => {
      const text = card.querySelector(".cl-text");
      return text.scrollHeight > text.clientHeight + 1;
    });
    cards.forEach(({ card, size }, at) => card.classList.toggle("clb-cut", overflows[at] && size <= SMALLEST_TEXT));
    cards = cards
      .filter(({ size }, at) => overflows[at] && size > SMALLEST_TEXT)
      .map(({ card, size }) => ({ card, size: Math.max(SMALLEST_TEXT, size * 0.93) }));
  }
}
