#pragma once

// The parameters that several operations have.

#include "cli/operations/parameter.hpp"

namespace boardlog::cli {

Parameter id_parameter(GameId& target);
/// Games that narrow a filter.
Parameter ids_parameter(std::vector<GameId>& target);
/// A move of a game, as `find_move` reads it.
Parameter move_parameter(const std::string& help, std::string& target);
/// A place in a game's tree, as `read_path` reads it.
Parameter at_parameter(const std::string& help, std::optional<std::string>& target);
Parameter version_parameter(std::optional<Version>& target);
Parameter expected_version_parameter(std::optional<Version>& target);
Parameter dry_run_parameter(bool& target);
Parameter encoding_parameter(std::string& target);
Parameter pieces_parameter(std::string& target);
Parameter openings_parameter(std::vector<std::string>& target);
Parameter engine_parameter(std::string& target);
Parameter columns_parameter(std::string help, std::vector<std::string>& target);
Parameter output_parameter(std::string help, std::string& target);

/// Which part of a long list is wanted.
struct Paging {
  std::size_t offset = 0;
  std::optional<std::size_t> limit = {};

  Parameters parameters();

  template <class T>
  [[nodiscard]] std::vector<T> page_of(std::span<const T> all,
                                       std::optional<std::size_t> size) const {
    all = all.subspan(std::min(offset, all.size()));
    return {all.begin(), all.first(std::min(size.value_or(SIZE_MAX), all.size())).end()};
  }
};

}  // namespace boardlog::cli
