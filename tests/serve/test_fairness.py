"""Long queries stop when their clients go, and keep no one else waiting."""

import http.client
import itertools
import json
import os
import select
import signal
import socket
import time
from concurrent.futures import ThreadPoolExecutor

from client import ServerTest

CORES = len(os.sched_getaffinity(0))
DANCE = "Nf3 Nf6 Ng1 Ng8 "
# No reading mends it, so the search goes on to its limit.
HOPELESS = {"text": '[Event "?"]\n\n1. e4 e5 ' + "?? " * 12 + "Qxa8 Qxh1 Kb8 Kg1 " * 3 + "*"}


def games_of_strangers(count):
    """Each 150 have the same moves, so that they must all be compared."""
    words = ["".join(letters) for letters in itertools.product("bdkmprst", "aeiou", "lnrz", "aio")]
    pairs = itertools.product(words[:20], words)
    names = [f"{surname.title()}, {given.title()}" for surname, given in pairs]
    return "".join(
        f'[Event "Open"]\n[White "{names[2 * n]}"]\n[Black "{names[2 * n + 1]}"]\n\n'
        f"{DANCE * (n // 150 % 5)} {'abcdefgh'[n // 750]}4 e6 1-0\n\n"
        for n in range(count))


class Fairness(ServerTest):
    def work_done(self):
        """The server's processor time, which does not depend on how busy the machine is."""
        return time.clock_gettime(~self.archive.server_id() << 3 | 2)

    def wait_until(self, condition):
        end = time.monotonic() + 120
        while not condition():
            self.assertLess(time.monotonic(), end)
            time.sleep(0.001)

    def ask(self, target, body=None):
        connection = self.connect()
        connection.request("GET" if body is None else "POST", "/api/" + target,
                           None if body is None else json.dumps(body),
                           {"Authorization": "Bearer secret"})
        return connection

    @staticmethod
    def has_answer(connection):
        return bool(select.select([connection.sock], [], [], 0)[0])

    @staticmethod
    def is_answered_in_full(connection):
        try:
            response = connection.getresponse()
            return bool(response.read()) and response.status == 200
        except (http.client.HTTPException, ConnectionError):
            return False

    def add_long_game(self):
        self.archive.import_text(f'[Event "Long"]\n\n{DANCE * 5000} *\n')
        return self.get("about")["games"]

    def stops_after(self, work, target, body):
        """Leaves once the query has done so much work. The server stands still meanwhile."""
        enough = self.work_done() + work
        connection = self.ask(target, body)
        self.wait_until(lambda: self.work_done() >= enough or self.has_answer(connection))
        os.kill(self.archive.server_id(), signal.SIGSTOP)
        connection.sock.shutdown(socket.SHUT_WR)
        time.sleep(0.15)  # The server looks for its client ten times a second.
        os.kill(self.archive.server_id(), signal.SIGCONT)
        return not self.is_answered_in_full(connection)

    def assert_stops(self, target, body=None):
        """Halfway, which is long after the last read of the database."""
        before = self.work_done()
        self.assertTrue(self.is_answered_in_full(self.ask(target, body)), target)
        half = (self.work_done() - before) / 2
        # On a busy machine, the answer may come before the test can leave.
        self.assertTrue(any(self.stops_after(half, target, body) for _ in range(10)), target)

    def test_a_query_over_many_games_stops_when_its_client_goes(self):
        self.archive.import_text(games_of_strangers(3000))
        for target in ("duplicates", "names", "stats?by=player", "crosstable?tag=Event%3DOpen"):
            self.assert_stops(target)

    def test_a_query_about_one_game_stops_when_its_client_goes(self):
        self.assert_stops(f"games/{self.add_long_game()}/tree")

    def test_repairs_take_turns_while_cheap_requests_pass_and_leave_with_their_clients(self):
        before = self.work_done()
        repairs = [self.ask("repair", HOPELESS) for _ in range(3 * CORES)]
        self.wait_until(lambda: self.work_done() > before + 0.05 * len(repairs))
        self.assertEqual(self.get("games/1", move="2")["id"], 1)
        self.assertEqual(self.post("games/1/tags", set={"Round": "7"})["version"], 2)
        self.assertFalse(any(map(self.has_answer, repairs)))
        for repair in repairs:
            repair.sock.shutdown(socket.SHUT_WR)
        self.assertFalse(any(map(self.is_answered_in_full, repairs)))

    def test_clients_that_do_not_read_keep_no_turn(self):
        comment = "word " * 10_000
        self.archive.import_text("".join(f'[Round "{n}"]\n\ne4 {{{comment}}} *\n\n'
                                         for n in range(200)))
        game = self.add_long_game()
        downloads = [self.ask("export?format=jsonl") for _ in range(CORES + 1)]
        self.wait_until(lambda: all(map(self.has_answer, downloads)))
        self.assertTrue(self.is_answered_in_full(self.ask(f"games/{game}/tree")))
        self.assertTrue(all(map(self.is_answered_in_full, downloads)))

    def test_an_import_ends_among_writers_that_never_rest_and_all_is_kept(self):
        padding = "x" * 4000
        text = "".join(f'[Round "{n}"]\n[Source "{padding}"]\n\ne4 *\n\n' for n in range(3000))
        before = self.get("about")["games"]

        def write(game):
            connection, version = self.connect(), 1
            while not importing.done():
                body = {"set": {"Board": str(version)}, "expect_version": version}
                connection.request("POST", f"/api/games/{game}/tags", json.dumps(body),
                                   {"Authorization": "Bearer secret"})
                version = json.load(connection.getresponse())["version"]
            return version

        with ThreadPoolExecutor(4) as pool:
            importing = pool.submit(self.archive.import_text, text)
            versions = list(pool.map(write, (1, 2, 3)))
        importing.result()
        self.assertEqual([self.get(f"games/{game}")["version"] for game in (1, 2, 3)], versions)
        self.assertEqual(self.get("about")["games"], before + 3000)
        checked = self.post("check")
        self.assertTrue(checked["sound"], checked)
