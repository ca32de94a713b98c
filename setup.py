"""Compiles the engine and the bots with mypyc. Without a C compiler the install goes on, and the source runs."""

import os
import runpy
from pathlib import Path

from mypyc.build import mypycify
from setuptools import find_packages, setup

build = runpy.run_path(str(Path("crackers_lab", "build.py")))
extensions = []
if not os.environ.get("CRACKERS_LAB_PLAIN"):
    name = build["library_name"]()
    for old in [*Path("crackers_lab").glob("native_*"), *Path("build").glob("lib*/crackers_lab/native_*")]:
        if not old.name.startswith(name):
            old.unlink()
    options = ["--config-file=", "--follow-imports=silent", "--ignore-missing-imports"]
    sources = [str(path) for path in build["sources"]()]
    extensions = mypycify([*options, *sources], group_name=f"crackers_lab.{name}", opt_level="3", debug_level="0")
    for extension in extensions:
        extension.optional = True
        if "-O3" in extension.extra_compile_args:  # GCC or Clang; GCC otherwise stops inlining in a file this large
            extension.extra_compile_args += ["--param=inline-unit-growth=200", "--param=max-inline-insns-auto=110"]
            extension.extra_compile_args += ["-fno-plt", "-fno-semantic-interposition", "-Wno-error"]

# The notebooks and card sets travel inside the package, for `crackers-lab` to copy out.
carried = {
    f"crackers_lab.{'.'.join(path.parts)}": str(path) for path in [Path("notebooks"), *Path("card_sets").glob("*/")]
}
setup(
    ext_modules=extensions,
    packages=[*find_packages(include=["crackers_lab*"]), *carried],
    package_dir={"crackers_lab": "crackers_lab", **carried},
    package_data={"": ["*.csv", "*.txt", "*.ipynb", "*.html", "*.css", "*.js", "script/*.js", "py.typed"]},
)
