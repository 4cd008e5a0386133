#pragma once

// The only place that lists the games.

#include "engine/games/checkers/checkers.hpp"
#include "engine/games/chess/chess960.hpp"
#include "engine/games/draughts/draughts.hpp"
#include "engine/games/go/go.hpp"
#include "engine/games/messenger/messenger.hpp"
#include "engine/games/othello/othello.hpp"
#include "engine/games/yut/yut.hpp"

namespace boardlog {

/// Gives a variadic template the games as its arguments. Where a log could be of several games,
/// the earliest here is taken.
template <template <class...> class List>
using AllGames =
    List<messenger::Messenger, chess::Chess, checkers::Checkers, yut::Yut, chess::Chess960,
         draughts::International, draughts::Russian, draughts::Brazilian, go::Go, othello::Othello>;

/// The game of a pattern or a line of moves, where none is named.
using UsualGame = chess::Chess;

}  // namespace boardlog
