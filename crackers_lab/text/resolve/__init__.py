"""Settling what the words leave open: the parts of an ability, scope, costs, and what each pronoun stands for."""
