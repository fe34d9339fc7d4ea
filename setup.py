"""Works out the index and programs of the rulebook on installing, so that the first run is as quick as any."""

import compileall
import os
import subprocess
import sys

from setuptools import setup
from setuptools.command.build_py import build_py

STORE_EVERYTHING = """
import sys, judgecall
judgecall.__path__ += sys.argv[1:]
import judgecall.stored
for load in judgecall.stored.everything_stored():
    load()
"""


class BuildWithIndex(build_py):
    def run(self):
        super().run()
        # In a checkout, asp/ is outside the package's folder.
        root, more = ("pyglue", [os.getcwd()]) if self.editable_mode else (self.build_lib, [])
        subprocess.run([sys.executable, "-B", "-c", STORE_EVERYTHING, *more], cwd=root, check=True)
        if self.editable_mode:
            # pip does this for a wheel. Where Python may not write bytecode, each run would compile the sources again.
            compileall.compile_dir(root, quiet=1)


setup(cmdclass={"build_py": BuildWithIndex})
