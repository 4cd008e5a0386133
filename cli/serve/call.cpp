#include "cli/serve/call.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <set>
#include <thread>

#include <fmt/core.h>

#include "cli/terminal/refused.hpp"
#include "engine/text/ascii.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog::serve {
namespace {

std::atomic<unsigned> calls_at_work;

[[noreturn]] void misused(std::string_view name, std::string_view why) {
  throw cli::Refused({fmt::format("\"{}\": {}", excerpt(name), why), Code::usage});
}

Json read_object(http::Exchange& exchange) {
  constexpr int most_members = 2000;
  std::string text;
  cli::or_refuse(exchange.read_body(most_json_bytes, [&](std::string_view part) { text += part; }));
  int members = 0;
  const auto count = [&](int depth, Json::parse_event_t event, const Json&) {
    if (event == Json::parse_event_t::key || event == Json::parse_event_t::object_start) ++members;
    if (members > most_members || depth > 3)
      throw cli::Refused({"the body has too many members, or too deep ones", Code::bad_request});
    return true;
  };
  Json object = Json::parse(text.empty() ? "{}" : text, count, false);
  if (!object.is_object())
    throw cli::Refused({"the body must be a JSON object", Code::bad_request});
  return object;
}

/// A value as it would be typed after its flag.
std::string as_typed(const Json& value) {
  return value.is_string() ? value.get<std::string>() : value.dump();
}

const cli::Option& option_named(const std::vector<cli::Option>& options, const std::string& name) {
  std::string flag = name;
  std::ranges::replace(flag, '_', '-');
  const auto option =
      std::ranges::find(options, flag, [](const cli::Option& one) { return name_of(one); });
  if (option == options.end())
    misused(name, "this route takes no such parameter; see /api/openapi.json");
  return *option;
}

void add_member(const cli::Option& option, const std::string& name, const Json& value,
                http::Pairs& pairs) {
  if (value.is_null()) return;
  if (!value.is_structured()) {
    pairs.emplace_back(name, as_typed(value));
    return;
  }
  if (value.is_object() ? option.value_name != "KEY=VALUE" : !option.is_repeatable)
    misused(name, value.is_object() ? "it cannot be an object" : "it cannot be a list");
  for (const auto& [key, item] : value.items()) {
    if (item.is_null() || (item.is_structured() && option.value_name != "IDS"))
      misused(name, "each of its values must be text");
    if (contains(key, '=')) misused(key, "a tag's name cannot have \"=\"");
    pairs.emplace_back(name, (value.is_object() ? key + '=' : "") + as_typed(item));
  }
}

}  // namespace

void Call::read(const std::vector<cli::Option>& options, bool takes_json) {
  http::Pairs pairs = exchange_.query();
  const Json body = takes_json ? read_object(exchange_) : Json::object();
  for (const auto& [name, value] : body.items())
    add_member(option_named(options, name), name, value, pairs);
  std::set<const cli::Option*> given;
  for (const auto& [name, value] : pairs) {
    if (name == "token") continue;
    const cli::Option& option = option_named(options, name);
    if (!is_text(value)) misused(name, "it is not text in UTF-8");
    if (option.value_name.empty()) {
      if (value == "false" || value == "0") continue;
      if (!value.empty() && value != "true" && value != "1")
        misused(name, "it must be true or false");
    }
    if (!given.insert(&option).second && !option.is_repeatable)
      misused(name, "it may be given only once");
    if (const cli::Complaint complaint = option.offer(value)) misused(name, *complaint);
  }
  for (const cli::Option& option : options) {
    if (option.is_required && !given.contains(&option)) misused(name_of(option), "it is required");
  }
}

Store Call::open() const {
  site_.writers.give_way();
  const auto should_give_up = [this, asked = http::Clock::now(),
                               waits_since = http::Clock::now()](bool is_waiting) mutable {
    constexpr std::chrono::milliseconds pause{100};
    constexpr std::chrono::seconds longest_wait{30};
    const auto now = http::Clock::now();
    // A wait asks all the time, so after a gap it is a new one.
    if (!is_waiting || now - asked > 10 * pause) waits_since = now;
    if (now - asked < pause) return false;
    asked = now;
    return now - waits_since > longest_wait ||
           (!writes_ && exchange_.socket().is_closed_within({}));
  };
  // With the cores in use, more threads would only starve whoever holds the write lock.
  const unsigned threads = calls_at_work >= std::thread::hardware_concurrency() ? 1 : site_.threads;
  return cli::or_refuse(
      Store::open(site_.database, {.threads = threads, .should_give_up = should_give_up}));
}

Store& Call::store() {
  if (store_) return *store_;
  Store& opened = store_.emplace(open());
  ++calls_at_work;
  return opened;
}

Call::~Call() {
  if (store_) --calls_at_work;
}

app::Question Call::with_book(app::Question question) const {
  question.selection.filter.book = site_.book;
  return question;
}

Selection Call::selection_of(const app::Question& question) {
  app::Asked asked = cli::or_refuse(app::understand(&store(), with_book(question)));
  note(asked.warnings);
  return std::move(asked.selection);
}

void Call::note(const std::vector<Refusal>& warnings) {
  for (const Refusal& warning : warnings) warnings_.push_back(warning.message);
}

Json Call::with_warnings(Json object) const {
  if (!warnings_.empty()) object["warnings"] = warnings_;
  return object;
}

std::string name_of(const cli::Option& option) {
  std::string_view names = option.names;
  skip(names, "--");
  return std::string(take_until(names, ','));
}

Json objects_in(std::string_view lines) {
  Json objects = Json::array();
  while (!lines.empty()) objects.push_back(Json::parse(take_until(lines, '\n')));
  return objects;
}

}  // namespace boardlog::serve
