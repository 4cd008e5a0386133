#include "engine/query/matcher.hpp"

#include <algorithm>

#include "engine/query/collections.hpp"
#include "engine/query/player_name.hpp"
#include "engine/text/ascii.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog {

Matcher::Matcher(const Filter& filter)
    : filter_(filter),
      is_wanted_opening_(filter.opening),
      wanted_points_(points_of(filter.result.value_or(""))),
      has_words_(filter.text),
      is_collected_(std::string(collections_key), [&filter](std::string_view value) {
        return read_collections(value).contains(filter.collection);
      }) {
  using Test = std::function<bool(std::string_view)>;
  const auto add_player = [&](const Test& test, bool as_white, bool as_black) {
    Player& player = named_.emplace_back();
    if (as_white) player.as_white.emplace("White", test);
    if (as_black) player.as_black.emplace("Black", test);
  };
  for (const std::string& name : filter.names) add_player(NameTest(name), true, true);
  if (!filter.white.empty()) add_player(NameTest(filter.white), true, false);
  if (!filter.black.empty()) add_player(NameTest(filter.black), false, true);
  if (!filter.player.empty())
    add_player(
        [part = fold_case(filter.player)](auto name) { return contains(fold_case(name), part); },
        true, true);
  for (const auto& [key, value] : filter.tags) tags_.push_back(tag_text(key));
  for (const auto& [key, value] : filter.groups) {
    WantedGroup& group = groups_.emplace_back(WantedGroup{{key, filter.book.get()}, {value}});
    if (group.key.gives_names()) group.values = split_spellings(value);
  }
  for (const Sought& sought : filter.reached) footprints_.emplace_back(sought.position());
}

bool Matcher::has_players(const Header& header) const {
  for (const Player& player : named_) {
    if (!player.has_white(header) && !player.has_black(header)) return false;
  }
  if (filter_.names.size() < 2) return true;
  return filter_.names.size() == 2 &&
         ((named_[0].has_white(header) && named_[1].has_black(header)) ||
          (named_[1].has_white(header) && named_[0].has_black(header)));
}

bool Matcher::is_named_as_black(const Header& header) const {
  if (named_.empty()) return false;
  const bool is_met_by_other = filter_.names.size() < 2 || named_[1].has_black(header);
  return !named_[0].has_white(header) || !is_met_by_other;
}

bool Matcher::has_tag(const Header& header, std::size_t n) const {
  const auto& [key, value] = filter_.tags[n];
  // A record may repeat a key. Columns hold no such game, and tell no tag from an empty one.
  const auto is_it = [wanted = Tag{key, value}](Tag tag) {
    return tag.value == wanted.value && equal_ignoring_case(tag.key, wanted.key);
  };
  return header.tags != nullptr
             ? std::ranges::any_of(*header.tags, is_it)
             : tags_[n](header) == value &&
                   (!value.empty() || header.columns->column(key).rows[header.row] != 0);
}

bool Matcher::has_tags(const Header& header) const {
  if (!has_players(header)) return false;
  for (std::size_t n = 0; n < tags_.size(); ++n) {
    if (!has_tag(header, n)) return false;
  }
  return has_particulars(header);
}

bool Matcher::has_ratings(const Header& header) const {
  if (!filter_.elo.is_set() && !filter_.white_elo.is_set() && !filter_.black_elo.is_set() &&
      !filter_.opponent_elo.is_set())
    return true;
  const auto allows = [](const Range<int>& range, int rating) {
    return !range.is_set() || (rating != 0 && range.holds(rating));
  };
  const int white = particulars_.white_rating(header);
  if (!allows(filter_.elo, white) || !allows(filter_.white_elo, white)) return false;
  const int black = particulars_.black_rating(header);
  return allows(filter_.elo, black) && allows(filter_.black_elo, black) &&
         allows(filter_.opponent_elo, is_named_as_black(header) ? white : black);
}

bool Matcher::has_outcome(const Header& header) const {
  const auto points = particulars_.points(header);
  return points && fate_of(*points, header.kind, is_named_as_black(header)) == filter_.outcome;
}

Matcher::Answer Matcher::has_groups(const Header& header) const {
  Answer answer = Answer::yes;
  for (const WantedGroup& group : groups_) {
    const auto is_wanted = [&](const auto& own) {
      return std::ranges::count(group.values, own) > 0;
    };
    const bool as_black = is_named_as_black(header);
    const auto own = group.key.of(header, as_black);
    if (!own) {
      answer = Answer::needs_moves;
    } else if (!is_wanted(*own) &&
               !(group.key.counts_both_sides() && is_wanted(group.key.of(header, !as_black)))) {
      return Answer::no;
    }
  }
  return answer;
}

bool Matcher::has_particulars(const Header& header) const {
  if (!filter_.collection.empty() && !is_collected_(header)) return false;
  if (filter_.as_black && is_named_as_black(header) != *filter_.as_black) return false;
  if (!has_ratings(header) || (filter_.speed && speed_(header) != filter_.speed)) return false;
  if (!filter_.since && !filter_.until) return true;
  const auto date = particulars_.date(header);
  const Range<int> days{filter_.since, filter_.until};
  return date && days.holds(date->earliest) && days.holds(date->latest);
}

bool Matcher::has_result(const Header& header) const {
  const std::string& wanted = filter_.result.value();
  if (!wanted_points_ && wanted != "*") {
    // "B+" takes in every win of that side too.
    const auto& usual = header.kind.info().results;
    const auto* outcome = std::ranges::find(usual, wanted);
    if (outcome == usual.end()) return result_(header) == wanted;
    const auto points = particulars_.points(header);
    return points && points->outcome() == static_cast<Outcome>(outcome - usual.begin());
  }
  const auto points = particulars_.points(header);
  if (!points || !wanted_points_) return points == wanted_points_;
  // "1-0" takes in every win of that side, but "+/-" only those by forfeit.
  return wanted_points_ == points_of(wanted_points_->outcome())
             ? points->outcome() == wanted_points_->outcome()
             : points == wanted_points_;
}

bool Matcher::is_wanted_code(std::string_view eco) const {
  const auto begins_before = [](std::string_view one, std::string_view other, std::size_t length) {
    return std::ranges::lexicographical_compare(one.substr(0, length), other.substr(0, length), {},
                                                to_upper, to_upper);
  };
  const auto& [least, most] = filter_.eco;
  return !eco.empty() && (!least || !begins_before(eco, *least, least->size())) &&
         (!most || !begins_before(*most, eco, most->size()));
}

Matcher::Answer Matcher::has_opening(const Header& header) const {
  bool code_is_open = filter_.eco.is_set();
  bool name_is_open = !filter_.opening.empty();
  if (const std::string_view eco = code_is_open ? trim(eco_(header)) : ""; is_informative(eco)) {
    if (!is_wanted_code(eco)) return Answer::no;
    code_is_open = false;
  }
  if (name_is_open && is_informative(opening_parts_[0](header))) {
    if (!is_wanted_opening_(opening_name(opening_parts_[0](header), opening_parts_[1](header),
                                         opening_parts_[2](header))))
      return Answer::no;
    name_is_open = false;
  }
  if (!code_is_open && !name_is_open) return Answer::yes;
  if (!filter_.book) return Answer::no;
  if (header.record == nullptr) return Answer::needs_moves;
  const auto known = filter_.book->of(header.record->start, header.record->moves);
  const bool agrees = known && (!code_is_open || is_wanted_code(known->eco)) &&
                      (!name_is_open || is_wanted_opening_(known->name));
  return agrees ? Answer::yes : Answer::no;
}

Matcher::Answer Matcher::has_positions(const Header& header) const {
  if (!filter_.looks_at_positions()) return Answer::yes;
  const auto& pattern = filter_.pattern;
  if (header.record != nullptr) {
    const auto occurs = [&](const auto& aim) {
      return find_path(*header.record, aim, filter_.lines()).has_value();
    };
    return std::ranges::all_of(filter_.reached, occurs) && (!pattern || occurs(*pattern))
               ? Answer::yes
               : Answer::no;
  }
  // A trace is of the main line, and the empty one allows everything.
  const Trace trace = filter_.variations ? Trace{} : header.trace;
  for (std::size_t n = 0; n < footprints_.size(); ++n) {
    if (!footprints_[n].fits(trace) || header.kind != filter_.reached[n].kind()) return Answer::no;
  }
  return pattern && (header.kind != pattern->kind() || !pattern->may_occur(trace))
             ? Answer::no
             : Answer::needs_moves;
}

std::optional<Side> Matcher::side_of_named(const Record& record) const {
  if (!names_a_player()) return std::nullopt;
  const Side white = side_of_white_tag(record.kind());
  return is_named_as_black(Header::of(record)) ? opponent(white) : white;
}

Matcher::Answer Matcher::has_notes(const Header& header) const {
  if (filter_.text.empty() && !filter_.judged.is_set() && !filter_.unevaluated) return Answer::yes;
  if (header.record == nullptr) return Answer::needs_moves;
  const Record& record = *header.record;
  if (!filter_.text.empty() && !has_words_(record.notes)) return Answer::no;
  if (filter_.unevaluated &&
      !MoveFilter{.evaluated = true}.moves_of(record, side_of_named(record)).empty())
    return Answer::no;
  return filter_.judged.is_set() && filter_.judged.moves_of(record, side_of_named(record)).empty()
             ? Answer::no
             : Answer::yes;
}

Matcher::Answer Matcher::judge(const Header& header) const {
  if ((filter_.game && header.kind != *filter_.game) || !filter_.moves.holds(header.moves))
    return Answer::no;
  if (filter_.length.is_set() && !filter_.length.holds(length_in_play(header.kind, header.moves)))
    return Answer::no;
  if (!has_tags(header) || (filter_.result && !has_result(header))) return Answer::no;
  if (filter_.outcome && !has_outcome(header)) return Answer::no;
  const Answer groups = has_groups(header);
  if (groups == Answer::no) return groups;
  const Answer opening = has_opening(header);
  if (opening == Answer::no) return opening;
  const Answer notes = has_notes(header);
  if (notes == Answer::no) return notes;
  const Answer positions = has_positions(header);
  if (positions != Answer::yes) return positions;
  if (groups != Answer::yes) return groups;
  return notes == Answer::yes ? opening : notes;
}

bool Matcher::may_match(const Tags& tags) const {
  auto result = filter_.result ? tags.find("Result") : std::nullopt;
  // The game's kind is not known yet.
  if (result && (is_result_of_some_kind(*result) || is_result_of_some_kind(*filter_.result)))
    result.reset();
  const Header header{.tags = &tags};
  for (std::size_t n = 0; n < tags_.size(); ++n) {
    // Playing a game can give it these tags.
    const std::string& key = filter_.tags[n].first;
    const bool may_come = is_one_of(key, std::array{"Result", "FinalFEN"}) && !tags.find(key);
    if (!may_come && !has_tag(header, n)) return false;
  }
  return has_players(header) && has_particulars(header) && (!result || has_result(header)) &&
         has_opening(header) != Answer::no;
}

}  // namespace boardlog
