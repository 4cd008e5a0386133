#include <fmt/core.h>

#include "cli/boards.hpp"
#include "cli/console.hpp"
#include "cli/game_json.hpp"
#include "cli/options.hpp"
#include "engine/logs/movetext.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog::cli {
namespace {

std::string shown_notes(const Record& record, std::size_t after, std::span<const Note> notes) {
  return styled(printable(notes_text(record.start, after, notes, GlyphStyle::signs)), "32");
}

void print_head(const StoredGame& game, std::span<const Note> notes) {
  const Record& record = game.record;
  print_styled(styled(heading_of(game), "1") + '\n');
  for (const Tag tag : record.tags)
    print_line(printable(fmt::format("{}: {}", tag.key, tag.value)));
  if (record.start_is_inferred || !record.has_normal_start()) {
    print_line(fmt::format("Start{}: {}", record.start_is_inferred ? " (inferred)" : "",
                           record.start.fen()));
  }
  print_line("");
  if (!notes.empty()) print_styled(shown_notes(record, 0, notes) + '\n');
}

std::string move_line(const Record& record, std::size_t number, const Position& before,
                      std::span<const Note> notes) {
  const Move move = record.moves[number - 1];
  const std::string label =
      record.start.turn() ? fmt::format("{:<7}", move_label(record.start, number - 1)) : "";
  return fmt::format("{:>4}  {}{}  {}{}\n", number, label,
                     styled(fmt::format("{:<8}", before.notate(move)), "1"), before.describe(move),
                     notes.empty() ? "" : "  " + shown_notes(record, number, notes));
}

class Log : public Command {
 public:
  std::vector<Option> options() override {
    return {id_argument(id_), format_option({"text", "json"}, format_)};
  }

  Exit run(const Context& context) override {
    const StoredGame game = or_refuse(context.open().load(id_));
    const Record& record = game.record;
    const bool is_text = format_ == "text";
    auto cursor = record.notes.begin();
    std::vector<Note> first_notes = take_notes(cursor, 0);
    if (is_text) print_head(game, first_notes);
    Position position = record.start;
    for (std::size_t number = 1; number <= record.moves.size(); ++number) {
      const std::vector<Note> notes = take_notes(cursor, number);
      print_styled(
          is_text ? move_line(record, number, position, notes)
                  : move_json(record, number, position, std::exchange(first_notes, {}), notes));
      position = position.after(record.moves[number - 1]);
    }
    if (is_text && record.flaw) {
      print_line("Stored in part. Stopped at " + printable(record.flaw->reason));
      print_line("The record goes on: " + printable(single_spaced(record.flaw->rest)));
    }
    return Exit::done;
  }

 private:
  GameId id_{};
  std::string format_;
};

}  // namespace

extern const CommandEntry log_command{"log", "List a game's moves, and what each did",
                                      "boardlog log 3", make_command<Log>};

}  // namespace boardlog::cli
