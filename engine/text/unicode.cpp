#include "engine/text/unicode.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>
#include <utility>

#include <fmt/core.h>
#include <utf8proc.h>

#include "engine/text/ascii.hpp"

namespace boardlog {
namespace {

struct Character {
  std::string_view bytes;
  utf8proc_int32_t code = -1;  ///< Negative for a byte that is not UTF-8.
};

const utf8proc_uint8_t* bytes_of(std::string_view text) {
  return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

Character take_character(std::string_view& text) {
  utf8proc_int32_t code = -1;
  const auto length = utf8proc_iterate(bytes_of(text), std::ssize(text), &code);
  const auto bytes = text.substr(0, length > 0 ? static_cast<std::size_t>(length) : 1);
  text.remove_prefix(bytes.size());
  return {bytes, code};
}

bool is_control(utf8proc_int32_t code) {
  const bool reorders_text =
      (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
  const bool is_no_character = code == 0xFFFE || code == 0xFFFF;  // XML forbids these.
  return code < 0x20 || (code >= 0x7F && code < 0xA0) || reorders_text || is_no_character;
}

bool is_wide_space(utf8proc_int32_t code) {
  constexpr utf8proc_int32_t byte_order_mark = 0xFEFF;
  constexpr utf8proc_int32_t zero_width_space = 0x200B;
  return code >= 0x80 && (code == byte_order_mark || code == zero_width_space ||
                          utf8proc_category(code) == UTF8PROC_CATEGORY_ZS);
}

bool is_plain(std::string_view text) {
  return std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~'; });
}

std::string folded(std::string_view text, int more_options) {
  if (!all_ascii(text)) {
    utf8proc_uint8_t* mapped = nullptr;
    const auto length = utf8proc_map(
        bytes_of(text), std::ssize(text), &mapped,
        static_cast<utf8proc_option_t>(UTF8PROC_CASEFOLD | UTF8PROC_COMPOSE | more_options));
    const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(mapped, std::free);
    if (length >= 0) return {reinterpret_cast<char*>(mapped), static_cast<std::size_t>(length)};
  }
  std::string lower(text);
  std::ranges::transform(lower, lower.begin(), to_lower);
  return lower;
}

std::size_t width_of(Character character) {
  return static_cast<std::size_t>(utf8proc_charwidth(character.code));
}

}  // namespace

bool all_ascii(std::string_view text) {
  unsigned char bits = 0;  // No early exit, so that the loop is vectorised.
  for (const char byte : text) bits |= static_cast<unsigned char>(byte);
  return bits < 0x80;
}

bool is_text(std::string_view text) {
  if (contains(text, '\0')) return false;
  if (all_ascii(text)) return true;
  while (!text.empty()) {
    if (take_character(text).code < 0) return false;
  }
  return true;
}

std::string fold_case(std::string_view text) { return folded(text, 0); }

std::string fold_accents(std::string_view text) {
  if (all_ascii(text)) return fold_case(text);
  // These have no accent to strip: the stroke is part of the letter.
  using Plain = std::pair<std::string_view, std::string_view>;
  static constexpr auto plain = std::to_array<Plain>({{"ø", "o"},
                                                      {"ł", "l"},
                                                      {"đ", "d"},
                                                      {"ð", "d"},
                                                      {"ı", "i"},
                                                      {"æ", "ae"},
                                                      {"œ", "oe"},
                                                      {"þ", "th"}});
  const std::string stripped = folded(text, UTF8PROC_STRIPMARK | UTF8PROC_COMPAT | UTF8PROC_LUMP);
  std::string bare;
  for (std::string_view rest = stripped; !rest.empty();) {
    const std::string_view letter = take_character(rest).bytes;
    const auto* other = std::ranges::find(plain, letter, &Plain::first);
    bare += other == plain.end() ? letter : other->second;
  }
  return bare;
}

std::string printable(std::string_view text) {
  if (is_plain(text)) return std::string(text);
  std::string shown;
  while (!text.empty()) {
    const Character character = take_character(text);
    if (!is_control(character.code)) {
      shown += character.bytes;
    } else if (is_space(character.bytes[0]) || character.bytes == line_separator) {
      shown += ' ';
    } else {
      for (const char byte : character.bytes) {
        shown += fmt::format("\\x{:02x}", static_cast<unsigned char>(byte));
      }
    }
  }
  return shown;
}

std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
  std::string changed;
  for (std::size_t at = 0; (at = text.find(from)) != std::string_view::npos;) {
    changed.append(text.substr(0, at)).append(to);
    text.remove_prefix(at + from.size());
  }
  return changed.append(text);
}

std::string excerpt(std::string_view text) {
  constexpr int longest = 60;
  if (std::ssize(text) <= longest) return printable(text);
  std::string_view rest = text;
  for (int count = 0; count < longest && !rest.empty(); ++count) take_character(rest);
  return printable(text.substr(0, text.size() - rest.size())) + (rest.empty() ? "" : "...");
}

std::size_t display_width(std::string_view text) {
  if (all_ascii(text)) return text.size();
  std::size_t width = 0;
  while (!text.empty()) width += width_of(take_character(text));
  return width;
}

std::string fit(std::string_view text, std::size_t width) {
  std::string shown = printable(text);
  std::size_t used = display_width(shown);
  if (used > width) {
    std::string cut;
    used = 0;
    for (std::string_view rest = shown; !rest.empty();) {
      const Character character = take_character(rest);
      if (used + width_of(character) >= width) break;
      cut += character.bytes;
      used += width_of(character);
    }
    shown = width > 0 ? cut + "…" : "";
    used = std::min(used + 1, width);
  }
  return shown.append(width - used, ' ');
}

void append_fitted(std::string_view text, std::size_t width, std::string& line) {
  if (text.size() <= width && is_plain(text)) {
    line.append(text).append(width - text.size(), ' ');
  } else {
    line += fit(text, width);
  }
}

std::size_t wide_space_length(std::string_view text) {
  if (text.empty() || is_ascii(text[0])) return 0;
  const Character character = take_character(text);
  return is_wide_space(character.code) ? character.bytes.size() : 0;
}

std::string plain_notation(std::string_view text) {
  using Replacement = std::pair<std::string_view, std::string_view>;
  static constexpr std::array<Replacement, 9> replacements{{{"−", "-"},
                                                            {"×", "x"},
                                                            {"…", "..."},
                                                            {"½", "1/2"},
                                                            {"†", "+"},
                                                            {"‡", "#"},
                                                            {"“", "\""},
                                                            {"”", "\""},
                                                            {"„", "\""}}};
  if (all_ascii(text)) return std::string(text);
  std::string plain;
  while (!text.empty()) {
    const Character character = take_character(text);
    const auto* replacement = std::ranges::find(replacements, character.bytes, &Replacement::first);
    if (replacement != replacements.end()) {
      plain += replacement->second;
    } else if (is_wide_space(character.code)) {
      plain += ' ';
    } else if (character.code > 0 && utf8proc_category(character.code) == UTF8PROC_CATEGORY_PD) {
      plain += '-';
    } else {
      plain += character.bytes;
    }
  }
  return plain;
}

std::string single_spaced(std::string_view text) {
  std::string spaced;
  for (auto word = take_word(text); !word.empty(); word = take_word(text)) {
    if (!spaced.empty()) spaced += ' ';
    spaced += word;
  }
  return spaced;
}

}  // namespace boardlog
