"""Othello on the page."""

from browser import BrowserTest


class OthelloTest(BrowserTest):
    def test_a_game_is_played_by_clicks_through_its_pass(self) -> None:
        self.archive.run("new", "othello")
        self.archive.run("append", 1, "d3c3b3b2f5a3a1")
        self.serve("/games/1?move=7")
        self.tap("c1")
        self.see("Black must pass")
        self.tap("e3")
        self.see("White to move")
        self.tap("e3")
        self.see_piece("light disc on d3")
        self.see_stored("4. A1 C1 5. E3")
