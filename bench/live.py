"""Times a broadcast and the feed, on servers that it starts itself on loopback.

bench/run includes these rows. Alone: /usr/bin/python3 bench/live.py PROGRAM GAMES.pgn
"""

# Much of Selenium has no types.
# mypy: allow-untyped-calls

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from http.client import HTTPResponse
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.chrome.service import Service

from serving import Client, peak_megabytes
from timing import Command, Timing, heading, output_of, row, run

BOARDS, PLAYED, TRIALS = 500, 40, 21
STREAMS, IDLE_SECONDS = 200, 20
LARGE_GAMES = 200
EVENT = "/events?name=Live"
SHOWN = """const [selector, text, done] = arguments;
const look = () => document.querySelector(selector)?.textContent.endsWith(text) && (done(), true);
const changes = new MutationObserver(() => look() && changes.disconnect());
if (!look()) changes.observe(document, { subtree: true, childList: true, characterData: true });
"""


@contextmanager
def serving(boardlog: Command, *options: str | Path) -> Iterator[tuple[subprocess.Popen[str], str]]:
    command = [*boardlog, "serve", "--port", "0", "--read-only", "--public", *options]
    with subprocess.Popen(command, text=True, stdout=subprocess.PIPE,
                          stderr=subprocess.DEVNULL) as server:
        try:
            assert server.stdout
            yield server, server.stdout.readline().strip()
        finally:
            server.terminate()


def open_feed(address: str, query: str) -> HTTPResponse:
    connection = Client(address).connection
    connection.request("GET", f"/api/events?{query}", headers={"Connection": "close"})
    return connection.getresponse()


def processor_seconds(server: subprocess.Popen[str]) -> float:
    fields = Path(f"/proc/{server.pid}/stat").read_text("ascii").rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


class LiveFile:
    """The archive's games as one round, with a clock on every move."""

    def __init__(self, boardlog: Command, path: Path) -> None:
        games = output_of([*boardlog, "export", "--format", "pgn", "--game", "chess", "--moves",
                           f"{PLAYED + TRIALS}..", "--limit", str(BOARDS),
                           "--strip", "comments,glyphs,variations,clocks,evals"])
        self.path = path
        self.lines = [[word for word in moves.split() if word[0].isalpha()]
                      for moves in games.split("\n\n") if moves.startswith("1. ")]
        self.records = [self.record(board, PLAYED) for board in range(len(self.lines))]

    def record(self, board: int, length: int) -> str:
        moves = " ".join(f"{'' if n % 2 else f'{n // 2 + 1}. '}{move} {{[%clk 0:{59 - n // 2}:00]}}"
                         for n, move in enumerate(self.lines[board][:length]))
        return (f'[Event "Live"]\n[Round "1.{board + 1}"]\n[White "White {board}"]\n'
                f'[Black "Black {board}"]\n[Result "*"]\n\n{moves} *\n\n')

    def write(self, boards: range, length: int) -> None:
        for board in boards:
            self.records[board] = self.record(board, length)
        self.path.write_text("".join(self.records), "utf-8")


@contextmanager
def spectator(address: str) -> Iterator[webdriver.Chrome]:
    options = webdriver.ChromeOptions()
    options.binary_location = str(shutil.which("chromium"))
    for flag in ("headless=new", "disable-background-networking", "disable-dev-shm-usage",
                 "no-proxy-server", *(["no-sandbox"] if os.geteuid() == 0 else [])):
        options.add_argument(f"--{flag}")
    driver = webdriver.Chrome(service=Service(str(shutil.which("chromedriver"))), options=options)
    try:
        driver.set_script_timeout(120)
        driver.get(address.rstrip("/") + EVENT)
        yield driver
    finally:
        driver.quit()


def time_broadcast(boardlog: Command, folder: Path) -> None:
    live = LiveFile(boardlog, folder / "live.pgn")
    everyone = range(len(live.lines))
    live.write(everyone, PLAYED)
    played = live.lines[0]
    with serving(boardlog, "--watch", live.path) as (server, address), spectator(address) as page:
        def seconds_to_show(boards: range, length: int) -> float:
            began = time.perf_counter()
            live.write(boards, length)
            text = f"{(length + 1) // 2}{'.' if length % 2 else '…'} {played[length - 1]}"
            page.execute_async_script(SHOWN, ".live-board .last-move", text)
            seconds = time.perf_counter() - began
            time.sleep(0.5)
            return seconds

        seconds_to_show(range(0), PLAYED)
        # The whole round moves first, so that the single moves meet games with a history.
        for name, boards, lengths in (
                (f"a move on all {len(everyone)} boards, to the page", everyone, range(1, 11)),
                ("a move on one of them, to the page", range(1), range(11, TRIALS + 1))):
            seconds = [seconds_to_show(boards, PLAYED + more) for more in lengths]
            row(name, Timing(statistics.median(seconds), peak_megabytes(server)),
                f"the slowest of {len(seconds)} took {max(seconds):.2f} s")


def time_idle_streams(boardlog: Command, folder: Path) -> None:
    with serving(boardlog, "--watch", folder / "live.pgn") as (server, address):
        last = Client(address).ask("/api/about")["last_seq"]
        streams = [open_feed(address, f"after={last}") for _ in range(STREAMS)]
        before = processor_seconds(server)
        time.sleep(IDLE_SECONDS)
        used = processor_seconds(server) - before
        row(f"{len(streams)} idle streams and a watch, {IDLE_SECONDS} s",
            Timing(used, peak_megabytes(server)), f"{used / IDLE_SECONDS:.1%} of a core")


def large_game(number: int) -> str:
    """A megabyte of clocks, of a comment, of tags' names, or of text that cannot be played."""
    words = "word " * 200_000
    clocks = "".join(f"{2 * n + 1}. Nf3 {{[%clk 1:00:00]}} Nf6 {{[%clk 1:00:00]}} "
                     f"{2 * n + 2}. Ng1 {{[%clk 1:00:00]}} Ng8 {{[%clk 1:00:00]}}\n"
                     for n in range(10_500))
    tags = "".join(f'[{"Name" * 500}{number}x{n} "?"]\n' for n in range(500))
    kinds = (f"\n{clocks}", f"\n1. e4 {{{words}}} ", f"{tags}\n1. e4 ", f"\n1. e4 e4 {{{words}}} ")
    return f'[Round "{number}"]\n{kinds[number * len(kinds) // LARGE_GAMES]}*\n\n'


def time_large_feed(program: Path, folder: Path) -> None:
    boardlog: Command = [program, "--db", folder / "large.db"]
    with (folder / "large.pgn").open("w", encoding="ascii") as file:
        file.writelines(map(large_game, range(LARGE_GAMES)))
    run([*boardlog, "import", "--partial", folder / "large.pgn"])
    with serving(boardlog) as (server, address):
        began = time.perf_counter()
        feed = open_feed(address, f"limit={LARGE_GAMES}")
        events = sum(line.startswith(b"data:") for line in feed)
        row(f"the feed over {events} games of 1 MB",
            Timing(time.perf_counter() - began, peak_megabytes(server)))


def time_live(program: Path, pgn: Path, folder: Path) -> None:
    heading("A broadcast, and the feed")
    boardlog: Command = [program, "--db", folder / "live.db"]
    run([*boardlog, "import", pgn])
    time_broadcast(boardlog, folder)
    time_idle_streams(boardlog, folder)
    time_large_feed(program, folder)


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        time_live(Path(sys.argv[1]), Path(sys.argv[2]), Path(name))


if __name__ == "__main__":
    main()
