import json
import pickle
import subprocess
import warnings

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from conftest import ENV_ID, ROOT, ROW, call, plant, write_scenario
from stardew_bench import InputError


def test_check_env_passes_with_no_warning(env):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(env.unwrapped)


def test_the_first_example_in_the_docs_wins(capsys):
    page = (ROOT / "docs" / "python.md").read_text(encoding="utf-8")
    exec(page.split("```python\n")[1].split("```")[0], {})
    assert capsys.readouterr().out.endswith("\n1.0 verified\n")


def test_a_win_terminates_and_earns_one(env):
    view, start = env.reset(seed=3)
    assert "Parsnip Seeds" in view
    assert "🌱" in start["instructions"]
    assert (start["seed"], start["trial"]) == (3, 1)
    assert "plant" in [tool["name"] for tool in start["tools"]]

    _, *signals, first = env.step(plant(ROW[:2]))
    assert (signals, first["ok"], first["outcome"]) == ([0, False, False], True, None)
    _, *signals, last = env.step({"tool": "plant", "args": {"item": "Parsnip Seeds", "tiles": np.array(ROW)}})
    assert (signals, last["outcome"], last["score"]) == ([1, True, False], "verified", None)
    assert env.unwrapped.finish()["calls"] == 2
    assert env.step(plant())[1] == 0

    # Read last to first: each state is still that of its own step.
    sown = [info["state"]["counters"].get("sown.Parsnip", 0) for info in (last, first, start)]
    assert sown == [5, 2, 0]
    assert pickle.loads(pickle.dumps(first["state"])) == first["state"].to_dict()

    _, following = env.reset()
    assert (following["seed"], following["trial"], following["tools"]) == (3, 2, start["tools"])


def test_a_false_claim_terminates(env):
    env.reset(seed=1)
    _, reward, terminated, truncated, info = env.step(call("stop", status="done", reason="Done."))
    assert (reward, terminated, truncated, info["ending"]) == (0, True, False, "false_claim")


@pytest.mark.parametrize(
    "action",
    [
        "",
        "plant the seeds\nnow",
        '{"tool": "plant"',
        '{"tool": 3}',
        '{"tool": "fly", "args": {}}',
        '{"tool": "plant", "args": {"tiles": "all"}}',
        '{"tool": "plant", "args": []}',
        '{"tool": "\ud800\u2028"}',
        "[" * 50_000,
        "x" * 3_000_000,
        {"tool": "navigate", "args": {"x": float("nan"), "y": 1}},
        None,
        7,
        b"bytes",
        object(),
    ],
    ids=lambda action: ascii(action)[:20] if isinstance(action, str) else type(action).__name__,
)
def test_nonsense_is_a_failed_call_until_the_limit_truncates(env, action):
    env.reset(seed=1)
    steps = [env.step(action) for _ in range(4)]
    assert [step[1:4] for step in steps] == [(0, False, False)] * 3 + [(0, False, True)]
    assert all(not step[4]["ok"] and step[4]["text"] for step in steps)
    assert env.unwrapped.finish()["classes"]["invalid"] == 4


def test_rewards_add_up_to_the_score_and_a_graded_limit_terminates(make, tmp_path):
    env = make(scenario=write_scenario(tmp_path, success=None, score="plantedCrops", limits={"decisions": 2}))
    env.reset(seed=1)
    steps = [env.step(plant(tiles)) for tiles in (ROW[:1], ROW[1:3])]
    assert [step[1:4] for step in steps] == [(1, False, False), (2, True, False)]
    assert (steps[1][4]["outcome"], steps[1][4]["score"]) == ("graded", 3)


STATE_IN_NODE = """
const [api, scenario, calls] = process.argv.slice(1);
const env = await (await import(api)).createEnv({ scenario });
await env.reset({ seed: 5 });
for (const { tool, args } of JSON.parse(calls)) await env.step(tool, args);
console.log(JSON.stringify(env.state()));
"""


@pytest.mark.parametrize(
    ("scenario", "calls"),
    [
        ("grow-parsnips", [call("till", tiles=ROW), call("sleep"), call("travel", location="Town")]),
        ("split-the-work", [call("stardew_spawn"), call("wait", minutes=30), call("sleep")]),
    ],
)
def test_the_state_is_that_of_create_env_also_after_a_restore(make, scenario, calls):
    env = make(scenario=scenario)
    env.reset(seed=5)
    view, *_, saved_info = env.step(calls[0])
    saved = json.loads(json.dumps(env.unwrapped.snapshot()))
    ahead = [env.step(one) for one in calls[1:]]
    assert all(step[4]["ok"] for step in ahead)

    restored_view, restored = env.unwrapped.restore(saved)
    assert (restored_view, restored["state"]) == (view, saved_info["state"])
    assert [env.step(one) for one in calls[1:]] == ahead

    api = (ROOT / "dist" / "bench" / "index.js").as_uri()
    node = ["node", "--input-type=module", "-e", STATE_IN_NODE, api, scenario, f"[{','.join(calls)}]"]
    assert ahead[-1][4]["state"].to_dict() == json.loads(subprocess.check_output(node))
    assert ahead[-1][4]["state"] != saved_info["state"]


def test_bad_arguments_name_their_cause_and_lose_nothing(env, make):
    with pytest.raises(InputError, match="plant-row"):
        make(scenario="plant-rwo")
    env.reset(seed=1)
    env.step(plant(ROW[:4]))
    with pytest.raises(InputError, match="trial"):
        env.reset(options={"trial": 0})
    with pytest.raises(InputError, match="trail"):
        env.reset(options={"trail": 2})
    with pytest.raises(InputError, match="snapshot"):
        env.unwrapped.restore({})
    assert env.step(plant(ROW[4:]))[1] == 1


@pytest.mark.parametrize(
    "mode", [{}, {"vectorization_mode": "async", "vector_kwargs": {"shared_memory": False}}], ids=str
)
def test_vector_environments_play_apart_and_start_again(scenario, mode):
    envs = gymnasium.make_vec(ENV_ID, 2, scenario=scenario, **mode)
    try:
        _, start = envs.reset()
        assert start["seed"][0] != start["seed"][1]
        views, rewards, terminated, _, info = envs.step((plant(), "nonsense"))
        assert (list(rewards), list(terminated)) == ([1, 0], [True, False])
        assert views[0] != views[1]
        assert [state["counters"].get("sown.Parsnip") for state in info["state"]] == [5, None]
        _, rewards, *_, info = envs.step((plant(), plant()))
        assert (list(rewards), info["trial"][0]) == ([0, 1], 2)
    finally:
        envs.close()
