#include "cli/serve/call.hpp"

#include <atomic>
#include <semaphore>
#include <thread>

#include <fmt/core.h>

#include "engine/text/ascii.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog::cli {
namespace {

std::atomic<unsigned> calls_at_work;
/// Each engine takes a core and some memory, so only a few run at once.
std::counting_semaphore<> engine_seats(3);

/// Unless it is finished, its client can tell that it was cut off.
class Download : public Output {
 public:
  Download(http::Exchange& exchange, Pacer& pacer, std::string name)
      : exchange_(exchange), pacer_(pacer), name_(std::move(name)) {}

  [[nodiscard]] bool has_draft() const override { return false; }
  void write(std::string_view text) override {
    constexpr std::size_t part_bytes = 1U << 16U;
    if (part_.append(text).size() >= part_bytes) send_part();
  }
  void finish() override {
    send_part();
    exchange_.end_stream();
  }
  void finish_unless_replacing() override {}

 private:
  void send_part() {
    if (!exchange_.socket().has_room()) pacer_.step_aside();
    if (!exchange_.has_responded()) {
      exchange_.add_header("Content-Disposition",
                           fmt::format("attachment; filename=\"{}\"", name_));
      exchange_.begin_stream(content_type_of(Delivery::file));
    }
    exchange_.write(std::exchange(part_, {}));
  }

  http::Exchange& exchange_;
  Pacer& pacer_;
  std::string name_;
  std::string part_;
};

struct Headway {
  std::uint64_t games = 0;
  double share = 0;
  std::uint64_t stored = 0;
};

void describe(Fields& fields, const Headway& headway) {
  fields.add("games", headway.games);
  fields.add("share", headway.share);
  fields.add("stored", headway.stored);
}

struct ProgressNews {
  Headway progress = {};
};

void describe(Fields& fields, const ProgressNews& news) { fields.add("progress", news.progress); }

template <class Complaint>
struct BadNews {
  Complaint refusal = {};
  std::string_view text = {};
  bool needs_encoding = false;
};

template <class Complaint>
void describe(Fields& fields, const BadNews<Complaint>& news) {
  fields.add("refusal", news.refusal);
  // JSON would alter bytes that are not UTF-8, and the altered text might be mended and stored.
  fields.add("text", news.needs_encoding ? "" : news.text);
  fields.add_if(news.needs_encoding, "needs_encoding", true);
  fields.meaning("There is no text, since the file must be read in another encoding");
}

struct LastNews {
  Refusal reason = {};
};

void describe(Fields& fields, const LastNews& news) { fields.add("stopped", news.reason); }

}  // namespace

std::string_view content_type_of(Delivery delivery) {
  constexpr std::array types{"application/json", "text/event-stream", "application/x-ndjson",
                             "application/octet-stream"};
  return types.at(static_cast<std::size_t>(delivery));
}

void describe(Fields& fields, const Call::Asides& asides) {
  fields.add_known("warnings", asides.warnings);
  fields.add_known("hints", asides.hints);
  fields.meaning("Advice for people, such as why nothing matches");
  fields.add_known("spellings", asides.spellings);
  fields.meaning("The names that the filter took in, if a NAME took in several");
}

Shape Call::shape_of_news(Shape view) {
  view.name = "done";
  return {Shape::Type::one_of,
          {Fields::shape_of<ProgressNews>(),
           Fields::shape_of<BadNews<Refusal>>(),
           Fields::shape_of<LastNews>(),
           {Shape::Type::object, {view}}},
          "News"};
}

Call::~Call() { Call::close_store(); }

Store& Call::open(bool /*may_be_new*/) {
  if (store_) return *store_;
  if (route_.delivery == Delivery::events) next_change_ = site_.changes->next_change();
  pacer_.admit();
  const auto should_give_up = [this, asked = http::Clock::now(),
                               waits_since = http::Clock::now()](bool is_waiting) mutable {
    constexpr std::chrono::milliseconds pause{100};
    constexpr std::chrono::seconds longest_wait{30};
    const auto now = http::Clock::now();
    // A wait asks all the time, so after a gap it is a new one.
    if (!is_waiting || now - asked > 10 * pause) waits_since = now;
    if (now - asked < pause) return false;
    asked = now;
    return now - waits_since > longest_wait || pacer_.is_abandoned();
  };
  // With the cores in use, more threads would only starve whoever holds the write lock.
  const unsigned threads = calls_at_work >= std::thread::hardware_concurrency() ? 1 : site_.threads;
  store_.emplace(or_refuse(Store::open(
      site_.database,
      {.threads = threads, .should_give_up = should_give_up, .hides_files = site_.is_public()})));
  ++calls_at_work;
  if (route_.delivery == Delivery::news) write("");
  return *store_;
}

void Call::close_store() {
  if (store_) --calls_at_work;
  store_.reset();
}

std::string Call::engine(const std::string& /*named*/, std::shared_ptr<void>& seat) {
  pacer_.excuse();
  const auto end_of_patience = http::Clock::now() + std::chrono::seconds(10);
  while (!engine_seats.try_acquire_for(std::chrono::milliseconds(200))) {
    if (exchange_.socket().is_closed_within({})) throw http::ClientGone();
    if (http::Clock::now() > end_of_patience)
      throw Refused({"the engines are all busy", Code::engine_failed});
  }
  seat = {nullptr, [](void*) { engine_seats.release(); }};
  return site_.engine.program;
}

std::unique_ptr<Output> Call::output(const std::string& name,
                                     std::span<const std::string> /*inputs*/) {
  return std::make_unique<Download>(exchange_, pacer_, name);
}

void Call::write(std::string_view text) {
  if (!exchange_.has_responded()) exchange_.begin_stream(content_type_of(route_.delivery));
  if (text.empty()) return;
  if (!exchange_.socket().has_room()) pacer_.step_aside();
  exchange_.write(text);
  last_spoke_ = http::Clock::now();
}

/// News waits until the work is done, so that a slow reader cannot hold the database.
void Call::add_news(const std::string& line, std::size_t& room) {
  if (room > 0) unsent_ += line;
  room -= std::min(room, line.size());
}

void Call::break_off(const Refusal& reason) {
  if (route_.delivery != Delivery::news || !exchange_.has_responded()) return;
  close_store();
  write(unsent_ + Fields::json_of(LastNews{reason}));
}

void Call::report_with(const Refusal& refusal, std::string_view text) {
  // A download must not pass for the whole selection if it is not.
  if (route_.delivery == Delivery::file) throw Refused(refusal);
  if (route_.delivery == Delivery::news) {
    const bool needs_encoding = refusal.code == Code::bad_encoding || !is_text(text);
    return add_news(Fields::json_of(BadNews<Refusal>{refusal, text, needs_encoding}),
                    room_for_refusals_);
  }
  asides_.warnings.push_back(site_.shown(refusal).message);
}

void Call::warn(const Warning& warning) {
  if (route_.delivery == Delivery::news)
    return add_news(Fields::json_of(BadNews<Warning>{warning}), room_for_warnings_);
  asides_.warnings.push_back(warning.text());
}

void Call::list_spellings(const std::string& /*name*/, const std::vector<Spelling>& spellings) {
  asides_.spellings.insert(asides_.spellings.end(), spellings.begin(), spellings.end());
}

/// An import goes on even if no one is listening any more. Other long work stops.
void Call::progress(std::uint64_t count, std::string_view /*noun*/, double share) {
  if (http::Clock::now() - last_spoke_ < std::chrono::milliseconds(200)) return;
  last_spoke_ = http::Clock::now();
  if (route_.delivery == Delivery::news)
    return exchange_.write_if_easy(Fields::json_of(ProgressNews{{count, share, stored_}}));
  if (exchange_.socket().is_closed_within({})) throw http::ClientGone();
}

std::optional<std::size_t> Call::page_size(std::optional<std::size_t> limit) const {
  constexpr std::size_t usual = 50;
  constexpr std::size_t most = 1000;
  if (limit > most)
    throw Refused({fmt::format("‹limit› may be {} rows at most; ask for more with ‹offset›", most),
                   Code::out_of_range,
                   {.least = 0, .most = most}});
  return limit.value_or(usual);
}

void Call::mark_place(Seq seq) { unsent_ = fmt::format("id: {}\n", number_of(seq)); }

void Call::pause() {
  write("");
  pacer_.rest();
  // A proxy would take a long silence for the end.
  constexpr std::chrono::seconds longest_silence{15};
  const auto time_left = [&] {
    const auto left = last_spoke_ + longest_silence - http::Clock::now();
    return std::max(std::chrono::ceil<std::chrono::milliseconds>(left), {});
  };
  while (!exchange_.socket().stays_until_readable(next_change_->descriptor(), time_left()))
    write(":\n\n");
}

void Call::send(const std::function<void(Fields&)>& describe_it) {
  const Delivery delivery = route_.delivery;
  if (delivery == Delivery::file) return;
  const TextSink as_event = [this](std::string_view row) {
    write(fmt::format("{}data: {}\n", std::exchange(unsent_, {}), row));
  };
  Fields fields(Fields::Reader::api, delivery == Delivery::events ? &as_event : nullptr);
  describe_it(fields);
  describe(fields, asides_);
  close_store();
  pacer_.step_aside();
  const std::string object = fields.finish();
  if (delivery == Delivery::object)
    return exchange_.respond(200, content_type_of(delivery), object);
  write(delivery == Delivery::news ? fmt::format("{}{{\"done\":{}}}\n", unsent_, trim(object))
                                   : last_event_);
  exchange_.end_stream();
}

}  // namespace boardlog::cli
