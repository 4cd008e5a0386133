#include "engine/query/repertoire.hpp"

#include <algorithm>

#include "engine/core/supervisor.hpp"
#include "engine/model/arrivals.hpp"
#include "engine/model/images.hpp"
#include "engine/query/sought.hpp"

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
    Image here = add(tree_.line(id).start, {});
    tree_.for_each_step(id, [&](const MoveTree::Step& step) {
      std::vector<Move>& prepared = entries_[here.place].moves;
      const Move move = image_of(step.node.move, start(), here.symmetry.inverse());
      if (std::ranges::count(prepared, move) == 0) prepared.push_back(move);
      here = add(step.after, step.address);
    });
  }
}

std::optional<Repertoire::Image> Repertoire::find(const Position& position,
                                                  std::uint32_t hash) const {
  for (auto [found, end] = by_hash_.equal_range(hash); found != end; ++found) {
    const Image& image = found->second;
    if (are_same(position, image_of(entries_[image.place].position, image.symmetry))) return image;
  }
  return std::nullopt;
}

Repertoire::Image Repertoire::add(const Position& position, Address address) {
  if (const auto known = find(position, hash_of(position))) return *known;
  const Place place = entries_.size();
  entries_.push_back({position, address});
  for (const Symmetry symmetry : symmetries_of(position.kind())) {
    const Position image = image_of(position, symmetry);
    const std::uint32_t hash = hash_of(image);
    if (!find(image, hash)) by_hash_.emplace(hash, Image{place, symmetry});
  }
  return {place};
}

std::vector<Move> Repertoire::expected_at(const Exit& exit) const {
  std::vector<Move> moves = entries_[exit.place].moves;
  for (Move& move : moves) move = image_of(move, start(), exit.symmetry);
  return moves;
}

Move Repertoire::move_for(const Exit& exit) const {
  const Position& own = position(exit.place);
  return Sought(own).as_played_here({.start = image_of(own, exit.symmetry)}, 0, exit.move);
}

Repertoire::Course Repertoire::course_of(const Record& game) const {
  Course course;
  if (game.kind() != start().kind()) return course;
  const std::vector<std::uint32_t> hashes = hashes_of(game.start, game.moves);
  Position position = game.start;
  std::size_t played = 0;
  std::optional<Image> last;
  bool has_ended_a_line = false;
  for (std::size_t move = 0; move < hashes.size(); ++move) {
    std::optional<Image> here;
    if (by_hash_.contains(hashes[move])) {
      position = position.after(std::span(game.moves).subspan(played, move - played));
      played = move;
      here = find(position, hashes[move]);
    }
    if (here) {
      course.deviates = false;
      has_ended_a_line = has_ended_a_line || entries_[here->place].moves.empty();
    } else if (last && !entries_[last->place].moves.empty()) {
      const Move made = game.moves[move - 1];
      const bool is_own = side_that_plays(entries_[last->place].position, made) == side_;
      course.exits.push_back({last->place, made, move, is_own, last->symmetry});
      course.deviates = !has_ended_a_line;
    }
    last = here;
  }
  return course;
}

}  // namespace boardlog
