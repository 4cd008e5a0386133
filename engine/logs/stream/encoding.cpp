#include "engine/logs/stream/encoding.hpp"

#include <cerrno>
#include <stdexcept>

#include <iconv.h>

#include "engine/text/ascii.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog {

class Converter {
 public:
  Converter(const std::string& from, const std::string& to) {
    iconv_t opened = iconv_open(to.c_str(), from.c_str());
    if (reinterpret_cast<std::intptr_t>(opened) == -1)
      throw std::invalid_argument("there is no conversion from " + from + " to " + to);
    handle_.reset(opened);
  }

  /// Converts and removes the start of `in`. False if it stopped at a wrong character, rather than
  /// at the end or at a character that the end cuts off.
  bool convert(std::string_view& in, std::string& out) {
    char* from = const_cast<char*>(in.data());  // iconv does not write there.
    std::size_t left = in.size();
    const int reason = left == 0 ? 0 : run(&from, &left, out);
    in.remove_prefix(in.size() - left);
    return reason != EILSEQ;
  }

  /// Some encodings hold a character back, in case an accent follows it.
  void flush(std::string& out) { run(nullptr, nullptr, out); }

 private:
  int run(char** from, std::size_t* left, std::string& out) {
    for (std::array<char, 4096> block{};;) {
      char* to = block.data();
      std::size_t room = block.size();
      const bool stopped =
          iconv(handle_.get(), from, left, &to, &room) == static_cast<std::size_t>(-1);
      const int reason = stopped ? errno : 0;
      out.append(block.data(), to);
      if (reason != E2BIG) return reason;
    }
  }

  std::unique_ptr<void, int (*)(iconv_t)> handle_{nullptr, iconv_close};
};

namespace {

// A wrong byte is kept as one of the code points U+DC00 to U+DCFF, which UTF-8 forbids.
constexpr std::size_t escape_size = 3;

std::string escaped(char byte) {
  const auto bits = static_cast<unsigned char>(byte);
  return {'\xED', static_cast<char>(0xB0U | bits >> 6U), static_cast<char>(0x80U | (bits & 63U))};
}

std::optional<char> take_escaped(std::string_view& text) {
  if (text.size() < escape_size) return std::nullopt;
  const auto byte = static_cast<char>((text[1] & 3) << 6 | (text[2] & 63));
  return skip(text, escaped(byte)) ? std::optional(byte) : std::nullopt;
}

/// The bytes of which an encoding's characters are made: 2 for UTF-16.
std::size_t unit_size(const std::string& encoding) {
  Encoder encoder({encoding});
  encoder.encode("\n");  // May be led by a mark.
  return encoder.encode("\n").size();
}

/// Text does not begin with NUL, and has hardly any control characters.
std::optional<Refusal> binary_refusal(std::string_view start) {
  constexpr std::size_t telling_length = 16;
  constexpr std::size_t sample = 512;
  const auto controls = std::ranges::count_if(start.substr(0, sample), [](char c) {
    return (c > '\0' && c < '\t') || (c > '\r' && c < '\x1a');
  });
  const std::string_view head = start.substr(0, telling_length);
  if (!contains(head, '\0') && controls < 16) return std::nullopt;
  const bool may_be_wide = controls == 0 && head.find_first_not_of('\0') != std::string_view::npos;
  return Refusal{may_be_wide
                     ? "it is not a text file; if it is UTF-16, say so, as in ‹encoding› utf-16le"
                     : "it is not a text file",
                 Code::bad_encoding};
}

class Decoder {
 public:
  Decoder(TextSource bytes, const std::string& encoding)
      : bytes_(std::move(bytes)), converter_(encoding, "UTF-8"), unit_(unit_size(encoding)) {}

  Result<std::size_t> read(std::span<char> buffer) {
    while (ready_.empty() && !is_last_) {
      auto size = bytes_(buffer);
      if (!size) return size;
      waiting_.append(buffer.data(), *size);
      is_last_ = *size == 0;
      convert();
    }
    // Half a unit means that a byte was lost or added, and that all text after it was garbled.
    if (ready_.empty() && waiting_.find_first_not_of("\r\n\x1a") != std::string::npos)
      return refuse(Code::unreadable_file,
                    "it ends within a character, so it is cut off or has lost a byte");
    const std::size_t size = ready_.copy(buffer.data(), buffer.size());
    ready_.erase(0, size);
    return size;
  }

 private:
  void convert() {
    std::string_view rest = waiting_;
    while (!converter_.convert(rest, ready_) || (is_last_ && rest.size() >= unit_)) {
      for (const char byte : rest.substr(0, unit_)) ready_ += escaped(byte);
      rest.remove_prefix(std::min(unit_, rest.size()));
    }
    if (is_last_) converter_.flush(ready_);
    waiting_.erase(0, waiting_.size() - rest.size());
  }

  TextSource bytes_;
  Converter converter_;
  std::size_t unit_;
  std::string waiting_;  ///< The first bytes of a character whose last are still to come.
  std::string ready_;
  bool is_last_ = false;
};

}  // namespace

bool is_encoding(const std::string& name) try {
  return !name.empty() && unit_size(name) > 0;
} catch (const std::invalid_argument&) {
  return false;
}

Encoding encoding_of(std::string_view start, const std::string& name) {
  if (start.starts_with("\xEF\xBB\xBF")) return {"", true};
  if (start.starts_with(std::string_view("\xFF\xFE\0\0", 4))) return {"UTF-32LE", true};
  if (start.starts_with("\xFF\xFE")) return {"UTF-16LE", true};
  if (start.starts_with("\xFE\xFF")) return {"UTF-16BE", true};
  return {name};
}

TextSource decoded(TextSource bytes, const Encoding& encoding) {
  if (!encoding.name.empty()) {
    bytes = [decoder = std::make_shared<Decoder>(std::move(bytes), encoding.name)](
                std::span<char> buffer) { return decoder->read(buffer); };
  }
  return [text = std::move(bytes), is_first = true](std::span<char> buffer) mutable {
    Result<std::size_t> size = text(buffer);
    if (!size || !std::exchange(is_first, false)) return size;
    const auto refusal = binary_refusal({buffer.data(), *size});
    return refusal ? tl::unexpected(*refusal) : size;
  };
}

Encoder::Encoder(const Encoding& encoding) {
  if (!encoding.name.empty()) converter_ = std::make_shared<Converter>("UTF-8", encoding.name);
}

std::string Encoder::encode(std::string_view text) {
  if (!converter_) return std::string(text);
  std::string bytes;
  for (converter_->convert(text, bytes); !text.empty(); converter_->convert(text, bytes)) {
    // What the encoding cannot spell came from a file in another, and stays in UTF-8.
    const auto original = take_escaped(text);
    bytes += original.value_or(text.empty() ? '\0' : text[0]);
    if (!original) text.remove_prefix(1);
  }
  return bytes;
}

bool Encoder::has_garbled(std::string_view text) {
  if (!converter_ || all_ascii(text)) return false;
  const std::string bytes = encode(text);
  const auto letters = std::ranges::count_if(text, [](char c) { return (c & 0xC0) != 0x80; });
  return letters == std::ssize(bytes) && !all_ascii(bytes) && is_text(bytes);
}

}  // namespace boardlog
