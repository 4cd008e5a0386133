#include "cli/http/exchange.hpp"

#include <array>
#include <charconv>
#include <limits>

#include <boost/beast/http/message.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/string_body.hpp>
#include <fmt/core.h>

#include "engine/text/ascii.hpp"
#include "engine/text/counts.hpp"

namespace boardlog::http {
namespace {

namespace beast = boost::beast::http;

constexpr std::uint32_t most_head_bytes = 60'000;
constexpr std::chrono::seconds time_to_ask{30};

std::string percent_decoded(std::string_view text) {
  std::string bytes;
  for (std::size_t at = 0; at < text.size(); ++at) {
    unsigned char byte = text[at] == '+' ? ' ' : static_cast<unsigned char>(text[at]);
    if (const std::string_view digits = text.substr(at + 1, 2); byte == '%' && digits.size() == 2) {
      unsigned char meant = 0;
      if (std::from_chars(digits.begin(), digits.end(), meant, 16).ptr == digits.end()) {
        byte = meant;
        at += 2;
      }
    }
    bytes += static_cast<char>(byte);
  }
  return bytes;
}

/// "256 MB" or "60 kB".
std::string size_text(std::uint64_t bytes) {
  constexpr std::uint64_t megabyte = 1U << 20U;
  return bytes < megabyte ? with_commas(bytes / 1000) + " kB"
                          : with_commas(bytes / megabyte) + " MB";
}

tl::unexpected<Refusal> too_long(std::string_view what, std::uint64_t most) {
  Refusal refusal{fmt::format("the {} of this request may have {}", what, size_text(most)),
                  Code::past_limit};
  refusal.facts.most = most;
  return tl::unexpected(refusal);
}

}  // namespace

struct Exchange::Parser : beast::request_parser<beast::string_body> {};

Exchange::Exchange(Connection& connection)
    : connection_(connection), parser_(std::make_unique<Parser>()) {
  parser_->header_limit(most_head_bytes);
  // Each route has a limit of its own.
  parser_->body_limit(std::numeric_limits<std::uint64_t>::max());
}

Exchange::~Exchange() = default;

Result<void> Exchange::parse_more(Clock::time_point deadline) {
  std::string& unread = connection_.unread;
  while (true) {
    boost::beast::error_code error = beast::error::need_more;
    if (!unread.empty()) unread.erase(0, parser_->put(boost::asio::buffer(unread), error));
    if (!error) return {};
    if (error == beast::error::header_limit || unread.size() > most_head_bytes)
      return too_long("head", most_head_bytes);
    if (error != beast::error::need_more)
      return refuse("the request is not good HTTP: " + error.message());
    std::array<char, 0x4000> received{};
    unread.append(received.data(), socket().read_some(received, deadline));
  }
}

Result<void> Exchange::read_head() {
  if (auto parsed = parse_more(Clock::now() + time_to_ask); !parsed) return parsed;
  // A proxy before us might read either of these in another way than we do.
  const auto& request = parser_->get();
  if (request.count(beast::field::host) != 1)
    return refuse("the request is not good HTTP: it must have one Host line");
  const bool is_chunked =
      has_chunks() && equal_ignoring_case(header("Transfer-Encoding"), "chunked");
  if (request.count(beast::field::transfer_encoding) != (is_chunked ? 1U : 0U))
    return refuse("the request is not good HTTP: its Transfer-Encoding may only be chunked");
  has_good_head_ = true;
  return {};
}

Result<void> Exchange::read_body(std::uint64_t most_bytes,
                                 const std::function<void(std::string_view)>& take) {
  if (parser_->content_length().value_or(0) > most_bytes) return too_long("body", most_bytes);
  if (is_one_of(header("Expect"), std::array{"100-continue"}))
    socket().write("HTTP/1.1 100 Continue\r\n\r\n");
  std::string& part = parser_->get().body();
  for (std::uint64_t bytes = 0; !parser_->is_done(); part.clear()) {
    if (auto parsed = parse_more(Clock::now() + time_to_ask); !parsed) return parsed;
    bytes += part.size();
    if (bytes > most_bytes) return too_long("body", most_bytes);
    take(part);
  }
  return {};
}

std::string_view Exchange::method() const {
  return wants_body() ? parser_->get().method_string() : "GET";
}

std::string_view Exchange::path() const {
  const std::string_view target = parser_->get().target();
  return target.substr(0, target.find('?'));
}

Pairs Exchange::query() const {
  std::string_view rest = parser_->get().target();
  take_until(rest, '?');
  Pairs pairs;
  while (!rest.empty()) {
    std::string_view pair = take_until(rest, '&');
    const std::string_view name = take_until(pair, '=');
    if (!name.empty()) pairs.emplace_back(percent_decoded(name), percent_decoded(pair));
  }
  return pairs;
}

std::string_view Exchange::header(std::string_view name) const { return parser_->get()[name]; }

bool Exchange::is_whole() const {
  return has_good_head_ && parser_->is_done() && parser_->keep_alive();
}
bool Exchange::has_chunks() const { return parser_->get().version() > 10; }
bool Exchange::wants_body() const { return parser_->get().method() != beast::verb::head; }
bool Exchange::allows_another() const {
  return stage_ == Stage::answered && is_whole() && has_chunks();
}

void Exchange::add_header(std::string name, std::string value) {
  headers_.emplace_back(std::move(name), std::move(value));
}

std::string Exchange::head(unsigned status, std::string_view type,
                           std::optional<std::size_t> length) const {
  std::string text = fmt::format("HTTP/1.1 {} {}\r\nContent-Type: {}\r\n", status,
                                 beast::obsolete_reason(beast::int_to_status(status)), type);
  if (length) text += fmt::format("Content-Length: {}\r\n", *length);
  if (!length && has_chunks()) text += "Transfer-Encoding: chunked\r\n";
  if (!is_whole() || !has_chunks()) text += "Connection: close\r\n";
  for (const auto& [name, value] : headers_) text += fmt::format("{}: {}\r\n", name, value);
  return text + "\r\n";
}

void Exchange::respond(unsigned status, std::string_view type, std::string_view body) {
  stage_ = Stage::answered;
  // A short answer goes in one packet, and a long one is not copied.
  const std::string_view sent = wants_body() ? body : "";
  const std::string_view first = sent.substr(0, std::size_t{64} << 10U);
  socket().write(head(status, type, body.size()).append(first));
  socket().write(sent.substr(first.size()));
}

void Exchange::begin_stream(std::string_view type) {
  stage_ = Stage::streaming;
  socket().write(head(200, type, std::nullopt));
  if (!wants_body()) throw ClientGone();
}

void Exchange::write(std::string_view part) {
  if (part.empty()) return;
  socket().write(has_chunks() ? fmt::format("{:x}\r\n{}\r\n", part.size(), part)
                              : std::string(part));
}

void Exchange::write_if_easy(std::string_view part) {
  if (socket().has_room() && !socket().is_closed_within({})) write(part);
}

void Exchange::end_stream() {
  stage_ = Stage::answered;
  if (has_chunks()) socket().write("0\r\n\r\n");
}

}  // namespace boardlog::http
