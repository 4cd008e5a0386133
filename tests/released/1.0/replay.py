"""Replays a transcript of release 1.0:  replay.py PROGRAM TRANSCRIPT

A line that begins with "$ " is a command, and the lines under it are what it printed, then its exit
status if that was not 0. A later release may add fields to a JSON object, and nothing else.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path


def is_kept(old: object, new: object) -> bool:
    if isinstance(old, dict) and isinstance(new, dict):
        return all(key in new and (old[key] == new[key] if key == "tags" else
                                   is_kept(old[key], new[key])) for key in old)
    if isinstance(old, list) and isinstance(new, list):
        return len(old) == len(new) and all(map(is_kept, old, new))
    return type(old) is type(new) and old == new


def line_is_kept(old: str, new: str) -> bool:
    if old.startswith('{"') and new.startswith('{"'):
        return is_kept(json.loads(old), json.loads(new))
    return old == new


def main() -> int:
    program, transcript = (Path(name).resolve() for name in sys.argv[1:])
    steps = ("\n" + transcript.read_text("utf-8")).split("\n$ ")[1:]
    environment = {**os.environ, "PATH": f"{program.parent}:{os.environ['PATH']}",
                   "BOARDLOG_DB": "", "LC_ALL": "C.UTF-8"}
    failed = 0
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(transcript.parent / "games", folder, dirs_exist_ok=True)
        shutil.copyfile(transcript.parents[2] / "fixtures/format-1.db", f"{folder}/format-1.db")
        for step in steps:
            command, *old = step.rstrip("\n").split("\n")
            ran = subprocess.run(["bash", "-o", "pipefail", "-c", command], cwd=folder, check=False,
                                 env=environment, capture_output=True, encoding="utf-8")
            printed = ran.stdout + (f"[{ran.returncode}]" if ran.returncode else "")
            new = printed.rstrip("\n").split("\n") if printed else []
            if len(old) != len(new) or not all(map(line_is_kept, old, new)):
                failed += 1
                print("\n".join([f"$ {command}", *old, "now prints", *new, ran.stderr]))
    print(f"{len(steps) - failed} of {len(steps)} commands print what they did")
    return 1 if failed or not steps else 0


if __name__ == "__main__":
    sys.exit(main())
