#pragma once

// Games made and read in a line of test code.

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include <gmock/gmock.h>

#include "engine/logs/log_reader.hpp"
#include "engine/logs/validate.hpp"
#include "tests/support/random_games.hpp"

namespace boardlog {

void PrintTo(const Position& position, std::ostream* out);
void PrintTo(const Record& record, std::ostream* out);

}  // namespace boardlog

namespace boardlog::testing {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;
using ::testing::SizeIs;

GameKind kind_named(std::string_view name);
/// These throw if the position or a move is refused.
Position from_fen(std::string_view game, std::string_view fen);
Position play(Position position, std::initializer_list<std::string_view> moves);
/// Eight rows of letters and dots, rank 8 first; `rest` is the FEN after its first field.
Position from_ranks(std::string_view game, std::string_view diagram, std::string_view rest);

/// The name of the rule that the move breaks, or "legal".
std::string_view verdict_on(const Position& position, std::string_view move);
/// The name of the refusal's code, or "none".
template <class T>
std::string_view code_of(const Result<T>& result) {
  return result ? "none" : name_of(result.error().code);
}
using boardlog::code_of;

std::uint64_t count_paths(const Position& position, int depth);

struct Read {
  std::vector<Record> games;
  std::vector<std::string> refusals;
  std::vector<std::string> warnings;
};
/// Reads and validates a file named "f".
Read read_all(std::string_view text, const ReadOptions& options = {});
/// Throws unless the text is one legal game.
Record read_one(std::string_view text);
WrittenGame first_written(std::string_view text, const ReadOptions& options = {});

std::string repeated(std::string_view text, std::size_t times);

/// A suite that runs once for each game.
class ForEachGame : public ::testing::TestWithParam<std::string> {
 public:
  static std::vector<std::string> names();

 protected:
  static GameKind kind() { return kind_named(GetParam()); }
};

#define FOR_EACH_GAME(Suite)                                                        \
  INSTANTIATE_TEST_SUITE_P(Games, Suite, ::testing::ValuesIn(ForEachGame::names()), \
                           [](const auto& game) { return game.param; })

}  // namespace boardlog::testing
