"""How the engine, which never prints, tells of notices and of long work."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple, TypeVar

Step = TypeVar("Step")
OnProgress = Callable[[str, int, int], object]  # What is being done, the steps done, and all the steps.

_MOST_REPORTS = 200  # For one piece of work.


class Reporter(NamedTuple):
    notify: Callable[[str], object] = lambda _: None
    on_progress: OnProgress | None = None

    def track(self, steps: Iterable[Step], count: int, label: str) -> Iterator[Step]:
        """Yields `steps`. The last report always says that all are done, even if the work failed."""
        if not (report := self.on_progress) or not count:
            yield from steps
            return
        every = count // _MOST_REPORTS + 1
        try:
            for done, step in enumerate(steps, 1):
                yield step
                if done % every == 0 and done < count:
                    report(label, done, count)
        finally:
            report(label, count, count)


SILENT = Reporter()
