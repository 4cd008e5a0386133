"""Times a server that it starts itself, on loopback."""

import http.client
import json
import re
import statistics
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from timing import Command, Timing, beside, heading, measure, row, run

READERS, WRITERS, LOAD_SECONDS = 50, 5, 60
PAGE = "/api/games?black=kramnik&since=2000&sort=date&reverse=true&limit=50"
STEP = "/api/explore?game=chess&line=e4+c5+Nf3"
# The explorer must replay what the import has added, since the index does not cover it yet.
READS = (("positions", "/api/games/{n}?move=5"), ("heavy reads", STEP),
         ("trees of games", "/api/games/{n}/tree"), ("heavy reads", PAGE))
Waits = list[tuple[str, float]]


class Client:
    def __init__(self, address: str) -> None:
        parts = urlsplit(address)
        self.connection = http.client.HTTPConnection(parts.netloc, timeout=120)
        self.headers = {"Authorization": "Bearer " + parts.query.removeprefix("token=")}
        self.seconds: list[float] = []

    def ask(self, target: str, body: object = None) -> Any:
        began = time.perf_counter()
        text = None if body is None else json.dumps(body).encode()
        self.connection.request("POST" if text else "GET", target, text, self.headers)
        response = self.connection.getresponse()
        answer = response.read()
        self.seconds.append(time.perf_counter() - began)
        if response.status != 200:
            raise RuntimeError(f"{target}: {response.status} {answer!r}")
        return json.loads(answer)


def peak_megabytes(server: subprocess.Popen[str]) -> float:
    status = Path(f"/proc/{server.pid}/status").read_text("ascii")
    return int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) / 1024


def read_until(address: str, end: float, first: int) -> Waits:
    client = Client(address)
    kinds = []
    while time.monotonic() < end:
        number = first + len(client.seconds)
        kind, target = READS[number % len(READS)]
        client.ask(target.format(n=1 + number * 37 % 1000))
        kinds.append(kind)
    return list(zip(kinds, client.seconds))


def write_until(address: str, end: float) -> Waits:
    """Each write names the version that the last one gave, so a lost one would be refused."""
    client = Client(address)
    game = client.ask("/api/games", {"game": "chess"})["id"]
    version = 1
    while time.monotonic() < end:
        move = ("Nf3", "Nf6", "Ng1", "Ng8")[(version - 1) % 4]
        body = {"moves": [move], "expect_version": version}
        version = client.ask(f"/api/games/{game}/moves", body)["version"]
    if client.ask(f"/api/games/{game}")["moves"] != version - 1:
        raise RuntimeError(f"game {game} has lost a move")
    return [("writes", seconds) for seconds in client.seconds[:-1]]


def time_load(address: str, server: subprocess.Popen[str], importing: Command) -> None:
    heading(f"{READERS} readers, {WRITERS} writers and an import, {LOAD_SECONDS} s")
    end = time.monotonic() + LOAD_SECONDS
    with ThreadPoolExecutor(READERS + WRITERS) as pool:
        readers = [pool.submit(read_until, address, end, n) for n in range(READERS)]
        writers = [pool.submit(write_until, address, end) for _ in range(WRITERS)]
        imported = run(importing)
    waits = [wait for client in readers + writers for wait in client.result()]
    for name in ("positions", "trees of games", "writes", "heavy reads"):
        seconds = [each for kind, each in waits if kind == name]
        slow = Timing(statistics.quantiles(seconds, n=100)[-1], peak_megabytes(server))
        row(f"{name}, 99th percentile", slow,
            f"{len(seconds):,} with no error; median {statistics.median(seconds) * 1000:.0f} ms")
    print(f"  The import took {imported:.0f} s.")


def time_server(boardlog: Command, floor: Timing, pgn: Path) -> None:
    heading("The server, on one connection")
    listing = measure([*boardlog, *"list --black kramnik --since 2000 --sort date --reverse "
                       "--limit 50".split()], 21)
    with subprocess.Popen([*boardlog, "serve", "--port", "0"], text=True,
                          stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            assert server.stdout
            address = server.stdout.readline().strip()
            for name, target, peer, timing in (
                    ("a position", "/api/games/900?move=20", "sqlite3", floor),
                    ("a step in the explorer", STEP, "sqlite3", floor),
                    ("a filtered, sorted page", PAGE, "list", listing)):
                client = Client(address)
                for _ in range(101):
                    client.ask(target)
                ours = Timing(statistics.median(client.seconds), peak_megabytes(server))
                beside(name, ours, peer, timing)
            time_load(address, server, [*boardlog, "import", "--keep-duplicates", pgn])
        finally:
            server.terminate()
