#pragma once

#include <string>
#include <string_view>

namespace boardlog {

/// The family of an opening, by one name whatever the book: "Sicilian: Najdorf" and
/// "Sicilian Defense: Closed" are both of the "Sicilian Defence".
std::string family_of(std::string_view opening);

}  // namespace boardlog
