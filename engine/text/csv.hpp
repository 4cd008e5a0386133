#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

namespace boardlog {

/// Appends a row of CSV. A field that a spreadsheet could take for a formula gets an apostrophe
/// in front, which makes it text; so does such a part after ";", at which some readers split.
/// A line break stays one, inside quotes. Other control characters and stray bytes are made
/// printable.
void write_csv_row(std::initializer_list<std::string_view> fields, std::string& out);
void write_csv_field(std::string_view text, std::string& out);
/// Ends the row that begins at `start`, and has a comma after each of its fields.
void end_csv_row(std::size_t start, std::string& out);

}  // namespace boardlog
