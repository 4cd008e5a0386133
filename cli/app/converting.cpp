#include "cli/app/converting.hpp"

#include "storage/stream.hpp"

namespace boardlog::app {

Result<ConvertView> convert_games(const ConvertRequest& request, const ImportListener& listener,
                                  const TextSink& write) {
  // Before a long run rather than after it; and a limit might never reach the file.
  for (const std::string& path : request.input.paths) {
    if (const auto there = check_is_there(path); !there) return tl::unexpected(there.error());
  }
  const auto options = options_for(request.input, listener);
  if (!options) return tl::unexpected(options.error());
  auto writer = GameWriter::of(request.output, options->filter.book.get(), write);
  if (!writer) return tl::unexpected(writer.error());
  const auto work = [&](const StoredGame& game) {
    return std::optional(writer->prepare(game, number_of(game.id)));
  };
  const auto take = [&](const StoredGame& game, const GameWriter::Written& written) {
    writer->add(game, written);
    return true;
  };
  writer->begin_file();
  const ImportReport read =
      stream_games(request.input.paths, *options, {work, take}, request.threads);
  writer->end_file();
  return ConvertView{read, writer->view()};
}

}  // namespace boardlog::app
