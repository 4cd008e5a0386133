"""Working in a game's tree: its lines, notes and drawings, and what must not be lost."""

from selenium.webdriver import ActionChains, Keys

from browser import PHONE, BrowserTest

SICILIAN = "1. e4 e5 (1... c5 2. Nf3 (2. c3 d5) (2. Nc3) 2... d6) 2. Nf3 *"

# Writes down what it is told, and always has the same line.
ENGINE = """#!/bin/bash
while read -r word rest; do
  echo "$word $rest" >> "$0.heard"
  case $word in
    uci) echo uciok;;
    isready) echo readyok;;
    go) echo info depth 9 score cp 20 pv e7e5 g1f3 b8c6; echo bestmove e7e5;;
  esac
done
"""


class TreeTest(BrowserTest):
    def open(self, text: str, query: str = "") -> None:
        self.archive.import_text(text)
        self.serve(f"/games/1{query}")

    def choose(self, move: str, item: str) -> None:
        self.see_count(0, "[aria-busy=true]")
        button = next(each for each in self.all(".moves .move") if each.text == move)
        ActionChains(self.driver, duration=0).context_click(button).perform()
        self.find("dialog.menu")
        self.submit(item)

    def draw(self, start: str, end: str) -> None:
        actions = ActionChains(self.driver, duration=0)
        actions.move_to_element(self.cell(start)).w3c_actions.pointer_action.pointer_down(2)
        actions.move_to_element(self.cell(end)).w3c_actions.pointer_action.pointer_up(2)
        actions.perform()

    def test_menu_promotes_deletes_and_copies_and_one_key_undoes(self) -> None:
        self.open(SICILIAN)
        self.choose("Nc3", "Move it up one place")
        self.see_stored("(2. Nc3) (2. c3 d5)")
        self.choose("c3", "Copy the line")
        self.see("1. e4 c5 2. c3 d5", "[role=status]")
        self.choose("c3", "Make it the main line")
        self.see_stored("1. e4 c5 (1... e5 2. Nf3) 2. c3")
        self.choose("c5", "Delete from here")
        self.see("Deleted 6 moves, from 1… c5")
        self.see_stored("1. e4 e5 2. Nf3 *")
        self.press("uuu")
        self.see_stored(SICILIAN)
        self.see("2. Nc3", ".caption")

    def test_every_kind_takes_a_variation_and_promotes_it(self) -> None:
        for game, (kind, line, move) in enumerate([
            ("checkers", "1. 11-15 22-18", "23-19"),
            ("messenger", "1. e2 e4 d7 d5", "e7 e5"),
            ("yut", "1. A FFFB 2. c FBBF", "b FBBB"),
        ], 1):
            self.archive.run("new", kind)
            self.archive.kill_server()
            self.serve(f"/games/{game}")
            self.type_move(line)
            self.see_count(2, ".move")
            self.see_count(0, "[aria-busy=true]")
            self.click("Previous move")
            self.type_move(move + " {Solid}")
            self.see("Solid", ".variation")
            self.choose(move, "Make it the main line")
            self.see(move, ".moves > .move")

    def test_undoing_the_edit_of_another_asks_first(self) -> None:
        self.open("1. e4 *")
        self.type_move("e5")
        self.see("1… e5", ".caption")
        self.archive.run("annotate", 1, "--move", 1, "--comment", "Theirs")
        self.see("Theirs", ".moves")
        self.click("Undo")
        self.see("Theirs", "dialog")
        self.archive.run("append", 1, "Nf3")
        self.see("Nf3", "dialog")
        self.click("Restore")
        self.see("See above what would go", "dialog")
        self.assertIn("Nf3", self.stored())
        self.submit("Restore")
        self.assertIn("1. e4 e5 *", self.stored())

    def test_taking_back_says_what_would_go_and_clears_the_result(self) -> None:
        self.open("1. e4 e5 {Solid} 1-0", "?move=2")
        self.click("Take back")
        self.archive.run("append", 1, "Nf3")
        self.see("1… e5 2. Nf3\n1 comment\nThe result, 1–0", "dialog")
        self.click("Take back")
        self.see("See above what would go", "dialog")
        self.submit("Take back")
        self.see_count(0, ".outcome")
        self.assertIn("1. e4 *", self.stored())

    def test_a_move_after_the_end_is_a_variation(self) -> None:
        self.open("1. e4 e5 1-0", "?move=2")
        self.drag("g1", "f3")
        self.see("In a variation", ".caption")
        self.drag("b8", "c6")
        self.see_stored("1. e4 e5 (1... e5 2. Nf3 Nc6) 1-0")

    def test_a_sign_replaces_another_and_none_clears_it(self) -> None:
        self.open("1. e4 e5 (1... c5?) *", "?at=e4+c5")
        self.click("Good")
        self.until("c5!", lambda: self.find(".variation .move").text == "c5!")
        self.click("None")
        self.see_stored("(1... c5)")

    def test_mending_drops_the_verdict_and_says_what_else_changed(self) -> None:
        self.open("1. e4 b5?? {[%eval 1.5]} 2. Nf3 (2. Nc3 b4) *", "?move=2")
        self.click("Mend")
        self.find("[name=by]").send_keys("h5", Keys.ENTER)
        self.see("?? was dropped", ".notice")
        self.see("variation", ".notice")
        self.until("h5", lambda: self.find(".move[aria-current=true]").text == "h5")

    def test_pasted_moves_keep_their_notes_and_versions_name_them(self) -> None:
        self.open("1. e4 *")
        self.type_move("1. e4! {best} e5 (1... c5)")
        self.see("1… e5", ".caption")
        self.assertRegex(self.stored(), r"1\. e4( \$1|!) {best} (1\.\.\. )?e5 \(1\.\.\. c5\)")
        self.find(".moves .comment").click()
        self.press(" by test")
        self.click("Save")
        self.see_stored("{best by test}")
        self.click("Versions")
        self.see("1. e4", ".versions li:first-child")
        self.see("best by test", ".versions li:first-child")

    def test_a_draft_outlasts_the_server_and_the_game(self) -> None:
        self.open("1. e4 *")
        self.find("textarea").send_keys("Long thought")
        port = self.driver.execute_script("return location.port")
        self.archive.kill_server()
        self.click("Save")
        self.see("The server did not answer")
        self.serve("/games/1", "--port", port)
        self.assertEqual(self.find("textarea").get_property("value"), "Long thought")
        self.archive.run("remove", 1)
        self.see("Your comment on 1. e4 is not saved: Long thought")
        self.click("Restore")
        self.click("Save")
        self.see_stored("{Long thought}")
        self.see_count(0, ".comment-box button")

    def test_saving_again_after_a_lost_reply_writes_once(self) -> None:
        self.open("1. e4 *")
        self.driver.execute_script(
            """Object.defineProperty(Response.prototype, "ok", {get() {
              if (this.url.endsWith("/annotate")) throw new TypeError("The reply is lost");
              return this.status === 200;
            }});"""
        )
        self.find("textarea").send_keys("Only once")
        self.click("Save")
        self.see("The server did not answer")
        self.see("Only once", ".moves")
        self.click("Save")
        self.see_count(0, ".comment-box button, [role=alert]")
        self.assertEqual(self.stored().count("Only once"), 1)

    def test_shapes_are_drawn_rubbed_out_and_exported(self) -> None:
        self.open("1. e4 (1. d4 {Old [%csl Rd5]}) *", "?at=d4")
        for start, end in [("g1", "f3"), ("f7", "f7"), ("c2", "c4"), ("c2", "c4")]:
            self.draw(start, end)
        self.see_count(0, "[aria-busy=true]")
        self.press("c", " news")
        self.click("Save")
        self.see_stored("Old news")
        self.assertRegex(self.stored(), r"d4 .*%cal Gg1f3\]")
        page = self.archive.folder / "games.html"
        self.archive.run("export", "--format", "html", "-o", page)
        self.driver.get(f"{page.as_uri()}#at=d4")
        self.see_count(1, ".shape.colour-G path")
        self.see_count(1, ".shape.colour-G circle")
        self.see_count(1, ".shape.colour-R circle")

    def test_a_finger_draws_on_every_kind_of_board(self) -> None:
        self.resize(PHONE)
        for game, (kind, start, end) in enumerate(
            [("checkers", "11", "15"), ("yut", "duet-do", "mo-do"), ("messenger", "e2", "e4")], 1
        ):
            self.archive.run("new", kind)
            self.archive.kill_server()
            self.serve(f"/games/{game}")
            self.click("Draw")
            self.click("Red")
            self.swipe(start, end)
            self.touch(start)
            self.see_count(0, "[aria-busy=true]")
            self.see_count(2, ".shape.colour-R")

    def test_a_swipe_scrolls_a_phone_and_a_comment_is_beside_the_board(self) -> None:
        self.resize(PHONE)
        self.open("1. e4 e5 {Solid play} 2. Nf3 *", "?move=2")
        self.assertTrue(self.is_in_sight(".said"))
        self.assertGreater(self.find(".moves").rect["height"], 200)
        self.swipe("d2", "d3", "d4")
        self.until("scrolling", lambda: self.driver.execute_script("return scrollY"))
        self.assertNotIn("d4", self.stored())

    def test_the_engine_hears_the_moves_and_its_line_is_added(self) -> None:
        engine = self.archive.write("engine", ENGINE)
        engine.chmod(0o755)
        self.archive.import_text("1. e4 c5 *")
        self.serve("/games/1?move=1", "--engine", str(engine))
        self.click("Engine")
        self.see("2. Nf3", ".engine")
        self.assertIn("moves e2e4", engine.with_suffix(".heard").read_text())
        self.click("Add the line")
        self.see_stored("(1... e5 2. Nf3 Nc6)")

    def test_a_very_long_game_is_played_on(self) -> None:
        self.archive.run("new", "messenger")
        self.archive.run("append", 1, *["g1 f3", "g8 f6", "f3 g1", "f6 g8"] * 250)
        self.serve("/games/1")
        self.tap("e2", "e4")
        self.see("501. e2 e4", ".caption")
        self.find(".moves > .unfold").click()
        self.see("200… f6 g8", ".caption")

    def test_a_repertoire_is_built_from_the_explorer(self) -> None:
        self.open("1. e4 e5 2. Nf3 *\n\n1. e4 c5 1-0\n\n1. e4 c5 2. c3 0-1", "?move=0")
        self.click("Explorer")
        self.find("[name=side] [value=white]").click()
        self.click("1 gap in all")
        self.click("1. e4 c5")
        self.see("c5", ".tallies td:has(.gap)")
        self.see("e5", ".tallies td:has(.known)")
        self.click("c5")
        self.see_stored("(1... c5)")

    def test_a_large_tree_unfolds_around_the_cursor(self) -> None:
        pawns = "abcdefgh"
        replies = " ".join(f"(1... {file}{rank} 2. Nf3)" for file in pawns for rank in "56")
        firsts = [f"{file}{rank}" for file in pawns for rank in "34"]
        self.open("1. Nc3 " + " ".join(f"(1. {move} Nc6 {replies})" for move in firsts
                                       if move[0] != "f") + " *", "?move=0")
        self.see_count(14, ".variation")
        self.find(".unfold").click()
        self.see_count(30, ".variation")
        self.press(Keys.RIGHT, "v", Keys.RIGHT)
        self.see("Nf3", ".variation .variation [aria-current=true]")

    def test_chapters_are_titled_merged_and_collected(self) -> None:
        self.archive.import_text('[ChapterName "Open"] 1. e4 e5 *\n'
                                 '[ChapterName "Sicilian"] 1. e4 c5 *')
        self.serve("/games")
        self.click("Sicilian")
        self.see("Sicilian", "h1")
        self.driver.back()
        for game in 2, 1:
            self.find(f'[aria-label="Select game {game}"]').click()
        self.click("Collect")
        self.find("[name=into]").send_keys("Lessons", Keys.ENTER)
        self.see("Put 2 games in “Lessons”")
        self.assertRegex(self.archive.run("collections"), r"Lessons\s+2|2\s+Lessons")
        self.click("Merge")
        self.submit("Merge")
        self.see("e5", ".variation")
        self.click("Export")
        self.click("Variations")
        self.find('a[href="/api/export?id=3&strip=variations&format=book"]')
