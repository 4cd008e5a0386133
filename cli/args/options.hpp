#pragma once

// The kinds of option that several commands have.

#include <limits>

#include "cli/args/command.hpp"
#include "engine/text/ascii.hpp"
#include "storage/scan.hpp"

namespace boardlog::cli {

Option flag_option(std::string name, std::string help, bool& target);
/// The text may not be empty.
Option text_option(std::string names, std::string value_name, std::string help,
                   std::string& target);
Option texts_option(std::string names, std::string value_name, std::string help,
                    std::vector<std::string>& target);
Option texts_argument(const std::string& name, std::string help, std::vector<std::string>& target);
Option logs_argument(std::vector<std::string>& target);
Option rejects_option(std::string& target);
Option columns_option(std::string help, std::vector<std::string>& target);
/// The first choice is the default, unless the option is made required.
Option format_option(std::vector<std::string> choices, std::string& target);
Option game_argument(GameKind& target);
Option game_option(std::string name, std::string help, std::optional<GameKind>& target);
Option encoding_option(std::string& target);
Option pieces_option(std::string& target);
Option move_option(std::string help, std::string& target);
Option id_argument(GameId& target);
Option ids_argument(std::string help, std::vector<GameId>& target);
Option tags_option(std::string name, std::string help,
                   std::vector<std::pair<std::string, std::string>>& target);
Option expected_version_option(std::optional<Version>& target);
Option version_option(std::string help, std::optional<Version>& target);
Option unset_option(std::vector<std::string>& target);
Option dry_run_option(bool& target);
Option engine_option(std::string& target);

Option whole_number_option(std::string names, std::string value_name, std::string help,
                           std::int64_t least, std::int64_t most,
                           std::function<void(std::int64_t)> take);

/// `Target` is a `T`, or an optional one.
template <class T, class Target>
Option number_option(std::string names, std::string value_name, std::string help, Target& target,
                     std::int64_t least = 0,
                     std::int64_t most = std::numeric_limits<std::int64_t>::max()) {
  return whole_number_option(std::move(names), std::move(value_name), std::move(help), least, most,
                             [&target](std::int64_t number) { target = static_cast<T>(number); });
}

}  // namespace boardlog::cli
