#include "cli/serve/keys.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdlib>
#include <system_error>
#include <vector>

#include <fmt/format.h>
#include <nettle/hmac.h>
#include <nettle/memops.h>
#include <unistd.h>

#include "engine/text/ascii.hpp"

namespace boardlog::cli {
namespace {

/// Takes as long wherever they differ.
bool is_same_secret(std::string_view given, std::string_view secret) {
  return given.size() == secret.size() &&
         memeql_sec(given.data(), secret.data(), given.size()) != 0;
}

std::string random_secret() {
  std::array<std::uint8_t, 16> bytes{};
  if (::getentropy(bytes.data(), bytes.size()) != 0)
    throw std::system_error(errno, std::generic_category(), "the system gives no random bytes");
  return fmt::format("{:02x}", fmt::join(bytes, ""));
}

std::string signature_of(std::string_view text, std::string_view key) {
  const std::vector<std::uint8_t> text_bytes(text.begin(), text.end());
  const std::vector<std::uint8_t> key_bytes(key.begin(), key.end());
  hmac_sha256_ctx state{};
  hmac_sha256_set_key(&state, key_bytes.size(), key_bytes.data());
  hmac_sha256_update(&state, text_bytes.size(), text_bytes.data());
  std::array<std::uint8_t, SHA256_DIGEST_SIZE> digest{};
  hmac_sha256_digest(&state, digest.size(), digest.data());
  return fmt::format("{:02x}", fmt::join(digest, ""));
}

}  // namespace

Result<std::string> choose_token() {
  const char* given = std::getenv("BOARDLOG_TOKEN");
  if (given == nullptr || *given == '\0') return random_secret();
  // It must stand as it is in a header.
  const auto is_plain = [](char c) { return is_letter(c) || is_digit(c) || contains("-._~=/", c); };
  if (std::ranges::all_of(std::string_view(given), is_plain)) return given;
  return refuse(Code::usage, "BOARDLOG_TOKEN may have letters, digits and - . _ ~ = / only");
}

Keys::Keys(std::string token, std::string_view port, Announce announce)
    : token_(std::move(token)),
      pass_(signature_of(port, token_)),
      announce_(std::move(announce)),
      invitation_(random_secret()) {
  announce_(invitation_);
}

bool Keys::opens(std::string_view secret) const {
  if (is_same_secret(secret, token_) || is_same_secret(secret, pass_)) return true;
  const std::scoped_lock lock(mutex_);
  return is_same_secret(secret, invitation_);
}

std::string Keys::trade(std::string_view secret) {
  std::unique_lock lock(mutex_);
  if (is_same_secret(secret, invitation_)) {
    const std::string next = invitation_ = random_secret();
    // A terminal that is paused must not hold up other requests.
    lock.unlock();
    announce_(next);
  }
  return pass_;
}

std::string Keys::issue_ticket() {
  constexpr std::chrono::minutes lifetime{1};
  const auto now = http::Clock::now();
  const std::scoped_lock lock(mutex_);
  std::erase_if(tickets_, [&](const auto& ticket) { return ticket.second < now; });
  return tickets_.emplace(random_secret(), now + lifetime).first->first;
}

bool Keys::take_ticket(const std::string& ticket) {
  const std::scoped_lock lock(mutex_);
  const auto taken = tickets_.extract(ticket);
  return !taken.empty() && http::Clock::now() <= taken.mapped();
}

}  // namespace boardlog::cli
