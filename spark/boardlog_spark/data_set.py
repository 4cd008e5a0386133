"""A data set's tables, and questions to all of its shards."""

from collections.abc import Sequence
from pathlib import Path

from pyspark.sql import Column, DataFrame, SparkSession
from pyspark.sql import functions as F

from .layout import Counts, Layout, for_spark, read_note
from .planning import planned_shards
from .program import BoardlogError, Flag, Flags, Program, arguments_of
from .tasks import answer

# A row counts the last three, which arbiters give, only if it has some.
RESULTS = ("1-0", "1/2-1/2", "0-1", "*", "0-0", "1/2-0", "0-1/2")
FIGURES = ("games long, results map<string, long>, points double, score_of string, rated long, "
           "elo_sum long")


def program_for(spark: SparkSession, path: str | Path) -> Program:
    """Executors work in folders of their own, so a relative path is made whole."""
    whole = str(Path(path).absolute()) if "/" in str(path) else str(path)
    return Program(whole, int(spark.sparkContext.getConf().get("spark.task.cpus") or 1))


def figures_added_up() -> list[Column]:
    """The fields of boardlog's JSON, for a group of such rows."""
    results = {result: F.sum(F.col("results")[result]) for result in RESULTS}
    games, points, rated, elo_sum = map(F.sum, ("games", "points", "rated", "elo_sum"))
    counts = F.create_map(*(part for result, count in results.items()
                            for part in (F.lit(result), count)))
    return [games.alias("games"),
            F.map_filter(counts, lambda _, count: count.isNotNull()).alias("results"),
            F.try_divide(points, games - results["*"]).alias("score"),
            F.first("score_of").alias("score_of"),
            F.floor(F.try_divide(elo_sum + rated, 2 * rated)).alias("elo"),
            points.alias("points"), rated.alias("rated"), elo_sum.alias("elo_sum")]


class DataSet:
    """What `build` has made. Its questions take boardlog's flags as keywords, as in
    `stats(by="year", white="Tal", elo="2500..")`, and give the fields of `--format json`."""

    def __init__(self, spark: SparkSession, folder: str | Path, *,
                 program: str | Path = "boardlog") -> None:
        self._spark, self._program = spark, program_for(spark, program)
        self._layout = Layout(Path(folder).resolve())
        summary = read_note(self._layout.summary)
        if summary is None:
            raise BoardlogError(f"{folder} holds no whole data set"
                                + "; run its job to the end" * self._layout.plan.exists())
        self.counts = Counts(**summary["counts"])
        self._kinds: list[str] = summary["kinds"]
        self._books: list[str] = summary["books"]
        self._shards = [shard for shard in planned_shards(self._layout)
                        if summary["games"][shard.index] > 0]

    def games(self) -> DataFrame:
        return self._table("games")

    def moves(self) -> DataFrame:
        return self._table("moves")

    def refusals(self) -> DataFrame:
        return self._spark.read.parquet(for_spark(self._layout.refusals))

    def search(self, **flags: Flag) -> DataFrame:
        """The games that reached a `fen`, a `line` or a `pattern`, by rising ID."""
        return self._ask(["search"], flags, "id long, game string, move int, moves int, "
                         "result string, tags map<string, string>, file string, line long")

    def explore(self, **flags: Flag) -> DataFrame:
        """The moves played after a `fen` or a `line`, or from the start of a `game`."""
        if len(self._kinds) == 1:
            flags.setdefault("game", self._kinds[0])
        rows = self._ask(["explore"], flags,
                         f"move string, {FIGURES}, last string, eco string, opening string")
        latest = F.max_by("last", F.translate("last", "?", "0"))
        return (rows.groupBy("move")
                .agg(*figures_added_up(), latest.alias("last"), F.max("eco").alias("eco"),
                     F.max("opening").alias("opening"))
                .orderBy(F.desc("games"), "move"))

    def stats(self, by: str, **flags: Flag) -> DataFrame:
        """Counts and scores by opening, eco, year, elo, opponent or a tag, most games first."""
        rows = self._ask(["stats", f"--by={by}"], flags, f"key string, {FIGURES}")
        return rows.groupBy("key").agg(*figures_added_up()).orderBy(F.desc("games"), "key")

    def _table(self, name: str) -> DataFrame:
        if not self._shards:
            raise BoardlogError(f"{self._layout.root} has no games")
        return self._spark.read.parquet(for_spark(self._layout.root / name))

    def _ask(self, command: Sequence[str], flags: Flags, schema: str) -> DataFrame:
        # Each database would take a position for one of the kinds that it happens to hold.
        if len(self._kinds) > 1 and "game" not in flags and {"fen", "line", "reached"} & set(flags):
            raise BoardlogError(f"the data set has {' and '.join(self._kinds)}; say which the "
                                "position is of, with game=")
        # And so it would a pattern. One database of all these kinds takes it for the usual game.
        if len(self._kinds) > 1 and "pattern" in flags:
            flags = {"game": "chess", **flags}
        question = [*command, *arguments_of(flags), *([] if "openings" in flags else self._books)]
        program, shards = self._program, self._shards
        if not shards:
            return self._spark.createDataFrame([], schema)
        # A trial, so that a mistake is one clear error rather than many failed tasks.
        program.run("--db", shards[0].database, *question, "--limit=0")
        rows = self._spark.sparkContext.parallelize(shards, len(shards)).flatMap(
            lambda shard: answer(shard, program, question))
        return self._spark.read.schema(schema).option("mode", "FAILFAST").json(rows)
