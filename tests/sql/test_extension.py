"""boardlog_sql.so, from Python and from the sqlite3 shell, beside the command line."""

import json
import os
import random
import shutil
import sqlite3
import subprocess
import threading
import unittest
from pathlib import Path

from archive import CHECKERS, EXAMPLES, IMMORTAL, OPERA, YUT, Archive

EXTENSION = str(Path(os.environ["BOARDLOG_PROGRAM"]).with_name("boardlog_sql"))
CLOCKED = 6


class ExtensionTest(unittest.TestCase):
    def setUp(self):
        self.archive = Archive()
        self.addCleanup(self.archive.close)
        self.archive.import_examples()
        self.archive.import_text(
            "{First.} 1. e4 {Best [%clk 0:03:00] [%eval 0.3]} (1. d4 {Not here}) e5 {[%eval #2]} *")
        self.file = self.archive.folder / "games.db"
        self.db = self.connect(self.file)

    def connect(self, file, **options):
        db = sqlite3.connect(file, timeout=60, **options)
        self.addCleanup(db.close)
        db.enable_load_extension(True)
        db.load_extension(EXTENSION)
        return db

    def rows(self, sql, *values):
        return self.db.execute(sql, values).fetchall()

    def shell(self, *commands):
        return subprocess.run(["sqlite3", self.file, f".load {EXTENSION}", *commands], text=True,
                              capture_output=True, env=self.archive.environment, check=False)

    def searched(self, *arguments):
        lines = self.archive.run("search", *arguments, "--format", "json").splitlines()
        return [(row["id"], row["move"]) for row in map(json.loads, lines)]

    def assert_fails(self, sql, words):
        with self.assertRaisesRegex(sqlite3.Error, words):
            self.rows(sql)


class Positions(ExtensionTest):
    def test_each_is_that_of_the_table_of_moves(self):
        table = self.archive.run("export", "--format=csv", "--table=moves",
                                 "--columns=id,move,played,fen").replace('"', "").replace("'", "")
        for columns in ("played, fen", "fen, played"):
            rows = self.rows(f"SELECT game_id, number, played, fen FROM (SELECT game_id, number, "
                             f"{columns} FROM positions WHERE number > 0 LIMIT -1)")
            self.assertEqual([",".join(map(str, row)) for row in rows], table.splitlines()[1:])

    def test_notes_are_those_of_the_main_line(self):
        self.assertEqual(
            self.rows("SELECT played, clock, eval, mate, comment FROM positions WHERE game_id = ?",
                      CLOCKED),
            [(None, None, None, None, "First."), ("e4", 180, 30, None, "Best"),
             ("e5", None, None, 2, None)])

    def test_any_condition_gives_what_it_does_on_a_plain_table(self):
        self.db.execute("CREATE TEMP TABLE plain AS SELECT * FROM positions")
        values = ["2", "'2'", "2.0", "2.5", "-1", "-0.5", "NULL", "'x'", "x'02'", "1e30", "-1e30",
                  "9223372036854775807"]
        conditions = [f"{column} {sign} {value}" for column in ("game_id", "number")
                      for sign in ("=", "<", "<=", ">", ">=", "<>", "IS") for value in values]
        conditions += ["game_id IN (4, 1, 99) AND number IN (3, 0)", "game_id = 1 OR number = 2",
                       "game_id = 2 OR game_id < 3", "game_id = 1 AND game_id = 2"]
        for condition in conditions:
            for order in ("game_id, number", "number DESC, game_id"):
                rest = f"WHERE {condition} ORDER BY {order}"
                self.assertEqual(self.rows(f"SELECT * FROM positions {rest}"),
                                 self.rows(f"SELECT * FROM plain {rest}"), rest)

    def test_edits_show_and_removed_games_do_not(self):
        self.archive.run("undo", OPERA, 30, "--clear-result")
        self.archive.run("remove", IMMORTAL)
        self.assertEqual(self.rows("SELECT game_id, max(number) FROM positions GROUP BY 1"),
                         self.rows("SELECT id, moves FROM games ORDER BY 1"))

    def test_a_query_sees_one_moment_while_others_write(self):
        game = self.archive.run("new", "chess")

        def write():
            for _ in range(15):
                self.archive.run("append", game, "Nf3", "Nf6", "Ng1", "Ng8")

        writer = threading.Thread(target=write)
        writer.start()
        seen = set()
        while writer.is_alive():
            seen.update(self.rows(
                "SELECT (SELECT max(number) FROM positions WHERE game_id = id) - moves, moves % 4 "
                "FROM games WHERE id = ?", game))
        self.assertEqual(seen, {(0, 0)})
        self.assertEqual(self.rows("SELECT count(*) FROM positions WHERE game_id = ?", game),
                         [(61,)])

    def test_no_lock_outlives_a_query_and_nothing_is_written(self):
        before = self.file.read_bytes()
        self.rows("SELECT board(game_id, number) FROM positions LIMIT 2")
        self.assert_fails("SELECT board(99, 0) FROM positions", "99")
        self.assert_fails("DELETE FROM positions", "may not be modified")
        self.db.rollback()
        self.assertEqual(self.file.read_bytes(), before)
        sqlite3.connect(self.file, timeout=0).execute("BEGIN EXCLUSIVE").connection.close()

    def test_released_formats_are_read_as_they_are(self):
        for name in ("format-1", "format-2"):
            shutil.copy(EXAMPLES.parent / "tests/fixtures" / f"{name}.db", self.file)
            self.db = self.connect(f"file:{self.file}?mode=ro", uri=True)
            finals = self.rows("SELECT id || char(9) || fen FROM games JOIN positions "
                               "ON game_id = id AND number = moves ORDER BY id")
            self.assertEqual([row[0] for row in finals],
                             self.archive.run("final", "--format", "fen").splitlines())
            self.assertEqual(self.rows("SELECT * FROM matching('P@e4')"),
                             self.searched("--pattern", "P@e4"))


class Searches(ExtensionTest):
    def test_they_find_what_search_does_with_or_without_the_index(self):
        fen = self.archive.run("show", OPERA, "--move", 2, "--format", "fen")
        for _ in range(2):
            self.assertEqual(self.rows("SELECT * FROM reaching(?)", fen), [(1, 2), (2, 2), (6, 2)])
            self.assertEqual(self.rows("SELECT * FROM matching('Q=0')"),
                             self.searched("--pattern", "Q=0"))
            self.assertEqual(self.rows("SELECT * FROM matching('b<12', 'checkers')"),
                             self.searched("--pattern", "b<12", "--game", "checkers"))
            self.archive.run("index")

    def test_a_shape_is_of_the_stored_game_that_has_shapes(self):
        self.archive.import_text("f5d6c3")
        found = self.rows("SELECT * FROM matching('shape:bbb')")
        self.assertEqual(found, [(7, 1)])
        self.assertEqual(self.rows("SELECT * FROM matching('shape:bbb', 'go')"), [])
        self.assert_fails("SELECT * FROM matching('shape:bb/b')", "as long as the first")

    def test_they_join_on_either_side(self):
        self.assertEqual(
            self.shell("SELECT value, count(*) FROM matching('Q=0') JOIN tags USING (game_id) "
                       "WHERE key = 'Result' GROUP BY 1").stdout, "1-0|2\n")
        self.assertEqual(
            self.rows("SELECT id FROM games CROSS JOIN matching('Q=0') ON game_id = id"),
            [(1,), (2,)])
        self.assertEqual(
            self.rows("SELECT count(*) FROM positions p, reaching(p.fen) "
                      "WHERE p.game_id = 1 AND p.number IN (2, 9) GROUP BY p.number"), [(3,), (1,)])


class Boards(ExtensionTest):
    def test_each_format_is_what_show_prints(self):
        for game in (OPERA, CHECKERS, YUT):
            for name in ("text", "judge", "fen", "json", "svg"):
                self.assertEqual(self.shell(f"SELECT board({game}, 2, '{name}')").stdout.strip(),
                                 self.archive.run("show", game, "--move", 2, "--format", name))
        self.assertEqual(self.rows("SELECT board(1, 3) = board(1, '2w', 'text')"), [(1,)])


class Errors(ExtensionTest):
    def test_bad_arguments_are_errors_and_null_gives_nothing(self):
        for sql, words in [
            ("SELECT * FROM matching('Q==')", "pattern"),
            ("SELECT * FROM matching", "needs a pattern"),
            ("SELECT * FROM matching('Q=0', 'poker')", "chess"),
            ("SELECT * FROM matching('Q=0', 'chess', 1)", "too many"),
            ("SELECT * FROM reaching(x'ff00')", "FEN"),
            ("SELECT board(99, 0)", "99"),
            ("SELECT board('x', 0)", "ID"),
            ("SELECT board(1, 999)", "999"),
            ("SELECT board(1, 0, 'gif')", "svg"),
        ]:
            self.assert_fails(sql, words)
        self.assertEqual(self.rows("SELECT board(NULL, 0), count(*) FROM matching(NULL)"),
                         [(None, 0)])

    def test_damage_is_an_error_and_one_game_is_read_alone(self):
        self.db.executescript("DROP TRIGGER start_events_stay;"
                              "UPDATE start_events SET length = 3 WHERE game_id = 2")
        for sql in ("SELECT count(*) FROM positions", "SELECT * FROM matching('Q=0')",
                    "SELECT board(2, 0)"):
            self.assert_fails(sql, "game 2 is damaged")
        self.assertEqual(self.rows("SELECT count(*) FROM positions WHERE game_id = 1"), [(34,)])

    def test_no_changed_byte_gives_a_wrong_position_or_a_crash(self):
        question = "SELECT * FROM positions"
        right, sound = self.rows(question), self.file.read_bytes()
        (page, size), = self.rows("SELECT rootpage, page_size FROM sqlite_schema, pragma_page_size "
                                  "WHERE name = 'start_events'")
        choose, noticed = random.Random(1), 0
        for _ in range(300):
            changed = bytearray(sound)
            changed[page * size - choose.randint(1, 900)] ^= choose.randint(1, 255)
            self.file.write_bytes(changed)
            self.db = self.connect(self.file)
            try:
                self.assertEqual(self.rows(question), right)
            except sqlite3.Error:
                noticed += 1
            self.db.close()
        self.assertGreater(noticed, 200)

    def test_another_database_is_refused(self):
        self.db = self.connect(":memory:")
        self.assert_fails("SELECT * FROM positions", "not a boardlog database")
        self.db = self.connect(self.file)
        self.db.execute("PRAGMA user_version = 99")
        self.assert_fails("SELECT board(1, 0)", "newer release")

    def test_the_shell_closes_cleanly_after_an_error(self):
        ran = self.shell("SELECT count(*) FROM positions WHERE game_id = 1", "SELECT board(9, 0)")
        self.assertEqual(ran.stdout, "34\n")
        self.assertGreater(ran.returncode, 0)
        self.assertNotIn("close", ran.stderr)
