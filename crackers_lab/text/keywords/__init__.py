"""A set's own keywords: what they are, where a line uses them, and how they come to be defined."""
