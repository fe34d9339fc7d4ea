"""Runs scenario files as pytest tests. docs/batches.md shows how.

pytest loads this for every project that has judgecall installed, so the solver is imported only when it is needed.
"""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

from judgecall.printable import one_line

if TYPE_CHECKING:
    from judgecall.scenario.files import Document

_SECONDS = 300
_FILES = pytest.StashKey[dict[Path, Path | None]]()
"""Each real file of `judgecall_paths`, with the path that pytest has collected it under."""


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addini("judgecall_paths", "Files and folders of judgecall scenarios, to collect as tests.", type="paths")
    parser.addini("judgecall_timeout", "Seconds of CPU time for each scenario.", default=str(_SECONDS))
    parser.addini("judgecall_strict", "Require a title and expectations, and audit each call.", type="bool")
    parser.addini("judgecall_solver", "What takes the steps: compiled or clingo.", default="compiled")


def pytest_configure(config: pytest.Config) -> None:
    config.stash[_FILES] = {}
    if problem := _wrong_solver(config.getini("judgecall_solver")):
        raise pytest.UsageError(f"judgecall_solver: {problem}")
    for path in config.getini("judgecall_paths"):
        from judgecall.scenario.files import files_in

        for file in files_in([path]):
            if not file.is_file():
                problem = "has no scenario file in it" if file.is_dir() else "doesn't exist"
                raise pytest.UsageError(f"judgecall_paths: {file} {problem}")
            config.stash[_FILES][file.resolve()] = None


def _wrong_solver(solver: str) -> str:
    return "" if solver in ("compiled", "clingo") else f"the solver is compiled or clingo, not {solver!r}"


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    files = parent.config.stash[_FILES]
    # Links can give one file several paths. It is collected under the first.
    if files and (real := file_path.resolve()) in files and files[real] in (None, file_path):
        files[real] = file_path
        return ScenarioFile.from_parent(parent, path=file_path)
    return None


def pytest_collection_finish(session: pytest.Session) -> None:
    config = session.config
    is_whole_run = config.args_source == config.ArgsSource.TESTPATHS or all(
        (config.invocation_params.dir / argument).resolve() == config.rootpath.resolve() for argument in config.args
    )
    is_narrowed = config.getoption("ignore") or config.getoption("ignore_glob") or session.testsfailed
    missed = [file for file, collected_as in config.stash[_FILES].items() if not collected_as]
    if missed and is_whole_run and not is_narrowed:
        raise pytest.UsageError(f"judgecall_paths: pytest doesn't look at {missed[0]}. Add its folder to testpaths")


class ScenarioFile(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        from judgecall.scenario.files import documents_in

        names = set()
        for document in documents_in([self.path]):
            name = _name(document)
            name += f" (line {document.content.line})" * (name in names)
            names.add(name)
            yield ScenarioItem.from_parent(self, name=name, document=document)


class ScenarioItem(pytest.Item):
    def __init__(self, *, document: "Document", **arguments: Any) -> None:
        super().__init__(**arguments)
        self._document = document

    def runtest(self) -> None:
        seconds, strict, solver = (self.config.getini(f"judgecall_{name}") for name in ("timeout", "strict", "solver"))
        _require_holds(self._document, float(seconds), strict, solver)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, self._document.content.line - 1, self.name


def scenario_tests(
    *paths: str | Path, seconds: float = _SECONDS, strict: bool = False, solver: str = "compiled"
) -> Callable[..., None]:
    """A test function with one case for each scenario in these files and folders. It needs no configuration."""
    from judgecall.scenario.files import documents_in

    if not paths:
        raise ValueError("scenario_tests needs at least one file or folder")
    if problem := _wrong_solver(solver):
        raise ValueError(problem)
    documents = list(documents_in(map(Path, paths)))

    @pytest.mark.parametrize(
        "document", documents, ids=lambda document: f"{Path(document.file).stem}: {_name(document)}"
    )
    def test(document: "Document") -> None:
        _require_holds(document, seconds, strict, solver)

    return test


def _name(document: "Document") -> str:
    return one_line(document.title) or f"line {document.content.line}"


def _require_holds(document: "Document", seconds: float, strict: bool, solver: Any) -> None:
    from judgecall.scenario.documents import Node
    from judgecall.solver.engine import Settings
    from judgecall.solver.limits import Limits
    from judgecall.verify.families import check_document

    where = f"{document.file}:{document.content.line}"
    if strict and isinstance(document.content, Node):
        expects = any(
            key.value == "expect" and (value.size > 1 or value.value) for key, value in document.content.entries
        )
        if not (document.title and expects):
            pytest.fail(f"{where}: a scenario needs a title and expectations", pytrace=False)
    verdict = check_document(document, Limits(seconds), Settings(solver=solver, audit=strict))
    if verdict.verdict != "holds":
        lines = [f"{where}: {verdict.verdict}: {verdict.message}", *verdict.counterexample]
        pytest.fail("\n".join(map(one_line, lines)), pytrace=False)
