#include "cli/terminal/session.hpp"

#include <algorithm>
#include <cstdlib>

#include <fmt/format.h>

#include "cli/operations/books.hpp"
#include "cli/system/output_file.hpp"
#include "engine/text/ascii.hpp"
#include "engine/text/counts.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog::cli {
namespace {

Exit status_for(Code code) {
  if (code == Code::usage) return Exit::usage;
  return code == Code::damaged || code == Code::storage_failed ? Exit::failed : Exit::refused;
}

}  // namespace

Session::Session() : Context(Front::terminal) {
  if (const char* named = std::getenv("BOARDLOG_DB"); named != nullptr && *named != '\0')
    database_ = named;
}

Parameters Session::shared_parameters() {
  const auto take_format = [](const std::string& format) {
    if (format == "json") report_as_json();
    return Complaint();
  };
  return {parameter("db", "FILE", "The database; by default $BOARDLOG_DB, or else boardlog.db",
                    database_),
          parameter("threads", "N", "Threads for work on many games; by default one for each core",
                    threads_)
              .between(1, 1024),
          Parameter{"errors", "FORMAT", "How to print refusals and warnings", take_format}.one_of(
              {"text", "json"})};
}

Parameters Session::parameters_of(const Declaration& declaration, AnyOperation& operation) {
  Parameters all = operation.parameters();
  std::erase_if(all, [](const Parameter& one) { return !one.is_offered_in(Front::terminal); });
  std::vector<std::string> formats;
  for (std::string_view rest = declaration.formats; !rest.empty();)
    formats.emplace_back(take_word(rest));
  if (!formats.empty()) {
    format_ = formats[0];
    all.push_back(parameter("format", "FORMAT", "What to print", format_).one_of(formats));
  }
  spellings_.clear();
  for (const Parameter& one : all) {
    if (one.spelling.find(',') == std::string::npos)
      spellings_.emplace_back(one.name, one.spelling);
  }
  for (Parameter& one : all) one.help = worded(one.help);
  return all;
}

std::string Session::worded(std::string_view text) const {
  return with_parameters_worded(text, [&](std::string_view name) {
    const auto own = std::ranges::find(spellings_, name, &decltype(spellings_)::value_type::first);
    return own != spellings_.end() ? own->second : fmt::format("--{}", name);
  });
}

Store& Session::open(bool may_be_new) {
  if (store_) return *store_;
  const StoreOptions options{
      .threads = threads_, .on_long_wait = [] {
        tell("boardlog: waiting for another process to release the database");
      }};
  return store_.emplace(may_be_new ? Store::open_or_create(database_, options)
                                   : or_refuse(Store::open(database_, options)));
}

std::shared_ptr<const OpeningBook> Session::book(const std::vector<std::string>& files) {
  return read_book(files);
}

std::unique_ptr<Output> Session::output(const std::string& name,
                                        std::span<const std::string> inputs) {
  return std::make_unique<OutputFile>(name, database_, inputs,
                                      [this](const Warning& warning) { warn(warning); });
}

void Session::complain(const std::string& text, const Circumstances& facts,
                       const std::string& json) {
  progress_.clear();
  // One that is about a file begins with its name, as a compiler's does.
  write_error(is_reporting_as_json()
                  ? json
                  : (facts.file.empty() ? "boardlog: " : "") + printable(worded(text)) + '\n');
  if (facts.column) tell(fmt::format("  {}\n  {:>{}}", printable(facts.text), '^', *facts.column));
}

void Session::report_with(const Refusal& refusal, std::string_view /*text*/) {
  Refusal shown{worded(refusal.message), refusal.code, refusal.facts};
  if (shown.facts.parameter.empty()) shown.facts.parameter = first_parameter_in(refusal.message);
  complain(refusal.message, refusal.facts, Fields::json_of(shown));
  gravest_ = std::max(gravest_, status_for(refusal.code));
}

Exit Session::fail(const Refusal& refusal) {
  report(refusal);
  return status_for(refusal.code);
}

void Session::warn(const Warning& warning) {
  complain(warning.text(), warning.facts,
           Fields::json_of(Warning{worded(warning.message), warning.place, warning.facts}));
}

void Session::hint(const std::string& text) {
  progress_.clear();
  flush_output();
  tell(printable(worded(text)));
}

void Session::list_spellings(const std::string& name, const std::vector<Spelling>& spellings) {
  std::vector<std::string> counts;
  counts.reserve(spellings.size());
  for (const auto& [spelling, games] : spellings)
    counts.push_back(
        fmt::format("\"{}\" ({})", spelling, with_commas(static_cast<std::uint64_t>(games))));
  const std::string text =
      fmt::format("\"{}\" takes in {}; = before a name asks for that spelling alone.", name,
                  fmt::join(counts, ", "));
  is_reporting_as_json() ? warn({text}) : hint(text);
}

void Session::pause() { wait_with_reader(std::chrono::milliseconds(50)); }

void Session::send(const std::function<void(Fields&)>& describe_it) {
  const TextSink lines = print_styled;
  Fields fields(Fields::Reader::terminal, &lines);
  describe_it(fields);
  print_styled(fields.finish());
}

}  // namespace boardlog::cli
