#include "engine/query/opening_family.hpp"

#include <array>

#include "engine/text/ascii.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog {
namespace {

/// How names begin, and their family. The first that fits counts.
constexpr auto families_by_start = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"alekhine", "Alekhine Defence"},
    {"benko gambit", "Benko Gambit"},
    {"benoni", "Benoni Defence"},
    {"bird", "Bird Opening"},
    {"blackmar-diemer", "Blackmar-Diemer Gambit"},
    {"blumenfeld", "Blumenfeld Countergambit"},
    {"budapest", "Budapest Defence"},
    {"caro-kann", "Caro-Kann Defence"},
    {"catalan", "Catalan Opening"},
    {"center game", "Centre Game"},
    {"czech benoni", "Benoni Defence"},
    {"dutch", "Dutch Defence"},
    {"english defence", "English Defence"},
    {"english", "English Opening"},
    {"englund", "Englund Gambit"},
    {"evans", "Italian Game"},
    {"four knights", "Four Knights Game"},
    {"french", "French Defence"},
    {"giuoco", "Italian Game"},
    {"grob", "Grob Opening"},
    {"gruenfeld", "Grünfeld Defence"},
    {"grunfeld", "Grünfeld Defence"},
    {"hungarian defence", "Italian Game"},
    {"italian", "Italian Game"},
    {"kga", "King's Gambit"},
    {"kgd", "King's Gambit"},
    {"king's gambit", "King's Gambit"},
    {"king's indian attack", "King's Indian Attack"},
    {"king's indian", "King's Indian Defence"},
    {"king's knight's gambit", "King's Gambit"},
    {"king's pawn", "King's Pawn Game"},
    {"kp", "King's Pawn Game"},
    {"latvian", "Latvian Gambit"},
    {"neo-gruenfeld", "Neo-Grünfeld Defence"},
    {"neo-grunfeld", "Neo-Grünfeld Defence"},
    {"nimzo-indian", "Nimzo-Indian Defence"},
    {"nimzovich-larsen", "Nimzo-Larsen Attack"},
    {"old benoni", "Benoni Defence"},
    {"old indian", "Old Indian Defence"},
    {"petroff", "Petrov Defence"},
    {"petrov", "Petrov Defence"},
    {"philidor", "Philidor Defence"},
    {"pirc", "Pirc Defence"},
    {"polish defence", "Polish Defence"},
    {"polish", "Polish Opening"},
    {"ponziani", "Ponziani Opening"},
    {"qga", "Queen's Gambit Accepted"},
    {"qgd semi-slav", "Semi-Slav Defence"},
    {"qgd slav", "Slav Defence"},
    {"qgd", "Queen's Gambit Declined"},
    {"queen's indian", "Queen's Indian Defence"},
    {"queen's pawn", "Queen's Pawn Game"},
    {"reti", "Réti Opening"},
    {"robatsch", "Modern Defence"},
    {"russian game", "Petrov Defence"},
    {"scandinavian", "Scandinavian Defence"},
    {"scotch", "Scotch Game"},
    {"semi-benoni", "Benoni Defence"},
    {"sicilian", "Sicilian Defence"},
    {"spanish", "Ruy Lopez"},
    {"three knights", "Three Knights Game"},
    {"trompovsky", "Trompowsky Attack"},
    {"two knights", "Italian Game"},
    {"vienna", "Vienna Game"},
});

/// The name before its variation, without what is in brackets, and with capitals.
std::string head_of(std::string_view opening) {
  std::string bare;
  while (!opening.empty()) {
    bare += take_until(opening, '(');
    take_until(opening, ')');
  }
  std::string head;
  std::string_view rest = std::string_view(bare).substr(0, bare.find_first_of(":,"));
  for (std::string_view word; !(word = take_word(rest)).empty();) {
    if (equal_ignoring_case(word, "defense")) word = "defence";
    if (!head.empty()) head += ' ';
    head += to_upper(word[0]);
    head += word.substr(1);
  }
  return head;
}

}  // namespace

std::string family_of(std::string_view opening) {
  std::string head = head_of(opening);
  const std::string folded = fold_accents(head);
  for (const auto& [start, family] : families_by_start) {
    std::string_view rest = folded;
    if (skip(rest, start) && (rest.empty() || !is_letter(rest[0]))) return std::string(family);
  }
  return head.empty() ? std::string(opening) : head;
}

}  // namespace boardlog
