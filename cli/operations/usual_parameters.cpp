#include "cli/operations/usual_parameters.hpp"

#include <algorithm>

#include "engine/logs/stream/encoding.hpp"
#include "engine/logs/written/piece_letters.hpp"
#include "engine/text/ascii.hpp"

namespace boardlog::cli {

Parameter id_parameter(GameId& target) {
  return parameter("id", "ID", "The game's ID", target).argument().required();
}

Parameter ids_parameter(std::vector<GameId>& target) {
  return parameter("id", "ID", "The games; by default all that match", target).argument();
}

Parameter move_parameter(const std::string& help, std::string& target) {
  const auto take = [&target](const std::string& text) {
    std::string_view rest = target = text;
    const bool is_negative = skip(rest, "-");
    const bool has_digits = !take_while(rest, is_digit).empty();
    const bool is_well_formed =
        has_digits && (rest.empty() || (!is_negative && rest.size() == 1 && is_letter(rest[0])));
    return is_well_formed ? std::nullopt : Complaint("it must be like 12, -1, 20w or 20b");
  };
  return Parameter{"move", "N",
                   help +
                       ": 0 is the start, -1 the one before the last, 20w and 20b follow that "
                       "side's move in pair 20",
                   take, Parameter::Type::number_or_text}
      .spelt("--move,--ply");
}

Parameter at_parameter(const std::string& help, std::optional<std::string>& target) {
  return parameter("at", "MOVES",
                   help + ": the moves that lead there, as in \"1. e4 c5\", or start", target);
}

Parameter version_parameter(std::optional<Version>& target) {
  return parameter("version", "V", "The game as it stood at this version", target);
}

Parameter expected_version_parameter(std::optional<Version>& target) {
  return parameter("expect-version", "V", "Refuse unless the game is at this version", target);
}

Parameter dry_run_parameter(bool& target) {
  return flag("dry-run", "Say what would change, and change nothing", target);
}

Parameter encoding_parameter(std::string& target) {
  return {"encoding", "NAME", "The encoding of the input, such as windows-1252; by default UTF-8",
          [&target](const std::string& name) {
            target = is_one_of(name, std::array{"utf-8", "utf8"}) ? "" : name;
            if (is_one_of(name, std::array{"latin-1", "latin_1"})) target = "latin1";
            return target.empty() || is_encoding(target)
                       ? std::nullopt
                       : Complaint("no such encoding; `iconv -l` lists them");
          }};
}

Parameter pieces_parameter(std::string& target) {
  return {"pieces", "LANG",
          "The language of the piece letters, such as de, fr or es; or five letters for KQRBN",
          [&target](const std::string& text) -> Complaint {
            const auto letters = piece_letters_of(text);
            if (!letters) return letters.error().message;
            target = *letters;
            return std::nullopt;
          }};
}

Parameter openings_parameter(std::vector<std::string>& target) {
  return parameter("openings", "FILE",
                   "A book of openings; by default $BOARDLOG_OPENINGS, or else that of pgn-extract",
                   target);
}

Parameter engine_parameter(std::string& target) {
  return parameter("engine", "PROGRAM", "A UCI engine; by default stockfish", target);
}

Parameter columns_parameter(std::string help, std::vector<std::string>& target) {
  return {"columns", "NAMES", std::move(help), [&target](const std::string& text) -> Complaint {
            for (std::string_view rest = text; !rest.empty();)
              target.emplace_back(trim(take_until(rest, ',')));
            return target.empty() || std::ranges::count(target, "") > 0
                       ? Complaint("it must be names with commas between")
                       : std::nullopt;
          }};
}

Parameter output_parameter(std::string help, std::string& target) {
  return parameter("output", "FILE", std::move(help), target).spelt("-o,--output");
}

Parameters Paging::parameters() {
  return {parameter("offset", "N", "Without the first so many", offset),
          parameter("limit", "N", "At most this many", limit)};
}

}  // namespace boardlog::cli
