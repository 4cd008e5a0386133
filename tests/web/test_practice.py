"""Practise, which hides the moves and asks for them, with a server and without."""

from archive import CHECKERS, MESSENGER, OPERA, YUT
from browser import PHONE, BrowserTest

REPERTOIRE = "1. e4 e5 (1... c5 2. c3 {Alapin}) 2. Nf3 {[%cal Gf3e5]} *"
PUZZLE = '[FEN "8/5P1k/8/5K2/8/8/8/8 w - - 0 1"] 1. f8=R *'


class PracticeTest(BrowserTest):
    def open_exported(self, link: str) -> None:
        page = self.archive.folder / "games.html"
        if not page.exists():
            self.archive.run("export", "--format", "html", "-o", page)
        self.driver.get(f"{page.as_uri()}#{link}")

    def learn_repertoire(self) -> None:
        self.click("Practise")
        self.see("Your move")
        self.assertNotIn("e4", self.find("main").text)
        self.tap("d2", "d4")
        self.see("That is not the move")
        self.tap("e2", "e4")
        self.see_piece("dark pawn on e5")
        self.drag("g1", "f3")
        self.see("The line ends here. You found 1 of 2 moves")
        self.click("Next line")
        self.type_move("e4")
        self.see_piece("dark pawn on c5")
        self.click("Hint")
        self.see_count(1, ".shape")
        self.click("Show the move")
        self.see("That is all")
        self.see("Alapin")
        self.click("Stop practising")
        self.see("2. c3", ".caption")

    def test_a_repertoire_is_asked_line_by_line_and_stays_unchanged(self) -> None:
        self.archive.import_text(REPERTOIRE)
        before = self.stored()
        self.serve("/games/1")
        self.learn_repertoire()
        self.assertEqual(self.stored(), before)

    def test_the_exported_page_asks_too(self) -> None:
        self.archive.import_text(REPERTOIRE)
        self.open_exported("game=1")
        self.learn_repertoire()

    def test_a_puzzle_asks_for_the_promoted_piece(self) -> None:
        self.resize(PHONE)
        self.archive.import_text(PUZZLE)
        self.open_exported("game=1&practise=1")
        for piece, verdict in [("queen", "That is not the move"), ("rook", "That is all")]:
            self.touch("f7", "f8")
            self.submit(piece)
            self.see(verdict)
        self.assert_fits_phone()

    def test_every_kind_is_practised_without_its_rules(self) -> None:
        self.archive.import_examples()
        for game, move, cells, so_far in [
            (OPERA, 22, ("e1", "c1"), "12. O-O-O Rd8"),
            (CHECKERS, 0, ("11", "15"), "1. 11-15 "),
            (MESSENGER, 3, ("d8", "d5"), "d8 d5 3. f1 c4"),
            (YUT, 3, ("waiting", "do"), "4. B BBFB"),
        ]:
            self.open_exported(f"game={game}&move={move}&practise=1")
            self.see("Your move")
            self.tap(*cells)
            self.see(so_far, ".so-far")
