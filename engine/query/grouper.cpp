#include "engine/query/grouper.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "engine/core/hash.hpp"
#include "engine/query/entrants.hpp"
#include "engine/query/names.hpp"
#include "engine/query/player_name.hpp"
#include "engine/text/ascii.hpp"

namespace boardlog {

Result<void> Grouper::check(const std::string& key, const Filter& filter) {
  if (!GroupKey(key, nullptr).needs_a_player() || Matcher(filter).names_a_player()) return {};
  return refuse(Code::usage, fmt::format("whose {}? Name a player with ‹name›, ‹white› or ‹black›",
                                         key == "colour" ? "colour" : "opponents"));
}

Grouper::Grouper(const std::string& key, const Filter& filter)
    : key_(key, filter.book.get()), matcher_(filter), by_tag_(key, [this](std::string_view text) {
        return is_informative(trim(text)) ? &value_of(std::string(trim(text))) : nullptr;
      }) {}

Grouper::Value& Grouper::value_of(const std::string& text) {
  Value*& value = by_text_[text];
  if (value != nullptr) return *value;
  value = &values_.emplace_back(Value{text, bins_++});
  if (!key_.gives_names()) return *value;
  // Spellings of one name have a word that begins alike, though De Firmian is DeFirmian.
  for (const std::string& word : words_of(text)) {
    if (word.size() > 1) value->words |= std::uint64_t{1} << hash_bytes(word.substr(0, 2)) % 64;
  }
  if (value->words == 0) value->words = ~value->words;
  return *value;
}

Grouper::Value& Grouper::name_of(const Header& header, bool of_black) {
  Value& name = value_of(player_.of(header, of_black).value());
  ++name.games;
  const std::string_view id = trim(fide_ids_.at(of_black ? 1 : 0)(header));
  if (parse_number<std::uint64_t>(id).value_or(0) > 0 && !name.fide_ids.contains(id))
    name.fide_ids.emplace(id);
  return name;
}

void Grouper::place_both(const Header& header, const Counter& count) {
  const Value& white = name_of(header, false);
  const Value& black = name_of(header, true);
  count(white.bin, false);
  if ((white.words & black.words) == 0) return count(black.bin, true);
  const auto [pair, is_new] = between_alike_.try_emplace({&white, &black}, bins_);
  if (is_new) ++bins_;
  count(pair->second, true);
}

bool Grouper::place(const Header& header, const Counter& count) {
  if (key_.counts_both_sides()) {
    place_both(header, count);
    return true;
  }
  const bool as_black = matcher_.is_named_as_black(header);
  const Value* value = key_.is_a_tag() ? by_tag_(header) : nullptr;
  if (key_.gives_names()) value = &name_of(header, !as_black);
  if (value == nullptr) {
    const auto text = key_.of(header, as_black);
    if (!text) return false;
    value = &value_of(*text);
  }
  count(value->bin, as_black);
  return true;
}

std::vector<Grouper::Row> Grouper::rows_of_players() const {
  Entrants entrants;
  const auto enter = [&](const Value& name, const std::string& occasion) {
    // A filter goes by spelling, so namesakes with different IDs must stay in one row.
    const bool has_id = name.fide_ids.size() == 1 && name.text != GroupKey::unknown;
    return entrants.add(name.text, has_id ? *name.fide_ids.begin() : "", occasion);
  };
  std::map<const Value*, std::size_t> numbers;
  for (const Value& name : values_) numbers[&name] = enter(name, std::to_string(name.bin));
  for (const auto& [pair, bin] : between_alike_) {
    for (const Value* name : {pair.first, pair.second}) enter(*name, std::to_string(bin));
  }
  const Entrants::Players players = entrants.players();
  std::vector<Row> rows;
  std::vector<std::vector<const Value*>> names_of(players.names.size());
  std::map<const Value*, std::size_t> row_of;
  for (const Value& name : values_) names_of[players.of_entrant[numbers[&name]]].push_back(&name);
  for (std::vector<const Value*>& names : names_of) {
    // The fullest spelling comes first and names the row; of equals, the most used.
    std::ranges::sort(names, std::greater(), [](const Value* name) {
      return std::tuple(PlayerName(name->text).letters(), name->games,
                        std::string_view(name->text));
    });
    // One ID with names that have nothing in common is more likely a slip than a player.
    std::uint64_t common = ~std::uint64_t{0};
    for (const Value* name : names) common &= name->words;
    for (const Value* name : names) {
      if (common == 0 || name == names.front()) rows.emplace_back().key = name->text;
      rows.back().spellings.push_back(name->text);
      rows.back().bins.push_back(name->bin);
      row_of[name] = rows.size() - 1;
    }
  }
  for (const auto& [pair, bin] : between_alike_) {
    if (row_of[pair.first] != row_of[pair.second]) rows[row_of[pair.second]].bins.push_back(bin);
  }
  for (Row& row : rows) {
    std::ranges::sort(row.spellings);
    row.value = join_spellings(row.spellings);
    if (row.spellings.size() == 1) row.spellings.clear();
  }
  return rows;
}

std::vector<Grouper::Row> Grouper::rows() const {
  if (key_.gives_names()) return rows_of_players();
  std::vector<Row> rows;
  rows.reserve(values_.size());
  for (const Value& value : values_) rows.push_back({value.text, value.text, {}, {value.bin}});
  return rows;
}

}  // namespace boardlog
