import tomllib
from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_every_package_goes_into_the_wheel():
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["setuptools"]["packages"]
    found = {".".join(path.parent.relative_to(ROOT / "pyglue").parts) for path in ROOT.glob("pyglue/**/__init__.py")}
    assert found - set(listed) == set()
