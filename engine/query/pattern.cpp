#include "engine/query/pattern.hpp"

#include <algorithm>
#include <bit>

#include "engine/query/replay.hpp"
#include "engine/query/shape_search.hpp"
#include "engine/text/ascii.hpp"

namespace boardlog {
namespace {

using Term = Pattern::Term;

bool allows(const Term& term, int difference) {
  if (difference == term.number) return term.may_be_equal;
  return difference < term.number ? term.may_be_less : term.may_be_more;
}

/// The main line's glyphs, sorted: each with the move that it follows.
using MoveGlyphs = std::vector<std::pair<const Move*, std::uint8_t>>;

MoveGlyphs glyphs_of(const Record& record) {
  MoveGlyphs glyphs;
  std::size_t depth = 0;
  for (const Note& note : record.notes) {
    if (note.kind == Note::Kind::open) ++depth;
    if (note.kind == Note::Kind::close) --depth;
    if (note.kind == Note::Kind::glyph && depth == 0 && note.after > 0)
      glyphs.emplace_back(&record.moves.at(note.after - 1),
                          parse_number<std::uint8_t>(note.text).value_or(0));
  }
  std::ranges::sort(glyphs);
  return glyphs;
}

/// What terms ask of a game, beside the position at hand.
struct Sidelights {
  MoveGlyphs glyphs;
  ShapeTimes shapes;
};

template <Game G>
class PatternFinder {
 public:
  using State = typename G::State;
  using Cells = CellsOf<G>;

  /// Each step is taken as early as it can be, which leaves the most room for the next.
  [[gnu::flatten]] static std::optional<std::size_t> find(const Pattern::Steps& steps,
                                                          const State& start,
                                                          std::span<const Move> moves,
                                                          Sidelights& lights) {
    Replay<G> replay(start, moves);
    auto step = steps.begin();
    for (std::size_t run = 0;;) {
      const Term* unmet = unmet_in(*step, replay, lights);
      run = unmet == nullptr ? run + 1 : 0;
      if (run == step->length) {
        if (++step == steps.end()) return replay.place() + 1 - run;
        run = 0;
      }
      if (replay.next() == nullptr) return std::nullopt;
      const Obstacle obstacle =
          unmet != nullptr && step->choices.size() == 1 ? obstacle_to(*unmet, replay) : Obstacle{};
      // Most of a search is spent here.
      replay.play_while([&](unsigned /*changed*/) { return obstacle.stands_in(replay); });
    }
  }

 private:
  /// A quick proof, by one letter's pieces, that a term is still unmet. The empty one never stands.
  struct Obstacle {
    unsigned letter = 0;
    Cells places = {};
    Cells pieces = {};
    bool stands_while_same = false;

    [[nodiscard]] bool stands_in(const Replay<G>& replay) const {
      return ((replay.pieces(letter) & places) == pieces) == stands_while_same;
    }
  };

  static Obstacle obstacle_to(const Term& term, const Replay<G>& replay) {
    const unsigned letters = term.left.letters;
    const auto places = narrowed<Cells>(term.left.places);
    if (term.forbids_pieces()) {
      for (unsigned rest = letters; rest != 0; rest &= rest - 1) {
        const auto letter = static_cast<unsigned>(std::countr_zero(rest));
        if ((replay.pieces(letter) & places) != Cells{}) return {letter, places, {}, false};
      }
    }
    if (term.right.letters != 0 || !std::has_single_bit(letters)) return {};
    const auto letter = static_cast<unsigned>(std::countr_zero(letters));
    return {letter, places, replay.pieces(letter) & places, true};
  }

  static int count(const Replay<G>& replay, const Pattern::Count& what) {
    int pieces = 0;
    for (unsigned letters = what.letters; letters != 0; letters &= letters - 1) {
      Cells places = replay.pieces(static_cast<unsigned>(std::countr_zero(letters))) &
                     narrowed<Cells>(what.places);
      if constexpr (std::same_as<Cells, WideCells>) {
        pieces += static_cast<int>(count_cells(places));
      } else {
        // Counts are small, and not every processor can count bits at once.
        for (; places != 0; places &= places - 1) ++pieces;
      }
    }
    return pieces;
  }

  static int pieces_in(const State& state) {
    int pieces = 0;
    for (unsigned letter = 0; letter < G::piece_letters.size(); ++letter)
      pieces += static_cast<int>(count_cells(G::pieces(state, letter)));
    return pieces;
  }

  [[gnu::noinline]] static bool is_played(const Term& term, const State& state, Move move) {
    return G::fits(state, *std::any_cast<typename G::Written>(&term.move), move) &&
           (!term.captures || pieces_in(G::reduce(state, move)) < pieces_in(state)) &&
           (term.marks.empty() || contains(term.marks, G::notate(state, move).back()));
  }

  static bool holds(const Term& term, Replay<G>& replay, Sidelights& lights) {
    if (term.kind == Term::Kind::count)
      return allows(term, count(replay, term.left) - count(replay, term.right));
    if (term.kind == Term::Kind::turn)
      return G::turn(replay.state()).value_or(Turn{}).side == term.side;
    const Move* next = replay.next();
    if (term.kind == Term::Kind::shape) return lights.shapes.stands_before(next, *term.shape);
    return next != nullptr && is_played(term, replay.state(), *next) &&
           (!term.glyph || std::ranges::binary_search(lights.glyphs, std::pair(next, *term.glyph)));
  }

  /// Null if the step holds.
  [[gnu::noinline]] static const Term* unmet_in(const Pattern::Step& step, Replay<G>& replay,
                                                Sidelights& lights) {
    const Term* unmet = nullptr;
    for (const std::vector<Term>& terms : step.choices) {
      const auto term = std::ranges::find_if_not(
          terms, [&](const Term& each) { return holds(each, replay, lights); });
      if (term == terms.end()) return nullptr;
      unmet = &*term;
    }
    return unmet;
  }
};

/// False if the term allows fewer pieces on the whole board than the game ever had.
bool may_hold(const Term& term, Trace trace) {
  if (term.kind != Term::Kind::count || term.may_be_more || term.right.letters != 0 ||
      ~narrowed<std::uint64_t>(term.left.places) != 0)
    return true;
  int least = 0;
  for (unsigned letters = term.left.letters; letters != 0; letters &= letters - 1)
    least += static_cast<int>(trace.least_of(static_cast<unsigned>(std::countr_zero(letters))));
  return least < term.number || allows(term, least);
}

bool implies(const std::vector<Term>& terms, const Landmark& landmark) {
  const unsigned letter = 1U << landmark.letter;
  std::uint64_t allowed = ~std::uint64_t{0};
  for (const Term& term : terms) {
    if (term.forbids_pieces() && (term.left.letters & letter) != 0)
      allowed &= ~narrowed<std::uint64_t>(term.left.places);
  }
  const auto demands_a_piece_there = [&](const Term& term) {
    return term.kind == Term::Kind::count && term.left.letters == letter &&
           term.right.letters == 0 && !allows(term, 0) &&
           (narrowed<std::uint64_t>(term.left.places) & allowed & ~landmark.held) == 0;
  };
  return (landmark.empty & allowed) == 0 &&
         (landmark.held == 0 || std::ranges::any_of(terms, demands_a_piece_there));
}

std::uint32_t landmarks_implied_by(const std::vector<Term>& terms, GameKind kind) {
  const auto landmarks = kind.visit([]<Game G>(G) -> std::vector<Landmark> {
    if constexpr (Landmarked<G>) return G::landmarks();
    return {};
  });
  std::uint32_t implied = 0;
  for (std::size_t n = 0; n < landmarks.size(); ++n)
    implied |= implies(terms, landmarks[n]) ? 1U << n : 0;
  return implied;
}

/// Empty unless each form is one step, whose choices are each one shape.
std::vector<const StoneShape*> lone_shapes_of(const std::vector<Pattern::Steps>& forms) {
  std::vector<const StoneShape*> shapes;
  for (const Pattern::Steps& steps : forms) {
    if (steps.size() != 1 || steps[0].length != 1) return {};
    for (const std::vector<Term>& terms : steps[0].choices) {
      if (terms.size() != 1 || !terms[0].shape) return {};
      shapes.push_back(terms[0].shape.get());
    }
  }
  return shapes;
}

}  // namespace

Pattern::Pattern(GameKind kind, std::vector<Steps> forms)
    : kind_(kind),
      forms_(std::make_shared<std::vector<Steps>>(std::move(forms))),
      lone_shapes_(lone_shapes_of(*forms_)) {
  // A search waits on the first term that is unmet. Those that forbid pieces stay so the longest,
  // and only counts can be waited on.
  const auto is_count = [](const Term& term) { return term.kind == Term::Kind::count; };
  for (Steps& steps : *forms_) {
    for (Step& step : steps) {
      for (std::vector<Term>& terms : step.choices) {
        std::ranges::stable_partition(terms, is_count);
        std::ranges::stable_partition(terms, &Term::forbids_pieces);
        step.landmarks.push_back(landmarks_implied_by(terms, kind));
        for (const Term& term : terms) asks_for_glyphs_ = asks_for_glyphs_ || term.glyph;
      }
    }
  }
}

Pattern Pattern::of_pieces(const Position& position) {
  std::vector<Term> terms;
  position.visit([&]<Game G>(G, const auto& state) {
    for (unsigned letter = 0; letter < G::piece_letters.size(); ++letter) {
      const WideCells places = widened(G::pieces(state, letter));
      terms.push_back({.left = {1U << letter, places},
                       .number = static_cast<int>(count_cells(places)),
                       .may_be_equal = true});
      terms.push_back({.left = {1U << letter, ~places}, .may_be_equal = true});
    }
  });
  Pattern pattern(position.kind(), {{Step{{terms}}}});
  pattern.footprint_.emplace(position);
  return pattern;
}

std::optional<std::size_t> Pattern::find_in(const Record& record) const {
  std::optional<std::size_t> earliest;
  if (record.kind() != kind_) return earliest;
  if (!lone_shapes_.empty()) return first_occurrence(lone_shapes_, record);
  Sidelights lights{asks_for_glyphs_ ? glyphs_of(record) : MoveGlyphs{}, ShapeTimes(record)};
  for (const Steps& steps : *forms_) {
    const auto found = record.start.visit([&]<Game G>(G, const auto& start) {
      return PatternFinder<G>::find(steps, start, record.moves, lights);
    });
    if (found && (!earliest || found < earliest)) earliest = found;
  }
  return earliest;
}

bool Pattern::may_occur(Trace trace) const {
  const auto may_all_hold = [&](const std::vector<Term>& terms) {
    return std::ranges::all_of(terms, [&](const Term& term) { return may_hold(term, trace); });
  };
  const auto may_be_taken = [&](const Step& step) {
    for (std::size_t n = 0; n < step.choices.size(); ++n) {
      if ((step.landmarks[n] & trace.missed) == 0 && may_all_hold(step.choices[n])) return true;
    }
    return false;
  };
  if (footprint_) return footprint_->fits(trace);
  return std::ranges::any_of(
      *forms_, [&](const Steps& steps) { return std::ranges::all_of(steps, may_be_taken); });
}

std::vector<NamedPattern> named_patterns(GameKind kind) {
  return kind.visit([]<Game G>(G) -> std::vector<NamedPattern> {
    if constexpr (Patterned<G>) return G::patterns();
    return {};
  });
}

}  // namespace boardlog
