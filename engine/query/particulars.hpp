#pragma once

#include "engine/query/header.hpp"
#include "engine/text/dates.hpp"

namespace boardlog {

/// A tag's number, if it is a rating; else 0.
int read_rating(std::string_view value);

/// A day as 20190307, with 00 for a month or day that is not known; 0 if the year is not.
int day_of(const std::optional<DateRange>& date);
/// "2019.03.07" or "1988.??.??".
std::string day_text(int day);

/// Reads the results, dates and ratings of games, each of which may come from one of two places.
class Particulars {
 public:
  [[nodiscard]] std::optional<Points> points(const Header& header) const {
    if (header.record != nullptr) return points_of(*header.record);
    if (header.usual_outcome != Outcome::unknown) return points_of(header.usual_outcome);
    return header.kind.info().read_result == nullptr ? result_(header)
                                                     : points_of(result_text_(header), header.kind);
  }
  [[nodiscard]] std::optional<DateRange> date(const Header& header) const {
    const auto local = date_(header);
    return local ? local : utc_date_(header);
  }
  /// These are 0 if they are not known.
  [[nodiscard]] int white_rating(const Header& header) const {
    const int elo = white_elo_(header);
    return elo != 0 ? elo : white_rating_(header);
  }
  [[nodiscard]] int black_rating(const Header& header) const {
    const int elo = black_elo_(header);
    return elo != 0 ? elo : black_rating_(header);
  }
  /// Twice the game's `elo`, which needs both ratings.
  [[nodiscard]] int rating_sum(const Header& header) const {
    const int white = white_rating(header);
    const int black = white == 0 ? 0 : black_rating(header);
    return black == 0 ? 0 : white + black;
  }

 private:
  TagReader<std::optional<Points>> result_{"Result",
                                           [](std::string_view text) { return points_of(text); }};
  TagReader<std::string_view> result_text_ = tag_text("Result");
  TagReader<std::optional<DateRange>> date_{"Date", read_date};
  TagReader<std::optional<DateRange>> utc_date_{"UTCDate", read_date};
  TagReader<int> white_elo_{"WhiteElo", read_rating};
  TagReader<int> black_elo_{"BlackElo", read_rating};
  TagReader<int> white_rating_{"WhiteRating", read_rating};
  TagReader<int> black_rating_{"BlackRating", read_rating};
};

/// So many single moves as players count them: in pairs, where the sides take turns.
std::size_t length_in_play(GameKind kind, std::size_t moves);

/// The text of the tag that dates the game; empty if none does.
std::string_view date_text_of(const Record& record);
/// The same as `day_text` writes it, unless it cannot be read with certainty.
std::string plain_date_of(const Record& record);
/// 0 if it is not known.
int rating_of(const Record& record, Side side);

}  // namespace boardlog
