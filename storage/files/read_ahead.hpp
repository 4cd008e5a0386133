#pragma once

#include "engine/logs/stream/text_window.hpp"

namespace boardlog {

/// The same text, fetched on another thread while the last is in use. Dropping it waits for that
/// thread, so the source must not be one that can stall.
TextSource read_ahead(TextSource source);

}  // namespace boardlog
