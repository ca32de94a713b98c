// Draws a view of the board, plays back what the other player did, and reports clicks.

const PACES = { Slow: 1.8, Normal: 1, Fast: 0.45, Instant: 0 };
const PATIENCE = 1500; // milliseconds before saying that the kernel has not answered
const WAITING = "Waiting for the kernel. It is busy with a cell, or it was restarted: in that case, run this cell again.";
const LATE_SKIP = 600; // milliseconds after a playback ends, in which a click on a card may have been meant to skip it
const PACE_KEY = "crackers-lab pace";
const STEPPING = ["next_action", "next_stage", "next_turn", "undo", "redo", "earlier", "later"];
const STATS = ["cl-cost", "cl-offense", "cl-defense"];

function tool(type, label, tip, off = false) {
  return Object.assign(button("clb-tool", { type }, label), { title: tip, disabled: off });
}

function toolbarParts({ steps, undo, redo, rematch, branch }) {
  return [
    ...steps.map(({ type, label, tip, off }) => tool(type, label, tip, off)),
    make("span", "clb-space"),
    tool("undo", "Undo", "Take back the last click. No move is lost", !undo),
    tool("redo", "Redo", "Make the click again", !redo),
    make("span", "clb-gap clb-branch", branch && `Branch: ${branch}`),
    rematch && tool("rematch", "Rematch", "The same decks, with a new shuffle. This game is kept"),
  ];
}

function render({ model, el }) {
  const root = make("div", "clb tex2jax_ignore mathjax_ignore");
  const [table, inspector] = [makeTable(), makeInspector()];
  const timeline = makeTimeline((index, dragged) => !waiting && send({ type: "stop", index, dragged }));
  const [tools, cover, notice, zoom, caption] = ["tools", "cover", "notice", "zoom", "caption"].map((name) => make("div", `clb-${name}`));
  const pace = make("select", "clb-tool", ...Object.keys(PACES).map((name) => new Option(name)));
  const fullScreen = tool("screen", "Full screen", "Fill the screen with the board. Escape leaves it");
  const [earlier, later] = [tool("earlier", "◀", "One move back"), tool("later", "▶", "One move on")];
  const toolbar = make("div", "clb-toolbar", tools, pace, fullScreen);
  const track = make("div", "clb-track", earlier, timeline.node, later);
  let view = {}, frames = [], frameFaces, frame = null, frameTimer, endedAt = -Infinity, waiting = null, hovered = null;

  root.tabIndex = 0;
  root.dataset.lmSuppressShortcuts = "true";
  pace.title = pace.ariaLabel = "How fast the other player's moves are shown";
  pace.value = localStorage.getItem(PACE_KEY) in PACES ? localStorage.getItem(PACE_KEY) : "Normal";
  pace.onchange = () => localStorage.setItem(PACE_KEY, pace.value);
  zoom.ariaHidden = true;
  notice.role = "status";
  table.node.append(inspector.node, caption, zoom, cover);
  root.append(toolbar, table.node, track, notice);

  function send(message) {
    endedAt = -Infinity; // whoever clicks again has seen that the playback is over
    clearTimeout(waiting); // first, since sending throws once the kernel has been restarted
    waiting = setTimeout(() => showNotice({ text: WAITING }), PATIENCE);
    model.send({ ...message, stamp: view.stamp });
    return true;
  }

  function showNotice(data) {
    notice.classList.toggle("clb-error", Boolean(data?.error));
    fill(notice, data?.text, (text) => [button("clb-close", { type: "dismiss" }, "Close"), text]);
  }

  // Playback

  function play(at) {
    clearTimeout(frameTimer);
    if (at && at === frames.length) endedAt = performance.now();
    frame = at !== null && at < frames.length ? at : null;
    if (frame !== null) {
      const reading = 700 + 10 * frames[frame].lines.join().length;
      frameTimer = setTimeout(() => play(frame + 1), (PACES[pace.value] || 1) * Math.min(reading, 3500));
    }
    draw();
  }

  function frameView() {
    return { ...frames[frame], faces: frameFaces, prompt: frames[frame].lines[0], replay: ["skip", `Skip (${frame + 1} of ${frames.length})`] };
  }

  // Watch again takes the place of Skip, so that no move comes to lie under the pointer.
  function liveView() {
    return view.table ? { ...view, replay: frames.length > 0 && ["again", "Watch again"] } : BARE;
  }

  // Drawing

  function enlarge() {
    const html = frame === null && hovered?.isConnected && !view.menu && hovered.html;
    if (zoom.html !== html) zoom.innerHTML = html || "";
    zoom.html = html;
    zoom.classList.toggle("clb-left", !view.log && hovered?.offsetLeft > table.node.clientWidth / 2);
  }

  function draw() {
    const focus = root.contains(document.activeElement) && document.activeElement;
    root.hidden = !view.table && !view.cover;
    root.classList.toggle("clb-small", !view.controls);
    root.classList.toggle("clb-playing", frame !== null);
    root.classList.toggle("clb-open-hands", Boolean(view.table?.sides[0].hand.length) && view.table.sides[0].hand.every((card) => card.label));
    table.node.classList.toggle("clb-covered", Boolean(view.cover));
    fill(cover, view.cover, ({ title, button: label }) => [Object.assign(make("h3", "", title), { tabIndex: -1 }), button("clb-action", { type: "ready" }, label)]);
    table.show(frame !== null ? frameView() : liveView());
    fill(caption, frame !== null && frames[frame], ({ face, lines }) => [
      face !== undefined && Object.assign(make("div", "clb-shown"), { innerHTML: frameFaces[face] }),
      ...lines.map((line) => make("p", "", line))]);
    const scrollLog = inspector.show(view.log ? view : BARE);
    if (view.controls) {
      fill(tools, view.controls, toolbarParts);
      [earlier.disabled, later.disabled] = [!view.controls.earlier, !view.controls.later];
      timeline.show(view.timeline);
      Object.assign(root.dataset, { stamp: view.stamp, answers: view.answers });
    }
    enlarge();
    table.arrange();
    scrollLog();
    if (focus && (!focus.isConnected || focus.disabled)) refocus(focus.dataset.key);
  }

  // The focus goes beside a move's button and never on it, since the same key again would then make a move unasked.
  function refocus(key) {
    const same = key && !key.startsWith("act") && root.querySelector(`[data-key="${key}"]:not(:disabled)`);
    (same || root.querySelector(view.cover ? ".clb-cover h3" : ".clb-prompt")).focus({ preventScroll: true });
  }

  function update() {
    const [old, next] = [view, JSON.parse(model.get("view"))];
    view = next;
    if (view.answers !== old.answers) waiting = clearTimeout(waiting) ?? null;
    showNotice(view.notice);
    if (view.stamp === old.stamp) draw();
    else {
      [frames, frameFaces] = [view.frames ?? [], view.faces];
      play(PACES[pace.value] ? 0 : null);
    }
    if (view.menu && view.menu.card !== old.menu?.card && root.querySelector(".clb-card:focus-visible")) {
      root.querySelector(".clb-menu .clb-close").focus({ preventScroll: true });
    }
  }

  // Clicks and keys

  const own = {
    skip: () => play(null),
    again: () => play(0),
    dismiss: () => showNotice(null),
    screen: () => (document.fullscreenElement ? document.exitFullscreen() : root.requestFullscreen()),
  };

  function messageAt(target) {
    for (let node = target; node !== root; node = node.parentNode) if (node.message) return node.message;
  }

  root.onclick = (event) => {
    const message = messageAt(event.target);
    // A double click is one click. Only for stepping is a longer run of them meant.
    if (event.detail === 2 || (event.detail > 2 && !STEPPING.includes(message?.type))) return;
    const onFelt = table.node.contains(event.target) && !event.target.closest(".clb-inspector, .clb-menu");
    if (own[message?.type]) return own[message.type]();
    if (!view.controls) return;
    if (frame !== null && onFelt) return play(null);
    const stat = STATS.findIndex((name) => event.target.closest(`.clb-field .clb-card:not(.clb-target, .clb-legal) .${name}`));
    if (message?.type === "card" && performance.now() - endedAt < LATE_SKIP) send({ ...message, type: "explain" });
    else if (stat > 0) send({ type: "stat", id: message.id, stat });
    else if (message) send(message);
    else if (onFelt && view.menu) send({ type: "close", parts: ["menu"] });
  };
  root.oncontextmenu = (event) => {
    const card = event.target.closest(".clb-card");
    if (!card || !view.controls || frame !== null) return;
    event.preventDefault();
    event.stopPropagation();
    send({ ...card.message, type: "explain" });
  };
  root.onkeydown = (event) => {
    event.stopPropagation(); // or the notebook would take letters as its own shortcuts
    const [message, presses] = [event.target.message, event.key === "Enter" || event.key === " "];
    const isCard = event.target.matches(".clb-card");
    if (presses && (isCard || event.target.matches(".clb, [tabindex='-1']") || (event.repeat && !STEPPING.includes(message?.type)))) event.preventDefault();
    if (event.repeat || !view.controls) return;
    if (frame !== null && (event.key === "Escape" || (presses && !event.target.matches("button, select")))) play(null);
    else if (event.key === "Escape") send({ type: "close", parts: ["menu", "spread", "detail"] });
    else if (isCard && presses) send(message);
    else if (isCard && event.key === "?") send({ ...message, type: "explain" });
  };
  root.onpointerover = (event) => {
    hovered = event.target.closest(".clb-card");
    enlarge();
  };
  root.onpointerleave = () => {
    hovered = null;
    enlarge();
  };
  root.addEventListener("focusin", (event) => {
    if (event.target.matches(":focus-visible")) root.onpointerover(event);
  });
  root.onfullscreenchange = () => (fullScreen.textContent = document.fullscreenElement ? "Leave full screen" : "Full screen");

  // A board that the active cell has just made is what its user wants to see, and all of it.
  let placed = false;
  const sizes = new ResizeObserver(() => {
    table.arrange();
    if (placed || !root.clientHeight || !view.controls) return;
    placed = true;
    inspector.node.firstChild.scrollTop = inspector.node.firstChild.scrollHeight;
    if (!view.controls.captioned && root.closest(".jp-Cell.jp-mod-active")) root.scrollIntoView({ block: "nearest" });
  });
  sizes.observe(table.node);
  model.on("change:view", update);
  el.append(root);
  update();
  return () => {
    model.off("change:view", update);
    sizes.disconnect();
    clearTimeout(frameTimer);
    clearTimeout(waiting);
  };
}

// What lies under a cover: nothing.
const NOBODY = { id: 0, name: "", gauges: [], notes: [], piles: [], hand: [], field: [], empty_zones: 0 };
const BARE = { table: { sides: [NOBODY, NOBODY], turn: "", stages: [], gauges: [] }, faces: [], prompt: "", log: { sections: [] } };

export default { render };
