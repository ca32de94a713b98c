"""Things that happen. One wording serves a trigger, a "would" and a look back, whatever its tense."""
