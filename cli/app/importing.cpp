#include "cli/app/importing.hpp"

#include <algorithm>

#include "engine/logs/stream/encoding.hpp"
#include "engine/text/ascii.hpp"

namespace boardlog::app {

void ImportRequest::choose(const Selection& selection) {
  options.filter = selection.filter;
  options.offset = selection.offset;
  options.limit = selection.limit;
}

Result<void> check_is_there(const std::string& path) {
  std::error_code ignored;
  if (path == "-" || std::filesystem::exists(path, ignored)) return {};
  return tl::unexpected(in_file(path, {"no such file or folder", Code::unreadable_file}));
}

Result<ImportOptions> options_for(const ImportRequest& request, const ImportListener& listener) {
  if (request.paths.empty()) return refuse("there is no file to read");
  if (std::ranges::none_of(request.paths,
                           [](const auto& path) { return check_is_there(path).has_value(); }))
    return tl::unexpected(check_is_there(request.paths.front()).error());

  ImportOptions options = request.options;
  // The refused games make one file, so they all take the encoding of the first.
  options.on_notice = [&listener,
                       encoder = std::optional<Encoder>()](const ImportNotice& notice) mutable {
    listener.on_refusal({notice.message, notice.code, notice.facts});
    const std::string& text = notice.game_text;
    if (!listener.on_refused_text || text.empty()) return;
    const bool needs_mark = !encoder && notice.encoding.is_marked;
    if (!encoder) encoder.emplace(notice.encoding);
    listener.on_refused_text(encoder->encode((needs_mark ? "\uFEFF" : "") + text +
                                             (is_line_end(text.back()) ? "\n" : "\n\n")));
  };
  return options;
}

Result<ImportReport> import_games(const StoreMaker& make_store, const ImportRequest& request,
                                  const ImportListener& listener) {
  return options_for(request, listener).map([&](const ImportOptions& options) {
    Store store = make_store();
    return import_files(store, request.paths, options);
  });
}

}  // namespace boardlog::app
