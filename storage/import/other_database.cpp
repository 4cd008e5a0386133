#include "storage/import/other_database.hpp"

#include "engine/logs/json_lines.hpp"
#include "engine/text/counts.hpp"
#include "storage/events/walk.hpp"
#include "storage/store.hpp"

namespace boardlog {
namespace {

class OtherDatabase {
 public:
  explicit OtherDatabase(Store store) : store_(std::move(store)), edition_(store_.database()) {}

  Result<std::size_t> read(std::span<char> buffer) try {
    constexpr std::int64_t batch = 64;
    // A reader takes a failure for a cut through the last game, unless some text comes between.
    while (unread_.empty() && edition_.has(next_)) {
      text_.clear();
      damage_.add(Walk{.ids = games_between(edition_, next_, next_ + (batch - 1))}.run(
          edition_, GameVisitor::of_each(
                        [&](const StoredGame& game) { write_json_game(game.record, text_); })));
      next_ = next_ + batch;
      if (!edition_.has(next_)) text_ += "# end\n";
      unread_ = text_;
    }
    if (unread_.empty() && !damage_.damaged.empty())
      return refuse(Code::unreadable_file, counted(damage_.damaged.size(), "game") +
                                               " of it cannot be read: " + damage_.damaged.front());
    const std::size_t size = unread_.copy(buffer.data(), buffer.size());
    unread_.remove_prefix(size);
    return size;
  } catch (const StorageError& error) {
    return refuse(Code::unreadable_file, error.what());
  }

 private:
  Store store_;
  Edition edition_;
  GameId next_{1};
  std::string text_;
  std::string_view unread_;
  Omissions damage_;
};

}  // namespace

Result<InputFile::Part> games_of_database(const std::string& file) try {
  return Store::open(file).map([&](Store store) {
    return InputFile::Part{file, [other = std::make_shared<OtherDatabase>(std::move(store))](
                                     std::span<char> buffer) { return other->read(buffer); }};
  });
} catch (const StorageError& error) {
  return refuse(Code::unreadable_file, error.what());
}

}  // namespace boardlog
