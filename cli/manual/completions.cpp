#include <fmt/format.h>

#include "cli/manual/manual.hpp"

namespace boardlog::cli {
namespace {

Parameters all_options_of(const Declaration& entry) {
  Parameters options = options_of(entry);
  for (Parameter& shared : shared_options()) options.push_back(std::move(shared));
  return options;
}

std::string bash_case(std::string_view name, const Parameters& options) {
  std::string flags = "--help";
  std::string values;
  std::string arguments;
  for (const Parameter& option : options) {
    const std::string choices = fmt::format("{}", fmt::join(option.choices, " "));
    if (option.is_argument()) {
      arguments += choices;
      continue;
    }
    flags += fmt::format(" {}", fmt::join(names_of(option), " "));
    if (option.value_name.empty()) continue;
    values += fmt::format("        {}) words='{}' flags='' ;;\n", fmt::join(names_of(option), "|"),
                          choices);
  }
  return fmt::format(
      "    {})\n      flags='{}' words='{}'\n      case $previous in\n{}      esac ;;\n", name,
      flags, arguments, values);
}

/// Text that may stand inside single quotes, brackets and colons.
std::string zsh_text(std::string_view text) {
  std::string escaped;
  for (const char c : text) {
    if (c == ':' || c == '[' || c == ']' || c == '$' || c == '`') escaped += '\\';
    escaped += c == '\'' ? "'\\''" : std::string(1, c);
  }
  return escaped;
}

std::string zsh_specifications(const Parameters& options) {
  std::string text = " '--help[Print the usage]'";
  for (const Parameter& option : options) {
    std::string action = option.value_name == "FILE" ? "_files" : " ";
    if (!option.choices.empty()) action = fmt::format("({})", fmt::join(option.choices, " "));
    const std::string value =
        option.value_name.empty() ? "" : fmt::format(":{}:{}", option.value_name, action);
    const std::string_view repeat = option.is_repeatable ? "*" : "";
    for (const std::string_view name : names_of(option)) {
      text += option.is_argument() ? fmt::format(" \\\n        '{}{}'", repeat, value)
                                   : fmt::format(" \\\n        '{}{}[{}]{}'", repeat, name,
                                                 zsh_text(option.help), value);
    }
  }
  return text;
}

}  // namespace

std::string bash_completion() {
  std::vector<std::string_view> names;
  std::string cases;
  for (const Declaration& entry : all_commands()) {
    names.push_back(entry.command);
    cases += bash_case(entry.command, all_options_of(entry));
  }
  Parameters first = shared_options();
  first.push_back({.spelling = "--version"});
  first.push_back({.choices = {names.begin(), names.end()}, .spelling = "COMMAND"});
  return fmt::format(R"sh(# Where nothing is offered, bash completes file names.
_boardlog() {{
  local current=${{COMP_WORDS[COMP_CWORD]}} previous=${{COMP_WORDS[COMP_CWORD-1]}}
  local word command='' flags words
  for word in "${{COMP_WORDS[@]:1:COMP_CWORD-1}}"; do
    case $word in {}) command=$word; break ;; esac
  done
  case $command in
{}{}  esac
  [[ $current == -* ]] && words=$flags
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}}
complete -o default -F _boardlog boardlog
)sh",
                     fmt::join(names, "|"), cases, bash_case("*", first));
}

std::string zsh_completion() {
  std::string commands;
  std::string cases;
  for (const Declaration& entry : all_commands()) {
    commands += fmt::format("  '{}:{}'\n", entry.command, zsh_text(entry.summary));
    cases += fmt::format("    {})\n      _arguments{} ;;\n", entry.command,
                         zsh_specifications(all_options_of(entry)));
  }
  return fmt::format(R"sh(#compdef boardlog
local curcontext=$curcontext state state_descr line
local -A opt_args
local -a names=(
{})
_arguments -C '--version[Print the version]'{} \
  '1:command:->command' '*::argument:->argument'
if [[ $state == command ]]; then
  _describe command names
elif [[ $state == argument ]]; then
  case $words[1] in
{}  esac
fi
)sh",
                     commands, zsh_specifications(shared_options()), cases);
}

}  // namespace boardlog::cli
