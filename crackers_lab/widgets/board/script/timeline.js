// The timeline. It sends a message only for the pointer or a key, so nothing that Python sets can come back as a move.

const FEWEST_SLOTS = 24;

function stopTitle({ stops, names, stages, health }, at) {
  const [turn, stage, player, ...lost] = stops[at];
  if (!turn) return "The opening deal";
  const losses = lost.map((amount, seat) => (amount ? ` · ${names[seat]} −${amount} ${health[amount === 1 ? 0 : 1]}` : ""));
  return `Turn ${turn}, ${stages[stage]} of ${names[player]}${losses.join("")}`;
}

function timelineMarks({ stops }) {
  const slots = Math.max(stops.length, FEWEST_SLOTS);
  const place = (node, from, width) => {
    Object.assign(node.style, { left: `${(100 * from) / slots}%`, width: `${(100 * width) / slots}%` });
    return node;
  };
  const every = Math.ceil((stops.at(-1)[0] - stops[0][0] + 1) / 32); // turns to a number, so that each has room
  const marks = [];
  let start = 0;
  stops.forEach(([turn, , player, ...lost], at) => {
    if (stops[at + 1]?.[0] !== turn) {
      const label = !turn ? (stops.length < 50 ? "Deal" : "") : turn % every ? "" : String(turn);
      marks.unshift(place(make("span", `clb-span clb-seat-${turn ? player : "none"}`, label), start, at + 1 - start));
      start = at + 1;
    }
    if (lost[0] || lost[1]) {
      const amounts = lost.map((amount, seat) => amount && make("b", `clb-seat-${seat}`, every > 1 ? "" : `−${amount}`));
      marks.push(place(make("span", "clb-loss", ...amounts), at, 1));
    }
  });
  return marks;
}

// `go(index, dragged)` returns false while the kernel has yet to answer the last message.
function makeTimeline(go) {
  const [marks, thumb] = [make("div", "clb-marks"), make("div", "clb-thumb")];
  const node = make("div", "clb-timeline", marks, thumb);
  Object.assign(node, { tabIndex: 0, role: "slider", ariaLabel: "Timeline", ariaValueMin: 0 });
  let data, wanted = null, dragging = false, moved = false;

  const slots = () => Math.max(data.stops.length, FEWEST_SLOTS);
  const within = (at) => Math.max(0, Math.min(at, data.stops.length - 1));
  const under = (event) => {
    const box = node.getBoundingClientRect();
    return within(Math.floor(((event.clientX - box.left) / box.width) * slots()));
  };

  function want(at) {
    wanted = at;
    if (go(at, dragging && moved)) [wanted, moved] = [null, moved || at !== data.at];
  }

  node.onpointerdown = (event) => {
    if (event.button) return;
    node.setPointerCapture(event.pointerId);
    [dragging, moved] = [true, false];
    want(under(event));
  };
  node.onpointermove = (event) => {
    node.title = stopTitle(data, under(event));
    if (node.hasPointerCapture(event.pointerId) && under(event) !== (wanted ?? data.at)) want(under(event));
  };
  node.onkeydown = (event) => {
    const at = wanted ?? data.at;
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: data.stops.length - 1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    dragging = false;
    want(within(to));
  };

  function show(next) {
    const same = JSON.stringify(next.stops) === JSON.stringify(data?.stops);
    data = next;
    if (!same) marks.replaceChildren(...timelineMarks(data));
    Object.assign(thumb.style, { left: `${(100 * data.at) / slots()}%`, width: `${100 / slots()}%` });
    Object.assign(node, { ariaValueMax: data.stops.length - 1, ariaValueNow: data.at, ariaValueText: stopTitle(data, data.at) });
    if (!same) wanted = null; // it was a place on another line
    if (wanted !== null) want(wanted);
  }

  return { node, show };
}
