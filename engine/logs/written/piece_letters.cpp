#include "engine/logs/written/piece_letters.hpp"

#include <set>

#include <fmt/core.h>

#include "engine/text/ascii.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog {
namespace {

constexpr std::string_view english = "KQRBN";

constexpr auto known_languages = std::to_array<Language>({
    {"en", ""},          {"de", "K D T L S"}, {"fr", "R D T F C"},  {"es", "R D T A C"},
    {"it", "R D T A C"}, {"pt", "R D T B C"}, {"ca", "R D T A C"},  {"ro", "R D T N C"},
    {"nl", "K D T L P"}, {"sv", "K D T L S"}, {"no", "K D T L S"},  {"da", "K D T L S"},
    {"is", "K D H B R"}, {"fi", "K D T L R"}, {"et", "K L V O R"},  {"hu", "K V B F H"},
    {"pl", "K H W G S"}, {"cs", "K D V S J"}, {"sk", "K D V S J"},  {"hr", "K D T L S"},
    {"sl", "K D T L S"}, {"tr", "Ş V K F A"}, {"ru", "Кр Ф Л С К"}, {"uk", "Кр Ф Т С К"},
});

class Translator {
 public:
  explicit Translator(std::string_view letters) {
    for (std::size_t piece = 0; piece < english.size(); ++piece) {
      const std::string_view own = letters_[piece] = take_word(letters);
      agrees_with_english_ = agrees_with_english_ && (own.size() > 1 || own[0] == english[piece] ||
                                                      !contains(english, own[0]));
    }
  }

  /// As long as the move, with spaces at its end if need be. Nothing if it has an English letter
  /// that this language lacks, while others mean something else in it.
  [[nodiscard]] std::optional<std::string> translate(std::string_view move) const {
    std::string text(move);
    const std::size_t last_digit = text.find_last_of("12345678");
    // Capitals with no file after them are squares, as in "D2-D4".
    const bool names_files = text.find_first_of("abcdefgh_", 1) != std::string::npos;
    if (last_digit == std::string::npos) return text;
    if (!translate_at(text, text.find_first_not_of("=/(", last_digit + 1))) return std::nullopt;
    if (names_files && text[0] > 'h') text[0] = to_upper(text[0]);
    if (names_files && !translate_at(text, 0)) return std::nullopt;
    text.resize(move.size(), ' ');
    return text;
  }

 private:
  bool translate_at(std::string& text, std::size_t at) const {
    if (at >= text.size()) return true;
    const auto* letter = std::ranges::find_if(
        letters_, [&](auto own) { return std::string_view(text).substr(at).starts_with(own); });
    if (letter == letters_.end()) return agrees_with_english_ || !contains(english, text[at]);
    text.replace(at, letter->size(), 1,
                 english[static_cast<std::size_t>(letter - letters_.begin())]);
    return true;
  }

  std::array<std::string_view, english.size()> letters_;
  bool agrees_with_english_ = true;
};

}  // namespace

std::span<const Language> languages() { return known_languages; }

Result<std::string> piece_letters_of(std::string_view language_or_letters) {
  std::string codes;
  for (const Language& language : known_languages) {
    if (equal_ignoring_case(language.code, language_or_letters))
      return std::string(language.letters);
    codes.append(language.code) += ", ";
  }
  std::string letters;
  std::set<char> distinct;
  for (const char letter : language_or_letters) {
    letters += {to_upper(letter), ' '};
    if (is_letter(letter)) distinct.insert(to_upper(letter));
  }
  if (language_or_letters.size() == english.size() && distinct.size() == english.size())
    return std::string(trim(letters));
  return refuse(
      Code::usage,
      fmt::format("it must be one of {}or five different letters in the order of KQRBN", codes));
}

void translate_moves(WrittenGame& game, std::string_view letters) {
  if (letters.empty() || game.format != LogFormat::archive || !game.kind.info().has_piece_letters)
    return;
  const Translator translator(letters);
  game.piece_letters = letters;
  game.decoded_moves = game.text;
  for (std::size_t index = 0; index < game.moves.size(); ++index) {
    const WrittenMove& move = game.moves[index];
    if (const auto text = translator.translate(game.move_text(index))) {
      game.decoded_moves.replace(move.offset, move.size, *text);
    } else {
      game.fail({"foreign piece letter", fmt::format("its piece letter is none of {}", letters),
                 move.offset, index, true, Code::illegal_move});
    }
  }
  if (!game.has_variations) return;
  Notes notes;
  for (const Note& note : game.notes) {
    const auto text =
        note.kind == Note::Kind::move ? translator.translate(note.text) : std::nullopt;
    notes.add({note.after, note.kind, text ? *text : note.text});
  }
  game.notes = std::move(notes);
}

std::string with_letters(std::string_view move, std::string_view letters) {
  std::string text;
  for (const char c : move) {
    const std::size_t piece = letters.empty() ? std::string_view::npos : english.find(c);
    std::string_view rest = letters;
    for (std::size_t n = 0; n < piece && piece < english.size(); ++n) take_word(rest);
    text += piece < english.size() ? take_word(rest) : std::string_view(&c, 1);
  }
  return text;
}

}  // namespace boardlog
