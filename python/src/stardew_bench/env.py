import base64
import json
import os
from collections.abc import Mapping
from typing import Any, Literal

import gymnasium
from gymnasium import spaces

from stardew_bench.command import Command, find_bench
from stardew_bench.errors import InputError
from stardew_bench.pictures import Pixels, picture_space, to_pixels
from stardew_bench.process import BenchProcess
from stardew_bench.spaces import AnyText
from stardew_bench.state import State

Info = dict[str, Any]
# The view, or with a picture `{"view": ..., "picture": ...}`.
Observation = Any
Observe = Literal["text", "image", "both"]
Path = str | os.PathLike[str]


def _plain(value: Any) -> Any:
    """For `json.dumps`: NumPy's numbers and arrays, and mappings that are no dict."""
    return dict(value) if isinstance(value, Mapping) else value.tolist()


def _as_text(action: object) -> str:
    if isinstance(action, str):
        return action
    try:
        return json.dumps(action, default=_plain)
    except (TypeError, ValueError, AttributeError, RecursionError):
        return ""


def _given(**fields: Any) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value is not None}


def _observation(info: Info) -> Observation:
    """Takes the observation out of a reply, and leaves any picture's PNG in it as bytes."""
    view = info.pop("view")
    if "png" not in info:
        return view
    info["png"] = base64.b64decode(info["png"])
    return {"view": view, "picture": to_pixels(info["png"])}


class StardewBenchEnv(gymnasium.Env[Observation, str | Mapping[str, Any]]):
    """One scenario. An observation is the view, and an action the JSON text `{"tool": ..., "args": ...}`."""

    metadata: dict[str, Any] = {"render_modes": ["rgb_array"], "render_fps": 2}  # noqa: RUF012

    def __init__(
        self,
        scenario: Path,
        *,
        view: bool = True,
        observe: Observe = "text",
        backend: Literal["sim", "game"] = "sim",
        game_path: Path | None = None,
        out: Path | None = None,
        name: str = "agent",
        bench: Command | None = None,
        render_mode: Literal["rgb_array"] | None = None,
    ) -> None:
        if render_mode not in (None, "rgb_array"):
            raise InputError(f'The only render_mode is "rgb_array", not {render_mode!r}.')
        self.observation_space = AnyText()
        self.action_space = AnyText()
        self.render_mode = render_mode
        options = _given(
            scenario=os.fspath(scenario),
            view=view,
            observe=observe,
            backend=backend,
            gamePath=game_path and os.fspath(game_path),
        )
        self._opening = _given(op="open", options=options, out=out and os.path.abspath(out), name=name)
        self._command = find_bench(bench)
        self._process = BenchProcess(self._command, self._opening)
        if observe != "text":
            picture = picture_space(**self._process.greeting["pictureSize"])
            self.observation_space = spaces.Dict({"view": AnyText(), "picture": picture})
        self._has_seed = False
        self._tools = "[]"
        self._first: State | None = None
        self._state: State | None = None

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, Info]:
        """Starts an episode. `options` may name its `trial`; with no seed and no trial, the next one."""
        super().reset(seed=seed)
        unknown = set(options or {}) - {"trial"}
        if unknown:
            raise InputError(f'The only option of reset is "trial", not {sorted(unknown)}.')
        if not self._process.is_open:
            self._process = BenchProcess(self._command, self._opening)
            self._has_seed = False
        # Environments that were given no seed must not all play the same worlds. A stored run has its own.
        if seed is None and not self._has_seed and "out" not in self._opening:
            seed = int(self.np_random.integers(2**31))
        world = json.loads(json.dumps(_given(seed=seed, **(options or {})), default=_plain))
        info, update = self._process.ask({"op": "reset", **world})
        self._has_seed = True
        if "tools" in info:
            self._tools = json.dumps(info["tools"])
        self._first = self._state = State(None, update)
        return _observation(info), {**info, "tools": json.loads(self._tools), "state": self._state}

    def step(self, action: str | Mapping[str, Any]) -> tuple[Observation, float, bool, bool, Info]:
        """Plays one call. An action that makes no sense is a failed call, and counts against the limit."""
        info, update = self._process.ask({"op": "step", "action": _as_text(action)})
        info["state"] = self._state = State(self._state, update)
        if info["score"] is not None:
            info["score"] = float(info["score"])
        done, truncated = info.pop("done"), info.pop("truncated")
        return _observation(info), float(info.pop("reward")), done and not truncated, truncated, info

    def picture(self) -> bytes:
        """The farmer's surroundings as a PNG, whatever `observe` is."""
        return base64.b64decode(self._process.ask({"op": "picture"})[0]["png"])

    def render(self) -> Pixels | None:
        return to_pixels(self.picture()) if self.render_mode else None

    def snapshot(self) -> dict[str, Any]:
        """The episode as plain JSON, for `restore`. Only the simulator has snapshots."""
        return self._process.ask({"op": "snapshot"})[0]

    def restore(self, snapshot: Mapping[str, Any]) -> tuple[Observation, Info]:
        """Goes back to a snapshot of the same scenario, seed and trial. Returns its view and its state."""
        info, update = self._process.ask({"op": "restore", "snapshot": snapshot})
        info["state"] = self._state = State(self._first, update)
        return _observation(info), info

    def finish(self) -> dict[str, Any]:
        """The episode's result, as a line of episodes.jsonl. Before the end, this gives the episode up."""
        return self._process.ask({"op": "finish"})[0]

    def close(self) -> None:
        self._process.close()
