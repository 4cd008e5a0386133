#pragma once

// A parameter is a flag or an argument in the terminal, and a query parameter or a member of the
// body in the API. It writes what it is given into a member of its operation.

#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "engine/model/position.hpp"
#include "storage/model/types.hpp"

namespace boardlog::cli {

/// What is wrong with a value, if anything.
using Complaint = std::optional<std::string>;
/// Keys and values as the user gave them, which may not be fit to store.
using TagPairs = std::vector<std::pair<std::string, std::string>>;

enum class Front : std::uint8_t { terminal, api };

struct Parameter {
  enum class Type : std::uint8_t { flag, text, number, number_or_text, tags, lists_of_ids };
  using Taker = std::function<Complaint(const std::string&)>;

  std::string name;        ///< "expect-version".
  std::string value_name;  ///< "V".
  std::string help;        ///< It may name other parameters, as a refusal does.
  Taker take;
  Type type = Type::text;
  bool is_repeatable = false;
  bool is_required = false;
  std::vector<std::string> choices = {};
  std::int64_t least = 0;
  std::int64_t most = std::numeric_limits<std::int64_t>::max();
  /// In the terminal: "--move,--ply", or for an argument "ID".
  std::string spelling = "--" + name;
  std::optional<Front> only_in = {};
  std::string group = {};  ///< A heading in the help.
  std::string label = {};  ///< That of its field on the page. Only a filter's conditions have one.
  std::string example = {};  ///< What that field shows while it is empty.

  /// No request can name a file or a program.
  [[nodiscard]] bool is_offered_in(Front front) const;
  [[nodiscard]] bool is_argument() const { return !spelling.starts_with('-'); }
  /// Takes the value, if it is of the right type and one of the choices.
  [[nodiscard]] Complaint offer(const std::string& value) const;

  Parameter required() &&;
  Parameter repeatable() &&;
  /// Given by its place in the terminal, and shown by its `value_name`.
  Parameter argument() &&;
  Parameter spelt(std::string in_terminal) &&;
  Parameter between(std::int64_t lowest,
                    std::int64_t highest = std::numeric_limits<std::int64_t>::max()) &&;
  Parameter one_of(std::vector<std::string> values) &&;
  Parameter only(Front front) &&;
  Parameter field(std::string page_label, std::string page_example = "") &&;
};

using Parameters = std::vector<Parameter>;
Parameters operator+(Parameters some, const Parameters& more);

Parameter flag(std::string name, std::string help, bool& target);

namespace reading {

// Each gives a parameter the type of its target, and the means to set that.
void bind(Parameter& parameter, std::string& target);
void bind(Parameter& parameter, std::optional<std::string>& target);
void bind(Parameter& parameter, std::vector<std::string>& target);
void bind(Parameter& parameter, std::vector<GameId>& target);
void bind(Parameter& parameter, TagPairs& target);
void bind(Parameter& parameter, std::optional<GameKind>& target);
void bind_number(Parameter& parameter, std::function<void(std::int64_t)> set);

template <class T>
concept Number = std::is_integral_v<T> || std::is_enum_v<T>;

template <Number T>
void bind(Parameter& parameter, T& target) {
  bind_number(parameter, [&target](std::int64_t number) { target = static_cast<T>(number); });
}
template <Number T>
void bind(Parameter& parameter, std::optional<T>& target) {
  bind_number(parameter, [&target](std::int64_t number) { target = static_cast<T>(number); });
}

}  // namespace reading

/// Text may not be empty, and a number not negative. A list takes the parameter again and again.
template <class Target>
Parameter parameter(std::string name, std::string value_name, std::string help, Target& target) {
  Parameter made{std::move(name), std::move(value_name), std::move(help), nullptr};
  reading::bind(made, target);
  return made;
}

}  // namespace boardlog::cli
