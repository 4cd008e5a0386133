"""Times Go and Othello beside chess.

bench/run includes these rows with --go and --othello. Alone:
python3 bench/stones.py PROGRAM CHESS.pgn [--go FOLDER|GAMES.tar.zst] [--othello GAMES.pgn]
"""

import argparse
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

from timing import Command, Timing, beside, heading, measure_by_turns, output_of, row

SHAPES = {"two stones in contact": "bw",
          "four around a point": ".b./b.b/.b.",
          "four in a corner": "#######/#....../#....../#..wb../#..wb../#....../#......",
          "one that never occurs": "bwbwb/wbwbw/bwbwb/wbwbw",
          "five far apart": "b?????b?????b/?????????????/?????????????/w?????.?????w",
          "fifteen far apart": "b???w???b/?????????/?????????/w???b???w/?????????/bbbbwwwwb"}


@dataclass
class Imported:
    program: Path
    database: Path
    timing: Timing
    moves: int

    @staticmethod
    def by_turns(program: Path, sources: list[Path], folder: Path) -> list["Imported"]:
        databases = [folder / f"{source.name}.db" for source in sources]

        def remove_all() -> None:
            for database in databases:
                database.unlink(missing_ok=True)

        timings = measure_by_turns([[program, "--db", database, "import", source]
                                    for source, database in zip(sources, databases)], 7, remove_all)
        return [Imported(program, database, timing,
                         int(output_of(["sqlite3", database, "SELECT sum(moves) FROM games"])))
                for database, timing in zip(databases, timings)]

    def command(self, *words: str) -> Command:
        return [self.program, "--db", self.database, *words]

    def rate(self) -> float:
        return self.moves / self.timing.seconds


def unpacked_games(source: Path, folder: Path) -> Path:
    if source.name.endswith(".tar.zst"):
        (folder / "sgf").mkdir()
        subprocess.run(["tar", "--zstd", "-xf", source, "-C", folder / "sgf"], check=True)
        return folder / "sgf"
    if source.suffix == ".zst":
        subprocess.run(["zstd", "-qdf", source, "-o", folder / source.stem], check=True)
        return folder / source.stem
    return source


def time_shapes(games: Imported) -> None:
    commands = {f"shape: {name}": games.command("search", "--pattern", f"shape:{rows}")
                for name, rows in SHAPES.items()}
    commands["explore --shape, four around a point"] = games.command(
        "explore", "--shape", SHAPES["four around a point"])
    final, *timings = measure_by_turns(
        [games.command("final", "--format", "fen"), *commands.values()], 5)
    row("final --format fen", final)
    for name, timing in zip(commands, timings):
        beside(name, timing, "final", final)


def time_stones(program: Path, pgn: Path, sources: dict[str, Path | None], folder: Path) -> None:
    """`sources` has the archive of each game by its name, or None."""
    for name, source in sources.items():
        if not source:
            continue
        heading(f"{name.title()}, on {source.name}")
        games, chess = Imported.by_turns(program, [unpacked_games(source, folder), pgn], folder)
        row("import", games.timing, f"{games.rate() / 1e6:.1f} million moves/s, "
            f"{games.rate() / chess.rate():.0%} of chess")
        own, usual = measure_by_turns([each.command("show", "1") for each in (games, chess)], 101)
        beside("show", own, "chess", usual)
        time_shapes(games)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("program", "pgn", "--go", "--othello"):
        parser.add_argument(name, type=Path)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        time_stones(options.program, options.pgn, {"go": options.go, "othello": options.othello},
                    Path(name))


if __name__ == "__main__":
    main()
