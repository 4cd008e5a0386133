"""The exported page, and one path through the application, in Firefox."""

import test_exported_page
from archive import EXAMPLES
from browser import PHONE, BrowserTest
from drivers import Firefox


class ExportedPageInFirefoxTest(test_exported_page.ExportedPageTest):
    browser = Firefox


class ApplicationInFirefoxTest(BrowserTest):
    browser = Firefox

    def test_file_is_imported_mended_played_on_and_undone(self) -> None:
        text = (EXAMPLES / "chess.pgn").read_text(encoding="utf-8")
        file = self.archive.folder / "old.pgn"
        file.write_bytes(text.replace("Morphy", "Mörphy").replace("Bg5", "B_5").encode("latin-1"))
        self.serve("/import")
        self.find("[type=file]").send_keys(str(file))
        self.click("Choose the encoding")
        self.see("Mörphy, Paul", ".preview")
        self.submit("Read again")
        self.click("See and mend")
        self.submit("Import this reading")
        self.driver.refresh()
        self.see("Mended and imported")

        self.click("Games")
        self.click("Mörphy, Paul")
        self.see_piece("light pawn on d2")
        self.tap("d2", "d4")
        self.see("In a variation", ".caption")
        self.until("the variation", lambda: "1. d4" in self.stored(2))

        self.resize(PHONE)
        self.click("History")
        self.click("Undo change 3")
        self.submit("Undo")
        self.see("Undone by change 4")
        self.assertNotIn("1. d4", self.stored(2))
        self.assert_fits_phone()

    def test_error_in_a_page_would_be_noticed(self) -> None:
        self.driver.get(self.archive.write("bad.html", "<script>missing()</script>").as_uri())
        self.assertIn("missing is not defined", self.until("error", self.driver.take_errors)[0])
