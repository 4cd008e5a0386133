// From a tree of nodes to a written game. A node's first child carries its line on, however deep
// the brackets go, and only the other children are variations. Until a line has a move, the first
// child that leads to one does.

#include <algorithm>

#include <fmt/core.h>

#include "engine/logs/sgf/annotations.hpp"
#include "engine/logs/sgf/charset.hpp"
#include "engine/logs/sgf/setup.hpp"
#include "engine/logs/sgf/sgf.hpp"
#include "engine/logs/written/sizes.hpp"
#include "engine/text/ascii.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog::sgf {
namespace {

constexpr char other_colour(char colour) { return colour == 'B' ? 'W' : 'B'; }

/// Whether a node, or one after it, has a move.
enum class Reach : std::uint8_t { no_move, move_after_setup, move };

bool has_stones(const Property& property) {
  return property.name.size() == 2 && changes_the_board(property.name) &&
         !std::ranges::all_of(property.values, &std::string::empty);
}

std::vector<Reach> reaches_in(const Tree& tree) {
  std::vector<Reach> reaches(tree.nodes.size(), Reach::move);
  for (std::size_t index = tree.nodes.size(); index-- > 0;) {
    const Node& node = tree.nodes[index];
    if (node.is_plain_move) continue;
    Reach reach = Reach::no_move;
    for (std::size_t child = node.has_child ? index + 1 : 0; child != 0;
         child = tree.nodes[child].next_sibling)
      reach = std::max(reach, reaches[child]);
    const std::vector<Property> properties = tree.properties_of(node);
    for (const Property& property : properties) {
      if (property.name == "B" || property.name == "W") reach = Reach::move;
    }
    reaches[index] = std::ranges::any_of(properties, has_stones)
                         ? std::min(reach, Reach::move_after_setup)
                         : reach;
  }
  return reaches;
}

class TreeReader {
 public:
  TreeReader(const Tree& tree, WrittenGame& game) : tree_(tree), game_(game), setup_(tree, game) {}

  void read() {
    game_.moves.reserve(tree_.nodes.size());
    game_.move_places.reserve(tree_.nodes.size());
    Line main;
    read_line(0, main);
    if (first_mover_ == 0) {
      // With no move to show who begins, PL does, or else a handicap.
      const bool has_handicap = parse_number<unsigned>(game_.tags["HA"]) >= 2U;
      const std::string_view player = game_.tags.find("PL").value_or(has_handicap ? "W" : "B");
      first_mover_ = is_one_of(trim(player), std::array{"W", "2"}) ? 'W' : 'B';
      game_.tags.erase("PL");
    }
    game_.start = setup_.fen(first_mover_);
  }

 private:
  struct Line {
    std::size_t depth = 0;
    char to_move = 0;            ///< 0 before the game's first move.
    std::string last_move = {};  ///< Only of a variation.
    /// Nodes that are alternatives to the line's next move, and those to the one just made.
    std::vector<std::uint32_t> coming = {};
    std::vector<std::uint32_t> waiting = {};
  };

  void read_line(std::uint32_t first, Line& line) {
    for (std::uint32_t index = first; !game_.fault;) {
      const Node& node = tree_.nodes[index];
      if (node.is_plain_move) {
        const std::string_view text = tree_.text.substr(node.begin);
        if (!take_usual_move(text, node, line)) take_move(text[0], text.substr(2, 2), node, line);
      } else if (!take_node(node, line)) {
        break;
      }
      if (!node.has_child) break;
      index = take_children(index + 1, line);
    }
    read_variations(line, line.waiting, "");
    // These go on where the line ends, which takes a variation that repeats its last move.
    if (line.depth == 0 && !game_.moves.empty())
      line.last_move = game_.move_text(game_.moves.size() - 1);
    read_variations(line, line.coming, line.last_move);
  }

  Reach reach_of(std::uint32_t node) {
    if (reaches_.empty()) reaches_ = reaches_in(tree_);
    return reaches_[node];
  }

  /// Gives the child that carries the line on; the others are to be variations.
  std::uint32_t take_children(std::uint32_t first, Line& line) {
    if (tree_.nodes[first].next_sibling == 0) return first;
    std::vector<std::uint32_t> children;
    for (auto child = first; child != 0; child = tree_.nodes[child].next_sibling)
      children.push_back(child);
    auto next = children.begin();
    if (line.depth == 0 ? game_.moves.empty() : line.last_move.empty()) {
      // Only the main line can go on after stones are set up.
      const Reach needed = line.depth == 0 ? Reach::move_after_setup : Reach::move;
      next = std::ranges::find_if(children,
                                  [&](std::uint32_t child) { return reach_of(child) >= needed; });
    }
    const std::uint32_t chosen = next == children.end() ? first : *next;
    for (const std::uint32_t child : children) {
      if (child == chosen) continue;
      if (reach_of(child) == Reach::no_move && reach_of(chosen) != Reach::no_move) {
        // With no move it is no variation, and only speaks of the present position.
        Line aside{line.depth + 1};
        read_line(child, aside);
      } else {
        line.coming.push_back(child);
      }
    }
    return chosen;
  }

  void read_variations(const Line& parent, std::vector<std::uint32_t>& firsts,
                       std::string_view repeated_move) {
    for (const std::uint32_t first : std::exchange(firsts, {})) {
      if (parent.depth >= limits::variation_depth)
        game_.fail(over_limit(limits::variation_depth, "variations within one another",
                              tree_.nodes[first].begin));
      if (game_.fault) return;
      game_.has_variations = true;
      const bool goes_on = &firsts == &parent.coming;
      Line line{parent.depth + 1, goes_on ? parent.to_move : other_colour(parent.to_move),
                std::string(repeated_move)};
      add_note(Note::Kind::open, "");
      if (!repeated_move.empty()) add_note(Note::Kind::move, repeated_move);
      read_line(first, line);
      add_note(Note::Kind::close, "");
    }
  }

  void add_note(Note::Kind kind, std::string_view text) {
    game_.notes.add({game_.moves.size(), kind, text});
    if (game_.notes.lines().size() > limits::written_bytes)
      game_.fail(over_limit(limits::game_mebibytes, "MB of tags and notes", 0));
  }

  /// False if the line can go no further.
  [[gnu::noinline]] bool take_node(const Node& node, Line& line) {
    const bool is_root = &node == tree_.nodes.data();
    std::vector<Property> properties = tree_.properties_of(node);
    Setting setting{setup_.grid(), 0, line.depth == 0};
    for (const Property& property : properties) {
      if (auto fault = setup_.contradiction_in(property, node.begin)) game_.fail(std::move(*fault));
    }
    for (const Property& property : properties) {
      if (has_stones(property) && !set_up(property, node, line)) return false;
    }
    for (const Property& property : properties) {
      if (property.name != "B" && property.name != "W") continue;
      setting.mover = property.name[0];
      for (const std::string& point : property.values)
        take_move(setting.mover, trim(point), node, line);
    }
    std::erase_if(properties, [&](const Property& property) {
      if (changes_the_board(property.name)) return true;
      const bool is_tag = is_a_tag(property.name, is_root, line);
      if (is_tag) take_tags(property);
      const std::vector<std::string> glyphs = glyphs_in(property);
      for (const std::string& glyph : glyphs) add_note(Note::Kind::glyph, glyph);
      return is_tag || !glyphs.empty();
    });
    add_note(Note::Kind::comment, comment_for(properties, setting));
    return true;
  }

  static bool is_a_tag(std::string_view name, bool is_root, const Line& line) {
    if (is_root) return !is_about_a_node(name);
    return name == "GM" || name == "SZ" || (line.depth == 0 && is_about_the_game(name));
  }

  /// The branches that left the main line before it set up stones do not begin at the game's start.
  void keep_other_starts_as_comments(Line& main) {
    for (const std::uint32_t first : std::exchange(main.coming, {})) {
      if (game_.fault) return;
      const Node& node = tree_.nodes[first];
      add_note(Note::Kind::comment,
               "A branch from another position: ;" + std::string(tree_.text_from(node)));
      warn_once({"branch from another position",
                 "a branch lacks the main line's setup of stones, and is kept as a comment",
                 node.begin});
    }
  }

  bool set_up(const Property& stones, const Node& node, Line& line) {
    if (line.depth > 0) {
      add_note(Note::Kind::comment,
               "Stones are set up here: ;" + std::string(tree_.text_from(node)));
      warn_once({"setup in a variation",
                 "a variation sets up stones, and from there on is kept as a comment", node.begin});
      return false;
    }
    if (!game_.moves.empty()) {
      game_.fail(
          {.cause = "setup after a move",
           .message = fmt::format("{} sets up stones after move {}, which only the start may do",
                                  stones.name, game_.moves.size()),
           .offset = node.begin,
           .spares_earlier_moves = true});
    } else if (auto fault = setup_.place(stones, node.begin)) {
      game_.fail(std::move(*fault));
    }
    keep_other_starts_as_comments(line);
    return !game_.fault;
  }

  void take_tags(const Property& property) {
    const std::string& name = property.name;
    // The size is a tag only so that games on other boards can be told by it.
    if (name == "SZ" && setup_.grid().size != usual_size)
      game_.tags.set(name, std::to_string(setup_.grid().size));
    if (is_about_the_file(name)) return;
    if (name == ko_property) return setup_.ban(property.values[0]);
    for (const std::string& written : property.values) {
      const std::string value =
          replaced(written, "\n", name == game_comment_property ? line_separator : " ");
      std::string_view rest = value;
      const Tag own{take_until(rest, '='), rest};
      if (name == tags_property && contains(value, '=') && !tag_fault(own)) {
        game_.tags.add(own.key, own.value);
      } else {
        game_.tags.add(tag_of_property(name), value);
      }
      if (++tag_count_ > most_written_tags) return game_.fail(over_limit(limits::tags, "tags", 0));
    }
  }

  void warn_once(Fault doubt) {
    if (std::ranges::count(game_.warnings, doubt.cause, &Fault::cause) == 0)
      game_.warnings.push_back(std::move(doubt));
  }

  /// A short cut for a text such as "B[pd]" that only carries the main line on.
  [[gnu::flatten]] bool take_usual_move(std::string_view text, const Node& node, Line& line) {
    const auto spot = setup_.grid().spot_at({&text[2], 2});
    if (!spot || text[0] != line.to_move || line.depth > 0 || !line.waiting.empty() ||
        !line.coming.empty() || game_.moves.size() >= limits::moves)
      return false;
    line.to_move = other_colour(line.to_move);
    WrittenMove& move = game_.moves.emplace_back();
    move.offset = static_cast<std::uint32_t>(game_.decoded_moves.size());
    setup_.grid().add_name(*spot, game_.decoded_moves);
    move.size = static_cast<std::uint32_t>(game_.decoded_moves.size() - move.offset);
    game_.move_places.push_back(node.begin);
    return true;
  }

  void take_move(char colour, std::string_view point, const Node& node, Line& line) {
    if (game_.fault) return;
    if (line.to_move == 0 && line.depth == 0) first_mover_ = colour;
    if (line.to_move != 0 && colour != line.to_move) put_pass_between(colour, node, line);
    if (!line.waiting.empty()) read_variations(line, line.waiting, "");
    if (!line.coming.empty()) line.waiting.swap(line.coming);
    line.to_move = other_colour(colour);

    if (line.depth > 0) line.last_move.clear();
    std::string& text = line.depth > 0 ? line.last_move : game_.decoded_moves;
    const std::size_t begin = text.size();
    const auto spot = setup_.grid().spot_at(point);
    const bool is_known = spot || setup_.grid().is_pass(point);
    if (spot) {
      setup_.grid().add_name(*spot, text);
    } else {
      text += is_known ? "pass" : fmt::format("{}[{}]", colour, excerpt(point));
    }
    if (line.depth > 0) return add_note(Note::Kind::move, text);
    game_.moves.push_back(
        {static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(text.size() - begin)});
    game_.move_places.push_back(node.begin);
    if (!is_known) refuse_point(node);
    if (game_.moves.size() > limits::moves)
      game_.fail(over_limit(limits::moves, "moves", node.begin));
  }

  [[gnu::noinline]] void put_pass_between(char colour, const Node& node, Line& line) {
    take_move(other_colour(colour), "", node, line);
    if (game_.fault) return;
    warn_once(
        {"one side moves twice",
         fmt::format("{} moves twice{}, so a pass is put between",
                     colour == 'B' ? "Black" : "White", line.depth > 0 ? " in a variation" : ""),
         node.begin, line.depth > 0 ? std::nullopt : std::optional(game_.moves.size() - 1)});
  }

  [[gnu::noinline]] void refuse_point(const Node& node) {
    game_.fail(
        {off_the_board,
         fmt::format("this is no point of the board, which is {0} by {0}", setup_.grid().size),
         node.begin, game_.moves.size() - 1, true, Code::illegal_move});
  }

  const Tree& tree_;
  WrittenGame& game_;
  Setup setup_;
  std::vector<Reach> reaches_;  ///< By node; empty until one is needed.
  char first_mover_ = 0;
  std::size_t tag_count_ = 0;
};

}  // namespace

std::size_t read_game(std::string_view text, const Encoding& encoding, WrittenGame& game) {
  game.reset(LogFormat::self_contained);
  game.forgives_last_move = true;
  Parsed parsed = parse_in_own_encoding(text, encoding, game);
  if (parsed.tree.fault) {
    game.fail(std::move(*parsed.tree.fault));
  } else {
    TreeReader(parsed.tree, game).read();
  }
  return parsed.length;
}

}  // namespace boardlog::sgf
