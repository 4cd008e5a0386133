"""Times the questions about trees and comments, each beside the command that bounds it.

bench/run includes these rows. Alone: python3 bench/repertoires.py PROGRAM GAMES.pgn [MORE.pgn ...]
The repertoire is made from the first file. The others should have comments, as Lichess's do.
"""

import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from timing import Command, beside, heading, measure, measure_by_turns, output_of, run


def time_repertoires(program: Path, files: Sequence[Path], folder: Path) -> None:
    heading("Repertoires and comments")
    database = folder / "repertoires.db"

    def command(*words: str | Path) -> Command:
        return [program, "--db", database, *words]

    importing = measure(command("import", files[0]), 3, lambda: database.unlink(missing_ok=True))
    tree = output_of(command("merge", "--game", "chess", "--line", "e4", "--limit", "3000",
                             "--depth", "20")).strip()
    for name in ("deviations", "gaps"):
        beside(f"{name}, against 3,000 games to depth 20",
               measure(command(name, tree, "--side", "white"), 5), "import", importing)

    for file in files[1:]:
        run(command("import", file))
    questions = {"list --text, a rare word": ["list", "--text", "zugzwang"],
                 "list --text, a single letter": ["list", "--text", "e"],
                 "search --variations": ["search", "--line", "e4 c5 b4", "--variations"]}
    asked = [command(*words) for words in questions.values()]
    final, *timings = measure_by_turns([command("final", "--format", "fen"), *asked], 7)
    for name, timing in zip(questions, timings):
        beside(name, timing, "final", final)


def main() -> None:
    program, *files = map(Path, sys.argv[1:])
    with tempfile.TemporaryDirectory() as name:
        time_repertoires(program, files, Path(name))


if __name__ == "__main__":
    main()
