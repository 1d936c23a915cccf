"""The Inspect task: `inspect eval stardew_bench/play --model MODEL`."""

import base64
import math
from collections.abc import Sequence
from typing import Any, get_args

import anyio
from inspect_ai import Task, task
from inspect_ai.dataset import Sample
from inspect_ai.model import ChatMessageSystem, ChatMessageUser, Content, ContentImage, ContentText
from inspect_ai.scorer import Score, Scorer, Target, accuracy, grouped, mean, scorer, stderr
from inspect_ai.solver import Generate, Solver, TaskState, solver
from inspect_ai.tool import Tool, ToolDef, ToolError, ToolParams, ToolSource
from inspect_ai.util import store

from stardew_bench.command import find_bench
from stardew_bench.env import Info, Observation, Observe, StardewBenchEnv
from stardew_bench.errors import InputError
from stardew_bench.process import BenchProcess

# Inspect answers a call that fails its own checks, so the referee's limit alone might never end a sample.
MESSAGES_PER_CALL = 4
SAMPLE_KEY = "stardew_bench:sample"


def _shown(observation: Observation, info: Info, before: str = "") -> str | list[Content]:
    """The view after the words `before`, and then its picture, if it has one."""
    if "png" not in info:
        return f"{before}{observation}"
    url = "data:image/png;base64," + base64.b64encode(info["png"]).decode()
    return [ContentText(text=before + observation["view"]), ContentImage(image=url)]


class _Episode:
    """One sample's environment. It is stepped in a thread, so that other samples go on meanwhile."""

    def __init__(self, state: TaskState) -> None:
        self._state = state
        self._turn = anyio.Lock()
        self.env = StardewBenchEnv(state.metadata["file"], observe=state.metadata["observe"])
        self.tools: list[Tool] = []

    async def begin(self) -> None:
        seed, trial = self._state.metadata["seed"], self._state.metadata["trial"]
        observation, info = await anyio.to_thread.run_sync(
            lambda: self.env.reset(seed=seed, options={"trial": trial})
        )
        self.tools = [self._tool(**tool) for tool in info["tools"]]
        self._state.messages = [
            ChatMessageSystem(content=info["instructions"]),
            ChatMessageUser(content=_shown(observation, info)),
        ]
        self._state.tools = self.tools

    async def step(self, action: str | dict[str, Any]) -> tuple[Observation, Info]:
        async with self._turn:
            seen, _, terminated, truncated, info = await anyio.to_thread.run_sync(self.env.step, action)
        if terminated or truncated:
            self._state.completed = True
        return seen, info

    def _tool(self, name: str, description: str, inputSchema: dict[str, Any]) -> Tool:
        async def execute(**kwargs: Any) -> str | list[Content]:
            observation, info = await self.step({"tool": name, "args": kwargs})
            reply = _shown(observation, info, f"{info['text']}\n\n")
            # Inspect's errors cannot hold a picture.
            if not info["ok"] and isinstance(reply, str):
                raise ToolError(reply)
            return reply

        parameters = ToolParams.model_validate(inputSchema)
        # Inspect refuses a parameter that has no description.
        for key, parameter in parameters.properties.items():
            parameter.description = parameter.description or key
        return ToolDef(execute, name, description, parameters, parallel=False).as_tool()


_episodes: dict[str, _Episode] = {}


def _current() -> _Episode:
    return _episodes[store().get(SAMPLE_KEY)]


class GameTools(ToolSource):
    """The current sample's tools, for an agent that takes its own list: `react(tools=[GameTools()])`."""

    async def tools(self) -> list[Tool]:
        return _current().tools


@solver
def _begin() -> Solver:
    async def solve(state: TaskState, generate: Generate) -> TaskState:
        episode = _episodes[state.uuid] = await anyio.to_thread.run_sync(_Episode, state)
        state.store.set(SAMPLE_KEY, state.uuid)
        await episode.begin()
        return state

    return solve


async def _close(state: TaskState) -> None:
    if episode := _episodes.pop(state.uuid, None):
        await anyio.to_thread.run_sync(episode.env.close)


@solver
def call_tools_to_the_end() -> Solver:
    """The default. A reply with no tool call is a failed call, as it is for the built-in agent."""

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        while not state.completed:
            state = await generate(state, tool_calls="single")
            if not state.output.message.tool_calls:
                observation, info = await _current().step("")
                content = _shown(observation, info, "That was no tool call.\n\n")
                state.messages.append(ChatMessageUser(content=content))
        return state

    return solve


async def _result() -> dict[str, Any]:
    return await anyio.to_thread.run_sync(_current().env.finish)


def _score(value: float | None, result: dict[str, Any]) -> Score:
    """Inspect leaves NaN out of its metrics, so graded and pass-or-fail results are never added together."""
    kept = ("outcome", "ending", "score", "relativeScore", "calls", "wastedCalls", "falseClaims", "days")
    return Score(
        value=math.nan if value is None else value,
        explanation=f"{result['outcome']} ({result['ending']})",
        metadata={key: result[key] for key in kept},
    )


@scorer(metrics=[accuracy(), stderr(cluster="scenario")])
def verified() -> Scorer:
    async def score(state: TaskState, target: Target) -> Score:
        result = await _result()
        return _score({"verified": 1, "failed": 0}.get(result["outcome"]), result)

    return score


@scorer(metrics=[grouped(mean(), "scenario", all=False)])
def points() -> Scorer:
    async def score(state: TaskState, target: Target) -> Score:
        result = await _result()
        return _score(result["score"], result)

    return score


@scorer(metrics=[mean(), stderr(cluster="scenario")])
def relative_score() -> Scorer:
    async def score(state: TaskState, target: Target) -> Score:
        result = await _result()
        return _score(result["relativeScore"], result)

    return score


def _names(given: str | Sequence[str]) -> list[str]:
    return [given] if isinstance(given, str) else list(given)


@task
def play(
    scenarios: str | Sequence[str] = (),
    tags: str | Sequence[str] = (),
    trials: int = 5,
    seed: int = 1,
    observe: Observe = "text",
) -> Task:
    """Plays the worlds that `bench run` plays with the same options, on the simulator."""
    if not isinstance(trials, int) or trials < 1:
        raise InputError("trials must be a whole number from 1.")
    if observe not in get_args(Observe):
        raise InputError(f"observe must be text, image or both, not {observe!r}.")
    process = BenchProcess(find_bench(None), {"op": "list", "paths": _names(scenarios), "tags": _names(tags)})
    process.close()
    listed = process.greeting["scenarios"]
    samples = [
        Sample(
            id=f"{one['id']}.{trial}",
            input=one["objective"],
            metadata={
                "scenario": one["id"],
                "file": one["file"],
                "seed": seed,
                "trial": trial,
                "observe": observe,
            },
        )
        for trial in range(1, trials + 1)
        for one in listed
    ]
    return Task(
        dataset=samples,
        setup=_begin(),
        solver=call_tools_to_the_end(),
        cleanup=_close,
        scorer=[
            *([verified()] if any(one["hasSuccess"] for one in listed) else []),
            *([points(), relative_score()] if any(one["hasScore"] for one in listed) else []),
        ],
        message_limit=MESSAGES_PER_CALL * (1 + max(one["decisions"] for one in listed)),
        # Inspect reuses a log only for the same version.
        version=process.greeting["version"],
    )
