#include <algorithm>

#include <fmt/core.h>

#include "engine/logs/sgf/annotations.hpp"
#include "engine/logs/sgf/setup.hpp"
#include "engine/logs/sgf/sgf.hpp"
#include "engine/model/move_tree.hpp"
#include "engine/text/ascii.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog::sgf {
namespace {

class TreeWriter {
 public:
  TreeWriter(const Record& record, std::string& out)
      : record_(record),
        tree_(record),
        grid_{static_cast<unsigned>(record.start.draw().width)},
        first_turn_(record.start.turn().value_or(Turn{})),
        out_(out) {}

  void write() {
    const Tag kind_tag = record_.kind().info().archive_tag;
    out_ += fmt::format("(;FF[4]{}[{}]CA[UTF-8]SZ[{}]\n", kind_tag.key, kind_tag.value, grid_.size);
    for (const Property& property : root_properties()) {
      write_property(property, out_);
      out_ += '\n';
    }
    write_line(LineId::main);
    out_ += ")\n";
  }

 private:
  [[nodiscard]] char colour_at(std::size_t moves_before) const {
    return first_turn_.after(moves_before).side == Side::first ? 'B' : 'W';
  }

  [[nodiscard]] std::vector<Property> root_properties() const {
    std::vector<Property> properties;
    for (const auto [key, value] : record_.tags) {
      if (key == "SZ" || (equal_ignoring_case(key, "PL") && record_.moves.empty())) continue;
      const std::string_view own = property_of_tag(key);
      const std::string_view name = own.empty() ? tags_property : own;
      auto property = std::ranges::find(properties, name, &Property::name);
      if (property == properties.end()) property = properties.insert(property, {std::string(name)});
      // Other programs do not know "1-0".
      const Outcome usual = name == "RE" ? outcome_of(value) : Outcome::unknown;
      property->values.emplace_back(usual == Outcome::unknown ? value
                                                              : spelling_of(usual, record_.kind()));
      if (name == game_comment_property)
        property->values.back() = replaced(value, line_separator, "\n");
      if (own.empty()) property->values.back().insert(0, std::string(key) + '=');
    }
    if (!record_.has_normal_start())
      std::ranges::move(properties_for_start(record_.start, grid_), std::back_inserter(properties));
    if (record_.moves.empty() && (!record_.has_normal_start() || record_.tags.find("HA")))
      properties.push_back({"PL", {{colour_at(0)}}});
    return properties;
  }

  /// SGF gives the alternatives to a move after all that follows it, so they wait on a stack.
  void write_line(LineId id) {
    const MoveTree::Line& line = tree_.line(id);
    const bool is_main = id == LineId::main;
    const bool begins_with_a_fork = !line.nodes.empty() && has_variation(line.nodes[0]);
    if (!is_main && (!line.preface.empty() || begins_with_a_fork)) out_ += ';';
    write_notes(line.preface, {grid_, 0, is_main}, is_main);
    std::vector<const MoveTree::Node*> forks;
    std::size_t number = line.moves_before;
    for (const MoveTree::Node& node : line.nodes) {
      constexpr std::size_t moves_in_a_row = 10;
      if (has_variation(node)) forks.push_back(&node);
      if (number % moves_in_a_row == 0 && out_.back() != '(') end_row();
      if (has_variation(node)) out_ += '(';
      write_move(node, {grid_, colour_at(number++), is_main});
    }
    if (is_main && record_.flaw) write_flaw();
    for (; !forks.empty(); forks.pop_back()) {
      out_ += ')';
      for (const Annotation& annotation : forks.back()->annotations) {
        if (annotation.kind != Annotation::Kind::variation) continue;
        out_ += "\n(";
        write_line(annotation.line);
        out_ += ')';
      }
    }
  }

  static bool has_variation(const MoveTree::Node& node) {
    return std::ranges::count(node.annotations, Annotation::Kind::variation, &Annotation::kind) > 0;
  }

  void end_row() {
    if (out_.back() != '\n') out_ += '\n';
  }

  [[gnu::noinline]] void write_move(const MoveTree::Node& node, const Setting& setting) {
    const std::string spelt = record_.kind().spell(node.move);
    std::string_view name = spelt;
    out_ += {';', setting.mover, '['};
    out_.append(grid_.take_point(name)) += ']';
    if (!node.annotations.empty()) write_notes(node.annotations, setting, false);
  }

  [[gnu::noinline]] void write_flaw() {
    out_ += ';';
    write_property({"C",
                    {single_spaced("Stopped at " + record_.flaw->reason +
                                   ". The record goes on: " + record_.flaw->rest)}},
                   out_);
  }

  /// Into the node that is open. Each comment after the first gets a node of its own.
  [[gnu::noinline]] void write_notes(std::span<const Annotation> annotations, Setting setting,
                                     bool is_root) {
    std::vector<std::string> glyphs;
    for (const Annotation& annotation : annotations) {
      if (annotation.kind == Annotation::Kind::glyph) glyphs.push_back(annotation.text);
    }
    for (const Property& property : properties_for_glyphs(glyphs)) write_property(property, out_);
    bool is_full = false;
    for (const Annotation& annotation : annotations) {
      if (annotation.kind != Annotation::Kind::comment) continue;
      const std::vector<Property> properties = properties_for_comment(annotation.text, setting);
      // In the root, others would be taken for tags.
      const bool fits =
          !is_root || std::ranges::all_of(properties, is_about_a_node, &Property::name);
      if (std::exchange(is_full, true) || !fits) out_ += ';';
      for (const Property& property : properties) write_property(property, out_);
      setting.mover = 0;
    }
  }

  const Record& record_;
  MoveTree tree_;
  Grid grid_;
  Turn first_turn_;
  std::string& out_;
};

}  // namespace

void write_game(const Record& record, std::string& out, std::string_view /*piece_letters*/) {
  TreeWriter(record, out).write();
}

}  // namespace boardlog::sgf
