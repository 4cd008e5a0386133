
#include <filesystem>

#include <fmt/core.h>

#include "cli/operations/log_input.hpp"
#include "cli/operations/operation.hpp"
#include "cli/system/compressor.hpp"
#include "cli/system/interruption.hpp"
#include "cli/system/output_folder.hpp"
#include "engine/text/ascii.hpp"
#include "engine/text/counts.hpp"
#include "storage/files/unpacking.hpp"
#include "storage/input_file.hpp"

namespace boardlog::cli {

/// "club.pgn" of "old/club.pgn.gz".
std::filesystem::path plain_name(std::string_view file) {
  std::filesystem::path name = std::filesystem::path(file).filename();
  while (is_named_as_packed(name.string())) name = name.stem();
  return name;
}

class Splitter {
 public:
  Splitter(std::string stem, std::uint64_t games_in_a_shard, const FileSink& files)
      : stem_(std::move(stem)),
        most_games_(games_in_a_shard),
        files_(files),
        compressor_(files.write) {}

  std::uint64_t games = 0;
  std::uint64_t shards = 0;

  /// Each part begins a shard, since the ending of its name helps to tell the game.
  void split(const InputFile::Part& part) {
    extension_ = plain_name(part.name).extension();
    LogReader reader(part.text, {.on_other_text = [&](auto text) { keep_aside(text); },
                                 .wants = [](const Tags&) { return false; },
                                 .encoding = part.encoding});
    for (WrittenGame game; reader.next(game);) {
      // Its text is lost or garbled, so no shard could hold it.
      if (game.fault && (game.text.empty() || game.fault->code == Code::bad_encoding))
        throw Refused(refusal_of(part.name, game, *game.fault));
      add(game);
    }
    end_shard();
    // A zip or tar file holds other things too.
    const auto& failure = reader.failure();
    if (failure && (failure->code != Code::bad_encoding || game_by_extension(part.name)))
      throw Refused(in_file(part.name, *failure));
  }

 private:
  /// Text between games waits to see which shard it goes to. Too much of it goes to the last, or
  /// nowhere if the part has shown no game.
  void keep_aside(std::string_view text) {
    constexpr std::size_t most = std::size_t{1} << 20U;
    if (aside_.size() > most) {
      if (in_shard_ > 0) compressor_.add(aside_);
      aside_.clear();
    }
    aside_ += text;
  }

  void add(const WrittenGame& game) {
    constexpr std::uint64_t most_shards = 999'999;
    // A contest log keeps the title above it, without which it may not be read as one.
    if (in_shard_ == most_games_) end_shard(game.format == LogFormat::contest);
    if (in_shard_ == 0) {
      if (++shards > most_shards) {
        throw Refused(
            {fmt::format("a file may make {} shards; raise ‹games›", with_commas(most_shards)),
             Code::past_limit});
      }
      files_.begin(fmt::format("{}-{:06}{}.zst", stem_, shards, extension_));
    }
    compressor_.add(aside_.append(game.text));
    aside_.clear();
    ++in_shard_;
    ++games;
  }

  void end_shard(bool keeps_aside = false) {
    const std::string last = keeps_aside ? "" : std::exchange(aside_, {});
    if (std::exchange(in_shard_, 0) > 0) compressor_.add(last, ZSTD_e_end);
  }

  std::string stem_;
  std::uint64_t most_games_;
  const FileSink& files_;
  Compressor compressor_;
  std::string extension_;
  std::string aside_;
  std::uint64_t in_shard_ = 0;
};

/// Cuts a file's text between games, whether or not they are legal, into shards named as
/// "club-000001.pgn.zst".
struct Split : Operation<Done> {
  LogFile file;
  std::uint64_t games = 1;
  std::string folder_name;
  std::string name;

  Parameters parameters() override {
    return {
        parameter("file", "FILE", "A file of logs; - is standard input", file.path)
            .argument()
            .required(),
        parameter("games", "N", "How many go in a shard", games).between(1).required(),
        parameter("output", "DIR", "The folder for the shards", folder_name)
            .spelt("-o,--output")
            .required(),
        parameter("name", "NAME", "How the shards' names begin; by default as the file's", name),
        encoding_parameter(file.encoding)};
  }

  Done run(Context& /*context*/) override {
    if (name.starts_with('.') || contains(name, '/'))
      misuse("‹name› cannot have a / in it, or begin with a dot");
    if (name.empty()) name = file.path == "-" ? "games" : plain_name(file.path).stem().string();
    OutputFolder folder(folder_name);
    const FileSink files = folder.sink();
    Splitter splitter(name, games, files);
    try {
      for_each_part(
          file, [&](const auto& part) { splitter.split(part); }, InputFile::Testing::as_read);
    } catch (const Refused&) {
      end_if_interrupted();  // An interrupted read fails, which says nothing about the file.
      throw;
    }
    end_if_interrupted();
    if (splitter.games == 0) throw Refused(in_file(file.name(), no_game_found()));
    folder.finish();
    return {fmt::format("Split {} into {}.\n", counted(splitter.games, "game"),
                        counted(splitter.shards, "shard"))};
  }
};

template <>
Declaration declaration_of<Split>() {
  return {.command = "split",
          .summary = "Cut a file between games into compressed shards",
          .example = "split lichess.pgn.zst --games 500000 -o shards",
          .make = make<Split>};
}

}  // namespace boardlog::cli
