"""Prints the tables of docs/performance.md: `uv run python benchmarks/report.py [PART...]`."""

import platform
import sys

import engine
import features
import graph
import sets

import crackers_lab as cl


def table(header, rows):
    print("\n| " + " | ".join(header) + " |\n|---" + "|--:" * (len(header) - 1) + "|")
    for name, *values in rows:
        cells = [f"{x:,.0f}" if x >= 100 else f"{x:.2f}" if x >= 0.1 else f"{x:.3f}" for x in values]
        print("| " + " | ".join([name, *cells]) + " |", flush=True)


def simulation():
    table(["Simulation on one core", "Result"], engine.ratios().items())


def workers():
    table(["Long runs", "Result"], [("Two workers: x one", engine.second_worker()), *engine.million().items()])


def everyday():
    table(["Starting", "Seconds"], features.start_up().items())
    for title, (usual, large) in features.groups():
        table([title, "Usual, s", "Large, s", "Ratio"], [(x, y, large[x], large[x] / y) for x, y in usual.items()])


def explorers():
    table(["Graph, combos, drafts, explorer and print", "Seconds"], (graph.timings() | sets.timings()).items())


if __name__ == "__main__":
    print(f"Python {platform.python_version()}, {cl.engine_build}")
    for part in (simulation, workers, everyday, explorers):
        if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
            part()
