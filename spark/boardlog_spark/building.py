"""The job that makes a data set. Spark does all the scheduling, retrying and shuffling."""

import fcntl
import shutil
from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate
from pathlib import Path

from pyspark.sql import SparkSession, Window
from pyspark.sql import functions as F

from .data_set import DataSet, program_for
from .layout import Counts, Layout, Shard, for_spark, read_note
from .planning import plan
from .program import BoardlogError, Flags, Program, arguments_of, books_among
from .tasks import read_shard, write_shard

REFUSALS = ("file string, line long, game long, move long, text string, rule string, code string, "
            "message string")


def for_each(spark: SparkSession, shards: Sequence[Shard], task: Callable[[Shard], None]) -> None:
    if shards:
        spark.sparkContext.parallelize(shards, len(shards)).foreach(task)


def find_repeats(spark: SparkSession, layout: Layout) -> None:
    """Lists each game that an earlier shard has."""
    games = (spark.read.schema("id long, game string, digest string, shard int")
             .option("pathGlobFilter", "digests.parquet").parquet(for_spark(layout.shards)))
    copy = F.row_number().over(Window.partitionBy("digest").orderBy("shard"))
    repeats = games.withColumn("copy", copy).where("copy > 1").select("shard", "id")
    repeats.write.mode("overwrite").partitionBy("shard").csv(for_spark(layout.repeats))
    listed = spark.read.schema("id long, shard int").csv(for_spark(layout.repeats))
    layout.write_note(layout.repeats_note, {
        "counts": dict(listed.groupBy("shard").count().collect()),
        "kinds": sorted(row.game for row in games.select("game").distinct().collect())})


def write_refusals(spark: SparkSession, layout: Layout) -> None:
    refusals = (spark.read.schema(REFUSALS).option("pathGlobFilter", "refusals.jsonl")
                .json(for_spark(layout.shards)).drop("shard"))
    refusals.orderBy("file", "line").write.mode("overwrite").parquet(for_spark(layout.refusals))


def complete(spark: SparkSession, shards: Sequence[Shard], program: Program, flags: Sequence[str],
             columns: Sequence[str]) -> None:
    layout = shards[0].layout
    unwritten = [shard for shard in shards if not shard.is_written()]
    if not unwritten and layout.summary.exists() and (layout.refusals / "_SUCCESS").exists():
        return
    layout.summary.unlink(missing_ok=True)
    if unread := [shard for shard in shards if not shard.is_read()]:
        layout.repeats_note.unlink(missing_ok=True)
        for_each(spark, unread, lambda shard: read_shard(shard, program, flags))
    if not layout.repeats_note.exists() or not (layout.refusals / "_SUCCESS").exists():
        write_refusals(spark, layout)
    if not layout.repeats_note.exists():
        find_repeats(spark, layout)

    imports = [read_note(shard.read_note) for shard in shards]
    found = read_note(layout.repeats_note)
    games = [counts["imported"] - found["counts"].get(str(index), 0)
             for index, counts in enumerate(imports)]
    first_ids, books = list(accumulate(games, initial=1)), books_among(flags)
    for_each(spark, unwritten,
             lambda shard: write_shard(shard, program, first_ids[shard.index], columns, books))
    total = {name: sum(counts[name] for counts in imports) for name in imports[0]}
    totals = Counts(len(shards), sum(games), total["imported"] + total["duplicates"] - sum(games),
                    total["refused"], total["unreadable"])
    layout.write_note(layout.summary, {"counts": totals, "kinds": found["kinds"], "games": games,
                                       "books": books})


def build(spark: SparkSession, shards: str | Path | Iterable[str | Path], folder: str | Path, *,
          program: str | Path = "boardlog", move_columns: str | Sequence[str] = "",
          flags: Flags | None = None) -> DataSet:
    """Adds shards to the data set in `folder`, and does whatever else it lacks.

    `shards` are files or folders. `flags` are those of `boardlog import`, as {"elo": "2000.."}.
    """
    layout, boardlog = Layout(Path(folder).resolve()), program_for(spark, program)
    arguments = arguments_of(flags or {})
    names = move_columns if isinstance(move_columns, str) else ",".join(move_columns)
    columns = [f"--columns={names}"] if names else []
    layout.work.mkdir(parents=True, exist_ok=True)
    with (layout.work / "lock").open("w") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise BoardlogError(f"another job is writing {layout.root}") from None
        # A trial on no games, so that a mistake is one clear error rather than many failed tasks.
        with layout.drafts() as drafts:
            boardlog.run("--db", drafts / "trial.db", "import", "-", "--limit=0", *arguments)
            boardlog.run("--db", drafts / "trial.db", "export", "--table=moves", "--format=parquet",
                         *columns)
        paths = [shards] if isinstance(shards, (str, Path)) else shards
        complete(spark, plan(layout, paths, arguments + columns), boardlog, arguments, columns)
        shutil.rmtree(layout.scratch, ignore_errors=True)
    return DataSet(spark, folder, program=program)
