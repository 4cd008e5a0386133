"""Times reviews, analysis and the SQLite extension.

bench/run includes these rows. Alone: python3 bench/studying.py PROGRAM GAMES.pgn LICHESS.pgn
"""

import itertools
import os
import re
import shutil
import sys
import tempfile
from pathlib import Path

from timing import Command, beside, heading, measure, measure_by_turns, output_of, row, run


def games_in(pgn: Path) -> list[bytes]:
    return re.split(rb"(?m)^(?=\[Event )", pgn.read_bytes())[1:]


def write_copies(games: list[bytes], count: int, file: Path) -> Path:
    """So many games, made distinct by their Site tags, which stay as long as they were."""
    with file.open("wb") as out:
        for number, game in zip(range(count), itertools.cycle(games)):
            copy = b'%03d"]' % (number // len(games))
            out.write(re.sub(rb'(?m)^(\[Site ".*)..."\]', rb"\g<1>" + copy, game, count=1))
    return file


def time_review(program: Path, lichess: Path, folder: Path) -> None:
    evaluated = [game for game in games_in(lichess)[:999] if b"[%eval" in game]
    pgn = write_copies(evaluated, 50_000, folder / "evaluated.pgn")
    stored, fresh = folder / "evaluated.db", folder / "fresh.db"
    run([program, "--db", stored, "import", pgn])
    for words in ("review --format json", "review --by phase", "review --by opening"):
        own, importing = measure_by_turns(
            [[program, "--db", stored, *words.split()], [program, "--db", fresh, "import", pgn]], 5,
            lambda: fresh.unlink(missing_ok=True))
        beside(f"{words}, 50,000 games", own, "their import", importing)


def time_analysis(program: Path, pgn: Path, folder: Path) -> None:
    twenty, copies = folder / "twenty.db", [folder / "all.db", folder / "one.db"]
    run([program, "--db", twenty, "import", pgn, "--limit", "20"])
    every, one = measure_by_turns(
        [[program, "--db", copy, "analyse", "--depth", "10", more]
         for copy, more in zip(copies, (f"--threads={os.cpu_count()}", "--threads=1"))], 1,
        lambda: [shutil.copy(twenty, copy) for copy in copies])
    beside("analyse 20 games to depth 10", every, "one engine", one)


def time_extension(program: Path, pgn: Path, folder: Path) -> None:
    database = folder / "positions.db"
    run([program, "--db", database, "import", pgn])

    def sql(query: str) -> Command:
        return ["sqlite3", database, f".load {program.with_name('boardlog_sql')}", query]

    positions = int(output_of(sql("SELECT count(*) FROM positions")))
    for name, columns in (("without fen", "played clock eval mate comment"), ("fen", "fen")):
        counts = ", ".join(f"count({column})" for column in columns.split())
        timing = measure(sql(f"SELECT {counts} FROM positions"), 1)
        row(f"all of positions, {name}", timing,
            f"{positions / timing.seconds / 1e6:.1f} million rows/s")
    own, searching = measure_by_turns(
        [sql("SELECT count(*) FROM matching('iqp')"),
         [program, "--db", database, "search", "--pattern", "iqp"]], 5)
    beside("matching('iqp'), on one core", own, "search", searching)


def time_studying(program: Path, pgn: Path, lichess: Path | None, folder: Path) -> None:
    heading("Reviews and SQL")
    if lichess:
        time_review(program, lichess, folder)
    time_analysis(program, pgn, folder)
    time_extension(program, pgn, folder)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(prefix="boardlog-bench-") as scratch:
        time_studying(Path(sys.argv[1]).resolve(), Path(sys.argv[2]), Path(sys.argv[3]),
                      Path(scratch))
