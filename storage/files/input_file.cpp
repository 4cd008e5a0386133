#include "storage/input_file.hpp"

#include <array>
#include <cerrno>
#include <filesystem>
#include <system_error>

#include <archive.h>
#include <archive_entry.h>
#include <fcntl.h>
#include <unistd.h>
#include <zlib.h>

#include "engine/logs/stream/encoding.hpp"
#include "engine/text/ascii.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog {

/// libarchive finds and undoes the packing. zlib lies beneath it for gzip, whose checksum
/// libarchive does not test, and passes all other bytes through.
class InputFile::Stream {
 public:
  Stream(int descriptor, std::string name)
      : name_(std::move(name)),
        gzip_(gzdopen(descriptor, "rb"), gzclose),
        archive_(archive_read_new(), archive_read_free) {
    if (!gzip_ || !archive_) throw std::bad_alloc();
    for (const auto support :
         {archive_read_support_filter_bzip2, archive_read_support_filter_xz,
          archive_read_support_filter_zstd, archive_read_support_format_zip_streamable,
          archive_read_support_format_tar, archive_read_support_format_raw,
          archive_read_support_format_empty}) {
      support(archive_.get());
    }
    is_broken_ = archive_read_open(archive_.get(), this, nullptr, fetch, nullptr) != ARCHIVE_OK;
  }

  /// The name of the next member that is a file.
  Result<std::optional<std::string>> next_member() {
    unread_ = {};
    while (!is_broken_) {
      archive_entry* entry = nullptr;
      const int status = archive_read_next_header(archive_.get(), &entry);
      if (status == ARCHIVE_EOF) return finish();
      if (status < ARCHIVE_WARN) break;
      ++headers_;
      is_zip_ = (archive_format(archive_.get()) & ARCHIVE_FORMAT_BASE_MASK) == ARCHIVE_FORMAT_ZIP;
      if (archive_format(archive_.get()) == ARCHIVE_FORMAT_RAW) return name_;
      const char* path = archive_entry_pathname(entry);
      const std::string member = path != nullptr ? path : "?";
      const bool is_hidden = std::filesystem::path(member).filename().string().starts_with('.');
      if (archive_entry_filetype(entry) == AE_IFREG && !is_hidden) return name_ + "/" + member;
    }
    if (std::exchange(has_told_, true)) return std::nullopt;
    return failure();
  }

  /// Block by block, since archive_read_data drops what it has gathered when it meets a cut.
  Result<std::size_t> read(std::span<char> buffer) {
    while (unread_.empty()) {
      const void* block = nullptr;
      std::size_t size = 0;
      la_int64_t offset = 0;
      const int status = archive_read_data_block(archive_.get(), &block, &size, &offset);
      const bool is_single = archive_format(archive_.get()) == ARCHIVE_FORMAT_RAW;
      if (status == ARCHIVE_EOF && (!is_single || ends_soundly())) return 0;
      if (status != ARCHIVE_OK) {
        is_broken_ = has_told_ = true;
        return failure();
      }
      if (size > 0) unread_ = {static_cast<const char*>(block), size};
    }
    const std::size_t size = unread_.copy(buffer.data(), buffer.size());
    unread_.remove_prefix(size);
    return size;
  }

  /// Reads a packed file through. What comes before a cut is sound, but damage may have altered
  /// anything before the checksum that shows it.
  std::optional<Refusal> find_damage() {
    std::vector<char> discarded(block_size);
    while (true) {
      const auto member = next_member();
      if (!member) return is_cut_off_ ? std::nullopt : std::optional(member.error());
      if (!*member)
        return agrees_with_directory()
                   ? std::nullopt
                   : std::optional(Refusal{"the file is truncated or damaged (its directory does "
                                           "not match its members)"});
      if (!is_packed()) return std::nullopt;
      Result<std::size_t> size = 1;
      while (size && *size > 0) size = read(discarded);
      if (!size) return is_cut_off_ ? std::nullopt : std::optional(size.error());
    }
  }

  [[nodiscard]] std::uint64_t bytes_read() const {
    return static_cast<std::uint64_t>(std::max<z_off_t>(gzoffset(gzip_.get()), 0));
  }

 private:
  static constexpr std::size_t block_size = std::size_t{64} << 10U;

  static la_ssize_t fetch(archive* reader, void* self, const void** block) {
    auto& stream = *static_cast<Stream*>(self);
    *block = stream.block_.data();
    const int size = gzread(stream.gzip_.get(), stream.block_.data(), block_size);
    stream.fetched_ += std::max(size, 0);
    if (size > 0) return size;
    int code = Z_OK;
    std::string_view message = gzerror(stream.gzip_.get(), &code);
    stream.is_cut_off_ = code == Z_OK || code == Z_BUF_ERROR;
    if (code == Z_OK) return 0;
    take_until(message, ' ');
    stream.gzip_error_ = message;
    if (stream.is_cut_off_) return 0;
    archive_set_error(reader, EIO, "%s", stream.gzip_error_.c_str());
    return ARCHIVE_FATAL;
  }

  /// A tar file ends before its packing does, and the checksum of that is still to come.
  Result<std::optional<std::string>> finish() {
    const void* ignored = nullptr;
    la_ssize_t size = 1;
    while (size > 0 && !is_cut_off_) size = fetch(archive_.get(), this, &ignored);
    is_broken_ = has_told_ = true;
    if (!gzip_error_.empty()) return failure();
    return std::nullopt;
  }

  /// bzip2 stops without a word at a later stream whose start is damaged.
  [[nodiscard]] bool ends_soundly() const {
    return gzip_error_.empty() && archive_filter_bytes(archive_.get(), -1) == fetched_;
  }

  /// Read as a stream, a zip file hides a member whose header is damaged; its directory does not.
  [[nodiscard]] bool agrees_with_directory() const {
    if (!is_zip_ || gzdirect(gzip_.get()) == 0) return true;
    const std::unique_ptr<archive, int (*)(archive*)> listing(archive_read_new(),
                                                              archive_read_free);
    archive_read_support_format_zip_seekable(listing.get());
    if (archive_read_open_filename(listing.get(), name_.c_str(), block_size) != ARCHIVE_OK)
      return false;
    std::size_t listed = 0;
    archive_entry* entry = nullptr;
    int status = ARCHIVE_OK;
    while ((status = archive_read_next_header(listing.get(), &entry)) == ARCHIVE_OK ||
           status == ARCHIVE_WARN)
      ++listed;
    return status == ARCHIVE_EOF && listed == headers_;
  }

  [[nodiscard]] bool is_packed() const {
    return gzdirect(gzip_.get()) == 0 || archive_filter_count(archive_.get()) > 1 ||
           archive_format(archive_.get()) != ARCHIVE_FORMAT_RAW;
  }

  [[nodiscard]] tl::unexpected<Refusal> failure() const {
    const char* reported = archive_error_string(archive_.get());
    const std::string detail =
        printable(trim(!gzip_error_.empty() || reported == nullptr ? gzip_error_ : reported));
    return refuse(Code::unreadable_file,
                  std::string(is_cut_off_ ? "the file is truncated"
                                          : "the file is damaged or cannot be read") +
                      (detail.empty() ? "" : " (" + detail + ")"));
  }

  std::string name_;
  std::array<char, block_size> block_{};
  std::unique_ptr<gzFile_s, int (*)(gzFile)> gzip_;
  std::unique_ptr<archive, int (*)(archive*)> archive_;
  std::string_view unread_;
  la_int64_t fetched_ = 0;
  std::size_t headers_ = 0;
  bool is_zip_ = false;
  std::string gzip_error_;
  bool is_cut_off_ =
      false;  ///< The bytes have run out, so an error now means that some are missing.
  bool is_broken_ = false;
  bool has_told_ = false;
};

InputFile::InputFile(std::unique_ptr<Stream> stream, std::string encoding)
    : stream_(std::move(stream)), encoding_(std::move(encoding)) {}
InputFile::InputFile(InputFile&& other) noexcept = default;
InputFile& InputFile::operator=(InputFile&& other) noexcept = default;
InputFile::~InputFile() = default;

Result<InputFile> InputFile::open(const std::string& path, const std::string& encoding) {
  const bool is_standard_input = path == "-";
  const auto open_stream = [&]() -> Result<std::unique_ptr<Stream>> {
    const int descriptor =
        is_standard_input ? ::dup(STDIN_FILENO) : ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
      return refuse(Code::unreadable_file,
                    "cannot be opened: " + std::generic_category().message(errno));
    return std::make_unique<Stream>(descriptor, is_standard_input ? "<stdin>" : path);
  };
  std::error_code ignored;
  if (!is_standard_input && std::filesystem::is_directory(path, ignored))
    return refuse(Code::unreadable_file, "is a folder, not a file");
  if (!is_standard_input && std::filesystem::is_regular_file(path, ignored)) {
    const auto trial = open_stream();
    if (const auto damage = trial ? (*trial)->find_damage() : std::nullopt) {
      return refuse(Code::unreadable_file, damage->message + "; nothing was taken from it");
    }
  }
  auto stream = open_stream();
  if (!stream) return tl::unexpected(stream.error());
  return InputFile(std::move(*stream), encoding);
}

Result<std::optional<InputFile::Part>> InputFile::next_part() {
  const auto member = stream_->next_member();
  if (!member) return tl::unexpected(member.error());
  if (!*member) return std::nullopt;
  return Part{**member,
              decoded([&stream = *stream_](std::span<char> buffer) { return stream.read(buffer); },
                      encoding_)};
}

std::uint64_t InputFile::bytes_read() const { return stream_->bytes_read(); }

}  // namespace boardlog
