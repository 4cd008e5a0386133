#pragma once

#include <functional>

#include "storage/store.hpp"

namespace boardlog::app {

/// Opens the database, creating it if need be. A use case calls it only once its request has
/// passed, so that a refusal leaves no empty file behind.
using StoreMaker = std::function<Store()>;

}  // namespace boardlog::app
