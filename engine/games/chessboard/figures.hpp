#pragma once

#include "engine/core/picture.hpp"

namespace boardlog::chessboard::figures {

inline constexpr Silhouette pawn{
    "pawn",
    "M50 20a11 11 0 0 0-7 19.5L36 46v5h7c0 11-5 19-13 24v10h40V75c-8-5-13-13-13-24h7v-5l-7-6.5"
    "A11 11 0 0 0 50 20z",
    "M35 76h30"};
inline constexpr Silhouette knight{
    "knight",
    "M27 85v-9h5c0-12 14-17 17-29-5 4-10 4-14 7l-5 6c-4 2-13-2-13-8l13-20 6-6 1-12 9 9"
    "c22 1 30 22 28 53h3v9z",
    "M36 76h34M37 35l-1 2M55 32c8 6 11 18 11 34"};
inline constexpr Silhouette bishop{
    "bishop",
    "M50 11a5.5 5.5 0 0 0-3 10c-10 8-15 16-15 25 0 6 3 10 8 13l-3 6h5c-1 6-7 10-17 11v9h50v-9"
    "c-10-1-16-5-17-11h5l-3-6c5-3 8-7 8-13 0-9-5-17-15-25a5.5 5.5 0 0 0-3-10z",
    "M44 59h12M56 34l-7 12M34 77h32"};
inline constexpr Silhouette rook{
    "rook", "M27 18h11v8h7v-8h10v8h7v-8h11v17l-8 6 2 27 8 7v10H25V75l8-7 2-27-8-6z",
    "M39 40h22M38 68h24M30 76h40"};
inline constexpr Silhouette queen{
    "queen",
    "M26 85v-9l3-7-12-33a4.5 4.5 0 1 1 4-2l13 18-1-26a4.5 4.5 0 1 1 4-1l8 25 3-29"
    "a4.5 4.5 0 1 1 4 0l3 29 8-25a4.5 4.5 0 1 1 4 1l-1 26 13-18a4.5 4.5 0 1 1 4 2"
    "L71 69l3 7v9z",
    "M34 68q16-5 32 0M31 77h38"};
inline constexpr Silhouette king{
    "king",
    "M47 9h6v7h7v6h-7v8c3 2 5 5 5 9 10-9 25-4 25 9 0 9-8 14-12 21l3 7v9H26v-9l3-7"
    "c-4-7-12-12-12-21 0-13 15-18 25-9 0-4 2-7 5-9v-8h-7v-6h7z",
    "M34 68q16-5 32 0M31 77h38M43 43l7 16 7-16"};

}  // namespace boardlog::chessboard::figures
