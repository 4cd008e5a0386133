#include "storage/files/unpacking.hpp"

#include <algorithm>
#include <array>
#include <filesystem>

#include <fmt/core.h>

#include "engine/text/ascii.hpp"
#include "storage/files/gzip.hpp"

namespace boardlog {
namespace {

constexpr std::size_t most_layers = 12;
constexpr std::string_view gzip_signature = "\x1F\x8B";

/// By either of two fields, so that one damaged byte cannot make a tar file pass for text.
bool is_tar(std::string_view start) {
  constexpr std::size_t mode = 100;
  constexpr std::size_t magic = 257;
  return start.size() > magic + 6 && contains(start.substr(0, mode + 8), '\0') &&
         (start.substr(magic).starts_with("ustar") || start.substr(mode).starts_with("000"));
}

std::optional<Packing> packing_of(std::string_view start) {
  if (start.starts_with("BZh") && start.size() > 3 && is_digit(start[3])) return Packing::bzip2;
  if (start.starts_with("\xFD\x37zXZ")) return Packing::xz;
  if (start.starts_with("\x28\xB5\x2F\xFD") || start.starts_with("P*M\x18")) return Packing::zstd;
  if (start.starts_with("PK\x03\x04")) return Packing::zip;
  return is_tar(start) ? std::optional(Packing::tar) : std::nullopt;
}

std::optional<std::string_view> other_packing_of(std::string_view start) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 5> others{
      {{"7z\xBC\xAF", "7z"},
       {"\x04\x22\x4D\x18", "lz4"},
       {"Rar!\x1A", "RAR"},
       {"LZIP\x01", "lzip"},
       {"\x1F\x9D", "compress"}}};
  for (const auto& [signature, name] : others) {
    if (start.starts_with(signature)) return name;
  }
  return std::nullopt;
}

}  // namespace

bool is_named_as_packed(std::string_view name) {
  return is_one_of(
      std::filesystem::path(name).extension().string(),
      std::array{".gz", ".tgz", ".bz2", ".tbz2", ".xz", ".txz", ".zst", ".zip", ".tar"});
}

bool is_packed(std::string_view start) {
  return start.starts_with(gzip_signature) || packing_of(start);
}

Unpacking::Unpacking(std::string name, TextSource bytes, std::uint64_t most_bytes)
    : most_bytes_(most_bytes), bytes_at_depth_(most_layers + 1) {
  push(std::move(name), std::move(bytes));
}

bool Unpacking::is_past_limit() const { return std::ranges::max(bytes_at_depth_) > most_bytes_; }

void Unpacking::push(std::string name, TextSource source) {
  const auto counting = [this, depth = layers_.size(), source = std::move(source)](
                            std::span<char> buffer) -> Result<std::size_t> {
    if (is_past_limit()) return refuse(Code::past_limit, "it unpacks to too many bytes");
    auto size = source(buffer);
    bytes_at_depth_[depth] += size.value_or(0);
    return size;
  };
  layers_.emplace_back(std::move(name), counting);
}

void Unpacking::push_failure(std::string name, const Refusal& failure) {
  layers_.emplace_back(std::move(name),
                       [failure](std::span<char>) { return tl::unexpected(failure); });
}

bool Unpacking::open(Layer& layer) {
  const std::string_view start = layer.bytes.start();
  if (const auto other = other_packing_of(start)) {
    push_failure(layer.name,
                 unreadable(trouble::unsupported,
                            fmt::format("it is packed with {}; unpack it first", *other)));
  } else if (!is_packed(start)) {
    return false;
  } else if (layers_.size() > most_layers) {
    push_failure(layer.name,
                 unreadable(trouble::unsupported, "it is packed too many times over to be read"));
  } else if (start.starts_with(gzip_signature)) {
    push(layer.name, gunzipped(layer.bytes));
  } else {
    layer.container.emplace(layer.bytes, packing_of(start).value());
  }
  return true;
}

std::optional<Unpacking::PlainFile> Unpacking::next() {
  while (!layers_.empty()) {
    Layer& layer = layers_.back();
    if (!std::exchange(layer.is_opened, true)) {
      if (!open(layer)) return PlainFile{layer.name, layer.bytes};
      continue;
    }
    const auto member = layer.container ? layer.container->next_member() : std::nullopt;
    if (!member) {
      push_failure(layer.name, member.error());
    } else if (const auto& found = *member) {
      push(found->name.empty() ? layer.name : layer.name + "/" + found->name, found->bytes);
    } else {
      layers_.pop_back();
    }
  }
  return std::nullopt;
}

}  // namespace boardlog
