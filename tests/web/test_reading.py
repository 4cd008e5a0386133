"""Finding games and playing through them."""

from selenium.webdriver import Keys

from archive import OPERA
from browser import PHONE, BrowserTest

HOSTILE = "<img src=x onerror=alert(1)>"


class ReadingTest(BrowserTest):
    def setUp(self) -> None:
        super().setUp()
        self.archive.import_examples()

    def test_list_filters_sorts_and_goes_back(self) -> None:
        self.serve("/games")
        self.see_count(5, ".games tbody tr")
        self.see_address("/games")
        self.find("[name=name]").send_keys("Mor")
        self.find('datalist option[value="Morphy, Paul"]')
        self.find("[name=name]").send_keys("phy", Keys.ENTER)
        self.see_count(1, ".games tbody tr")
        self.see_address("/games?name=Morphy")
        self.click("Export")
        self.find('a[download][href="/api/export?name=Morphy&format=pgn"]')
        self.submit("Close")
        self.driver.back()
        self.see_count(5, ".games tbody tr")
        self.click("First player")
        self.see("Anderssen", ".games tbody tr:first-child")
        self.find("[name=opening]").send_keys("nothing of the kind", Keys.ENTER)
        self.see("No game matches")

    def test_a_match_in_a_variation_opens_there(self) -> None:
        self.archive.import_text('[White "Ash"] 1. e4 (1. h4 h5 2. Rh3) *')
        self.serve("/explore?game=chess&move=h4&move=h5&variations=true")
        self.click("Ash")
        self.see("1… h5", ".caption")

    def test_a_refusal_names_the_field(self) -> None:
        self.serve("/games?either-side=true")
        self.see("“For either side” goes with “Pattern”", "[role=alert]")

    def test_variations_are_played_and_linked(self) -> None:
        self.serve(f"/games/{OPERA}?move=4w")
        self.see("4. dxe5", ".caption")
        self.press(Keys.RIGHT, "v", Keys.RIGHT)
        self.see("5. Qxd8+", ".caption")
        self.see_address("move=9&line=1")
        self.driver.refresh()
        self.see_piece("light queen on d8")
        self.press(Keys.LEFT, Keys.LEFT, Keys.END)
        self.see("17. Rd8#", ".caption")

    def test_notes_give_clocks_and_graphs(self) -> None:
        self.archive.import_text(
            "1. d4 {[%eval 0.2] [%clk 0:03:00]} d5 {[%eval 0.3] [%clk 0:02:58]} "
            "2. c4 {[%eval 0.1] [%clk 0:02:41]} *"
        )
        self.serve("/games/6")
        self.see("2:41", ".clock")
        self.see_count(2, ".graph")

    def test_rapid_stepping_ends_at_the_right_address(self) -> None:
        self.serve(f"/games/{OPERA}")
        self.press(Keys.RIGHT * 30, Keys.LEFT * 11)
        self.see_address("?move=19")

    def test_explorer_follows_the_board(self) -> None:
        self.serve("/explore?game=chess")
        self.see("2 games found")
        self.drag("e2", "e4")
        self.click("e5")
        self.click("f4")
        self.see("1 game found")
        self.driver.back()
        self.see("2 games found")
        self.click("Morphy, Paul")
        self.see("1… e5", ".caption")

    def test_link_to_unknown_kind_shows_no_other(self) -> None:
        self.serve("/explore?game=shogi")
        self.see("no kind of game called “shogi”")
        self.assertEqual(self.all(".piece"), [])
        self.click("Start afresh")
        self.see_piece("light pawn on e2")

    def test_search_by_set_up_position_and_by_pattern(self) -> None:
        self.serve("/search?game=chess")
        self.see_piece("light pawn on e2")
        self.drag("e2", "e4")
        self.drag("e7", "e5")
        self.click("Find this position")
        self.see("2 games found")
        self.find("[name=pattern]").send_keys("next:Rd8#", Keys.ENTER)
        self.see("1 game found")
        self.find("[name=pattern]").send_keys(" @@", Keys.ENTER)
        self.find("[role=alert]")

    def test_player_has_a_page(self) -> None:
        self.serve(f"/games/{OPERA}")
        self.click("Morphy, Paul")
        self.see("100%", '[aria-label="By colour"]')
        self.see("1858", '[aria-label="By year"]')

    def test_player_page_counts_wins_with_either_colour(self) -> None:
        self.archive.import_text('[Black "Ash"] [Date "2001"] 1. e4 0-1\n'
                                 '[White "Ash"] [Date "2001"] 1. d4 1-0')
        self.serve("/players?name=Ash")
        self.find('[aria-label="By year"] [aria-label="2 won"]')

    def test_every_score_and_rating_says_whose_it_is(self) -> None:
        self.archive.import_text('[GameType "21"] [Black "Ash"] [BlackElo "1900"] 1. 9-13 1-0')
        self.serve("/games?name=Ash")
        self.see("1–0 1900 – ?", ".games")
        self.click("Explore")
        self.find("select").send_keys("English")
        self.find('.result-bar[aria-label="Black won: 100%"] .dark')

    def test_comments_keep_their_lines(self) -> None:
        self.archive.run("annotate", OPERA, "--move", 1, "--comment", "Plans:\n- one\n- two")
        self.serve(f"/games/{OPERA}")
        self.see("Plans:\n- one\n- two", ".comment")

    def test_a_name_lists_the_spellings_that_it_takes_in(self) -> None:
        self.archive.import_text('[White "Morphy,P"] 1. d4 1-0')
        self.serve("/explore?name=Morphy")
        self.see("of Morphy", ".tallies th")
        self.see("2 spellings", ".taken-in")
        self.find('.taken-in a[href$="%2CP"]').click()
        self.see("1 game", ".heading")

    def test_a_fault_in_one_view_leaves_the_others(self) -> None:
        self.serve("/games")
        self.see("Morphy")
        self.driver.execute_script("Date.prototype.toLocaleString = () => { throw 'no clock' }")
        self.click("History")
        self.see("This view could not be shown")
        self.click("Games")
        self.see("Morphy")
        self.assertIn("no clock", str(self.driver.get_log("browser")))

    def test_back_returns_to_the_same_row(self) -> None:
        self.archive.import_text("".join(f'[Round "{n}"] 1. e4 *\n' for n in range(50)))
        self.serve("/games")
        self.find(".games tbody tr:nth-child(46) a").click()
        self.see("1. e4", ".caption")
        self.driver.back()
        self.see_count(50, ".games tbody tr")
        self.until("row", lambda: self.is_in_sight(".games tbody tr:nth-child(46)"))

    def test_phone_scrolls_to_what_a_search_finds(self) -> None:
        self.resize(PHONE)
        self.serve("/search?game=chess")
        self.click("Find this position")
        self.until("answer", lambda: self.is_in_sight(".found h2"))

    def test_names_and_comments_stay_text(self) -> None:
        self.archive.import_text(f'[White "{HOSTILE}"]\n\n1. e4 {{{HOSTILE}}} *')
        self.serve("/games")
        self.click(HOSTILE)
        self.see(HOSTILE, ".comment")
        self.see(HOSTILE, "h1")
        self.assertEqual(self.all("img"), [])

    def test_read_only_offers_no_writing(self) -> None:
        self.serve(f"/games/{OPERA}", "--read-only")
        self.see("Read-only", ".top")
        self.assertEqual(self.all('[name=move], [aria-label=Edit], [href="/import"]'), [])

    def test_every_view_fits_a_phone(self) -> None:
        self.resize(PHONE)
        self.serve(f"/games/{OPERA}?move=30")
        self.assertTrue(self.is_in_sight(".move[aria-current=true]"))
        self.assert_fits_phone()
        for section, content in [
            ("Games", ".games"), ("Explore", ".tallies"), ("Search", ".piece"),
            ("Players", "[type=search]"), ("Import", ".drop-zone"), ("History", ".changes"),
        ]:
            self.click(section)
            self.see(section, "h1")
            self.find(content)
            self.assert_fits_phone()
