#include "cli/formats/page_writer.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "cli/formats/web_files.hpp"

namespace boardlog::cli {
namespace {

/// JSON that cannot end the script element in which it stands.
std::string embedded(std::string_view json) {
  std::string text;
  for (const char c : json) c == '<' ? text += "\\u003c" : text += c;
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
  if (std::ranges::count(kinds_, game.record.kind(), &KindView::kind) == 0)
    kinds_.push_back({game.record.kind()});
  return separator + embedded(Fields::json_of(Replay{game, book, &phrases_}));
}

std::string PageWriter::end() const {
  Fields rest(Fields::Reader::terminal);
  rest.add("kinds", kinds_);
  rest.add("phrases", phrases_.all());
  // These fields go on in the object that holds the games.
  return fmt::format("],{}</script>\n<script>{}</script>\n</body>\n</html>\n",
                     embedded(rest.finish()).substr(1), page_files.script);
}

}  // namespace boardlog::cli
