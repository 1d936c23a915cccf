import base64
import hashlib
import json

import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from conftest import ROW, bench, plant
from stardew_bench import InputError


def test_an_environment_with_pictures_passes_check_env(make):
    check_env(make(observe="image", render_mode="rgb_array").unwrapped, skip_close_check=True)


def test_render_and_observations_show_the_same_picture(make):
    plain, seeing = make(render_mode="rgb_array"), make(observe="image")
    view, _ = plain.reset(seed=1)
    seen, info = seeing.reset(seed=1)
    assert "(62,20)" in view and "(62,20)" not in seen["view"]
    assert np.array_equal(plain.render(), seen["picture"])
    assert plain.unwrapped.picture() == info["png"]

    saved = seeing.unwrapped.snapshot()
    assert not np.array_equal(seeing.step(plant(ROW[:1]))[0]["picture"], seen["picture"])
    assert np.array_equal(seeing.unwrapped.restore(saved)[0]["picture"], seen["picture"])


def test_a_stored_run_keeps_its_pictures_and_exports_them(make, tmp_path):
    run = tmp_path / "run"
    env = make(observe="image", out=run, name="mine")
    png = env.reset()[1]["png"]
    env.step(plant())
    env.close()
    assert [file.name for file in (run / "pictures").iterdir()] == [
        f"{hashlib.sha256(png).hexdigest()[:16]}.png"
    ]
    assert json.loads((run / "episodes.jsonl").read_text())["model"] == "mine+image"
    bench("verify", run)
    assert base64.b64encode(png).decode() in bench("export", run, "--format", "messages")
    with pytest.raises(InputError, match="It observes image, not text"):
        make(out=run, name="mine").reset()
