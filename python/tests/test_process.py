import os
import signal
import subprocess
import sys
import threading
import time

import pytest

from conftest import ENV_ID, plant
from stardew_bench import BenchError, process

posix = pytest.mark.skipif(os.name != "posix", reason="It sends signals.")


def is_running(pid):
    status = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True).stdout
    return status.strip() != "" and not status.strip().startswith("Z")


def test_a_missing_or_wrong_bench_says_how_to_install_it(make, monkeypatch, tmp_path):
    with pytest.raises(BenchError, match=r"(?s)exited with code 1.*npm link.*No such command"):
        make(bench=[sys.executable, "-c", "raise SystemExit('No such command')"])
    with pytest.raises(BenchError, match=r"no file .*main\.js.*npm link"):
        make(bench=tmp_path / "main.js")
    monkeypatch.delenv("STARDEW_BENCH_COMMAND")
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(BenchError, match=r'"bench" was not found.*npm link'):
        make()


def test_another_protocol_is_refused(make, monkeypatch):
    monkeypatch.setattr(process, "PROTOCOL", 2)
    with pytest.raises(BenchError, match="same release"):
        make()


@posix
def test_if_node_dies_during_a_step_python_is_told_and_can_reset(make):
    env = make()
    env.reset(seed=1)
    pid = env.unwrapped._process.pid
    os.kill(pid, signal.SIGSTOP)
    threading.Timer(0.1, os.kill, (pid, signal.SIGKILL)).start()
    with pytest.raises(BenchError, match=r"ended by signal 9\. Call reset"):
        env.step(plant())
    with pytest.raises(BenchError, match="has ended"):
        env.step(plant())
    env.reset(seed=1)
    assert env.step(plant())[1] == 1


DOOMED = """
import gymnasium, os, sys
env = gymnasium.make(sys.argv[1], scenario=sys.argv[2])
env.reset()
# A forked worker, as a data loader has, that outlives its parent.
if os.fork():
    print(env.unwrapped._process.pid, flush=True)
sys.stdin.read()
"""


@posix
def test_if_python_is_killed_no_process_is_left(scenario):
    command = [sys.executable, "-c", DOOMED, ENV_ID, scenario]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as python:
        pid = int(python.stdout.readline())
        assert is_running(pid)
        python.kill()
        deadline = time.monotonic() + 30
        while is_running(pid) and time.monotonic() < deadline:
            time.sleep(0.05)
        assert not is_running(pid)
