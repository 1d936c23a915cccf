"""One `bench env` process, and the line protocol that it speaks."""

import contextlib
import json
import os
import subprocess
import tempfile
import weakref
from typing import IO, Any

from stardew_bench.command import ADVICE
from stardew_bench.errors import BenchError, InputError

PROTOCOL = 1
EXIT_SECONDS = 30
LAST_OUTPUT_BYTES = 2000

_running: "weakref.WeakSet[BenchProcess]" = weakref.WeakSet()


def _end(child: "subprocess.Popen[bytes]", errors: IO[bytes]) -> str:
    """Ends the process, which leaves once its input is closed, and returns the last that it printed."""
    for pipe in (child.stdin, child.stdout):
        with contextlib.suppress(OSError):
            if pipe:
                pipe.close()
    try:
        child.wait(EXIT_SECONDS)
    except subprocess.TimeoutExpired:
        child.kill()
        child.wait()
    with errors:
        errors.seek(0)
        return errors.read()[-LAST_OUTPUT_BYTES:].decode(errors="replace").strip()


class BenchProcess:
    def __init__(self, command: list[str], first: dict[str, Any]) -> None:
        """`greeting` is the reply to the `first` request."""
        # A file, unlike a pipe that nobody reads, can never fill up and block the process.
        errors = tempfile.TemporaryFile()  # noqa: SIM115
        # In a session of its own, it is spared the Ctrl-C that interrupts a notebook's cell.
        self._child = subprocess.Popen(
            [*command, "env"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=errors,
            bufsize=2**16,
            start_new_session=True,
        )
        assert self._child.stdin and self._child.stdout
        self._requests, self._replies = self._child.stdin, self._child.stdout
        self._end = weakref.finalize(self, _end, self._child, errors)
        self._advice = ADVICE
        _running.add(self)
        try:
            self.greeting = self.ask({**first, "protocol": PROTOCOL})[0]
        except BaseException:
            self._end()
            raise
        self._advice = "Call reset() to start it again."

    @property
    def pid(self) -> int:
        return self._child.pid

    @property
    def is_open(self) -> bool:
        return self._end.alive

    def ask(self, request: dict[str, Any]) -> tuple[dict[str, Any], bytes]:
        """Returns the reply, and the unparsed line that says how the state has changed."""
        if not self._end.alive:
            raise BenchError(f"The bench process has ended. {self._advice}")
        line = json.dumps(request).encode() + b"\n"
        try:
            self._requests.write(line)
            self._requests.flush()
            reply: dict[str, Any] = json.loads(self._replies.readline())
            update = self._replies.readline()
            if not update.endswith(b"\n"):
                raise EOFError
        except (OSError, EOFError, ValueError):
            raise self._death() from None
        except BaseException:
            # After Ctrl-C, the reply that is on its way would be taken for the next request's.
            self._end()
            raise
        if "error" in reply:
            raise (InputError if reply["isInput"] else BenchError)(reply["error"])
        return reply, update

    def close(self) -> None:
        try:
            if self._end.alive and self._child.poll() is None:
                self.ask({"op": "close"})
        finally:
            self._end()

    def disown(self) -> None:
        """A forked copy of Python lets go of the pipes, or it would keep the process from ever ending."""
        if self._end.detach():
            self._requests.close()
            self._replies.close()

    def _death(self) -> BenchError:
        output = self._end()
        code = self._child.returncode
        how = f"was ended by signal {-code}" if code < 0 else f"exited with code {code}"
        printed = f"\nIt printed:\n{output}" if output else ""
        return BenchError(f"The bench process {how}. {self._advice}{printed}")


def _disown_all() -> None:
    for process in list(_running):
        process.disown()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_disown_all)
