"""Writes files on a thread of its own, one after another, so that a slow disk stalls no frame."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait

from game.language import tr

# A job must use only frozen data, never a live battle. It may return a notice for the player.
Job = Callable[[], str | None]


class BackgroundWriter:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1)
        self._jobs: deque[tuple[str, Future[str | None]]] = deque()

    @property
    def busy(self) -> bool:
        return any(not job.done() for _, job in self._jobs)

    def later(self, what: str, job: Job) -> None:
        self._jobs.append((what, self._thread.submit(job)))

    def now(self, job: Job) -> str | None:
        """Run the job after those that are waiting, and return its notice. Raises what the job raises."""
        return self._thread.submit(job).result()

    def wait(self) -> None:
        """Wait until every job is done, so that no file is about to change."""
        wait([job for _, job in self._jobs])

    def finish(self) -> list[str]:
        """Wait for every job, and return their notices."""
        self.wait()
        return [notice for _ in range(len(self._jobs)) if (notice := self.notice())]

    def notice(self) -> str | None:
        """Return the oldest job's notice, if it has finished. Any error but a disk error is raised here."""
        if not (self._jobs and self._jobs[0][1].done()):
            return None
        what, job = self._jobs.popleft()
        try:
            return job.result()
        except OSError as error:
            return not_written(what, error)


def not_written(what: str, error: OSError) -> str:
    failures = {
        "save": tr("The save could not be written: {reason}.", reason=error.strerror),
        "autosave": tr("The autosave could not be written: {reason}.", reason=error.strerror),
        "replay": tr("The replay could not be written: {reason}.", reason=error.strerror),
    }
    return " ".join((failures[what], tr("Earlier saves are unharmed.")))
