#include "cli/app/books.hpp"

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <map>

#include <fmt/core.h>
#include <unistd.h>

#include "engine/model/arrivals.hpp"
#include "storage/db/bytes.hpp"
#include "storage/files/inputs.hpp"
#include "storage/input_file.hpp"

namespace boardlog::app {
namespace {

namespace fs = std::filesystem;

std::vector<Input> books_among(const std::vector<std::string>& files) {
  if (!files.empty()) return list_inputs(files, {});
  const char* named = std::getenv("BOARDLOG_OPENINGS");
  const std::string usual = named != nullptr ? named : BOARDLOG_USUAL_BOOK;
  if (std::error_code ignored; usual.empty() || (named == nullptr && !fs::exists(usual, ignored)))
    return {};
  return list_inputs({&usual, 1}, {});
}

Result<void> add_to_book(OpeningBook& book, const Input& input) {
  auto file = input.problem.empty() ? InputFile::open(input.path, "")
                                    : refuse(Code::unreadable_file, input.problem);
  if (!file) return tl::unexpected(in_file(input.path, file.error()));
  for (auto part = file->next_part(); part && *part; part = file->next_part()) {
    auto added = book.add((*part)->name, (*part)->text);
    // A folder may hold other things too.
    if (!added && (input.was_named || added.error().code != Code::no_game_found)) return added;
  }
  return {};
}

/// The positions of the last book that was read. They begin with a stamp of its files.
class BookCache {
 public:
  explicit BookCache(const std::vector<Input>& books) {
    const char* own = std::getenv("XDG_CACHE_HOME");
    const char* home = std::getenv("HOME");
    if (own != nullptr || home != nullptr)
      file_ =
          (own != nullptr ? fs::path(own) : fs::path(home) / ".cache") / "boardlog" / "openings";
    for (const Input& book : books) {
      std::error_code ignored;
      if (!book.size) file_.clear();
      put(stamp_, fs::absolute(book.path, ignored).string(), book.size.value_or(0),
          fs::last_write_time(book.path, ignored).time_since_epoch().count());
    }
  }

  /// As much of the book as the game can reach. Nothing if it is not in the cache.
  [[nodiscard]] std::optional<OpeningBook> part_for(const Record& record) const try {
    std::ifstream in(file_, std::ios::binary);
    std::string head(packed(std::uint64_t{}).size(), '\0');
    const auto read = [&](std::size_t size) {
      constexpr std::size_t longest = std::size_t{16} << 20U;
      head.resize(std::min(size, longest));
      if (!in.read(head.data(), std::ssize(head))) throw Damage("the cache is cut short");
      return Unpacker(head);
    };
    std::uint64_t size = 0;
    std::string_view stamp;
    std::vector<std::uint32_t> hashes;
    std::vector<std::uint32_t> ends;
    read(sizeof size).take(size);
    read(size).take(stamp, hashes, ends);
    if (stamp != stamp_ || ends.size() != hashes.size() + 1) return std::nullopt;
    OpeningBook book;
    for (const std::uint32_t hash : hashes_of(record.start, record.moves)) {
      for (auto found = std::ranges::lower_bound(hashes, hash);
           found != hashes.end() && *found == hash; ++found) {
        const auto place = static_cast<std::size_t>(found - hashes.begin());
        std::array<std::string_view, 4> fields;
        in.seekg(static_cast<std::streamoff>(sizeof size + size + ends[place]));
        read(ends[place + 1] - ends[place]).take(fields[0], fields[1], fields[2], fields[3]);
        const auto position = record.kind().from_fen(fields[1]);
        if (position && fields[0] == record.kind().name())
          book.add(*position, {std::string(fields[2]), std::string(fields[3])});
      }
    }
    return book;
  } catch (const Damage&) {
    return std::nullopt;
  }

  void keep(const OpeningBook& book) const {
    if (file_.empty()) return;
    std::vector<std::uint32_t> hashes;
    std::vector<std::uint32_t> ends{0};
    std::string entries;
    for (const auto& [hash, entry] : std::multimap(book.entries().begin(), book.entries().end())) {
      put(entries, entry.position.kind().name(), entry.position.fen(), entry.opening.eco,
          entry.opening.name);
      hashes.push_back(hash);
      ends.push_back(static_cast<std::uint32_t>(entries.size()));
    }
    const std::string head = packed(stamp_, hashes, ends);
    const fs::path draft = fmt::format("{}-{}-{}", file_.string(), ::getpid(), ::gettid());
    std::error_code ignored;
    fs::create_directories(file_.parent_path(), ignored);
    if (std::ofstream(draft, std::ios::binary)
        << packed(std::uint64_t{head.size()}) << head << entries << std::flush)
      fs::rename(draft, file_, ignored);
    fs::remove(draft, ignored);
  }

 private:
  fs::path file_;
  std::string stamp_;
};

}  // namespace

Result<std::shared_ptr<const OpeningBook>> read_book(const std::vector<std::string>& files) {
  std::shared_ptr<OpeningBook> book;
  for (const Input& input : books_among(files)) {
    if (!book) book = std::make_shared<OpeningBook>();
    if (const auto added = add_to_book(*book, input); !added) return tl::unexpected(added.error());
  }
  return book;
}

Result<Opening> opening_of(const Record& record, const std::vector<std::string>& files) {
  Opening own = opening_in(record.tags);
  const std::vector<Input> books =
      own.eco.empty() || own.name.empty() ? books_among(files) : std::vector<Input>();
  if (books.empty()) return own;
  const BookCache cache(books);
  if (const auto part = cache.part_for(record)) return part->of(record);
  return read_book(files).map([&](const auto& book) {
    cache.keep(*book);
    return book->of(record);
  });
}

}  // namespace boardlog::app
