#include "engine/query/openings.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "engine/core/hash.hpp"
#include "engine/core/limits.hpp"
#include "engine/logs/log_reader.hpp"
#include "engine/logs/validate.hpp"
#include "engine/model/arrivals.hpp"
#include "engine/query/header.hpp"
#include "engine/query/opening_table.hpp"
#include "engine/text/ascii.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog {

std::string Opening::text() const {
  return eco.empty() || name.empty() ? eco + name : eco + ' ' + name;
}

std::string opening_name(std::string_view opening, std::string_view variation,
                         std::string_view subvariation) {
  if (!is_informative(opening)) return "";
  std::string name(opening);
  if (is_informative(variation)) name.append(": ").append(variation);
  if (is_informative(subvariation)) name.append(", ").append(subvariation);
  return name;
}

Opening opening_in(const Tags& tags) {
  const std::string_view eco = trim(tags["ECO"]);
  const std::string_view name = tags["Opening"];
  return {std::string(is_informative(eco) ? eco : ""),
          name.empty() ? "" : opening_name(name, tags["Variation"], tags["SubVariation"])};
}

Result<void> OpeningBook::add(const std::string& file, TextSource text) {
  TextWindow window(std::move(text));
  while (window.extend()) {
  }
  if (window.failure()) return tl::unexpected(in_file(file, *window.failure()));
  if (!window.is_last())
    return tl::unexpected(
        in_file(file, {fmt::format("a book of openings may have {} MB", limits::written_mebibytes),
                       Code::past_limit}));
  auto added = is_opening_table(window.text()) ? add_table(file, window.text())
                                               : add_games(file, window.text());
  std::ranges::sort(keys_);
  note_keys();
  return added;
}

void OpeningBook::add(const Position& position, const Opening& opening) {
  keys_.push_back(std::uint64_t{hash_of(position)} << 32U | entries_.size());
  entries_ += identity_of(position) + opening.eco + '\n' + opening.name + '\n';
}

void OpeningBook::note_keys() {
  for (const std::uint64_t key : keys_) may_have_.set((key >> 32U) % may_have_.size());
}

std::string OpeningBook::save() const { return packed(keys_, entries_); }

OpeningBook OpeningBook::load(std::string_view saved) {
  OpeningBook book;
  std::string_view entries;
  BasicUnpacker<std::length_error>(saved).take(book.keys_, entries);
  book.entries_ = entries;
  book.note_keys();
  return book;
}

Result<void> OpeningBook::add_table(const std::string& file, std::string_view text) {
  return read_opening_table(
      file, text, [&](const Position& last, const std::string& eco, const std::string& name) {
        add(last, {eco, name});
      });
}

Result<void> OpeningBook::add_games(const std::string& file, std::string_view text) {
  LogReader reader(source_of(text), {.likely_game = game_by_extension(file)});
  bool has_names = false;
  Record record;
  for (WrittenGame game; reader.next(game);) {
    const Opening opening = opening_in(game.tags);
    if (opening == Opening{}) continue;
    if (const auto fault = validate(game, record).fault)
      return tl::unexpected(refusal_of(file, game, *fault));
    add(record.final_position(), opening);
    has_names = true;
  }
  if (has_names) return {};
  return tl::unexpected(
      in_file(file, {"it is no book of openings, which needs games with ECO or Opening tags, or "
                     "the columns eco, name and pgn",
                     Code::no_game_found}));
}

std::optional<Opening> OpeningBook::at(const Position& position) const {
  const std::uint64_t hash = hash_of(position);
  for (auto key = std::ranges::lower_bound(keys_, hash << 32U);
       key != keys_.end() && *key >> 32U == hash; ++key) {
    std::string_view entry = std::string_view(entries_).substr(*key & 0xFFFFFFFFU);
    if (skip(entry, identity_of(position)))
      return Opening{std::string(take_until(entry, '\n')), std::string(take_until(entry, '\n'))};
  }
  return std::nullopt;
}

std::optional<std::size_t> OpeningBook::moves_known(const Position& start,
                                                    std::span<const Move> moves) const {
  if (keys_.empty()) return std::nullopt;
  // No opening is this long, and `show` must not replay the whole of a very long game.
  constexpr std::size_t most_moves = 1000;
  const std::vector<std::uint32_t> hashes =
      hashes_of(start, moves.first(std::min(moves.size(), most_moves)));
  for (std::size_t move = hashes.size(); move-- > 0;) {
    if (!may_have_[hashes[move] % may_have_.size()]) continue;
    const auto key = std::ranges::lower_bound(keys_, std::uint64_t{hashes[move]} << 32U);
    if (key == keys_.end() || *key >> 32U != hashes[move]) continue;
    if (at(start.after(moves.first(move)))) return move;
  }
  return std::nullopt;
}

std::optional<Opening> OpeningBook::of(const Position& start, std::span<const Move> moves) const {
  const auto known = moves_known(start, moves);
  return known ? at(start.after(moves.first(*known))) : std::nullopt;
}

Opening OpeningBook::of(const Record& record) const {
  Opening own = opening_in(record.tags);
  const auto known =
      own.eco.empty() || own.name.empty() ? of(record.start, record.moves) : std::nullopt;
  if (known && own.eco.empty()) own.eco = known->eco;
  if (known && own.name.empty()) own.name = known->name;
  return own;
}

}  // namespace boardlog
