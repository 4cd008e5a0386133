#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <vector>

#include <termios.h>

namespace boardlog::cli {

enum class Key : std::uint8_t { none, left, right, up, down, page_up, page_down, home, end, quit };

/// The whole terminal, for as long as this lives. A signal that would end the program arrives as
/// `Key::quit`, so the terminal is always given back as it was.
class Terminal {
 public:
  struct Size {
    std::size_t columns = 80;
    std::size_t rows = 24;
  };

  Terminal();
  Terminal(const Terminal&) = delete;
  Terminal(Terminal&&) = delete;
  Terminal& operator=(const Terminal&) = delete;
  Terminal& operator=(Terminal&&) = delete;
  ~Terminal();

  static Size size();
  /// `Key::none` after the time is up or the window has changed.
  Key wait_for_key(std::chrono::milliseconds time);
  /// Lines that are too long or too many are cut off.
  void show(const std::vector<std::string>& lines);

 private:
  void take_over();
  void give_back();
  Key take_key();

  termios saved_{};
  std::string typed_;
  std::string shown_;
};

}  // namespace boardlog::cli
