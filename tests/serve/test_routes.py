import gzip
import unittest

from archive import CHECKERS, MESSENGER, OPERA, YUT
from client import ServerTest, needs

COPIES = "".join(
    f'[White "{name}"] [Black "Keres"] [Date "1959.09.07"] [Round "1"] 1. d4 d5 2. c4 e6 {rest} *\n'
    for name, rest in (("Tal,M", "3. Nc3 Nf6"), ("Tal, Mikhail", "3. Nc3 Nf6 4. Bg5"))
)


class Routes(ServerTest):
    routes_seen = set()
    finished = 0

    def tearDown(self):
        Routes.finished += 1

    @classmethod
    def tearDownClass(cls):
        """Between them, these tests hold every route to the document."""
        if cls.finished == len(unittest.defaultTestLoader.getTestCaseNames(cls)):
            paths = ServerTest.document["paths"]
            unseen = {(path, verb) for path in paths for verb in paths[path]} - cls.routes_seen
            assert not unseen, f"no test asks {unseen}"

    def test_an_event_grows_by_updates_and_has_rounds_of_boards(self):
        game = '[Event "Öl cup"] [Round "2.7"] [White "Ash"] [Date "2026.01.02"] 1. e4 {} *'
        self.upload(game.format("").encode(), update="true")
        news = self.upload(game.format("e5 {[%clk 0:01:30]}").encode(), update="true")
        self.assertEqual(news[-1]["done"],
                         {"imported": 0, "updated": 1, "duplicates": 0, "refused": 0})
        self.assertEqual(self.get("tournaments", words="CUP ol")["tournaments"],
                         [{"name": "Öl cup", "games": 1, "unfinished": 1,
                           "first_day": "2026.01.02", "last_day": "2026.01.02"}])
        shown = self.get("round", tag="Event=Öl cup")
        self.assertEqual((shown["round"], shown["years"]), ("2", [2026]))
        self.assertEqual([shown["boards"][0][key] for key in ("board", "played", "clocks")],
                         ["7", "e5", [None, 90]])
        self.assertEqual(self.get("round", round="9")["boards"], [])

    def test_no_request_can_name_a_file_or_a_program(self):
        for name in ("db", "file", "output", "openings", "engine", "rejects"):
            self.get("export", status=400, format="jsonl", **{name: "x"})
            for route in ("analyse", "backup", "games/1/edit", "repair"):
                self.assertIn(name, self.post(route, status=400, **{name: "x"})["message"])
            self.assertEqual(self.send("POST", f"/api/import?{name}=x", "1. e4 *").status, 400)

    def test_a_refusal_names_its_parameter_and_no_flag(self):
        self.assertEqual(self.get("games", status=400, player="")["parameter"], "player")
        refusal = self.upload(b'[White "M\xfcller"] 1. e4 *')[-2]["refusal"]
        self.assertEqual(refusal["parameter"], "encoding")
        self.assertNotIn("--", refusal["message"])
        self.assertNotIn("--", self.get("stats", status=400, by="opponent")["message"])

    def test_boards_need_no_game(self):
        self.assertEqual(self.get("position", game="chess", move="e4")["played"], ["e4"])
        self.assertEqual(self.get("setup", game="yut", pieces="5AB")["fen"], "mo,mo,-,-,-,-,-,-")
        self.assertEqual(self.get("patterns")["patterns"], self.printed("patterns"))

    def test_a_pass_is_no_ticket(self):
        self.assertNotEqual(self.post("pass")["token"], self.post("ticket")["token"])

    def test_tables_are_those_of_the_command_line(self):
        self.assertEqual(self.get("crosstable")["standings"], self.printed("crosstable"))
        self.assertEqual(self.get("final")["games"], self.printed("final"))
        self.assertEqual(self.get("games/1/log")["moves"], self.printed("log", 1))
        for table in ("games", "moves"):
            self.assertEqual(self.get("export", format="csv", table=table).strip(),
                             self.archive.run("export", "--format=csv", "--table", table))

    def test_the_database_is_looked_after(self):
        self.assertEqual(self.post("index")["games_covered"], 5)
        self.assertTrue(self.post("rebuild")["done"])
        self.assertTrue(self.post("check")["sound"])
        self.assertTrue(self.post("backup").startswith("SQLite format 3"))

    def test_a_game_is_edited_as_text_and_many_are_retagged(self):
        self.assertEqual(self.post("games/1/edit", text='[Site "Here"] 1. d4 *'), {"version": 2})
        self.post("games/1/edit", status=422, text="1. d5 *")
        self.assertEqual(self.post("retag", tag={"Site": "Here"}, set={"Round": "2"})["ids"], [1])
        self.assertEqual(self.get("games/1")["tags"], {"Site": "Here", "Round": "2"})

    def test_games_are_held_against_a_repertoire(self):
        self.archive.import_text("1. e4 c5 (1... e6 2. d4 {Then strike}) 2. Nf3 *")
        left = self.get("games/6/deviations", side="white")["deviations"]
        self.assertEqual(left, self.printed("deviations", 6, "--side=white"))
        self.assertEqual(left[0]["expected"], ["c5", "e6"])
        self.assertEqual(self.get("games/6/gaps", side="white")["gaps"],
                         [{"at": "1. e4", "move": "e5", "games": 2}])
        found = self.get("search", line="e4 e6", variations="true", text="strike")["games"]
        self.assertEqual([game["at"] for game in found], ["1. e4 e6"])
        self.assertNotIn("strike", self.get("export", format="book", strip="comments"))

    def test_games_are_collected(self):
        self.assertEqual(self.post("collect", into="Mine", id=[1, 2, 3])["games"], 3)
        self.assertEqual(self.post("collect", into="Mine", id=[2], drop=True)["ids"], [2])
        self.assertEqual(self.get("collections")["collections"], [{"name": "Mine", "games": 2}])
        self.assertEqual(self.get("games", collection="Mine")["total"], 2)

    def test_a_name_lists_its_spellings(self):
        self.archive.import_text(COPIES)
        self.assertEqual(self.get("games", name="Mikhail Tal")["spellings"],
                         [{"name": "Tal, Mikhail", "games": 1}, {"name": "Tal,M", "games": 1}])

    def test_the_archive_tells_of_itself(self):
        self.assertEqual(self.get("about")["games"], 5)
        self.assertEqual(len(self.get("kinds")["kinds"]), 10)
        self.assertEqual(self.get("openapi.json")["openapi"], "3.1.0")
        self.assertEqual([each["seq"] for each in self.get("events", after=1, limit=2)], [2, 3])

    def test_questions_are_answered_as_on_the_command_line(self):
        page = self.get("games", game="chess", sort="date", reverse="true", limit=1)
        self.assertEqual((page["total"], [game["id"] for game in page["games"]]), (2, [OPERA]))
        self.assertIn("Morphy", self.get("games", white="morpy")["hints"][0])
        self.assertEqual([self.get("games/1", move=7)], self.printed("show", 1, "--move", 7))
        moves = self.get("explore", game="chess", line="e4 e5")["moves"]
        self.assertEqual(moves, self.printed("explore", "e4", "e5"))
        years = self.get("stats", by="year")["groups"]
        totals = [self.get("games", **year.pop("filter"))["total"] for year in years]
        self.assertEqual(totals, [year["games"] for year in years])
        self.assertEqual(years, self.printed("stats", "--by=year"))
        found = self.get("search", line="1. e4 e5 2. f4")["games"]
        self.assertEqual([(game["id"], game["move"]) for game in found], [(2, 3)])
        self.assertEqual(self.get("players", prefix="pa mor")["players"][0]["name"], "Morphy, Paul")
        exported = self.get("export", format="pgn", id=[2]).strip()
        self.assertEqual(exported, self.archive.run("export", 2, "--format", "pgn"))

    def test_a_tree_is_grown_drawn_on_reordered_and_cut(self):
        game = f"games/{self.post('games', game='chess', tags={'ChapterName': 'Sicilian'})['id']}"
        self.post(f"{game}/moves", moves=["1. e4! {best} e5 1-0"])
        self.post(f"{game}/branch", at="e4 e5", movetext=["Nf3"], aside=True)
        self.post(f"{game}/branch", movetext=["e4 c5 c3"])
        self.post(f"{game}/annotate", at="e4 c5", arrow=["Ga8b8"], mark=["Rc8"])
        self.assertEqual(self.post(f"{game}/promote", at="e4 c5", once=True), {"version": 6})
        tree = self.get(f"{game}/tree", fens="false")
        played = [[node[0] for node in line["nodes"]] for line in tree["lines"]]
        self.assertEqual(played, [["e4", "e5"], ["c5", "c3"], ["e5", "Nf3"]])
        chess = next(kind for kind in self.get("kinds")["kinds"] if kind["name"] == "chess")
        cell = [each["name"] for each in chess["cells"]].index
        drawn = {"arrows": [["G", cell("a8"), cell("b8")]], "squares": [["R", cell("c8")]]}
        self.assertEqual((tree["chapter"], tree["lines"][1]["nodes"][0][4]), ("Sicilian", drawn))
        missing = self.post(f"{game}/prune", status=400, at="e4 c5 d4 cxd4")
        self.assertEqual((missing["move"], missing["text"]), (3, "d4"))
        self.post(f"{game}/prune", at="e4 c5")
        merged = self.post("merge", id=[int(game[6:])], depth=1)["id"]
        self.assertEqual(self.get(f"games/{merged}")["moves"], 1)

    def test_a_game_is_recorded_changed_and_restored(self):
        game = f"games/{self.post('games', game='chess', tags={'White': '<b>'})['id']}"
        written = self.post(f"{game}/moves", moves=["e4", "e5", "Nf3"], expect_version=1)
        self.assertEqual(written, {"version": 2})
        self.post(f"{game}/undo")
        self.post(f"{game}/annotate", move=2, comment="Solid [%clk 0:01:00]", variation="c5 Nf3")
        self.post(f"{game}/replace", move=1, by="d4")
        self.post(f"{game}/tags", set={"Result": "0-1"}, unset=["White"])
        tree = self.get(f"{game}/tree")
        played = [[node[0] for node in line["nodes"]] for line in tree["lines"]]
        self.assertEqual((played, tree["ending"]), ([["d4", "e5"], ["c5", "Nf3"]], "Black won"))
        more = tree["lines"][0]["nodes"][1][4]
        self.assertEqual((more["comments"], more["clock"], more["lines"]), (["Solid"], 60, [1]))
        self.assertEqual(self.post(f"{game}/fork", move=1)["id"], 7)
        self.post(f"{game}/remove", status=409, expect_version=5)
        self.post(f"{game}/remove", expect_version=6)
        self.assertEqual(self.get(game, status=404)["code"], "removed")
        self.post(f"{game}/restore", version=2)
        self.assertEqual(self.get(game)["moves"], 3)
        self.assertEqual(len(self.get(f"{game}/history")["versions"]), 8)

    def test_copies_are_merged_and_the_merge_is_undone(self):
        self.archive.import_text(COPIES)
        self.assertCountEqual(self.get("names")["groups"][0]["names"], ["Tal,M", "Tal, Mikhail"])
        self.assertEqual([group["ids"] for group in self.get("duplicates")["groups"]], [[7, 6]])
        self.post("duplicates/merge", status=409, groups=[[1, 2]])
        merged = self.post("duplicates/merge", groups=[[7, 6]])
        self.assertEqual(self.get("history", limit=1)["changes"][0]["change"], merged["change"])
        self.post(f"history/{merged['change']}/revert")
        self.assertEqual(self.post("rename", old="Tal,M", new="Tal")["ids"], [6])

    def test_a_merge_keeps_what_is_chosen_and_the_history_explains_it(self):
        self.archive.import_text(COPIES)
        self.post("duplicates/merge", status=400, groups=[[7, 6]], keep=1)
        self.post("duplicates/merge", status=400, groups=[[7, 6]], prefer={"White": "Nobody"})
        longest = self.get("games/7")["fen"]
        self.post("duplicates/merge", groups=[[7, 6]], keep=6)
        self.assertEqual(self.get("games/6")["fen"], longest)
        change = self.get("history/2")
        self.assertEqual([(game["id"], game["removed"]) for game in change["games"]],
                         [(6, False), (7, True)])
        self.assertEqual([later["change"] for later in change["in_the_way"]], [3])
        self.get("history/9", status=400)

    def test_text_in_another_encoding_is_previewed_and_never_sent_altered(self):
        data = '[White "Müller"] 1. Sf3 *'.encode("latin-1")
        news = self.upload(data)[-2]
        self.assertEqual((news["text"], news["needs_encoding"]), ("", True))
        preview = self.call("POST", "/api/preview", {"encoding": "latin1", "pieces": "de"}, data)
        self.assertEqual(preview["games"], [{"names": ["Müller"], "moves": ["Nf3"], "fault": ""}])

    def test_a_flood_of_warnings_crowds_out_no_refusal(self):
        news = self.upload(b"1. e4 e5 5. d4 *\n" * 6000 + b"1. e5 *", name="x" * 200)
        self.assertLess(len(news), 6000)
        self.assertEqual(news[-2]["refusal"]["game"], 6001)

    def test_a_refused_game_is_mended_and_imported(self):
        text = b"1. a3 a6 *\n\n1. e4 e5 2. Nf6 Nc6 3. Bb5 a6 4. Nxe5 *\n"
        news = self.upload(gzip.compress(text), name="../../club.pgn.gz")
        self.assertEqual(news[-1], {"done": {"imported": 1, "duplicates": 0, "refused": 1}})
        self.assertEqual(news[-2]["refusal"]["file"], "club.pgn.gz")
        self.assertEqual(self.get("games/6")["file"], "club.pgn.gz")
        reading = self.post("repair", text=news[-2]["text"])["games"][0]["readings"][0]
        self.assertEqual(reading["edits"], [{"move": 3, "was": "Nf6", "now": "Nf3"}])
        self.assertEqual(self.upload(reading["text"].encode())[-1]["done"]["imported"], 1)

    def test_a_refusal_has_its_status_and_its_facts(self):
        conflict = self.post("games/3/moves", status=409, moves=["1-5"], expect_version=7)
        self.assertEqual((conflict["version"], conflict["expected"]), (1, 7))
        self.post("games", game="chess")
        self.assertEqual(self.post("games/6/moves", status=422, moves=["e4", "e4"])["move"], 2)
        self.assertEqual(self.get("games/99", status=404)["code"], "no_such_game")
        self.assertEqual(self.get("games", status=400, pattern="P@z9")["code"], "bad_pattern")
        for query in ({"blak": "tal"}, {"limit": 1001}, {"game": "hex"}, {"reverse": "maybe"}):
            self.get("games", status=400, **query)
        for body in ("", "[]", "{", '{"moves": [[[[[1]]]]]}', '{"moves": ["e4"], "expected": 1}'):
            self.assertEqual(self.send("POST", "/api/games/6/moves", body).status, 400, body)
        for odd in ({}, [], [1]):
            self.post("games/6/moves", status=400, moves=["e4"], expect_version=odd)
        self.post("games/1/annotate", status=400, move=1, comment={"a": "b"})
        self.assertEqual(self.send("DELETE", "/api/games/1").status, 404)
        self.assertEqual(self.get("games/6")["version"], 1)

    def test_an_export_that_would_lack_games_is_refused_before_it_begins(self):
        self.archive.import_text("".join(f"1. e4 {{{n} {'long ' * 200}}} *\n" for n in range(200)))
        self.assertEqual(self.get("export", status=400, format="pgn")["code"], "wrong_format")
        self.assertEqual(self.get("export", format="pgn", game="chess").count("[Event "), 202)

    def test_an_export_of_no_game_is_refused(self):
        for choice in ({"name": "Nobody"}, {"offset": 99}, {"id": [OPERA], "game": "checkers"}):
            refusal = self.get("export", status=400, format="jsonl", **choice)
            self.assertEqual(refusal["code"], "no_game_found")

    def test_similar_games_are_ranked_a_page_at_a_time(self):
        found = self.get("search", like=OPERA, move=4, similar="true", offset=1, limit=1)
        self.assertEqual([(game["move"], game["distance"]) for game in found["games"]], [(2, 4)])
        self.assertEqual(found["total"], 2)

    def test_each_game_can_be_played_and_set_up_by_its_cells_alone(self):
        for kind in self.get("kinds")["kinds"]:
            here = self.get("position", game=kind["name"])
            for step in range(12):
                hand = here["hand"][step * 7 % len(here["hand"])]
                cells = dict(word_parts(word) for word in here["pieces"].split())
                # A stone comes from off the board.
                if len(hand["cells"]) > 1 or hand["cells"][0] in cells:
                    self.assertIn(hand["letter"], cells[hand["cells"][0]])
                here = self.get("position", game=kind["name"], fen=here["fen"], move=hand["move"])
                cells = dict(word_parts(word) for word in here["pieces"].split())
                self.assertIn(hand["becomes"] or hand["letter"], cells[hand["cells"][-1]])
            again = self.get("setup", game=kind["name"], pieces=here["pieces"])
            self.assertEqual((again["pieces"], again["status"]), (here["pieces"], here["status"]))
        for pieces in ("4K 60k 9X", "4K 60kq", "64K", "K", "4K"):
            self.get("setup", status=400, game="chess", pieces=pieces)

    def test_a_tree_tells_what_was_taken_and_what_is_frozen(self):
        def all_of(game, name):
            nodes = self.get(f"games/{game}/tree")["lines"][0]["nodes"]
            return [node[4][name] for node in nodes if name in node[4]]

        self.assertTrue(all_of(CHECKERS, "taken"))
        self.assertTrue(all_of(MESSENGER, "frozen"))
        self.assertEqual(all_of(OPERA, "taken") + all_of(YUT, "frozen"), [])

    @needs("stockfish")
    def test_an_engine_thinks_aloud(self):
        thoughts = self.get("engine", game="chess", move=["f3", "e5", "g4"])
        self.assertEqual((thoughts[-1]["mate"], thoughts[-1]["line"]), (-1, ["Qh4#"]))
        self.get("engine", status=400, game="yut")

    @needs("stockfish")
    def test_the_servers_engine_analyses_a_game(self):
        self.assertEqual(self.post("analyse", id=[1], depth=1),
                         [{"id": 1, "version": 2, "done": 1, "total": 1}])
        self.assertIn("eval", self.get("games/1/log")["moves"][0])
        self.assertEqual([game["id"] for game in self.post("analyse", depth=1)], [2])

    def test_a_reviews_row_selects_the_games_that_it_counts(self):
        self.archive.import_text(
            '[White "Ann"] 1. f3 {[%eval 0.1]} e5 {[%eval 0.1]} 2. g4 {[%eval #-1]} (2. e4) *\n'
            '[Black "Ann"] 1. e4 *')
        self.assertEqual(self.get("review")["sides"], self.printed("review"))
        for key in ("phase", "colour"):
            for row in self.get("review", name="Ann", by=key)["groups"]:
                self.assertEqual(self.get("games", **row["filter"])["total"], row["games"])
        self.assertEqual(self.get("review", name="Ann", by="phase")["total"]["evaluated"], 1)
        puzzles = self.get("puzzles", name="Ann")["puzzles"]
        self.assertEqual([puzzle["played"] for puzzle in puzzles], ["g4"])


def word_parts(word):
    letters = word.lstrip("0123456789")
    return int(word.removesuffix(letters)), letters
