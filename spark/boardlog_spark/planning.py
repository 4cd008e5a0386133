"""Which shards a data set has, and which earlier work still holds."""

import logging
import shutil
from collections.abc import Iterable, Iterator
from itertools import takewhile
from pathlib import Path

from .layout import TABLES, Layout, Shard, Source, read_note
from .program import BoardlogError

log = logging.getLogger("boardlog_spark")


def is_a_database(file: Path) -> bool:
    with file.open("rb") as opened:
        return opened.read(15) == b"SQLite format 3"


def files_in(paths: Iterable[str | Path], layout: Layout) -> Iterator[Path]:
    for path in (Path(path).resolve() for path in paths):
        if not path.exists():
            raise BoardlogError(f"{path}: no such file or folder; shards are named by paths that "
                                "every machine can open, not by URLs")
        if not path.is_dir():
            yield path
        for file in path.rglob("*") if path.is_dir() else ():
            is_hidden = any(part.startswith(".") for part in file.relative_to(path).parts)
            if (file.is_file() and not is_hidden and not file.is_relative_to(layout.root)
                    and not is_a_database(file)):
                yield file


def forget(shards: list[Shard]) -> None:
    for shard in shards:
        shard.written_note.unlink(missing_ok=True)
        shard.read_note.unlink(missing_ok=True)
    for shard in shards:
        for table in TABLES:
            for file in (shard.layout.root / table).glob(f"*/{shard.table_file}"):
                file.unlink()
        if shard.folder.exists():
            shutil.rmtree(shard.folder)


def planned_shards(layout: Layout) -> list[Shard]:
    sources = read_note(layout.plan)["sources"] if layout.plan.exists() else []
    return [Shard(layout, index, Source(**source)) for index, source in enumerate(sources)]


def sources_still_there(shards: list[Shard]) -> dict[Path, Source]:
    """A shard that has been read stays when its file is gone, so that files can be cleared away."""
    sources, gone = {}, []
    for shard in shards:
        path = Path(shard.source.path)
        if path.exists():
            sources[path] = Source.of(path)
        elif shard.is_read():
            sources[path] = shard.source
            gone.append(path)
    if gone:
        log.warning("the data set keeps the games of %d shards whose files are gone, such as %s",
                    len(gone), gone[0])
    return sources


def plan(layout: Layout, paths: Iterable[str | Path], options: list[str]) -> list[Shard]:
    """The shards that are there and those that are given, in the order of their paths. A shard
    rests on all before it, so work is kept up to the first one that is new or has changed."""
    if not layout.plan.exists():
        for name in (*TABLES, layout.refusals.name):
            if (layout.root / name).exists():
                raise BoardlogError(f"{layout.root / name} is there already; name another folder")
    elif (earlier := read_note(layout.plan)["options"]) != options:
        raise BoardlogError(f"{layout.root} was made with {' '.join(earlier) or 'no options'}; "
                            "give the same options, or name another folder")
    old = planned_shards(layout)
    sources = sources_still_there(old)
    sources |= {file: Source.of(file) for file in files_in(paths, layout)}
    if not sources:
        raise BoardlogError("there is no shard to read")
    shards = [Shard(layout, index, sources[path]) for index, path in enumerate(sorted(sources))]
    if shards == old:
        return shards

    kept = sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], zip(old, shards)))
    for shard in shards[kept:]:
        if not Path(shard.source.path).exists():
            raise BoardlogError(f"{shard.source.path} is gone, but a shard before it has changed; "
                                "put it back, or make the data set afresh in another folder")
    if kept < min(len(old), len(shards)):
        log.warning("the shards have changed, so %s and all later ones are done afresh, and their "
                    "games get new IDs", shards[kept].source.path)
    layout.repeats_note.unlink(missing_ok=True)
    layout.summary.unlink(missing_ok=True)
    forget(old[kept:])
    layout.write_note(layout.plan, {"options": options,
                                    "sources": [shard.source for shard in shards]})
    return shards
