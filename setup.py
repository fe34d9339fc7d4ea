"""Builds the rulebook's index into the wheel, so that the first run is as quick as any. See judgecall/stored.py."""

import subprocess
import sys

from setuptools import setup
from setuptools.command.build_py import build_py

STORE_EVERYTHING = """
import judgecall.oracle.reading, judgecall.rulebook.slicing, judgecall.solver.templating, judgecall.stored
for load in judgecall.stored.EVERYTHING:
    load()
"""


class BuildWithIndex(build_py):
    def run(self):
        super().run()
        if not self.editable_mode:
            subprocess.run([sys.executable, "-B", "-c", STORE_EVERYTHING], cwd=self.build_lib, check=True)


setup(cmdclass={"build_py": BuildWithIndex})
