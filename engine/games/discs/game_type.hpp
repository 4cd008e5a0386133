#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "engine/core/tags.hpp"

namespace boardlog::discs {

/// A tag that says that a PDN record is not of this game. `long_type` is its `GameType` in full,
/// which goes on to say how the board is turned and numbered, with | between the spellings of a
/// field; `variants` are its names.
std::optional<Tag> foreign_tag(const Tags& tags, std::string_view long_type,
                               std::span<const std::string_view> variants);

}  // namespace boardlog::discs
