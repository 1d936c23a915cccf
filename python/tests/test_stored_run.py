import json
import subprocess
import sys

import gymnasium
import pytest

from conftest import ENV_ID, MAIN, ROW, bench, plant, write_scenario
from stardew_bench import InputError


def episodes(run):
    lines = map(json.loads, (run / "episodes.jsonl").read_text().splitlines())
    return [(line["scenario"], line["trial"], line["ending"]) for line in lines]


def test_environments_fill_one_ordinary_run(make, scenario, tmp_path):
    run = tmp_path / "my run"
    env = make(out=run, name="mine")
    assert env.reset(seed=7)[1]["trial"] == 1
    env.step(plant())
    # A reset with no call stores nothing, and one after a call gives the episode up.
    assert [env.reset()[1]["trial"] for _ in range(2)] == [2, 2]
    env.step(plant(ROW[:1]))
    assert env.reset()[1]["trial"] == 3

    env.step(plant(ROW[:1]))
    with pytest.raises(InputError, match="one attempt"):
        env.unwrapped.restore(env.unwrapped.snapshot())
    with pytest.raises(InputError, match="Trial 2 of row is already in"):
        env.reset(options={"trial": 2})
    with pytest.raises(InputError, match="its seed is 7, not 8"):
        env.reset(seed=8)
    assert env.step(plant(ROW[1:]))[1] == 1
    assert env.reset()[1]["trial"] == 4
    env.close()

    other = write_scenario(tmp_path, "other", success=None, score="plantedCrops", limits={"decisions": 2})
    parallel = {"vectorization_mode": "async", "vector_kwargs": {"shared_memory": False}}
    envs = gymnasium.make_vec(ENV_ID, 2, scenario=other, out=run, name="mine", **parallel)
    _, start = envs.reset()
    assert (sorted(start["trial"]), list(start["seed"])) == ([1, 2], [7, 7])
    for _ in range(2):
        envs.step((plant(), plant()))
    envs.close()

    crash = f"env = gymnasium.make({ENV_ID!r}, scenario={other!r}, out={str(run)!r}, name='mine')"
    crash = f"import gymnasium; {crash}; env.reset(); env.step(''); 1 / 0"
    assert b"ZeroDivisionError" in subprocess.run([sys.executable, "-c", crash], capture_output=True).stderr

    assert episodes(run) == [
        ("row", 1, "verified"),
        ("other", 1, "limit"),
        ("row", 2, "gave_up"),
        ("other", 2, "limit"),
        ("row", 3, "verified"),
        ("other", 3, "gave_up"),
    ]
    assert not list(run.glob(".*"))
    verified = json.loads(bench("verify", run, "--json"))
    assert (verified["ok"], verified["playedAgain"], verified["episodes"]) == (True, True, 6)
    assert json.loads(bench("report", run, "--json")) == json.loads((run / "summary.json").read_text())
    bench("leaderboard", run, "--out", tmp_path / "site")
    assert "Played from Python" in (tmp_path / "site" / "leaderboard.md").read_text()
    resumed = subprocess.run(["node", MAIN, "run", "--resume", run], capture_output=True, text=True)
    assert (resumed.returncode, "played from Python" in resumed.stderr) == (2, True)

    with pytest.raises(InputError, match='Its agent is "mine", not "yours"'):
        make(out=run, name="yours").reset()


def test_a_folder_of_other_files_is_left_alone(make, tmp_path):
    with pytest.raises(InputError, match="is not empty"):
        make(out=tmp_path).reset()
    assert [path.name for path in tmp_path.iterdir()] == ["row.json"]
