#include "cli/terminal/parser.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <fmt/format.h>

#include "cli/system/console.hpp"
#include "cli/terminal/commands.hpp"
#include "engine/text/ascii.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog::cli {
namespace {

void take_value(const Parameter& option, const std::string& value) {
  if (const Complaint complaint = option.offer(value))
    throw Refused({fmt::format("{} \"{}\": {}", option.spelling, excerpt(value), *complaint),
                   Code::usage,
                   {.parameter = option.name}});
}

void declare(CLI::App& app, const Parameter& option) {
  if (option.value_name.empty()) {
    app.add_flag_callback(
           option.spelling, [option] { option.take(""); }, option.help)
        ->group(option.group.empty() ? "Options" : option.group);
    return;
  }
  const std::string help =
      option.choices.empty() ? option.help
                             : fmt::format("{}: {}", option.help, fmt::join(option.choices, ", "));
  // The parser allows no "=" in a name, which an argument's only needs in the help.
  const std::string names =
      option.is_argument() ? option.spelling.substr(0, option.spelling.find('=')) : option.spelling;
  CLI::Option* declared = app.add_option(
      names,
      [option](const CLI::results_t& values) {
        for (const std::string& value : values) take_value(option, value);
        return true;
      },
      help);
  declared->required(option.is_required)->type_name(option.is_argument() ? "" : option.value_name);
  if (!option.group.empty()) declared->group(option.group);
  // At once, so that --errors holds for whatever else is wrong with the line.
  if (option.spelling == "--errors") declared->trigger_on_parse();
  if (!option.is_repeatable) return;
  declared->take_all();
  if (option.is_argument()) declared->expected(1, -1)->allow_extra_args();
}

bool takes_a_value(std::span<const Parameter> options, std::string_view word) {
  for (const Parameter& option : options) {
    for (std::string_view names = option.spelling; !names.empty();) {
      if (take_until(names, ',') == word) return !option.value_name.empty();
    }
  }
  return false;
}

/// The parser drops the first "--", which among moves, or in place of them, is meant as one.
bool loses_a_null_move(std::span<const Parameter> options, std::span<const char* const> words) {
  const auto moves = std::ranges::find(options, "MOVE", &Parameter::spelling);
  if (moves == options.end()) return false;
  auto others_to_come = std::count_if(options.begin(), moves, std::mem_fn(&Parameter::is_argument));
  for (std::size_t n = 0; n < words.size(); ++n) {
    const std::string_view word = words[n];
    if (word == "--") {
      const bool ends_the_options =
          !moves->is_required || (n + 1 < words.size() && !takes_a_value(options, words[n + 1]));
      return others_to_come < 0 || !ends_the_options;
    }
    if (!word.starts_with('-')) {
      --others_to_come;
    } else if (takes_a_value(options, word)) {
      ++n;
    }
  }
  return false;
}

/// Declaring every command would be a tenth of the work of `show`, and only the help needs them
/// all.
std::vector<Declaration> commands_to_declare(std::span<const char* const> words) {
  const auto is_said = [&](std::string_view word) { return std::ranges::count(words, word) > 0; };
  std::vector<Declaration> said = all_commands();
  std::erase_if(said, [&](const Declaration& one) { return !is_said(one.command); });
  return said.empty() || is_said("--help") || is_said("-h") ? all_commands() : said;
}

}  // namespace

std::vector<Declaration> all_commands() {
  std::vector<Declaration> commands;
  for (const auto declare : all_operations()) {
    if (const Declaration one = declare(); !one.command.empty()) commands.push_back(one);
  }
  commands.insert(std::ranges::find(commands, "judge", &Declaration::command),
                  {view_command(), serve_command()});
  return commands;
}

std::variant<std::unique_ptr<AnyOperation>, Exit> parse(int argc, const char* const* argv,
                                                        Session& session) {
  CLI::App app(
      "boardlog imports game logs, shows the position at any move, and reprints final boards.",
      "boardlog");
  app.set_version_flag("--version", "boardlog " BOARDLOG_VERSION, "Print the version");
  app.require_subcommand(0, 1);
  app.footer(
      "Example:\n  boardlog import games.pgn && boardlog show 1 --move 20w\n\n"
      "Run `boardlog COMMAND --help` for a command's options.");
  for (const Parameter& option : session.shared_parameters()) declare(app, option);

  std::unique_ptr<AnyOperation> command;
  std::string name;
  Parameters options;
  std::span<const char* const> words;
  for (const Declaration& entry : commands_to_declare({argv, static_cast<std::size_t>(argc)})) {
    CLI::App* subcommand =
        app.add_subcommand(std::string(entry.command), std::string(entry.summary))
            ->group("Commands");
    // Only the chosen command declares its options, since `show` is mostly start-up time.
    subcommand->preparse_callback([&, entry, subcommand](std::size_t words_left) {
      name = fmt::format("{} ", entry.command);
      command = entry.make();
      subcommand->footer(fmt::format("Example:\n  boardlog {}", entry.example));
      options = session.parameters_of(entry, *command);
      std::ranges::move(session.shared_parameters(), std::back_inserter(options));
      for (const Parameter& option : options) declare(*subcommand, option);
      words = std::span(argv, static_cast<std::size_t>(argc)).last(words_left);
    });
  }

  std::optional<Refusal> complaint;
  try {
    app.parse(argc, argv);
  } catch (const CLI::CallForVersion& version) {
    print_line(version.what());
    return Exit::done;
  } catch (const CLI::Success&) {
    print(app.help());
    return Exit::done;
  } catch (const CLI::ParseError& error) {
    const bool is_unknown =
        !command && app.remaining_size() > 0 && !app.remaining().front().starts_with('-');
    complaint = {
        is_unknown ? fmt::format("\"{}\" is not a command", app.remaining().front()) : error.what(),
        Code::usage};
  } catch (const Refused& error) {
    complaint = error.refusal;
  }
  if (loses_a_null_move(options, words))
    complaint = {R"("--" ends the options; write a null move as Z0)", Code::usage};
  if (complaint) {
    session.report(*complaint);
    tell(fmt::format("Run `boardlog {}--help` for the usage.", name));
    return Exit::usage;
  }
  if (command) return command;
  tell(app.help());
  return session.fail({"a command is needed", Code::usage});
}

}  // namespace boardlog::cli
