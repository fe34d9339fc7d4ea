"""What `check` and `solve` do with one document. Each result is a record that can be printed as JSON."""

import hashlib
import time
from abc import ABC, abstractmethod
from dataclasses import asdict, dataclass, field
from functools import cache
from typing import Any

from judgecall.play.bounds import OpenRequest
from judgecall.play.solving import OpenSolving
from judgecall.report.solution import Request, no_solution, solution_data
from judgecall.rulebook.book import rulebook
from judgecall.scenario.documents import InvalidScenario
from judgecall.scenario.files import Document
from judgecall.scenario.reader import read_scenario
from judgecall.search.solving import Solving
from judgecall.solver.engine import Settings
from judgecall.solver.limits import Limits
from judgecall.stored import in_force
from judgecall.verify.checking import Verdict
from judgecall.verify.families import check_document

Record = dict[str, Any]
FORMAT_VERSION = 2
FAULT = "a fault in judgecall"


@cache
def _changed_rulebook() -> list[bytes]:
    """Its digest, if extra rules are in force."""
    return [hashlib.blake2b(ascii(list(rulebook().sources.values())).encode()).digest()] if in_force() else []


@dataclass(frozen=True)
class Job(ABC):
    limits: Limits
    settings: Settings = field(default_factory=Settings, kw_only=True)

    def __call__(self, document: Document) -> Record:
        started = time.thread_time()
        try:
            result = self._result(document)
        except InvalidScenario as error:
            result = self._refusal("invalid", document.located(error))
        except MemoryError:
            result = self._refusal("limit", f"the search ran out of its {self.limits.megabytes:,} MB of memory")
        except Exception as error:
            # Whatever goes wrong here, the rest of the set goes on and nothing is guessed.
            blamed = f"{FAULT} or in the extra rules" if in_force() else f"{FAULT}, which is worth reporting"
            result = self._refusal("fault", f"{blamed}: {error!r}")
        return self._record(document, result, time.thread_time() - started)

    def lost(self, document: Document, why: str, seconds: float, verdict: str = "limit") -> Record:
        """The record for a document whose worker died or hung."""
        return self._record(document, self._refusal(verdict, why), seconds)

    def fingerprint(self, document: Document) -> str:
        """Tells whether a stored result answers the same question about this document. Limits may differ."""
        request = getattr(self, "request", None)
        # Options that are off add nothing, so that stored results outlast new options.
        unfolded = [option for option in ("listing", "counting") if getattr(request, option, False)]
        solver = [self.settings.solver] * (self.settings.solver != Settings.solver)
        question = repr((document.content, request, *unfolded, *solver, *_changed_rulebook()))
        return hashlib.blake2b(question.encode(errors="replace"), digest_size=8).hexdigest()

    def _record(self, document: Document, result: Record, seconds: float) -> Record:
        return {
            "file": document.file,
            "title": document.title,
            **result,
            "seconds": round(seconds, 3),
            "extra_rules": in_force(),
            "line": document.content.line,
            "fingerprint": self.fingerprint(document),
            "version": FORMAT_VERSION,
        }

    @abstractmethod
    def _result(self, document: Document) -> Record: ...

    @abstractmethod
    def _refusal(self, verdict: str, message: str) -> Record: ...


class Check(Job):
    def _result(self, document: Document) -> Record:
        return asdict(check_document(document, self.limits, self.settings))

    def _refusal(self, verdict: str, message: str) -> Record:
        return asdict(Verdict(verdict, message))


@dataclass(frozen=True)
class Solve(Job):
    request: Request = field(default_factory=Request)
    _refusal = staticmethod(no_solution)

    def _result(self, document: Document) -> Record:
        scenario, request = read_scenario(document), self.request
        if isinstance(request, OpenRequest):
            solving = OpenSolving(scenario, self.limits, self.settings, explaining=True, bound=request.bound)
            return solution_data(solving.run(), request) | {"bound": str(solving.bound)}
        sought = request.quantity.names_in(scenario.cards) if request.quantity else ()
        found = Solving(scenario, self.limits, self.settings, explaining=True, unfolding=request.listing, sought=sought)
        return solution_data(found.run(), request)
