import gzip
import json
import resource
import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

from client import ServerTest

NO_TOKEN = {"Authorization": ""}


class Guards(ServerTest):
    def status(self, target="/api/games", headers=None, method="GET", body=None):
        return self.send(method, target, body, headers).status

    def opens(self, secret):
        return self.status(headers={"Authorization": f"Bearer {secret}"}) == 200

    def printed_key(self):
        return self.address.query.removeprefix("token=")

    def trade(self, secret):
        answer = self.send("POST", "/api/pass", None, {"Authorization": f"Bearer {secret}"})
        return json.load(answer)["token"]

    def open_socket(self, start):
        client = socket.create_connection((self.address.hostname, self.address.port), 20)
        self.addCleanup(client.close)
        client.sendall(start)
        return client

    def test_it_listens_on_loopback_and_asks_for_its_token(self):
        self.assertEqual(self.address.hostname, "127.0.0.1")
        for target in ("/api/games", "/api/events", "/api/games?token=secre", "/api/games?token="):
            self.assertEqual(self.status(target, NO_TOKEN), 401, target)
        for target in ("/api/pass", "/api/ticket", "/"):
            self.assertEqual(self.status(target, NO_TOKEN, "POST"), 401, target)
        self.assertFalse(self.opens("secreT"))

    def test_a_printed_key_opens_until_a_browser_trades_it(self):
        key = self.printed_key()
        self.assertRegex(key, "^[0-9a-f]{32}$")
        self.assertTrue(self.opens(key))
        kept = self.trade(key)
        self.assertEqual([self.opens(each) for each in (key, kept, "secret")], [False, True, True])
        self.assertTrue(self.opens(self.archive.next_address().split("token=")[1]))

    def test_without_a_token_the_printed_key_serves_a_program(self):
        self.archive.kill_server()
        del self.archive.environment["BOARDLOG_TOKEN"]
        self.address = urlsplit(self.archive.serve())
        self.assertEqual([self.opens(each) for each in (self.printed_key(), "")], [True, False])

    def test_a_pass_outlasts_a_restart_but_opens_no_other_port(self):
        kept, port = self.trade("secret"), self.address.port
        self.assertNotIn("secret", kept)
        self.start("--port", str(port))
        self.assertTrue(self.opens(kept))
        while self.address.port == port:
            self.start()
        self.assertFalse(self.opens(kept))

    def test_a_ticket_is_good_for_one_reading(self):
        query = "?token=" + self.post("ticket")["token"]
        self.assertEqual(self.status("/api/pass" + query, NO_TOKEN, "POST"), 401)
        self.assertEqual([self.status("/api/games" + query, NO_TOKEN) for _ in "12"], [200, 401])

    def test_no_cookie_is_set_or_taken_and_old_ones_are_cleared(self):
        self.assertIsNone(self.send("GET", "/?" + self.address.query).getheader("Set-Cookie"))
        name = f"boardlog_{self.address.port}"
        answer = self.send("GET", "/api/games", None, {**NO_TOKEN, "Cookie": f"a=1; {name}=secret"})
        self.assertEqual(answer.status, 401)
        self.assertEqual(answer.getheader("Set-Cookie"), f"{name}=; Path=/; Max-Age=0")

    def test_a_head_that_could_be_read_two_ways_is_refused_and_ends_the_connection(self):
        codings = ("gzip", "gzip, chunked", "chunked, gzip", "", "a\r\nTransfer-Encoding: chunked")
        for line in ("Host: localhost", *(f"Transfer-Encoding: {each}" for each in codings)):
            head = f"GET /api/about?token=secret HTTP/1.1\r\nHost: localhost\r\n{line}\r\n\r\n"
            with self.open_socket(head.encode() * 2).makefile() as answers:
                statuses = [text for text in answers if text.startswith("HTTP/")]
            self.assertEqual(statuses, ["HTTP/1.1 400 Bad Request\n"], line)

    def test_an_upload_that_unpacks_past_the_limit_imports_nothing(self):
        packed = gzip.compress(b"1. h4 *\n") + gzip.compress(b"\n" * 2**24) * 128
        refusal = self.call("POST", "/api/import", {}, gzip.compress(packed), 413)
        self.assertEqual((refusal["most"], self.get("about")["games"]), (2**31, 5))
        self.assertEqual(self.upload(gzip.compress(b"1. h4 *"))[-1]["done"]["imported"], 1)

    def test_strangers_who_fill_the_server_give_way(self):
        _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
        feed = self.send("GET", "/api/events?after=5")
        strangers = [self.open_socket(b"GET /api/ga") for _ in range(min(2100, most_files - 50))]
        self.post("games", game="yut")
        self.assertEqual(feed.readline(), b"id: 6\n")
        strangers[0].settimeout(1)
        self.assertEqual(strangers[0].recv(1), b"")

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
        self.assertEqual(self.post("pass"), {"token": ""})
        for path, operations in self.document["paths"].items():
            if "post" in operations and path not in ("/api/repair", "/api/pass", "/api/ticket"):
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
            self.open_socket(start)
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
