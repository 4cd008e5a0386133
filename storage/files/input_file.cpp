#include "storage/input_file.hpp"

#include <atomic>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <system_error>
#include <vector>

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "engine/logs/stream/encoding.hpp"
#include "storage/files/unpacking.hpp"

namespace boardlog {
namespace {

using OwnedFile = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

tl::unexpected<Refusal> system_failure(std::string_view what) {
  return refuse(Code::unreadable_file,
                std::string(what) + ": " + std::generic_category().message(errno));
}

/// Reads a packed file through. What comes before a cut is sound, but damage may have altered
/// anything before the checksum that shows it.
std::optional<Refusal> find_damage(TextSource bytes) {
  Unpacking unpacking("", std::move(bytes));
  std::vector<char> discarded(std::size_t{128} << 10U);
  while (const auto file = unpacking.next()) {
    while (file->bytes.read(discarded).value_or(0) > 0) {
    }
    if (const auto& failure = file->bytes.failure();
        failure && failure->facts.rule == trouble::damaged)
      return failure;
  }
  return std::nullopt;
}

/// Nothing for a pipe, or for a file that is too large to hold or cannot be read.
std::optional<std::string> contents_at_once(int descriptor) {
  constexpr off_t most_bytes = off_t{64} << 20U;
  struct stat status {};
  if (::fstat(descriptor, &status) != 0 || !S_ISREG(status.st_mode) || status.st_size > most_bytes)
    return std::nullopt;
  std::string bytes(static_cast<std::size_t>(status.st_size), '\0');
  const ssize_t size = ::pread(descriptor, bytes.data(), bytes.size(), 0);
  if (size < 0) return std::nullopt;
  bytes.resize(static_cast<std::size_t>(size));
  return bytes;
}

/// Reading on while a file is rewritten would join the beginning of one state to the end of
/// another, and so perhaps one game's tags to another's moves.
Result<OwnedFile> steady_copy_of(OwnedFile file) {
  constexpr int most_readings = 50;
  auto bytes = contents_at_once(::fileno(file.get()));
  for (int reading = 1; reading < most_readings; ++reading) {
    auto again = bytes ? contents_at_once(::fileno(file.get())) : std::nullopt;
    if (!bytes || !again) return file;
    if (!again->starts_with(*bytes)) {
      bytes = std::move(again);
      continue;
    }
    OwnedFile copy(::fdopen(::memfd_create("boardlog", MFD_CLOEXEC), "rb"), std::fclose);
    if (!copy ||
        ::pwrite(::fileno(copy.get()), bytes->data(), bytes->size(), 0) != std::ssize(*bytes))
      return system_failure("cannot be held in memory");
    return copy;
  }
  return refuse(Code::unreadable_file, "is rewritten faster than it can be read");
}

}  // namespace

class InputFile::Stream {
 public:
  explicit Stream(OwnedFile file) : file_(std::move(file)) {}

  /// Tests the file if it is packed, and makes it ready to read.
  Result<void> begin(const std::string& name, Testing testing) {
    const off_t origin = ::lseek(descriptor(), 0, SEEK_CUR);
    TextSource bytes = [this](std::span<char> buffer) { return ahead_.read(buffer); };
    if (testing != Testing::as_read && is_packed(ahead_.start())) {
      if (auto kept = origin < 0 ? keep_on_disk() : Result<void>(); !kept) return kept;
      const auto from_the_start = [&] {
        ::lseek(descriptor(), std::max<off_t>(origin, 0), SEEK_SET);
        bytes_read_ = 0;
        return source();
      };
      if (auto damage = find_damage(from_the_start())) {
        damage->message += "; nothing was taken from it";
        return tl::unexpected(*damage);
      }
      bytes = from_the_start();
    }
    unpacking_.emplace(name, std::move(bytes));
    return {};
  }

  std::optional<Unpacking::PlainFile> next() { return unpacking_.value().next(); }
  [[nodiscard]] std::uint64_t bytes_read() const { return bytes_read_; }

 private:
  [[nodiscard]] int descriptor() const { return ::fileno(file_.get()); }

  TextSource source() {
    return [this](std::span<char> buffer) -> Result<std::size_t> {
      const ssize_t size = ::read(descriptor(), buffer.data(), buffer.size());
      if (size < 0) return system_failure("cannot be read");
      bytes_read_ += static_cast<std::size_t>(size);
      return static_cast<std::size_t>(size);
    };
  }

  /// A pipe cannot be read twice, so a nameless temporary file takes its place.
  Result<void> keep_on_disk() {
    std::error_code ignored;
    std::string name = std::filesystem::temp_directory_path(ignored) / "boardlog-XXXXXX";
    OwnedFile copy(::fdopen(::mkostemp(name.data(), O_CLOEXEC), "w+b"), std::fclose);
    const auto no_room = [] { return system_failure("cannot be copied to $TMPDIR to be tested"); };
    if (!copy) return no_room();
    ::unlink(name.c_str());
    for (auto block = ahead_.take_block(); !block.empty(); block = ahead_.take_block()) {
      if (std::fwrite(block.data(), 1, block.size(), copy.get()) != block.size()) return no_room();
    }
    if (ahead_.failure()) return tl::unexpected(*ahead_.failure());
    if (std::fflush(copy.get()) != 0) return no_room();
    file_ = std::move(copy);
    return {};
  }

  OwnedFile file_;
  std::atomic<std::uint64_t> bytes_read_ = 0;  ///< Another thread may be reading ahead.
  ByteStream ahead_{source()};
  std::optional<Unpacking> unpacking_;
};

InputFile::InputFile(std::unique_ptr<Stream> stream, std::string encoding)
    : stream_(std::move(stream)), encoding_(std::move(encoding)) {}
InputFile::InputFile(InputFile&& other) noexcept = default;
InputFile& InputFile::operator=(InputFile&& other) noexcept = default;
InputFile::~InputFile() = default;

Result<InputFile> InputFile::open(const std::string& path, const std::string& encoding) {
  return open(path, encoding, Testing::first);
}

Result<InputFile> InputFile::open(const std::string& path, const std::string& encoding,
                                  Testing testing) {
  const bool is_standard_input = path == "-";
  OwnedFile file(
      is_standard_input ? ::fdopen(::dup(STDIN_FILENO), "rb") : std::fopen(path.c_str(), "rbe"),
      std::fclose);
  if (!file) return system_failure("cannot be opened");
  if (struct stat status{}; ::fstat(::fileno(file.get()), &status) == 0 && S_ISDIR(status.st_mode))
    return refuse(Code::unreadable_file, "is a folder, not a file");
  if (testing == Testing::steady && !is_standard_input) {
    auto copy = steady_copy_of(std::move(file));
    if (!copy) return tl::unexpected(copy.error());
    file = std::move(*copy);
  }
  auto stream = std::make_unique<Stream>(std::move(file));
  if (const auto begun = stream->begin(is_standard_input ? "<stdin>" : path, testing); !begun)
    return tl::unexpected(begun.error());
  return InputFile(std::move(stream), encoding);
}

Result<std::optional<InputFile::Part>> InputFile::next_part() {
  const auto file = stream_->next();
  if (!file) return std::nullopt;
  ByteStream& bytes = file->bytes;
  const Encoding encoding = encoding_of(bytes.start(), encoding_);
  return Part{file->name,
              decoded([&bytes](std::span<char> buffer) { return bytes.read(buffer); }, encoding),
              encoding};
}

std::uint64_t InputFile::bytes_read() const { return stream_->bytes_read(); }

}  // namespace boardlog
