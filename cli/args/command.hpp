#pragma once

// How a command describes itself. The parser, the help, the manual page and the shell completions
// are all made from these descriptions.

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cli/app/store_maker.hpp"
#include "cli/terminal/console.hpp"
#include "cli/terminal/refused.hpp"

namespace boardlog::cli {

/// What is wrong with a value, if anything.
using Complaint = std::optional<std::string>;

/// An option such as "--move,--ply", or an argument such as "ID".
struct Option {
  std::string names;
  std::string value_name;  ///< Empty for a flag.
  std::string help;
  std::function<Complaint(const std::string&)> take;
  std::vector<std::string> choices = {};
  bool is_required = false;
  bool is_repeatable = false;
  std::string group = {};  ///< A heading in the help.
  bool is_number = false;

  [[nodiscard]] bool is_argument() const { return !names.starts_with('-'); }
  /// Takes the value, if it is one of the choices.
  [[nodiscard]] Complaint offer(const std::string& value) const;
  Option&& required() && {
    is_required = true;
    return std::move(*this);
  }
  Option&& repeatable() && {
    is_repeatable = true;
    return std::move(*this);
  }
};

/// What all commands share.
struct Context {
  std::string database;
  unsigned threads = 0;

  std::vector<Option> options();
  /// Throws `Refused` if the file is missing.
  [[nodiscard]] Store open() const;
  [[nodiscard]] app::StoreMaker store_maker() const;
};

/// A command's options write into its own members, which mostly are a use case's request. `run`
/// calls the use case, and prints its view.
class Command {
 public:
  Command() = default;
  Command(const Command&) = delete;
  Command(Command&&) = delete;
  Command& operator=(const Command&) = delete;
  Command& operator=(Command&&) = delete;
  virtual ~Command() = default;

  virtual std::vector<Option> options() = 0;
  virtual Exit run(const Context& context) = 0;
};

struct CommandEntry {
  std::string_view name;
  std::string_view summary;
  std::string_view example;
  std::unique_ptr<Command> (*make)();
};

template <class T>
std::unique_ptr<Command> make_command() {
  return std::make_unique<T>();
}

}  // namespace boardlog::cli
