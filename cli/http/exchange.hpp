// One request and its response. This is the only place that knows the HTTP library.
#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "cli/http/socket.hpp"

namespace boardlog::http {

using Pairs = std::vector<std::pair<std::string, std::string>>;

struct Connection {
  explicit Connection(Socket accepted) : socket(std::move(accepted)) {}

  Socket socket;
  std::string unread;  ///< What it has received beyond its last request.
  std::atomic<bool> may_be_dropped = true;
};

class Exchange {
 public:
  explicit Exchange(Connection& connection);
  Exchange(const Exchange&) = delete;
  Exchange& operator=(const Exchange&) = delete;
  ~Exchange();

  /// Comes first. Refuses what is not HTTP, or too long.
  Result<void> read_head();

  /// "GET" also for HEAD.
  [[nodiscard]] std::string_view method() const;
  [[nodiscard]] std::string_view path() const;
  [[nodiscard]] Pairs query() const;
  /// Empty if there is none.
  [[nodiscard]] std::string_view header(std::string_view name) const;
  Result<void> read_body(std::uint64_t most_bytes,
                         const std::function<void(std::string_view)>& take);

  void add_header(std::string name, std::string value);
  void respond(unsigned status, std::string_view type, std::string_view body);

  /// A response in parts. Unless it is ended, the client can tell that it was cut off.
  void begin_stream(std::string_view type);
  void write(std::string_view part);
  /// A few bytes that may be left out, and are if the client is slow or gone.
  void write_if_easy(std::string_view part);
  void end_stream();
  [[nodiscard]] bool has_responded() const { return stage_ != Stage::asked; }

  /// The client is no stranger, so its connection stays when the server is full.
  void vouch() { connection_.may_be_dropped = false; }

  [[nodiscard]] const Socket& socket() const { return connection_.socket; }
  [[nodiscard]] bool allows_another() const;

 private:
  enum class Stage : std::uint8_t { asked, streaming, answered };
  struct Parser;

  Result<void> parse_more(Clock::time_point deadline);
  [[nodiscard]] std::string head(unsigned status, std::string_view type,
                                 std::optional<std::size_t> length) const;
  [[nodiscard]] bool is_whole() const;
  [[nodiscard]] bool has_chunks() const;
  [[nodiscard]] bool wants_body() const;

  Connection& connection_;
  std::unique_ptr<Parser> parser_;
  Pairs headers_;
  Stage stage_ = Stage::asked;
  bool has_good_head_ = false;
};

/// Gives each connection a thread, so that none waits for another. It never returns.
/// `answer` is given exchanges whose head is still to be read.
[[noreturn]] void serve_connections(const Listener& listener,
                                    const std::function<void(Exchange&)>& answer);

}  // namespace boardlog::http
