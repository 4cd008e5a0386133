#pragma once

#include "storage/events/walk.hpp"
#include "storage/scan.hpp"

namespace boardlog {

/// `visit_games`, of only those games that are among the candidates.
Omissions visit_among(History& history, unsigned threads, IdSet candidates,
                      const Selection& selection, const GameVisitor& visitor);

}  // namespace boardlog
