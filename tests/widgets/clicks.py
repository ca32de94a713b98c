"""Clicking on a widget without a browser, with the messages that its script would send."""

import ipywidgets as w


def parts(widget):
    yield widget
    for child in getattr(widget, "children", ()):
        yield from parts(child)


def button(widget, label):
    return next(x for x in parts(widget) if isinstance(x, w.Button) and x.description == label)


def press(widget, label):
    button(widget, label).click()


def press_at(widget, label, stamp):
    """A press as it comes from the browser, naming what was on the screen."""
    button(widget, label)._handle_custom_msg({"stamp": str(stamp)}, [])


def tab(board, title):
    board.tabs.selected_index = list(board.tabs.titles).index(title)
    return board.panels[board.tabs.selected_index]


def send(board, type, **fields):
    board.click({"type": type, "stamp": board.surface.view["stamp"], **fields})
    assert not board.surface.view["notice"].get("error"), board.surface.view["notice"]


def cards_shown(view):
    zones = [side[zone] for side in view["table"]["sides"] for zone in ("field", "hand")]
    return [card for cards in [view.get("spread", {}).get("cards", []), *zones[::-1]] for card in cards if card]


def click_card(board, name):
    send(board, "card", id=next(card["id"] for card in cards_shown(board.surface.view) if card["label"] == name))


def buttons(view):
    return [*view.get("menu", {}).get("options", []), *view.get("buttons", [])]


def choose(board, text):
    """Press the button, of a card's menu or of the bar, that has this in its label."""
    send(board, **next(x["send"] for x in buttons(board.surface.view) if text in x["label"]))


def log_of(board):
    return [event["text"] for section in board.surface.view["log"]["sections"] for event in section["events"]]
