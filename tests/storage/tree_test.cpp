#include "engine/edits.hpp"
#include "storage/editing.hpp"
#include "storage/upkeep.hpp"
#include "tests/support/scratch.hpp"

namespace boardlog::testing {
namespace {

/// A tree at its plainest. The first child goes on with the line.
struct PlainTree {
  Move move{};
  std::vector<std::string> comments = {};
  std::vector<PlainTree> children = {};

  bool operator==(const PlainTree&) const = default;

  PlainTree& child(Move wanted) {
    const auto found = std::ranges::find(children, wanted, &PlainTree::move);
    return found != children.end() ? *found : children.emplace_back(PlainTree{wanted});
  }
  /// Adds the moves that it lacks.
  PlainTree& at(std::span<const Move> path) {
    return path.empty() ? *this : child(path[0]).at(path.subspan(1));
  }
  std::ptrdiff_t rank_of(Move wanted) {
    return std::ranges::find(children, wanted, &PlainTree::move) - children.begin();
  }

  void comment(const std::string& text) {
    if (std::ranges::count(comments, text) == 0) comments.push_back(text);
  }
  void promote(std::span<const Move> path) {
    if (path.empty()) return;
    const auto place = children.begin() + rank_of(path[0]);
    std::rotate(children.begin(), place, place + 1);
    children[0].promote(path.subspan(1));
  }
  void raise(std::span<const Move> path) {
    for (; !path.empty(); path = path.first(path.size() - 1)) {
      PlainTree& parent = at(path.first(path.size() - 1));
      const auto place = parent.children.begin() + parent.rank_of(path.back());
      if (place != parent.children.begin()) return std::iter_swap(place, place - 1);
    }
  }
  void prune(std::span<const Move> path) {
    PlainTree& parent = at(path.first(path.size() - 1));
    parent.children.erase(parent.children.begin() + parent.rank_of(path.back()));
  }
};

void copy_line(const MoveTree& tree, LineId id, PlainTree* parent) {
  for (const MoveTree::Node& node : tree.line(id).nodes) {
    const std::size_t place = parent->children.size();
    parent->children.push_back({node.move});
    for (const Annotation& note : node.annotations) {
      if (note.kind == Annotation::Kind::variation) {
        copy_line(tree, note.line, parent);
      } else {
        parent->children[place].comments.push_back(note.text);
      }
    }
    parent = &parent->children[place];
  }
}

PlainTree plain(const Record& record) {
  PlainTree root;
  copy_line(MoveTree(record), LineId::main, &root);
  return root;
}

class Trees : public ::testing::Test {
 protected:
  Path random_path(const PlainTree& root) {
    Path path;
    for (const PlainTree* node = &root; !node->children.empty() && random.below(5) > 0;) {
      node = &random.pick(node->children);
      path.push_back(node->move);
    }
    return path;
  }

  /// Makes the same edit to the model, and to the record.
  Result<Record> random_edit(const Record& record, PlainTree& model) {
    Path path = random_path(model);
    const std::string comment = "note " + std::to_string(random.below(3));
    switch (path.empty() ? 0 : random.below(12)) {
      case 1:
      case 2:
        model.promote(path);
        return promoted(record, path);
      case 3:
      case 4:
        model.raise(path);
        return promoted(record, path, true);
      case 5:
        model.prune(path);
        return pruned(record, path);
      case 6:
        model.at(path).comment(comment);
        return annotated(record, address_of(record, path).value(), {comment});
      default:
        for (const Move move : random_game(record.start.after(path), 3, random).moves)
          path.push_back(move);
        model.at(path).comment(comment);
        return branched(record, {}, path_text(record.start, path) + " {" + comment + "}");
    }
  }

  Version edit(GameId id, const std::function<Result<Record>(const Record&)>& change) {
    Cause cause{"edit"};
    const auto version =
        revise(store, cause, id, {}, [&](const StoredGame& game) { return change(game.record); });
    EXPECT_TRUE(version) << version.error().message;
    return version.value();
  }

  void expect_history(GameId id, const std::vector<PlainTree>& versions) {
    const std::vector<Event> events = events_of(store, id).value();
    ASSERT_EQ(events.size(), versions.size());
    StoredGame game;
    for (std::size_t index = 0; index < events.size(); ++index) {
      apply(events[index], game);
      ASSERT_EQ(plain(game.record), versions[index]) << index;
      ASSERT_EQ(store.load(id, game.version).value().record, game.record) << index;
    }
  }

  Scratch scratch;
  Store store = Store::open_or_create(scratch.path("trees.db"));
  Random random{21};
};

TEST_F(Trees, RandomEditsAgreeWithAPlainModelInEveryKindOfGame) {
  for (const GameKind kind : GameKind::all()) {
    SCOPED_TRACE(kind.name());
    const GameId id = store.start(kind.start()).value();
    std::vector<PlainTree> versions{{}};
    for (int step = 0; step < 70; ++step) {
      PlainTree model = versions.back();
      const Version version =
          edit(id, [&](const Record& record) { return random_edit(record, model); });
      if (model != versions.back()) versions.push_back(model);
      ASSERT_EQ(number_of(version), std::ssize(versions)) << step;
      ASSERT_EQ(plain(store.load(id).value().record), model) << step;
    }
    expect_history(id, versions);
  }
  EXPECT_TRUE(check(store).is_sound());
}

TEST_F(Trees, ThePatchThatMovesManyLinesIsSmallAndTheFeedSpellsItOut) {
  Record wide{.start = kind_named("chess").start()};
  for (int line = 0; line < 100; ++line)
    wide =
        branched(wide, {}, path_text(wide.start, random_game(wide.start, 8, random).moves)).value();
  const Path last{plain(wide).children.back().move};
  const Record wanted = promoted(wide, last).value();
  const Amendment amendment = difference({.record = wide}, wanted).amendment.value();
  EXPECT_GT(wide.notes.lines().size(), 5000U);
  EXPECT_LT(amendment.patch.size() + amendment.notes.lines().size(), 400U);

  const GameId id = store.start(wide.start).value();
  for (const Record& record : {wide, wanted}) edit(id, [&](const Record&) { return record; });
  StoredGame game;
  for (const Event& event : store.events(Seq{0})) {
    EXPECT_EQ(event.amendment.value().patch, "");
    apply(event, game);
  }
  EXPECT_EQ(game.record, wanted);
}

}  // namespace
}  // namespace boardlog::testing
