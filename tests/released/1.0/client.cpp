// A program written against release 1.0, which uses the names that its manual shows.
// It must build and pass, unchanged, with every later release:  client EMPTY_FOLDER

#include <atomic>
#include <fstream>
#include <iostream>
#include <source_location>

#include "engine/drawing/svg.hpp"
#include "engine/logs/archive_writer.hpp"
#include "engine/logs/contest_writer.hpp"
#include "engine/logs/json_lines.hpp"
#include "engine/logs/log_reader.hpp"
#include "engine/logs/validate.hpp"
#include "engine/position.hpp"
#include "engine/record.hpp"
#include "engine/recover.hpp"
#include "engine/repair.hpp"
#include "storage/import.hpp"
#include "storage/input_file.hpp"
#include "storage/scan.hpp"
#include "storage/search.hpp"
#include "storage/store.hpp"
#include "storage/upkeep.hpp"

namespace {

using namespace boardlog;
namespace fs = std::filesystem;

int failures = 0;

void expect(bool holds, std::source_location place = std::source_location::current()) {
  if (holds) return;
  ++failures;
  std::cerr << "line " << place.line() << " no longer holds\n";
}

bool has(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

const std::string after_e4 = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1";
constexpr std::string_view two_games =
    "[White \"Alder\"] [Date \"2020.03.04\"] [Result \"1-0\"]\n1. e4 {best} (1. d4) e5 1-0\n\n"
    "[White \"Birch\"]\n1. e4 e4 *\n";

GameKind chess_kind() { return GameKind::named("chess").value(); }

WrittenGame first_game(std::string_view text, const ReadOptions& options = {}) {
  LogReader reader(source_of(text), options);
  WrittenGame game;
  expect(reader.next(game) && reader.games_read() == 1 && !reader.failure());
  return game;
}

Record first_record(std::string_view text) {
  Record record;
  expect(!validate(first_game(text), record).fault);
  return record;
}

void use_kinds() {
  const GameKind kind = chess_kind();
  expect(GameKind::all().size() >= 4 && GameKind().name() == "messenger" && !GameKind::named("x"));
  const GameInfo& info = kind.info();
  expect(info.name == "chess" && info.title == "Chess" && info.sides[1] == "Black");
  expect(info.archive_format == "pgn" && !info.has_contest_log && info.illegal_answer.empty());
  expect(GameKind::named("checkers").value().info().archive_tag == Tag{"GameType", "21"});
  expect(kind.reads("Nf3") && !kind.is_fragmentary() && kind.all_moves().size() > 1000);
  expect(kind.foreign_tag({{"Variant", "Atomic"}}) == Tag{"Variant", "Atomic"});
  expect(kind.visit([]<Game G>(G) { return G::info.name; }) == "chess");
  const Result<Position> bad = kind.from_fen("x");
  expect(!bad && has(bad.error().message, "FEN"));
  expect(Refusal{"own words"}.message == "own words");
  expect(Result<int>(refuse("no")).error().message == "no");
}

void use_positions() {
  const Position start = chess_kind().start();
  const Decision move = start.decide("e4");
  expect(move && code_of(*move) == 1804 && move_from_code(1804) == *move);
  expect(chess_kind().spell(*move) == "e2e4" && start.notate(*move) == "e4");
  const Position next = start.after(*move);
  expect(next.fen() == after_e4 && next == chess_kind().from_fen(after_e4).value());
  expect(next.kind() == chess_kind() && next.turn() == Turn{1, Side::second});
  expect(start.legal_moves().size() == 20 && start.describe(*move) == "pawn from e2 to e4");
  expect(start.after_pass().value().turn().value().side == opponent(Side::first));
  expect(next.judge(start).starts_with("rnbqkbnr\n"));
  expect(next.visit([]<Game G>(G, const auto& state) { return G::to_fen(state); }) == after_e4);
  const Rejection rejection = start.decide("e5").error();
  expect(rejection.rule->name == "no piece can make the move" && has(rejection.message(), "e5"));
  expect(start.decide("?").error().breaks(unreadable_move));
  expect(outcome_of("2-0") == Outcome::one_nil && spelling_of(Outcome::draw) == "1/2-1/2");
}

void use_pictures() {
  const Picture picture = chess_kind().start().draw();
  expect(picture.layout == Picture::Layout::grid && picture.cells.size() == 64);
  expect(picture.pieces.size() == 32 && picture.status == "White to move");
  expect(svg_document(picture, "heading", "caption").starts_with("<svg "));
}

void use_records() {
  Record record = first_record(two_games);
  expect(record.kind() == chess_kind() && record.has_normal_start() && !record.start_is_inferred);
  expect(record.position_at(1).fen() == after_e4 && record.move_before(1) == record.moves[0]);
  expect(record.final_position() == record.start.after(record.moves) && !record.flaw);
  expect(find_move(record, "1b").value() == 2 && move_label(record.start, 1) == "1...");
  expect(title_of(record) == "Chess: Alder - ?" && player_of(record, Side::first) == "Alder");
  auto cursor = record.notes.begin();
  expect(take_notes(cursor, 1).at(0) == Note{1, Note::Kind::comment, "best"});
  expect(record.notes.lines() == "1 c best\n1 (\n1 m d4\n1 )\n");
  record.tags.set("white", "Elm");
  record.tags.add("Round", "2");
  expect(record.tags["White"] == "Elm" && record.tags.size() == 4 && !record.tags.find("Site"));
  expect(tag_fault({"a b", "c"}).has_value());
}

void use_readers() {
  std::string other;
  const WrittenGame game =
      first_game("Title\n1. e4 e4 *", {.game = chess_kind(),
                                       .likely_game = game_by_extension("a.pdn"),
                                       .marks_gaps = false,
                                       .on_other_text = [&](auto text) { other += text; }});
  expect(other == "Title\n" && game.format == LogFormat::archive && game.move_text(1) == "e4");
  expect(written_start(game).value() == chess_kind().start() && game.line == 2);
  Record record;
  const Verdict verdict = validate(game, record);
  expect(verdict.has_sound_part && verdict.breaks_a_rule && verdict.warnings.empty());
  expect(verdict.fault.value().move == 1 && record.flaw.value().rest == "e4 *");
}

void use_writers() {
  std::string pgn;
  write_archive_game(first_record(two_games), pgn);
  expect(pgn.ends_with("[Result \"1-0\"]\n\n1. e4 {best} (1. d4) 1... e5 1-0\n\n"));
  std::string log;
  write_contest_log(first_record("A BFBB"), log);
  expect(log == "1\nA BFBB\n");
  std::string line;
  write_json_game(first_record(two_games), line);
  WrittenGame game;
  read_json_game(line, game);
  Record again;
  expect(!validate(game, again).fault && again == first_record(two_games));
}

void use_mending() {
  const WrittenGame game = first_game("1. e4 e5 2. N_3 Nc6 3. Nxe5 *", {.marks_gaps = true});
  const Repair found = repair(game, 2);
  const Reading& best = found.readings.at(0);
  expect(found.fault && found.complete && best.edits.at(0) == Edit{2, "N_3", "Nf3"});
  expect(best.share > 0.5 && !best.tied && best.record.moves.size() == 5);
  expect(has(mended_text(game, best), "2. Nf3"));
  const Recovery recovery = recover(first_game("W 1\n21-17\n")).value();
  expect(recovery.squares.at(16).contents == "." && recovery.start.kind().is_fragmentary());
}

void use_store(const fs::path& file) {
  expect(!Store::open(file));
  Store store = Store::open_or_create(
      file, {.threads = 2, .snapshot_interval = 2, .checkpoint_interval = 2, .on_long_wait = {}});
  const GameId id = store.start(chess_kind().start(), {{"White", "Alder"}}).value();
  expect(store.append(id, std::vector<std::string>{"e4", "e5"}, Version{1}) == Version{2});
  expect(!store.undo(id, 1, Version{1}) && store.undo(id) == Version{3});
  expect(store.tag(id, {{"Round", "1"}}) == Version{4} && store.options().threads == 2);
  expect(tags_refusal(chess_kind(), {{"FEN", "x"}}).has_value());
  const StoredGame game = store.load(id).value();
  expect(game.id == id && game.version == Version{4} && game.file.empty() && !game.removed);
  expect(store.position(game, 1).fen() == after_e4 && store.fork(game, 1) == id + 1);
  expect(store.remove(std::vector{id}) && !store.load(id));
  StoredGame folded = store.load(id, Version{1}).value();
  const std::vector<Event> events = store.events(Seq{1}, 3);
  for (const Event& event : events) apply(event, folded);
  expect(folded.record == game.record && number_of(events.at(0).seq) == 2);
  expect(events[1].type == EventType::taken_back && name_of(events[2].type) == "tagged");
}

void use_import(Store& store, const std::string& file) {
  std::ofstream(file) << two_games;
  InputFile input = InputFile::open(file, "").value();
  const InputFile::Part part = input.next_part().value().value();
  std::string text(two_games.size() + 1, ' ');
  expect(part.name == file && part.text(text) == two_games.size() && input.bytes_read() > 0);

  const std::atomic<bool> stop = false;
  const ImportReport report = import_files(store, std::vector{file},
                                           {.game = chess_kind(),
                                            .encoding = "latin1",
                                            .partial = true,
                                            .keep_duplicates = false,
                                            .on_progress = [](const ImportReport&) {},
                                            .stop = &stop});
  expect(report.imported == 2 && report.duplicates == 0 && report.refused == 1);
  expect(report.games_read == 2 && report.refused_for_a_move == 1 && !report.was_stopped);
  expect(report.refusals_by_cause.size() == 1 && report.last_file == file && report.last_line == 4);
}

void use_questions(Store& store) {
  const Filter filter{.game = chess_kind(),
                      .player = "ald",
                      .tags = {{"White", "Alder"}},
                      .result = "1-0",
                      .since = 20200101,
                      .until = 20201231};
  expect(filter.looks_at_tags() && filter.matches(first_record(two_games)));
  std::string names;
  const Prepare prepare = [](const StoredGame& game, std::string& output) {
    output += game.record.tags["White"];
    return true;
  };
  const Deliver deliver = [&](const StoredGame&, std::string_view output) { names += output; };
  const Omissions omissions =
      scan(store, {.ids = {GameId{1}, GameId{2}, GameId{9}}, .filter = filter, .limit = 5}, prepare,
           deliver);
  expect(names == "Alder" && omissions.damaged.empty());
  const IndexReport index = update_index(store);
  expect(index.games_covered == 2 && index.games_read == 2 && index.omissions.damaged.empty());
  std::size_t arrivals = 0;
  search(store, chess_kind().from_fen(after_e4).value(), {},
         [&](const StoredGame&, std::size_t move) { arrivals += move; });
  const Exploration exploration = explore(store, chess_kind().start(), filter);
  expect(arrivals == 2 && exploration.moves.size() == 1);
}

void use_upkeep(Store& store, const fs::path& copy, const fs::path& foreign) {
  const CheckReport report = check(store);
  expect(report.is_sound() && report.games == 2 && report.events == 2);
  expect(report.damage.empty() && report.wrong_derived.empty() && rebuild(store).damaged.empty());
  expect(backup(store, copy) && Store::open(copy).value().load(GameId{2}));
  static_assert(std::derived_from<Damage, StorageError>);
  try {
    Store::open_or_create(foreign);
    expect(false);
  } catch (const StorageError& error) {
    expect(has(error.what(), "not a boardlog database"));
  }
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 2) return 2;
  const fs::path folder = argv[1];
  use_kinds();
  use_positions();
  use_pictures();
  use_records();
  use_readers();
  use_writers();
  use_mending();
  use_store(folder / "recorded.db");
  Store store = Store::open_or_create(folder / "imported.db");
  use_import(store, folder / "games.pgn");
  use_questions(store);
  use_upkeep(store, folder / "copy.db", folder / "games.pgn");
  return failures == 0 ? 0 : 1;
}
