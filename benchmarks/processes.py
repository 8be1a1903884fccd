"""Measure a whole process. Linux and macOS only: it reads CPU time and peak memory with `wait4`."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple


class Cost(NamedTuple):
    cpu_s: float
    wall_s: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.wall_s:.2f} s, {self.cpu_s:.2f} s of CPU, {self.megabytes:.0f} MB"


def run_measured(command: list[str], folder: Path, variables: dict[str, str] | None = None) -> Cost:
    """Ends the benchmark unless the command succeeds."""
    with (folder / "output.txt").open("wb") as output:
        start = time.perf_counter()
        process = subprocess.Popen(
            command, cwd=folder, env=os.environ | (variables or {}), stdout=output, stderr=output
        )
        _, status, usage = os.wait4(process.pid, 0)
        wall_s = time.perf_counter() - start
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        said = (folder / "output.txt").read_text(encoding="utf-8", errors="replace")
        sys.exit(f"{command[0]} exited with {process.returncode}:\n{said[-4000:]}")
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return Cost(usage.ru_utime + usage.ru_stime, wall_s, peak / 1e6)


def medians(names: Iterable[str], rounds: list[list[Cost]]) -> dict[str, Cost]:
    """Each round holds one cost for each name, in order."""
    return {
        name: Cost(*map(statistics.median, zip(*own, strict=True)))
        for name, own in zip(names, zip(*rounds, strict=True), strict=True)
    }


def verdicts(targets: dict[str, bool]) -> int:
    """Print whether each target is met, and give the exit code."""
    for target, met in targets.items():
        print(f"{'met' if met else 'MISSED'}: {target}")
    return 0 if all(targets.values()) else 1
