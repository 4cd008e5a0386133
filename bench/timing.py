"""Timing whole processes, and printing the rows of the benchmark's table."""

import statistics
import subprocess
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

Command = Sequence[str | Path]


@dataclass
class Timing:
    seconds: float
    peak_megabytes: float


def run(command: Command) -> float:
    """Returns the seconds that it took. Status 1 passes, since real archives have bad games."""
    start = time.perf_counter()
    status = subprocess.call(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    if status not in (0, 1):
        raise SystemExit(f"status {status} from: {' '.join(map(str, command))}")
    return time.perf_counter() - start


def output_of(command: Command) -> str:
    return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout


def peak_megabytes(command: Command) -> float:
    # By GNU time, because a child of this process would be charged with Python's own memory.
    report = subprocess.run(["/usr/bin/time", "-f", "\n%M", *command], stdout=subprocess.DEVNULL,
                            stderr=subprocess.PIPE, check=False).stderr
    return int(report.split()[-1]) / 1024


def measure_by_turns(commands: Sequence[Command], runs: int,
                     before: Callable[[], object] = lambda: None) -> list[Timing]:
    """The median time of some runs, after one that warms the cache and gives the peak memory.

    The commands take turns, so that a drift in the machine's speed does not change their ratios.
    """
    before()
    peaks = [peak_megabytes(command) for command in commands]
    rounds = []
    for _ in range(runs):
        before()
        rounds.append([run(command) for command in commands])
    return [Timing(statistics.median(times), peak) for times, peak in zip(zip(*rounds), peaks)]


def measure(command: Command, runs: int, before: Callable[[], object] = lambda: None) -> Timing:
    return measure_by_turns([command], runs, before)[0]


def heading(title: str) -> None:
    print(f"\n{title:<46}{'Time':>11}{'Peak':>9}", flush=True)


def row(name: str, timing: Timing, remark: str = "") -> Timing:
    seconds = timing.seconds
    shown = f"{seconds:.2f} s" if seconds >= 0.1 else f"{seconds * 1000:.1f} ms"
    print(f"  {name:<44}{shown:>11}{timing.peak_megabytes:>6.0f} MB  {remark}", flush=True)
    return timing


def beside(name: str, timing: Timing, other_name: str, other: Timing, remark: str = "") -> Timing:
    """A row that says how the time compares with another."""
    ratio = other.seconds / timing.seconds
    compared = (f"{ratio:.1f} times as fast as {other_name}" if ratio >= 1.5
                else f"{1 / ratio:.2f} times the time of {other_name}")
    return row(name, timing, compared + (f"; {remark}" if remark else ""))
