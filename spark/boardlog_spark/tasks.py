"""What an executor does with one shard. Each task gives the same files however often it runs."""

import json
import os
import shutil
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from pathlib import Path

from .layout import TABLES, Shard, publish, read_note
from .program import BoardlogError, Program, complaint_in

IDS_IN_A_COMMAND = 20_000


def keep_refusals(errors: Path, table: Path) -> int:
    """Gives how many of them are of files that are damaged or cut off."""
    unreadable = 0
    with errors.open("rb") as lines, table.open("wb") as out:
        for line in lines:
            refusal = json.loads(line)
            if refusal["code"] == "unreadable_file":
                # Without a rule the fault is the machine's, not the file's, and may pass.
                if "rule" not in refusal:
                    raise BoardlogError(refusal["message"])
                unreadable += 1
            if refusal["code"] != "warning":
                out.write(line)
        out.flush()
        os.fsync(out.fileno())
    return unreadable


def read_shard(shard: Shard, program: Program, flags: Sequence[str]) -> None:
    """Imports it into a database of its own, and lists the digests of its games."""
    with shard.layout.drafts() as drafts:
        database, digests, refusals = (drafts / file.name for file in
                                       (shard.database, shard.digests, shard.refusals))
        with (drafts / "errors").open("w+b") as errors:
            process = program.start(["--db", database, "import", "--json", *flags,
                                     shard.source.path], errors)
            counts = process.communicate()[0]
            if process.returncode not in (0, 1) or not counts:
                raise BoardlogError(f"{shard.source.path}: status {process.returncode}; "
                                    + complaint_in(errors))
        unreadable = keep_refusals(drafts / "errors", refusals)
        program.run("--db", database, "export", "--table=games", "--columns=id,game,digest",
                    "--format=parquet", "-o", digests)
        shard.folder.mkdir(parents=True, exist_ok=True)
        for draft in (database, digests, refusals):
            # A link never replaces: a late twin of this task must not undo the next one's work.
            try:
                os.link(draft, shard.folder / draft.name)
            except FileExistsError:
                pass
    shard.layout.write_note(shard.read_note, json.loads(counts) | {"unreadable": unreadable})


def drop_repeats(shard: Shard, program: Program, repeats: Sequence[int], drafts: Path) -> None:
    """On a copy, so that the database has lost either all of them or none."""
    if not repeats or program.run("--db", shard.database, "list", "--removed", "--limit=1",
                                  "--format=json"):
        return
    copy = Path(shutil.copy(shard.database, drafts))
    for start in range(0, len(repeats), IDS_IN_A_COMMAND):
        program.run("--db", copy, "remove", *map(str, repeats[start:start + IDS_IN_A_COMMAND]))
    publish(copy, shard.database)


def write_shard(shard: Shard, program: Program, first_id: int, columns: Sequence[str],
                books: Sequence[str]) -> None:
    """Takes out the games that earlier shards have, and writes the others into the tables."""
    layout = shard.layout
    repeats = shard.repeats()
    files = []
    with layout.drafts() as drafts:
        drop_repeats(shard, program, repeats, drafts)
        for table in TABLES:
            chosen = columns if table == "moves" else ()
            program.run("--db", shard.database, "export", f"--table={table}", *chosen, *books,
                        "--format=parquet", "--by-month", f"--first-id={first_id}",
                        "-o", drafts / table)
            for month in sorted((drafts / table).iterdir()):
                files.append(f"{table}/{month.name}/{shard.table_file}")
                publish(month / f"{table}.parquet", layout.root / files[-1])
    layout.write_note(shard.written_note,
                      {"first_id": first_id, "repeats": repeats, "files": files})


def answer(shard: Shard, program: Program, question: Sequence[str]) -> Iterator[str]:
    """The lines of JSON, with each game under its ID in the data set."""
    note = read_note(shard.written_note)
    for line in program.lines("--db", shard.database, *question, "--format=json"):
        row = json.loads(line)
        if "id" in row:
            row["id"] += note["first_id"] - 1 - bisect_left(note["repeats"], row["id"])
        yield json.dumps(row)
