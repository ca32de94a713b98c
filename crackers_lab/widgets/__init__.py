"""The board and the explorers. A widget shows a view and sends back an action; it holds no rules."""
