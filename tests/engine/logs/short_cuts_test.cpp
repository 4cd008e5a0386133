#include "engine/logs/pgn/reader.hpp"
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
      "e4",  "Nf3", "exd5", "O-O", "0-0",   "e8=Q+", "Nbd7#",   "1.",       "2.",    "3...", "12.",
      "7",   "N",   "e4!?", "+-",  "Qh5+-", "e4=",   "1-0",     "1/2-1/2",  "2-0",   "1-1",  "*",
      "{c}", "(",   ")",    "$1",  "??",    "11-15", "9x18",    "1-5",      "10-1",  "x",    "e.p.",
      "ed",  "--",  "a1",   "N#",  "Nxe5N", "e61-0", "5x14x21", "Qxf7#1-0", "c3-d4", "e8N"};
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

}  // namespace
}  // namespace boardlog::testing
