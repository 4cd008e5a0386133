"""Times the making, editing and serving of a large tree.

bench/run includes these rows. Alone: python3 bench/trees.py PROGRAM GAMES.pgn
"""

import json
import shutil
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from serving import Client, peak_megabytes
from timing import Command, Timing, beside, heading, measure, measure_by_turns, output_of, row

# About 20,000 moves, in an archive of masters' games.
TREE = ["merge", "--game", "chess", "--limit", "2600", "--depth", "20"]
EDITS = {"branch": ["branch", "1", "1. e4 c5 2. Nf3 d6 3. Na3 Na6 {Rare}"],
         "annotate": ["annotate", "1", "--at", "e4 c5 Nf3", "--comment", "Usual"],
         "promote": ["promote", "1", "--at", "e4 c5 Nf3 Nc6"],
         "prune": ["prune", "1", "--at", "e4 c5 Nf3 d6"]}


def stored_bytes(database: Path) -> int:
    """Of all rows. The file itself grows by whole pages, and so by nothing or by 4 KB."""
    return int(output_of(["sqlite3", database, "SELECT sum(payload) FROM dbstat"]))


def time_edits(program: Path, database: Path) -> None:
    copy = database.with_suffix(".copy")

    def command(*words: str) -> Command:
        return [program, "--db", copy, *words]

    for name, words in EDITS.items():
        edit, append = measure_by_turns([command(*words), command("append", "2", "e4")], 11,
                                        lambda: shutil.copy(database, copy))
        shutil.copy(database, copy)
        output_of(command(*words))
        added = stored_bytes(copy) - stored_bytes(database)
        beside(name, edit, "append", append, f"adds {added} bytes")


def time_serving(program: Path, database: Path, target: str) -> None:
    with subprocess.Popen([program, "--db", database, "serve", "--port", "0"], text=True,
                          stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            assert server.stdout
            client = Client(server.stdout.readline().strip())
            lines = [client.ask(target) for _ in range(5)][0]["lines"]
            moves = sum(len(line["nodes"]) for line in lines)
            row(target, Timing(statistics.median(client.seconds), peak_megabytes(server)),
                f"{moves:,} moves in {len(lines):,} lines")
        finally:
            server.terminate()


def time_trees(program: Path, pgn: Path, folder: Path) -> None:
    heading("A large tree")
    archive, database = folder / "forest.db", folder / "tree.db"
    on_archive: Command = [program, "--db", archive]
    importing = measure([*on_archive, "import", pgn], 3, lambda: archive.unlink(missing_ok=True))
    tree = output_of([*on_archive, *TREE]).strip()
    merging = measure([*on_archive, *"merge --game chess --limit 10000 --depth 20".split()], 3)
    beside("merge 10,000 games to depth 20", merging, "import", importing)

    game = json.loads(output_of([*on_archive, "export", tree, "--format", "jsonl"]))
    (folder / "tree.jsonl").write_text(json.dumps(game))
    output_of([program, "--db", database, "import", folder / "tree.jsonl"])
    output_of([program, "--db", database, "new", "chess"])
    time_edits(program, database)
    for target in ("/api/games/1/tree", "/api/games/1/tree?fens=false"):
        time_serving(program, database, target)


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        time_trees(Path(sys.argv[1]), Path(sys.argv[2]), Path(name))


if __name__ == "__main__":
    main()
