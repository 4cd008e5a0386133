#include "bench/sample.hpp"

#include <iostream>
#include <map>
#include <stdexcept>

#include "engine/core/hash.hpp"
#include "engine/logs/log_reader.hpp"
#include "engine/logs/validate.hpp"
#include "storage/input_file.hpp"

namespace boardlog::bench {

std::vector<Record> sample_games(const std::string& file, Half half, std::size_t count) {
  constexpr std::size_t fewest_moves = 40;
  auto input = InputFile::open(file, "");
  if (!input) throw std::runtime_error(file + ": " + input.error().message);
  std::map<std::uint64_t, Record> lowest;
  while (const auto part = input->next_part().value_or(std::nullopt)) {
    LogReader reader(part->text);
    Record record;
    for (WrittenGame game; reader.next(game);) {
      if (validate(game, record).fault || record.moves.size() < fewest_moves) continue;
      const std::uint64_t hash = hash_bytes(bytes_of(std::span(record.moves)));
      if (static_cast<Half>(hash % 2) == half) lowest.emplace(hash, record);
      if (lowest.size() > count) lowest.erase(std::prev(lowest.end()));
    }
  }
  if (lowest.empty()) throw std::runtime_error(file + " has no game of 40 moves or more");
  std::vector<Record> games;
  games.reserve(lowest.size());
  for (auto& [hash, record] : lowest) games.push_back(std::move(record));
  return games;
}

int run_tool(int argc, const char* const* argv, std::string_view usage,
             const std::function<void(const std::vector<std::string>&)>& work) {
  try {
    work({argv + 1, argv + argc});
    return 0;
  } catch (const std::logic_error&) {
    std::cerr << "usage: " << argv[0] << ' ' << usage << '\n';
    return 2;
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}

}  // namespace boardlog::bench
