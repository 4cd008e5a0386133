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

/// Prints an ID or a version, and nothing else.
Exit print_number(Counter auto number) {
  print_line(std::to_string(number_of(number)));
  return Exit::done;
}

/// From now on, standard error gets only refusals and warnings, each as a line of JSON.
void report_as_json();
bool is_reporting_as_json();
/// Puts a refusal or a warning on standard error, and gives the exit status that it calls for.
Exit report(const Refusal& refusal);
/// Gives the gravest of their statuses.
Exit report(std::span<const Refusal> refusals);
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
