#include "engine/query/repertoire.hpp"

#include <algorithm>

#include "engine/core/supervisor.hpp"
#include "engine/model/arrivals.hpp"

namespace boardlog {
namespace {

/// Where the sides need not alternate, a move is written with its piece's letter first.
Side side_that_plays(const Position& before, Move move) {
  if (const auto turn = before.turn()) return turn->side;
  const std::string_view letters = before.kind().piece_letters();
  return letters.find(before.notate(move).front()) < letters.size() / 2 ? Side::first
                                                                        : Side::second;
}

}  // namespace

Repertoire::Repertoire(const Record& record, Side side) : tree_(record), side_(side) {
  for (std::size_t line = 0; line < tree_.line_count(); ++line) {
    check_in();
    const auto id = static_cast<LineId>(line);
    // A variation begins at a position of an earlier line, so only the start is new here.
    Place place = add(tree_.line(id).start, {});
    tree_.for_each_step(id, [&](const MoveTree::Step& step) {
      std::vector<Move>& prepared = entries_[place].moves;
      if (std::ranges::count(prepared, step.node.move) == 0) prepared.push_back(step.node.move);
      place = add(step.after, step.address);
    });
  }
}

std::optional<Repertoire::Place> Repertoire::find(const Position& position,
                                                  std::uint32_t hash) const {
  for (auto [found, end] = by_hash_.equal_range(hash); found != end; ++found) {
    if (are_same(position, entries_[found->second].position)) return found->second;
  }
  return std::nullopt;
}

Repertoire::Place Repertoire::add(const Position& position, Address address) {
  const std::uint32_t hash = hash_of(position);
  if (const auto place = find(position, hash)) return *place;
  by_hash_.emplace(hash, entries_.size());
  entries_.push_back({position, address});
  return entries_.size() - 1;
}

Repertoire::Course Repertoire::course_of(const Record& game) const {
  Course course;
  if (game.kind() != start().kind()) return course;
  const std::vector<std::uint32_t> hashes = hashes_of(game.start, game.moves);
  Position position = game.start;
  std::size_t played = 0;
  std::optional<Place> last;
  bool has_ended_a_line = false;
  for (std::size_t move = 0; move < hashes.size(); ++move) {
    std::optional<Place> here;
    if (by_hash_.contains(hashes[move])) {
      position = position.after(std::span(game.moves).subspan(played, move - played));
      played = move;
      here = find(position, hashes[move]);
    }
    if (here) {
      course.deviates = false;
      has_ended_a_line = has_ended_a_line || moves(*here).empty();
    } else if (last && !moves(*last).empty()) {
      const Move made = game.moves[move - 1];
      course.exits.push_back(
          {*last, made, move, side_that_plays(entries_[*last].position, made) == side_});
      course.deviates = !has_ended_a_line;
    }
    last = here;
  }
  return course;
}

}  // namespace boardlog
