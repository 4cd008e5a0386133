#include "cli/app/exploring.hpp"
#include "cli/app/exporting.hpp"
#include "cli/app/importing.hpp"
#include "cli/app/json.hpp"
#include "cli/app/judging.hpp"
#include "cli/app/past.hpp"
#include "cli/app/recording.hpp"
#include "cli/app/upkeep.hpp"
#include "tests/support/scratch.hpp"

namespace boardlog::testing {
namespace {

using namespace app;
using ::testing::EndsWith;

/// What the commands do, with no process and no terminal.
class UseCases : public ::testing::Test {
 protected:
  UseCases() { scratch.import(store, read_file(source_dir / "examples/chess.pgn")); }

  template <class T>
  static std::string refusal_json(const Result<T>& result) {
    return result ? "no refusal" : to_json(result.error());
  }

  Scratch scratch;
  Store store = Store::open_or_create(scratch.database());
  const StoreMaker make_other = [this] { return Store::open_or_create(scratch.path("other.db")); };
  const GameKind chess = kind_named("chess");
};

TEST_F(UseCases, APositionComesWithItsLegalMovesAndItsGamesResult) {
  const PositionView view = show_position(store, {GameId{1}, "16w"}).value();
  EXPECT_THAT(view.legal, ElementsAre("Nxb8"));
  EXPECT_THAT(to_json(view),
              ::testing::AllOf(HasSubstr(R"("legal":["Nxb8"])"), HasSubstr(R"("result":"1-0")")));
  EXPECT_THAT(show_position(store, {GameId{1}})->legal, IsEmpty());
}

TEST_F(UseCases, EachRefusalAboutAGameHasItsCodeAndFacts) {
  EXPECT_THAT(refusal_json(show_position(store, {GameId{9}})),
              ::testing::AllOf(HasSubstr(R"("code":"no_such_game")"), EndsWith("\"id\":9}\n")));
  EXPECT_THAT(refusal_json(show_position(store, {GameId{1}, "34"})),
              ::testing::AllOf(HasSubstr("out_of_range"), HasSubstr(R"("least":0,"most":33)")));
  EXPECT_THAT(refusal_json(undo_moves(store, {{GameId{1}, Version{7}}})),
              ::testing::AllOf(HasSubstr("version_conflict"),
                               HasSubstr(R"("id":1,"version":1,"expected":7)")));
  EXPECT_THAT(refusal_json(append_moves(store, {{GameId{1}}, {"Ke7"}})),
              ::testing::AllOf(HasSubstr("illegal_move"),
                               HasSubstr(R"("move":34,"text":"Ke7","rule":"move after the end")")));
  EXPECT_EQ(tag_game(store, {{GameId{1}}, {{"Site", "a\nb"}}}).error().code, Code::bad_tag);
  ASSERT_TRUE(remove_games(store, {{GameId{1}}}));
  EXPECT_EQ(game_log(store, GameId{1}).error().code, Code::removed);
}

TEST_F(UseCases, ARefusedStartOrImportMakesNoDatabase) {
  EXPECT_EQ(start_game(make_other, {chess, "nonsense"}).error().code, Code::bad_fen);
  EXPECT_EQ(start_game(make_other, {chess, "", {{"FEN", "x"}}}).error().code, Code::bad_tag);
  EXPECT_EQ(import_games(make_other, {{scratch.path("absent")}}).error().code,
            Code::unreadable_file);
  EXPECT_FALSE(std::filesystem::exists(scratch.path("other.db")));
  EXPECT_EQ(start_game(make_other, {chess}).value().id, GameId{1});
}

TEST_F(UseCases, AnImportTellsOfEachRefusalAndGivesItsText) {
  const std::string file = scratch.write("f", "1. d4 *\n\n1. e4\ne4 *");
  std::string told;
  std::string text;
  const auto counts = import_games(make_other, {{file}},
                                   {[&](const Refusal& refusal) { told += to_json(refusal); },
                                    [&](std::string_view game) { text += game; }});
  EXPECT_EQ(to_json(counts.value()), "{\"imported\":1,\"duplicates\":0,\"refused\":1}\n");
  EXPECT_THAT(told, HasSubstr(R"("line":4,"game":2,"move":2,"text":"e4","rule":"no piece can)"));
  EXPECT_EQ(text, "1. e4\ne4 *\n\n");
}

TEST_F(UseCases, RowsComeInOrderAndWhatIsLeftOutIsNamed) {
  std::string rows;
  const auto take = [&](std::string_view row) { rows += row; };
  const Omissions omissions = final_positions(
      store, {.ids = {GameId{2}, GameId{3}, GameId{1}}},
      {[](const Moment& moment) { return std::to_string(moment.move) + ' '; }, take});
  list_games(store, {.filter = {.player = "MORPHY"}},
             {[](const StoredGame& game) { return std::string(game.record.tags["Site"]); }, take});
  EXPECT_EQ(rows, "33 45 Paris");
  EXPECT_EQ(omissions.refusals.at(0).facts.id, 3);
}

TEST_F(UseCases, AForkIsFoundBySearchAndCountedByExplore) {
  EXPECT_EQ(fork_game(store, {GameId{1}, "3"}), GameId{3});
  std::string found;
  search_games(store, plan_search(store, {.like = GameId{3}}).value(),
               {[](const Arrival& arrival) { return std::to_string(number_of(arrival.game.id)); },
                [&](std::string_view id) { found += id; }});
  EXPECT_EQ(found, "13");
  ExploreRequest request{.moves = {"e4", "e5"}, .question = {{.filter = {chess}, .limit = 1}}};
  const ExploreView view = explore_position(store, request).value();
  ASSERT_THAT(view.moves, SizeIs(1));
  EXPECT_EQ(view.moves[0].played, "Nf3");
  request.moves.emplace_back("e5");
  EXPECT_EQ(explore_position(store, request).error().facts.move, 3);
  EventsRequest feed{Seq{1}};
  ASSERT_TRUE(list_events(store, feed, [](const Event&) {}));
  EXPECT_EQ(feed.after, Seq{3});
}

TEST_F(UseCases, AnExportSaysWhatItsFormatCannotHold) {
  ASSERT_TRUE(store.start(kind_named("yut").start()));
  std::string text;
  const ExportView view = export_games(store, {{"pgn"}}, [&](auto part) { text += part; }).value();
  EXPECT_THAT(read_all(text).games, SizeIs(view.games));
  EXPECT_EQ(view.games, 2);
  EXPECT_EQ(view.refusals.at(0).code, Code::wrong_format);
}

TEST_F(UseCases, TheLogHasVariationsAsStructureAndClocksAsNumbers) {
  scratch.import(store,
                 "1. e4 {[%eval -0.31,20] [%clk 1:02:03]} ({Or} 1. d4 {[%eval #-3]} (1. c4)) *");
  const LogView log = game_log(store, GameId{3}).value();
  std::string line;
  const ClockReader clocks(log.game.record);
  log.tree.for_each_step(LineId::main,
                         [&](const auto& step) { line += to_json(log.tree, step, clocks); });
  EXPECT_THAT(line, HasSubstr(R"("clock":3723,"eval":-31,"depth":20,"variations":["({Or} 1. d4 )"));
  EXPECT_THAT(line, HasSubstr(R"("lines":[{"line":1,"moves":[{"move":1,"played":"d4",)"));
  EXPECT_THAT(line, HasSubstr(R"("mate":-3,"lines":[{"line":2,"moves":[{"move":1,"played":"c4")"));
  EXPECT_THAT(line, HasSubstr(play(chess.start(), {"c4"}).fen()));
}

TEST_F(UseCases, LogsAreJudgedAndMendedWithNoDatabase) {
  const auto judged = judge_log({scratch.write("a", "1\ne2 e9\n"), "", kind_named("messenger")});
  EXPECT_EQ(judged.value().text, "Error\n");
  EXPECT_EQ(judged->illegal_move.value().facts.rule, "off the board");
  EXPECT_EQ(judge_log({scratch.write("b", "Minutes\n")}).error().code, Code::no_game_found);

  std::string mended;
  const auto counts = repair_logs(
      {{scratch.write("c", "1. e4 e5 2. N_3 Nc6 3. Nxe5 *")}},
      [](const RepairView& view) { EXPECT_EQ(view.refusal.facts.move, 3); },
      [&](std::string_view text) { mended += text; });
  EXPECT_EQ(counts.value().mended, 1);
  EXPECT_THAT(read_one(mended).moves, SizeIs(5));

  std::vector<bool> recovered;
  ASSERT_TRUE(recover_starts({scratch.write("d", "W 1\n21-17\n1\ne2 e4\n")},
                             [&](const auto& start) { recovered.push_back(start.has_value()); }));
  EXPECT_THAT(recovered, ElementsAre(true, false));
}

TEST_F(UseCases, ACheckConcludesOnlyWhenItFindsAFault) {
  EXPECT_FALSE(conclusion_of(app::check(store)));
  EXPECT_EQ(back_up(store, {"-"}).error().code, Code::usage);
  scratch.sql("DELETE FROM numbers");
  EXPECT_EQ(conclusion_of(app::check(store)).value().code, Code::damaged);
}

}  // namespace
}  // namespace boardlog::testing
