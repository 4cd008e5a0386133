#include "engine/logs/log_reader.hpp"
#include "engine/logs/pgn/reader.hpp"
#include "engine/text/ascii.hpp"
#include "tests/support/games.hpp"

namespace boardlog::testing {
namespace {

/// All that the reader found, as text.
std::string parts_of(std::string_view text, bool takes_short_cuts) {
  WrittenGame game;
  std::string parts = std::to_string(read_pgn_game(text, {false, takes_short_cuts}, game));
  for (const WrittenMove& move : game.moves)
    parts.append(" " + std::to_string(move.number) + ":").append(text, move.offset, move.size);
  return parts + '\n' + game.tags.key_lines() + game.tags.value_lines() + game.notes.lines() +
         game.result + game.start.value_or("") + (game.fault ? game.fault->message : "");
}

TEST(Pgn, TheShortCutsReadWhatTheFullReaderDoes) {
  const std::vector<std::string> tags{"[Event \"a\"]", "[Site \"b c\"]",  "[FEN \"x\"]",
                                      "[Event \"\"]",  R"([White "\""])", "[Result \"0-0\"]"};
  const std::vector<std::string> words{
      "e4",      "Nf3",   "exd5",  "O-O",     "0-0",      "e8=Q+", "Nbd7#", "1.",  "2.",
      "3...",    "12.",   "7",     "N",       "e4!?",     "+-",    "Qh5+-", "e4=", "1-0",
      "1/2-1/2", "2-0",   "1-1",   "*",       "{c}",      "(",     ")",     "$1",  "??",
      "11-15",   "9x18",  "1-5",   "10-1",    "x",        "e.p.",  "ed",    "--",  "a1",
      "N#",      "Nxe5N", "e61-0", "5x14x21", "Qxf7#1-0", "c3-d4", "e8N",   "F5",  "H8!"};
  const std::vector<std::string> gaps{" ", " ", " ", " ", "\n", "\r\n", "\n\n", "", "  "};
  Random random(6);
  for (int n = 0; n < 20'000; ++n) {
    std::string text;
    for (std::size_t tag = random.below(4); tag > 0; --tag)
      text += random.pick(tags) + random.pick(gaps);
    for (std::size_t word = random.below(24); word > 0; --word)
      text += random.pick(words) + random.pick(gaps);
    ASSERT_EQ(parts_of(text, true), parts_of(text, false)) << text;
  }
}

TEST(Pgn, TheShortCutReadsNumberedSquaresAsTheFullReaderDoes) {
  const std::vector<std::string> parts{"11-15 ", "9x18 ", "2. ", "1", "2", "0", "22", "-", "-",
                                       "x",      "x",     " ",   " ", ".", "*", "\n", "!", "/"};
  Random random(8);
  for (int n = 0; n < 30'000; ++n) {
    std::string text = "1. 9-13 ";
    for (std::size_t part = random.below(24); part > 0; --part) text += random.pick(parts);
    text += "\n\n[Event \"The next game, far enough away\"]";
    ASSERT_EQ(parts_of(text, true), parts_of(text, false)) << text;
  }
}

TEST(Pgn, TheShortCutReadsCommentsAsTheFullReaderDoes) {
  const std::vector<std::string> words{"e4",    "Nf3+", "2.", "2...", "3..",
                                       "4....", "1...", "(",  ")"};
  const std::vector<std::string> insides{
      " ",  " ", "[%clk 0:01:00]", "[%eval -0.3]", "é",  "a few more words",
      "\n", "{", "[Event \"b\"]",  "1-0",          "\t", "\"game\":"};
  const std::vector<std::string> gaps{" ", " ", " ", " ", " ", "\n", "\n\n", ""};
  Random random(7);
  for (int n = 0; n < 5000; ++n) {
    std::string text = n % 50 == 0 ? "[Result \"{1-0}\"]\n" : "";
    for (std::size_t item = random.below(16); item > 0; --item) {
      text += random.pick(words) + random.pick(gaps) + "{";
      for (std::size_t part = random.below(7); part > 0; --part)
        text += insides[random.below(random.below(4) == 0 ? insides.size() : 6)];
      text += "}" + random.pick(gaps);
    }
    ASSERT_EQ(parts_of(text, true), parts_of(text, false)) << text;
  }
}

struct Found {
  std::string places;  ///< Each game's line and text.
  std::string parts;
  int skimmed = 0;
};

Found games_in(std::string_view text, ReadOptions options) {
  LogReader reader(source_of(text), std::move(options));
  Found found;
  for (WrittenGame game; reader.next(game);) {
    found.skimmed += game.unread_moves ? 1 : 0;
    finish_reading(game);
    found.places.append("\n@" + std::to_string(game.line)).append(trim(game.text));
    found.parts.append(game.kind.name()).append(game.result).append(game.notes.lines());
    for (std::size_t n = 0; n < game.moves.size(); ++n)
      found.parts.append(" ").append(game.move_text(n));
    found.parts += (game.fault ? game.fault->message : "") + "\n";
  }
  return found;
}

TEST(Pgn, SkimmingFindsTheGamesThatReadingDoes) {
  const std::vector<std::string> plain{
      "e4", "Nf3", "2.", "12...", "O-O", "11-15", "{ [%clk 0:01:00] }", "{[%eval -0.31]}"};
  const std::vector<std::string> odd{"1-0",
                                     "1 - 0",
                                     "1 -0",
                                     "1- 0",
                                     "0.5-0.5",
                                     "1/2",
                                     "½-½",
                                     "*",
                                     "e41-0",
                                     "0-0",
                                     "2-0",
                                     "1-1",
                                     "1.",
                                     "01.",
                                     "1",
                                     "{",
                                     "}",
                                     "(",
                                     ")",
                                     ";",
                                     "%",
                                     "#",
                                     "[",
                                     "[%",
                                     "\"",
                                     "5x",
                                     "-",
                                     "\r",
                                     "\n",
                                     "\t",
                                     "\n\n",
                                     "\n \n",
                                     "\n1.",
                                     "\n3\n",
                                     "e2e4\n",
                                     "[Event \"b\"]",
                                     "\n[Event \"c\"]\n",
                                     R"({"game":"yut"})",
                                     "/FEN",
                                     "\x1a"};
  const std::vector<std::string> results{"1-0", "1/2-1/2", "*", "2-0", "e5"};
  const std::vector<std::string> gaps{" ", " ", " ", " ", " ", "\n", "\r\n"};
  Random random(16);
  int skimmed = 0;
  for (int n = 0; n < 4000; ++n) {
    std::string text;
    for (int game = 0; game < 4; ++game) {
      text += random.below(4) == 0 ? "[Event \"a\"]\n\n1." : "[Event \"a\"]\n\n1. e4";
      for (std::size_t word = random.below(9); word > 0; --word)
        text += random.pick(gaps) + random.pick(random.below(5) == 0 ? odd : plain);
      text += random.pick(gaps) + random.pick(results) + (random.below(2) == 0 ? "\n" : "\n\n");
    }
    const Found read = games_in(text, {});
    const Found later = games_in(text, {.leaves_moves = true});
    const Found passed = games_in(text, {.wants = [](const Tags&) { return false; }});
    ASSERT_EQ(later.places + later.parts, read.places + read.parts);
    ASSERT_EQ(passed.places + passed.parts, read.places + read.parts);
    skimmed += later.skimmed;
  }
  EXPECT_GT(skimmed, 2000);
}

}  // namespace
}  // namespace boardlog::testing
