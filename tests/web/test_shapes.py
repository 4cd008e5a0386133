"""Selecting part of a board, and seeing the games that have its shape."""

from browser import PHONE, BrowserTest

GAMES = """(;PB[Ada]PW[Ben]RE[B+R];B[bb];W[cb];B[cc])
(;PB[Cy]PW[Di]RE[W+R];B[rr];W[rq];B[jj];W[ji];B[qq])
(;PB[Ed]PW[Flo]RE[B+R];B[jj];W[kj];B[kk])
(;PB[Gus]PW[Hal]SZ[9];B[bb];W[cb];B[bc])
"""


class ShapesTest(BrowserTest):
    def setUp(self) -> None:
        super().setUp()
        self.archive.import_text(GAMES)

    def see_shape(self, rows: str) -> None:
        self.until(rows, lambda: self.find("[name=shape]").get_attribute("value") == rows)

    def test_a_drag_over_a_corner_finds_it_in_every_corner(self) -> None:
        self.serve("/games/1?move=2")
        self.click("Find a shape")
        self.see("Shapes", "h1")
        self.drag("A19", "C17")
        self.see_shape("####/#.../#.bw/#...")
        self.see("3 games found")
        self.see("Black A C17 2", ".tallies")
        self.see("Black B B17 1", ".tallies")
        self.see_count(2, ".area-picker .sign")

    def test_a_shape_is_set_up_and_selected_by_taps_on_a_phone(self) -> None:
        self.resize(PHONE)
        self.serve("/shapes?game=go&fen=9/9/9/9/9/9/9/9/9+b+-")
        for tool, points in (("dark stone", ["D5"]), ("light stone", ["E5"]),
                             ("Anything", ["D4"]), ("Select", ["D5", "E4"])):
            self.click(tool)
            self.touch(*points)
        self.see_shape("bw/?.")
        self.see("4 games found")
        self.assert_fits_phone()

    def test_a_typed_shape_is_checked(self) -> None:
        self.serve("/shapes?shape=bw/b")
        self.see("as long as the first")
