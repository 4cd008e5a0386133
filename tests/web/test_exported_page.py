"""The page of `export --format html`, opened from a file."""

from selenium.webdriver import Keys

from archive import CHECKERS, EXAMPLES, IMMORTAL, MESSENGER, OPERA, YUT
from browser import PHONE, BrowserTest

HOSTILE = "</script><img src=x onerror=alert(1)>"
RESIGNED, FRAGMENT = 6, 7


class ExportedPageTest(BrowserTest):
    def setUp(self) -> None:
        super().setUp()
        self.archive.import_examples()
        self.archive.import_text(
            f'[White "{HOSTILE}"]\n[Result "1-0"]\n'
            '[Black "Đurić, Jørgen"]\n\n1. e4 {Sharp [%clk 0:02:59]} 1-0'
        )
        self.archive.run("import", EXAMPLES / "fragment.log")
        self.page = self.archive.folder / "games.html"
        self.archive.run("export", "--format", "html", "-o", self.page)

    def open(self, link: str) -> None:
        self.driver.get(f"{self.page.as_uri()}#{link}")

    def test_links_name_moves_in_every_way(self) -> None:
        for move, caption in [
            ("19", "10. Nxb5 knight from c3 to b5, took the pawn"), ("10b", "10… cxb5"),
            ("10w", "10. Nxb5"), ("-1", "16… Nxb8"),
        ]:
            self.open(f"game={OPERA}&move={move}")
            self.see(caption, ".caption")
        self.open(f"game={OPERA}&move=99")
        self.see("This game has no move")
        self.open("game=999")
        self.see("This page has no game 999")
        self.assertEqual(self.all(".board"), [])

    def test_boards_explain_themselves(self) -> None:
        self.open(f"game={YUT}&move=5")
        self.see("throw", ".reference")
        self.find(".did")
        self.open(f"game={MESSENGER}&move=5")
        self.see("Frozen: ", ".caption")
        self.find(".frost")
        self.open(f"game={CHECKERS}&move=3")
        self.see_count(1, ".taken")
        self.see("A jump must be made", ".reference")

    def test_inferred_start_is_marked(self) -> None:
        self.open(f"game={FRAGMENT}&move=0")
        self.see("Inferred start", ".caption")
        self.see("this one is inferred")
        self.click("Practise")
        self.see("Your move")
        self.see("inferred start", ".heading")
        self.open(f"game={CHECKERS}&move=0")
        self.see("Start", ".caption")
        self.assertNotIn("inferred", self.find("main").text)

    def test_notes_are_no_raw_text(self) -> None:
        self.open(f"game={RESIGNED}&move=1")
        self.see("White won", ".caption")
        self.see("2:59", ".clock")
        self.assertEqual(self.find(".comment").text.strip(), "Sharp")
        self.see(HOSTILE, "h1")
        self.assertEqual(self.all("img"), [])
        self.open(f"game={OPERA}")
        self.click("Qxd8+")
        self.see_piece("light queen on d8")

    def test_flip_is_in_the_link_and_back_returns(self) -> None:
        self.open(f"game={OPERA}&move=0")
        self.find(".board")
        self.press(Keys.RIGHT, Keys.RIGHT, "f", "n")
        self.see_address(f"#game={IMMORTAL}&move=0")
        self.find('[aria-label="Flip the board"][aria-pressed=false]')
        self.driver.back()
        self.see_address(f"#game={OPERA}&move=2&flip=1")
        self.find('[aria-label="Flip the board"][aria-pressed=true]')

    def test_list_is_filtered(self) -> None:
        self.open("")
        self.see_count(7, ".picker li")
        self.press("/", "london", Keys.ENTER)
        self.see("Anderssen", "h1")

    def test_filter_ignores_accents_on_either_side(self) -> None:
        self.open("")
        for words, name in [("duric jorgen", "Đurić"), ("MÓRPHY", "Morphy")]:
            self.find("[type=search]").send_keys(Keys.BACKSPACE * 12, words)
            self.see_count(1, ".picker li")
            self.see(name, ".picker li")

    def test_phone_keeps_list_move_and_numbers_in_sight(self) -> None:
        self.resize(PHONE)
        self.open(f"game={IMMORTAL}&move=40")
        self.assertTrue(self.is_in_sight(".move[aria-current=true]"))
        self.assertTrue(self.is_in_sight(".fold"))
        self.find(".fold").click()
        self.find(f'.picker [href^="#game={CHECKERS}&"]').click()
        self.assertGreaterEqual(self.find(".square-name").rect["height"], 12)
        self.assert_fits_phone()
