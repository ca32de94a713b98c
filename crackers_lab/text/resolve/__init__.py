"""From a syntax tree to abilities: scope, pronouns and targets."""
