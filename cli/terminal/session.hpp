#pragma once

#include "cli/operations/operation.hpp"
#include "cli/system/progress.hpp"

namespace boardlog::cli {

/// The context of a command. Results go to standard output, and all else to standard error.
class Session : public Context {
 public:
  Session();

  /// Those that every command has.
  Parameters shared_parameters();
  /// The operation's parameters in the terminal, with --format if it has several.
  Parameters parameters_of(const Declaration& declaration, AnyOperation& operation);

  [[nodiscard]] const std::string& database() const { return database_; }
  [[nodiscard]] Exit status() const { return chosen_status_.value_or(gravest_); }
  /// Reports what has ended the command.
  Exit fail(const Refusal& refusal);

  [[nodiscard]] std::string_view format() const override { return format_; }
  [[nodiscard]] unsigned threads() const override { return threads_; }
  [[nodiscard]] std::string worded(std::string_view text) const override;

  Store& open(bool may_be_new) override;
  void close_store() override { store_.reset(); }
  std::shared_ptr<const OpeningBook> book(const std::vector<std::string>& files) override;
  std::string engine(const std::string& named, std::shared_ptr<void>& /*seat*/) override {
    return named;
  }
  std::unique_ptr<Output> output(const std::string& name,
                                 std::span<const std::string> inputs) override;

  void report_with(const Refusal& refusal, std::string_view text) override;
  void warn(const Warning& warning) override;
  void hint(const std::string& text) override;
  void list_spellings(const std::string& name, const std::vector<Spelling>& spellings) override;
  void progress(std::uint64_t count, std::string_view noun, double share) override {
    progress_.show(count, noun, share);
  }
  void end_progress() override { progress_.clear(); }
  void end_with(Exit status) override { chosen_status_ = status; }
  void pause() override;
  void send(const std::function<void(Fields&)>& describe_it) override;

 private:
  void complain(const std::string& text, const Circumstances& facts, const std::string& json);

  std::string database_ = "boardlog.db";
  unsigned threads_ = 0;
  std::string format_ = "text";
  std::vector<std::pair<std::string, std::string>> spellings_;  ///< Of the parameters, by name.
  std::optional<Store> store_;
  Progress progress_;
  Exit gravest_ = Exit::done;
  std::optional<Exit> chosen_status_;
};

}  // namespace boardlog::cli
