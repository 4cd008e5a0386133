#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/query/filter.hpp"
#include "engine/query/order.hpp"
#include "storage/model/game_visitor.hpp"
#include "storage/model/omissions.hpp"
#include "storage/store.hpp"

namespace boardlog {

struct Shortlist;

struct Selection {
  std::vector<GameId> ids;  ///< Empty for every game.
  Filter filter;
  std::optional<std::size_t> limit;  ///< Stop after this many.
  Order order = {};
  std::size_t offset = 0;  ///< Pass over this many first.
  /// What an earlier pass over the games found. It saves time, and never changes an answer.
  std::shared_ptr<const Shortlist> shortlist = nullptr;
};

/// Goes through the selected games in their order, as they stood when it began.
/// No lock is held while a result is taken, so a slow reader never holds up a writer.
Omissions visit_games(Store& store, const Selection& selection, const GameVisitor& visitor);

struct Page {
  std::vector<GameId> ids;  ///< In their order, from the offset to the limit.
  std::size_t total = 0;    ///< Of the games that match.
  Omissions omissions;
};

Page find_page(Store& store, const Selection& selection);

/// The kinds of which the store has, or has had, a game.
std::vector<GameKind> stored_kinds(Store& store);

/// The number of the newest event; 0 if there is none.
Seq last_event(Store& store);

/// Makes a game's output, and says whether the game is wanted. Runs on several threads at once.
using Prepare = std::function<bool(const StoredGame& game, std::string& output)>;
/// Receives each wanted game and its output, one at a time. It must not use the same store.
using Deliver = std::function<void(const StoredGame& game, std::string_view output)>;

/// `visit_games`, where the results are text.
Omissions scan(Store& store, const Selection& selection, const Prepare& prepare,
               const Deliver& deliver);

}  // namespace boardlog
