"""Finds the `bench` command."""

import os
import shutil
from collections.abc import Sequence

from stardew_bench.errors import BenchError

SETTING = "STARDEW_BENCH_COMMAND"
ADVICE = (
    "This package needs the bench command of stardew-bench 0.2.0 or later, on Node 20.19 or later. "
    'In a checkout of stardew-bench, run "npm ci" and then "npm link" to put it on PATH, '
    f"or set {SETTING} to the path of dist/cli/main.js."
)

Command = str | os.PathLike[str] | Sequence[str]


def find_bench(given: Command | None) -> list[str]:
    """The words that start `bench`: those given, else the setting's, else the program on PATH."""
    chosen = given or os.environ.get(SETTING) or "bench"
    if isinstance(chosen, str | os.PathLike):
        path = os.path.expanduser(chosen)
        if path.endswith(".js") and not os.path.isfile(path):
            raise BenchError(f"There is no file {path}. {ADVICE}")
        chosen = ["node", path] if path.endswith(".js") else [path]
    name, *rest = chosen
    program = shutil.which(name)
    if program is None:
        raise BenchError(f'The program "{name}" was not found. {ADVICE}')
    return [program, *rest]
