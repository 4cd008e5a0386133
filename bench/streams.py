"""The benchmark's rows for convert, tables and Spark."""

import os
import shutil
import subprocess
import time
from pathlib import Path

from timing import Command, Timing, beside, heading, measure, output_of, row, run

ROOT = Path(__file__).resolve().parent.parent
BOARDLOG = ROOT / "build/boardlog"
WITHOUT_FEN = "id,move,played,uci,clock,eval,mate,comment"


def with_helper(command: Command) -> Timing:
    """One run, with the peaks of boardlog and boardlog-parquet added up."""
    peaks, start = {}, time.perf_counter()
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
        while process.poll() is None:
            try:
                children = Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text()
                for pid in (str(process.pid), *children.split()):
                    status = Path(f"/proc/{pid}/status").read_text()
                    peaks[pid] = int(status.split("VmHWM:")[1].split()[0]) / 1024
            except (OSError, IndexError):
                pass  # It has just ended.
            time.sleep(0.01)
    if process.returncode not in (0, 1) or len(peaks) != 2:
        raise SystemExit(f"it failed: {' '.join(map(str, command))}")
    return Timing(time.perf_counter() - start, sum(peaks.values()))


def table_of(pgn: Path, table: str, column: str) -> list[str]:
    return subprocess.run([BOARDLOG, "convert", pgn, "--table", table, "--columns", column,
                           "--format", "csv"], capture_output=True, text=True,
                          check=False).stdout.split()[1:]


def time_tables(pgn: Path, folder: Path, tables: dict[str, list[str]]) -> None:
    lengths, file = table_of(pgn, "games", "moves"), folder / "table.parquet"
    for name, options in tables.items():
        rows = sum(map(int, lengths)) if "moves" in options else len(lengths)
        timing = with_helper([BOARDLOG, "convert", pgn, *options, "--format=parquet", "-o", file])
        row(f"Parquet: {name}", timing, f"{rows / timing.seconds / 1e6:.2f} million rows/s; "
            f"{file.stat().st_size / rows:.1f} bytes a row")


def time_streams(pgn: Path, folder: Path, pgn_extract: str) -> None:
    heading(f"Streams and tables: {pgn.name}")
    peer = row("pgn-extract -s", measure([pgn_extract, "-s", pgn], 1))
    beside("convert --format pgn", measure([BOARDLOG, "convert", pgn, "--format", "pgn"], 7),
           "pgn-extract", peer)

    packed = folder / "packed.pgn.zst"
    subprocess.run(["zstd", "-qf", pgn, "-o", packed], check=True)
    lower = sorted(min(int(elo or 0) for elo in pair.split(","))
                   for pair in table_of(pgn, "games", "white_elo,black_elo"))
    least = lower[len(lower) * 99 // 100]
    unpacking = row("zstd -dc", measure(["zstd", "-dc", packed], 11))
    beside(f"convert of the .zst, --elo {least}..",
           measure([BOARDLOG, "convert", packed, "--elo", f"{least}..", "--format", "pgn"], 11),
           "zstd", unpacking, f"keeps {sum(elo >= least for elo in lower) / len(lower):.1%}")
    shards = folder / "split"
    row("split of the .zst", measure([BOARDLOG, "split", packed, "--games", "100000", "-o", shards],
                                     3, lambda: shutil.rmtree(shards, ignore_errors=True)))
    time_tables(pgn, folder, {"games": ["--table", "games"], "moves": ["--table", "moves"],
                              "moves, no fen": ["--table", "moves", "--columns", WITHOUT_FEN]})


def time_large_streams(pgn: Path, folder: Path) -> None:
    row("convert --format pgn", measure([BOARDLOG, "convert", pgn, "--format", "pgn"], 1))
    time_tables(pgn, folder, {"moves, no fen": ["--table", "moves", "--columns", WITHOUT_FEN]})


def size_of(folder: Path) -> int:
    return sum(file.stat().st_size for file in folder.rglob("*") if file.is_file())


def time_spark(pgn: Path, folder: Path) -> None:
    """On two executor processes of one core each. By hand, each command has both cores."""
    shards, by_hand, data = (folder / name for name in ("shards", "by-hand", "data"))
    splitting = run([BOARDLOG, "split", pgn, "--games", "260000", "-o", shards])
    by_hand.mkdir()
    hand = 0.0
    for shard in sorted(shards.iterdir()):
        boardlog: Command = [BOARDLOG, "--db", by_hand / f"{shard.name}.db"]
        hand += run([*boardlog, "import", shard])
        for table in ("games", "moves"):
            hand += run([*boardlog, "export", "--table", table, "--format", "parquet", "--by-month",
                         "-o", by_hand / shard.name])
    shutil.rmtree(by_hand)

    spark = Path(output_of([ROOT / "scripts/conda", "spark"]).strip())
    home = output_of([spark / "bin/python", spark / "bin/find_spark_home.py"]).strip()
    start = time.perf_counter()
    said = subprocess.run(
        [spark / "bin/spark-submit", "--master", "local-cluster[2,1,1024]",
         "--conf", "spark.ui.enabled=false",
         ROOT / "spark/job.py", shards, "-o", data, "--boardlog", BOARDLOG],
        env=os.environ | {"PATH": f"{spark}/bin:{os.environ['PATH']}", "SPARK_HOME": home,
                          "JAVA_HOME": f"{spark}/lib/jvm", "SPARK_LOCAL_IP": "127.0.0.1",
                          "SPARK_SCALA_VERSION": "2.13", "PYTHONDONTWRITEBYTECODE": "1"},
        capture_output=True, text=True, check=True).stdout
    job = time.perf_counter() - start
    counts = next(line for line in said.splitlines() if "repeats dropped" in line)
    games = int(counts.split()[1].strip(";").replace(",", ""))
    sizes = ", ".join(f"{size_of(part) / games:.0f} {part.name}" for part in
                      (shards, data / "games", data / "moves", data / "_work"))
    print(f"\nSpark: {counts}\n  split {splitting:.1f} s; by hand {hand:.1f} s; "
          f"the job {job:.1f} s, {job / hand:.2f} times that\n  bytes a game: {sizes}", flush=True)
