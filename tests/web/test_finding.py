"""The list, the filters, Search and Explore: right answers, and no dead ends."""

from urllib.parse import parse_qsl, urljoin, urlsplit

from selenium.webdriver import Keys

from archive import CHECKERS, OPERA
from browser import PHONE, BrowserTest

ROWS = ".games tbody tr"


class FindingTest(BrowserTest):
    def setUp(self) -> None:
        super().setUp()
        self.archive.import_examples()

    def import_many(self) -> None:
        self.archive.import_text(
            "".join(f'[White "P{n:02}"] [Black "Q{40 - n}"] 1. d4 d5 1-0\n' for n in range(30))
        )

    def go(self, path: str) -> None:
        self.driver.get(urljoin(self.driver.current_url, path))

    def texts(self, selector: str) -> list[str]:
        return [each.text for each in self.all(selector)]

    def tick(self, *games: int) -> None:
        for game in games:
            self.find(f'[aria-label="Select game {game}"]').click()

    def exported_ids(self) -> list[str]:
        """Of the file that the export's dialog offers."""
        self.click("Export")
        link = str(self.find('dialog a[href*="format=csv"]').get_attribute("href"))
        self.submit("Close")
        flags = [f"--{key}" if value == "true" else value if key == "id" else f"--{key}={value}"
                 for key, value in parse_qsl(urlsplit(link).query)]
        return [row.split(",")[0] for row in self.archive.run("export", *flags).splitlines()[1:]]

    def test_a_position_set_up_by_hand_has_any_rights(self) -> None:
        self.archive.import_text('[White "Ash"] 1. Nf3 Nf6 2. Rg1 Ng8 3. Rh1 Nf6 4. Ng1 a6 *')
        self.serve("/search?game=chess")
        self.see_piece("dark knight on g8")
        self.drag("g8", "f6")
        self.drag("a7", "a6")
        self.click("Find this position")
        self.see("1 game found")
        self.click("Ash")
        self.see("4… a6", ".caption")

    def test_export_gives_what_is_on_screen_in_its_order(self) -> None:
        self.serve("/games?game=chess&sort=first")
        self.tick(1, 2)
        self.assertEqual(self.exported_ids(), ["2", "1"])
        self.tick(1)
        self.find("[name=name]").send_keys("Morphy", Keys.ENTER)
        self.see_count(1, ROWS)
        self.assertEqual(self.exported_ids(), ["1"])

    def test_only_formats_that_hold_the_games_are_offered(self) -> None:
        def offered() -> list[str]:
            self.click("Export")
            self.find("dialog a")
            titles = [text for text in self.texts("dialog a") if text.startswith(("PGN", "PDN"))]
            self.submit("Close")
            return [" ".join(title.split()) for title in titles]

        self.serve("/games")
        self.assertEqual(
            offered(), ["PGN only the 2 games of Chess", "PDN only the 1 game of English checkers"]
        )
        self.tick(CHECKERS)
        self.assertEqual(offered(), ["PDN for other programs"])
        self.find("[name=name]").send_keys("Morphy", Keys.ENTER)
        self.see_count(1, ROWS)
        self.assertEqual(offered(), ["PGN for other programs"])

    def test_checkers_has_its_own_sides(self) -> None:
        text = '[Black "Winner"] [White "Loser"] 1. 9-13 22-18 1-0'
        self.archive.run("import", self.archive.write("won.pdn", text))
        self.serve("/games?name=Winner")
        self.see("Winner Loser 1–0", ROWS)
        self.see("Black White Result", ".games thead")
        self.find(".first .side.dark")
        self.click("Clear")
        self.see("First player Second player", ".games thead")
        self.go("/explore?game=checkers&move=9-13")
        self.see("of Black", ".tallies thead")
        self.see("100%", ".tallies td:nth-child(4)")

    def test_openings_and_patterns_are_suggested(self) -> None:
        self.serve("/games")
        self.find("[name=opening]").send_keys("paw")
        self.find("""datalist option[value="King's pawn game"]""")
        self.click("More")
        self.find('[name=pattern] + datalist option[value="iqp"]')

    def test_more_filters_come_in_sections_with_their_choices(self) -> None:
        self.serve("/games?name=Morphy")
        self.resize(PHONE)
        self.click("More")
        self.assertTrue(self.is_in_sight(".filters .primary"))
        self.find('[aria-label="Players"] select[name=outcome]').send_keys("Lost")
        self.see("No game matches")
        self.see_address("outcome=lost")
        self.find('[aria-label="Notes and analysis"] select[name=fault] option[value=blunder]')

    def test_a_pattern_or_a_line_opens_a_game_at_the_match(self) -> None:
        self.serve("/games?pattern=Q@b8")
        self.click("Morphy, Paul")
        self.see("16. Qb8+", ".caption")
        self.go("/games?line=e4+e5+f4")
        self.click("Anderssen, Adolf")
        self.see("2. f4", ".caption")

    def test_explore_shows_its_filters_above_the_table(self) -> None:
        self.serve("/explore?game=chess&white=Morphy&result=1-0")
        self.see("Result: 1–0 · White: Morphy", "summary")
        self.assertLess(self.find("summary").rect["y"], self.find(".tallies").rect["y"])

    def test_found_games_are_sorted_exported_and_paged_in_sight(self) -> None:
        self.import_many()
        self.resize(PHONE)
        self.serve("/explore?game=chess&move=d4")
        self.click("Black")
        self.see("P29", f"{ROWS}:first-child")
        self.assertEqual(self.exported_ids(), [str(game) for game in range(35, 5, -1)])
        self.click("Next")
        self.see("P17", f"{ROWS}:first-child")
        self.assertTrue(self.is_in_sight(f"{ROWS}:first-child"))
        self.assert_fits_phone()
        self.click("Moves")
        self.see("1", f"{ROWS} .length")

    def test_an_old_refusal_goes_after_a_success(self) -> None:
        self.serve("/explore?game=chess")
        self.type_move("e5")
        self.find("[role=alert]")
        self.tap("e2", "e4")
        self.see_count(0, "[role=alert]")

        self.click("Search")
        self.click("Empty")
        self.click("Find this position")
        self.find("[role=alert]")
        self.find("[name=pattern]").send_keys("iqp", Keys.ENTER)
        self.see_count(0, "[role=alert]")

        self.click("Games")
        self.click("Morphy, Paul")
        self.type_move("e5")
        self.find("[role=alert]")
        self.find("textarea").send_keys("A note")
        self.click("Save")
        self.see_count(0, "[role=alert]")

    def test_words_and_figures_are_a_players(self) -> None:
        self.archive.import_text('[White "Ash"] [Date "1946-??-??"] 1. e4 e5 2. Nf3 $14 *')
        self.serve("/games?name=Ash")
        self.see_count(1, ROWS)
        self.assertEqual(self.texts(".games :is(.date, .length)"), ["1946", "2"])
        self.click("Ash")
        self.see("Nf3 +=", ".move")
        self.assertNotIn("??", self.find(".heading").text)

    def test_similar_positions_come_nearest_first(self) -> None:
        self.serve(f"/games/{OPERA}?move=4")
        self.click("Similar positions")
        self.see("The nearest of 2 games")
        self.assertEqual(self.texts(".distance"), ["Same board", "Differs on 4 squares"])
        self.assertEqual(self.exported_ids(), ["1", "2"])
        self.click("Similar positions")
        self.see("1 game found")
        self.click("Similar positions")
        self.click("Anderssen, Adolf")
        self.see("1… e5", ".caption")
