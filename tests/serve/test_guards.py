import json
import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor

from client import ServerTest

NO_TOKEN = {"Authorization": ""}


class Guards(ServerTest):
    def status(self, target="/api/games", headers=None, method="GET", body=None):
        return self.send(method, target, body, headers).status

    def test_it_listens_on_loopback_and_asks_for_its_token(self):
        self.assertEqual((self.address.hostname, self.address.query), ("127.0.0.1", "token=secret"))
        for target in ("/", "/app.js", "/api/games", "/api/events", "/api/games?token=secre"):
            self.assertEqual(self.status(target, NO_TOKEN), 401, target)
        self.assertEqual(self.status(headers={"Authorization": "Bearer secreT"}), 401)
        cookie = self.send("GET", "/?token=secret", None, NO_TOKEN).getheader("Set-Cookie")
        self.assertIn("HttpOnly; SameSite=Lax", cookie)
        self.assertEqual(self.status(headers={**NO_TOKEN, "Cookie": cookie.split(";")[0]}), 200)

    def test_a_foreign_host_or_origin_is_refused(self):
        for host in ("games.example", "localhost.example", "localhost:1@games.example"):
            self.assertEqual(self.status(headers={"Host": host}), 403, host)
        for origin in ("http://games.example", "null", "http://127.0.0.1:1"):
            self.assertEqual(self.status(headers={"Origin": origin}), 403, origin)
        self.assertEqual(self.status(headers={"Origin": f"http://{self.address.netloc}"}), 200)
        self.start("--host", "games.example")
        self.assertEqual(self.status(headers={"Host": "Games.example:443"}), 200)

    def test_a_read_only_server_refuses_every_write(self):
        before = (self.archive.folder / "games.db").read_bytes()
        self.start("--read-only", "--public")
        self.assertEqual((self.address.query, self.status(headers=NO_TOKEN)), ("", 200))
        for path, operations in self.document["paths"].items():
            if "post" in operations and path != "/api/repair":
                self.assertEqual(self.status(path.format(id=1), None, "POST", "{}"), 403, path)
        self.assertEqual((self.archive.folder / "games.db").read_bytes(), before)
        with self.assertRaises(subprocess.CalledProcessError):
            self.archive.run("serve", "--public", "--port", 0)

    def test_a_request_past_a_limit_is_refused(self):
        large = b" " * (2**20 + 1)
        self.assertEqual(self.status("/api/games", None, "POST", large), 413)
        self.assertEqual(self.status("/api/games", None, "POST", iter([large])), 413)
        self.assertEqual(self.status("/api/import", {"Content-Length": 2**28 + 1}, "POST"), 413)
        self.assertEqual(self.status("/api/games?player=" + "a" * 70_000), 413)

    def test_no_request_names_a_file_or_a_program(self):
        book = str(self.archive.folder / "book.tsv")
        self.assertEqual(self.get("games", status=400, openings=book)["code"], "usage")
        self.assertEqual(self.get("engine", status=400, game="chess", engine="x")["code"], "usage")
        named = self.archive.write("named.pgn", "1. h4 *")
        self.assertEqual(self.upload(b"", name=named)[-1]["done"]["imported"], 0)
        self.assertIn(b'id="root"', self.send("GET", "/../games.db").read())

    def test_the_page_may_run_only_its_own_script(self):
        policy = self.send("GET", "/").getheader("Content-Security-Policy")
        self.assertIn("default-src 'self'", policy)
        self.assertNotIn("unsafe", policy)

    def test_slow_clients_hold_up_no_one(self):
        starts = (b"", b"GET /api/ga", b"POST /api/import?token=secret HTTP/1.1\r\n"
                  b"Host: localhost\r\nContent-Length: 99\r\n\r\n1. e4")
        for start in starts * 40:
            slow = socket.create_connection((self.address.hostname, self.address.port))
            self.addCleanup(slow.close)
            slow.sendall(start)
        self.assertEqual(self.post("games", game="yut")["id"], 6)

    def test_rival_writers_lose_no_write(self):
        def count_up(writer):
            return [self.post("games/5/tags", set={"Round": f"{writer}.{n}"})["version"]
                    for n in range(10)]

        with ThreadPoolExecutor(6) as pool:
            versions = sum(pool.map(count_up, range(6)), [])
        self.assertCountEqual(versions, range(2, 62))

    def test_a_kill_loses_no_acknowledged_write(self):
        for count in range(1, 6):
            self.post("games/5/tags", set={"Round": str(count)})
            self.start()
            self.assertEqual(self.get("games/5")["tags"]["Round"], str(count))

    def test_the_feed_follows_the_command_line_from_where_a_client_left_off(self):
        feed = self.send("GET", "/api/events?after=1", None, {"Last-Event-ID": "5"})
        self.archive.run("tag", 1, "Round=2")
        self.assertEqual(feed.readline(), b"id: 6\n")
        self.assertEqual(json.loads(feed.readline()[len("data:"):])["tags"], {"Round": "2"})
