#include "engine/query/likeness.hpp"

#include <algorithm>
#include <numeric>

#include "engine/core/hash.hpp"
#include "engine/core/supervisor.hpp"
#include "engine/model/images.hpp"
#include "engine/query/collections.hpp"
#include "engine/query/names.hpp"
#include "engine/query/particulars.hpp"
#include "engine/text/ascii.hpp"

namespace boardlog {
namespace {

/// Two games of the same players, on the same day, do not share so many moves by chance.
constexpr std::size_t telling_length = 44;
/// Players who agree on a quick draw may use it again, but it is seldom so long.
constexpr std::size_t quick_draw_length = 30;
/// With fewer, a record that stops could be the start of any game.
constexpr std::size_t least_cut_length = 6;
/// A record is compared with so many others at most, which keeps the work in step with the games.
constexpr std::uint32_t most_compared = 200;

bool is_exact(const std::optional<DateRange>& date) {
  return date && date->earliest == date->latest;
}

bool titles_agree(std::string_view one, std::string_view other) {
  const std::vector<std::string> words = words_of(one);
  const std::vector<std::string> theirs = words_of(other);
  return words.empty() || theirs.empty() || has_words(words, theirs) || has_words(theirs, words);
}

std::vector<int> numbers_in(std::string_view text) {
  std::vector<int> numbers;
  while (take_while(text, std::not_fn(is_digit)), !text.empty())
    numbers.push_back(parse_number<int>(take_while(text, is_digit)).value_or(0));
  return numbers;
}

/// "Game 1" may be "1" or "Final, game 1". With no number to go by, the words must agree, unless
/// the moves have told already.
bool worded_rounds_agree(std::string_view one, std::string_view other, bool is_telling) {
  const std::vector<int> own = numbers_in(one);
  const std::vector<int> theirs = numbers_in(other);
  if (own.empty() || theirs.empty()) return is_telling || titles_agree(one, other);
  const auto [own_end, their_end] = std::ranges::mismatch(own, theirs);
  return own_end == own.end() || their_end == theirs.end();
}

/// "3" may be "3.1", the first board of that round.
bool rounds_agree(std::string_view one, std::string_view other, bool is_telling) {
  const auto has_a_word = [](std::string_view round) {
    return std::ranges::count_if(round, is_letter) > 2;
  };
  if (has_a_word(one) || has_a_word(other)) return worded_rounds_agree(one, other, is_telling);
  while (!one.empty() && !other.empty()) {
    const std::string_view part = take_until(one, '.');
    const std::string_view theirs = take_until(other, '.');
    const auto number = parse_number<int>(part);
    if (part != theirs && (!number || number != parse_number<int>(theirs))) return false;
  }
  return true;
}

/// Old collections date a game only in its event: "US Open 1954".
bool years_agree(std::string_view one, std::string_view other) {
  const auto years_in = [](std::string_view event) {
    std::vector<std::string> words = words_of(event);
    std::erase_if(words, [](const std::string& word) {
      return word.size() != 4 || !std::ranges::all_of(word, is_digit);
    });
    return words;
  };
  const std::vector<std::string> years = years_in(one);
  const std::vector<std::string> theirs = years_in(other);
  return years.empty() || theirs.empty() ||
         std::ranges::find_first_of(years, theirs) != years.end();
}

/// "12:30" may be "12:30:15", and "…/5fKd" may be "…/5fKd/black", but "…/51" is not "…/512".
bool one_begins_other(std::string_view one, std::string_view other) {
  if (one.size() > other.size()) std::swap(one, other);
  return one.empty() || one == other || (other.starts_with(one) && !is_digit(other[one.size()]));
}

std::string marks_of(const Tags& tags) {
  std::string marks;
  for (const char* key : {"UTCTime", "Time", "StartTime", "GameStartTime", "GameEndTime",
                          "WhiteFideId", "BlackFideId"}) {
    const std::string_view value = trim(tags[key]);
    marks.append(value.find_first_not_of("?.:- 0") == std::string_view::npos ? "" : value) += '\n';
  }
  return marks;
}

bool marks_agree(std::string_view one, std::string_view other) {
  while (!one.empty()) {
    if (!one_begins_other(take_until(one, '\n'), take_until(other, '\n'))) return false;
  }
  return true;
}

/// The games of a match may be numbered only in their event: "Boston 1873, game 2".
std::string with_numbers_of_event(std::string round, std::string_view event) {
  const std::vector<std::string> words = words_of(event);
  for (std::size_t n = 1; n < words.size(); ++n) {
    if (is_one_of(words[n - 1], std::array{"round", "game"}) && is_digit(words[n][0]))
      round.append(round.empty() ? "" : ".").append(words[n]);
  }
  return round;
}

/// A sum, so that the order of the tags does not count. Each value is bound to its key.
std::uint64_t digest_of_text(const Record& record, unsigned ways_upright) {
  std::uint64_t sum = ways_upright + (record.flaw ? hash_bytes(record.flaw->rest) : 0);
  for (const Tag tag : record.tags) {
    if (tag.key != collections_key) sum += hash_bytes(tag.value, hash_bytes(tag.key));
  }
  return hash_bytes(record.notes.unbroken_lines(), sum);
}

std::string bytes_of_line(const Record& record) {
  const std::uint64_t start = hash_bytes(record.has_normal_start() ? "" : record.start.fen(),
                                         hash_bytes(record.kind().name()));
  return std::string(bytes_of(std::span(&start, 1))).append(bytes_of(std::span(record.moves)));
}

}  // namespace

LikenessFinder::Sketch LikenessFinder::Sketch::of(const Record& record) {
  static const Particulars particulars;
  const auto told = [&](std::string_view key) {
    return std::string(is_informative(record.tags[key]) ? trim(record.tags[key]) : "");
  };
  const unsigned ways = ways_to_stand_upright(record);
  const auto way = static_cast<std::size_t>(std::countr_zero(ways));
  return {way == 0 ? bytes_of_line(record) : bytes_of_line(image_of(record, all_symmetries[way])),
          record.moves.size(),
          {told("White"), told("Black")},
          told("Event"),
          told("Site"),
          with_numbers_of_event(told("Round"), record.tags["Event"]),
          marks_of(record.tags),
          told("EndTime"),
          told(record.tags["Site"].starts_with("http") && told("Link").empty() ? "Site" : "Link"),
          told("Date"),
          particulars.date(Header::of(record)),
          outcome_of(record),
          digest_of_text(record, ways),
          {static_cast<std::uint8_t>(ways), !record.notes.empty() || record.flaw}};
}

int LikenessFinder::Entry::details() const {
  const std::array known{!players[0]->empty(),
                         !players[1]->empty(),
                         !round->empty(),
                         !event->empty(),
                         date.has_value(),
                         is_exact(date),
                         outcome != Outcome::unknown};
  return static_cast<int>(std::ranges::count(known, true));
}

bool LikenessFinder::Entry::tells_the_same_as(const Entry& other) const {
  const auto all_of = [](const Entry& e) {
    return std::tie(e.moves, e.players, e.event, e.site, e.round, e.marks, e.end_time, e.link,
                    e.written_date, e.date, e.outcome, e.bearing);
  };
  return all_of(*this) == all_of(other);
}

bool LikenessFinder::Entry::may_share_a_day_with(const Entry& other) const {
  if (date && other.date)
    return date->earliest <= other.date->latest && other.date->earliest <= date->latest;
  return have_same_numbers(*written_date, *other.written_date) &&
         (date || other.date || years_agree(*event, *other.event));
}

LikenessFinder::Text LikenessFinder::intern(std::string text) {
  return &*texts_.insert(std::move(text)).first;
}

LikenessFinder::Player::Player(const std::string& text)
    : name(text), key_of_name(hash_bytes(name.key())) {
  if (!name.is_known()) return;
  for (const PlayerName::Reading& reading : name.readings())
    keys_of_surnames.push_back(static_cast<std::uint32_t>(hash_bytes(reading.surname)));
}

const LikenessFinder::Player& LikenessFinder::player_of(Text name) {
  return players_.try_emplace(name, *name).first->second;
}

void LikenessFinder::add(std::int64_t id, Sketch sketch) {
  entries_.push_back({id,
                      std::move(sketch.line),
                      sketch.moves,
                      {intern(std::move(sketch.players[0])), intern(std::move(sketch.players[1]))},
                      intern(std::move(sketch.event)),
                      intern(std::move(sketch.site)),
                      intern(std::move(sketch.round)),
                      intern(std::move(sketch.marks)),
                      intern(std::move(sketch.end_time)),
                      intern(std::move(sketch.link)),
                      intern(std::move(sketch.written_date)),
                      sketch.date,
                      sketch.outcome,
                      sketch.bearing,
                      sketch.digest});
}

bool LikenessFinder::agree(const Entry& shorter, const Entry& longer) {
  if (!shorter.bearing.goes_with(longer.bearing) || !shorter.may_share_a_day_with(longer) ||
      !marks_agree(*shorter.marks, *longer.marks))
    return false;
  // A match plays each opening twice, with the colours changed.
  if (shorter.players[0] != shorter.players[1] && shorter.players[0] == longer.players[1] &&
      shorter.players[1] == longer.players[0])
    return false;
  const bool is_telling = shorter.moves >= telling_length;
  // Two sites may relay one long game, each with its own address and clock.
  if (!is_telling && !(one_begins_other(*shorter.link, *longer.link) &&
                       one_begins_other(*shorter.end_time, *longer.end_time)))
    return false;
  for (std::size_t side = 0; side < 2; ++side) {
    const PlayerName& one = name_of(shorter.players[side]);
    const PlayerName& other = name_of(longer.players[side]);
    if (one.is_known() && other.is_known() ? !one.may_be(other) : !is_telling) return false;
  }
  // Players who meet often may repeat even a whole long game in another round.
  if (!rounds_agree(*shorter.round, *longer.round, is_telling)) return false;
  const bool have_one_result = shorter.outcome == longer.outcome ||
                               shorter.outcome == Outcome::unknown ||
                               longer.outcome == Outcome::unknown;
  return is_telling || (have_one_result && share_an_occasion(shorter, longer));
}

/// Few moves prove little, so the tags must show that two records which agree are of one meeting.
bool LikenessFinder::share_an_occasion(const Entry& shorter, const Entry& longer) {
  const bool have_one_day = is_exact(shorter.date) && is_exact(longer.date);
  const bool have_one_round = !shorter.round->empty() && !longer.round->empty();
  const bool have_one_board = shorter.round == longer.round && contains(*shorter.round, '.');
  const bool places_agree =
      titles_agree(*shorter.event, *longer.event) && titles_agree(*shorter.site, *longer.site);
  const bool have_one_event = places_agree && !shorter.event->empty() && !longer.event->empty();
  const bool is_cut = shorter.moves < longer.moves;
  const bool may_be_repeated =
      shorter.moves < quick_draw_length && (!is_cut || shorter.outcome == Outcome::draw);
  if (!have_one_day && !places_agree && (!have_one_round || may_be_repeated)) return false;

  const bool is_stub = is_cut && shorter.moves < least_cut_length;
  if (is_stub && (shorter.moves == 0 || !have_one_round)) return false;
  const auto is_plain = [&](std::size_t side) {
    return name_of(shorter.players[side])
        .may_be(name_of(longer.players[side]), PlayerName::Slips::none);
  };
  const auto clues = std::ranges::count(
      std::array{have_one_day, have_one_round, have_one_board, have_one_event}, true);
  if (is_stub) return clues >= 2;
  return clues >= (may_be_repeated ? 2 : 1) || (is_plain(0) && is_plain(1));
}

/// A copy of the entry has at least one of these too: a surname, both names, or the occasion.
std::vector<std::uint32_t> LikenessFinder::keys_of(const Entry& entry) {
  const Player& white = player_of(entry.players[0]);
  const Player& black = player_of(entry.players[1]);
  std::uint64_t occasion = 0;
  for (const Text text : {entry.written_date, entry.round, entry.marks, entry.link})
    occasion = hash_bytes(*text, occasion);
  std::vector<std::uint32_t> keys;
  keys.reserve(2 + white.keys_of_surnames.size() + black.keys_of_surnames.size());
  keys.push_back(static_cast<std::uint32_t>(
      hash_bytes(bytes_of(std::span(&white.key_of_name, 1)), black.key_of_name)));
  keys.push_back(static_cast<std::uint32_t>(occasion));
  keys.insert(keys.end(), white.keys_of_surnames.begin(), white.keys_of_surnames.end());
  keys.insert(keys.end(), black.keys_of_surnames.begin(), black.keys_of_surnames.end());
  return keys;
}

/// The entries that begin with this one's moves lie side by side.
std::pair<std::uint32_t, std::uint32_t> LikenessFinder::places_like(std::uint32_t place) const {
  const std::string& line = entries_[place].line;
  const auto first = std::ranges::lower_bound(entries_, line, {}, &Entry::line);
  const auto end = std::partition_point(
      first, entries_.end(), [&](const Entry& other) { return other.line.starts_with(line); });
  return {static_cast<std::uint32_t>(first - entries_.begin()),
          static_cast<std::uint32_t>(end - entries_.begin())};
}

/// Where many begin alike, as after a short game, they are found by the keys that few of them have.
std::vector<std::uint32_t> LikenessFinder::candidates_for(std::uint32_t place) {
  const auto [low, high] = places_like(place);
  std::vector<std::uint32_t> places(high - low <= most_compared ? high - low : 0);
  std::iota(places.begin(), places.end(), low);
  if (!places.empty()) return places;
  for (const std::uint32_t key : keys_of(entries_[place])) {
    const std::size_t known = places.size();
    const std::set<std::uint32_t>& leaders = leaders_[key];
    const auto end = leaders.lower_bound(high);
    auto leader = leaders.lower_bound(low);
    for (; leader != end && places.size() < known + most_compared / 4; ++leader)
      places.push_back(*leader);
    if (leader != end) places.resize(known);
  }
  std::ranges::sort(places);
  places.erase(std::unique(places.begin(), places.end()), places.end());
  return places;
}

/// Nothing for a record that could be a copy of two different games.
std::optional<std::uint32_t> LikenessFinder::leader_for(std::uint32_t place) {
  const Entry& entry = entries_[place];
  const auto is_alone = [&](std::size_t other) {
    return other >= entries_.size() || !entries_[other].line.starts_with(entry.line);
  };
  if (is_alone(std::size_t{place} + 1) && is_alone(std::size_t{place} - 1)) return std::nullopt;
  const auto agrees = [&](std::uint32_t other) { return agree(entry, entries_[other]); };
  std::optional<std::uint32_t> leader;
  for (const std::uint32_t other : candidates_for(place)) {
    const Entry& candidate = entries_[other];
    if (!candidate.leads || candidate.unlike_copies.size() > most_compared || !agrees(other) ||
        !std::ranges::all_of(candidate.unlike_copies, agrees))
      continue;
    if (leader) return std::nullopt;
    leader = other;
  }
  return leader;
}

void LikenessFinder::place_among_leaders(std::uint32_t place) {
  check_in();
  Entry& entry = entries_[place];
  if (const auto found = leader_for(place)) {
    Entry& leader = entries_[*found];
    leader.copies.push_back(place);
    const auto is_like = [&](std::uint32_t copy) {
      return entry.tells_the_same_as(entries_[copy]);
    };
    if (std::ranges::none_of(leader.unlike_copies, is_like)) leader.unlike_copies.push_back(place);
    return;
  }
  entry.leads = true;
  if (!is_crowded_[place]) return;
  for (const std::uint32_t key : keys_of(entry)) {
    if (const auto sought = leaders_.find(key); sought != leaders_.end())
      sought->second.insert(place);
  }
}

/// Only the leaders that some record will look up need to be kept, and only under its keys. One
/// game with no moves makes a crowd of all the others, but it has few keys.
void LikenessFinder::mark_crowds() {
  is_crowded_.assign(entries_.size(), false);
  for (std::uint32_t place = 0; place + most_compared < entries_.size(); ++place) {
    const std::string& line = entries_[place].line;
    if (!entries_[place + most_compared].line.starts_with(line)) continue;
    const std::uint32_t end = places_like(place).second;
    if (!is_crowded_[place])
      std::fill(is_crowded_.begin() + place, is_crowded_.begin() + end, true);
    for (; place < end && entries_[place].line == line; ++place) {
      check_in();
      for (const std::uint32_t key : keys_of(entries_[place])) leaders_.try_emplace(key);
    }
    --place;
  }
}

std::vector<std::vector<std::int64_t>> LikenessFinder::groups() {
  std::ranges::sort(entries_, [](const Entry& one, const Entry& other) {
    check_in();
    return std::tie(one.line, one.digest, one.id) < std::tie(other.line, other.digest, other.id);
  });
  mark_crowds();
  // Exact copies go wherever the first of them does.
  std::unordered_multimap<std::uint32_t, std::int64_t> twins;
  std::vector<std::uint32_t> order;
  for (std::uint32_t place = 0; place < entries_.size(); ++place) {
    const Entry& entry = entries_[place];
    if (!order.empty() && entries_[order.back()].digest == entry.digest &&
        entries_[order.back()].line == entry.line) {
      twins.emplace(order.back(), entry.id);
      continue;
    }
    order.push_back(place);
  }
  std::vector<std::tuple<std::int64_t, int, std::int64_t, std::uint32_t>> fullest_first;
  fullest_first.reserve(order.size());
  for (const std::uint32_t place : order)
    fullest_first.emplace_back(-static_cast<std::int64_t>(entries_[place].moves),
                               -entries_[place].details(), entries_[place].id, place);
  std::ranges::sort(fullest_first);
  for (const auto& next : fullest_first) place_among_leaders(std::get<std::uint32_t>(next));

  std::vector<std::vector<std::int64_t>> groups;
  for (const std::uint32_t place : order) {
    if (!entries_[place].leads || (entries_[place].copies.empty() && !twins.contains(place)))
      continue;
    std::vector<std::pair<bool, std::int64_t>> members;
    entries_[place].copies.push_back(place);
    for (const std::uint32_t copy : entries_[place].copies) {
      const bool is_shorter = entries_[copy].moves < entries_[place].moves;
      members.emplace_back(is_shorter, entries_[copy].id);
      for (auto [twin, end] = twins.equal_range(copy); twin != end; ++twin)
        members.emplace_back(is_shorter, twin->second);
    }
    std::ranges::sort(members);
    std::ranges::transform(members, std::back_inserter(groups.emplace_back()),
                           [](const auto& member) { return member.second; });
    std::sort(groups.back().begin() + 1, groups.back().end());
  }
  std::ranges::sort(groups);
  return groups;
}

}  // namespace boardlog
