#include "engine/model/glyphs.hpp"

#include <algorithm>
#include <array>

#include "engine/text/ascii.hpp"

namespace boardlog {
namespace {

struct Glyph {
  std::string_view sign;
  std::string_view number;
};

// The first sign for a number is the one that is shown.
// clang-format off
constexpr auto glyphs = std::to_array<Glyph>({
    {"!", "1"}, {"?", "2"}, {"!!", "3"}, {"??", "4"}, {"!?", "5"}, {"?!", "6"},
    {"‼", "3"}, {"⁇", "4"}, {"⁉", "5"}, {"⁈", "6"},
    {"□", "7"}, {"=", "10"}, {"∞", "13"}, {"~", "13"},
    {"+=", "14"}, {"+/=", "14"}, {"⩲", "14"}, {"=+", "15"}, {"=/+", "15"}, {"⩱", "15"},
    {"±", "16"}, {"+/-", "16"}, {"∓", "17"}, {"-/+", "17"},
    {"+-", "18"}, {"+−", "18"}, {"+–", "18"}, {"-+", "19"}, {"−+", "19"}, {"–+", "19"},
    {"+--", "20"}, {"--+", "21"}, {"⨀", "22"}, {"⟳", "32"}, {"↑", "36"}, {"→", "40"},
    {"=/∞", "44"}, {"=∞", "44"}, {"⇆", "132"}, {"∆", "140"}, {"Δ", "140"}, {"⌓", "142"},
    {"N", "146"}, {"TN", "146"}});
// clang-format on

}  // namespace

std::optional<std::string_view> glyph_number(std::string_view sign) {
  const auto* glyph = std::ranges::find(glyphs, sign, &Glyph::sign);
  return glyph == glyphs.end() ? std::nullopt : std::optional(glyph->number);
}

std::string glyph_sign(std::string_view number) {
  const auto* glyph = std::ranges::find(glyphs, number, &Glyph::number);
  return glyph == glyphs.end() ? "$" + std::string(number) : std::string(glyph->sign);
}

GlyphClass class_of_glyph(std::string_view number) {
  const int glyph = parse_number<int>(number).value_or(0);
  if (glyph >= 1 && glyph <= 6) return GlyphClass::verdict;
  return glyph >= 10 && glyph <= 21 ? GlyphClass::judgement : GlyphClass::other;
}

std::size_t glyph_suffix_length(std::string_view move) {
  std::size_t length = move.size() - (move.find_last_not_of("!?") + 1);
  if (length > 0 || move.empty() || is_digit(move.back()) || is_letter(move.back())) return length;
  for (const Glyph& glyph : glyphs) {
    if (move.ends_with(glyph.sign)) length = std::max(length, glyph.sign.size());
  }
  return length;
}

}  // namespace boardlog
