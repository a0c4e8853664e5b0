"""The probes of a timed copy. `analysis/src/profile/mod.rs` describes the setting and the log."""

from __future__ import annotations

import _thread
import atexit
import os
import sys
from time import perf_counter, sleep
from typing import Any

MOST_SITES = 4096
counts = [0] * MOST_SITES
seconds = [0.0] * MOST_SITES
current = 0
writing = _thread.allocate_lock()


def at(site: int) -> None:
    global current
    current = site
    counts[site] += 1


def back(site: int, value: Any) -> Any:
    global current
    current = site
    return value


def write(ending: str) -> None:
    """Only the first to come writes, and it keeps the lock."""
    writing.acquire()
    rows = [f"{count} {int(1e6 * time)}\n" for count, time in zip(counts[:], seconds)]
    with open("popmove-timing", "w", encoding="utf-8") as log:
        log.writelines([f"{ending}\n", *rows])


def sample() -> None:
    """It gets its turn only once a library's call has ended, so a sample weighs what it has waited."""
    last = perf_counter()
    end = last + int(os.environ["POPMOVE_TIME"]) / 1000
    while last < end:
        sleep(0.001)
        site, now = current, perf_counter()
        seconds[site] += now - last
        last = now
    write("stopped")
    os._exit(0)


sys.setswitchinterval(0.0002)
atexit.register(write, "finished")
_thread.start_new_thread(sample, ())
