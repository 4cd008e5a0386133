#pragma once

#include "engine/query/matcher.hpp"
#include "storage/events/walk.hpp"
#include "storage/scan.hpp"

namespace boardlog {

/// All the games that matched at one moment. It is of use only for the same question, until the
/// next event.
struct Shortlist {
  Filter filter;
  std::vector<GameId> ids;
  Seq last_seq{};
  IdSet games;
};

/// Finds the games of a selection. The index and the facts rule most games out, or in; the rest
/// are read, and judged whole.
class Selector {
 public:
  /// Is given a matching game's header, in no order. If it returns false, it is given the header
  /// again with the whole record.
  using HeaderVisitor = std::function<bool(GameId, const Header&)>;

  /// The history and the selection must outlive it. It makes one visit.
  Selector(Edition& edition, unsigned threads, const Selection& selection,
           bool asks_the_index = true);

  void keep_only(const IdSet& games) { candidates_.keep_only(games); }
  /// The same, for games that were chosen by their main lines.
  void keep_by_main_line(IdSet games);
  /// Says that the visitor looks at no notes, unless the filter takes in variations.
  void spare_notes() { spares_notes_ = selection_.filter.asks_only_for_kind(); }
  [[nodiscard]] const Matcher& matcher() const { return matcher_; }

  /// A visitor that looks for the pattern itself, and wants no game without it, spares a replay.
  Omissions visit(const GameVisitor& visitor, bool visitor_finds_pattern = false);
  Omissions visit_headers(const HeaderVisitor& visitor);
  /// The IDs in their order, from the offset to the limit.
  Page page();
  /// The same as a set. Throws `Damage`, since a game that cannot be read might be among them.
  Result<IdSet> games_to_change();

 private:
  void walk_matches(const Matcher& matcher, const GameVisitor& visitor);
  [[nodiscard]] bool needs_notes(const Record& bare) const;
  void visit_all_headers(const HeaderVisitor& visitor);
  void sift(const HeaderVisitor& visitor);
  const IdSet& branching();

  Edition& edition_;
  unsigned threads_;
  const Selection& selection_;
  Matcher matcher_;
  IdSet candidates_;
  /// Where variations count: the games that neither the index nor a trace can rule out.
  std::optional<IdSet> branching_;
  bool spares_notes_ = false;
  Omissions omissions_;
};

}  // namespace boardlog
