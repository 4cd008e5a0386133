#pragma once

// A record's moves under some supposed changes, and how far they can be played.

#include <algorithm>
#include <map>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "engine/repair/evidence.hpp"
#include "engine/repair/referee.hpp"
#include "engine/repair/slips.hpp"
#include "engine/text/ascii.hpp"

namespace boardlog {

/// One supposed difference between what was written and what was played.
struct Change {
  enum class Kind : std::uint8_t { insert, replace, drop };

  std::size_t index = 0;  ///< Of the written move; an inserted one goes before it.
  Kind kind = Kind::replace;
  Move move{};
  double cost = 0;
  const std::string* meant = nullptr;  ///< The text that the writer meant, where that is supposed.

  [[nodiscard]] auto identity() const { return std::tuple(index, kind, move); }
};

/// In the order of the record.
using Changes = std::vector<Change>;

/// The written moves of a game, read once, and what each may have been meant to be.
template <Game G>
class Script {
 public:
  using Written = typename G::Written;
  struct Meaning {
    Written written;
    std::string text;
    double cost;
  };
  struct Step {
    std::optional<Written> written;  ///< Nothing if it cannot be read.
    std::size_t index = 0;
    const Change* change = nullptr;
  };

  explicit Script(const WrittenGame& game) : game_(game) {
    for (std::size_t index = 0; index < size(); ++index) {
      const auto written = G::read(text(index));
      written_.push_back(written ? std::optional(*written) : std::nullopt);
    }
  }

  [[nodiscard]] std::size_t size() const { return game_.moves.size(); }
  [[nodiscard]] std::string_view text(std::size_t index) const { return game_.move_text(index); }
  [[nodiscard]] bool is_gap(std::size_t index) const {
    return text(index) == "??" || contains(text(index), '_');
  }

  /// Adds to `work` the first time that it is asked about a move.
  const std::vector<Meaning>& meanings(std::size_t index, std::uint64_t& work) {
    const auto [found, is_new] = meanings_.try_emplace(text(index));
    auto& list = found->second;
    if (!is_new) return list;
    std::string plain(text(index));
    if (G::info.archives_capitals) std::ranges::transform(plain, plain.begin(), to_lower);
    for_each_meaning(plain, [&](const std::string& meant, double cost) {
      work += 3;
      if (const auto written = G::read(meant)) list.push_back({*written, meant, cost});
    });
    return list;
  }

  const Written& spelled(Move move) {
    if (code_of(move) >= spelled_.size()) spelled_.resize(code_of(move) + 1);
    auto& written = spelled_[code_of(move)];
    return written ? *written : written.emplace(*G::read(G::spell(move)));
  }

  /// The steps point into `changes`.
  std::vector<Step> steps_with(const Changes& changes) {
    std::vector<Step> steps;
    auto change = changes.begin();
    for (std::size_t index = 0; index < size(); ++index) {
      bool stands = true;
      for (; change != changes.end() && change->index == index; ++change) {
        if (change->kind != Change::Kind::drop)
          steps.push_back({spelled(change->move), index, &*change});
        stands = stands && change->kind == Change::Kind::insert;
      }
      if (stands) steps.push_back({written_[index], index});
    }
    return steps;
  }

 private:
  const WrittenGame& game_;
  std::vector<std::optional<Written>> written_;
  std::map<std::string_view, std::vector<Meaning>> meanings_;
  std::vector<std::optional<Written>> spelled_;  ///< By code.
};

/// The steps played as far as they go.
template <class State>
struct Playthrough {
  std::vector<State> states;  ///< Before each move, and after the last.
  std::vector<Move> moves;

  [[nodiscard]] std::optional<Move> move_before(std::size_t step) const {
    return step == 0 ? std::nullopt : std::optional(moves[step - 1]);
  }
};

template <class Referee, class Step>
Playthrough<typename Referee::State> play_through(Referee& referee, typename Referee::State state,
                                                  const std::vector<Step>& steps) {
  Playthrough<typename Referee::State> line{{state}, {}};
  for (const Step& step : steps) {
    const auto move = step.written ? referee.play(state, *step.written) : std::nullopt;
    if (!move) break;
    line.moves.push_back(*move);
    line.states.push_back(state);
  }
  return line;
}

}  // namespace boardlog
