// positions(game_id, number, played, fen, clock, eval, mate, comment)

#include "cli/sql/table.hpp"
#include "cli/system/refused.hpp"
#include "engine/model/measures.hpp"

namespace boardlog::cli::sql {
namespace {

/// Works out only what is asked for, so that a query pays for its own columns.
class Walker {
 public:
  explicit Walker(const Record& record) : record_(record), position_(record.start) {}

  [[nodiscard]] std::size_t length() const { return record_.moves.size(); }
  std::string fen(std::size_t number) { return position_after(number).fen(); }
  std::string played(std::size_t number) {
    return position_after(number - 1).notate(record_.moves[number - 1]);
  }
  Measures measures(std::size_t number) {
    if (number == 0 || record_.notes.empty()) return {};
    if (measures_.empty()) measures_ = main_line_measures(record_);
    return measures_[number - 1];
  }
  std::string comment(std::size_t number) {
    if (record_.notes.empty()) return {};
    if (!tree_) tree_.emplace(record_);
    return words_in(tree_->annotations_at({.move = number}));
  }

 private:
  /// A row may ask for the position before its move once it has had the one after.
  const Position& position_after(std::size_t number) {
    if (number < played_) return before_;
    for (; played_ < number; ++played_)
      before_ = std::exchange(position_, position_.after(record_.moves[played_]));
    return position_;
  }

  const Record& record_;
  Position position_;
  Position before_;
  std::size_t played_ = 0;
  std::vector<Measures> measures_;
  std::optional<MoveTree> tree_;
};

class PositionCursor final : public Cursor {
 public:
  explicit PositionCursor(HostArchive& archive) : edition_(archive.edition) {}

  void start(const Wanted& wanted) override {
    numbers_ = wanted.numbers;
    unread_ = {std::max<std::int64_t>(wanted.games.least, 1),
               std::min(wanted.games.most, number_of(edition_.extent().last_game))};
    if (numbers_.least > numbers_.most) unread_.most = 0;
    batch_size_ = 1;
    place_ = batch_.count();
    enter_next_game();
  }

  void advance() override {
    if (++number_ > last_number_) enter_next_game();
  }

  [[nodiscard]] bool is_at_end() const override { return !walker_; }
  [[nodiscard]] GameId game_id() const override { return game_.id; }
  [[nodiscard]] std::size_t number() const override { return number_; }

  void give(int column, sqlite3_context* result) override {
    enum Column : std::uint8_t { played, fen, clock, eval, mate, comment };
    Walker& walker = *walker_;
    if (column == fen) return give_text(result, walker.fen(number_));
    if (column == played) {
      if (number_ > 0) give_text(result, walker.played(number_));
    } else if (column == comment) {
      if (const std::string words = walker.comment(number_); !words.empty())
        give_text(result, words);
    } else if (const Measures measures = walker.measures(number_); column == clock) {
      if (const auto seconds = measures.seconds()) sqlite3_result_double(result, *seconds);
    } else if (const auto value = column == eval ? measures.centipawns() : measures.mate()) {
      sqlite3_result_int(result, *value);
    }
  }

 private:
  void enter_next_game() {
    walker_.reset();
    number_ = static_cast<std::size_t>(numbers_.least);
    while (!walker_ && (place_ < batch_.count() || read_batch())) {
      if (!batch_.take(place_++, game_)) throw Refused(batch_.damaged().front());
      if (game_.removed || number_ > game_.record.moves.size()) continue;
      walker_ = std::make_unique<Walker>(game_.record);
      last_number_ = std::min(walker_->length(), static_cast<std::size_t>(numbers_.most));
    }
  }

  /// Batches begin small, since many queries want only their first rows.
  bool read_batch() {
    constexpr std::size_t largest = 256;
    if (unread_.least > unread_.most) return false;
    std::vector<GameId> ids;
    for (std::int64_t id = unread_.least; id <= unread_.most && ids.size() < batch_size_; ++id)
      ids.push_back(GameId{id});
    batch_size_ = std::min(2 * batch_size_, largest);
    unread_.least +=
        static_cast<std::int64_t>(edition_.read_batch(ids, Edition::Depth::quick, batch_));
    place_ = 0;
    if (!batch_.damaged().empty()) throw Refused(batch_.damaged().front());
    return true;
  }

  Edition& edition_;
  Bounds unread_;
  Bounds numbers_;
  GameBatch batch_;
  std::size_t batch_size_ = 1;
  std::size_t place_ = 0;  ///< Of the batch's next game.
  StoredGame game_;
  std::unique_ptr<Walker> walker_;  ///< Null after the last row.
  std::size_t number_ = 0;
  std::size_t last_number_ = 0;
};

constexpr auto position_columns = std::to_array<std::string_view>(
    {"played TEXT", "fen TEXT", "clock REAL", "eval INTEGER", "mate INTEGER", "comment TEXT"});

}  // namespace

const TableKind positions_table{
    "positions", position_columns, {}, 1e7, [](HostArchive& archive) -> std::unique_ptr<Cursor> {
      return std::make_unique<PositionCursor>(archive);
    }};

}  // namespace boardlog::cli::sql
