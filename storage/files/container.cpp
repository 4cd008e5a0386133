#include "storage/files/container.hpp"

#include <array>
#include <clocale>
#include <filesystem>

#include <archive.h>
#include <archive_entry.h>

#include "engine/text/ascii.hpp"

namespace boardlog {
namespace {

la_ssize_t give_block(archive* /*reader*/, void* stream, const void** bytes) {
  const std::string_view block = static_cast<ByteStream*>(stream)->take_block();
  *bytes = block.data();
  return std::ssize(block);
}

/// libarchive gives a name in the thread's locale, and none if that cannot spell it.
int read_header(archive* reader, archive_entry*& entry, std::string& name) {
  static const locale_t utf8 = ::newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  const locale_t before = ::uselocale(utf8);
  const int status = archive_read_next_header(reader, &entry);
  const bool has_entry = status == ARCHIVE_OK || status == ARCHIVE_WARN;
  const char* path = has_entry ? archive_entry_pathname(entry) : nullptr;
  name = path != nullptr ? path : "?";
  ::uselocale(before);
  return status;
}

}  // namespace

Container::Container(ByteStream& packed, Packing packing)
    : packed_(packed), packing_(packing), reader_(archive_read_new(), archive_read_free) {
  if (!reader_) throw std::bad_alloc();
  constexpr std::array supports{archive_read_support_filter_bzip2, archive_read_support_filter_xz,
                                archive_read_support_filter_zstd, archive_read_support_format_tar,
                                archive_read_support_format_zip_streamable};
  supports[static_cast<std::size_t>(packing)](reader_.get());
  if (!has_members()) {
    archive_read_support_format_raw(reader_.get());
    archive_read_support_format_empty(reader_.get());
  }
  is_open_ = archive_read_open(reader_.get(), &packed_, nullptr, give_block, nullptr) == ARCHIVE_OK;
}

Result<std::optional<Container::Member>> Container::next_member() {
  unread_ = {};
  while (!is_done_) {
    archive_entry* entry = nullptr;
    std::string name;
    const int status = is_open_ ? read_header(reader_.get(), entry, name) : ARCHIVE_FATAL;
    if (status == ARCHIVE_EOF) {
      if (const auto fault = fault_at_end()) return tl::unexpected(*fault);
      break;
    }
    // ARCHIVE_RETRY would go on past a damaged header, without its member.
    if (status != ARCHIVE_OK && status != ARCHIVE_WARN) return tl::unexpected(fault());
    if (!has_members() && archive_filter_count(reader_.get()) == 1) {
      is_done_ = true;
      return tl::unexpected(unreadable(trouble::damaged, "its header is wrong"));
    }
    ++members_;
    const bool is_hidden = std::filesystem::path(name).filename().string().starts_with('.');
    if (archive_entry_filetype(entry) != AE_IFREG || is_hidden) continue;
    if (archive_entry_is_encrypted(entry) != 0) {
      return Member{name, [](std::span<char>) {
                      return tl::unexpected(
                          unreadable(trouble::unsupported, "it is encrypted; unzip it first"));
                    }};
    }
    return Member{has_members() ? name : "",
                  [this](std::span<char> buffer) { return read(buffer); }};
  }
  return std::nullopt;
}

/// Block by block, since archive_read_data drops what it has gathered when it meets a cut.
Result<std::size_t> Container::read(std::span<char> buffer) {
  while (unread_.empty()) {
    const void* block = nullptr;
    std::size_t size = 0;
    la_int64_t offset = 0;
    const int status = archive_read_data_block(reader_.get(), &block, &size, &offset);
    if (status == ARCHIVE_EOF) {
      if (const auto fault = has_members() ? std::nullopt : fault_at_end())
        return tl::unexpected(*fault);
      return 0;
    }
    if (status != ARCHIVE_OK) return tl::unexpected(fault());
    if (size > 0) unread_ = {static_cast<const char*>(block), size};
  }
  const std::size_t size = unread_.copy(buffer.data(), buffer.size());
  unread_.remove_prefix(size);
  return size;
}

/// What the record at the end of a zip file says, if it is there.
std::optional<std::size_t> Container::members_in_directory() const {
  constexpr std::size_t record_size = 22;
  constexpr std::size_t count_offset = 10;
  const std::string_view tail = packed_.tail();
  const std::size_t record = tail.rfind("PK\x05\x06");
  if (record == std::string_view::npos || tail.size() - record < record_size) return std::nullopt;
  const auto byte = [&](std::size_t at) { return static_cast<unsigned char>(tail[record + at]); };
  return byte(count_offset) + 256U * byte(count_offset + 1);
}

/// libarchive stops without a word at a header that it takes for the end, and passes over a zip
/// member whose header is damaged.
std::optional<Refusal> Container::fault_at_end() {
  constexpr std::size_t count_of_many = 0xFFFF;
  is_done_ = true;
  const auto used = static_cast<std::uint64_t>(archive_filter_bytes(reader_.get(), -1));
  packed_.drain();
  if (packed_.failure()) return packed_.failure();
  if (packing_ == Packing::zip) {
    const auto listed = members_in_directory();
    if (!listed) return unreadable(trouble::truncated, "its directory is missing");
    if (*listed == members_ % (count_of_many + 1) || *listed == count_of_many) return std::nullopt;
    return unreadable(trouble::damaged, "its directory does not match its members");
  }
  if (packed_.size_without_padding() > used)
    return unreadable(trouble::damaged, "more follows what seems to be its end");
  if (packing_ == Packing::tar &&
      used == static_cast<std::uint64_t>(archive_read_header_position(reader_.get())))
    return unreadable(trouble::truncated, "its end mark is missing");
  return std::nullopt;
}

Refusal Container::fault() {
  const char* reported = archive_error_string(reader_.get());
  const std::string_view detail = trim(reported != nullptr ? reported : "unexpected end of file");
  if (contains(detail, "Unsupported ZIP compression"))
    return unreadable(trouble::unsupported, std::string(detail) + "; unzip it first");
  is_done_ = true;
  if (contains(detail, "requires too much memory")) {
    return unreadable(trouble::unsupported,
                      "it was packed with zstd --long above 27; unpack it with zstd -d --long=31");
  }
  if (packed_.failure()) return *packed_.failure();
  // Damage can also make a decoder run out of bytes, but it leaves the file's end mark in place.
  const bool has_end_mark = (packing_ == Packing::zip && members_in_directory()) ||
                            (packing_ == Packing::xz && packed_.tail().ends_with("YZ"));
  return unreadable(packed_.has_ended() && !has_end_mark ? trouble::truncated : trouble::damaged,
                    detail);
}

}  // namespace boardlog
