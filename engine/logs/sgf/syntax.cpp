#include "engine/logs/sgf/syntax.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "engine/core/limits.hpp"
#include "engine/logs/sgf/properties.hpp"
#include "engine/logs/sgf/sgf.hpp"
#include "engine/text/ascii.hpp"
#include "engine/text/lines.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog::sgf {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

std::string_view take_name(std::string_view& text) {
  if (text.empty() || !is_letter(text[0])) return {};
  return take_while(text, [](char c) { return is_letter(c) || is_digit(c); });
}

bool opens_pair(char c, Pairing pairing) {
  const auto byte = static_cast<unsigned char>(c);
  const bool is_lone_kana = pairing == Pairing::shift_jis && byte >= 0xA0 && byte <= 0xDF;
  return pairing != Pairing::none && byte > 0x80 && !is_lone_kana;
}

/// The place of the "]" that closes the "[" at `open`, or the text's size.
std::size_t end_of_value(std::string_view text, std::size_t open, Pairing pairing = Pairing::none) {
  std::size_t at = open + 1;
  for (; at < text.size() && text[at] != ']'; ++at) {
    if (text[at] == '\\' && at + 1 < text.size()) ++at;
    if (opens_pair(text[at], pairing)) ++at;
  }
  return std::min(at, text.size());
}

std::string unescaped(std::string_view value) {
  std::string text;
  text.reserve(value.size());
  for (std::size_t at = 0; at < value.size(); ++at) {
    const bool is_escaped = value[at] == '\\' && at + 1 < value.size();
    if (is_escaped) ++at;
    const char c = value[at];
    if (!is_line_end(c)) {
      text += is_space(c) ? ' ' : c;
      continue;
    }
    if (at + 1 < value.size() && is_line_end(value[at + 1]) && value[at + 1] != c) ++at;
    if (!is_escaped) text += '\n';
  }
  return text;
}

/// Before version 4, small letters in a name were only for people.
std::string in_capitals(std::string_view name) {
  const bool has_capital = std::ranges::any_of(name, is_upper);
  std::string capitals;
  for (const char c :
       has_capital ? name.substr(name.find_first_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ")) : name) {
    if (!has_capital || !is_lower(c)) capitals += to_upper(c);
  }
  return capitals;
}

/// The name of the first property, if the text begins as a game or a variation does.
std::optional<std::string_view> first_name_in(std::string_view text) {
  constexpr std::size_t telling_length = 200;
  text = text.substr(0, telling_length);
  if (!skip(text, "(")) return std::nullopt;
  text = skip_blanks(text);
  const bool has_node = skip(text, ";");
  text = skip_blanks(text);
  const std::string_view name = take_name(text);
  if (name.empty()) {
    const bool goes_on = text.empty() || contains("();", text[0]);
    return has_node && goes_on ? std::optional(name) : std::nullopt;
  }
  // Some programs leave out the first semicolon.
  const bool is_likely = has_node || (name.size() == 2 && is_property_name(name));
  return is_likely && skip_blanks(text).starts_with('[') ? std::optional(name) : std::nullopt;
}

bool names_a_move(std::string_view name) {
  return is_one_of(in_capitals(name), std::array{"B", "W"});
}

/// The length of the move, such as "B[pd]", that begins the text, or 0.
std::size_t move_length(std::string_view text) {
  std::string_view rest = text;
  if (!names_a_move(take_name(rest))) return 0;
  rest = skip_blanks(rest);
  if (!skip(rest, "[")) return 0;
  take_while(rest, [](char c) { return is_letter(c) || is_space(c); });
  return skip(rest, "]") ? text.size() - rest.size() : 0;
}

/// Whether the text begins with a tag of PGN or an object of JSON.
bool opens_another_format(std::string_view text) {
  if (skip(text, "{")) return skip_blanks(text).starts_with('"');
  return skip(text, "[") && !take_name(text).empty() && text.starts_with(" \"");
}

/// While the last game seems open, a tree that begins with a move is one of its variations. So is
/// one that begins with a comment, once stray moves have been seen.
bool opens_next_game(std::string_view text, bool seems_open, bool has_stray_moves) {
  const auto name = first_name_in(text);
  if (!name) return false;
  const bool could_be_a_variation = names_a_move(*name) || (has_stray_moves && name == "C");
  return !seems_open || !could_be_a_variation;
}

/// How much of the text after a game's closing bracket is more of that game: 0 unless it has moves
/// before the next game starts.
std::size_t length_of_stray_moves(std::string_view text) {
  std::size_t length = 0;
  std::size_t depth = 0;  // Above 0 where the game seems to be still open.
  bool is_in_value = false;
  char last = ' ';
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::string_view rest = text.substr(at);
    const char c = rest[0];
    if (opens_another_format(rest) || opens_next_game(rest, depth > 0, length > 0)) break;
    const std::size_t move = last == ';' || last == ']' ? move_length(rest) : 0;
    if (move > 0) length = at + move;
    if (move > 0 || (c == ']' && !is_in_value)) depth = std::max<std::size_t>(depth, 1);
    if (c == '[' || c == ']') is_in_value = c == '[';
    if (!is_space(c)) last = c;
    if (is_in_value || depth == 0) continue;
    if (c == '(') ++depth;
    if (c == ')') --depth;
    if (c == ')' && length > 0) length = at + 1;
  }
  return length;
}

/// Where the text reaches the ")" that closes the bracket around it, or the text's size.
std::size_t end_of_bracket(std::string_view text, std::size_t at) {
  for (std::size_t depth = 1; at < text.size(); ++at) {
    if (text[at] == '[') {
      at = end_of_value(text, at);
    } else if (text[at] == '(') {
      ++depth;
    } else if (text[at] == ')' && --depth == 0) {
      break;
    }
  }
  return std::min(at, text.size());
}

bool opens_as_a_variation(std::string_view text) {
  const auto name = first_name_in(text);
  return name && (names_a_move(*name) || is_about_a_node(in_capitals(*name)));
}

/// Trees that could be games of their own are variations if a ")" follows that nothing opened.
/// Gives the length up to that, or 0.
std::size_t length_of_stray_variations(std::string_view text, std::size_t most) {
  std::string_view rest = skip_blanks(text);
  std::size_t count = 0;
  for (; count < most && opens_as_a_variation(rest); ++count)
    rest = skip_blanks(rest.substr(std::min(end_of_bracket(rest, 1) + 1, rest.size())));
  return count > 0 && rest.starts_with(')') ? text.size() - rest.size() : 0;
}

class Parser {
 public:
  Parser(std::string_view text, Pairing pairing) : text_(text), pairing_(pairing) {}

  Tree parse() {
    constexpr std::size_t usual_nodes = 400;
    tree_.nodes.reserve(usual_nodes);
    do {
      step();
    } while (at_ < text_.size() && depth_ > 0 && !is_at_another_game());
    if (depth_ > 0) fail("unclosed game", "the game is cut off: a ) is missing");
    if (tree_.nodes.empty()) fail("malformed SGF", "the game has no node: a ; is missing");
    if (const std::size_t stray = length_of_strays(); stray > 0) {
      fail("closed too early",
           "moves follow the ) that closes the game; is a ) too many, or a ] in a comment not "
           "escaped?");
      at_ += stray;
    }
    // A spare ) left behind would be taken for the start of another kind of log.
    for (auto rest = skip_blanks(text_.substr(at_)); skip(rest, ")"); rest = skip_blanks(rest))
      at_ = text_.size() - rest.size();
    tree_.text = text_.substr(0, at_);
    return std::move(tree_);
  }

 private:
  static constexpr std::size_t most_nodes = limits::moves + limits::notes;
  static constexpr std::uint32_t no_node = UINT32_MAX;

  /// An open bracket: the node that its variation follows, and that node's last child so far.
  struct Fork {
    std::uint32_t parent = no_node;
    std::uint32_t last_child = no_node;
  };

  void fail(std::string_view cause, std::string message) {
    if (!tree_.fault) tree_.fault = Fault{cause, std::move(message), at_};
  }

  [[nodiscard]] std::size_t length_of_strays() const {
    const std::string_view rest = text_.substr(at_);
    if (const std::size_t moves = length_of_stray_moves(rest); moves > 0) return moves;
    // Else each game of a collection that has only moves would look through all the others.
    constexpr std::size_t most_among_their_like = 4;
    return length_of_stray_variations(
        rest, opens_as_a_variation(text_) ? most_among_their_like : most_nodes);
  }

  /// Only a root has these properties, so the game before was never closed.
  [[nodiscard]] bool is_at_another_game() const {
    if (text_[at_] != '(' || !is_line_end(text_[at_ - 1]) || tree_.nodes.empty()) return false;
    const auto name = first_name_in(text_.substr(at_));
    return name == "GM" || name == "FF" || name == "CA";
  }

  void step() {
    const char c = text_[at_];
    if (c == ';') return take_node();
    if (c == '(') return open();
    if (c == ')') return close();
    if (is_letter(c)) return take_property();
    const std::size_t blank = blank_length(text_.substr(at_));
    if (blank == 0)
      fail("malformed SGF", fmt::format("\"{}\" stands where a property should; is a ] in a "
                                        "comment not escaped?",
                                        excerpt(text_.substr(at_, 1))));
    if (c == '[') at_ = end_of_value(text_, at_, pairing_);
    at_ = std::min(at_ + std::max<std::size_t>(blank, 1), text_.size());
  }

  void open() {
    if (++depth_ > most_nodes && !tree_.fault) tree_.fault = over_limit(most_nodes, "nodes", at_);
    if (!tree_.fault) forks_.push_back(place_);
    is_in_node_ = false;
    ++at_;
  }

  void close() {
    --depth_;
    ++at_;
    is_in_node_ = false;
    if (tree_.fault) return;
    const std::uint32_t parent = forks_.back().parent;
    std::uint32_t child = forks_.back().last_child;
    forks_.pop_back();
    if (parent != no_node && child == no_node && tree_.nodes[parent].has_child) child = parent + 1;
    while (child != no_node && tree_.nodes[child].next_sibling != 0)
      child = tree_.nodes[child].next_sibling;
    place_ = {parent, child};
  }

  void add_node() {
    is_in_node_ = true;
    if (tree_.nodes.size() == most_nodes && !tree_.fault)
      tree_.fault = over_limit(most_nodes, "nodes", at_);
    if (place_.parent == no_node && !tree_.nodes.empty())
      fail("malformed SGF", "the game has two first nodes: a ( is too many");
    if (tree_.fault) return;
    const auto own = static_cast<std::uint32_t>(tree_.nodes.size());
    if (place_.last_child != no_node) tree_.nodes[place_.last_child].next_sibling = own;
    if (place_.parent != no_node) tree_.nodes[place_.parent].has_child = true;
    tree_.nodes.push_back({static_cast<std::uint32_t>(at_), static_cast<std::uint32_t>(at_)});
    place_ = {own, no_node};
  }

  void end_property(bool is_plain_move) {
    if (tree_.fault) return;
    tree_.nodes.back().end = static_cast<std::uint32_t>(at_);
    tree_.nodes.back().is_plain_move = is_plain_move;
  }

  [[gnu::flatten]] void take_node() {
    ++at_;
    add_node();
    constexpr std::size_t plain_length = 5;
    const std::string_view next = text_.substr(at_, plain_length + 1);
    if (next.size() <= plain_length || (next[0] != 'B' && next[0] != 'W') || next[1] != '[' ||
        !is_lower(next[2]) || !is_lower(next[3]) || next[4] != ']' || next[5] == '[')
      return;
    at_ += plain_length;
    end_property(true);
  }

  void take_property() {
    if (!is_in_node_ && !tree_.nodes.empty())
      fail("malformed SGF", "a property is outside any node: a ; is missing");
    if (!is_in_node_) add_node();
    std::string_view rest = text_.substr(at_);
    const std::string_view name = take_name(rest);
    if (!skip_blanks(rest).starts_with('['))
      fail("malformed SGF",
           fmt::format("\"{}\" has no value; is a ] in a comment not escaped?", excerpt(name)));
    for (at_ += name.size(); (rest = skip_blanks(text_.substr(at_))).starts_with('[');) {
      at_ = text_.size() - rest.size();
      const std::size_t end = end_of_value(text_, at_, pairing_);
      if (end == text_.size()) fail("unclosed value", "a value is cut off: a ] is missing");
      if (++values_ > most_values && !tree_.fault)
        tree_.fault = over_limit(most_values, "values of properties", at_);
      at_ = std::min(end + 1, text_.size());
    }
    end_property(false);
  }

  static constexpr std::size_t most_values = 2 * limits::notes;

  std::string_view text_;
  Pairing pairing_;
  Tree tree_;
  std::size_t at_ = 0;
  std::size_t depth_ = 0;
  std::size_t values_ = 0;
  std::vector<Fork> forks_;
  Fork place_;  ///< Where the next node goes.
  bool is_in_node_ = false;
};

}  // namespace

std::size_t find_start(std::string_view text, std::size_t line_length) {
  const std::string_view line = text.substr(0, line_length);
  for (std::size_t at = line.find('('); at != nowhere; at = line.find('(', at + 1)) {
    const auto name = first_name_in(text.substr(at));
    // Among other words, it takes more to be sure.
    if (name && (at == 0 || (text[at + 1] == ';' && is_property_name(*name)))) return at;
  }
  return nowhere;
}

Tree Tree::parse(std::string_view text, Pairing pairing) { return Parser(text, pairing).parse(); }

[[gnu::flatten]] std::vector<Property> Tree::properties_of(const Node& node) const {
  std::vector<Property> properties;
  for (auto rest = text.substr(node.begin, node.end - node.begin);
       !(rest = skip_blanks(rest)).empty();) {
    Property& property = properties.emplace_back(Property{in_capitals(take_name(rest))});
    if (property.name.empty()) break;
    while ((rest = skip_blanks(rest)).starts_with('[')) {
      const std::size_t end = end_of_value(rest, 0);
      property.values.push_back(unescaped(rest.substr(1, end - 1)));
      rest.remove_prefix(std::min(end + 1, rest.size()));
    }
  }
  std::erase_if(properties, [](const Property& property) { return property.values.empty(); });
  return properties;
}

std::string_view Tree::text_from(const Node& node) const {
  return text.substr(node.begin, end_of_bracket(text, node.begin) - node.begin);
}

bool is_property_name(std::string_view name) {
  return !name.empty() && is_upper(name[0]) &&
         std::ranges::all_of(name, [](char c) { return is_upper(c) || is_digit(c); });
}

void write_property(const Property& property, std::string& out) {
  out += property.name;
  for (const std::string& value : property.values) {
    out += '[';
    for (const char c : value) {
      if (c == ']' || c == '\\') out += '\\';
      out += is_space(c) && c != '\n' ? ' ' : c;
    }
    out += ']';
  }
}

}  // namespace boardlog::sgf
