"""A build hook: with HPDECK_COMPILE=1, the wheel also holds the engines as compiled by mypyc."""

import os
import shutil
import subprocess
import sys
import tempfile
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# The rulebooks are doors that run once a game, and programs subclass and pickle what is in them.
INTERPRETED = ("__init__.py", "rulebook.py")
SETUP = """
import sys

from mypyc.build import mypycify
from setuptools import setup

modules = mypycify(
    ["--follow-imports=silent", "--ignore-missing-imports", *{files}],
    opt_level="1",
    debug_level="0",
    group_name="hpdeck.engine.compiled",
)
# Warnings are of no use on generated C, and looking for them takes minutes.
for module in modules if sys.platform != "win32" else ():
    module.extra_compile_args += ["-w", "-Wno-misleading-indentation"]
setup(name="engines", packages=[], ext_modules=modules, script_args=["--quiet", "build_ext", "--inplace"])
"""


class CompileEngines(BuildHookInterface):
    wanted = os.environ.get("HPDECK_COMPILE") == "1"

    def dependencies(self):
        return ["mypy>=2.5,<2.6", "setuptools"] if self.wanted else []

    def initialize(self, version, build_data):
        if not self.wanted:
            return
        if version == "editable":
            sys.exit("HPDECK_COMPILE=1 needs an ordinary install: leave out -e.")
        # In a copy, since an extension left in the checkout would hide later changes to its source.
        self.scratch = tempfile.TemporaryDirectory()
        copy = Path(self.scratch.name)
        shutil.copytree(Path(self.root, "hpdeck"), copy / "hpdeck")
        sources = sorted(path for path in (copy / "hpdeck" / "engine").rglob("*.py") if path.name not in INTERPRETED)
        files = [path.relative_to(copy).as_posix() for path in sources]
        subprocess.run([sys.executable, "-c", SETUP.format(files=files)], cwd=copy, check=True)
        for extension in (copy / "hpdeck").rglob(f"*{EXTENSION_SUFFIXES[0]}"):
            build_data["force_include"][str(extension)] = extension.relative_to(copy).as_posix()
        build_data.update(pure_python=False, infer_tag=True)

    def finalize(self, version, build_data, artifact_path):
        if self.wanted:
            self.scratch.cleanup()
