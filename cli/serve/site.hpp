#pragma once

#include <memory>
#include <string>
#include <vector>

#include "cli/http/exchange.hpp"
#include "cli/serve/change_watch.hpp"
#include "cli/serve/keys.hpp"
#include "cli/serve/writer_watch.hpp"
#include "cli/system/uci_engine.hpp"
#include "engine/query/openings.hpp"

namespace boardlog::cli {

/// What was settled when the server started.
struct Site {
  std::string database;
  unsigned threads = 0;
  std::shared_ptr<Keys> keys = {};  ///< None if the site is public.
  bool is_read_only = false;
  std::vector<std::string> host_names = {};  ///< Beside the address that a client has reached.
  std::shared_ptr<const OpeningBook> book = {};
  EngineOptions engine = {};
  WriterWatch writers = {};
  std::shared_ptr<ChangeWatch> changes = {};

  [[nodiscard]] bool is_public() const { return keys == nullptr; }
  /// As a client may read it. The public is told of no file or program of the host.
  [[nodiscard]] Refusal shown(Refusal refusal) const;
};

/// Reads a request, and answers it or refuses it.
void answer_request(const Site& site, http::Exchange& exchange);

}  // namespace boardlog::cli
