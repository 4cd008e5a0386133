#pragma once

#include <memory>

#include "cli/operations/parameter.hpp"
#include "cli/system/console.hpp"
#include "cli/system/refused.hpp"
#include "cli/views/values.hpp"

namespace boardlog::cli {

/// What an operation may use. The terminal and the server each provide one.
class Context {
 public:
  explicit Context(Front front) : front_(front) {}
  Context(const Context&) = delete;
  Context& operator=(const Context&) = delete;
  virtual ~Context() = default;

  [[nodiscard]] Front front() const { return front_; }
  /// One of the operation's formats. The API's is always "json".
  [[nodiscard]] virtual std::string_view format() const = 0;
  [[nodiscard]] virtual unsigned threads() const = 0;
  /// The text, with each ‹parameter› as its user would write it.
  [[nodiscard]] virtual std::string worded(std::string_view text) const {
    return std::string(text);
  }

  /// The archive, opened at the first call. A missing one is refused, unless it `may_be_new`; so
  /// ask for that only once the request has passed, or a refusal would leave an empty file behind.
  virtual Store& open(bool may_be_new) = 0;
  Store& store() { return open(false); }
  /// Lets the archive go, so that the next call of `store` sees a file that has been replaced.
  virtual void close_store() = 0;
  /// The book of these files, or else the usual one; null if there is none.
  virtual std::shared_ptr<const OpeningBook> book(const std::vector<std::string>& files) = 0;
  /// The engine to run, given the one that was named. It may run for as long as `seat` is held.
  virtual std::string engine(const std::string& named, std::shared_ptr<void>& seat) = 0;
  /// Where a file goes: to that name, or as a download that is called so. It replaces no input.
  virtual std::unique_ptr<Output> output(const std::string& name,
                                         std::span<const std::string> inputs) = 0;

  /// Something that was refused, while the rest of the work goes on. `text` is a refused game's.
  virtual void report_with(const Refusal& refusal, std::string_view text) = 0;
  void report(const Refusal& refusal) { report_with(refusal, {}); }
  virtual void warn(const Warning& warning) = 0;
  void report(const Omissions& omissions);
  /// Advice for people, such as why an answer is empty.
  virtual void hint(const std::string& text) = 0;
  /// The spellings that a NAME of the filter took in.
  virtual void list_spellings(const std::string& name, const std::vector<Spelling>& spellings) = 0;
  /// So many things are done, which is this share of the work; 0 if that is not known.
  virtual void progress(std::uint64_t count, std::string_view noun, double share) = 0;
  /// So many of those things are on the disk, which matters to a client that is then cut off.
  virtual void note_stored(std::uint64_t /*count*/) {}
  virtual void end_progress() {}
  /// Overrules the exit status that the refusals call for.
  virtual void end_with(Exit /*status*/) {}

  /// How many rows a list may have, given how many were asked for.
  [[nodiscard]] virtual std::optional<std::size_t> page_size(
      std::optional<std::size_t> limit) const {
    return limit;
  }
  /// For a feed: the place of its next row, from which a reader can go on.
  virtual void mark_place(Seq /*seq*/) {}
  /// For a feed: sends what there is, and sleeps. It throws as soon as the reader has gone.
  virtual void pause() = 0;

  /// Sends the view that `describe_it` describes.
  virtual void send(const std::function<void(Fields&)>& describe_it) = 0;

 private:
  Front front_;
};

inline void Context::report(const Omissions& omissions) {
  for (const Refusal& refusal : omissions.refusals) report(refusal);
  for (const Warning& warning : omissions.warnings) warn(warning);
}

}  // namespace boardlog::cli
