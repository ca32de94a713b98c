"""The trigger graph, combos, simulation, statistics and figures."""
