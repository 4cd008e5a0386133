#pragma once

#include <memory>
#include <string>
#include <vector>

#include "cli/app/uci_engine.hpp"
#include "cli/http/exchange.hpp"
#include "cli/serve/keys.hpp"
#include "cli/serve/writer_watch.hpp"
#include "engine/query/openings.hpp"

namespace boardlog::serve {

/// What was settled when the server started.
struct Site {
  std::string database;
  unsigned threads = 0;
  std::shared_ptr<Keys> keys = {};  ///< None if the site is public.
  bool is_read_only = false;
  std::vector<std::string> host_names = {};  ///< Beside the address that a client has reached.
  std::shared_ptr<const OpeningBook> book = {};
  app::EngineOptions engine = {};
  WriterWatch writers = {};
};

/// Reads a request, and answers it or refuses it.
void answer(const Site& site, http::Exchange& exchange);

}  // namespace boardlog::serve
