#include "storage/model/note_patch.hpp"

#include <algorithm>
#include <bit>

#include <fmt/core.h>

#include "engine/core/hash.hpp"
#include "engine/text/ascii.hpp"
#include "storage/model/types.hpp"

namespace boardlog {
namespace {

struct NoteLine {
  std::string_view after;
  std::string_view body;
};

std::vector<NoteLine> note_lines_in(std::string_view text) {
  std::vector<NoteLine> lines;
  while (!text.empty()) {
    std::string_view line = take_until(text, '\n');
    const std::string_view after = take_until(line, ' ');
    lines.push_back({after, line});
  }
  return lines;
}

/// Gives the hash of any run of bodies at once.
class RunHashes {
 public:
  explicit RunHashes(std::span<const NoteLine> lines) {
    for (const NoteLine& line : lines) {
      sums_.push_back(sums_.back() * base + hash_bytes(line.body));
      powers_.push_back(powers_.back() * base);
    }
  }
  [[nodiscard]] std::uint64_t of(std::size_t first, std::size_t length) const {
    return ((sums_[first + length] - sums_[first] * powers_[length]) * base) >> 32U;
  }

 private:
  static constexpr std::uint64_t base = 0x9E3779B97F4A7C15;
  std::vector<std::uint64_t> sums_{0};
  std::vector<std::uint64_t> powers_{1};
};

class PatchMaker {
 public:
  PatchMaker(std::string_view old_lines, std::string_view new_lines)
      : old_(note_lines_in(old_lines)),
        new_(note_lines_in(new_lines)),
        slots_(std::bit_ceil(4 * old_.size() + 1)) {
    for (const std::size_t length : run_lengths) {
      for (std::size_t place = 0; place + length <= old_.size(); ++place)
        slots_[old_hashes_.of(place, length) % slots_.size()] = static_cast<std::uint32_t>(place);
    }
  }

  std::string patch() {
    for (std::size_t next = 0; next < new_.size();) {
      const auto [from, length] = longest_match(next);
      const bool is_worth_copying = length > 2 || (length > 0 && new_[next].body.size() > 8);
      next += is_worth_copying ? copy(from, next, length) : write(next);
    }
    return text_;
  }

 private:
  /// Trees repeat short runs, so long ones are looked up too.
  static constexpr std::array<std::size_t, 3> run_lengths{3, 16, 128};

  [[nodiscard]] std::pair<std::size_t, std::size_t> longest_match(std::size_t next) const {
    std::vector<std::size_t> starts{cursor_, cursor_ + 1, cursor_ + 2};
    for (const std::size_t length : run_lengths) {
      if (next + length <= new_.size())
        starts.push_back(slots_[new_hashes_.of(next, length) % slots_.size()]);
    }
    std::pair<std::size_t, std::size_t> best;
    for (const std::size_t from : starts) {
      std::size_t length = 0;
      while (from + length < old_.size() && next + length < new_.size() &&
             old_[from + length].body == new_[next + length].body)
        ++length;
      if (length > best.second) best = {from, length};
    }
    return best;
  }

  void follow(std::string_view after) {
    if (after != after_) text_ += fmt::format("@{}\n", after_ = after);
  }

  std::size_t write(std::size_t next) {
    follow(new_[next].after);
    text_.append(new_[next].body) += '\n';
    return 1;
  }

  /// Copies the whole match, in as few steps as its moves allow.
  std::size_t copy(std::size_t from, std::size_t next, std::size_t length) {
    for (std::size_t done = 0; done < length;) {
      std::size_t unmoved = done;
      std::size_t gathered = done;
      while (unmoved < length && old_[from + unmoved].after == new_[next + unmoved].after)
        ++unmoved;
      while (gathered < length && new_[next + gathered].after == new_[next + done].after)
        ++gathered;
      if (gathered > unmoved || text_.empty()) follow(new_[next + done].after);
      const std::size_t end = std::max(unmoved, gathered);
      text_ += fmt::format(
          "{}{} {}\n", gathered > unmoved ? '=' : '~',
          static_cast<std::int64_t>(from + done) - static_cast<std::int64_t>(cursor_), end - done);
      after_ = new_[next + end - 1].after;
      cursor_ = from + (done = end);
    }
    return length;
  }

  std::vector<NoteLine> old_;
  std::vector<NoteLine> new_;
  RunHashes old_hashes_{old_};
  RunHashes new_hashes_{new_};
  std::vector<std::uint32_t> slots_;  ///< By the hash of a run: where the old notes may have it.
  std::size_t cursor_ = 0;
  std::string_view after_;
  std::string text_;
};

}  // namespace

std::string patch_between(std::string_view old_lines, std::string_view new_lines) {
  return PatchMaker(old_lines, new_lines).patch();
}

std::string patched(std::string_view old_lines, std::string_view patch) {
  const std::vector<NoteLine> old = note_lines_in(old_lines);
  std::string lines;
  std::string_view after;
  const auto add = [&](std::string_view body) {
    lines.append(after).append(" ").append(body) += '\n';
  };
  for (std::int64_t cursor = 0; !patch.empty();) {
    std::string_view step = take_until(patch, '\n');
    const bool keeps_moves = skip(step, "~");
    if (!keeps_moves && !skip(step, "=")) {
      if (skip(step, "@")) {
        after = step;
      } else {
        add(step);
      }
      continue;
    }
    cursor += parse_number<std::int32_t>(take_until(step, ' ')).value_or(INT32_MIN);
    const std::int64_t end = cursor + parse_number<std::uint32_t>(step).value_or(0);
    if (cursor < 0 || end > std::ssize(old))
      throw Damage("an edit does not fit the notes before it");
    for (; cursor < end; ++cursor) {
      const NoteLine& line = old[static_cast<std::size_t>(cursor)];
      if (keeps_moves) after = line.after;
      add(line.body);
    }
  }
  return lines;
}

}  // namespace boardlog
