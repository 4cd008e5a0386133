#include "engine/logs/sgf/charset.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "engine/text/ascii.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog::sgf {
namespace {

struct Charset {
  std::string name;  ///< As iconv knows it.
  Pairing pairing = Pairing::none;
};

/// Programs give the name of an old standard, and write its wider successor.
Charset charset_named(std::string_view label) {
  std::string key = fold_case(label);
  std::erase_if(key, [](char c) { return !is_letter(c) && !is_digit(c); });
  if (is_one_of(key, std::array{"shiftjis", "sjis", "xsjis", "cp932", "ms932", "windows31j"}))
    return {"CP932", Pairing::shift_jis};
  if (is_one_of(key, std::array{"gb2312", "gbk", "gb18030", "cp936", "euccn"}))
    return {"GB18030", Pairing::any_high_byte};
  if (is_one_of(key, std::array{"big5", "cp950"})) return {"CP950", Pairing::any_high_byte};
  if (is_one_of(key, std::array{"euckr", "cp949", "uhc", "ksc56011987"})) return {"CP949"};
  if (key == "utf8") return {"UTF-8"};
  return {std::string(label.substr(0, label.find('/')))};
}

/// Empty if the game has no CA.
std::string label_in(const Tree& tree) {
  if (!tree.fault) {
    for (const Property& property : tree.properties_of(tree.nodes.front())) {
      if (property.name == "CA") return std::string(trim(property.values.front()));
    }
  }
  // Half of a character may have been taken for a bracket or an escape.
  std::string_view root =
      tree.text.substr(0, tree.nodes.size() > 1 ? tree.nodes[1].begin : SIZE_MAX);
  const std::size_t at = root.find("]CA[");
  root.remove_prefix(
      std::min(at == std::string_view::npos ? root.find("CA[") : at + 1, root.size()));
  const std::string_view label = skip(root, "CA[") ? take_until(root, ']') : "";
  return std::string(tree.fault || charset_named(label).pairing != Pairing::none ? label : "");
}

/// Nothing unless the bytes are text in that encoding.
std::optional<std::string> as_utf8(std::string_view bytes, const std::string& encoding) {
  if (!is_encoding(encoding)) return std::nullopt;
  const TextSource source = decoded(source_of(bytes), {encoding});
  std::string text;
  for (std::array<char, 4096> block{};;) {
    const auto size = source(block);
    if (!size) return std::nullopt;
    if (*size == 0) break;
    text.append(block.data(), *size);
  }
  return is_text(text) && text.starts_with('(') ? std::optional(std::move(text)) : std::nullopt;
}

}  // namespace

Parsed parse_in_own_encoding(std::string_view text, const Encoding& given, WrittenGame& game) {
  Parsed parsed{Tree::parse(text)};
  parsed.length = parsed.tree.text.size();
  const std::string label =
      given.is_marked || all_ascii(parsed.tree.text) ? "" : label_in(parsed.tree);
  if (label.empty()) return parsed;

  const Charset charset = charset_named(label);
  std::string bytes = Encoder(given).encode(parsed.tree.text);
  std::optional<std::string> own;
  if (is_text(bytes)) {
    // Text in another encoding is hardly ever valid UTF-8, so the file was converted and CA left.
    if (charset.name != "UTF-8")
      game.warnings.push_back(
          {"wrong encoding named",
           fmt::format("CA says {}, but the text is UTF-8, and is read so", excerpt(label))});
    own = std::move(bytes);
  } else {
    if (given.name.empty() && charset.pairing != Pairing::none) {
      bytes = Tree::parse(text, charset.pairing).text;
      parsed.length = bytes.size();
    }
    own = as_utf8(bytes, charset.name);
  }
  if (own) {
    game.decoded_text = std::move(*own);
    parsed.tree = Tree::parse(game.decoded_text);
    if (!parsed.tree.fault && parsed.tree.text.size() < game.decoded_text.size())
      parsed.tree.fault = Fault{"malformed SGF", "a ) is too many", parsed.tree.text.size()};
  } else if (given.name.empty()) {
    parsed.tree.fault =
        Fault{.cause = "not in its encoding",
              .message = fmt::format("it is not text in \"{}\", which CA names; name the file's "
                                     "encoding, as in ‹encoding› windows-1252",
                                     excerpt(label)),
              .code = Code::bad_encoding};
  }
  return parsed;
}

}  // namespace boardlog::sgf
