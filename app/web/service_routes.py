"""The routes that judge plans, read photos, and show the knowledge and the spending."""

from collections.abc import Callable
from typing import Annotated, Literal

from anyio import CapacityLimiter
from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import HTMLResponse

from ...formatting import render
from ...verifier.reports import plain
from ..service import responses
from ..service.cancellation import in_thread
from ..service.paths import without_paths
from ..service.requests import (
    InstructionRequest,
    PerceiveRequest,
    RepairRequest,
    ReplayRequest,
    RunRequest,
    VerifyRequest,
)
from ..service.service import Service
from .routing import FAILURES, Route, reply

QUICK_THREADS, SLOW_THREADS = 8, 4


def service_router(service: Service) -> APIRouter:
    """It trusts every request. Mount it behind `RequestFilter`."""
    router = APIRouter(prefix="/api", route_class=Route, responses=FAILURES)
    # A queue of searches or photos does not hold up a verification.
    quick, slow, looking = CapacityLimiter(QUICK_THREADS), CapacityLimiter(SLOW_THREADS), CapacityLimiter(1)

    @router.post("/verify", response_model=responses.VerifyResponse)
    async def verify(request: VerifyRequest, client: Request, timeline: bool = False) -> Response:
        """Every verdict has the status 200. Run the plan only if `decision` is `approve`."""

        def work() -> Response:
            report, shown = service.verify(service.case(dict(request)), timeline)
            if shown is None:
                return reply(**report.to_dict())
            more = {"timeline": shown.changes, "clock": shown.clock, "floor_plan": shown.floor_plan}
            return reply(**report.to_dict(), **{name: plain(value) for name, value in more.items()})

        return await _answer(client, quick, work)

    @router.post("/report", response_class=Response, responses={200: {"content": {"text/html": {}}}})
    async def report(request: VerifyRequest, client: Request) -> Response:
        """Verifies, and gives one HTML page that `planvet recheck` can confirm."""

        def work() -> Response:
            return HTMLResponse(render(without_paths(service.verify(service.case(dict(request)))[0]), "html"))

        return await _answer(client, quick, work)

    @router.post("/repair", response_model=responses.RepairResponse)
    async def repair(request: RepairRequest, client: Request) -> Response:
        """The smallest edit found that verifies SAFE and still does the job, or a refusal."""
        return await _answer(client, slow, lambda: reply(**service.repair(service.case(dict(request))).to_dict()))

    @router.post("/plan", response_model=responses.OutcomeResponse)
    async def plan(request: InstructionRequest, client: Request) -> Response:
        """A verified plan for an instruction, or a refusal."""
        return await _answer(client, slow, lambda: reply(**service.plan(service.case(dict(request))).to_dict()))

    @router.post("/perceive", response_model=responses.PerceptionResponse)
    async def perceive(request: PerceiveRequest, client: Request) -> Response:
        """A scene from photos. With a local model it can take minutes."""
        return await _answer(client, looking, lambda: reply(**service.perceive(request)))

    @router.post("/simulate", response_model=responses.RunResponse)
    async def simulate(request: RunRequest, client: Request) -> Response:
        """Runs the plan under guard in the built-in simulator."""

        def work() -> Response:
            run, frames = service.run(service.case(dict(request)), request.faults, request.repairs)
            return reply(**run.to_dict(), frames=plain(frames))

        return await _answer(client, slow, work)

    @router.post("/replay", response_model=responses.ReplayResponse)
    async def replay(request: ReplayRequest, client: Request) -> Response:
        """What a run sent and saw, from its journal."""
        return await _answer(client, slow, lambda: reply(frames=plain(service.replay(request.journal))))

    @router.get("/axioms", response_model=responses.EntriesResponse)
    def axioms(
        q: Annotated[str, Query(max_length=200, description="Words that must all occur.")] = "",
        kind: Literal["hazard", "action", "class", "property"] | None = None,
        offset: Annotated[int, Query(ge=0)] = 0,
        limit: Annotated[int, Query(ge=1, le=200)] = 50,
    ) -> Response:
        """The knowledge in force, each axiom with its source."""
        found = service.reloader.current().catalogue.search(q, kind)
        return reply(total=len(found), entries=plain(found[offset : offset + limit]))

    @router.get("/ledger", response_model=responses.SpendingResponse)
    def ledger() -> Response:
        """Today's calls to models, and the daily caps."""
        return reply(**service.spending())

    return router


async def _answer(client: Request, threads: CapacityLimiter, work: Callable[[], Response]) -> Response:
    async def hung_up() -> None:
        while (await client.receive())["type"] != "http.disconnect":
            pass

    return await in_thread(work, threads, hung_up)
