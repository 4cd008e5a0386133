#include "storage/projections/fact_block.hpp"

#include <algorithm>
#include <deque>

#include "engine/text/ascii.hpp"
#include "engine/text/byte_marks.hpp"
#include "storage/model/sameness.hpp"

namespace boardlog {
namespace {

/// The columns of numbers, in their order.
enum Field : std::uint8_t {
  status_field,
  length_field,
  digest_field,
  digest_change_field,
  order_field,
  missed_field,
  /// One for each letter, since most need only a bit or two.
  first_least_field,
  field_count = first_least_field + Trace::most_letters
};

// A status: bits 0-1 the outcome, then these two, and then the place in the block's list of kinds.
constexpr unsigned removed_bit = 4;
constexpr unsigned header_bit = 8;
constexpr unsigned kind_shift = 4;

class ColumnEncoder {
 public:
  explicit ColumnEncoder(std::string_view key) : key_(key) {}

  [[nodiscard]] std::string_view key() const { return key_; }

  /// By open addressing: a table of nodes would take most of the time that a block costs.
  void set(std::size_t row, std::string_view value) {
    std::size_t slot = hash_bytes(value) % slots_.size();
    while (slots_[slot] != 0 && values_[slots_[slot]] != value) slot = (slot + 1) % slots_.size();
    if (slots_[slot] == 0) {
      slots_[slot] = static_cast<std::uint16_t>(values_.size());
      values_.push_back(value);
    }
    rows_[row] = slots_[slot];
  }

  void put_in(std::string& out) const {
    std::string lines;
    for (const std::string_view value : std::span(values_).subspan(1)) lines.append(value) += '\n';
    put(out, key_, lines, PackedNumbers::pack(rows_));
  }

 private:
  std::string_view key_;
  std::vector<std::string_view> values_{""};
  std::array<std::uint16_t, 4 * fact_block_size> slots_{};
  std::array<std::uint64_t, fact_block_size> rows_{};
};

/// The column of each key; nothing if a key is repeated, or there would be too many.
std::optional<std::vector<ColumnEncoder*>> columns_for(std::string_view keys,
                                                       std::deque<ColumnEncoder>& all) {
  constexpr std::size_t most_columns = 96;
  std::vector<ColumnEncoder*> columns;
  while (!keys.empty()) {
    const std::string_view key = take_until(keys, '\n');
    const auto known = std::ranges::find_if(
        all, [&](const auto& column) { return equal_ignoring_case(column.key(), key); });
    if (known == all.end() ? all.size() == most_columns : std::ranges::count(columns, &*known) > 0)
      return std::nullopt;
    columns.push_back(known == all.end() ? &all.emplace_back(key) : &*known);
  }
  return columns;
}

}  // namespace

Summary Summary::of(const Record& record, const std::optional<Position>& last) {
  const auto tag = record.tags.find("Result");
  const Outcome outcome = tag ? outcome_of(*tag) : record.final_position().outcome();
  return {digest_of(record), outcome, trace_of(record, last)};
}

void FactBlockBuilder::set(std::size_t row, const GameFacts& facts, std::string_view tag_keys,
                           std::string_view tag_values) {
  constexpr std::size_t longest_tags = 2048;
  Row& own = rows_[row].emplace(Row{facts, nullptr, values_.size()});
  if (tag_keys.size() + tag_values.size() > longest_tags) return;
  const auto known = key_lists_.find(tag_keys);
  own.keys = &*(known != key_lists_.end() ? known : key_lists_.emplace(tag_keys).first);
  values_ += tag_values;
}

std::string FactBlockBuilder::encode(Seq seq) const {
  std::vector<GameKind> kinds;
  std::vector<std::vector<std::uint64_t>> numbers(field_count,
                                                  std::vector<std::uint64_t>(fact_block_size));
  std::deque<ColumnEncoder> columns;
  std::map<const std::string*, std::optional<std::vector<ColumnEncoder*>>> layouts{
      {nullptr, std::nullopt}};
  for (std::size_t row = 0; row < fact_block_size; ++row) {
    if (!rows_[row]) continue;
    const auto& [facts, keys, offset] = *rows_[row];
    const auto [layout, is_new] = layouts.try_emplace(keys);
    if (is_new) layout->second = columns_for(*keys, columns);
    if (layout->second) {
      ShortLines values(std::string_view(values_).substr(offset));
      for (ColumnEncoder* column : *layout->second) column->set(row, values.take());
    }
    const auto kind =
        static_cast<std::uint64_t>(std::ranges::find(kinds, facts.kind) - kinds.begin());
    if (kind == kinds.size()) kinds.push_back(facts.kind);
    numbers[status_field][row] = kind << kind_shift | (layout->second ? header_bit : 0) |
                                 (facts.removed ? removed_bit : 0) |
                                 static_cast<unsigned>(facts.summary.outcome);
    numbers[length_field][row] = facts.moves;
    numbers[digest_field][row] = facts.summary.digest;
    numbers[digest_change_field][row] = facts.summary.digest ^ facts.first_digest;
    const Trace& trace = facts.summary.trace;
    numbers[order_field][row] = trace.order;
    numbers[missed_field][row] = trace.missed;
    for (unsigned letter = 0; letter < Trace::most_letters; ++letter)
      numbers[first_least_field + letter][row] = trace.least_of(letter);
  }
  std::string names;
  for (const GameKind kind : kinds) names.append(kind.name()) += '\n';
  std::string data = packed(seq, names);
  for (const auto& column : numbers) put(data, PackedNumbers::pack(column));
  for (const ColumnEncoder& column : columns) column.put_in(data);
  return data;
}

FactBlock::FactBlock(std::string data) : data_(std::move(data)), numbers_(field_count) {
  Unpacker rest(data_);
  std::string_view text;
  for (rest.take(seq_, text); !text.empty();) {
    const auto kind = GameKind::named(take_until(text, '\n'));
    if (!kind) throw Damage("the facts have an unknown kind of game");
    kinds_.push_back(*kind);
  }
  for (PackedNumbers& column : numbers_) {
    rest.take(text);
    column = {text, fact_block_size};
  }
  while (!rest.rest().empty()) {
    Column& column = columns_.emplace_back();
    rest.take(column.key, column.values, text);
    column.rows = {text, fact_block_size};
  }
}

bool FactBlock::has_header(std::size_t row) const {
  return (numbers_[status_field][row] & header_bit) != 0;
}

bool FactBlock::is_removed(std::size_t row) const {
  return (numbers_[status_field][row] & removed_bit) != 0;
}

std::uint32_t FactBlock::digest(std::size_t row) const {
  return static_cast<std::uint32_t>(numbers_[digest_field][row]);
}

std::uint32_t FactBlock::first_digest(std::size_t row) const {
  return digest(row) ^ static_cast<std::uint32_t>(numbers_[digest_change_field][row]);
}

Header FactBlock::header(std::size_t row) {
  const std::uint64_t status = numbers_[status_field][row];
  return {.kind = kinds_.at(status >> kind_shift),
          .moves = numbers_[length_field][row],
          .columns = this,
          .row = row,
          .usual_outcome = static_cast<Outcome>(status & 3U)};
}

Trace FactBlock::trace(std::size_t row) const {
  Trace trace{.order = numbers_[order_field][row],
              .missed = static_cast<std::uint32_t>(numbers_[missed_field][row])};
  for (unsigned letter = 0; letter < Trace::most_letters; ++letter)
    trace.least |= numbers_[first_least_field + letter][row] << (4 * letter);
  return trace;
}

const TagColumn& FactBlock::column(std::string_view key) {
  static const TagColumn missing{.rows = std::vector<std::uint16_t>(fact_block_size)};
  const auto column = std::ranges::find_if(
      columns_, [&](const Column& own) { return equal_ignoring_case(own.key, key); });
  if (column == columns_.end()) return missing;
  if (column->opened) return *column->opened;
  TagColumn& opened = column->opened.emplace(missing);
  opened.values.reserve(fact_block_size + 1);
  for (ShortLines rest(column->values); !rest.is_at_end();) opened.values.push_back(rest.take());
  for (std::size_t row = 0; row < fact_block_size; ++row)
    opened.rows[row] =
        static_cast<std::uint16_t>(std::min(column->rows[row], opened.values.size() - 1));
  return opened;
}

}  // namespace boardlog
