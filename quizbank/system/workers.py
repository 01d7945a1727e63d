"""Spreading work over the processor's cores.

The standard library's pool leaves all its workers waiting after a kill, and makes an import of 50,000
questions 8% slower. That is with forking: its portable ways to start cannot pass on an open bank.
"""

import os
import pickle
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import TypeVar

Task = TypeVar("Task")
Result = TypeVar("Result")

_MOST_PROCESSES = 8


def in_parallel(function: Callable[[Task], Result], tasks: Sequence[Task]) -> list[Result]:
    """Like `map`. `function` may be a closure, but may run in a copy of this process.

    So its side effects may be lost, and it must not use an open database.
    """
    count = max(1, min(_usable_cores(), len(tasks), _MOST_PROCESSES))

    def share(number: int) -> list[Result]:
        return [function(task) for task in tasks[number::count]]

    with ExitStack() as stack:
        others = [stack.enter_context(_forked(share, number)) for number in range(1, count)]
        shares = [share(0), *(collect() for collect in others)]
    return [shares[index % count][index // count] for index in range(len(tasks))]


def _usable_cores() -> int:
    """Only Linux forks safely, and only without other threads, whose locks the copy would inherit."""
    if sys.platform == "linux":
        with suppress(OSError):
            # The system's list has the threads of native libraries too, which `threading` does not know.
            if len(list(Path("/proc/self/task").iterdir())) == 1:
                return len(os.sched_getaffinity(0))
    return 1


@contextmanager
def _forked(work: Callable[[int], Result], number: int) -> Iterator[Callable[[], Result]]:
    reading, writing = os.pipe()
    with os.fdopen(reading, "rb") as source, os.fdopen(writing, "wb") as sink:
        try:
            child = os.fork()
        except OSError:
            child = None
        if child == 0:
            try:
                source.close()  # So that writing fails if the parent is gone.
                pickle.dump(work(number), sink)
                sink.flush()
            finally:
                os._exit(0)
        sink.close()

        def collect() -> Result:
            try:
                result: Result = pickle.load(source)
            except (EOFError, pickle.UnpicklingError):
                return work(number)  # If the work was at fault, its error is now raised here.
            return result

        try:
            yield collect
        finally:
            if child:
                os.kill(child, signal.SIGKILL)
                os.waitpid(child, 0)
