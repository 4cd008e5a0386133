"""Runs the browser tests: run.py PATH_TO_BOARDLOG [unittest's arguments]."""

import importlib.util
import os
import shutil
import sys
import unittest
from pathlib import Path

SKIPPED = 77


def main() -> int:
    if len(sys.argv) < 2:
        print(__doc__, file=sys.stderr)
        return 2
    has_browser = shutil.which("chromium") and shutil.which("chromedriver")
    if not has_browser or not importlib.util.find_spec("selenium"):
        print("These tests need chromium, chromium-driver and python3-selenium.")
        return 1 if os.environ.get("CI") else SKIPPED
    os.environ["BOARDLOG_PROGRAM"] = str(Path(sys.argv[1]).resolve())
    arguments = ["run.py", "discover", "-s", str(Path(__file__).parent), *sys.argv[2:]]
    return 0 if unittest.main(None, argv=arguments, exit=False).result.wasSuccessful() else 1


if __name__ == "__main__":
    sys.exit(main())
