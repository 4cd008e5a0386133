"""Duplicates and the history, and that a double click changes things once."""

import json

from selenium.webdriver import ActionChains

from archive import EXAMPLES
from browser import PHONE, BrowserTest

GAMES = (EXAMPLES / "chess.pgn").read_text(encoding="utf-8")
COPIES = GAMES.replace(" 17. Rd8#", "").replace(" 23. Be7#", "")


class TidyingTest(BrowserTest):
    def commands(self) -> list[str]:
        lines = self.archive.run("history", "--format", "json").splitlines()
        return [json.loads(line)["command"] for line in lines]

    def click_here(self, point: dict[str, float], count: int) -> None:
        for kind in ["mousePressed", "mouseReleased"]:
            event = {"type": kind, "button": "left", "clickCount": count, **point}
            self.driver.execute_cdp_cmd("Input.dispatchMouseEvent", event)

    def centre_of(self, selector: str) -> dict[str, float]:
        box = self.find(selector).rect
        return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

    def test_second_half_of_a_double_click_merges_nothing(self) -> None:
        self.archive.import_text(GAMES + "\n" + COPIES)
        self.serve("/duplicates")
        self.see_count(2, ".copies")
        self.click_here(self.centre_of(".copies button"), 1)
        self.see_count(1, ".copies")
        self.click_here(self.centre_of(".copies button:enabled"), 2)
        self.click("History")
        self.see("Merge duplicates")
        self.assertEqual(self.commands(), ["import", "duplicates"])

    def test_second_half_of_a_double_click_confirms_nothing(self) -> None:
        self.archive.import_text(GAMES)
        self.serve("/history")
        self.click_here(self.centre_of(".changes button"), 1)
        self.click_here(self.centre_of("dialog .primary"), 2)
        self.submit("Cancel")
        self.assertEqual(self.commands(), ["import"])

    def test_undo_of_a_game_may_be_pressed_twice(self) -> None:
        self.archive.run("new", "chess")
        self.serve("/games/1")
        self.tap("e2", "e4")
        self.see_stored("1. e4")
        self.tap("e7", "e5")
        self.see_stored("1. e4 e5")
        self.see_count(0, "[aria-busy=true]")
        ActionChains(self.driver).double_click(self.find("[data-repeats]")).perform()
        self.until("no moves", lambda: "e4" not in self.stored())

    def test_record_and_spelling_that_stay_are_chosen(self) -> None:
        self.resize(PHONE)
        self.archive.import_text(GAMES)
        self.archive.import_text(GAMES.replace(" 17. Rd8#", "").replace("Morphy, Paul", "Morphy,P"))
        self.serve("/duplicates")
        self.see("Morphy, Paul", "[aria-label=White] label:has(:checked)")
        self.all("fieldset input")[1].click()
        self.see("Morphy,P", "[aria-label=White] label:has(:checked)")
        self.find("[aria-label=White] input").click()
        self.assert_fits_phone()
        self.click("Merge")
        self.see("No two records")
        self.assertEqual(self.archive.run("list", "--columns", "id", "--format", "csv").split(),
                         ["id", "2", "3"])
        for text in ['[White "Morphy, Paul"]', '[White2 "Morphy,P"]', "17. Rd8#"]:
            self.assertIn(text, self.stored(3))

    def test_history_names_what_is_in_the_way_and_marks_what_is_undone(self) -> None:
        self.archive.import_examples()
        self.archive.run("tag", 1, "Round=7")
        self.serve("/history")
        self.click("Undo change 1")
        self.see("A later change to its games is in the way", "dialog")
        self.click("Undo change 2")
        self.see("Undo change 1?", "dialog")
        self.submit("Cancel")
        self.see("Undone by change 3", ".undone")
        self.assertEqual(self.all(".undone button"), [])
        self.click("Undo change 3")
        self.see("Undo change 3?", "dialog")
        self.submit("Undo")
        self.see("Undone by change 4", ".undone")
        self.see_count(1, ".undone")

    def test_history_leads_to_the_games(self) -> None:
        self.archive.import_examples()
        self.archive.run("remove", 2)
        self.serve("/history")
        self.click("5 games")
        self.see_count(6, ".changes li")
        self.see("removed", ".changes li:nth-child(3)")
        self.find(".changes li:nth-child(2) a").click()
        self.see("Morphy", "h1")
        self.click("History")
        self.click("Game 2")
        self.see("This game has been removed")

    def test_spellings_are_found_and_united_under_the_fullest(self) -> None:
        names = ["Réti,R", "Réti,R", "Réti, Richard", "Reti,Ri", "Abel,A", "Abel, Ann"]
        self.archive.import_text(
            "".join(f'[White "{name}"]\n[Round "{n}"]\n\n1. e4 *\n' for n, name in enumerate(names))
        )
        self.serve("/players")
        self.click("Spellings that seem one player’s")
        self.see_count(2, ".spellings button")
        self.assertIn("Réti", self.find(".spellings .row").text)
        self.find(".spellings input").send_keys("reti")
        self.see_count(1, ".spellings button")
        self.click("Use one spelling")
        self.click("Rename Reti,Ri")
        self.submit("Rename")
        listed = self.archive.run("list", "--columns", "white", "--format", "csv").splitlines()
        self.assertEqual(listed[1:5], [*['"Réti, Richard"'] * 3, '"Reti,Ri"'])
