"""Runs the browser tests: run.py PATH_TO_BOARDLOG [unittest's arguments]."""

import importlib.util
import os
import sys
import unittest
from pathlib import Path

SKIPPED = 77


def main() -> int:
    if len(sys.argv) < 2:
        print(__doc__, file=sys.stderr)
        return 2
    if not importlib.util.find_spec("selenium"):
        print("These tests need python3-selenium.")
        return 1 if os.environ.get("CI") else SKIPPED
    os.environ["BOARDLOG_PROGRAM"] = str(Path(sys.argv[1]).resolve())
    arguments = ["run.py", "discover", "-s", str(Path(__file__).parent), *sys.argv[2:]]
    result = unittest.main(None, argv=arguments, exit=False).result
    for reason in {reason for _, reason in result.skipped}:
        print("Skipped:", reason)
    if not result.wasSuccessful():
        return 1
    return SKIPPED if result.skipped and len(result.skipped) == result.testsRun else 0


if __name__ == "__main__":
    sys.exit(main())
