"""Shapes over the API."""

from client import ServerTest


class Shapes(ServerTest):
    def test_they_are_searched_and_explored_as_on_the_command_line(self):
        self.archive.import_text("(;B[bb];W[cb];B[cc])\n(;B[jj];W[ji])\n")
        found = self.get("search", game="go", pattern="shape:#.bw")["games"]
        self.assertEqual([game["move"] for game in found], [2])
        moves = self.get("explore", game="go", shape="##/../bw/..")["moves"]
        self.assertEqual([(row["side"], row["row"], row["column"]) for row in moves],
                         [("black", 3, 1)])
        self.assertEqual(moves, self.printed("explore", "--game", "go", "--shape", "##/../bw/.."))
