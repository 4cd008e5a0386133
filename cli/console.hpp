#pragma once

// Results go to standard output, and everything else to standard error.

#include <chrono>
#include <cstdint>
#include <exception>
#include <string>
#include <string_view>

#include "cli/command.hpp"
#include "storage/scan.hpp"

namespace boardlog::cli {

/// Whoever read the output has gone, so the command ends quietly.
class ClosedPipe : public std::exception {};

/// These throw `ClosedPipe`, or `StorageError` if the output cannot be written.
/// On a terminal, they make control characters visible unless `print_styled` is used.
void print(std::string_view text);
void print_line(std::string_view text);
/// For text in which all that came from users has been through `printable`.
void print_styled(std::string_view text);
void flush_output();
/// Sleeps, but throws `ClosedPipe` as soon as the reader has gone.
void wait_with_reader(std::chrono::milliseconds time);

/// Prints an ID or a version, and nothing else.
Exit print_number(Counter auto number) {
  print_line(std::to_string(number_of(number)));
  return Exit::done;
}

/// A line on standard error.
void tell(std::string_view message);
/// Reports the games that were left out, and gives the exit status that they call for.
Exit tell(const Omissions& omissions);

bool output_is_terminal();
bool errors_go_to_terminal();
/// On a terminal, unless NO_COLOR is set.
bool output_has_colour();

/// The text in an SGR style such as "1" for bold, if `colour` allows.
std::string styled(std::string_view text, std::string_view style,
                   bool colour = output_has_colour());

/// "1 game", "1,204 games".
std::string counted(std::uint64_t count, std::string_view noun);
std::string with_commas(std::uint64_t number);

}  // namespace boardlog::cli
