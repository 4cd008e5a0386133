#include "cli/args/command.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "cli/args/options.hpp"
#include "cli/terminal/console.hpp"

namespace boardlog::cli {

namespace {

StoreOptions store_options(unsigned threads) {
  return {.threads = threads, .on_long_wait = [] {
            tell("boardlog: waiting for another process to release the database");
          }};
}

}  // namespace

Complaint Option::offer(const std::string& value) const {
  if (choices.empty() || std::ranges::count(choices, value) > 0) return take(value);
  return fmt::format("it must be one of {}", fmt::join(choices, ", "));
}

std::vector<Option> Context::options() {
  constexpr unsigned most_threads = 1024;
  return {text_option("--db", "FILE", "The database; by default $BOARDLOG_DB, or else boardlog.db",
                      database),
          number_option<unsigned>("--threads", "N",
                                  "Threads for work on many games; by default one for each core",
                                  threads, 1, most_threads),
          {"--errors",
           "FORMAT",
           "How to print refusals and warnings",
           [](const std::string& format) -> std::optional<std::string> {
             if (format == "json") report_as_json();
             return std::nullopt;
           },
           {"text", "json"}}};
}

Store Context::open() const { return or_refuse(Store::open(database, store_options(threads))); }

app::StoreMaker Context::store_maker() const {
  return [this] { return Store::open_or_create(database, store_options(threads)); };
}

}  // namespace boardlog::cli
