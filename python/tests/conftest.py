import json
import os
import subprocess
from collections.abc import Callable, Iterator
from pathlib import Path

import gymnasium
import pytest

ROOT = Path(__file__).parents[2]
MAIN = ROOT / "dist" / "cli" / "main.js"
ENV_ID = "stardew_bench:StardewBench-v0"

os.environ["STARDEW_BENCH_COMMAND"] = str(MAIN)
os.environ["PYTHONPATH"] = str(ROOT / "python" / "src")

ROW = [{"x": x, "y": 20} for x in range(62, 67)]
SCENARIO = {
    "objective": "Plant the 5 Parsnip Seeds – all of them 🌱.",  # noqa: RUF001
    "save": "new",
    "setup": {
        "weather": "sun",
        "tile": [64, 17],
        "inventory": {"Parsnip Seeds": 5},
        "clear": [{"from": [58, 17], "to": [79, 28]}],
        "soil": [{"from": [62, 20], "to": [66, 20]}],
    },
    "success": "plantedCrops >= 5",
    "limits": {"decisions": 4},
    "solution": [{"do": "plant", "item": "Parsnip Seeds", "tiles": {"find": "empty soil"}}],
}


def call(tool, **args):
    return json.dumps({"tool": tool, "args": args})


def plant(tiles=ROW):
    return call("plant", item="Parsnip Seeds", tiles=tiles)


def bench(*args):
    """Runs a command that must succeed, and returns what it printed."""
    done = subprocess.run(["node", MAIN, *args], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def write_scenario(folder, name="row", **changes):
    path = folder / f"{name}.json"
    path.write_text(json.dumps({k: v for k, v in {**SCENARIO, **changes}.items() if v is not None}))
    return str(path)


@pytest.fixture
def scenario(tmp_path):
    return write_scenario(tmp_path)


@pytest.fixture
def make(scenario) -> Iterator[Callable[..., gymnasium.Env]]:
    made = []

    def make(**options):
        made.append(gymnasium.make(ENV_ID, **{"scenario": scenario, **options}))
        return made[-1]

    yield make
    for env in made:
        env.close()


@pytest.fixture(scope="session")
def env(tmp_path_factory):
    """One process for the tests that only play."""
    with gymnasium.make(ENV_ID, scenario=write_scenario(tmp_path_factory.mktemp("shared"))) as env:
        yield env
