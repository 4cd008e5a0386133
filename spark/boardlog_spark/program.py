"""Running boardlog."""

import json
import os
import subprocess
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import IO

Flag = str | int | bool | Path | Sequence[str]
Flags = Mapping[str, Flag]

# These would be applied to each shard alone, or are given by this package.
NOT_FOR_SHARDS = frozenset("limit offset sort reverse removed like move depth min-games top format "
                           "keep-duplicates rejects json db errors threads help".split())


class BoardlogError(Exception):
    """A request that was refused, or a run of boardlog that failed."""


def arguments_of(flags: Flags) -> list[str]:
    """{"moves": 20, "either_side": True} gives --either-side and --moves=20."""
    arguments = []
    for keyword, value in sorted(flags.items()):
        name = keyword.replace("_", "-")
        if name in NOT_FOR_SHARDS:
            raise BoardlogError(f"{keyword} cannot be given for many shards; name a position by "
                                "fen or line, and sort or limit the DataFrame that comes back")
        if isinstance(value, bool):
            arguments += [f"--{name}"] * value
        else:
            values = [value] if isinstance(value, (str, int, Path)) else value
            # Executors work in folders of their own.
            arguments += [f"--{name}={os.path.abspath(str(each)) if name == 'openings' else each}"
                          for each in values]
    return arguments


def books_among(arguments: Sequence[str]) -> list[str]:
    return [argument for argument in arguments if argument.startswith("--openings=")]


def complaint_in(errors: IO[bytes]) -> str:
    """Its last words."""
    errors.seek(max(errors.seek(0, os.SEEK_END) - 10_000, 0))
    lines = errors.read().decode(errors="replace").splitlines()[-2:]
    return "; ".join(json.loads(line)["message"] if line.startswith("{") and line.endswith("}")
                     else line for line in lines)


@dataclass(frozen=True)
class Program:
    path: str
    threads: int = 1

    def start(self, arguments: Sequence[str | Path], errors: IO[bytes]) -> subprocess.Popen[bytes]:
        command = [self.path, "--errors=json", f"--threads={self.threads}", *arguments]
        try:
            return subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
                                    stderr=errors)
        except OSError as error:
            raise BoardlogError(f"{self.path} cannot be run: {error.strerror}") from error

    def lines(self, *arguments: str | Path) -> Iterator[bytes]:
        """Its output as it comes. Any status but 0 is an error."""
        with tempfile.TemporaryFile() as errors:
            with self.start(arguments, errors) as process:
                yield from process.stdout or ()
            if process.returncode != 0:
                raise BoardlogError(complaint_in(errors) or f"status {process.returncode}")

    def run(self, *arguments: str | Path) -> bytes:
        return b"".join(self.lines(*arguments))
