"""Lets a confined program use the thread pools and the locks of `multiprocessing`.

Their locks are files in /dev/shm, which all the user's processes share, so that folder is out of
reach. A confined program has only one process, so a lock between threads does the same job.
Python imports a module of this name when it starts.
"""

from __future__ import annotations

import _multiprocessing  # type: ignore[import-not-found]
import _thread

# The `kind` of a lock that its owner may take again, as `multiprocessing.synchronize` numbers it.
RECURSIVE = 0


class ThreadLock:
    """The part of `_multiprocessing.SemLock` that one process needs."""

    SEM_VALUE_MAX = _multiprocessing.SemLock.SEM_VALUE_MAX
    name = None
    handle = 0

    def __init__(self, kind: int, value: int, maxvalue: int, *_: object) -> None:
        # Most programs never make a lock, and should not pay for this import at each start.
        import threading

        self.kind = kind
        self.maxvalue = maxvalue
        self.value = value
        self.owner = 0
        self.count = 0
        self.changed = threading.Condition()

    def acquire(self, block: bool = True, timeout: float | None = None) -> bool:
        with self.changed:
            is_taken_again = self.kind == RECURSIVE and self._is_mine()
            if not is_taken_again:
                if not self.changed.wait_for(lambda: self.value > 0, timeout if block else 0):
                    return False
                self.value -= 1
            self.owner = _thread.get_ident()
            self.count += 1
            return True

    def release(self) -> None:
        with self.changed:
            stays_taken = self.kind == RECURSIVE and self.count > 1
            if not stays_taken:
                if self.value >= self.maxvalue:
                    raise ValueError("semaphore or lock released too many times")
                self.value += 1
                self.changed.notify()
            self.count -= 1

    def __enter__(self) -> bool:
        return self.acquire()

    def __exit__(self, *_: object) -> None:
        self.release()

    def _is_mine(self) -> bool:
        return self.count > 0 and self.owner == _thread.get_ident()

    def _count(self) -> int:
        return self.count

    def _get_value(self) -> int:
        return self.value

    def _is_zero(self) -> bool:
        return self.value == 0


_multiprocessing.SemLock = ThreadLock
