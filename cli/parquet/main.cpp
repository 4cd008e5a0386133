// boardlog-parquet: turns the cell stream on standard input into Parquet files on standard output.
// If boardlog goes away, it ends without a word.

#include <csignal>
#include <cstdlib>
#include <iostream>

#include <arrow/io/interfaces.h>
#include <parquet/arrow/writer.h>

#include "cli/parquet/batch_builder.hpp"

namespace boardlog::cli::parquet_part {
namespace {

using cell_stream::Length;

bool read_frame(std::string& frame) {
  Length length = 0;
  if (!std::cin.read(reinterpret_cast<char*>(&length), sizeof length)) return false;
  frame.resize(length);
  return std::cin.read(frame.data(), length).good();
}

/// One file, as frames.
class FrameStream : public arrow::io::OutputStream {
 public:
  using Writable::Write;
  arrow::Status Write(const void* bytes, std::int64_t size) override {
    position_ += size;
    return size == 0 ? arrow::Status::OK() : write_frame(static_cast<const char*>(bytes), size);
  }
  arrow::Status Close() override {
    is_closed_ = true;
    return write_frame("", 0);
  }
  [[nodiscard]] arrow::Result<std::int64_t> Tell() const override { return position_; }
  [[nodiscard]] bool closed() const override { return is_closed_; }

 private:
  static arrow::Status write_frame(const char* bytes, std::int64_t size) {
    const auto length = static_cast<Length>(size);
    std::cout.write(reinterpret_cast<const char*>(&length), sizeof length).write(bytes, size);
    if (size == 0) std::cout.flush();
    if (!std::cout) std::quick_exit(0);
    return arrow::Status::OK();
  }

  std::int64_t position_ = 0;
  bool is_closed_ = false;
};

std::shared_ptr<parquet::WriterProperties> properties_for(const BatchBuilder& builder) {
  parquet::WriterProperties::Builder properties;
  properties.compression(parquet::Compression::ZSTD);
  int place = 0;
  for (const ColumnType type : builder.types()) {
    const std::string& name = builder.schema().field(place++)->name();
    if (type == ColumnType::id || type == ColumnType::counter)
      properties.disable_dictionary(name)->encoding(name, parquet::Encoding::DELTA_BINARY_PACKED);
  }
  return properties.build();
}

/// Takes frames up to the empty one that ends the file, from that which has been read.
void write_file(BatchBuilder& builder, std::string& frame) {
  // A group of rows is held in memory until it ends.
  constexpr std::size_t most_in_a_group = std::size_t{96} << 20U;
  const auto stream = std::make_shared<FrameStream>();
  PARQUET_ASSIGN_OR_THROW(const auto writer, parquet::arrow::FileWriter::Open(
                                                 builder.schema(), arrow::default_memory_pool(),
                                                 stream, properties_for(builder)));
  for (std::size_t in_group = 0; !frame.empty();) {
    if (in_group > most_in_a_group) {
      PARQUET_THROW_NOT_OK(writer->NewBufferedRowGroup());
      in_group = 0;
    }
    PARQUET_THROW_NOT_OK(writer->WriteRecordBatch(*builder.batch_of(frame)));
    in_group += frame.size();
    if (!read_frame(frame)) std::quick_exit(0);
  }
  PARQUET_THROW_NOT_OK(writer->Close());
  PARQUET_THROW_NOT_OK(stream->Close());
}

}  // namespace
}  // namespace boardlog::cli::parquet_part

int main() try {
  using namespace boardlog::cli::parquet_part;
  // Ctrl-C comes to both programs. It is for boardlog to answer, and to end this one.
  for (const int number : {SIGINT, SIGTERM}) std::signal(number, SIG_IGN);
  std::ios::sync_with_stdio(false);
  std::cout << boardlog::cli::cell_stream::greeting << std::endl;
  std::string frame;
  if (!read_frame(frame)) return 0;
  BatchBuilder builder(frame);
  while (read_frame(frame)) write_file(builder, frame);
} catch (const std::exception& error) {
  std::cerr << "boardlog-parquet: " << error.what() << '\n';
  return 1;
}
