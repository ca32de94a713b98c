// Draws a view of the table and reports clicks. Only a card's own HTML, escaped in Python, is set as markup.

const SHAPES = {
  shield: "M12 1l10 3.5V12c0 5.5-4.3 9.5-10 11C6.3 21.5 2 17.5 2 12V4.5z",
  shard: "M12 1l8 8-8 14L4 9z",
  d20: "M12 .8l9.8 5.6v11.2L12 23.2l-9.8-5.6V6.4zM12 .8 2.2 17.6h19.6z",
  d6: "M5 1h14a4 4 0 0 1 4 4v14a4 4 0 0 1-4 4H5a4 4 0 0 1-4-4V5a4 4 0 0 1 4-4z",
};
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const STATS = ["cl-cost", "cl-offense", "cl-defense"];

function make(tag, className, ...children) {
  const node = document.createElement(tag);
  node.className = className;
  node.append(...children.filter((child) => child || child === 0));
  return node;
}

function svg(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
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
    const length = Math.min(Math.max(full, value), 8);
    icons = Array.from({ length }, (_, at) => icon(shape, at < value ? "" : "clb-spent"));
  }
  const words = make("span", "clb-gauge-words", `${label} `, make("b", "", String(value)), note && make("i", "", ` · ${note}`));
  return make("div", `clb-gauge clb-gauge-${shape}`, make("span", "clb-icons", ...icons), words);
}

function render({ model, el }) {
  const root = make("div", "clb tex2jax_ignore mathjax_ignore");
  root.tabIndex = 0;
  root.dataset.lmSuppressShortcuts = "true";
  const zoom = make("div", "clb-zoom");
  zoom.setAttribute("aria-hidden", "true");
  let view, selected = null;

  const send = (type, fields = {}) => model.send({ type, stamp: view.stamp, ...fields });
  const actions = () => view.actions ?? [];
  const actionsOn = (id) => actions().filter((action) => action.cards.includes(id));
  const attackOn = (id) => actionsOn(selected).find((action) => action.target === id);

  function button(key, className, onClick, ...children) {
    const node = make("button", className, ...children);
    node.dataset.key = key;
    node.onclick = onClick;
    return node;
  }

  function click(id) {
    const own = actionsOn(id);
    const chosen = attackOn(id) ?? (own.length === 1 && own[0].target === null ? own[0] : null);
    if (chosen) return send("act", { index: chosen.index });
    selected = own.length && selected !== id ? id : null;
    if (id >= 2) send("card", { id });
    draw();
  }

  function state(id) {
    if (attackOn(id)) return "clb-target";
    if (id === selected) return "clb-selected";
    return actionsOn(id).length && selected === null ? "clb-legal" : "";
  }

  function enlarge(node, html) {
    const [card, whole] = [node.getBoundingClientRect(), root.getBoundingClientRect()];
    const right = card.right - whole.left + 8;
    zoom.innerHTML = html;
    // Over the inspector's lower part where there is one, so that it never hides a target.
    const beside = right + 250 > whole.width ? card.left - whole.left - 258 : right;
    zoom.style.left = `${view.inspector ? whole.width - 254 : beside}px`;
    zoom.style.top = `${Math.max(0, whole.height - 352)}px`;
    zoom.style.display = "block";
  }

  function card(data) {
    if (!data.html) {
      const back = make("div", "clb-slot clb-back");
      back.title = "An unseen card";
      return back;
    }
    const node = make("div", `clb-slot clb-card ${state(data.id)}`);
    node.innerHTML = data.html;
    const number = data.label.match(/ (#\d+)$/)?.[1];
    if (data.badge || number) node.append(make("span", "clb-badge", [number, data.badge].filter(Boolean).join(" ")));
    Object.assign(node, { tabIndex: 0, role: "button", ariaLabel: data.spoken });
    Object.assign(node.dataset, { key: `card-${data.id}`, name: data.label });
    node.onclick = (event) => {
      const stat = STATS.findIndex((name) => event.target.closest(`.${name}`));
      if (stat > 0 && !attackOn(data.id)) send("stat", { id: data.id, stat });
      else click(data.id);
    };
    node.onkeydown = (event) => {
      if (event.key === "Enter" || event.key === " ") click(data.id);
      else if (event.key === "?") send("card", { id: data.id });
      else return;
      event.preventDefault();
    };
    node.onmouseenter = () => enlarge(node, data.html);
    node.onfocus = () => node.matches(":focus-visible") && enlarge(node, data.html);
    node.onmouseleave = node.onblur = () => (zoom.style.display = "none");
    return node;
  }

  function side(data, at) {
    const seat = button(`player-${data.id}`, `clb-player ${state(data.id)}`, () => click(data.id),
      make("span", "clb-name", data.name), data.turn && make("span", "clb-turn", "has the turn"),
      ...data.gauges.map(gauge), ...data.notes.map((note) => make("span", "clb-note", note)));
    const piles = data.piles.map(({ zone, title, count }) =>
      button(`pile-${data.id}-${zone}`, `clb-pile clb-pile-${zone}`, () => send("pile", { player: data.id, zone }),
        make("b", "", String(count)), title));
    const zones = Array.from({ length: data.empty_zones }, () => make("div", "clb-slot clb-empty"));
    const field = make("div", "clb-field", ...data.field.map(card), ...zones);
    const hand = make("div", "clb-hand", ...data.hand.map(card));
    if (!data.hand.length) hand.append(make("span", "clb-none", "No cards in hand"));
    field.ariaLabel = `${data.name}: field`;
    hand.ariaLabel = `${data.name}: hand`;
    return make("div", `clb-side ${at ? "clb-near" : "clb-far"}`, seat, field, make("div", "clb-piles", ...piles), hand);
  }

  function middle() {
    const stages = view.stages.map(({ title, now }) => make("span", now ? "clb-stage clb-now" : "clb-stage", title));
    return make("div", "clb-middle", make("b", "", view.turn), ...stages, make("span", "clb-gap"), ...view.gauges.map(gauge));
  }

  function bar() {
    const offered = selected === null ? actions().filter((action) => action.listed) : actionsOn(selected);
    const buttons = offered.map(({ index, text }) => button(`action-${index}`, "clb-action", () => send("act", { index }), text));
    if (selected !== null) buttons.push(button("cancel", "clb-action clb-quiet", () => click(selected), "Cancel"));
    if (view.resume) buttons.push(button("resume", "clb-action", () => send("resume"), view.resume));
    const prompt = make("span", "clb-prompt", view.prompt);
    prompt.setAttribute("aria-live", "polite");
    return make("div", `clb-bar ${view.asking ? "clb-asking" : ""}`, prompt, ...buttons);
  }

  function eventRow({ id, text, depth, marked }, key) {
    const row = button(`${key}-${id}`, `clb-event ${marked ? "clb-marked" : ""}`, () => send("event", { id }), text);
    row.style.paddingLeft = `${4 + 10 * Math.min(depth, 8)}px`;
    return row;
  }

  function inspector() {
    const parts = view.inspector.map(({ title, changes, events, earlier }) =>
      make("section", "clb-section", make("h5", "", title),
        changes.length > 0 && make("ul", "clb-changes", ...changes.map((line) => make("li", "", line))),
        earlier > 0 && make("p", "clb-none", `${earlier} earlier events are in game.events.`),
        ...events.map((event) => eventRow(event, "event")),
        !events.length && !changes.length && make("p", "clb-none", "Nothing has happened.")));
    if (view.detail) {
      const { title, lines, tree } = view.detail;
      parts.unshift(make("section", "clb-section clb-detail", button("close", "clb-close", () => send("close"), "Close"),
        make("h5", "", title), ...lines.map((line) => make("p", "", line)), ...tree.map((row) => eventRow(row, "cause"))));
    }
    return make("aside", "clb-inspector", make("div", "clb-scroll", ...parts));
  }

  function pile() {
    const close = button("close-pile", "clb-close", () => send("close"), "Close");
    const cards = view.pile.cards.length ? view.pile.cards.map(card) : [make("span", "clb-none", "Empty")];
    return make("div", "clb-open", close, make("h5", "", view.pile.title), make("div", "clb-spread", ...cards));
  }

  function draw() {
    const focus = root.contains(document.activeElement) ? (document.activeElement.dataset.key ?? "") : null;
    const table = make("div", "clb-table", side(view.sides[0], 0), middle(), view.prompt && bar(), side(view.sides[1], 1));
    if (view.pile) table.append(pile());
    zoom.style.display = "none";
    root.classList.toggle("clb-small", !view.inspector);
    root.replaceChildren(...[table, view.inspector && inspector(), zoom].filter(Boolean));
    root.dataset.stamp = view.stamp;
    if (focus !== null) {
      const next = root.querySelector(`[data-key="${focus}"]`) ?? root.querySelector(".clb-legal, .clb-action") ?? root;
      next.focus({ preventScroll: true });
    }
  }

  function update() {
    const next = model.get("view");
    if (!next.sides) return;
    if (next.stamp !== view?.stamp) selected = null;
    view = next;
    draw();
  }

  root.onkeydown = (event) => {
    event.stopPropagation(); // or the notebook would take letters as its own shortcuts
    if (event.key !== "Escape") return;
    selected = null;
    send("close");
    draw();
  };
  model.on("change:view", update);
  update();
  el.append(root);
  return () => model.off("change:view", update);
}

export default { render };
