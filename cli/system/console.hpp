#pragma once

// Results go to standard output, and everything else to standard error.

#include <chrono>
#include <cstdint>
#include <exception>
#include <string>
#include <string_view>

#include "storage/model/types.hpp"

namespace boardlog::cli {

enum class Exit : std::uint8_t { done = 0, refused = 1, usage = 2, failed = 3, interrupted = 130 };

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

/// From now on, standard error gets only refusals and warnings, each as a line of JSON.
void report_as_json();
bool is_reporting_as_json();
/// Writes to standard error, after any results that came before.
void write_error(std::string_view line);
/// A line of advice or summary on standard error, for people alone.
void tell(std::string_view message);

bool output_is_terminal();
bool may_show_progress();
/// On a terminal, unless NO_COLOR is set.
bool output_has_colour();

/// The text in an SGR style such as "1" for bold, if `colour` allows.
std::string styled(std::string_view text, std::string_view style,
                   bool colour = output_has_colour());

}  // namespace boardlog::cli
