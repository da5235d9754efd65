"""A worker process: it takes pickled calls on its standard input, and ends when that closes.

The pipe closes however the server ends, so no worker outlives it.
"""

import gc
import os
import pickle
import signal
import subprocess
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from typing import Any, TypeVar

from kibitz.engine import KibitzError
from kibitz.session.refusal import Refusal

T = TypeVar("T")


class WorkerFailed(Exception):
    """The process died, or its work raised what it was not meant to."""


class Worker:
    """The server's end. The process starts with the first call."""

    def __init__(self, niceness: int) -> None:
        self.niceness, self.ended = niceness, False
        self._process: subprocess.Popen[bytes] | None = None

    def call(self, work: Callable[..., T], *arguments: object) -> T:
        """Blocks until the answer. A `KibitzError` or a `Refusal` of the work is raised here."""
        process = self._process = self._process or self._start()
        assert process.stdin and process.stdout
        result: T
        try:
            if self.ended:
                raise EOFError("killed while it started")
            process.stdin.write(pickle.dumps((work, arguments)))
            process.stdin.flush()
            result, error = pickle.load(process.stdout)
        except Exception as fault:
            self.close()
            raise WorkerFailed(f"the worker ended with status {process.returncode}: {fault!r}") from None
        if error:
            raise error
        return result

    def kill(self) -> None:
        """Does not block. A `call` that is under way fails, and tidies up."""
        self.ended = True
        if self._process:
            self._process.kill()

    def close(self) -> None:
        self.kill()
        if self._process:
            with suppress(OSError), self._process:
                pass  # Leaving closes the pipes, and waits.

    def _start(self) -> subprocess.Popen[bytes]:
        # In a group of its own it misses Ctrl-C, which would pass for a failure of its work.
        apart: dict[str, Any] = {"process_group": 0}
        if sys.platform == "win32":
            flags = subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.BELOW_NORMAL_PRIORITY_CLASS
            apart = {"creationflags": flags}
        # Its priority is lowered first, as its imports take longer than many moves.
        lowered = "" if sys.platform == "win32" else f"import os; os.nice({self.niceness}); "
        return subprocess.Popen(
            [sys.executable, "-P", "-c", f"{lowered}from {__name__} import serve; serve()"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
            **apart,
        )


def serve() -> None:
    """The worker's end."""
    signal.signal(signal.SIGTERM, signal.SIG_IGN)  # A service manager sends it to all; the server decides.
    gc.set_threshold(20_000)  # At the default, a fifth of a PDF's time goes in looking for garbage.
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # What a game prints must not get among the answers.
    calls: SimpleQueue[Any] = SimpleQueue()
    threading.Thread(target=_take_calls, args=[calls], daemon=True).start()
    with suppress(BrokenPipeError):
        while True:
            answers.write(pickle.dumps(_answer(*calls.get())))
            answers.flush()
    os._exit(0)


def _take_calls(calls: SimpleQueue[Any]) -> None:
    try:
        while True:
            calls.put(pickle.load(sys.stdin.buffer))
    except (EOFError, pickle.UnpicklingError):
        os._exit(0)
    except BaseException:
        traceback.print_exc()
        os._exit(1)


def _answer(work: Callable[..., object], arguments: tuple[object, ...]) -> tuple[object, Exception | None]:
    try:
        return work(*arguments), None
    except (KibitzError, Refusal) as error:
        return None, error
    except Exception:
        return None, WorkerFailed(traceback.format_exc())
