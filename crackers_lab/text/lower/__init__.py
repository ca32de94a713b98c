"""From a resolved syntax tree to the engine's abilities, in one pass and in reading order."""
