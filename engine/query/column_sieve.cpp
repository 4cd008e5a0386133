#include "engine/query/column_sieve.hpp"

#include "engine/query/particulars.hpp"
#include "engine/query/player_name.hpp"

namespace boardlog {

ColumnSieve::ColumnSieve(const Filter& filter) {
  for (const auto& [key, value] : filter.tags)
    meshes_.push_back(
        {{key}, [wanted = std::string_view(value)](auto own) { return own == wanted; }});
  if (!filter.white.empty()) meshes_.push_back({{"White"}, NameTest(filter.white)});
  if (!filter.black.empty()) meshes_.push_back({{"Black"}, NameTest(filter.black)});
  for (const std::string& name : filter.names)
    meshes_.push_back({{"White", "Black"}, NameTest(name)});
  for (const Range<int>& range : {filter.elo, filter.white_elo})
    add_rating({"WhiteElo", "WhiteRating"}, range);
  for (const Range<int>& range : {filter.elo, filter.black_elo})
    add_rating({"BlackElo", "BlackRating"}, range);
}

void ColumnSieve::add_rating(std::vector<std::string_view> keys, const Range<int>& range) {
  if (!range.is_set()) return;
  meshes_.push_back({std::move(keys), [range](std::string_view value) {
                       const int rating = read_rating(value);
                       return rating != 0 && range.holds(rating);
                     }});
}

// Only the test of a value has a branch that depends on the games.
void ColumnSieve::sift(TagColumns& columns, std::vector<std::uint16_t>& rows) const {
  for (const Mesh& mesh : meshes_) {
    std::vector<std::uint8_t> stays(rows.size());
    for (const std::string_view key : mesh.keys) {
      const TagColumn& column = columns.column(key);
      // First whether each value occurs in these rows, and then whether it also passes.
      std::vector<std::uint8_t> marks(column.values.size());
      for (const std::uint16_t row : rows) marks[column.rows[row]] = 1;
      for (std::size_t n = 0; n < marks.size(); ++n)
        marks[n] = marks[n] != 0 && mesh.passes(column.values[n]) ? 1 : 0;
      for (std::size_t n = 0; n < rows.size(); ++n) stays[n] |= marks[column.rows[rows[n]]];
    }
    std::size_t kept = 0;
    for (std::size_t n = 0; n < rows.size(); ++n) {
      rows[kept] = rows[n];
      kept += stays[n];
    }
    rows.resize(kept);
    if (rows.empty()) return;
  }
}

}  // namespace boardlog
