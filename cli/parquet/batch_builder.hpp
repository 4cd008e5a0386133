#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include <arrow/record_batch.h>
#include <arrow/table_builder.h>

#include "cli/formats/cell_stream.hpp"

namespace boardlog::cli::parquet_part {

/// Makes Arrow's columns of the frames of a cell stream. It throws on any failure.
class BatchBuilder {
 public:
  explicit BatchBuilder(std::string_view columns);

  [[nodiscard]] const arrow::Schema& schema() const { return *builder_->schema(); }
  [[nodiscard]] const std::vector<ColumnType>& types() const { return types_; }
  std::shared_ptr<arrow::RecordBatch> batch_of(std::string_view rows);

 private:
  std::vector<ColumnType> types_;
  std::unique_ptr<arrow::RecordBatchBuilder> builder_;
};

}  // namespace boardlog::cli::parquet_part
