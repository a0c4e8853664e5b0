"""The probes of a traced copy. `src/trace/log.rs` describes the settings and the log."""

from __future__ import annotations

import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

*limits, switches = os.environ["POPMOVE_TRACE"].split()
size, ticks_left, events_left = map(int, limits)
log_file = os.open("popmove-trace", os.O_WRONLY | os.O_CREAT)
half = ticks_left // 2
late_rounds = [0] * len(switches)
is_looking = False


def log(line: str) -> None:
    global events_left
    events_left -= 1
    os.write(log_file, (line + ("\n" if events_left else "\ncut\n")).encode())


def is_on(site: int) -> bool:
    return events_left > 0 and switches[site] == "1"


def tick(site: int) -> None:
    global ticks_left
    ticks_left -= 1
    if ticks_left < half:
        late_rounds[site] += 1
        if ticks_left < 0:
            late = (
                f"{loop}:{count}" for loop, count in enumerate(late_rounds) if count
            )
            log("spins " + " ".join(late))
            os._exit(0)


def mark(site: int) -> None:
    global is_looking
    is_looking = is_on(site)
    if is_looking:
        log(f"{site}")


def number(value: Any) -> str:
    try:
        return str(float(value)) if hasattr(value, "real") else "_"
    except (TypeError, OverflowError):
        return "_"


def is_list(value: Any) -> bool:
    return (
        hasattr(value, "__getitem__")
        and not isinstance(value, str)
        and getattr(value, "ndim", 1) > 0
    )


def shown(value: Any, depth: int, is_nested: bool) -> str:
    if depth > 4 or isinstance(value, (int, float, type)) or callable(value):
        return number(value)
    if is_list(value):
        items = (
            [value[key] for key in sorted(value)] if isinstance(value, dict) else value
        )
        is_flat = not is_nested and not (len(items) and is_list(items[0]))
        count = min(len(items), (size + 2) * (64 if is_flat else 1))
        return (
            "[ "
            + " ".join(shown(items[at], depth + 1, True) for at in range(count))
            + " ]"
        )
    if type(value).__module__ == "__main__":
        names = getattr(value, "__slots__", None) or vars(value)
        return (
            "{ "
            + " ".join(shown(getattr(value, name), depth + 1, False) for name in names)
            + " ]"
        )
    return number(value)


def grid(site: int, read: Callable[[], Any]) -> None:
    if is_looking and is_on(site):
        try:
            log(f"{site} {shown(read(), 0, False)}")
        except (NameError, TypeError, LookupError, AttributeError):
            pass


def write(site: int, value: Any, *indices: Any) -> Any:
    if is_on(site):
        log(f"{site} " + " ".join(map(number, (value, *indices))))
    return value


operand = write
