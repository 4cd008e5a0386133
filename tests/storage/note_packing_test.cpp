#include "storage/events/note_packing.hpp"

#include <fmt/core.h>

#include "tests/support/scratch.hpp"

namespace boardlog::testing {
namespace {

Notes notes_from(std::string_view lines) {
  Notes notes;
  notes.assign_lines(lines);
  return notes;
}

std::string stored_form(std::string_view lines) {
  std::string buffer;
  const Notes notes = notes_from(lines);
  return std::string(pack_notes(notes, buffer));
}

std::string lines_in(std::string_view stored) {
  Notes notes;
  unpack_notes(stored, notes);
  return notes.lines();
}

// Databases hold these bytes. If this fails, old files would be misread.
TEST(PackedNotes, KeepTheirForm) {
  using namespace std::string_literals;
  const std::string lines =
      "1 c [%clk 0:01:00]\n2 c [%clk 0:01:00]\n3 c [%clk 0:00:58]\n3 g 4\n"
      "4 c [%eval -0.3] [%clk 0:00:59]\n4 c Late [%emt 0:00:02]\n";
  const std::string stored = "\1c Late [%emt \3]\n\0\x11\x82\x1F\x30\x06\x12\xB0\x17\x00\x40"s;
  EXPECT_EQ(stored_form(lines), stored);
  EXPECT_EQ(lines_in(stored), lines);
}

TEST(PackedNotes, AClockTakesLessThanAByte) {
  std::string lines;
  for (int move = 1; move <= 80; ++move)
    lines += fmt::format("{} c [%clk 0:02:{:02}]\n", move, 59 - move / 2);
  EXPECT_LT(stored_form(lines).size(), 50);
}

TEST(PackedNotes, WordsStayAsTheyAre) {
  EXPECT_EQ(stored_form("1 c Good\n1 (\n1 m d4\n1 )\n"), "1 c Good\n1 (\n1 m d4\n1 )\n");
}

TEST(PackedNotes, AnySpellingComesBackByteForByte) {
  const std::vector<std::string_view> usual{"[%clk 0:02:58]", "[%clk 1:30:00.5]", "[%eval -0.3]",
                                            "[%eval #-3]",    "[%emt 0:00:07]",   "[%eval 12.05]"};
  const std::vector<std::string_view> scraps{
      "[%clk ", "[%eval ", "[%emt ", "#", "-", "0",  "00", "7",   "59",      "60",  ":",   ".",
      ".50",    ",14",     "]",      " ", "%", "\v", "ø",  "0.0", "9999999", ":00", "\x01"};
  Random random(1);
  int packed = 0;
  for (int trial = 0; trial < 3000; ++trial) {
    std::string lines;
    std::size_t after = 0;
    for (std::size_t left = random.below(trial % 50 == 0 ? 200 : 12); left > 0; --left) {
      after += random.below(4) == 0 ? random.below(3) : 1;
      lines += fmt::format("{} c ", after);
      std::string note(random.pick(usual));
      for (std::size_t more = random.below(4); more > 0; --more) {
        const std::string_view scrap = random.pick(scraps);
        if (scrap != "\x01" || trial % 10 == 1) note.insert(random.below(note.size() + 1), scrap);
      }
      lines += note + '\n';
    }
    const std::string stored = stored_form(lines);
    ASSERT_EQ(lines_in(stored), lines);
    ASSERT_LE(stored.size(), lines.size());
    packed += stored != lines ? 1 : 0;
  }
  EXPECT_GT(packed, 2000);
}

TEST(PackedNotes, AnyBytesUnpackToLittleOrAreCalledDamaged) {
  Random random(2);
  int refused = 0;
  for (int trial = 0; trial < 5000; ++trial) {
    std::string stored = std::string("\1c \1\4\n") + '\0';
    for (std::size_t left = random.below(20); left > 0; --left)
      stored += static_cast<char>(random.below(256));
    try {
      EXPECT_LT(lines_in(stored).size(), 300 * stored.size());
    } catch (const Damage&) {
      ++refused;
    }
  }
  EXPECT_GT(refused, 1000);
}

}  // namespace
}  // namespace boardlog::testing
