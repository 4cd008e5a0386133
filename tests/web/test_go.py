"""Go on the page: a board of lines in any size, played by a click."""

from pathlib import Path

from selenium.webdriver import Keys

from browser import PHONE, BrowserTest

EXAMPLE = (Path(__file__).parents[2] / "examples/go.sgf").read_text()


class GoTest(BrowserTest):
    def see_exported(self, text: str) -> None:
        self.until(text, lambda: text in self.archive.run("export", "--format", "sgf"))

    def test_stones_are_played_by_a_click_and_captured(self) -> None:
        self.archive.run("new", "go")
        self.serve("/games/1")
        self.see_count(9, ".lines circle")
        for number, point in enumerate(["A2", "A1", "B1"], 1):
            self.tap(point)
            self.see(f"{number}. {point}", ".caption")
        self.see("captures 1 stone (A1)", ".caption")
        self.click("Pass")
        self.see_exported(";B[ar];W[as];B[bs];W[]")

    def test_a_small_board_has_its_labels_and_fits_a_phone(self) -> None:
        self.archive.import_text(EXAMPLE)
        self.resize(PHONE)
        self.serve("/games/1?move=7")
        self.see_count(81, ".ground[data-cell]")
        self.see_piece("dark stone on D4")
        self.see_count(2, ".board .label")
        self.assert_fits_phone()

    def test_ranks_komi_and_scores_are_shown_and_edited(self) -> None:
        self.archive.import_text("(;PB[Ann]BR[3d]PW[Ben]WR[1k]KM[6.5]RE[B+R]GC[One\nTwo];B[pd])")
        self.serve("/games")
        self.see("B+R 3d – 1k", ".games tbody")
        self.click("Ann")
        self.see("Komi 6.5")
        self.see("Black · 3d", ".players")
        self.click("Tags")
        self.find("dialog [name=Result]").send_keys(Keys.BACKSPACE + "2.5")
        self.find("dialog [name=GC]").send_keys("\nThree")
        self.click("Save")
        self.see_exported("RE[B+2.5]\nGC[One\nTwo\nThree]")

    def test_the_explorer_answers_in_the_corner_that_was_played(self) -> None:
        self.archive.import_text("(;B[pd];W[nc])")
        self.serve("/explore?game=go")
        self.tap("D4")
        self.see("F3", ".found")

    def test_an_exported_page_is_practised_with_no_server(self) -> None:
        self.archive.import_text(EXAMPLE)
        page = self.archive.folder / "games.html"
        self.archive.run("export", "--format", "html", "-o", page)
        self.driver.get(f"{page.as_uri()}#game=1&move=0")
        self.click("Practise")
        self.tap("A1")
        self.see("That is not the move")
        self.tap("E5")
        self.see_piece("light stone on D5")
