"""Times the inputs that are hardest on some commands, at one size and at ten times that.

bench/run includes these rows. Alone: python3 bench/growth.py [PROGRAM]
"""

import itertools
import os
import shutil
import string
import sys
import tempfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path

from timing import Command, Timing, heading, measure, output_of, row

MOST_GROWTH = 15
LONG_GAME = ("1. d4 Nf6 2. c4 g6 3. Nc3 Bg7 4. e4 d6 5. Be2 O-O 6. Nf3 e5 7. d5 Nbd7 8. Bg5 h6 "
             "9. Bh4 a6 10. O-O Qe8 11. Nd2 Nh7 12. b4 Bf6 1-0")
SHORT_MATE = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0"


class Archive:
    """A database that is built once, and copied afresh for each run."""

    def __init__(self, program: Path, file: Path) -> None:
        self.program, self.file = program, file

    def do(self, *arguments: str | Path) -> None:
        output_of([self.program, "--db", self.file, *arguments])

    def take(self, games: Iterable[str]) -> None:
        text = self.file.with_suffix(".pgn")
        text.write_text("".join(games))
        self.do("import", text)

    def time(self, words: Sequence[str]) -> Timing:
        copy = self.file.with_suffix(".copy")

        def renew() -> None:
            shutil.copy(self.file, copy)
            with copy.open("rb") as written:
                os.fsync(written)

        is_sql = words[0].startswith("SELECT")
        start: Command = ["sqlite3", copy] if is_sql else [self.program, "--db", copy]
        return measure([*start, *words], 5, renew)


def game(moves: str, **tags: str) -> str:
    all_tags = {"Event": "Match", "Date": "2024.03.05", "Result": "1-0", **tags}
    return "".join(f'[{key} "{value}"]\n' for key, value in all_tags.items()) + f"\n{moves}\n\n"


def given_names(count: int) -> Iterator[str]:
    for letters in itertools.islice(itertools.product(string.ascii_lowercase, repeat=3), count):
        yield "".join(letters).title() + "ian"


def annotated_copies(archive: Archive, count: int) -> None:
    archive.take(game(f"{{Seen by {name}}} {LONG_GAME}", White="Tal, M", Black="Fischer, R",
                      Annotator=name) for name in given_names(count))


def one_bots_mates(archive: Archive, count: int) -> None:
    archive.take(game(SHORT_MATE, White="mate_bot", Black=name) for name in given_names(count))


def two_surnames(archive: Archive, count: int) -> None:
    names = given_names(count)
    archive.take(game(SHORT_MATE, White=f"Wang, {white}", Black=f"Zhang, {black}")
                 for white, black in zip(names, names))


def edits(archive: Archive, count: int) -> None:
    """Each round of five makes the game longer, and changes its moves, notes and tags."""
    archive.do("new", "chess")
    for number in range(count // 5):
        archive.do("append", "1", "Nf3", "Nf6", "Ng1", "Ng8", "a3")
        archive.do("undo", "1")
        archive.do("replace", "1", "--move", str(4 * number + 1), "Nh3")
        archive.do("annotate", "1", "--move", str(4 * number + 2), "--comment", f"Note {number}")
        archive.do("tag", "1", f"Round={number}")


# How to make the input, its larger size, and what to time on it.
CASES: list[tuple[Callable[[Archive, int], None], int, dict[str, list[str]]]] = [
    (annotated_copies, 1000, {"merge {:,} copies, each annotated": ["duplicates", "--merge"]}),
    (one_bots_mates, 4000, {"duplicates, one mate given {:,} times": ["duplicates"]}),
    (two_surnames, 4000, {"names, {:,} players of two surnames": ["names"]}),
    (edits, 5000, {"history of a game with {:,} edits": ["history", "1"],
                   "the view moves, after {:,} edits": ["SELECT * FROM moves WHERE game_id = 1"]})]


def time_growth(program: Path, folder: Path) -> bool:
    """Whether every case kept within its bound."""
    heading("Hard cases, beside a tenth of the input")
    growths = []
    for fill, size, commands in CASES:
        small, large = (Archive(program, folder / f"{fill.__name__}-{n}.db") for n in (1, 10))
        fill(small, size // 10)
        fill(large, size)
        for name, words in commands.items():
            few, many = small.time(words), large.time(words)
            growths.append(many.seconds / few.seconds)
            verdict = f"; MORE THAN {MOST_GROWTH}" if growths[-1] > MOST_GROWTH else ""
            row(name.format(size), many, f"{growths[-1]:.1f} times the time{verdict}")
    return max(growths) <= MOST_GROWTH


def main() -> None:
    built = Path(__file__).resolve().parent.parent / "build/boardlog"
    with tempfile.TemporaryDirectory() as name:
        sys.exit(0 if time_growth(Path(sys.argv[1]) if sys.argv[1:] else built, Path(name)) else 1)


if __name__ == "__main__":
    main()
