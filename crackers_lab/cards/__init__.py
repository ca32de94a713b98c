"""Sheets, card sets, decks and their checks."""
