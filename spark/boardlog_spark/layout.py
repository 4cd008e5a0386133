"""Where things lie in a data set's folder, and the notes that say what has been done.

A file is written in `scratch`, and renamed when it is whole. A note comes after all that it vouches
for. So work can be cut off or done twice, and what a note says is still so.
"""

import json
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from .program import BoardlogError

TABLES = ("games", "moves")


@dataclass(frozen=True)
class Source:
    """A shard's file. Another size or time means that it has changed."""
    path: str
    size: int
    modified: int

    @staticmethod
    def of(path: Path) -> "Source":
        status = path.stat()
        return Source(str(path), status.st_size, status.st_mtime_ns)


@dataclass(frozen=True)
class Counts:
    shards: int
    games: int
    repeats: int
    refused: int
    unreadable: int  # Of those, files that are damaged or cut off.


def read_note(note: Path) -> Any:
    """None if there is none."""
    return json.loads(note.read_bytes()) if note.exists() else None


def for_spark(path: Path) -> str:
    """Spark's own default may be HDFS."""
    return f"file://{path}"


def publish(draft: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    os.replace(draft, target)


@dataclass(frozen=True)
class Layout:
    root: Path

    def __post_init__(self) -> None:
        if set(str(self.root)) & set("*?[]{}\\"):
            raise BoardlogError(f"Spark would take {self.root} for a pattern; name another folder")

    @property
    def work(self) -> Path:
        return self.root / "_work"

    @property
    def plan(self) -> Path:
        """The shards in their order, and the options."""
        return self.work / "plan.json"

    @property
    def summary(self) -> Path:
        """Is there only while the data set is whole."""
        return self.work / "summary.json"

    @property
    def refusals(self) -> Path:
        return self.root / "refusals"

    @property
    def shards(self) -> Path:
        return self.work / "shards"

    @property
    def repeats(self) -> Path:
        return self.work / "repeats"

    @property
    def repeats_note(self) -> Path:
        """How many each shard has, and the kinds of game."""
        return self.work / "repeats.json"

    @property
    def scratch(self) -> Path:
        return self.work / "scratch"

    @contextmanager
    def drafts(self) -> Iterator[Path]:
        self.scratch.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=self.scratch, ignore_cleanup_errors=True) as folder:
            yield Path(folder)

    def write_note(self, note: Path, content: object) -> None:
        with self.drafts() as drafts:
            with (drafts / note.name).open("w", encoding="utf-8") as file:
                json.dump(content, file, default=asdict)
                file.flush()
                os.fsync(file.fileno())
            publish(drafts / note.name, note)


@dataclass(frozen=True)
class Shard:
    layout: Layout
    index: int
    source: Source

    @property
    def folder(self) -> Path:
        return self.layout.shards / f"shard={self.index}"

    @property
    def database(self) -> Path:
        return self.folder / "games.db"

    @property
    def digests(self) -> Path:
        return self.folder / "digests.parquet"

    @property
    def refusals(self) -> Path:
        return self.folder / "refusals.jsonl"

    @property
    def read_note(self) -> Path:
        """The counts of its import."""
        return self.folder / "read.json"

    @property
    def written_note(self) -> Path:
        """Its first ID, the games of its database that are repeats, and its files in the tables."""
        return self.folder / "written.json"

    @property
    def table_file(self) -> str:
        return f"shard-{self.index:06}.parquet"

    def repeats(self) -> list[int]:
        """The IDs in its database of the games that earlier shards have."""
        files = (self.layout.repeats / self.folder.name).glob("*.csv")
        return sorted(int(line) for file in files for line in file.read_text().split())

    def is_read(self) -> bool:
        return all(file.exists() for file in
                   (self.read_note, self.database, self.digests, self.refusals))

    def is_written(self) -> bool:
        note = read_note(self.written_note)
        return bool(note) and self.is_read() and all(
            (self.layout.root / file).exists() for file in note["files"])
