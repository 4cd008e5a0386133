"""Watched files, in the terminal and on a server, and what its spectators may learn."""

import json
import os
import re
import shutil
import signal
import sqlite3
import subprocess
import time
from pathlib import Path

from client import ServerTest

PATIENCE_SECONDS = 30


def game(moves, white="Ash"):
    return (f'[Event "Club"]\n[Round "1"]\n[White "{white}"]\n[Black "Elm"]\n'
            f'[Result "{moves.split()[-1]}"]\n\n{moves}\n\n')


def wake_ups(pid):
    texts = [path.read_text() for path in Path(f"/proc/{pid}/task").glob("*/status")]
    return sum(int(count) for text in texts for count in re.findall(r"_switches:\s*(\d+)", text))


class Broadcast(ServerTest):
    def setUp(self):
        super().setUp()
        self.folder = self.archive.folder / "private place" / "round"
        self.folder.mkdir(parents=True)
        self.live = self.folder / "live.pgn"

    def until(self, condition):
        end = time.monotonic() + PATIENCE_SECONDS
        while not condition():
            self.assertLess(time.monotonic(), end)
            time.sleep(0.02)

    def see_moves(self, *counts):
        self.until(lambda: counts == tuple(
            board["moves"] for board in self.get("round", tag="Event=Club")["boards"]))

    def watch(self, *paths):
        command = [os.environ["BOARDLOG_PROGRAM"], "--db", self.archive.folder / "games.db",
                   "import", "--json", "--watch", *paths]
        watch = subprocess.Popen(command, text=True, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        self.addCleanup(watch.communicate)
        self.addCleanup(watch.kill)
        self.assertIn("updated", json.loads(watch.stdout.readline()))
        return watch

    def test_a_watch_outlasts_whatever_is_done_to_its_file(self):
        watch = self.watch(self.live)
        self.live.write_text(game("1. e4 *"))
        self.see_moves(1)
        self.archive.write("draft", game("1. e4 e5 *")).replace(self.live)
        self.see_moves(2)
        self.live.rename(self.folder / "old.pgn")
        self.live.write_text(game("1. e4 e5 2. f4 *"))
        self.see_moves(3)
        shutil.rmtree(self.folder.parent)
        self.folder.mkdir(parents=True)
        self.live.symlink_to(self.archive.write("target", game("1. e4 e5 2. f4 d5 *")))
        self.see_moves(4)
        with self.archive.write("target", game("1. e4 e5 2. f4 d5 3. d3 *")).open("a") as kept:
            self.see_moves(5)
            print(game("1. d4 *", "Oak"), file=kept, flush=True)
            self.see_moves(5, 1)
        watch.send_signal(signal.SIGINT)
        lines, errors = watch.communicate()
        self.assertEqual(watch.returncode, 0)
        self.assertEqual(sum(json.loads(line)["updated"] for line in lines.splitlines()), 4)
        self.assertIn("not there yet", errors)

    def test_a_folders_new_files_are_read_and_a_refusal_is_told_once(self):
        watch = self.watch(self.folder)
        for count, moves in enumerate(("1. e4 *", "1. e4\ne5 *", "1. e4\ne5\n2. f4 *"), 1):
            self.live.write_text(game(moves) + game("1. e5 *", "Oak"))
            self.see_moves(count)
        (self.folder / "more").mkdir()
        (self.folder / "more" / "two.pgn").write_text(game("1. d4 *", "Oak"))
        self.see_moves(3, 1)
        watch.terminate()
        self.assertEqual(watch.communicate()[1].count('move 1 "e5"'), 1)
        self.assertEqual(watch.returncode, 0)

    def test_nothing_wakes_while_nothing_changes(self):
        self.live.write_text(game("1. e4 *"))
        self.start("--watch", str(self.live))
        last = self.get("about")["last_seq"]
        streams = [self.send("GET", f"/api/events?after={last}") for _ in range(20)]
        pid = self.archive.server_id()

        def is_asleep():
            before = wake_ups(pid)
            time.sleep(0.3)
            return wake_ups(pid) - before < len(streams)

        self.until(is_asleep)
        self.live.write_text(game("1. e4 e5 *"))
        self.assertEqual({stream.readline() for stream in streams}, {b"id: %d\n" % (last + 1)})

    def test_work_in_the_folders_above_wakes_nothing(self):
        self.live.write_text(game("1. e4 *"))
        self.start("--watch", str(self.live))
        self.see_moves(1)
        pid = self.archive.server_id()

        def sleeps_through_it():
            before = wake_ups(pid)
            for _ in range(40):
                other = self.folder.parent / "other"
                other.write_text("x")
                other.unlink()
                time.sleep(0.005)
            return wake_ups(pid) - before < 20

        self.until(sleeps_through_it)
        self.folder.parent.rename(self.archive.folder / "moved")
        self.folder.mkdir(parents=True)
        self.live.write_text(game("1. e4 e5 *"))
        self.see_moves(2)

    def test_spectators_change_nothing_and_see_no_path(self):
        self.live.write_text(game("1. e4 *"))
        self.start("--read-only", "--public", "--watch", str(self.live),
                   "--engine", str(self.folder / "engine"))
        self.live.write_text(game("1. e4 e5 *"))
        self.see_moves(2)
        self.call("POST", "/api/import", {"update": True}, game("1. e4 e5 2. f4 *"), 403)
        self.post("games/6/moves", status=403, moves=["f4"])
        targets = [path.replace("{id}", "6") for path, verbs in self.document["paths"].items()
                   if "get" in verbs and path != "/api/events"]
        targets += ["/api/events?limit=7", "/api/engine?game=chess", "/api/search?pattern=Q=1"]
        targets += [f"/api/export?id=6&format={name}" for name in ("pgn", "jsonl", "html", "book")]
        targets += [f"/api/export?table=games&format={name}" for name in ("csv", "jsonl")]

        def expect_no_path():
            for target in targets:
                text = self.send("GET", target).read().decode(errors="replace")
                for secret in (self.archive.folder.name, "private place", "live.pgn", "chess.pgn"):
                    self.assertNotIn(secret, text, target)

        expect_no_path()
        database = self.archive.folder / "games.db"
        with sqlite3.connect(database) as connection:
            connection.execute("ALTER TABLE origins RENAME TO lost")
        targets = [target for target in targets if "export" not in target and "limit" not in target]
        expect_no_path()
        database.write_text("no database")
        expect_no_path()
        database.unlink()
        expect_no_path()

    def test_a_watch_needs_files(self):
        for words in (["serve", "--watch"], ["serve", "x"], ["import", "--watch", "-"],
                      ["import", "--watch", "x", "--limit", "1"],
                      ["import", "--update", "--keep-duplicates", "x"]):
            with self.assertRaises(subprocess.CalledProcessError) as refused:
                self.archive.run(*words)
            self.assertEqual(refused.exception.returncode, 2)
