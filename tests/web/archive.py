"""A database in a temporary folder, with its command line and its server."""

import os
import resource
import subprocess
import tempfile
from pathlib import Path
from typing import Optional

EXAMPLES = Path(__file__).resolve().parents[2] / "examples"

# The IDs that the examples get, in the order in which `import_examples` gives them.
OPERA, IMMORTAL, CHECKERS, MESSENGER, YUT = 1, 2, 3, 4, 5


class Archive:
    def __init__(self) -> None:
        self._temporary = tempfile.TemporaryDirectory(prefix="boardlog-web-")
        self._server: Optional[subprocess.Popen[str]] = None
        self.folder = Path(self._temporary.name)
        self._command = [os.environ["BOARDLOG_PROGRAM"], "--db", str(self.folder / "games.db")]
        # A book of our own, so that nothing depends on the one that the machine may have.
        book = self.write("book.tsv", "eco\tname\tpgn\nC20\tKing's pawn game\t1. e4 e5\n")
        self.environment = {
            **os.environ,
            "BOARDLOG_TOKEN": "secret",
            "BOARDLOG_OPENINGS": str(book),
            "TMPDIR": str(self.folder),
            "XDG_CACHE_HOME": str(self.folder),
        }

    def write(self, name: str, text: str) -> Path:
        path = self.folder / name
        path.write_text(text, encoding="utf-8")
        return path

    def run(self, *arguments: object) -> str:
        command = [*self._command, *map(str, arguments)]
        return subprocess.check_output(command, env=self.environment, text=True).strip()

    def import_examples(self) -> None:
        names = ["chess.pgn", "checkers.pdn", "messenger.log", "yut.log"]
        self.run("import", *(EXAMPLES / name for name in names))

    def import_text(self, text: str) -> None:
        self.run("import", self.write("more.pgn", text))

    def serve(self, *options: str) -> str:
        """Starts the server, and gives its address, key included."""
        port = [] if "--port" in options else ["--port", "0"]
        command = [*self._command, "serve", *port, *options]
        self._server = subprocess.Popen(
            command, env=self.environment, text=True, stdout=subprocess.PIPE
        )
        return self.next_address()

    def next_address(self) -> str:
        assert self._server and self._server.stdout
        return self._server.stdout.readline().split()[-1]

    def limit_server(self, what: int, most: int) -> None:
        assert self._server
        resource.prlimit(self._server.pid, what, (most, most))

    def server_id(self) -> int:
        assert self._server
        return self._server.pid

    def kill_server(self) -> None:
        if self._server:
            self._server.kill()
            self._server.communicate()
            self._server = None

    def close(self) -> None:
        self.kill_server()
        self._temporary.cleanup()
