"""A row of statistics carries the parameters that select just its games."""

from client import ServerTest

KEYS = ("opening family eco year month day elo opponent_elo player opponent colour speed "
        "time_control game Site").split()
GAMES = """[White "Morphy,P"] [Black "Keel, Ann"] [TimeControl "-"] [BlackElo "2010"] 1. e4 e5 1-0
[White "Keel,A"] [Black "Morphy,P"] [Date "1858.03.04"] [Site "a&b=c"] 1. e4 c5 1-0
[White "Keel,A"] [Black "Morphy,P"] [TimeControl "60"] [Opening "Odd"] 1. d4 (1. e4) 0-1"""


class RowFilters(ServerTest):
    def test_each_keeps_the_conditions_of_its_question(self):
        self.archive.import_text(GAMES)
        for question in ({}, {"line": "e4", "variations": "true"}, {"group": "colour=black"}):
            for key in KEYS:
                rows = self.get("stats", by=key, name="Morphy", **question)["groups"]
                totals = [self.get("games", **row["filter"])["total"] for row in rows]
                self.assertTrue(rows)
                self.assertEqual(totals, [row["games"] for row in rows], (key, question))

    def test_no_filter_stands_for_a_page_of_games(self):
        self.assertNotIn("filter", self.get("stats", by="game", limit=1)["groups"][0])
