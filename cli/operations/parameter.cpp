#include "cli/operations/parameter.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/text/ascii.hpp"

namespace boardlog::cli {

bool Parameter::is_offered_in(Front front) const {
  const bool is_of_this_machine = is_one_of(value_name, std::array{"FILE", "DIR", "PROGRAM"});
  return is_of_this_machine ? front == Front::terminal : only_in.value_or(front) == front;
}

Complaint Parameter::offer(const std::string& value) const {
  if (!choices.empty() && std::ranges::count(choices, value) == 0)
    return fmt::format("it must be one of {}", fmt::join(choices, ", "));
  const auto number = parse_number<std::int64_t>(value);
  if (type != Type::number || (number && *number >= least && *number <= most)) return take(value);
  return most == std::numeric_limits<std::int64_t>::max()
             ? fmt::format("it must be a whole number, {} or more", least)
             : fmt::format("it must be a whole number, from {} to {}", least, most);
}

Parameter Parameter::required() && {
  is_required = true;
  return std::move(*this);
}

Parameter Parameter::repeatable() && {
  is_repeatable = true;
  return std::move(*this);
}

Parameter Parameter::argument() && { return std::move(*this).spelt(value_name); }

Parameter Parameter::spelt(std::string in_terminal) && {
  spelling = std::move(in_terminal);
  return std::move(*this);
}

Parameter Parameter::between(std::int64_t lowest, std::int64_t highest) && {
  least = lowest;
  most = highest;
  return std::move(*this);
}

Parameter Parameter::one_of(std::vector<std::string> values) && {
  choices = std::move(values);
  return std::move(*this);
}

Parameter Parameter::only(Front front) && {
  only_in = front;
  return std::move(*this);
}

Parameter Parameter::field(std::string page_label, std::string page_example) && {
  label = std::move(page_label);
  example = std::move(page_example);
  return std::move(*this);
}

Parameters operator+(Parameters some, const Parameters& more) {
  some.insert(some.end(), more.begin(), more.end());
  return some;
}

namespace {

/// For a value with which nothing more can be wrong.
template <class Setter>
Parameter::Taker taking(Setter set) {
  return [set](const std::string& text) {
    set(text);
    return Complaint();
  };
}

template <class Target>
Parameter::Taker taking_text(Target& target) {
  return [&target](const std::string& text) {
    target = text;
    return text.empty() ? Complaint("it cannot be empty") : std::nullopt;
  };
}

}  // namespace

Parameter flag(std::string name, std::string help, bool& target) {
  return {std::move(name), "", std::move(help), taking([&target](const auto&) { target = true; }),
          Parameter::Type::flag};
}

namespace reading {

void bind(Parameter& parameter, std::string& target) { parameter.take = taking_text(target); }

void bind(Parameter& parameter, std::optional<std::string>& target) {
  parameter.take = taking_text(target);
}

void bind(Parameter& parameter, std::vector<std::string>& target) {
  parameter.take = taking([&target](const std::string& text) { target.push_back(text); });
  parameter.is_repeatable = true;
}

void bind(Parameter& parameter, std::vector<GameId>& target) {
  bind_number(parameter, [&target](std::int64_t id) { target.push_back(GameId{id}); });
  parameter.is_repeatable = true;
}

void bind(Parameter& parameter, TagPairs& target) {
  parameter.take = [&target](const std::string& text) -> Complaint {
    const std::size_t sign = text.find('=');
    if (sign == 0 || sign == std::string::npos) return "it must be KEY=VALUE";
    target.emplace_back(text.substr(0, sign), text.substr(sign + 1));
    return std::nullopt;
  };
  parameter.type = Parameter::Type::tags;
  parameter.is_repeatable = true;
}

void bind(Parameter& parameter, std::optional<GameKind>& target) {
  parameter.take = taking([&target](const std::string& text) { target = GameKind::named(text); });
  for (const GameKind kind : GameKind::all()) parameter.choices.emplace_back(kind.name());
}

void bind_number(Parameter& parameter, std::function<void(std::int64_t)> set) {
  parameter.take = taking([set = std::move(set)](const std::string& text) {
    set(parse_number<std::int64_t>(text).value());
  });
  parameter.type = Parameter::Type::number;
}

}  // namespace reading

}  // namespace boardlog::cli
