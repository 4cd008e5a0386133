#pragma once

// What a question can know of a game without its moves. A header comes from a record, or from a
// row of columns; each question is written once, for both.

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "engine/model/record.hpp"
#include "engine/query/trace.hpp"

namespace boardlog {

/// One tag of a run of games.
struct TagColumn {
  std::vector<std::string_view> values{""};  ///< Each once. The first stands for no tag.
  std::vector<std::uint16_t> rows;           ///< For each game, its place in `values`.
};

class TagColumns {
 public:
  TagColumns();
  TagColumns(const TagColumns&) = delete;
  TagColumns& operator=(const TagColumns&) = delete;
  virtual ~TagColumns() = default;

  virtual const TagColumn& column(std::string_view key) = 0;
  /// Differs for each object that there has ever been.
  [[nodiscard]] std::uint64_t serial() const { return serial_; }

 private:
  std::uint64_t serial_;
};

struct Header {
  GameKind kind;
  std::size_t moves = 0;
  const Tags* tags = nullptr;
  const Record* record = nullptr;

  // Only where there are no `tags`.
  TagColumns* columns = nullptr;
  std::size_t row = 0;
  Outcome usual_outcome = Outcome::unknown;  ///< Any other is read from the `Result` column.
  Trace trace = {};

  static Header of(const Record& record) {
    return {record.kind(), record.moves.size(), &record.tags, &record};
  }
};

/// Works something out from one tag of many games. From columns it does so once for each distinct
/// value, and only one thread may then use it.
template <class T>
class TagReader {
 public:
  /// `read` is given empty text for a missing tag.
  TagReader(std::string key, std::function<T(std::string_view)> read)
      : key_(std::move(key)), read_(std::move(read)) {}

  T operator()(const Header& header) const {
    if (header.tags != nullptr) return read_((*header.tags)[key_]);
    if (serial_ != header.columns->serial()) {
      column_ = &header.columns->column(key_);
      serial_ = header.columns->serial();
      known_.assign(column_->values.size(), std::nullopt);
    }
    const std::size_t value = column_->rows[header.row];
    if (!known_[value]) known_[value] = read_(column_->values[value]);
    return *known_[value];
  }

 private:
  std::string key_;
  std::function<T(std::string_view)> read_;
  mutable std::uint64_t serial_ = 0;
  mutable const TagColumn* column_ = nullptr;
  mutable std::vector<std::optional<T>> known_;
};

/// A tag's own text.
TagReader<std::string_view> tag_text(std::string key);

/// Whether a value says something, as "?", "-" and "????.??.??" do not.
bool is_informative(std::string_view value);

}  // namespace boardlog
