#include "cli/app/splitting.hpp"

#include <filesystem>

#include <fmt/core.h>
#include <zstd.h>

#include "engine/text/ascii.hpp"
#include "engine/text/counts.hpp"
#include "storage/files/unpacking.hpp"
#include "storage/input_file.hpp"

namespace boardlog::app {
namespace {

/// "club.pgn" of "old/club.pgn.gz".
std::filesystem::path plain_name(std::string_view file) {
  std::filesystem::path name = std::filesystem::path(file).filename();
  while (is_named_as_packed(name.string())) name = name.stem();
  return name;
}

/// One zstd frame after another, each with its checksum.
class Compressor {
 public:
  explicit Compressor(const TextSink& write) : write_(write), packed_(ZSTD_CStreamOutSize()) {
    if (!context_) throw std::bad_alloc();
    ZSTD_CCtx_setParameter(context_.get(), ZSTD_c_checksumFlag, 1);
  }

  void add(std::string_view text, ZSTD_EndDirective then = ZSTD_e_continue) {
    ZSTD_inBuffer in{text.data(), text.size(), 0};
    for (std::size_t left = 1; in.pos < in.size || (then == ZSTD_e_end && left > 0);) {
      ZSTD_outBuffer out{packed_.data(), packed_.size(), 0};
      left = ZSTD_compressStream2(context_.get(), &out, &in, then);
      if (ZSTD_isError(left) != 0) throw StorageError(ZSTD_getErrorName(left));
      if (out.pos > 0) write_({packed_.data(), out.pos});
    }
  }

 private:
  const TextSink& write_;
  std::vector<char> packed_;
  std::unique_ptr<ZSTD_CCtx, std::size_t (*)(ZSTD_CCtx*)> context_{ZSTD_createCCtx(),
                                                                   ZSTD_freeCCtx};
};

class Splitter {
 public:
  Splitter(const SplitRequest& request, const FileSink& shards)
      : request_(request), shards_(shards), compressor_(shards.write), stem_(request.name) {
    const std::string& path = request.file.path;
    if (stem_.empty()) stem_ = path == "-" ? "games" : plain_name(path).stem().string();
  }

  /// Each part begins a shard, since the ending of its name helps to tell the game.
  Result<void> split(const InputFile::Part& part) {
    extension_ = plain_name(part.name).extension();
    LogReader reader(part.text, {.on_other_text = [&](auto text) { keep_aside(text); },
                                 .wants = [](const Tags&) { return false; }});
    for (WrittenGame game; reader.next(game);) {
      if (game.text.empty() && game.fault)
        return tl::unexpected(refusal_of(part.name, game, *game.fault));
      if (auto added = add(game); !added) return added;
    }
    end_shard();
    // A zip or tar file holds other things too.
    const auto& failure = reader.failure();
    if (failure && (failure->code != Code::bad_encoding || game_by_extension(part.name)))
      return tl::unexpected(in_file(part.name, *failure));
    return {};
  }

  [[nodiscard]] SplitView view() const { return view_; }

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

  Result<void> add(const WrittenGame& game) {
    constexpr std::uint64_t most_shards = 999'999;
    // A contest log keeps the title above it, without which it may not be read as one.
    if (in_shard_ == request_.games) end_shard(game.format == LogFormat::contest);
    if (in_shard_ == 0) {
      if (++view_.shards > most_shards) {
        return refuse(Code::past_limit, fmt::format("a file may make {} shards; raise --games",
                                                    with_commas(most_shards)));
      }
      shards_.begin(fmt::format("{}-{:06}{}.zst", stem_, view_.shards, extension_));
    }
    compressor_.add(aside_.append(game.text));
    aside_.clear();
    ++in_shard_;
    ++view_.games;
    return {};
  }

  void end_shard(bool keeps_aside = false) {
    const std::string last = keeps_aside ? "" : std::exchange(aside_, {});
    if (std::exchange(in_shard_, 0) > 0) compressor_.add(last, ZSTD_e_end);
  }

  const SplitRequest& request_;
  const FileSink& shards_;
  Compressor compressor_;
  std::string stem_;
  std::string extension_;
  std::string aside_;
  std::uint64_t in_shard_ = 0;
  SplitView view_;
};

}  // namespace

Result<SplitView> split_file(const SplitRequest& request, const FileSink& shards) {
  const LogFile& file = request.file;
  const auto refuse_file = [&](const Refusal& refusal) {
    return tl::unexpected(in_file(file.path == "-" ? "<stdin>" : file.path, refusal));
  };
  if (request.name.starts_with('.') || contains(request.name, '/'))
    return refuse(Code::usage, "--name cannot have a / in it, or begin with a dot");
  auto input = InputFile::open(file.path, file.encoding, InputFile::Testing::as_read);
  if (!input) return refuse_file(input.error());
  Splitter splitter(request, shards);
  while (true) {
    const auto part = input->next_part();
    if (!part) return refuse_file(part.error());
    if (!*part) break;
    if (const auto done = splitter.split(**part); !done) return tl::unexpected(done.error());
  }
  if (splitter.view().games == 0) return refuse_file(no_game_found());
  return splitter.view();
}

}  // namespace boardlog::app
