"""Which engine is running: the one that mypyc compiled, or the same source as plain Python.

A compiled module hides its source, so the compiled library carries a digest of the source in its name, and is
used only while that matches. `setup.py` loads this file by itself, so it imports nothing from the package.
"""

import os
import sys
from hashlib import sha256
from importlib.machinery import EXTENSION_SUFFIXES, SOURCE_SUFFIXES, FileFinder, SourceFileLoader
from pathlib import Path

PACKAGE = Path(__file__).parent
COMPILED = ("engine/**/*.py", "bots/*.py", "games/*/rules.py", "games/*/tactics.py", "text/parser.py", "text/lexer.py")
COMPILED_COUNTERS = ("sim/batch.py", "sim/counters/by_*.py", "sim/counters/watcher.py")
REBUILD = "uv sync --reinstall-package crackers-lab"


def sources() -> list[Path]:
    return sorted(
        path for pattern in COMPILED + COMPILED_COUNTERS for path in PACKAGE.glob(pattern) if path.name != "__init__.py"
    )


def library_name() -> str:
    digest = sha256(b"".join(path.read_bytes().replace(b"\r\n", b"\n") for path in sources()))
    return f"native_{digest.hexdigest()[:12]}"


def why_plain() -> str:
    """Why the source must run; empty if the compiled build can."""
    if os.environ.get("CRACKERS_LAB_PLAIN"):
        return "CRACKERS_LAB_PLAIN is set"
    built = [path.name for suffix in EXTENSION_SUFFIXES[:1] for path in PACKAGE.glob(f"native_*{suffix}")]
    if not built:
        return "there was no C compiler at install"
    if not any(name.startswith(library_name()) for name in built):
        return f"the source is newer than the build; rebuild with: {REBUILD}"
    return ""


def choose_engine() -> str:
    """Make imports pass over a stale build. Returns what `crackers_lab.engine_build` shows."""
    reason = why_plain()
    if not reason:
        return "compiled"
    for folder in {str(path.parent) for path in sources()}:
        sys.path_importer_cache[folder] = FileFinder(folder, (SourceFileLoader, SOURCE_SUFFIXES))
    return f"plain Python ({reason})"
