#include "cli/serve/request.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "engine/logs/jsonl/json.hpp"
#include "engine/text/ascii.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog::cli {
namespace {

[[noreturn]] void misused(std::string_view name, std::string_view why) {
  misuse(fmt::format("‹{}›: {}", excerpt(name), why));
}

/// The path's number, or empty text if it needs none; nothing if it does not fit.
std::optional<std::string_view> id_in(std::string_view path, std::string_view pattern) {
  const std::string_view before = take_until(pattern, '{');
  if (pattern.empty()) return path == before ? std::optional("") : std::nullopt;
  take_until(pattern, '}');
  if (!skip(path, before)) return std::nullopt;
  const std::string_view id = take_while(path, is_digit);
  return path == pattern && parse_number<std::int64_t>(id) ? std::optional(id) : std::nullopt;
}

Json read_object(http::Exchange& exchange) {
  constexpr std::uint64_t most_bytes = 1U << 20U;
  constexpr int most_members = 2000;
  std::string text;
  or_refuse(exchange.read_body(most_bytes, [&](std::string_view part) { text += part; }));
  int members = 0;
  const auto count = [&](int depth, Json::parse_event_t event, const Json&) {
    if (event == Json::parse_event_t::key || event == Json::parse_event_t::object_start) ++members;
    if (members > most_members || depth > 3)
      throw Refused({"the body has too many members, or too deep ones"});
    return true;
  };
  Json object = Json::parse(text.empty() ? "{}" : text, count, false);
  if (!object.is_object()) throw Refused({"the body must be a JSON object"});
  return object;
}

/// A value as it would be typed after its flag. A list has commas between its items.
std::string as_typed(const Json& value) {
  if (value.is_string()) return value.get<std::string>();
  const std::string text = value.dump();
  return value.is_array() ? text.substr(1, text.size() - 2) : text;
}

const Parameter& parameter_named(const Parameters& parameters, const std::string& name) {
  std::string dashed = name;
  std::ranges::replace(dashed, '_', '-');
  const auto found = std::ranges::find(parameters, dashed, &Parameter::name);
  if (found == parameters.end())
    misused(name, "this route takes no such parameter; see /api/openapi.json");
  return *found;
}

void add_member(const Parameter& parameter, const Json& value, http::Pairs& pairs) {
  const std::string& name = parameter.name;
  if (value.is_null()) return;
  if (!value.is_structured()) {
    pairs.emplace_back(name, as_typed(value));
    return;
  }
  if (value.is_object() ? parameter.type != Parameter::Type::tags : !parameter.is_repeatable)
    misused(name, value.is_object() ? "it cannot be an object" : "it cannot be a list");
  for (const auto& [key, item] : value.items()) {
    if (item.is_null() || item.is_structured() != (parameter.type == Parameter::Type::lists_of_ids))
      misused(name, item.is_structured() || item.is_null() ? "each of its values must be text"
                                                           : "each must be a list");
    if (contains(key, '=')) misused(name, "a tag's name cannot have \"=\"");
    pairs.emplace_back(name, (value.is_object() ? key + '=' : "") + as_typed(item));
  }
}

}  // namespace

const std::vector<Declaration>& all_routes() {
  static const std::vector<Declaration> all = [] {
    std::vector<Declaration> routes = server_routes();
    for (const auto declare : all_operations()) {
      if (const Declaration one = declare(); !one.route.empty()) routes.push_back(one);
    }
    return routes;
  }();
  return all;
}

const Declaration& Request::route_for(const http::Exchange& exchange, std::string& id) {
  for (const Declaration& route : all_routes()) {
    const auto found = id_in(exchange.path(), path_of(route));
    if (!found || method_of(route) != exchange.method()) continue;
    id = *found;
    return route;
  }
  throw Refused({fmt::format("there is no {} {}; see /api/openapi.json", excerpt(exchange.method()),
                             excerpt(exchange.path())),
                 Code::no_such_route});
}

Request::Request(const Declaration& route)
    : route_(route), operation_(route.make()), all_(operation_->parameters()) {
  if (route.takes_file)
    offered_.push_back(parameter(
        "name", "NAME", "What to call the file; it is never opened by that", upload_name_));
  for (const Parameter& one : all_) {
    const bool is_taken = (one.name == "id" && contains(route.route, '{')) ||
                          (one.name == "name" && route.takes_file);
    if (one.is_offered_in(Front::api) && !is_taken) offered_.push_back(one);
  }
}

void Request::read(http::Exchange& exchange, const std::string& id) {
  if (!id.empty()) parameter_named(all_, "id").take(id);
  http::Pairs pairs = exchange.query();
  std::erase_if(pairs, [](const auto& pair) { return pair.first == "token"; });
  const Json body = takes_json(route_) ? read_object(exchange) : Json::object();
  for (const auto& [name, value] : body.items())
    add_member(parameter_named(offered_, name), value, pairs);
  take(pairs);
  // A browser that takes a stream up again says where it was.
  const auto after = std::ranges::find(offered_, "after", &Parameter::name);
  if (const std::string seen(exchange.header("Last-Event-ID")); after != offered_.end())
    static_cast<void>(after->offer(seen));
  if (route_.takes_file) take_upload(exchange);
}

void Request::take(const http::Pairs& pairs) const {
  std::set<const Parameter*> given;
  for (const auto& [name, value] : pairs) {
    const Parameter& one = parameter_named(offered_, name);
    if (!is_text(value)) misused(one.name, "it is not text in UTF-8");
    if (one.type == Parameter::Type::flag) {
      if (value == "false" || value == "0") continue;
      if (!value.empty() && value != "true" && value != "1")
        misused(one.name, "it must be true or false");
    }
    if (!given.insert(&one).second && !one.is_repeatable)
      misused(one.name, "it may be given only once");
    if (const Complaint complaint = one.offer(value)) misused(one.name, *complaint);
  }
  for (const Parameter& one : offered_) {
    if (one.is_required && !given.contains(&one)) misused(one.name, "it is required");
  }
}

/// Some containers cannot be read as they arrive, and a client that breaks off must change nothing.
void Request::take_upload(http::Exchange& exchange) {
  constexpr std::uint64_t most_bytes = 256U << 20U;
  constexpr std::uint64_t most_unpacked_bytes = 2U << 30U;
  ScratchFile& upload = upload_.emplace(upload_name_);
  or_refuse(exchange.read_body(most_bytes, [&](std::string_view part) { upload.write(part); }));
  if (!upload.unpacks_within(most_unpacked_bytes))
    throw Refused({"the file unpacks to more than 2 GB; import it on the command line",
                   Code::past_limit,
                   {.most = most_unpacked_bytes}});
  parameter_named(all_, "file").take(upload.path());
}

}  // namespace boardlog::cli
