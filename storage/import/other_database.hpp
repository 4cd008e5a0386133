#pragma once

#include "storage/input_file.hpp"

namespace boardlog {

/// The games of another boardlog database, as JSON Lines. The file is only read. Damaged games are
/// left out, and make the text end in a failure that names them.
Result<InputFile::Part> games_of_database(const std::string& file);

}  // namespace boardlog
