"""The Python package's batch calls as a process, printing what the command prints.

    python python_batch.py solve FILE [--threads N]
    python python_batch.py traces FILE [--threads N]    (prints its peak memory in MiB)
    python python_batch.py generate -n N --level L --seed S [--threads N]

Standard error gets the seconds of the call alone, without starting Python, reading and printing.
"""

import argparse
import sys
import time
from collections.abc import Sequence
from pathlib import Path

import ninefold


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("command", choices=["solve", "generate", "traces"])
    parser.add_argument("file", type=Path, nargs="?", help="a puzzle a line")
    parser.add_argument("-n", type=int, default=1)
    parser.add_argument("--level")
    parser.add_argument("--seed")
    parser.add_argument("--threads", type=int)
    asked = parser.parse_args()
    if asked.command == "traces":
        ninefold.arrays.explain(asked.file, threads=asked.threads)
        # `ru_maxrss` would start from the peak of the process that launched this one.
        peak = Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0]
        print(int(peak) / 1024)
        return
    lines = asked.file.read_text().splitlines() if asked.file else []

    results: Sequence[ninefold.Puzzle | ninefold.NinefoldError]
    start, start_cpu = time.perf_counter(), time.process_time()
    if asked.command == "solve":
        results = ninefold.solve_all(lines, threads=asked.threads)
    else:
        results = ninefold.generate(
            asked.n, level=asked.level, seed=asked.seed, threads=asked.threads
        )
    seconds, cpu_seconds = time.perf_counter() - start, time.process_time() - start_cpu

    print(f"{seconds:.6f} s, {cpu_seconds:.6f} s of CPU", file=sys.stderr)
    for at in range(0, len(results), 1024):
        part = results[at : at + 1024]
        print("\n".join([str(x) if isinstance(x, ninefold.Puzzle) else x.status for x in part]))


if __name__ == "__main__":
    main()
