#include <random>
#include <thread>

#include <fmt/core.h>

#include "engine/edits.hpp"
#include "engine/query/identity.hpp"
#include "storage/editing.hpp"
#include "storage/import/updater.hpp"
#include "storage/tournaments.hpp"
#include "tests/support/scratch.hpp"

namespace boardlog::testing {
namespace {

/// Ash against Elm in round 1, unless `tags` say otherwise. The result is the last word.
std::string live_game(std::string_view moves, const Tags& tags = {}) {
  Tags all{{"Event", "Club"}, {"Round", "1"}, {"White", "Ash"}, {"Black", "Elm"}};
  all.add("Result", moves.substr(moves.rfind(' ') + 1));
  for (const Tag tag : tags) all.set(tag.key, tag.value);
  std::string text;
  for (const Tag tag : all) text += fmt::format("[{} \"{}\"]\n", tag.key, tag.value);
  return fmt::format("{}\n{}\n\n", text, moves);
}

class Updating : public ::testing::Test {
 protected:
  static constexpr GameId first{1};

  /// How many games were imported, updated and refused.
  std::string update(std::string_view text) {
    told.clear();
    ImportOptions options{.update = true};
    options.on_refusal = [&](const RefusedText& refused) { told += refused.refusal.message; };
    options.on_warning = [&](const Warning& warning) { told += warning.text(); };
    const std::array paths{scratch.write("live.pgn", text)};
    const ImportReport report = import_files(store, paths, options);
    return fmt::format("{} {} {}", report.imported, report.updated.value(), report.refused);
  }
  Record stored(GameId id = first) { return store.load(id).value().record; }
  void expect_stored(std::string_view moves, const Tags& tags = {}) {
    EXPECT_EQ(stored(), read_one(live_game(moves, tags)));
  }
  void edit(const std::string& command, const std::function<Result<Record>(Record)>& change) {
    Cause cause{command};
    ASSERT_TRUE(revise(store, cause, first, {},
                       [&](const StoredGame& game) { return change(game.record); }));
  }
  void remark(std::size_t move, const Remarks& remarks) {
    edit("annotate", [&](const Record& game) { return annotated(game, {.move = move}, remarks); });
  }

  Scratch scratch;
  Store store = Store::open_or_create(scratch.database());
  std::string told;
};

TEST_F(Updating, AGameGrowsIsCorrectedAndEndsUnderItsOwnId) {
  EXPECT_EQ(update(live_game("*")), "1 0 0");
  for (const char* moves :
       {"1. e4 *", "1. e4 {[%clk 1:00:00]} e5 *", "1. e4 {[%eval 0.3] [%clk 1:00:00]} e5 *",
        "1. e4 {[%eval 0.2] [%clk 1:00:00] Best} c5 {[%clk 0:59:00]} *",
        "1. e4 {[%eval 0.2] [%clk 1:00:00] Best} e6 {[%clk 0:59:00]} 2. d4?! (2. d3) *",
        "1. e4 {[%eval 0.2] [%clk 1:00:00] Good} e6 {[%clk 0:59:00]} 2. d4! (2. d3 d5) 1-0",
        "1. e4 {[%eval 0.2] [%clk 1:00:00] Good} e6 {[%clk 0:59:00]} 2. d4! (2. d3 d5) 0-1"}) {
    EXPECT_EQ(update(live_game(moves)), "0 1 0") << moves;
    expect_stored(moves);
    const std::string before = read_file(scratch.database());
    EXPECT_EQ(update(live_game(moves)), "0 0 0") << moves;
    EXPECT_TRUE(read_file(scratch.database()) == before);
  }
}

TEST_F(Updating, NoEarlierCopyTakesAnythingAway) {
  const std::array copies{"1. e4 *",
                          "1. e4 {[%clk 0:10:00]} e5 2. Nc3 *",
                          "1. e4 {[%clk 0:09:00]} e5 2. Nf3 *",
                          "1. e4 {[%clk 0:09:00]} e5 2. Nf3 d6 3. Ke2 Ke7 *",
                          "1. e4 {[%clk 0:09:00]} e5 2. Nf3 Nc6 1-0",
                          "1. e4 {[%clk 0:09:00]} e5 2. Nf3 Nc6 1/2-1/2"};
  for (const Tags& tags : {Tags(), Tags{{"Event", "Casual"}, {"Round", "?"}}}) {
    for (const auto* newest = copies.begin(); newest != copies.end(); ++newest) {
      EXPECT_EQ(update(live_game(*newest, tags)), newest == copies.begin() ? "1 0 0" : "0 1 0");
      for (const auto* older = copies.begin(); older != newest; ++older)
        EXPECT_EQ(update(live_game(*older, tags)), "0 0 0") << *older << " after " << *newest;
    }
  }
}

TEST_F(Updating, AShorterRecordWaitsUntilItHasCaughtUp) {
  update(live_game("1. e4 e5 2. Nf3 Nc6 *"));
  EXPECT_EQ(update(live_game("1. e4 e5 2. Bc4 *")), "0 0 0");
  EXPECT_THAT(told, HasSubstr("may be a stale copy"));
  EXPECT_EQ(update(live_game("1. e4 e5 2. Bc4 Bc5 *")), "0 1 0");
  EXPECT_EQ(update(live_game("1. e4 e5 2. Bc4 1-0")), "0 1 0");
  expect_stored("1. e4 e5 2. Bc4 Bc5 1-0");
  EXPECT_THAT(told, HasSubstr("fewer moves"));
}

TEST_F(Updating, AnotherFinishedGameOfThePairingIsNewAndACorrectionIsNot) {
  const std::string opening =
      "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 6. Re1 b5 7. Bb3 d6 ";
  const std::string ending = "8. c3 O-O 9. h3 Na5 10. Bc2 c5 11. d4 Qc7 12. Nbd2 Nc6 1-0";
  const std::string other = "8. a4 Bd7 9. d3 h6 10. Nc3 Rb8 11. axb5 axb5 12. Nd5 O-O 1-0";
  for (const char* round : {"?", "1"}) {
    const auto game = [&](const std::string& moves) {
      return live_game(moves, {{"Round", round}});
    };
    EXPECT_EQ(update(game(opening + ending)), "1 0 0");
    std::string corrected = opening + ending;
    corrected.replace(corrected.find("h3"), 2, "a3");
    EXPECT_EQ(update(game(corrected)), "0 1 0") << round;
    EXPECT_EQ(update(game(opening + other)), "1 0 0") << round;
    EXPECT_EQ(update(game("1. d4 d5 2. c4 e6 0-1")), "1 0 0") << round;
    EXPECT_EQ(update(game(corrected)), "0 0 0") << round;
  }
  const Tags board{{"Round", "2"}, {"Board", "3"}};
  update(live_game(opening + ending, board));
  EXPECT_EQ(update(live_game(opening + other, board)), "0 1 0");
  EXPECT_EQ(update(live_game("1. d4 d5 2. c4 e6 0-1", board)), "1 0 0");
}

TEST_F(Updating, OtherMovesWithNoResultLeaveAFinishedGame) {
  update(live_game("1. e4 e5 2. Nf3 Nc6 3. Bc4 *"));
  update(live_game("1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 1-0"));
  const std::string stale = live_game("1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. c3 *");
  EXPECT_EQ(update(stale), "0 0 0");
  EXPECT_THAT(told, HasSubstr("`edit` applies it"));
  expect_stored("1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 1-0");
  ASSERT_TRUE(store.tag(first, {{"Result", "0-1"}}));
  EXPECT_EQ(update(stale), "0 0 0");
}

TEST_F(Updating, ANewResultIsTakenFromAShorterRecord) {
  update(live_game("1. e4 e5 2. Nf3 Nc6 3. Ke2 Ke7 1-0"));
  for (const std::string moves : {"1. e4 e5 2. Nf3 Nc6 0-1", "1/2-1/2"}) {
    EXPECT_EQ(update(live_game(moves)), "0 1 0");
    EXPECT_THAT(told, HasSubstr("fewer moves"));
    expect_stored("1. e4 e5 2. Nf3 Nc6 3. Ke2 Ke7 " + moves.substr(moves.rfind(' ') + 1));
  }
}

TEST_F(Updating, WhatIsWithheldIsTold) {
  for (const char* moves : {"1. e4 e5 2. Nf3 1-0", "1. e4 e5 2. Nf3 0-1", "1. e4 e5 2. Nc3 0-1"})
    update(live_game(moves));
  EXPECT_EQ(update(live_game("1. e4 e5 2. Nc3 1-0")), "0 0 0");
  EXPECT_THAT(told, HasSubstr("`tag` with Result=1-0"));
  EXPECT_EQ(update(live_game("1. e4 e5 2. Nf3 0-1")), "0 0 0");
  EXPECT_THAT(told, HasSubstr("`replace` or `edit`"));
  EXPECT_EQ(update(live_game("1. e4 e5 2. Nc3 0-1")), "0 0 0");
  EXPECT_THAT(told, IsEmpty());
  ASSERT_TRUE(store.tag(first, {{"Result", "1-0"}}));
  EXPECT_EQ(update(live_game("1. e4 e5 2. Nc3 1/2-1/2")), "0 0 0");
  EXPECT_THAT(told, HasSubstr("`tag` with Result=1/2-1/2"));
}

TEST_F(Updating, AResultSetsTheUsersMovesAside) {
  update(live_game("1. e4 e5 *"));
  append(store, first, {"Bc4", "Nf6 {Mine}", "d3"});
  EXPECT_EQ(update(live_game("1. e4 e5 2. Bc4 1/2-1/2")), "0 1 0");
  expect_stored("1. e4 e5 2. Bc4 (2. Bc4 Nf6 {Mine} 3. d3) 1/2-1/2");
  EXPECT_EQ(update(live_game("1. e4 e5 2. Bc4 1/2-1/2")), "0 0 0");
  EXPECT_EQ(update(live_game("1. e4 e5 2. Bc4 (2. f4) 1/2-1/2")), "0 1 0");
  EXPECT_THAT(stored().notes.lines(), HasSubstr("Mine"));
}

TEST_F(Updating, AResultBringsBackTheLineThatTheUserPutAside) {
  update(live_game("1. e4 e5 2. Nf3 *"));
  edit("promote", [](const Record&) { return read_one(live_game("1. e4 e5 2. Bc4 (2. Nf3) *")); });
  EXPECT_EQ(update(live_game("1. e4 e5 2. Nf3 1-0")), "0 1 0");
  EXPECT_EQ(stored().moves, read_one("1. e4 e5 2. Nf3 *").moves);
  EXPECT_THAT(stored().notes.lines(), HasSubstr("Bc4"));
}

TEST_F(Updating, AWatchSeesThatItsGamesAreGone) {
  const std::array paths{scratch.write("live.pgn", live_game("1. e4 *"))};
  const ImportOptions options{.update = true};
  Updater updater(paths, options);
  EXPECT_EQ(updater.run(store).imported, 1);
  EXPECT_EQ(updater.run(store).duplicates, 1);
  ASSERT_TRUE(revert(store, 1));
  EXPECT_EQ(updater.run(store).imported, 1);
  Store another = Store::open_or_create(scratch.path("another.db"));
  EXPECT_EQ(updater.run(another).imported, 1);
}

TEST_F(Updating, AForkDoesNotStandInItsGamesWay) {
  update(live_game("1. e4 e5 *"));
  const GameId fork = store.fork(store.load(first).value(), 2).value();
  EXPECT_EQ(update(live_game("1. e4 e5 2. f4 *")), "0 1 0");
  EXPECT_EQ(update(live_game("1. e4 c5 2. f4 1-0")), "0 1 0");
  expect_stored("1. e4 c5 2. f4 1-0");
  EXPECT_THAT(stored(fork).moves, SizeIs(2));
}

TEST_F(Updating, ACutAtAnyByteTakesNothingAwayAndStoresNoStrayGame) {
  const std::string opening =
      "1. d4 d5 2. Nc3 e6 3. Bf4 a6 4. Qd2 b6 5. Nf3 h6 6. e3 g6 7. Be2 c6 ";
  const auto round = [&](const std::string& one, const std::string& two) {
    return live_game(opening + one, {{"GameId", "first-game"}}) +
           live_game(two, {{"White", "Žák"}, {"Board", "12"}});
  };
  const std::string before = round("*", "1. e4 {[%clk 0:10:00]} *");
  const std::string after = round("8. O-O-O $14 {Long} (8. O-O) Nf6 ; Late\n9. h4 1/2-1/2",
                                  "1. e4 {[%clk 0:10:00]} {Ça va} c5 2. Nf3 {[%clk 0:09:00]} 0-1");
  const std::vector<Record> whole = read_all(after).games;
  update(before);
  for (std::size_t size = 0; size <= after.size(); ++size) {
    update(after.substr(0, size));
    const std::vector<Record> games = all_records(store);
    ASSERT_THAT(games, SizeIs(2)) << size;
    for (std::size_t n = 0; n < games.size(); ++n) {
      ASSERT_TRUE(begins_with(whole[n].moves, games[n].moves)) << size;
      ASSERT_TRUE(whole[n].notes.lines().starts_with(games[n].notes.lines())) << size;
      ASSERT_TRUE(!has_result(games[n]) || games[n] == whole[n]) << size;
    }
  }
  EXPECT_EQ(all_records(store), whole);
  const Seq last = last_event(store);
  for (std::size_t size = 0; size <= after.size(); ++size) update(after.substr(0, size));
  EXPECT_EQ(last_event(store), last);

  for (std::size_t size = 0; size <= after.size(); ++size) {
    Store empty = Store::open_or_create(scratch.path(fmt::format("{}.db", size % 2)));
    scratch.import(empty, after.substr(0, size), {.update = true});
    ASSERT_LE(all_records(empty).size(), 2) << size;
  }
}

TEST_F(Updating, AFileThatIsRewrittenWhileItIsReadIsTakenAsItWas) {
  const auto round = [](std::string_view moves) {
    std::string text;
    for (int board = 1; board <= 600; ++board)
      text += live_game(moves, {{"Board", std::to_string(board)}, {"Note", repeated("x", 3000)}});
    return text;
  };
  const std::array paths{scratch.write("live.pgn", round("1. e4 *"))};
  Store alone = Store::open(scratch.database(), {.threads = 1}).value();
  ImportOptions options{.update = true};
  options.on_progress = [&, rewritten = false](const ImportReport&) mutable {
    if (!std::exchange(rewritten, true)) write_file(paths[0], round("1. e4 e5 *"));
  };
  EXPECT_EQ(import_files(alone, paths, options).refused, 0);
  EXPECT_THAT(all_records(store), SizeIs(600));
  EXPECT_THAT(stored(GameId{600}).moves, SizeIs(1));
}

TEST_F(Updating, AFileThatNeverWritesResultsIsReadToItsEnd) {
  EXPECT_EQ(update("[White \"A\"]\n[Result \"1-0\"]\n\n[White \"B\"]\n[Result \"*\"]\n"), "2 0 0");
  EXPECT_EQ(update("[White \"A\"]\n[Result \"1-0\"]\n\n[White \"B\"]\n[Result \"0-1\"]\n"),
            "0 1 0");
  EXPECT_EQ(update("[White \"C\"]\n\n1. e4\n"), "1 0 0");
  EXPECT_EQ(update("[White \"C\"]\n\n1. e4 e5 2. Nf"), "0 1 0");
  EXPECT_THAT(told, HasSubstr("half written"));
  EXPECT_THAT(stored(GameId{3}).moves, SizeIs(2));
}

TEST_F(Updating, TheUsersNotesAndTagsStay) {
  update(live_game("1. e4 {[%clk 0:10:00] Noise} e5 {Theirs} 2. Nf3 *", {{"WhiteElo", "1500"}}));
  remark(1, {.dropped_comments = {"Noise"}});
  remark(2, {.comment = "Mine", .glyph = "!"});
  remark(3, {.variation = "2. Bc4 Bc5"});
  ASSERT_TRUE(store.tag(first, {{"WhiteElo", "1600"}, {"Coach", "Oak"}}));
  const Tags tags{{"WhiteElo", "1600"}, {"Coach", "Oak"}};
  EXPECT_EQ(update(live_game("1. e4 {[%clk 0:10:00] Noise} e5 {Newer} 2. Nf3 d6 *",
                             {{"WhiteElo", "1500"}})),
            "0 1 0");
  expect_stored("1. e4 {[%clk 0:10:00]} e5! {Newer} {Mine} 2. Nf3 (2. Bc4 Bc5) d6 *", tags);
  EXPECT_EQ(update(live_game("1. e4 c5 2. Nf3 d6 *")), "0 1 0");
  EXPECT_EQ(update(live_game("1. e4 c5 2. Nf3 {Open} d6 *")), "0 1 0");
  EXPECT_THAT(stored().notes.lines(), ::testing::AllOf(HasSubstr("Mine"), HasSubstr("Bc5"),
                                                       HasSubstr("Open"), Not(HasSubstr("Newer"))));
}

TEST_F(Updating, TheUsersMovesStepAsideAndTheUsersCorrectionStands) {
  update(live_game("1. e4 e5 *"));
  append(store, first, {"f4 {Bold}", "exf4"});
  EXPECT_EQ(update(live_game("1. e4 e5 *")), "0 0 0");
  EXPECT_EQ(update(live_game("1. e4 e5 2. Nf3 *")), "0 1 0");
  expect_stored("1. e4 e5 2. Nf3 (2. f4 {Bold} exf4) *");
  edit("replace", [](const Record& game) { return with_move_replaced(game, 3, "Nc3"); });
  EXPECT_EQ(update(live_game("1. e4 e5 2. Nf3 *")), "0 0 0");
  EXPECT_EQ(update(live_game("1. e4 e5 2. Nf3 d6 *")), "0 1 0");
  EXPECT_EQ(update(live_game("1. e4 e5 2. Nf3 d6 3. a3 *")), "0 1 0");
  expect_stored("1. e4 e5 2. Nc3 (2. f4 {Bold} exf4) d6 3. a3 *");
}

TEST_F(Updating, ARenamedPlayersGameIsStillKnown) {
  update(live_game("1. e4 *"));
  ASSERT_TRUE(rename_player(store, "Ash", "Ash, Ann"));
  EXPECT_EQ(update(live_game("1. e4 e5 *")), "0 1 0");
  expect_stored("1. e4 e5 *", {{"White", "Ash, Ann"}});
}

TEST_F(Updating, ARemovedGameStaysRemoved) {
  update(live_game("1. e4 *"));
  ASSERT_TRUE(store.remove({&first, 1}));
  for (const char* moves : {"1. e4 *", "1. e4 e5 *", "1. d4 d5 1-0"})
    EXPECT_EQ(update(live_game(moves)), "0 0 0");
  EXPECT_THAT(all_records(store), IsEmpty());
}

TEST_F(Updating, ARevertedUpdateIsAsIfItHadNotBeen) {
  update(live_game("1. e4 *"));
  const std::string next = live_game("1. d4 d5 1-0") + live_game("1. c4 *", {{"Round", "2"}});
  EXPECT_EQ(update(next), "1 1 0");
  ASSERT_TRUE(revert(store, 2));
  EXPECT_THAT(all_records(store), ElementsAre(read_one(live_game("1. e4 *"))));
  EXPECT_EQ(update(next), "1 1 0");
  EXPECT_EQ(all_records(store), read_all(next).games);
}

TEST_F(Updating, WhereTwoGamesCouldBeMeantBothAreNamed) {
  scratch.import(store, live_game("1. e4 *") + live_game("1. e4 e5 *"));
  EXPECT_EQ(update(live_game("1. e4 e5 2. f4 *") + live_game("*", {{"Round", "2"}})), "1 0 1");
  EXPECT_THAT(told, HasSubstr("game 1 or game 2"));
  ASSERT_TRUE(store.remove({&first, 1}));
  EXPECT_EQ(update(live_game("1. e4 e5 2. f4 *")), "0 1 0");
}

TEST_F(Updating, AGamesOwnAddressOutweighsItsNames) {
  int games = 0;
  for (const Tag address : Tags{{"GameId", "17"},
                                {"GameURL", "https://club.example/a"},
                                {"Site", "https://lichess.org/abcdEFGH"},
                                {"Link", "https://www.chess.com/game/live/1"}}) {
    const std::string event = std::to_string(++games);
    EXPECT_EQ(update(live_game("1. e4 *", {address, {"Event", event}})), "1 0 0");
    EXPECT_EQ(update(live_game("1. e4 e5 *", {address, {"Event", event}, {"White", "Asch"}})),
              "0 1 0");
    std::string other(address.value);
    other.back() = '9';
    EXPECT_EQ(update(live_game("1. e4 e5 *", {{address.key, other}, {"Event", event}})), "1 0 0");
  }
}

TEST_F(Updating, AnAddressThatAnEventSharesJoinsNoGames) {
  int events = 0;
  for (const Tag address : Tags{{"Site", "https://club.example/live/2027"},
                                {"Site", "https://lichess.org/broadcast/club/round-1/abcdEFGH"},
                                {"GameURL", "https://club.example/live"}}) {
    const std::string event = std::to_string(++events);
    const auto board = [&](std::string_view moves, std::string_view black, std::string_view round) {
      return live_game(moves, {address, {"Event", event}, {"Black", black}, {"Round", round}});
    };
    EXPECT_EQ(update(board("1. e4 *", "Elm", "1") + board("1. e4 *", "Oak", "1")), "2 0 0");
    EXPECT_EQ(update(board("1. e4 e5 1-0", "Elm", "1") + board("1. e4 c5 0-1", "Oak", "1")),
              "0 2 0");
    EXPECT_EQ(update(board("1. e4 *", "Elm", "2")), "1 0 0") << address.value;
    EXPECT_EQ(update(board("1. e4 e6 *", "Elm", "2")), "0 1 0") << address.value;
  }
}

TEST_F(Updating, OtherGamesOfTheSamePlayersAreNotOverwritten) {
  update(live_game("1. e4 e5 1-0", {{"Date", "2025.03.01"}}));
  EXPECT_EQ(update(live_game("*", {{"Date", "2026.03.01"}})), "1 0 0");
  EXPECT_EQ(update(live_game("1. d4 d5 0-1", {{"Date", "2026.03.01"}})), "0 1 0");
  const Tags casual{{"Round", "?"}};
  update(live_game("1. e4 e5 2. f4 1-0", casual));
  EXPECT_EQ(update(live_game("1. e4 c5 2. c3 0-1", casual)), "1 0 0");
  const Tags twins{{"Round", "9"}};
  EXPECT_EQ(update(live_game("1. e4 *", twins) + live_game("1. d4 *", twins)), "2 0 0");
  EXPECT_EQ(update(live_game("1. d4 d5 *", twins) + live_game("1. e4 e5 *", twins)), "0 2 0");
  EXPECT_EQ(update(live_game("*", {{"Round", "8"}, {"Board", "1"}})), "1 0 0");
  EXPECT_EQ(update(live_game("*", {{"Round", "8"}, {"Board", "2"}})), "1 0 0");
  expect_stored("1. e4 e5 1-0", {{"Date", "2025.03.01"}});
}

TEST_F(Updating, AGameWithNoNamesGrowsWithinItsFile) {
  EXPECT_EQ(update("1. e4 *\n1. e4 e5 *\n1. d4 *\n"), "3 0 0");
  EXPECT_EQ(update("1. e4 *\n1. e4 e5 *\n1. d4 d5 *\n"), "0 1 0");
  EXPECT_EQ(scratch.import(store, "1. d4 d5 2. c4 *\n", {.update = true}).imported, 1);
}

TEST_F(Updating, AStartThatComesLateIsTaken) {
  update(live_game("*"));
  const Tags start{{"SetUp", "1"}, {"FEN", "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"}};
  EXPECT_EQ(update(live_game("1. e4 *", start)), "0 1 0");
  expect_stored("1. e4 *", start);
  EXPECT_EQ(update(live_game("*")), "0 0 0");
}

TEST_F(Updating, GamesAreFoundAmongTheFactsOfManyOthers) {
  std::string many;
  for (int round = 1; round <= 2100; ++round)
    many += live_game("1. e4 *", {{"Round", std::to_string(round)}});
  scratch.import(store, many);
  std::vector<GameId> removed;
  for (GameId id = first; id <= GameId{70}; id = id + 1) removed.push_back(id);
  ASSERT_TRUE(store.remove(removed));
  std::string some;
  for (const char* round : {"7", "700", "2100", "2101"})
    some += live_game("1. e4 e5 *", {{"Round", round}});
  EXPECT_EQ(update(some), "1 2 0");
  EXPECT_THAT(stored(GameId{700}).moves, SizeIs(2));
}

TEST_F(Updating, CopiesInAnyOrderEndAsTheNewest) {
  std::mt19937 random(7);
  const std::array words{"e4", "e5", "Nf3", "Nc6", "Bb5", "a6", "Ba4", "Nf6", "O-O", "Be7"};
  for (int round = 1; round <= 12; ++round) {
    std::vector<std::string> copies;
    std::string moves = "1. ";
    for (const char* word : words) {
      moves += fmt::format("{} {{[%clk 0:0{}:00]}} ", word, random() % 10);
      copies.push_back(live_game(moves + '*', {{"Round", std::to_string(round)}}));
    }
    copies.push_back(live_game(moves + "1-0", {{"Round", std::to_string(round)}}));
    const Record newest = read_one(copies.back());
    std::ranges::shuffle(copies, random);
    for (const std::string& copy : copies) update(copy);
    EXPECT_EQ(stored(GameId{round}), newest);
  }
}

TEST_F(Updating, TwoAtOnceBeginEachGameOnce) {
  const std::array paths{scratch.write("live.pgn", live_game("1. e4 *"))};
  const auto run = [&] {
    Store own = Store::open(scratch.database()).value();
    import_files(own, paths, {.update = true});
  };
  std::thread other(run);
  run();
  other.join();
  EXPECT_THAT(all_records(store), SizeIs(1));
}

TEST_F(Updating, RoundsAndBoardsComeInTheirOrder) {
  update(live_game("1. e4 *", {{"Round", "10.10"}}) + live_game("*", {{"Round", "11.1"}}) +
         live_game("1. e4 1-0", {{"Round", "10.2"}}) + live_game("1-0", {{"Round", "9"}}) +
         live_game("0-1", {{"Round", "10.2"}, {"White", "Oak"}}));
  const Rounds found = rounds(store, {});
  ASSERT_THAT(found.all, SizeIs(3));
  const Round& current = found.all.at(found.current);
  EXPECT_EQ(std::pair(current.name, current.unfinished), std::pair(std::string("10"), 1UL));
  EXPECT_THAT(current.boards, ElementsAre(GameId{3}, first, GameId{5}));
}

}  // namespace
}  // namespace boardlog::testing
