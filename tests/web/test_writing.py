"""Recording and changing games, alone and beside another writer."""

from selenium.webdriver import Keys

from archive import OPERA
from browser import PHONE, BrowserTest


class WritingTest(BrowserTest):
    def test_game_is_recorded_by_tap_drag_and_typing(self) -> None:
        self.serve("/")
        self.click("Record a game")
        self.find("[name=White]").send_keys("Ann")
        self.submit("Start")
        self.see("No moves yet")
        self.tap("e2")
        self.see_count(2, ".target")
        self.tap("e4")
        self.see("1. e4", ".caption")
        self.drag("e7", "e5")
        self.see("1… e5", ".caption")
        self.type_move("2. Nf3 Nc6")
        self.see("2… Nc6", ".caption")
        self.type_move("Ke5")
        self.see("e5", "[role=alert]")
        self.assertIn("1. e4 e5 2. Nf3 Nc6 *", self.stored())

    def test_moves_typed_ahead_wait_their_turn(self) -> None:
        self.archive.run("new", "chess")
        self.serve("/games/1")
        self.find("[name=move]").send_keys("e4\ne5\nNf3\nNc6\nBb6\na6\n")
        self.see('Move 3. "Bb6"', "[role=alert]")
        self.assertIn("1. e4 e5 2. Nf3 Nc6 *", self.stored())
        self.assertIn("Bb6", self.find("[name=move]").get_property("value"))

    def test_comment_is_reworded_and_other_notes_stay(self) -> None:
        self.archive.import_text("1. e4 {Best by [%clk 0:03:00]} (1. d4) *")
        self.serve("/games/1?move=1")
        self.press("c", " test")
        self.archive.run("annotate", 1, "--move", 1, "--comment", "Theirs")
        self.see("Theirs", ".moves")
        self.click("Save")
        self.see_stored("e4 {[%clk 0:03:00]} {Theirs} {Best by test} (1. d4)")

    def test_promotion_asks_for_the_piece(self) -> None:
        self.resize(PHONE)
        self.archive.run("new", "chess", "--fen", "8/P6k/7p/8/8/8/8/K7 w - - 0 1")
        self.serve("/games/1")
        self.touch("a7", "a8")
        self.see_count(4, ".choices button")
        self.click("a8=N")
        self.see_piece("light knight on a8")

    def test_ambiguous_capture_asks_for_the_route(self) -> None:
        self.archive.run("new", "checkers", "--fen", "B:W6,7,14,15:B2")
        self.serve("/games/1")
        self.drag("2", "18")
        self.click("2x11x18")
        self.see_count(2, ".taken")

    def test_throw_is_chosen_in_yut(self) -> None:
        self.resize(PHONE)
        self.archive.run("new", "yut")
        self.serve("/games/1")
        self.touch("waiting", "gae")
        self.see_count(8, ".choices button")
        self.click("gae (2): b to gae")
        self.see_count(6, ".choices button")
        self.click("b BFFB")
        self.see("1. b BFFB", ".caption")
        self.see_piece("on gae")

    def test_new_game_asks_for_its_own_sides(self) -> None:
        self.serve("/")
        self.click("Record a game")
        for kind, first in [("checkers", "Black"), ("yut", "ABCD")]:
            self.find(f"dialog [value={kind}]").click()
            self.see(first, "dialog .field:nth-child(2)")
        self.find("dialog .field:nth-child(2) input").send_keys("Kim")
        self.submit("Start")
        self.see("Kim – ?", "h1")

    def test_variation_is_added_carried_on_and_commented(self) -> None:
        self.archive.import_examples()
        self.serve(f"/games/{OPERA}?move=1")
        self.tap("c7", "c5")
        self.see("In a variation", ".caption")
        self.tap("g1", "f3")
        self.see("2. Nf3", ".caption")
        self.press("c", "Open play", Keys.TAB, Keys.TAB, Keys.ENTER)
        self.see("Open play", ".variation .comment")
        self.assertRegex(self.stored(), r"\( ?1\.\.\. c5 2\. Nf3 { ?Open play ?} ?\)")

    def test_mending_tagging_and_restoring(self) -> None:
        self.archive.import_text("1. e4 e5 2. Nf3 *")
        self.serve("/games/1?move=2")
        self.click("Mend")
        self.find("[name=by]").send_keys("c5", Keys.ENTER)
        self.see("1… c5", ".caption")
        self.see_count(0, "dialog")
        self.click("Tags")
        self.find("[name=White]").send_keys("Ann")
        self.find('[name=Result] [value="0-1"]').click()
        self.submit("Save")
        self.see("Ann", ".players")
        self.see("Black won", ".outcome")
        self.click("Versions")
        self.click("Version 1")
        self.click("Restore")
        self.find("dialog")
        self.submit("Restore")
        self.see_address("/games/1")
        self.assertIn("1. e4 e5 2. Nf3", self.stored())
        self.click("Remove")
        self.submit("Remove")
        self.see("This game has been removed")
        self.click("Restore")
        self.see("2. Nf3", ".caption")

    def test_move_from_the_command_line_appears(self) -> None:
        self.archive.run("new", "chess")
        self.serve("/games/1")
        self.archive.run("append", 1, "d4")
        self.see_piece("light pawn on d4")

    def test_comment_stays_on_its_move_while_the_game_goes_on(self) -> None:
        self.archive.import_text("1. e4 *")
        self.serve("/games/1")
        self.find("textarea").send_keys("Best by test")
        self.archive.run("append", 1, "e5")
        self.see("e5", ".moves")
        self.click("Save")
        self.see("Best by test", ".moves")
        self.assertRegex(self.stored(), r"1\. e4 { ?Best by test ?} (1\.\.\. )?e5")

    def test_a_move_that_someone_replaced_is_not_taken_back(self) -> None:
        self.archive.import_text("1. e4 e5 *")
        self.serve("/games/1?move=2")
        self.click("Take back")
        self.archive.run("replace", 1, "--move", 2, "c5")
        self.see("c5", ".moves")
        self.click("Take back")
        self.see("no longer in it", "dialog")
        self.assertIn("1. e4 c5", self.stored())

    def test_an_edit_shows_its_warning(self) -> None:
        self.archive.import_text("1. f3 e5 2. g4 Qh4# 0-1")
        self.serve("/games/1?move=4")
        self.click("Mend")
        self.find("input[name=by]").send_keys("Qf6")
        self.submit("Replace")
        self.see("The Result tag still says 0-1")

    def test_each_export_of_a_mixed_archive_is_whole(self) -> None:
        self.archive.import_examples()
        self.serve("/games")
        self.click("Export")
        self.see_count(6, "dialog a")
        statuses = self.driver.execute_async_script(
            "const links = [...document.querySelectorAll('dialog a')];"
            "const status = async (a) => (await fetch(a.href + '&token=secret')).status;"
            "Promise.all(links.map(status)).then(arguments[0]);"
        )
        self.assertEqual(statuses, [200] * 6)

    def test_move_outlives_a_conflict(self) -> None:
        # Without the feed, the page is sure to be out of date when it writes.
        self.block("*/api/events*")
        self.archive.import_text("1. e4 *")
        self.serve("/games/1")
        self.archive.run("append", 1, "e5")
        self.type_move("c5")
        self.see("Someone else changed this game")
        self.see("e5", ".moves")
        self.click("Apply again")
        self.see("1… c5", ".caption")
        self.assertRegex(self.stored(), r"1\. e4 e5 \( ?1\.\.\. c5 ?\)")
