#pragma once

#include "cli/operations/operation.hpp"
#include "cli/serve/pacer.hpp"
#include "cli/serve/site.hpp"

namespace boardlog::cli {

/// The context of a request. What the terminal would put on standard error is added to its answer.
class Call : public Context {
 public:
  Call(const Site& site, http::Exchange& exchange, const Declaration& route)
      : Context(Front::api), site_(site), exchange_(exchange), route_(route) {}
  Call(const Call&) = delete;
  Call& operator=(const Call&) = delete;
  ~Call() override;

  /// For the routes that only the server has.
  static Call& of(Context& context) { return dynamic_cast<Call&>(context); }
  [[nodiscard]] const Site& site() const { return site_; }
  [[nodiscard]] http::Exchange& exchange() const { return exchange_; }
  /// What goes before the end of a stream of events.
  void end_events_with(std::string text) { last_event_ = std::move(text); }
  /// The work has failed. News that has begun ends with what is still unsent, and the reason.
  void break_off(const Refusal& reason);

  [[nodiscard]] std::string_view format() const override { return "json"; }
  [[nodiscard]] unsigned threads() const override { return site_.threads; }

  /// It waits for a lock only so long, and a read stops when its client has gone.
  Store& open(bool may_be_new) override;
  void close_store() override;
  std::shared_ptr<const OpeningBook> book(const std::vector<std::string>& /*files*/) override {
    return site_.book;
  }
  std::string engine(const std::string& named, std::shared_ptr<void>& seat) override;
  std::unique_ptr<Output> output(const std::string& name,
                                 std::span<const std::string> inputs) override;

  void report_with(const Refusal& refusal, std::string_view text) override;
  void warn(const Warning& warning) override;
  void hint(const std::string& text) override { asides_.hints.push_back(text); }
  void list_spellings(const std::string& name, const std::vector<Spelling>& spellings) override;
  void progress(std::uint64_t count, std::string_view noun, double share) override;
  void note_stored(std::uint64_t count) override { stored_ = count; }
  [[nodiscard]] std::optional<std::size_t> page_size(
      std::optional<std::size_t> limit) const override;
  void mark_place(Seq seq) override;
  void pause() override;
  void send(const std::function<void(Fields&)>& describe_it) override;

  /// The fields that any object of the API may have beside its own.
  struct Asides {
    std::vector<std::string> warnings = {};
    std::vector<std::string> hints = {};
    std::vector<Spelling> spellings = {};
  };
  /// What each line of `Delivery::news` can be, given the shape of the view.
  static Shape shape_of_news(Shape view);

 private:
  void write(std::string_view text);
  void add_news(const std::string& line, std::size_t& room);

  const Site& site_;
  http::Exchange& exchange_;
  const Declaration& route_;
  Pacer pacer_{exchange_.socket(), site_.writers, route_.is_query};
  std::optional<Store> store_;
  std::shared_ptr<const ChangeWatch::Bell> next_change_;  ///< For a feed, since it last read.
  Asides asides_;
  std::string unsent_;
  /// Bytes of news, apart so that warnings never crowd out a refusal.
  std::size_t room_for_refusals_ = 8U << 20U;
  std::size_t room_for_warnings_ = 1U << 20U;
  std::uint64_t stored_ = 0;
  std::string last_event_;
  http::Clock::time_point last_spoke_ = http::Clock::now();
};

void describe(Fields& fields, const Call::Asides& asides);

std::string_view content_type_of(Delivery delivery);

}  // namespace boardlog::cli
