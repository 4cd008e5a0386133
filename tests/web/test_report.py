"""A player's report: its figures, the games behind them, analysis and practice."""

import os
import re
import shutil
import unittest

from browser import PHONE, BrowserTest


def game(white: str, black: str, moves: str, **tags: object) -> str:
    pairs = {"White": white, "Black": black, **tags}
    return " ".join(f'[{key} "{value}"]' for key, value in pairs.items()) + f" {moves}\n"


BLITZ = {"TimeControl": "180+2", "WhiteElo": 1500, "BlackElo": 1600}
GAMES = "".join([
    game("Keel, Ann", "Orlin,P", "1. e4 c5 0-1", Opening="Sicilian", Date="2021.03.04", **BLITZ),
    game("Keel,A", "Orlin,P", "1. e4 c5 2. c3 1-0", Opening="Sicilian Defense: Alapin",
         Date="2023.??.??", **BLITZ),
    game("Vask", "Orlin,P", "1. d4 d5 1/2-1/2", Opening="QGD", Date="2023.01.02"),
    game("Orlin,P", "Vask", "1. e4 c5 2. d4 *", Opening="Sicilian: Morra", TimeControl="900+10"),
    game("Orlin, Petra", "Vask", "1. a4 1-0"),
    game("Orlin,P", "Keel,A",
         "1. f3 {[%eval -0.5] [%clk 0:03:00]} e5 {[%eval -0.6] [%clk 0:03:00]} "
         "2. g4 {[%eval #-1] [%clk 0:00:05]} (2. Nc3) Qh4# 0-1", Date="2024.05.06", **BLITZ),
])
REPORT = "/players?name==Orlin,P"
HAS_ENGINE = shutil.which("stockfish", path=f"{os.environ['PATH']}:/usr/games")


class ReportTest(BrowserTest):
    def setUp(self) -> None:
        super().setUp()
        self.archive.import_text(GAMES)

    def open_games(self, section: str, title: str, count: int) -> None:
        path = f'//*[@aria-label="{section}"]//a[normalize-space()="{title}"]'
        self.until(title, lambda: self.driver.find_elements("xpath", path))[0].click()
        self.see_count(count, "table.games:not(.compact) tbody tr")
        self.driver.back()

    def test_an_opening_opens_its_own_games_and_not_its_variations(self) -> None:
        self.serve(REPORT)
        self.open_games("By opening as black", "Sicilian Defence", 2)
        self.find('[aria-label="By opening as black"] [aria-label*="of Sicilian"]').click()
        self.see("Sicilian Defense: Alapin", ".inner")
        self.open_games("By opening as black", "Sicilian", 1)

    def test_an_opponent_is_one_row_that_opens_their_games_together(self) -> None:
        self.serve(REPORT)
        self.see_count(2, '[aria-label="By opponent"] tbody tr')
        self.open_games("By opponent", "Keel, Ann", 3)
        self.open_games("By opponent", "Vask", 2)

    def test_every_count_opens_as_many_games(self) -> None:
        self.serve(REPORT + "&by=year")
        for section in ["Rating", "By phase", "By time left", "By speed", "By opening as white"]:
            self.find(f'[aria-label="{section}"] a')
        counts = self.driver.execute_script(
            "return [...document.querySelectorAll('main a[href^=\"/games?\"][aria-label]')]"
            ".map((link) => [link.getAttribute('href'), link.ariaLabel])")
        self.assertGreater(len(counts), 50)
        for href, label in counts:
            number = re.search(r"(?:^| in )(\d+) ", label)
            assert number, label
            total = self.driver.execute_async_script(
                "fetch('/api' + arguments[0], {headers: {Authorization: 'Bearer secret'}})"
                ".then((answer) => answer.json()).then(({total}) => arguments[1](total))", href)
            self.assertEqual(total, int(number[1]), href)

    def test_filters_narrow_the_whole_report(self) -> None:
        self.serve(REPORT)
        self.find("[name=colour]").send_keys("Black")
        self.see("3 games", ".heading")
        self.find("[name=line]").send_keys("1. e4\n")
        self.see("2 games", ".heading")
        self.click("Year")
        self.see_count(2, '[aria-label="By year"] tbody tr')
        self.see_count(2, '.point[aria-label$="1600 in 1 blitz game"]')
        self.see_count(0, '[aria-label="By opening as white"]')

    def test_other_spellings_are_shown_and_count_once_ticked(self) -> None:
        self.serve("/players")
        self.click("Orlin,P")
        self.see("5 games", ".heading")
        self.click("Orlin, Petra (1)")
        self.see("6 games", ".heading")
        self.click("Orlin,P (5)")
        self.see("1 game", ".heading")
        self.click("Tick all")
        self.see("6 games", ".heading")

    def test_games_with_no_evaluations_are_never_shown_as_perfect(self) -> None:
        self.resize(PHONE)
        self.serve(REPORT)
        self.see("no evaluations", '[aria-label="By opening as black"]')
        self.see("0–10 s", '[aria-label="By time left"]')
        self.assert_fits_phone()
        self.click("4 games with no evaluations")
        self.see("4 games", ".heading")

    def test_a_blunder_is_practised(self) -> None:
        self.serve(REPORT)
        self.click("Practise blunders")
        self.see("played 2. g4")
        self.tap("g2", "g4")
        self.see("That is not the move")
        self.tap("b1", "c3")
        self.see("That is all")
        self.click("Back to the report")
        self.see("5 games", ".heading")

    @unittest.skipUnless(HAS_ENGINE or os.environ.get("CI"), "stockfish is not installed")
    def test_analysis_takes_only_the_games_of_the_report(self) -> None:
        self.serve(REPORT + "&speed=rapid")
        self.click("Analyse")
        self.until("the end", lambda: "Analysed 1 game." in self.find("main").text, seconds=60)
        self.see("Accuracy", ".totals")
        self.assertEqual(["%eval" in self.stored(each) for each in (3, 4)], [False, True])

    @unittest.skipUnless(HAS_ENGINE or os.environ.get("CI"), "stockfish is not installed")
    def test_the_engine_finds_the_answer_to_a_blunder_that_has_none(self) -> None:
        moves = "1. f3 {[%eval -0.5]} e5 {[%eval -0.6]} 2. g4 {[%eval #-1]} Qh4# 0-1"
        self.archive.import_text(game("Ash", "Elm", moves))
        self.serve("/players?name=Ash&practise=1")
        self.see("Nothing to practise yet")
        self.click("Find better lines")
        self.until("a puzzle", lambda: self.all(".board"), seconds=60)
        self.see("played 2. g4")

    def test_a_checkers_player_has_the_sides_of_checkers(self) -> None:
        self.archive.import_text(game("Dam", "Hook", "1. 11-15 1-0", GameType=21))
        self.serve("/players?name=Hook")
        self.find('[aria-label="By colour"] [aria-label="1 won"]')
        self.assertEqual(self.find(".heading .button").text, "Explore as Black")
        self.click("Explore as Black")
        self.see("11-15", ".tallies")
        self.find('.result-bar[aria-label="won: 100%"]')

    def test_a_failed_request_says_so_and_can_be_tried_again(self) -> None:
        self.serve("/players")
        for blocked in ["*/api/stats*", "*by=opponent*"]:
            self.block(blocked)
            self.click("Vask")
            self.see("The server did not answer", "main [role=alert]")
            self.block()
            self.click("Try again")
            self.see("Orlin, Petra", '[aria-label="By opponent"]')
            self.click("Players")

    def test_a_bad_filter_can_be_mended(self) -> None:
        self.serve(REPORT + "&since=soon")
        self.see("it is not a date", "[role=alert]")
        self.click("Clear")
        self.see("5 games", ".heading")
