#include "cli/views/narrator.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "engine/model/commands.hpp"
#include "engine/text/ascii.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog::cli {
namespace {

constexpr std::size_t moves_between_milestones = 16;

/// The event without what it does to tags and notes.
Event moves_of(Event event) {
  event.tags.clear();
  if (event.amendment)
    event.amendment = Amendment{.total = event.amendment->total, .start = event.amendment->start};
  return event;
}

std::string quotation_from(const Notes& notes) {
  for (const Note& note : notes) {
    if (const std::string words = without_commands(note.text);
        note.kind == Note::Kind::comment && !words.empty())
      return fmt::format(": \"{}\"", excerpt(single_spaced(words)));
  }
  return "";
}

}  // namespace

Narrator::Narrator(const Event& first)
    : game_{.record = {.start = first.start}}, milestones_{first.start} {
  tell(first);
}

std::string Narrator::tell(const Event& change) {
  Parts parts;
  if (game_.removed != (change.type == EventType::removed))
    parts.emplace_back(name_of(change.type));
  follow_moves(change, parts);
  follow_tags(change, parts);
  follow_notes(change, parts);
  return parts.empty() ? "no change" : fmt::to_string(fmt::join(parts, "; "));
}

void Narrator::follow_moves(const Event& change, Parts& parts) {
  const std::size_t old_length = game_.record.moves.size();
  const std::size_t length = length_after(change, old_length);
  const std::size_t end = change.kept + change.moves.size();
  const std::string replaced = moves_text(change.kept, std::min(end, old_length));
  const std::string taken_back = moves_text(length, old_length);

  apply(moves_of(change), game_);
  const std::size_t unchanged = change.moves.empty() ? length : change.kept;
  milestones_.resize(std::min(milestones_.size(), unchanged / moves_between_milestones + 1));
  if (milestones_[0] != game_.record.start) {
    milestones_ = {game_.record.start};
    parts.push_back("start " + game_.record.start.fen());
  }
  if (const std::string played = moves_text(change.kept, end); !played.empty())
    parts.push_back(replaced.empty() ? "played " + played : played + " for " + replaced);
  if (!taken_back.empty()) parts.push_back("took back " + taken_back);
}

void Narrator::follow_tags(const Event& change, Parts& parts) {
  std::set<std::string> set;
  for (const Tag tag : change.tags) {
    const std::string key = fold_case(tag.key);
    if (!set.insert(key).second) continue;
    const auto [old, is_new] = tags_.try_emplace(key);
    if (is_new || old->second != tag.value)
      parts.push_back(fmt::format("{} \"{}\"{}", excerpt(tag.key), excerpt(tag.value),
                                  is_new ? "" : fmt::format(" for \"{}\"", excerpt(old->second))));
    old->second = tag.value;
  }
  if (!change.amendment) return;
  for (const std::string& key : change.amendment->unset) {
    if (!set.contains(fold_case(key)) && tags_.erase(fold_case(key)) > 0)
      parts.push_back("no " + excerpt(key));
  }
}

void Narrator::follow_notes(const Event& change, Parts& parts) {
  if (change.type == EventType::played || change.type == EventType::taken_back)
    noted_moves_.erase(std::ranges::upper_bound(noted_moves_, change.kept), noted_moves_.end());
  if (!change.amendment) return;
  const Amendment& more = *change.amendment;
  const auto place = [&](std::size_t note) {
    return noted_moves_.begin() + static_cast<std::ptrdiff_t>(std::min(note, noted_moves_.size()));
  };
  const std::span<const std::size_t> dropped(place(more.notes_at),
                                             place(more.notes_at + more.notes_dropped));
  std::vector<std::size_t> added;
  for (const Note& note : more.notes) added.push_back(note.after);
  if (const auto moves = added.empty() ? dropped : added; !moves.empty())
    parts.push_back(fmt::format("{} notes {} {}{}", added.empty() ? "dropped" : "wrote",
                                moves.front() == moves.back() ? "on" : "from",
                                move_text(moves.front()), quotation_from(more.notes)));
  noted_moves_.erase(place(more.notes_at), place(more.notes_at + more.notes_dropped));
  noted_moves_.insert(place(more.notes_at), added.begin(), added.end());
}

std::string Narrator::move_text(std::size_t number) {
  if (number > game_.record.moves.size()) return "the moves that went";
  return number == 0 ? "the start" : moves_text(number - 1, number);
}

/// "12. Nf3 d5 13. c4", or with "..." after the first few. Empty if there are none.
std::string Narrator::moves_text(std::size_t first, std::size_t end) {
  constexpr std::size_t most = 6;
  if (first >= end) return "";
  const Record& record = game_.record;
  std::string text = move_label(record.start, first);
  Position position = position_at(first);
  for (const Move move : std::span(record.moves).subspan(first, std::min(end - first, most))) {
    text += ' ' + position.notate(move);
    position = position.after(move);
  }
  return end - first > most ? text + " ..." : text;
}

Position Narrator::position_at(std::size_t move) {
  const auto moves_from = [&](std::size_t milestone, std::size_t count) {
    return std::span<const Move>(game_.record.moves)
        .subspan(milestone * moves_between_milestones, count);
  };
  const std::size_t nearest = move / moves_between_milestones;
  while (milestones_.size() <= nearest) {
    milestones_.push_back(
        milestones_.back().after(moves_from(milestones_.size() - 1, moves_between_milestones)));
  }
  return milestones_[nearest].after(moves_from(nearest, move % moves_between_milestones));
}

}  // namespace boardlog::cli
