#include "cli/operations/books.hpp"

#include <cstdlib>
#include <fstream>

#include <fmt/core.h>
#include <unistd.h>

#include "cli/operations/log_input.hpp"
#include "cli/system/refused.hpp"
#include "storage/db/bytes.hpp"
#include "storage/files/inputs.hpp"

namespace boardlog::cli {
namespace {

namespace fs = std::filesystem;

void add_to_book(OpeningBook& book, const Input& input) {
  if (!input.problem.empty())
    throw Refused(in_file(input.path, {input.problem, Code::unreadable_file}));
  for_each_part({input.path}, [&](const InputFile::Part& part) {
    const auto added = book.add(part.name, part.text);
    // A folder may hold other things too.
    if (!added && (input.was_named || added.error().code != Code::no_game_found))
      throw Refused(added.error());
  });
}

/// Empty if there is no place for it. A variable that is empty or relative counts as unset, since
/// it would lead into whatever folder the command runs in.
fs::path cache_file() {
  for (const auto& [variable, below] :
       {std::pair("XDG_CACHE_HOME", "boardlog"), std::pair("HOME", ".cache/boardlog")}) {
    const char* folder = std::getenv(variable);
    if (folder != nullptr && *folder == '/') return fs::path(folder) / below / "openings";
  }
  return {};
}

/// The last book that was read, after a checksum that also covers the names, sizes and times of its
/// files.
class BookCache {
 public:
  explicit BookCache(const std::vector<Input>& books) {
    for (const Input& book : books) {
      std::error_code ignored;
      if (!book.size) file_.clear();
      put(stamp_, fs::absolute(book.path, ignored).string(), book.size.value_or(0),
          fs::last_write_time(book.path, ignored).time_since_epoch().count());
    }
  }

  [[nodiscard]] std::optional<OpeningBook> read() const {
    std::string checksum = checksum_for("");
    std::error_code error;
    const std::uintmax_t size = fs::file_size(file_, error);
    if (error || size <= checksum.size()) return std::nullopt;
    std::string saved(size - checksum.size(), '\0');
    std::ifstream(file_, std::ios::binary)
        .read(checksum.data(), std::ssize(checksum))
        .read(saved.data(), std::ssize(saved));
    return checksum == checksum_for(saved) ? std::optional(OpeningBook::load(saved)) : std::nullopt;
  }

  void keep(const OpeningBook& book) const {
    if (file_.empty()) return;
    const std::string saved = book.save();
    const fs::path draft = fmt::format("{}-{}-{}", file_.string(), ::getpid(), ::gettid());
    std::error_code ignored;
    fs::create_directories(file_.parent_path(), ignored);
    if (std::ofstream(draft, std::ios::binary) << checksum_for(saved) << saved << std::flush)
      fs::rename(draft, file_, ignored);
    fs::remove(draft, ignored);
  }

 private:
  [[nodiscard]] std::string checksum_for(std::string_view saved) const {
    return packed(checksum_of({}, {stamp_, saved}));
  }

  fs::path file_ = cache_file();
  std::string stamp_ = "boardlog " BOARDLOG_VERSION;
};

}  // namespace

std::vector<std::string> book_files(const std::vector<std::string>& named) {
  if (!named.empty()) return named;
  const char* chosen = std::getenv("BOARDLOG_OPENINGS");
  const std::string usual = chosen != nullptr ? chosen : BOARDLOG_USUAL_BOOK;
  if (std::error_code ignored; usual.empty() || (chosen == nullptr && !fs::exists(usual, ignored)))
    return {};
  return {usual};
}

std::shared_ptr<const OpeningBook> read_book(const std::vector<std::string>& files) {
  const std::vector<Input> inputs = list_inputs(book_files(files), {});
  if (inputs.empty()) return nullptr;
  const BookCache cache(inputs);
  if (auto kept = cache.read()) return std::make_shared<OpeningBook>(std::move(*kept));
  auto book = std::make_shared<OpeningBook>();
  for (const Input& input : inputs) add_to_book(*book, input);
  cache.keep(*book);
  return book;
}

}  // namespace boardlog::cli
