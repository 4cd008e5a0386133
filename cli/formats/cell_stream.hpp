#pragma once

// What passes between boardlog and boardlog-parquet, which are built apart and share only this.
//
// boardlog-parquet writes `greeting` as a line. Then both send frames, each a length and so many
// bytes. The first from boardlog has each column's name and type, and the others the cells of whole
// rows. Those that come back are a file's bytes. An empty frame ends a file; another may follow.

#include <stdexcept>

#include "cli/views/cell.hpp"
#include "engine/core/packing.hpp"

namespace boardlog::cli::cell_stream {

inline constexpr std::string_view greeting = "boardlog cells 1";

using Length = std::uint32_t;
using Reader = BasicUnpacker<std::length_error>;

/// A byte that says whether it is known, and if so its value.
inline void put_cell(const Cell& cell, std::string& out) {
  out += static_cast<char>(cell.index() != 0);
  if (const auto* whole = std::get_if<std::int64_t>(&cell)) put(out, *whole);
  if (const auto* real = std::get_if<double>(&cell)) put(out, *real);
  if (const auto* text = std::get_if<std::string>(&cell)) put(out, *text);
}

}  // namespace boardlog::cli::cell_stream
