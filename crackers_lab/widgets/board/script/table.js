// The felt: both sides, the bar between them, and what opens over it.

function playerParts({ id, name, turn, gauges, notes, piles }) {
  const seat = button(`clb-player ${turn ? "clb-turn" : ""}`, { type: "card", id },
    make("span", `clb-name clb-seat-${id}`, name), ...gauges.map(gauge),
    ...notes.map((note) => make("span", "clb-note", note)));
  seat.dataset.id = id;
  seat.title = notes.join("\n");
  const buttons = piles.map(({ zone, title, count }) => {
    const pile = button(`clb-pile clb-pile-${zone}`, { type: "pile", player: id, zone }, make("b", "", String(count)), title);
    pile.dataset.place = zone * 2 + id;
    return pile;
  });
  return [seat, make("div", "clb-piles", ...buttons)];
}

function moveButton({ label, send, quiet }) {
  return button(`clb-action ${quiet ? "clb-quiet" : ""}`, send, label);
}

// A plain action is card text: one is chosen and given its number, or typed.
function byHandForm(card, actions) {
  const choice = make("select", "", ...actions.map((action) => new Option(action)));
  const number = Object.assign(make("input", ""), { type: "number", min: 0, value: 1, ariaLabel: "N" });
  const text = Object.assign(make("textarea", ""), { rows: 2, ariaLabel: "What happens, as card text" });
  const go = button("clb-action", { type: "resolve", id: card }, "Do it");
  const send = () => (go.message.text = text.value);
  const write = () => {
    text.value = choice.value.replaceAll(/\bN\b/g, number.value);
    send();
  };
  choice.ariaLabel = "A plain action";
  choice.onchange = number.oninput = write;
  text.oninput = send;
  write();
  return make("div", "clb-by-hand", make("h5", "", "Resolve by hand"), make("div", "", choice, "N", number), text, go);
}

function menuParts({ card, title, options, lines, by_hand }) {
  const moves = options.flatMap((option) => [moveButton(option), option.outcome && make("p", "clb-outcome", option.outcome)]);
  const close = button("clb-close", { type: "close", parts: ["menu"] }, options.length ? "Cancel" : "Close");
  return [close, make("h5", "", title), ...moves, ...lines.map((line) => make("p", "", line)),
    by_hand.length > 0 && byHandForm(card, by_hand)];
}

function houseRules(rules) {
  const title = rules.map((rule, at) => `House rule ${at + 1}: ${rule}`).join("\n");
  return Object.assign(make("span", "clb-house", `House rules: ${rules.join(" ")}`), { title });
}

function makeTable() {
  const sides = ["far", "near"].map((end) => ({
    player: make("div", `clb-seat clb-${end}-seat`),
    field: make("div", `clb-row clb-field clb-${end}-field`),
    hand: make("div", `clb-row clb-hand clb-${end}-hand`),
  }));
  const [middle, prompt, moves] = [make("div", "clb-middle"), make("span", "clb-prompt"), make("span", "clb-moves")];
  const [skip, bar] = [make("span", "clb-skip"), make("div", "clb-bar")];
  const [menu, spreadTitle, spreadCards] = [make("div", "clb-menu"), make("div", ""), make("div", "clb-row clb-spread")];
  const spread = make("div", "clb-open", spreadTitle, spreadCards);
  const arrows = svg("svg", { class: "clb-arrows", "aria-hidden": true });
  const node = make("div", "clb-table", ...sides.flatMap(Object.values), make("div", "clb-between", middle, bar), spread, arrows, menu);
  const rows = [...sides.flatMap(({ field, hand }) => [field, hand]), spreadCards];
  bar.append(skip, make("div", "clb-question", prompt, moves));
  prompt.tabIndex = -1;
  prompt.ariaLive = "polite";
  menu.role = "dialog";
  let shown;

  const find = (id) => spread.querySelector(`[data-id="${id}"]`) ?? node.querySelector(`[data-id="${id}"]`);

  // `view` may be a frame of a playback, which has an `actor` and its `targets`.
  function show(view) {
    shown = view;
    const { table, faces } = view;
    table.sides.forEach(({ hand, field, empty_zones, ...player }, at) => {
      fill(sides[at].player, player, playerParts);
      showCards(sides[at].field, field, faces, Math.min(empty_zones, Math.max(1, 8 - field.length)));
      showCards(sides[at].hand, hand, faces);
      sides[at].field.ariaLabel = `${player.name}: field`;
      sides[at].hand.ariaLabel = `${player.name}: hand`;
    });
    fill(middle, [table.turn, table.stages, table.gauges, table.house], ([turn, stages, gauges, house]) => [
      make("b", "", turn), ...stages.map(({ title, now }) => make("span", `clb-stage ${now ? "clb-now" : ""}`, title)),
      house?.length > 0 && houseRules(house), make("span", "clb-gap"), ...gauges.map(gauge)]);
    bar.classList.toggle("clb-asking", Boolean(view.asking));
    prompt.textContent = view.prompt;
    fill(skip, view.replay, ([type, label]) => [button("clb-action clb-quiet", { type }, label)]);
    fill(moves, view.buttons, (buttons) => buttons.map(moveButton));
    fill(menu, view.menu, menuParts);
    spread.hidden = !view.spread;
    spread.classList.toggle("clb-many", Boolean(view.spread?.whole));
    fill(spreadTitle, view.spread?.title, (title) => [closeButton("spread"), make("h5", "", title)]);
    showCards(spreadCards, view.spread?.cards ?? [], faces);
    mark(view);
  }

  function mark({ lit = [], lit_piles = [], menu, actor, targets = menu?.targets ?? [] }) {
    for (const item of node.querySelectorAll("[data-id]")) {
      const id = Number(item.dataset.id);
      item.classList.toggle("clb-target", targets.includes(id));
      item.classList.toggle("clb-selected", id === menu?.card);
      item.classList.toggle("clb-acting", id === actor);
      item.classList.toggle("clb-legal", lit.includes(id) && !menu?.targets.length);
    }
    for (const pile of node.querySelectorAll(".clb-pile")) pile.classList.toggle("clb-legal", lit_piles.includes(Number(pile.dataset.place)));
  }

  function boxOf(item) {
    const [box, whole] = [item.getBoundingClientRect(), node.getBoundingClientRect()];
    return new DOMRect(box.x - whole.x - node.clientLeft, box.y - whole.y - node.clientTop, box.width, box.height);
  }

  // Beside its card, and on that card's half of the table, so that it never hides a target.
  function placeMenu(card) {
    const [box, between] = [boxOf(card), boxOf(bar)];
    const near = box.top > between.top;
    const left = box.right + 6 + menu.offsetWidth > node.clientWidth ? box.left - 6 - menu.offsetWidth : box.right + 6;
    const [from, to] = !shown.menu.targets.length ? [4, node.clientHeight - 4] : near ? [between.top, node.clientHeight - 4] : [4, between.bottom];
    menu.style.maxHeight = `${to - from}px`;
    menu.style.left = `${Math.max(4, left)}px`;
    menu.style.top = `${Math.max(from, Math.min(box.top, to - menu.offsetHeight))}px`;
  }

  function drawArrows() {
    const actor = shown.actor !== undefined && find(shown.actor);
    const targets = actor ? shown.targets.map(find).filter(Boolean) : [];
    arrows.replaceChildren(...targets.slice(0, 8).map((target) => {
      const [a, b] = [actor, target].map(boxOf).map((box) => [box.x + box.width / 2, box.y + box.height / 2]);
      const length = Math.hypot(b[0] - a[0], b[1] - a[1]);
      const [tail, tip] = [length * 0.2, length * 0.8];
      const turn = (Math.atan2(b[1] - a[1], b[0] - a[0]) * 180) / Math.PI;
      const d = `M${tail} -3H${tip - 18}V-11L${tip} 0L${tip - 18} 11V3H${tail}z`;
      return svg("path", { d, transform: `translate(${a}) rotate(${turn})` });
    }));
  }

  function arrange() {
    if (!shown || !node.clientWidth) return;
    layOut(rows);
    const card = shown.menu && find(shown.menu.card);
    if (card) placeMenu(card);
    drawArrows();
  }

  return { node, show, arrange };
}
