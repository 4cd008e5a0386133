#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "engine/logs/stream/text_window.hpp"

namespace boardlog {

/// How a file spells its text.
struct Encoding {
  std::string name;        ///< As iconv knows it; empty for UTF-8.
  bool is_marked = false;  ///< The file begins with a byte-order mark.
};

/// Whether iconv knows the name.
bool is_encoding(const std::string& name);

/// Nothing is guessed: a byte-order mark at the start decides, and otherwise the user's `name`.
Encoding encoding_of(std::string_view start, const std::string& name);

/// Turns bytes into UTF-8. A byte that is wrong for the encoding comes out as one that is wrong for
/// UTF-8, so that only its own game is refused. Bytes that are no text at all end the source at
/// once, with `Code::bad_encoding`.
TextSource decoded(TextSource bytes, const Encoding& encoding);

class Converter;

/// Turns what `decoded` gave back into the bytes that it came from, wrong ones too.
class Encoder {
 public:
  explicit Encoder(const Encoding& encoding);

  std::string encode(std::string_view text);
  /// Whether the text was UTF-8 that has been read a byte to a letter, as "MÃ¼ller" was. Real text
  /// in a one-byte encoding is hardly ever valid UTF-8 too.
  bool has_garbled(std::string_view text);

 private:
  std::shared_ptr<Converter> converter_;  ///< None for UTF-8.
};

}  // namespace boardlog
