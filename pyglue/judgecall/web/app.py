"""The ASGI application: the JSON API under /api, and the page."""

import asyncio
import mimetypes
from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager
from dataclasses import replace
from importlib.metadata import version
from pathlib import Path
from typing import Annotated, Any

from fastapi import APIRouter, FastAPI, HTTPException, Query, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse, Response
from fastapi.staticfiles import StaticFiles

from judgecall.batch.jobs import Check, Job, Solve
from judgecall.batch.playing import ListMoves
from judgecall.errors import InvalidInput
from judgecall.report import solution
from judgecall.report.card import card_data
from judgecall.report.quantities import Quantity
from judgecall.scenario.documents import InvalidScenario, well_formed
from judgecall.scenario.fields import shown
from judgecall.scenario.schema import scenario_schema
from judgecall.solver.engine import Settings
from judgecall.solver.limits import Limits
from judgecall.web import cards, editing, gallery, models
from judgecall.web.guard import Guard
from judgecall.web.pool import Workers

_REFUSALS = {
    403: "The Host or Origin isn't this server's.",
    413: "The request is too large.",
    422: "The request isn't of the right shape.",
    503: "The queue is full. Try again after `Retry-After` seconds.",
}
_Name = Annotated[str, Query(max_length=200)]
api = APIRouter(
    prefix="/api",
    responses={status: {"model": models.Refusal, "description": text} for status, text in _REFUSALS.items()},
    generate_unique_id_function=lambda route: route.name,
)


@api.post("/solve", response_model=models.Solved)
async def solve(question: models.SolveQuestion, request: Request) -> Response:
    """Every outcome of a scenario, with its steps and rules. Read `verdict` and `complete` first."""
    if question.maximize and question.minimize:
        raise HTTPException(422, "give maximize or minimize, not both")
    try:
        quantity = Quantity.read(text) if (text := question.maximize or question.minimize) else None
    except InvalidInput as error:
        raise HTTPException(422, str(error)) from None
    wanted = solution.Request(
        tuple(question.why), quantity, not question.minimize, question.layers, question.listing, question.count
    )
    return await _answer(request, Solve(request.app.state.limits, wanted), question)


@api.post("/check", response_model=models.Checked)
async def check(question: models.Question, request: Request) -> Response:
    """Whether a scenario's expectations hold."""
    return await _answer(request, Check(request.app.state.limits), question)


@api.post("/moves", response_model=models.Moves)
async def moves(question: models.Question, request: Request) -> Response:
    """What each player could do after a scenario's actions, and why not. End them with `pause` for responses."""
    return await _answer(request, ListMoves(request.app.state.limits, spelled_out=True), question)


async def _answer(request: Request, job: Job, question: models.Question) -> Response:
    document = await run_in_threadpool(editing.document_of, question.scenario)
    job = replace(job, settings=request.app.state.settings)
    answering = asyncio.ensure_future(request.app.state.workers.answer(job, document))
    # The body has been read, so the only message left is that the client has gone.
    leaving = asyncio.ensure_future(request.receive())
    try:
        await asyncio.wait([answering, leaving], return_when=asyncio.FIRST_COMPLETED)
        if not answering.done():
            return Response(status_code=204)
        return await run_in_threadpool(JSONResponse, answering.result())
    finally:
        answering.cancel()
        leaving.cancel()


@api.post("/convert", response_model=list[models.Editable])
def convert(question: models.Question) -> Any:
    """Each scenario in the text, as data for an editor and as tidy YAML. Only its shape is checked."""
    try:
        return [editing.editable(node) for node in editing.nodes_in(question.scenario)]
    except InvalidScenario as error:
        raise HTTPException(422, f"line {error.line}: {error.problem}") from None


@api.get("/cards", response_model=list[models.CardSummary])
def complete_name(q: _Name) -> Any:
    """A few cards whose names have these letters, or nearly."""
    return cards.completions(q)


@api.get("/card", responses={404: {"model": models.Refusal}})
def card(name: _Name) -> dict[str, Any]:
    """How a card was understood, as `judgecall card --json` gives it."""
    found = cards.find_card(name)
    if found is None:
        raise HTTPException(404, f"no card is called {shown(name)}")
    return card_data(found)


@api.get("/examples")
def examples() -> list[models.Example]:
    """The library of scenarios."""
    numbered = enumerate(gallery.examples())
    return [models.Example(id=n, topic=gallery.topic_of(found), title=found.title) for n, found in numbered]


@api.get("/examples/{number}", response_model=models.Editable, responses={404: {"model": models.Refusal}})
def example(number: int) -> Any:
    """One scenario of the library, by its `id`."""
    if not 0 <= number < len(gallery.examples()):
        raise HTTPException(404, "there is no such example")
    return editing.editable(well_formed(gallery.examples()[number].content))


@api.get("/schema")
def schema() -> dict[str, Any]:
    """The JSON Schema of a scenario."""
    return scenario_schema()


async def _misshapen(_: Request, error: Exception) -> Response:
    assert isinstance(error, RequestValidationError)
    problems = [f"{shown('.'.join(map(str, entry['loc'])))}: {entry['msg']}" for entry in error.errors()[:5]]
    return JSONResponse({"detail": f"{'; '.join(problems)}. /api/openapi.json describes the JSON to send"}, 422)


def create_app(
    limits: Limits, jobs: int, queue: int, hosts: Collection[str] = (), settings: Settings | None = None
) -> FastAPI:
    """`hosts` are the names that it answers to, besides loopback's."""

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        app.state.settings = settings or Settings()
        app.state.limits, app.state.workers = limits, Workers(limits, jobs, queue)
        try:
            yield
        finally:
            app.state.workers.close()

    # FastAPI's own documentation pages load their scripts from the internet.
    app = FastAPI(
        title="judgecall",
        summary="A rules checker for Magic: The Gathering.",
        version=version("judgecall"),
        openapi_url="/api/openapi.json",
        docs_url=None,
        redoc_url=None,
        lifespan=lifespan,
        exception_handlers={RequestValidationError: _misshapen},
    )
    app.add_middleware(Guard, hosts=hosts)
    app.include_router(api)
    # The Windows registry may call scripts plain text, which browsers won't run.
    mimetypes.add_type("text/javascript", ".js")
    app.mount("/", StaticFiles(directory=Path(__file__).with_name("static"), html=True))
    return app
