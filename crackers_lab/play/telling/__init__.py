"""A game in words, tables and charts."""
