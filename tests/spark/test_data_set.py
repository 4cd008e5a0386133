"""The package on a real cluster, held against one database of the same games."""

import json
import os
import random
import shutil
import signal
import subprocess
import tempfile
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from cluster import SPARK_HOME, Cluster, wait_until
from pyspark.sql import SparkSession

from boardlog_spark import BoardlogError, Counts, DataSet, build, tasks
from boardlog_spark.layout import Layout, read_note
from boardlog_spark.planning import plan, planned_shards
from boardlog_spark.program import Program

SOURCE = Path(__file__).resolve().parents[2]
LINES = ["1. e4 {[%clk 0:03:00]} c5 2. Nf3 d6 3. d4 cxd4", "1. Nf3 c5 2. e4 Nc6",
         "1. e4 e5 2. Nf3", "1. e4 c5 2. c3 d5 3. exd5 Qxd5 4. d4 cxd4 5. cxd4",
         "1. d4 Nf6 2. c4", "1. e4"]
DATES = ["2021.10.01", "2021.10.31", "2021.11.02", "2021.11.??", "2021.??.??", "????.??.??"]
ILLEGAL = '[Event "Bad"]\n\n1. e4 e5 2. Ke3 *\n\n'
# Notes each call. The first export of the moves of shard 1 waits, if the file "trap" is there.
WRAPPER = """#!/bin/sh
echo "$*" >>{0}/calls
case "$*" in *shard=1/*--table=moves*)
  if mv {0}/trap {0}/sprung 2>/dev/null; then
    echo $$ >{0}/pid; mv {0}/pid {0}/waiting; sleep 600
  fi
esac
exec {1} "$@"
"""


def chess_games(count):
    """One in five is a repeat of an earlier one, with its tags in another order."""
    choose, made = random.Random(16), []
    for number in range(count):
        tags = {"Event": f"Open {number}", "Date": choose.choice(DATES),
                "White": choose.choice(["Ærø, A", "Brown, B"]), "Black": choose.choice("CDE"),
                "Result": choose.choice(["1-0", "0-1", "1/2-1/2", "*"]),
                "WhiteElo": choose.choice(["?", choose.randrange(1400, 1900)]),
                "BlackElo": choose.randrange(1400, 1900)}
        tags, line = choose.choice(made) if number % 5 == 4 else (tags, choose.choice(LINES))
        made.append((tags, line))
        rest = choose.sample(list(tags)[1:], len(tags) - 1)
        yield ("".join(f'[{key} "{tags[key]}"]\n' for key in ["Event", *rest])
               + f"\n{line} {tags['Result']}\n\n")


def boardlog(*arguments):
    done = subprocess.run(["boardlog", *arguments], capture_output=True, check=False,
                          env=os.environ | {"BOARDLOG_DB": str(scratch / "one.db")})
    assert done.returncode == 0 or arguments[0] == "import", done.stderr
    return done.stdout


def calls_during(work):
    """What was asked of boardlog about shards."""
    (scratch / "calls").write_text("")
    work()
    return [call for call in (scratch / "calls").read_text().splitlines() if "trial.db" not in call]


def files_of(folder):
    return {str(file.relative_to(folder)): file.read_bytes()
            for table in ("games", "moves") for file in (folder / table).rglob("*.parquet")}


def setUpModule():
    global scratch, cluster, shards, wrapper, imported, submitted, spark, data
    scratch = Path(unittest.enterModuleContext(tempfile.TemporaryDirectory(" ü 100%")))
    cluster = Cluster(Path(unittest.enterModuleContext(tempfile.TemporaryDirectory())))
    unittest.addModuleCleanup(cluster.stop)
    cluster.start()
    shards, wrapper = scratch / "shards", scratch / "boardlog"
    wrapper.write_text(WRAPPER.format(f"'{scratch}'", shutil.which("boardlog")))
    wrapper.chmod(0o755)
    games = list(chess_games(400))
    games.insert(200, ILLEGAL)
    (scratch / "club.pgn").write_text("".join(games))
    boardlog("split", scratch / "club.pgn", "--games", "100", "-o", shards)
    shutil.copy(SOURCE / "examples/checkers.pdn", shards / "draughts.pdn")
    (shards / "empty.pgn").write_text("")
    boardlog("new", "yut", "--db", shards / "stray.db")
    imported = json.loads(boardlog("import", shards, "--json"))

    submitted = subprocess.run([SPARK_HOME / "bin/spark-submit", SOURCE / "spark/job.py", shards,
                                "-o", scratch / "data", "--boardlog", wrapper],
                               capture_output=True, text=True, check=False)
    assert submitted.returncode == 0, submitted.stdout[-5000:] + submitted.stderr[-5000:]
    spark = SparkSession.builder.getOrCreate()
    unittest.addModuleCleanup(spark.stop)
    data = DataSet(spark, scratch / "data", program=wrapper)


class Tables(unittest.TestCase):
    def test_the_job_counts_as_one_import_does(self):
        self.assertGreater(imported["duplicates"], 50)
        self.assertEqual(data.counts,
                         Counts(7, imported["imported"], imported["duplicates"], 2, 0))
        self.assertIn(f"Games: {imported['imported']}; shards: 7;", submitted.stdout)

    def test_the_tables_are_those_of_one_database_with_its_ids(self):
        for name, table, order in (("games", data.games(), ["id"]),
                                   ("moves", data.moves(), ["id", "move"])):
            whole = cluster.folder / f"{name}.parquet"
            boardlog("export", "--table", name, "--format", "parquet", "-o", whole)
            self.assertEqual(table.drop("month").orderBy(order).collect(),
                             spark.read.parquet(str(whole)).orderBy(order).collect())

    def test_a_game_and_its_moves_are_in_the_month_of_its_date(self):
        months = ["2021-10", "2021-10", "2021-11", "2021-11", "2021-00", "unknown"]
        games = data.games().where("game = 'chess'").collect()
        self.assertEqual({(game.tags["Date"], game.month) for game in games},
                         set(zip(DATES, months)))
        self.assertEqual(set(data.moves().select("id", "month").collect()),
                         set(data.games().where("moves > 0").select("id", "month").collect()))

    def test_refusals_have_file_line_and_rule(self):
        self.assertEqual(
            [(Path(row.file).name, row.line, row.move, row.rule, row.code)
             for row in data.refusals().orderBy("file").collect()],
            [("club-000003.pgn.zst", 3, 3, "no piece can make the move", "illegal_move"),
             ("empty.pgn", None, None, None, "no_game_found")])


class Questions(unittest.TestCase):
    def assert_same(self, command, order=None, **flags):
        arguments = [f"--{name.replace('_', '-')}" + ("" if value is True else f"={value}")
                     for name, value in flags.items()]
        lines = boardlog(command, *arguments, "--format=json").splitlines()
        expected = [json.loads(line) for line in lines]
        for row in expected:
            for field in ("depth", "line") if command == "explore" else ("version",):
                row.pop(field, None)
            for field in ("won", "drawn", "lost", "own_elo", "opponent_elo", "performance"):
                row.pop(field, None)
        rows = [row.asDict() for row in getattr(data, command)(**flags).collect()]
        self.assertTrue(expected)
        self.assertEqual(rows, sorted(expected, key=order) if order else expected)

    def test_search(self):
        self.assert_same("search", game="chess", line="e4 c5 Nf3")
        self.assert_same("search", pattern="iqp", either_side=True, elo="1500..")
        self.assert_same("search", game="checkers", pattern="w=11")

    def test_explore(self):
        def order(row):
            return -row["games"], row["move"]
        self.assert_same("explore", order, game="chess")
        self.assert_same("explore", order, game="chess", line="e4 c5", name="aero")

    def test_stats(self):
        self.assert_same("stats", by="opening")
        self.assert_same("stats", by="elo")
        self.assert_same("stats", by="year", black="D")

    def test_an_answer_may_be_empty(self):
        self.assertEqual(data.stats(by="year", white="nobody").collect(), [])

    def test_a_question_that_shards_cannot_answer_is_refused_at_once(self):
        for flags, words in (({"pattern": "P@z9"}, "z9"), ({"line": "e4"}, "game="),
                             ({"pattern": "iqp", "limit": 5}, "many shards")):
            with self.assertRaisesRegex(BoardlogError, words):
                data.search(**flags)


class Failures(unittest.TestCase):
    def build(self, sources=None, **options):
        self.folder = scratch / self._testMethodName
        return build(spark, sources or shards, self.folder, program=wrapper, **options)

    def assert_as_first_made(self):
        self.assertEqual(files_of(self.folder), files_of(scratch / "data"))
        self.assertEqual(DataSet(spark, self.folder).counts, data.counts)

    def test_a_killed_executor_changes_no_result(self):
        (scratch / "trap").touch()
        (scratch / "calls").write_text("")
        with ThreadPoolExecutor() as pool:
            job = pool.submit(self.build)
            wait_until(lambda: (scratch / "waiting").exists() or job.done(), "no task waited")
            executor = cluster.executor_above(int((scratch / "waiting").read_text()))
            self.assertIn("ExecutorBackend", Path(f"/proc/{executor}/cmdline").read_text())
            with self.assertRaisesRegex(BoardlogError, "no whole data set"):
                DataSet(spark, self.folder)
            with self.assertRaisesRegex(BoardlogError, "another job"):
                self.build()
            os.kill(executor, signal.SIGKILL)
            job.result(timeout=300)
        calls = (scratch / "calls").read_text().splitlines()
        self.assertEqual(sum("shard=1/" in call and "--table=moves" in call for call in calls), 2)
        self.assert_as_first_made()

    def test_a_task_that_runs_again_changes_no_result(self):
        self.folder = shutil.copytree(scratch / "data", scratch / self._testMethodName)
        shard, program = planned_shards(Layout(self.folder))[2], Program("boardlog")
        note = read_note(shard.written_note)
        self.assertTrue(note["repeats"])
        tasks.write_shard(shard, program, note["first_id"], [], [])
        tasks.read_shard(shard, program, [])
        self.assert_as_first_made()
        self.assertEqual(DataSet(spark, self.folder).stats(by="year").collect(),
                         data.stats(by="year").collect())

    def test_a_job_that_runs_again_does_only_what_is_missing(self):
        files = sorted(set(shards.iterdir()) - {shards / "stray.db"})
        self.build(files[:3])
        calls = calls_during(lambda: self.build(files[3:]))
        self.assertEqual(sorted(call.rsplit("/", 1)[1] for call in calls if " import " in call),
                         [file.name for file in files[3:]])
        self.assertEqual(calls_during(self.build), [])
        (self.folder / "moves/month=2021-10/shard-000002.parquet").unlink()
        compared = Layout(self.folder).repeats_note.stat().st_mtime_ns
        calls = calls_during(self.build)
        self.assertEqual(Layout(self.folder).repeats_note.stat().st_mtime_ns, compared)
        self.assertTrue(calls and all("shard=2/" in call for call in calls), calls)
        self.assert_as_first_made()

    def test_a_shard_that_was_cut_off_is_done_afresh_once_it_is_mended(self):
        copies = shutil.copytree(shards, scratch / "copies")
        cut = copies / "club-000002.pgn.zst"
        cut.write_bytes(cut.read_bytes()[:-9])
        broken = self.build(copies)
        self.assertEqual(broken.counts.unreadable, 1)
        self.assertIn("truncated", [row.rule for row in broken.refusals().collect()])
        shutil.copy(shards / cut.name, cut)
        with self.assertLogs("boardlog_spark", "WARNING"):
            self.build(copies)
        self.assert_as_first_made()

    def test_a_shard_whose_file_is_gone_stays_only_if_it_was_read(self):
        self.folder = shutil.copytree(scratch / "data", scratch / self._testMethodName)
        layout, late = Layout(self.folder), scratch / "z.pgn"
        late.write_text(ILLEGAL)
        self.assertEqual(len(plan(layout, [late], [])), 8)
        late.unlink()
        self.assertEqual(self.build().counts, data.counts)
        aside = (shards / "draughts.pdn").rename(scratch / "aside")
        self.addCleanup(aside.rename, shards / "draughts.pdn")
        with self.assertLogs("boardlog_spark", "WARNING"):
            self.build()
        self.assert_as_first_made()

    def test_options_are_checked_first_and_kept(self):
        with self.assertRaisesRegex(BoardlogError, "no column colour"):
            self.build(move_columns=["colour"])
        dated = self.build(move_columns="id,clock", flags={"since": "2021-10"})
        self.assertEqual(dated.moves().columns, ["id", "clock", "month"])
        self.assertEqual(dict(dated.games().dtypes)["month"], "string")
        self.assertEqual(dated.games().count(),
                         len(boardlog("list", "--since", "2021-10", "--format=json").splitlines()))
        with self.assertRaisesRegex(BoardlogError, "the same options"):
            self.build()
