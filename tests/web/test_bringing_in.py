"""Importing, mending, merging and undoing."""

from archive import EXAMPLES
from browser import BrowserTest

GAMES = (EXAMPLES / "chess.pgn").read_text(encoding="utf-8")


class BringingInTest(BrowserTest):
    def test_refused_game_is_mended_on_the_board(self) -> None:
        self.serve("/")
        self.click("Import games")
        smudged = self.archive.write("smudged.pgn", GAMES.replace("9. Bg5", "9. B_5"))
        self.find("[type=file]").send_keys(str(smudged))
        self.see("Imported 1 game; 0 duplicates; 1 refused.")
        self.click("See and mend")
        self.see("9. Bg5", "dialog .caption")
        self.submit("Import this reading")
        self.see("Mended and imported")
        self.click("Games")
        self.see_count(2, ".games tbody tr")

    def test_file_is_dropped_on_an_empty_archive(self) -> None:
        self.serve("/")
        self.see("no games yet")
        data = {"items": [], "files": [str(EXAMPLES / "chess.pgn")], "dragOperationsMask": 1}
        for kind in ["dragEnter", "dragOver", "drop"]:
            event = {"type": kind, "x": 300, "y": 200, "data": data}
            self.driver.execute_cdp_cmd("Input.dispatchDragEvent", event)
        self.see("Imported 2 games")

    def test_pasted_text_is_imported(self) -> None:
        self.serve("/import")
        self.find("textarea").send_keys("1. e4 e5 *")
        self.click("Import the text")
        self.see("Imported 1 game")

    def test_duplicates_are_merged_and_the_merge_undone(self) -> None:
        self.archive.import_text(GAMES)
        self.archive.import_text(GAMES.replace(" 23. Be7#", ""))
        self.serve("/duplicates")
        self.see("Games 2, 3")
        self.click("Merge")
        self.see("No two records seem one game")
        self.click("History")
        self.click("Undo change 3")
        self.submit("Undo")
        self.see_count(4, ".changes li")
        self.click("Duplicates")
        self.see("Games 2, 3")
