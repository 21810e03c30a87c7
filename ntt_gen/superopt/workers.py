"""Runs tasks on several cores, in a way that cannot change the answer.

The search asks for one task at a time, and says which it is likely to ask for next. Idle cores
work on those, and what turns out not to be needed is thrown away.
"""

import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, wait
from contextlib import contextmanager

from ntt_gen.processes import processes
from ntt_gen.superopt.frontier import Extensions, Task, extend
from ntt_gen.superopt.goal import Goal

Runner = Callable[[Sequence[Task], int], Extensions | None]
"""Takes the likely tasks and the limit on length. Gives the outcome of the first, or None when time is up."""


@contextmanager
def workers(goal: Goal, seed: int, jobs: int, deadline: float) -> Iterator[Runner]:
    """`deadline` is on the clock of `time.monotonic`."""
    if jobs == 1:
        yield (
            lambda tasks, limit: extend(goal, seed, tasks[0], limit) if time.monotonic() < deadline else None
        )
        return
    started: dict[Task, Future[Extensions]] = {}

    def run(tasks: Sequence[Task], limit: int) -> Extensions | None:
        busy = sum(not future.done() for future in started.values())
        for task in tasks:
            if task not in started and (task is tasks[0] or busy < 2 * jobs):
                started[task] = submit(extend, goal, seed, task, limit)
                busy += 1
        future = started.pop(tasks[0])
        wait([future], max(0, deadline - time.monotonic()))
        return future.result() if time.monotonic() < deadline else None

    with processes(jobs) as submit:
        yield run
