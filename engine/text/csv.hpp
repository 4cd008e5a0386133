#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

namespace boardlog {

/// Appends a row of CSV. A field that a spreadsheet could take for a formula gets an apostrophe
/// in front, which makes it text. Control characters and stray bytes are made printable.
void write_csv_row(std::initializer_list<std::string_view> fields, std::string& out);
void write_csv_field(std::string_view text, std::string& out);

}  // namespace boardlog
