"""The trigger graph: what could happen, from the cards' text, and what did, from games."""
