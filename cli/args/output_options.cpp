#include "cli/args/output_options.hpp"

#include "storage/files/unpacking.hpp"

namespace boardlog::cli {

std::vector<Option> with_output(app::Output& output, std::string& file,
                                std::vector<Option> options) {
  std::vector<std::string> formats = app::export_formats();
  formats.emplace_back("parquet");
  Option table = text_option("--table", "TABLE", "A typed table, in csv or parquet", output.table);
  table.choices = app::table_names();
  options.insert(
      std::ranges::find_if_not(options, &Option::is_argument),
      {format_option(formats, output.format).required(), table,
       columns_option("The table's columns, such as id,move,clock", output.columns),
       text_option("-o,--output", "FILE", "Write here rather than to standard output", file)});
  return options;
}

app::BookUse check_output(const app::Output& output, const std::string& file) {
  const app::BookUse use = or_refuse(app::book_use_of(output));
  if (output.format == "parquet" && (file.empty() || file == "-") && output_is_terminal())
    throw Refused({"Parquet is not text; name a file with -o", Code::usage});
  if (is_named_as_packed(file))
    report(
        {"warning: the output is not packed, whatever its name; for that, pipe it to zstd or gzip",
         Code::warning});
  return use;
}

}  // namespace boardlog::cli
