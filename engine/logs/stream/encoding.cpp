#include "engine/logs/stream/encoding.hpp"

#include <cerrno>
#include <memory>

#include <iconv.h>

#include "engine/text/ascii.hpp"

namespace boardlog {
namespace {

class Converter {
 public:
  Converter(const std::string& from, const std::string& to) {
    iconv_t opened = iconv_open(to.c_str(), from.c_str());
    if (reinterpret_cast<std::intptr_t>(opened) != -1) handle_.reset(opened);
  }
  explicit operator bool() const { return handle_ != nullptr; }

  /// Converts and removes as much of `in` as is whole; all of it if no more will come.
  void convert(std::string& in, bool is_last, std::string& out) {
    char* from = in.data();
    std::size_t left = in.size();
    while (left > 0) {
      std::array<char, 4096> block{};
      char* to = block.data();
      std::size_t room = block.size();
      const bool stopped =
          iconv(handle_.get(), &from, &left, &to, &room) == static_cast<std::size_t>(-1);
      const int reason = stopped ? errno : E2BIG;
      out.append(block.data(), to);
      if (reason == EINVAL && !is_last) break;
      if (reason == E2BIG) continue;
      out += '\xFF';
      ++from;
      --left;
    }
    in.erase(0, in.size() - left);
  }

 private:
  std::unique_ptr<void, int (*)(iconv_t)> handle_{nullptr, iconv_close};
};

class Decoder {
 public:
  Decoder(TextSource bytes, std::string encoding)
      : bytes_(std::move(bytes)), encoding_(std::move(encoding)) {}

  Result<std::size_t> read(std::span<char> buffer) {
    while (ready_.empty() && !is_last_) {
      auto size = bytes_(buffer);
      if (!size) return size;
      const std::string_view fetched(buffer.data(), *size);
      const bool is_first = !std::exchange(has_begun_, true);
      if (is_first) choose_converter(fetched);
      is_last_ = fetched.empty();
      if (converter_) converter_->convert(waiting_.append(fetched), is_last_, ready_);
      constexpr std::size_t telling_length = 16;
      if (is_first &&
          contains((converter_ ? std::string_view(ready_) : fetched).substr(0, telling_length),
                   '\0')) {
        return refuse(Code::bad_encoding,
                      "it is not a text file; if it is UTF-16, say so, as in --encoding utf-16le");
      }
      if (!converter_) return size;
    }
    const std::size_t size = ready_.copy(buffer.data(), buffer.size());
    ready_.erase(0, size);
    return size;
  }

 private:
  void choose_converter(std::string_view start) {
    if (encoding_.empty() && (start.starts_with("\xFF\xFE") || start.starts_with("\xFE\xFF")))
      encoding_ = "UTF-16";
    // A mark at the start outranks a name given for a whole folder.
    if (!encoding_.empty() && !start.starts_with("\xEF\xBB\xBF"))
      converter_.emplace(encoding_, "UTF-8");
    if (converter_ && !*converter_) throw std::invalid_argument("unknown encoding " + encoding_);
  }

  TextSource bytes_;
  std::string encoding_;
  std::optional<Converter> converter_;
  std::string waiting_;  ///< The first bytes of a character whose last are still to come.
  std::string ready_;
  bool has_begun_ = false;
  bool is_last_ = false;
};

}  // namespace

bool is_encoding(const std::string& name) { return !name.empty() && Converter(name, "UTF-8"); }

TextSource decoded(TextSource bytes, const std::string& encoding) {
  return [decoder = std::make_shared<Decoder>(std::move(bytes), encoding)](std::span<char> buffer) {
    return decoder->read(buffer);
  };
}

std::string encoded(std::string_view text, const std::string& encoding) {
  std::string in(text);
  if (encoding.empty()) return in;
  Converter converter("UTF-8", encoding);
  if (!converter) throw std::invalid_argument("unknown encoding " + encoding);
  std::string out;
  converter.convert(in, true, out);
  return out;
}

}  // namespace boardlog
