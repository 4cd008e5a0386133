#include "engine/games/discs/grid.hpp"

#include <array>

#include "engine/text/ascii.hpp"

namespace boardlog::discs {
namespace {

using Name = std::array<char, 3>;

constexpr auto numbers = [] {
  std::array<Name, 50> names{};
  for (unsigned number = 1; number <= names.size(); ++number) {
    const auto digit = [](unsigned n) { return static_cast<char>('0' + n % 10); };
    names[number - 1] = number < 10 ? Name{digit(number)} : Name{digit(number / 10), digit(number)};
  }
  return names;
}();

constexpr auto coordinates = [] {
  constexpr Grid grid;
  std::array<Name, grid.places()> names{};
  for (Place place = 0; place < names.size(); ++place) {
    names[place] = {static_cast<char>('a' + grid.column_of(place)),
                    static_cast<char>('8' - grid.row_of(place))};
  }
  return names;
}();

}  // namespace

const char* Grid::name_of(Place place) const {
  return is_algebraic ? coordinates[place].data() : numbers[place].data();
}

std::optional<Place> Grid::place_named(std::string_view name) const {
  if (is_algebraic && name.size() == 2 && is_letter(name[0])) {
    return place_at(static_cast<unsigned>('8' - name[1]),
                    static_cast<unsigned>(to_lower(name[0]) - 'a'));
  }
  const unsigned number = parse_number<unsigned>(name).value_or(0);
  return number >= 1 && number <= places() ? std::optional(number - 1) : std::nullopt;
}

const char* Grid::range() const {
  if (is_algebraic) return "the dark ones from a1 to h8, or 1 to 32";
  return size == 8 ? "1 to 32" : "1 to 50";
}

}  // namespace boardlog::discs
