"""Plays the workload through Gymnasium, and prints the seconds that it took, without starting up."""

import json
import sys
import time

import gymnasium

scenario, episodes, calls = sys.argv[1], int(sys.argv[2]), json.loads(sys.argv[3])

with gymnasium.make("stardew_bench:StardewBench-v0", scenario=scenario) as env:
    made = failed = 0
    started = time.perf_counter()
    for trial in range(1, episodes + 1):
        env.reset(seed=1, options={"trial": trial})
        for tool, args in calls:
            view, _, _, truncated, info = env.step(json.dumps({"tool": tool, "args": args}))
            made += 1
            failed += not info["ok"]
        assert truncated
    seconds = time.perf_counter() - started
print(json.dumps({"seconds": seconds, "episodes": episodes, "calls": made, "wastedRatio": failed / made}))
