#include "cli/operations/operation.hpp"
#include "cli/views/event.hpp"

namespace boardlog::cli {

struct Feed {
  Stream<Event> events;
};

void describe(Fields& fields, const Feed& feed) { fields.add_rows("events", feed.events); }

struct Events : Operation<Feed> {
  Seq after{};
  std::optional<GameId> id;
  std::size_t limit = SIZE_MAX;
  bool follows = false;

  Parameters parameters() override {
    return {parameter("after", "SEQ", "Only events after this one", after),
            parameter("id", "ID", "Only those of this game", id),
            parameter("limit", "N", "End after this many", limit),
            flag("follow", "Go on printing events as they happen", follows).only(Front::terminal)};
  }

  Feed run(Context& context) override {
    return {[this, &context](const Rows<Event>& rows) {
      do {
        if (give_next(context, rows)) continue;
        if (limit == 0 || (!follows && context.front() == Front::terminal)) return;
        context.pause();
      } while (limit > 0);
    }};
  }

  /// False if there were none.
  bool give_next(Context& context, const Rows<Event>& rows) {
    const Seq before = after;
    const std::vector<Event> events =
        id ? or_refuse(events_of(context.store(), *id)) : context.store().events(after);
    // So that a slow reader holds up no writer.
    context.close_store();
    for (const Event& event : events) {
      if (event.seq <= after || limit == 0) continue;
      context.mark_place(after = event.seq);
      rows.add(event);
      --limit;
    }
    return after != before;
  }
};

template <>
Declaration declaration_of<Events>() {
  return {.command = "events",
          .route = "GET /api/events",
          .summary = "Print everything that happened, as JSON lines",
          .example = "events --after 120 --follow",
          .delivery = Delivery::events,
          .make = make<Events>};
}

}  // namespace boardlog::cli
