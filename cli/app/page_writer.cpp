#include "cli/app/page_writer.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "cli/app/board_json.hpp"
#include "cli/app/web_files.hpp"

namespace boardlog::app {
namespace {

/// JSON that cannot end the script element in which it stands.
std::string embedded(const Json& value) {
  std::string text;
  for (const char c : json_line(value)) c == '<' ? text += "\\u003c" : text += c;
  return text;
}

}  // namespace

std::string PageWriter::begin() {
  return fmt::format(
      R"({}<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:">
<style>{}</style>
</head>
<body>
<div id="root"><noscript>This page needs JavaScript to replay its games.</noscript></div>
<script type="application/json" id="data">{{"games":[
)",
      document_head, page_files.style);
}

std::string PageWriter::add(const StoredGame& game, const OpeningBook* book) {
  const char* separator = kinds_.empty() ? "" : ",";
  if (std::ranges::count(kinds_, game.record.kind()) == 0) kinds_.push_back(game.record.kind());
  return separator + embedded(replay_json(game, book, phrases_));
}

std::string PageWriter::end() const {
  Json kinds = Json::array();
  for (const GameKind kind : kinds_) kinds.push_back(kind_json(kind));
  return fmt::format(
      "],\"kinds\":{},\"phrases\":{}}}</script>\n<script>{}</script>\n</body>\n</html>\n",
      embedded(kinds), embedded(phrases_.all()), page_files.script);
}

}  // namespace boardlog::app
