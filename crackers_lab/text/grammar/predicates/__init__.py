"""Lasting changes. A `predicate` is said of SUBJECT, a card; a `standing` is said of ACTOR, a player."""
