"""Running jobs on every core that we may use."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Generator, Mapping
from concurrent.futures import ProcessPoolExecutor, as_completed
from concurrent.futures.process import BrokenProcessPool

from generator.problems import ContentError, mistake
from generator.publish.jobs import Job, Rendered
from generator.render.typesetting.crew import usable_cores

_MOST_ON_WINDOWS = 61  # ProcessPoolExecutor refuses more there

Outcome = Rendered | ContentError


def run_jobs(
    jobs: Mapping[str, Job], workers: int | None = None
) -> Generator[tuple[str, Outcome], None, None]:
    """Starts the jobs in the order given and yields each as it ends. Closing this stops the rest."""
    count = min(workers or usable_cores(), len(jobs), _MOST_ON_WINDOWS)
    if count <= 1:
        yield from ((name, _attempt(job)) for name, job in jobs.items())
        return
    others = set(multiprocessing.active_children())
    with ProcessPoolExecutor(count, initializer=_start_worker) as pool:
        try:
            names = {pool.submit(_attempt, job): name for name, job in jobs.items()}
            for future in as_completed(names):
                yield names.pop(future), future.result()
        except BrokenProcessPool:
            remedy = "It may have run out of memory. Try again on fewer cores, as with `gen build --jobs 1`."
            raise mistake("a typesetting process was stopped", remedy, code="system") from None
        except BaseException:
            for worker in set(multiprocessing.active_children()) - others:
                worker.terminate()
            raise


def _attempt(job: Job) -> Outcome:
    try:
        return job.run()
    except ContentError as error:
        return error


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
