#include "cli/parquet/batch_builder.hpp"

#include <chrono>

#include <arrow/builder.h>
#include <parquet/exception.h>

#include "engine/text/ascii.hpp"

namespace boardlog::cli::parquet_part {
namespace {

using cell_stream::Reader;

std::shared_ptr<arrow::DataType> arrow_type(ColumnType type) {
  switch (type) {
    case ColumnType::whole:
    case ColumnType::counter:
      return arrow::int32();
    case ColumnType::id:
      return arrow::int64();
    case ColumnType::real:
      return arrow::float64();
    case ColumnType::date:
      return arrow::date32();
    case ColumnType::pairs:
      return arrow::map(arrow::utf8(), arrow::utf8());
    default:
      return arrow::utf8();
  }
}

std::int32_t days_since_1970(std::string_view date) {
  const std::chrono::year year(parse_number<int>(take_until(date, '-')).value());
  const std::chrono::month month(parse_number<unsigned>(take_until(date, '-')).value());
  const std::chrono::sys_days day(year / month / parse_number<int>(date).value());
  return static_cast<std::int32_t>(day.time_since_epoch().count());
}

arrow::Status append_pairs(std::string_view lines, arrow::MapBuilder& map) {
  ARROW_RETURN_NOT_OK(map.Append());
  while (!lines.empty()) {
    for (arrow::ArrayBuilder* half : {map.key_builder(), map.item_builder()})
      ARROW_RETURN_NOT_OK(
          static_cast<arrow::StringBuilder*>(half)->Append(take_until(lines, '\n')));
  }
  return arrow::Status::OK();
}

arrow::Status append_cell(ColumnType type, Reader& cells, arrow::ArrayBuilder& column) {
  if (cells.next<char>() == 0) return column.AppendNull();
  switch (type) {
    case ColumnType::whole:
    case ColumnType::counter:
      return static_cast<arrow::Int32Builder&>(column).Append(
          static_cast<std::int32_t>(cells.next<std::int64_t>()));
    case ColumnType::id:
      return static_cast<arrow::Int64Builder&>(column).Append(cells.next<std::int64_t>());
    case ColumnType::real:
      return static_cast<arrow::DoubleBuilder&>(column).Append(cells.next<double>());
    case ColumnType::date:
      return static_cast<arrow::Date32Builder&>(column).Append(
          days_since_1970(cells.next<std::string_view>()));
    case ColumnType::pairs:
      return append_pairs(cells.next<std::string_view>(), static_cast<arrow::MapBuilder&>(column));
    default:
      return static_cast<arrow::StringBuilder&>(column).Append(cells.next<std::string_view>());
  }
}

}  // namespace

BatchBuilder::BatchBuilder(std::string_view packed_columns) {
  Reader columns(packed_columns);
  arrow::FieldVector fields;
  while (!columns.rest().empty()) {
    const std::string name(columns.next<std::string_view>());
    fields.push_back(
        arrow::field(name, arrow_type(types_.emplace_back(columns.next<ColumnType>()))));
  }
  PARQUET_ASSIGN_OR_THROW(builder_, arrow::RecordBatchBuilder::Make(arrow::schema(fields),
                                                                    arrow::default_memory_pool()));
}

std::shared_ptr<arrow::RecordBatch> BatchBuilder::batch_of(std::string_view packed_rows) {
  Reader rows(packed_rows);
  while (!rows.rest().empty()) {
    int place = 0;
    for (const ColumnType type : types_)
      PARQUET_THROW_NOT_OK(append_cell(type, rows, *builder_->GetField(place++)));
  }
  PARQUET_ASSIGN_OR_THROW(auto batch, builder_->Flush());
  return batch;
}

}  // namespace boardlog::cli::parquet_part
