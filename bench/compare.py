"""Times boardlog beside Scid and pgn-extract, in one run. Start it with bench/run."""

import argparse
import json
import os
import random
import re
import shutil
import subprocess
import tempfile
from dataclasses import dataclass
from itertools import takewhile
from pathlib import Path

from growth import time_growth
from repertoires import time_repertoires
from serving import time_server
from stones import time_stones
from streams import time_large_streams, time_spark, time_streams
from studying import games_in, time_studying, write_copies
from timing import Command, Timing, beside, heading, measure, measure_by_turns, output_of, row, run
from trees import time_trees

BUILD = Path(__file__).resolve().parent.parent / "build"
SCID = "/usr/games/tkscid"
PGN_EXTRACT = "/usr/games/pgn-extract"
QUICK_RUNS = 101
# Without it, Scid gives a long search up at its first report of progress.
SCID_PROGRESS = "proc ::progressCallBack {args} {return 1}\n"


@dataclass
class Database:
    file: Path

    def command(self, *arguments: str | Path) -> Command:
        return [BUILD / "boardlog", "--db", self.file, *arguments]

    def time_import(self, source: Path, runs: int) -> Timing:
        return measure(self.command("import", source), runs,
                       lambda: self.file.unlink(missing_ok=True))

    def time_index(self, runs: int) -> Timing:
        bare = self.file.with_suffix(".bare")
        self.file.rename(bare)
        timing = measure(self.command("index"), runs, lambda: shutil.copy(bare, self.file))
        bare.unlink()
        return timing

    def games(self) -> int:
        return int(output_of(["sqlite3", self.file, "SELECT count(*) FROM start_events"]))

    def bytes_a_game(self) -> float:
        return self.file.stat().st_size / self.games()


def unpacked(source: Path, folder: Path) -> Path:
    """The peers read only plain files."""
    if source.suffix != ".zst":
        return source
    subprocess.run(["zstd", "-qdf", source, "-o", folder / source.stem], check=True)
    return folder / source.stem


def scid_script(base: Path, body: str, verb: str = "open") -> Command:
    script = base.with_name("script.tcl")
    script.write_text(f"{SCID_PROGRESS}set base [sc_base {verb} {{{base}}}]\n{body}\nexit\n")
    return [SCID, script]


def scid_import(pgn: Path, base: Path) -> Command:
    return scid_script(base, f"sc_base import $base {{{pgn}}}\nsc_base close $base", "create SCID4")


def scid_bytes_a_game(base: Path) -> float:
    """By its own count, since Scid keeps the repeats and illegal games that boardlog leaves out."""
    games = int(output_of(scid_script(base, "puts [sc_base numGames $base]")))
    return sum(file.stat().st_size for file in base.parent.glob(f"{base.name}.*")) / games


def time_imports(pgn: Path, ours: Database, scid_base: Path) -> list[Timing]:
    def remove_both() -> None:
        for file in [ours.file, *scid_base.parent.glob(f"{scid_base.name}.*")]:
            file.unlink(missing_ok=True)

    return measure_by_turns([ours.command("import", pgn), scid_import(pgn, scid_base)], 7,
                            remove_both)


def time_clocks(lichess: Path, folder: Path) -> None:
    pgn = write_copies(games_in(lichess)[:999], 50 * 999, folder / "clocks.pgn")
    ours, base = Database(folder / "clocks.db"), folder / "scid-clocks"
    importing, scid = time_imports(pgn, ours, base)
    heading(f"Games with clocks: {ours.games():,} stored")
    row("Scid: import", scid, f"{scid_bytes_a_game(base):,.0f} bytes a game")
    beside("import", importing, "Scid", scid, f"{ours.bytes_a_game():.0f} bytes a game")


@dataclass
class Question:
    name: str
    arguments: list[str]
    in_scid: str  # The last line that it prints is the number of games found.

    def games_found(self, database: Database) -> int:
        unlimited = takewhile(lambda word: word != "--limit", self.arguments)
        rows = output_of(database.command(*unlimited, "--format", "json")).splitlines()
        if self.arguments[0] != "stats":
            return len(rows)
        return sum(group["games"] for group in map(json.loads, rows)
                   if re.match(r"[A-E]\d\d", group["key"]))


def questions(fen: str) -> list[Question]:
    count = "\nputs [sc_filter count $base dbfilter]"

    def first_50(search: str, order: str) -> str:
        return (f"sc_filter search $base dbfilter header -filter RESET {search}\n"
                f"puts [sc_base gameslist $base 0 50 dbfilter {order}]{count}")

    by_code = """set games 0
        foreach letter {A B C D E} {for {set n 0} {$n < 100} {incr n} {
            set figures [sc_base stats $base eco [format %s%02d $letter $n]]
            puts $figures
            incr games [lindex $figures 0]}}
        puts $games"""
    ending = ("sc_search material -wr {1 1} -br {1 1} -wq {0 0} -bq {0 0} -wb {0 0} -bb {0 0} "
              "-wn {0 0} -bn {0 0} -wp {0 8} -bp {0 8} -filter 2")
    # A piece that Scid is not told of may not be on the board.
    any_pieces = " ".join(f"-{side}{piece} {{0 9}}" for side in "wb" for piece in "qrbnmp")
    pawn = (f"sc_search material {any_pieces} -pattern {{1 wp d 4}} -pattern {{0 wp c ?}} "
            "-pattern {0 wp e ?} -pattern {0 bp d ?} -filter 2")
    return [
        Question("Kramnik as Black since 2000, the newest 50",
                 "list --black kramnik --since 2000 --sort date --reverse --limit 50".split(),
                 first_50("-black Kramnik -date {2000.00.00 2047.12.31}", "d-")),
        Question("wins above 2600, by White's name",
                 "list --elo 2600.. --result 1-0 --sort white --limit 50".split(),
                 first_50("-welo {2600 4000} -belo {2600 4000} -result 1", "w+")),
        Question("stats --by ECO", ["stats", "--by", "ECO"], by_code),
        Question("rook ending", ["search", "--pattern", "R=1 r=1 QBNqbn=0"], ending + count),
        Question("isolated pawn", ["search", "--pattern", "P@d4 P@c,e=0 p@d=0"], pawn + count),
        Question("a middlegame position", ["search", "--fen", fen],
                 f"sc_game startBoard {{{fen}}}\nsc_search board RESET Exact 0 0{count}")]


def time_questions(ours: Database, fen: str) -> Timing:
    """Scid is given just the games that boardlog stored, so that both should find the same.

    Returns Scid's time for the last question, which is the position.
    """
    heading("Questions, with no position index")
    games, base = ours.file.with_name("stored.pgn"), ours.file.with_name("stored-in-scid")
    run(ours.command("export", "--format", "pgn", "-o", games))
    run(scid_import(games, base))
    for question in questions(fen):
        asking = scid_script(base, question.in_scid)
        own, scid = measure_by_turns([ours.command(*question.arguments), asking], 21)
        found, by_scid = question.games_found(ours), int(output_of(asking).split()[-1])
        # The two read a few odd tags differently, but more than that is another question.
        if abs(found - by_scid) <= found / 100:
            beside(question.name, own, "Scid", scid, f"{found:,} found")
        else:
            row(question.name, own, f"{found:,} found: THE ANSWERS DIFFER, so no ratio is given")
        row("  Scid", scid, f"{by_scid:,} found")
    return scid


def time_similar(ours: Database, fen: str) -> None:
    similar, pawn = measure_by_turns([ours.command("search", "--similar", "--fen", fen),
                                      ours.command("search", "--pattern", "iqp")], 21)
    beside("the 20 games nearest to that position", similar, "the isolated pawn", pawn)


def time_edits(ours: Database, pgn: Path, indexing: Timing) -> None:
    """On a copy, which each run that changes many games begins with afresh."""
    heading("Edits")
    copy = Database(ours.file.with_name("edited.db"))
    fresh = Database(ours.file.with_name("fresh.db"))

    def renew() -> None:
        shutil.copy(ours.file, copy.file)
        fresh.file.unlink(missing_ok=True)
        # Else the command's first sync would pay for the copy.
        os.sync()

    renew()
    game = output_of(copy.command("new", "chess")).strip()
    run(copy.command("append", game, "e4"))
    appending = row("append", measure(copy.command("append", game, "e5"), 21,
                                      lambda: run(copy.command("undo", game))))
    beside("annotate", measure(copy.command("annotate", "9", "--move", "9", "--comment", "a"), 21),
           "append", appending)
    renew()
    beside("index after one edit", measure(copy.command("index"), 5, lambda: run(
        copy.command("tag", "9", "Site=here"))), "index", indexing)
    for command in (["duplicates"], ["retag", "Source=all"], ["revert", "1"]):
        own, importing = measure_by_turns(
            [copy.command(*command), fresh.command("import", pgn)], 5, renew)
        beside(" ".join(command), own, "import", importing)


def time_lookups(database: Database, fen: str) -> tuple[Timing, Timing]:
    return (measure(database.command("show", str(database.games() // 2 + 1)), QUICK_RUNS),
            measure(database.command("search", "--fen", fen), QUICK_RUNS))


def compare_with_peers(pgn: Path, folder: Path) -> tuple[Database, Timing, str]:
    ours = Database(folder / "games.db")
    importing, scid_importing = time_imports(pgn, ours, folder / "scid")
    games, size = ours.games(), ours.bytes_a_game()
    # A late position of a middle game, which few others reach.
    sample = json.loads(output_of(ours.command("show", str(games // 2 + 1), "--format", "json")))
    fen = output_of(ours.command("show", str(sample["id"]), "--format", "fen",
                                 "--move", str(min(40, sample["moves"])))).strip()

    heading(f"{pgn.name}: {games:,} games stored")
    row("Scid: import", scid_importing, f"{scid_bytes_a_game(folder / 'scid'):.0f} bytes a game")
    checking = row("pgn-extract: check every game", measure([PGN_EXTRACT, "-r", "-s", pgn], 1))
    printing = row("pgn-extract: final positions", measure([PGN_EXTRACT, "-s", "-F", pgn], 1))
    floor = row('sqlite3 "select 1"', measure(["sqlite3", ours.file, "select 1"], QUICK_RUNS))

    beside("import", importing, "Scid", scid_importing,
           f"{checking.seconds / importing.seconds:.1f} as pgn-extract; {size:.0f} bytes a game")
    beside("final --format fen", measure(ours.command("final", "--format", "fen"), 9),
           "pgn-extract", printing)
    scid_search = time_questions(ours, fen)
    time_similar(ours, fen)
    heading("With the index")
    indexing = ours.time_index(3)
    beside("index", indexing, "import", importing, f"{ours.bytes_a_game() - size:.0f} bytes a game")
    show, search = time_lookups(ours, fen)
    beside("show", show, "sqlite3", floor)
    beside("search, indexed", search, "sqlite3", floor,
           f"{scid_search.seconds / search.seconds:.1f} times as fast as Scid")
    explorations = [measure(ours.command("explore", "--fen", output_of(ours.command(
        "show", str(sample["id"]), "--format", "fen", "--move", str(move))).strip()), 11)
        for move in range(min(16, sample["moves"]) + 1)]
    row("explore, the start", explorations[0])
    row("explore, slowest of a game's first positions", max(explorations, key=lambda t: t.seconds))
    player = sample["tags"].get("White", "?").split(",")[0]
    listed = output_of(ours.command("list", "--player", player, "--format", "json")).count("\n")
    row(f"list --player, {listed:,} games", measure(ours.command("list", "--player", player), 21))
    row("check", measure(ours.command("check"), 1))
    time_edits(ours, pgn, indexing)
    served = Database(shutil.copy(ours.file, folder / "served.db"))
    time_server(served.command(), floor, pgn)
    return ours, importing, fen


def ten_times(pgn: Path, folder: Path) -> Path:
    """Each copy of a game gets a tag of its own, so that all are distinct."""
    copies = folder / "large.pgn"
    games = re.split(rb"(?m)^(?=\[Event )", pgn.read_bytes())[1:]
    with copies.open("wb") as out:
        for number in range(10 * len(games)):
            event, rest = games[number % len(games)].split(b"\n", 1)
            out.write(b'%s\n[Copy "%d"]\n%s' % (event, number, rest))
    return copies


def compare_at_ten_times(pgn: Path, small: Database, importing: Timing, fen: str) -> None:
    large = Database(small.file.with_name("large.db"))
    copies = ten_times(pgn, small.file.parent)
    timing = large.time_import(copies, 2)
    heading(f"Ten times the games: {large.games():,} stored")
    row("import", timing, f"{10 * importing.seconds / timing.seconds:.0%} of the rate")
    row("final --format fen", measure(large.command("final", "--format", "fen"), 1))
    small.time_import(pgn, 1)
    for question in questions(fen):
        many, few = measure_by_turns(
            [database.command(*question.arguments) for database in (large, small)], 5)
        beside(question.name, many, "the small database", few)
    small.time_index(1)
    row("index", large.time_index(1))
    for name, then, now in zip(("show", "search, indexed"), time_lookups(small, fen),
                               time_lookups(large, fen)):
        beside(name, now, "the small database", then)
    row("explore, the start", measure(large.command("explore", "--game", "chess"), 21))
    row("check", measure(large.command("check"), 1))
    time_large_streams(copies, copies.parent)


def contest_logs(game: str, count: int) -> str:
    if game != "yut":
        return output_of([BUILD / "make_logs", str(count), "100", game])
    # Random play is home long before 100 moves. Here each piece enters and takes the last.
    choice = random.Random(1).choice
    twos = ("FFBB", "FBFB", "FBBF", "BFFB", "BFBF", "BBFF")
    return "".join("100\n" + "".join(f"{choice(team)} {choice(twos)}\n"
                                     for team in ("ABCD", "abcd") * 50) for _ in range(count))


def time_other_logs(pdn: Path | None, folder: Path) -> None:
    heading("Other logs")
    database, logs = Database(folder / "other.db"), folder / "contest.log"
    if pdn:
        timing = database.time_import(pdn, 5)
        row(f"import {pdn.name}", timing, f"{database.games() / timing.seconds:,.0f} games/s")
    for game in ("messenger", "checkers", "yut"):
        logs.write_text(contest_logs(game, 10_000))
        timing = database.time_import(logs, 3)
        row(f"import 10,000 {game} logs of 100 moves", timing,
            f"{database.games() / timing.seconds:,.0f} games/s")
        logs.write_text(contest_logs(game, 1))
        row(f"judge {game}", measure([BUILD / "boardlog", "judge", game, logs], QUICK_RUNS))


def time_kinds(folder: Path) -> None:
    """Random games, since no real archive of the rarer kinds is large enough to time."""
    heading("Each kind, on 40,000 random games in PGN or PDN")
    database, logs = Database(folder / "kinds.db"), folder / "kinds.txt"
    shuffled = "bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq - 0 1"
    for family in (("chess", "chess960"), ("checkers", "international", "russian", "brazilian")):
        rates = []
        for game in family:
            logs.write_text(output_of([BUILD / "make_logs", "40000", "80", game, "archive",
                                       *([shuffled] if game == "chess960" else [])]))
            timing = database.time_import(logs, 5)
            moves = int(output_of(["sqlite3", database.file, "SELECT sum(moves) FROM games"]))
            rates.append(moves / timing.seconds)
            row(f"import {game}", timing, f"{rates[-1] / 1e6:.1f} million moves/s, "
                f"{rates[-1] / rates[0]:.0%} of {family[0]}")


def time_long_game(folder: Path) -> None:
    heading("A game of 100,000 moves, in 2,000 appends")
    shuffle = ["Nf3", "Nf6", "Ng1", "Ng8"]
    timings = []
    for name, appends, length in (("short", 1, 10), ("long", 2000, 50)):
        database = Database(folder / f"{name}.db")
        run(database.command("new", "chess"))
        for made in range(0, appends * length, length):
            run(database.command("append", "1", *(shuffle[(made + n) % 4] for n in range(length))))
        run(database.command("append", "1", "a3"))
        timings.append((
            measure(database.command("show", "1", "--move", str(appends * length * 7 // 10)),
                    QUICK_RUNS),
            measure(database.command("append", "1", "a3"), QUICK_RUNS,
                    lambda: run(database.command("undo", "1")))))
    for name, short, long in zip(("show --move", "append"), *timings):
        beside(name, long, "a game of 10", short)


def main() -> None:
    parser = argparse.ArgumentParser(prog="bench/run", description=__doc__)
    parser.add_argument("pgn", type=Path, help="chess games, plain or .zst")
    parser.add_argument("--pdn", type=Path, help="checkers games, plain or .zst")
    parser.add_argument("--commented", type=Path, nargs=1, default=[],
                        help="games from Lichess, with clocks, evaluations and comments")
    parser.add_argument("--go", type=Path, help="SGF files, in a folder or a .tar.zst")
    parser.add_argument("--othello", type=Path, help="Othello games in PGN, plain or .zst")
    parser.add_argument("--scale", action="store_true", help="also at ten times the games")
    parser.add_argument("--spark", action="store_true", help="also the Spark job, on as many")
    parser.add_argument("--repair", metavar="COUNT", help="also repair this many damaged games")
    parser.add_argument("--micro", action="store_true", help="also each reducer and reader")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        pgn = unpacked(options.pgn.resolve(), folder)
        pdn = unpacked(options.pdn, folder) if options.pdn else None
        database, importing, fen = compare_with_peers(pgn, folder)
        lichess = unpacked(options.commented[0], folder) if options.commented else None
        if lichess:
            time_clocks(lichess, folder)
        time_studying(BUILD / "boardlog", pgn, lichess, folder)
        time_streams(pgn, folder, PGN_EXTRACT)
        if options.scale:
            compare_at_ten_times(pgn, database, importing, fen)
        if options.spark:
            time_spark(ten_times(pgn, folder), folder)
        time_other_logs(pdn, folder)
        time_kinds(folder)
        time_stones(BUILD / "boardlog", pgn, {"go": options.go, "othello": options.othello}, folder)
        time_long_game(folder)
        time_trees(BUILD / "boardlog", pgn, folder)
        if shutil.which("chromedriver"):
            # Selenium is installed for the system's Python.
            live = Path(__file__).with_name("live.py")
            subprocess.run(["/usr/bin/python3", "-B", live, BUILD / "boardlog", pgn], check=True)
        time_repertoires(BUILD / "boardlog", [pgn, *options.commented], folder)
        time_growth(BUILD / "boardlog", folder)
        for games in filter(None, (pgn, pdn) if options.repair else ()):
            print(f"\nRepair on {games.name}", flush=True)
            subprocess.run([BUILD / "repair_rates", games, options.repair], check=True)
        if options.micro:
            subprocess.run([BUILD / "micro_benchmarks"], check=True)


if __name__ == "__main__":
    main()
