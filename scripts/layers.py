"""Fails if the folders' includes go round in a circle or the wrong way:  layers.py [ROOT]"""

import graphlib
import re
import sys
from collections import defaultdict
from pathlib import Path, PurePath

# Each may include itself and those before it.
LAYERS = ("engine", "storage", "cli/system", "cli/views", "cli/formats", "cli/operations", "cli")


def layer_of(file: PurePath) -> int:
    return next(rank for rank, layer in enumerate(LAYERS) if file.is_relative_to(layer))


def is_of_a_game(file: PurePath) -> bool:
    return file.parent.parent == PurePath("engine/games")


def faults_in(root: Path) -> list[str]:
    faults = []
    includes: dict[PurePath, set[PurePath]] = defaultdict(set)
    for path in sorted({path for layer in LAYERS for path in (root / layer).rglob("*.[ch]pp")}):
        file = path.relative_to(root)
        for header in map(PurePath, re.findall(r'#include "(.+/.+)"', path.read_text("utf-8"))):
            if header.parent != file.parent:
                includes[file.parent].add(header.parent)
            if layer_of(header) > layer_of(file):
                faults.append(f"{file} includes {header}, from a layer above its own")
            if is_of_a_game(header) and not file.is_relative_to("engine/games"):
                faults.append(f"{file} includes {header}; only the registry may name a game")
    try:
        graphlib.TopologicalSorter(includes).prepare()
    except graphlib.CycleError as error:
        faults.append("folders include each other: " + " <- ".join(map(str, error.args[1])))
    return faults if includes else [f"{root} has no sources"]


if __name__ == "__main__":
    sys.exit("\n".join(faults_in(Path(sys.argv[1] if len(sys.argv) > 1 else "."))) or None)
