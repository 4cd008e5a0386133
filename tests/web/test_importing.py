"""An import stores no wrong text, loses none, and leaves a way on from each refusal."""

import resource
import sqlite3
from contextlib import closing

from selenium.webdriver import Keys

from browser import PHONE, BrowserTest

GERMAN = "1. e4 e5 2. Sf3 Sc6 3. Lb5 a6"


def game(white: str, moves: str = "1. e4 e5 2. Nf3 Nc6") -> str:
    return f'[White "{white}"]\n[Black "Fir, Finn"]\n\n{moves} *\n\n'


class ImportingTest(BrowserTest):
    def setUp(self) -> None:
        super().setUp()
        self.serve("/import")

    def choose(self, name: str, data: bytes, selector: str = ".drop-zone input") -> None:
        path = self.archive.folder / name
        path.write_bytes(data)
        self.find(selector).send_keys(str(path))

    def append(self, text: str) -> None:
        field = self.all("textarea")[-1]
        field.send_keys(Keys.CONTROL, Keys.END)
        field.send_keys(text)

    def whites(self) -> list[str]:
        return self.archive.run("list", "--columns", "white", "--format", "csv").split("\n")[1:]

    def test_latin1_game_is_mended_with_its_own_letters(self) -> None:
        self.resize(PHONE)
        self.choose("old.pgn", game("Müller", "1. e4 e5 2. Nf9 Nc6 3. Nxe5").encode("latin-1"))
        self.see("1 game could not be read")
        self.assertNotIn("See and mend", self.find("main").text)
        self.click("Choose the encoding")
        self.see("Müller", ".preview")
        self.submit("Read again")
        self.click("See and mend")
        self.submit("Import this reading")
        self.assertEqual(self.whites(), ["Müller"])
        self.assert_fits_phone()

    def test_bytes_that_hide_behind_another_fault_are_not_offered_for_mending(self) -> None:
        self.choose("old.pgn", game("Müller", "1. e4 { e5").encode("latin-1"))
        self.see("Choose the encoding")
        self.assertNotIn("See and mend", self.find("main").text)

    def test_preview_follows_the_encoding_and_a_mixed_file_is_stored_once(self) -> None:
        self.choose("mixed.pgn", game("Таль").encode("cp1251") + game("Réti").encode())
        self.click("Choose the encoding")
        self.see("Òàëü", ".preview")
        self.find("dialog [value=windows-1251]").click()
        self.see("Таль", ".preview")
        self.submit("Read again")
        self.see("Imported 1 game; 1 duplicate; 0 refused.")
        self.assertEqual(self.whites(), ["Réti", "Таль"])

    def test_choice_of_encoding_holds_for_one_file(self) -> None:
        self.click("How to read the next file")
        self.find("[value=windows-1252]").click()
        self.choose("old.pgn", game("Jürgen").encode("latin-1"))
        self.see("Imported 1 game", '[aria-label="old.pgn"]')
        self.choose("new.pgn", game("Müller").encode())
        self.see("Imported 1 game", '[aria-label="new.pgn"]')
        self.assertEqual(self.whites(), ["Jürgen", "Müller"])

    def test_file_is_read_again_with_its_piece_letters_even_after_a_reload(self) -> None:
        data = game("Lasker", GERMAN).encode()
        self.choose("german.pgn", data)
        self.see("the piece letters are not English")
        self.driver.refresh()
        self.click("Choose the language")
        self.choose("german.pgn", data, "dialog [type=file]")
        self.see("e4 e5 Nf3 Nc6 Bb5 a6", ".preview")
        self.submit("Read again")
        self.see("Read with German piece letters")
        self.see("Imported 1 game")
        self.see_stored("3. Bb5")

    def test_piece_letters_may_be_given_one_by_one(self) -> None:
        self.choose("own.pgn", game("Lasker", "1. e4 e5 2. Zf3").encode())
        self.see("See and mend")
        self.click("Choose the language")
        self.find("dialog [value=other]").click()
        self.find("[name=letters]").send_keys("KWXYZ")
        self.see("e4 e5 Nf3", ".preview")
        self.submit("Read again")
        self.see("Imported 1 game")

    def test_editing_begins_at_the_bad_move(self) -> None:
        text = game("Oak", "1. Nf3 c6 2. d3 h6 3. Nd2")
        self.choose("two.pgn", text.replace("\n", "\r\n").encode())
        self.click("See and mend")
        self.see("is Nbd2", ".readings label:nth-of-type(1)")
        self.see("is Nfd2", ".readings label:nth-of-type(2)")
        self.click("Edit the text instead")
        self.press("e4")
        self.submit("Import this text")
        self.see_stored("h6 3. e4 *")

    def test_refused_text_is_edited_and_the_edit_outlasts_its_dialog(self) -> None:
        self.choose("open.pgn", b'[White "Oak"]\n\n1. e4 {Best')
        self.click("See and mend")
        self.append(" by test")
        self.click("Import this text")
        self.see("never closed", "dialog [role=alert]")
        self.submit("Close")
        self.click("See and mend")
        self.append("} e5 *")
        self.submit("Import this text")
        self.see_stored("Best by test")

    def test_pasted_text_stays_until_it_is_stored(self) -> None:
        self.find("textarea").send_keys("1. e4 e5 2. Ke3")
        self.click("Import the text")
        self.see("1 refused")
        self.driver.refresh()
        self.assertEqual(self.find("textarea").get_property("value"), "1. e4 e5 2. Ke3")
        self.append(Keys.BACKSPACE + "2")
        self.block("*/api/import*")
        self.click("Import the text")
        self.see("Nothing was stored")
        self.assertEqual(self.find("textarea").get_property("value"), "1. e4 e5 2. Ke2")
        self.block()
        self.click("Try again")
        self.see("Imported 1 game")
        self.until("an empty field", lambda: self.find("textarea").get_property("value") == "")

    def test_warnings_hide_no_refusal(self) -> None:
        doubtful = "".join(game(f"P{n}", "1. e4 e5 5. d4") for n in range(250))
        self.choose("many.pgn", (doubtful + game("Last", "1. e4 e4")).encode())
        self.see("Imported 250 games; 0 duplicates; 1 refused.")
        self.see("Game 251", ".refused")
        self.see_count(1, ".refused")
        self.click("250 warnings")
        self.see("20 of 250")

    def test_import_that_the_disk_cuts_off_says_why_and_what_was_stored(self) -> None:
        # Long comments, so that a few games make several transactions.
        games = [game(f"P{n}", f"1. e4 {{{n:0100000}}}") for n in range(300)]
        self.archive.limit_server(resource.RLIMIT_FSIZE, 31_000_000)
        self.archive.import_text(game("Filler", f"1. d4 {{{0:010000000}}}"))
        self.choose("big.pgn", "".join([game("Bad", "1. e5"), *games]).encode())
        self.until("the end", lambda: self.all("[role=alert] a"), seconds=120)
        stored = len(self.whites()) - 1
        self.assertIn(stored, range(1, 300))
        self.see(f"It stored {stored} games", "[role=alert]")
        self.assertNotIn("did not answer", self.find("[role=alert]").text)
        self.see("Game 1,", ".refused")

    def test_import_that_outlives_its_page_says_what_was_stored(self) -> None:
        # While the test holds the database, the import waits for it.
        with closing(sqlite3.connect(self.archive.folder / "games.db")) as database:
            database.execute("BEGIN IMMEDIATE")
            self.choose("late.pgn", game("Oak").encode())
            self.until("an upload", lambda: list(self.archive.folder.glob("boardlog-*/late.pgn")))
            self.driver.refresh()
            self.see("The page was reloaded during the import")
        self.see("It stored 1 game")

    def test_file_past_the_limit_is_told_its_size(self) -> None:
        path = self.archive.folder / "huge.pgn"
        with path.open("wb") as file:
            file.truncate(300 << 20)
        self.find("[type=file]").send_keys(str(path))
        self.see("This file has 300 MB, and the page takes 256 MB")
        self.see("Nothing was stored")
