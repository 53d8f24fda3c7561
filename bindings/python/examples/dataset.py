"""Makes one seeded run of puzzles on a Dask cluster, and writes it as Parquet.

    python dataset.py puzzles/ --count 1000000 --seed 7
    python dataset.py s3://bucket/puzzles --count 1000000000 --seed 7 --scheduler tcp://host:8786

A puzzle depends only on the seed, the options and its number. So each shard starts at its own
`skip`, no puzzle travels between workers, and the files in the order of their names hold exactly
the puzzles of a single run.
"""

import argparse
import sys
import time
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.fs
import pyarrow.parquet
from distributed import Client, as_completed

import ninefold

SCHEMA = pa.schema(
    {
        "index": pa.uint64(),
        "puzzle": pa.string(),
        "solution": pa.string(),
        "rating": pa.float64(),
        "level": pa.string(),
    }
)


def write_shard(numbers: range, folder: str, options: dict[str, Any]) -> int:
    """Writes the puzzles with these numbers to a file of their own."""
    # Dask already gives each core a shard.
    effort = {"threads": 1, "budget": options["budget"]}
    puzzles = ninefold.generate(len(numbers), skip=numbers.start, **options | effort)
    solutions = ninefold.solve_all(puzzles, **effort)
    grades = ninefold.rate_all(puzzles, **effort)
    rows = []
    for puzzle, solution, grade in zip(puzzles, solutions, grades, strict=True):
        if isinstance(solution, ninefold.NinefoldError):
            raise solution
        row: dict[str, object] = {
            "index": puzzle.index,
            "puzzle": str(puzzle),
            "solution": str(solution),
        }
        # A puzzle whose rating ran out of budget keeps its row, with nulls.
        if isinstance(grade, ninefold.Grade):
            row |= {"rating": grade.rating, "level": grade.level}
        rows.append(row)
    files, path = pyarrow.fs.FileSystem.from_uri(folder)
    table = pa.Table.from_pylist(rows, SCHEMA)
    name = f"{path}/part-{numbers.start:020}.parquet"
    pyarrow.parquet.write_table(table, name, filesystem=files, compression="zstd")
    return len(rows)


def new_folder(place: str) -> str:
    """Creates the folder. One with files in it is refused, as two runs would mix."""
    folder = place if "://" in place else Path(place).resolve().as_uri()
    files, path = pyarrow.fs.FileSystem.from_uri(folder)
    files.create_dir(path)
    if files.get_file_info(pyarrow.fs.FileSelector(path)):
        sys.exit(f"{place} is not empty; choose another folder")
    return folder


def connect(scheduler: str | None, workers: int | None) -> Any:
    if scheduler is not None:
        return Client(scheduler)
    return Client(n_workers=workers, threads_per_worker=1, dashboard_address=None)


def positive(text: str) -> int:
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("folder", help="a path or URL that every worker can write to")
    parser.add_argument("--seed", required=True)
    parser.add_argument("--count", type=positive, default=100_000)
    parser.add_argument("--skip", type=int, default=0, help="the first puzzle's number")
    parser.add_argument("--shard", type=positive, default=50_000, help="puzzles in one file")
    parser.add_argument("--kind")
    parser.add_argument("--size")
    parser.add_argument("--level", default="any")
    parser.add_argument("--budget", type=float)
    parser.add_argument("--scheduler", help="a Dask scheduler's address [default: a local cluster]")
    parser.add_argument("--workers", type=positive, help="local processes [default: one a core]")
    return parser.parse_args()


def main() -> None:
    arguments = parse_arguments()
    options = {name: vars(arguments)[name] for name in ["seed", "kind", "size", "level", "budget"]}
    try:
        ninefold.generate(0, skip=arguments.skip, **options)
    except ninefold.InvalidInput as error:
        sys.exit(str(error))
    folder = new_folder(arguments.folder)
    numbers = range(arguments.skip, arguments.skip + arguments.count)
    shards = [numbers[at : at + arguments.shard] for at in range(0, len(numbers), arguments.shard)]
    with connect(arguments.scheduler, arguments.workers) as client:
        start = time.monotonic()
        tasks = client.map(write_shard, shards, folder=folder, options=options, pure=False)
        written = 0
        for task in as_completed(tasks):
            written += task.result()
            print(f"{written:,} of {len(numbers):,} puzzles", file=sys.stderr)
        rate = written / (time.monotonic() - start)
    print(f"{rate:,.0f} puzzles a second; a billion would take {1e9 / rate / 3600:,.1f} hours")


if __name__ == "__main__":
    main()
