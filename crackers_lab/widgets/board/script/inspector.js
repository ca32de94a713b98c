// The log beside the table, oldest first, and under it the answer to a click on an event or a stat.

function eventRow({ id, text, depth, marked }) {
  const row = button(`clb-event ${marked ? "clb-marked" : ""}`, { type: "event", id }, text);
  row.style.paddingLeft = `${5 + 9 * Math.min(depth, 8)}px`;
  return row;
}

function logSection({ title, player, changes, events, earlier }) {
  return make("section", `clb-section clb-seat-${player ?? "none"}`, make("h5", "", title),
    earlier > 0 && make("p", "clb-none", `${earlier} earlier events are in game.events.`),
    ...events.map(eventRow),
    changes.length > 0 && make("details", "clb-changes", make("summary", "", "What changed"), ...changes.map((line) => make("div", "", line))));
}

function closeButton(...parts) {
  return button("clb-close", { type: "close", parts }, "Close");
}

function makeInspector() {
  const [log, detail] = [make("div", "clb-log"), make("section", "clb-detail")];
  const more = button("clb-more", { type: "more" }, "Show earlier stages");
  const none = make("p", "clb-none", "What happens will be listed here. Click a line to see why.");
  const node = make("aside", "clb-inspector", log, detail);
  let stamp, oldest;

  function show(view) {
    const old = new Map([...log.children].map((section) => [section.source, section]));
    const sections = view.log.sections.map((data) => {
      const source = JSON.stringify(data);
      const section = old.get(source) ?? logSection(data);
      old.delete(source);
      return Object.assign(section, { source });
    });
    keepInOrder(log, sections.length ? [...(view.log.more ? [more] : []), ...sections] : [none]);
    for (const row of log.querySelectorAll(".clb-event")) row.classList.toggle("clb-new", row.message.id > view.log.seen);
    fill(detail, view.detail, ({ title, lines, tree }) =>
      [closeButton("detail"), make("h5", "", title), ...lines.map((line) => make("p", "", line)), ...tree.map(eventRow)]);
    const [moved, previous] = [view.stamp !== stamp, oldest];
    for (const changes of moved ? log.querySelectorAll(".clb-changes") : []) {
      changes.open = changes.parentNode === sections.at(-1) || !changes.previousSibling.message;
    }
    [stamp, oldest] = [view.stamp, sections[0]];
    return () => {
      if (moved) log.scrollTop = log.scrollHeight;
      else if (previous?.isConnected && previous !== oldest) log.scrollTop = previous.offsetTop - log.clientHeight / 2;
    };
  }

  return { node, show };
}
