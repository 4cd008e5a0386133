// The secrets that open a server. None is ever a cookie, since a browser sends a cookie to every
// port of its host.
#pragma once

#include <functional>
#include <map>
#include <mutex>
#include <string>
#include <string_view>

#include "cli/http/socket.hpp"

namespace boardlog::cli {

/// $BOARDLOG_TOKEN, or else a random one that is never shown.
Result<std::string> choose_token();

/// - The token is for programs.
/// - An invitation is in the printed address, and so in a browser's history. It is good until a
///   browser trades it for the pass.
/// - The pass is what a browser keeps. It follows from the token and the port, so it outlasts a
///   restart, and opens no server on another port.
/// - A ticket stands in the address of one download, to which a page can add no header.
class Keys {
 public:
  using Announce = std::function<void(const std::string& invitation)>;

  /// Announces the first invitation.
  Keys(std::string token, std::string_view port, Announce announce);

  /// Whether it is the token, the invitation or the pass.
  [[nodiscard]] bool opens(std::string_view secret) const;

  /// The pass, for a secret that opens. An invitation is spent, and a new one is announced.
  std::string trade(std::string_view secret);

  std::string issue_ticket();
  /// Whether the ticket was good. It no longer is.
  bool take_ticket(const std::string& ticket);

 private:
  std::string token_;
  std::string pass_;
  Announce announce_;
  mutable std::mutex mutex_;
  std::string invitation_;
  std::map<std::string, http::Clock::time_point> tickets_;  ///< With the time at which each ends.
};

}  // namespace boardlog::cli
