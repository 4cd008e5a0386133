#include "cli/args/options.hpp"

#include <fmt/core.h>

#include "engine/logs/stream/encoding.hpp"
#include "engine/logs/written/piece_letters.hpp"

namespace boardlog::cli {
namespace {

constexpr std::int64_t highest = std::numeric_limits<std::int64_t>::max();

Option kind_option(std::string name, std::string help, std::function<void(GameKind)> take) {
  Option option{std::move(name), "GAME", std::move(help),
                [take = std::move(take)](const std::string& text) -> Complaint {
                  take(GameKind::named(text).value());
                  return std::nullopt;
                }};
  for (const GameKind kind : GameKind::all()) option.choices.emplace_back(kind.name());
  return option;
}

}  // namespace

Option flag_option(std::string name, std::string help, bool& target) {
  return {std::move(name), "", std::move(help), [&target](const std::string&) -> Complaint {
            target = true;
            return std::nullopt;
          }};
}

Option text_option(std::string names, std::string value_name, std::string help,
                   std::string& target) {
  return {std::move(names), std::move(value_name), std::move(help),
          [&target](const std::string& text) {
            target = text;
            return text.empty() ? Complaint("it cannot be empty") : std::nullopt;
          }};
}

Option texts_option(std::string names, std::string value_name, std::string help,
                    std::vector<std::string>& target) {
  return Option{std::move(names), std::move(value_name), std::move(help),
                [&target](const std::string& text) -> Complaint {
                  target.push_back(text);
                  return std::nullopt;
                }}
      .repeatable();
}

Option texts_argument(const std::string& name, std::string help, std::vector<std::string>& target) {
  return texts_option(name, name, std::move(help), target);
}

Option logs_argument(std::vector<std::string>& target) {
  return texts_argument(
             "FILE", "Files or folders of logs, or another database; - is standard input", target)
      .required();
}

Option rejects_option(std::string& target) {
  return text_option("--rejects", "FILE", "Copy refused games to this file, verbatim", target);
}

Option columns_option(std::string help, std::vector<std::string>& target) {
  return {"--columns", "NAMES", std::move(help), [&target](const std::string& text) -> Complaint {
            for (std::string_view rest = text; !rest.empty();)
              target.emplace_back(trim(take_until(rest, ',')));
            return target.empty() || std::ranges::count(target, "") > 0
                       ? Complaint("it must be names with commas between")
                       : std::nullopt;
          }};
}

Option whole_number_option(std::string names, std::string value_name, std::string help,
                           std::int64_t least, std::int64_t most,
                           std::function<void(std::int64_t)> take) {
  Option option{std::move(names), std::move(value_name), std::move(help),
                [=, take = std::move(take)](const std::string& text) -> Complaint {
                  const auto number = parse_number<std::int64_t>(text);
                  if (!number || *number < least || *number > most) {
                    return fmt::format("it must be a whole number, {}",
                                       most == highest ? fmt::format("{} or more", least)
                                                       : fmt::format("from {} to {}", least, most));
                  }
                  take(*number);
                  return std::nullopt;
                }};
  option.is_number = true;
  return option;
}

Option format_option(std::vector<std::string> choices, std::string& target) {
  target = choices.front();
  Option option = text_option("--format", "FORMAT", "What to print", target);
  option.choices = std::move(choices);
  return option;
}

Option game_argument(GameKind& target) {
  return kind_option("GAME", "The game", [&target](GameKind kind) { target = kind; }).required();
}

Option game_option(std::string name, std::string help, std::optional<GameKind>& target) {
  return kind_option(std::move(name), std::move(help), [&target](GameKind kind) { target = kind; });
}

Option encoding_option(std::string& target) {
  return {"--encoding", "NAME", "The encoding of the input, such as windows-1252; by default UTF-8",
          [&target](const std::string& name) {
            target = is_one_of(name, std::array{"utf-8", "utf8"}) ? "" : name;
            if (is_one_of(name, std::array{"latin-1", "latin_1"})) target = "latin1";
            return target.empty() || is_encoding(target)
                       ? std::nullopt
                       : Complaint("no such encoding; `iconv -l` lists them");
          }};
}

Option pieces_option(std::string& target) {
  return {"--pieces", "LANG",
          "The language of the piece letters, such as de, fr or es; or five letters for KQRBN",
          [&target](const std::string& text) -> Complaint {
            const auto letters = piece_letters_of(text);
            if (!letters) return letters.error().message;
            target = *letters;
            return std::nullopt;
          }};
}

Option move_option(std::string help, std::string& target) {
  return {"--move,--ply", "N",
          std::move(help) +
              ": 0 is the start, -1 the one before the last, 20w and 20b follow that side's move "
              "in pair 20",
          [&target](const std::string& text) {
            target = text;
            std::string_view rest = text;
            const bool is_negative = skip(rest, "-");
            const bool has_digits = !take_while(rest, is_digit).empty();
            const bool is_well_formed =
                has_digits &&
                (rest.empty() || (!is_negative && rest.size() == 1 && is_letter(rest[0])));
            return is_well_formed ? std::nullopt : Complaint("it must be like 12, -1, 20w or 20b");
          }};
}

Option id_argument(GameId& target) {
  return number_option<GameId>("ID", "ID", "The game's ID", target).required();
}

Option ids_argument(std::string help, std::vector<GameId>& target) {
  return whole_number_option("ID", "ID", std::move(help), 0, highest,
                             [&target](std::int64_t id) { target.push_back(GameId{id}); })
      .repeatable();
}

Option tags_option(std::string name, std::string help,
                   std::vector<std::pair<std::string, std::string>>& target) {
  return Option{std::move(name), "KEY=VALUE", std::move(help),
                [&target](const std::string& text) -> Complaint {
                  const std::size_t sign = text.find('=');
                  if (sign == 0 || sign == std::string::npos) return "it must be KEY=VALUE";
                  target.emplace_back(text.substr(0, sign), text.substr(sign + 1));
                  return std::nullopt;
                }}
      .repeatable();
}

Option expected_version_option(std::optional<Version>& target) {
  return number_option<Version>("--expect-version", "V",
                                "Refuse unless the game is at this version", target);
}

Option version_option(std::string help, std::optional<Version>& target) {
  return number_option<Version>("--version", "V", std::move(help), target);
}

Option unset_option(std::vector<std::string>& target) {
  return texts_option("--unset", "KEY", "Drop this tag", target);
}

Option dry_run_option(bool& target) {
  return flag_option("--dry-run", "Say what would change, and change nothing", target);
}

Option engine_option(std::string& target) {
  return text_option("--engine", "PROGRAM", "A UCI engine; by default stockfish", target);
}

}  // namespace boardlog::cli
