"""stardew-bench from Python. The rules and the scores are all in the `bench` process that this steps."""

import gymnasium

from stardew_bench.env import StardewBenchEnv
from stardew_bench.errors import BenchError, InputError
from stardew_bench.state import State

__all__ = ["BenchError", "InputError", "StardewBenchEnv", "State"]

gymnasium.register("StardewBench-v0", entry_point="stardew_bench.env:StardewBenchEnv")
