#include "storage/files/read_ahead.hpp"

#include <future>
#include <memory>

namespace boardlog {
namespace {

class ReadAhead {
 public:
  explicit ReadAhead(TextSource source) : source_(std::move(source)) { fetch(); }

  Result<std::size_t> read(std::span<char> buffer) {
    while (unread_.empty()) {
      if (!end_) return tl::unexpected(end_.error());
      if (!fetching_.valid()) return 0;
      end_ = fetching_.get();
      in_use_.swap(fetched_);
      unread_ = in_use_;
      if (in_use_.size() == block_size) fetch();
    }
    const std::size_t size = unread_.copy(buffer.data(), buffer.size());
    unread_.remove_prefix(size);
    return size;
  }

 private:
  static constexpr std::size_t block_size = std::size_t{2} << 20U;

  /// The block falls short only at the end of the text, or at a failure.
  void fetch() {
    fetching_ = std::async(std::launch::async, [this] {
      fetched_.resize(block_size);
      std::size_t filled = 0;
      Result<std::size_t> size = 1;
      while (filled < block_size && size.value_or(0) > 0) {
        size = source_(std::span(fetched_).subspan(filled));
        filled += size.value_or(0);
      }
      fetched_.resize(filled);
      return size.map([](std::size_t) {});
    });
  }

  TextSource source_;
  std::string in_use_;
  std::string fetched_;
  std::string_view unread_;
  Result<void> end_;
  std::future<Result<void>> fetching_;  ///< Last, since it uses the others until it is dropped.
};

}  // namespace

TextSource read_ahead(TextSource source) {
  return [ahead = std::make_shared<ReadAhead>(std::move(source))](std::span<char> buffer) {
    return ahead->read(buffer);
  };
}

}  // namespace boardlog
