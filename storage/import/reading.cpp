#include "storage/import/reading.hpp"

#include <boost/algorithm/string/erase.hpp>
#include <fmt/core.h>

#include "engine/text/unicode.hpp"
#include "storage/files/read_ahead.hpp"
#include "storage/files/replacement.hpp"
#include "storage/files/unpacking.hpp"
#include "storage/import/other_database.hpp"

namespace boardlog {

std::string without_prefix(std::string_view text, std::string_view prefix) {
  return boost::algorithm::erase_all_copy(std::string(text), prefix);
}

ImportReader::ImportReader(std::span<const std::string> paths, const std::string& database,
                           const ImportOptions& options, InputFile::Testing testing)
    : options_(options), testing_(testing) {
  for (Input& input : list_inputs(paths, database)) {
    size_is_known_ = size_is_known_ && input.size;
    total_bytes_ += input.size.value_or(0);
    inputs_.push_back(std::move(input));
  }
}

void ImportReader::keep_only(const std::function<bool(const Input&)>& is_wanted) {
  std::erase_if(inputs_, std::not_fn(is_wanted));
  size_is_known_ = false;
}

Notice ImportReader::about_file(std::string_view name, Refusal refusal) const {
  const bool lacks_games =
      refusal.code == Code::no_game_found || refusal.code == Code::bad_encoding;
  refusal.message = without_prefix(refusal.message, options_.hidden_prefix);
  return {RefusedText{in_file(without_prefix(name, options_.hidden_prefix), std::move(refusal))},
          lacks_games ? "no game in the file" : "unreadable file"};
}

bool ImportReader::should_stop() {
  was_stopped_ = was_stopped_ || (options_.stop != nullptr && *options_.stop);
  return was_stopped_;
}

bool ImportReader::has_room(const ImportBatch& batch, std::size_t bytes) {
  constexpr std::size_t most_games = 256;
  constexpr std::size_t most_bytes = std::size_t{192} << 10U;
  return batch.count < most_games && bytes < most_bytes;
}

void ImportReader::read_part(ImportBatch& batch, std::size_t& bytes) {
  batch.files.push_back({without_prefix(part_name_, options_.hidden_prefix), part_encoding_,
                         games_read_ - reader_->games_read()});
  while (reader_ && has_room(batch, bytes)) {
    if (batch.count == batch.games.size()) batch.games.emplace_back();
    WrittenGame& game = batch.games[batch.count];
    if (!reader_->next(game)) {
      close_part(batch);
      break;
    }
    if (const auto ending =
            options_.update ? cuts_.settle(game, *reader_) : CutFinder::Ending::whole;
        ending != CutFinder::Ending::whole) {
      close_cut_part(batch, ending);
      break;
    }
    ++games_read_;
    batch.last_line = game.line;
    // Games that are passed over take no room, but progress and stops must not wait on them.
    bytes += game.is_passed_over ? game.text.size() / 8 : game.text.size();
    if (game.is_passed_over) continue;
    ++batch.count;
    // The rest of a game past the size limit may never end, so its refusal goes out first.
    if (game.text.empty()) break;
  }
  batch.files.back().end = batch.count;
}

Pipeline::Produced ImportReader::fill(ImportBatch& batch) {
  batch.count = 0;
  batch.files.clear();
  batch.file_notice.reset();
  std::size_t bytes = 0;
  // Handing over each small file alone would cost more than to read it. But a pipe has no size,
  // and games must not wait for one.
  const auto takes_more_files = [&] {
    return !reader_ && !options_.update && !batch.file_notice && has_room(batch, bytes) &&
           !inputs_.empty() && inputs_.front().size;
  };
  do {
    if (should_stop()) break;
    if (reader_ || open_next_part(batch)) read_part(batch, bytes);
  } while (takes_more_files());
  batch.games_read = games_read_;
  batch.bytes_read = finished_bytes_ + (file_ ? file_->bytes_read() : 0);
  // An interrupted read fails, which says nothing about the file.
  if (should_stop()) batch.file_notice.reset();
  return {bytes, was_stopped_ || inputs_.empty()};
}

bool ImportReader::open_next_part(ImportBatch& batch) {
  if (inputs_.empty()) return false;
  const Input& input = inputs_.front();
  if (input.was_named && input.problem.empty() && !file_ && is_a_database(input.path)) {
    auto games = games_of_database(input.path);
    if (games) {
      part_name_ = input.path;
      part_encoding_ = {};
      reader_.emplace(std::move(games->text), ReadOptions{.wants = wants_});
      return true;
    }
    batch.file_notice = about_file(input.path, games.error());
    close_file();
    return false;
  }
  if (!file_) {
    auto opened = input.problem.empty() ? InputFile::open(input.path, options_.encoding, testing_)
                                        : refuse(Code::unreadable_file, input.problem);
    if (!opened) {
      batch.file_notice = about_file(input.path == "-" ? "<stdin>" : input.path, opened.error());
      close_file();
      return false;
    }
    file_ = std::move(*opened);
  }
  auto part = file_->next_part();
  if (part && *part) {
    part_name_ = (*part)->name;
    part_encoding_ = (*part)->encoding;
    const std::optional<GameKind> wanted = options_.filter.game;
    const bool is_named = wanted && wanted->info().must_be_named;
    // A pipe has no size.
    constexpr std::uint64_t worth_a_thread = std::uint64_t{256} << 10U;
    if (threads_ > 1 && is_named_as_packed(input.path) && input.size > worth_a_thread)
      (*part)->text = read_ahead(std::move((*part)->text));
    ReadOptions reading{.game = options_.game,
                        .likely_game = is_named ? wanted : game_by_extension(part_name_),
                        .piece_letters = options_.piece_letters,
                        .encoding = part_encoding_};
    cuts_ = CutFinder(reading);
    reading.wants = wants_;
    reading.leaves_moves = threads_ > 2 && !options_.update;
    reader_.emplace(std::move((*part)->text), std::move(reading));
    return true;
  }
  if (!part) {
    batch.file_notice = about_file(input.path, part.error());
  } else if (!file_has_shown_something_ && input.was_named) {
    batch.file_notice = about_file(input.path == "-" ? "<stdin>" : input.path, no_game_found());
  }
  close_file();
  return false;
}

/// The game that was read last is the part's last, and has no end.
void ImportReader::close_cut_part(ImportBatch& batch, CutFinder::Ending ending) {
  const WrittenGame& game = batch.games[batch.count];
  const bool is_usable = ending != CutFinder::Ending::unusable;
  const Warning warning = warning_of(
      batch.files.back().name, game,
      {"cut off", is_usable ? "the file ends with no result after its moves, not even *, so it "
                              "may be half written; its result is left for later"
                            : "the file ends in the middle of it, so it is left for later"});
  if (is_usable) {
    ++games_read_;
    ++batch.count;
    batch.last_line = game.line;
    if (ending == CutFinder::Ending::within_a_line) batch.cut_game = games_read_;
  }
  close_part(batch);
  if (!batch.file_notice) batch.file_notice = Notice{warning};
}

void ImportReader::close_part(ImportBatch& batch) {
  if (!reader_) return;
  const auto& failure = reader_->failure();
  const bool is_not_text = failure && failure->code == Code::bad_encoding;
  if (failure && !is_not_text) {
    Refusal refusal = *failure;
    if (reader_->games_read() > 0)
      refusal.message += fmt::format("; {} of its games were read", reader_->games_read());
    batch.file_notice = about_file(part_name_, refusal);
  } else if (reader_->games_read() == 0) {
    // Folders and zip files hold other things too. One whose name promises games must have some.
    const Input& input = inputs_.front();
    const bool is_expected = (input.was_named && (input.path == "-" || part_name_ == input.path)) ||
                             game_by_extension(part_name_) ||
                             (is_not_text && is_named_as_packed(part_name_));
    const Refusal why = is_not_text ? *failure : no_game_found();
    const std::string name = without_prefix(part_name_, options_.hidden_prefix);
    batch.file_notice =
        is_expected
            ? about_file(part_name_, why)
            : Notice{Warning{"skipped: " + why.message, printable(name) + ": ", {.file = name}}};
  }
  const bool was_refused = batch.file_notice && batch.file_notice->refused() != nullptr;
  file_has_shown_something_ = file_has_shown_something_ || reader_->games_read() > 0 || was_refused;
  reader_.reset();
  // Only a database is read with no file, and it has one part.
  if (!file_) close_file();
}

void ImportReader::close_file() {
  finished_bytes_ += inputs_.front().size.value_or(0);
  inputs_.pop_front();
  file_.reset();
  file_has_shown_something_ = false;
}

}  // namespace boardlog
