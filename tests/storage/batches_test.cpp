#include <algorithm>

#include "engine/query/matcher.hpp"
#include "storage/events/move_packing.hpp"
#include "storage/events/note_frames.hpp"
#include "storage/import/digest_index.hpp"
#include "storage/projections/fact_block.hpp"
#include "storage/search.hpp"
#include "tests/support/scratch.hpp"

namespace boardlog::testing {
namespace {

TEST(PackedMoves, ComeBackAtEveryLength) {
  Random random(29);
  for (std::size_t count = 0; count < 40; ++count) {
    std::vector<Move> moves(count);
    for (Move& move : moves)
      move = move_from_code(static_cast<unsigned>(random.below(widest_narrow_code + 1)));
    std::string bytes;
    pack_moves(moves, bytes);
    std::vector<Move> unpacked;
    unpack_moves(bytes, count, unpacked);
    ASSERT_EQ(unpacked, moves);
  }
}

TEST(NoteFrames, ALoneClockIsCutAsAnyOtherIs) {
  Random random(30);
  const std::string_view bytes = "0123456789:. ]/";
  for (int n = 0; n < 5000; ++n) {
    std::string note = "c [%clk 1:23:45]";
    for (int change = 0; change < 2; ++change) note[random.below(note.size())] = random.pick(bytes);
    std::array<std::string, 2> buffers;
    std::array<std::vector<std::int64_t>, 2> values;
    // A longer note cannot take the short cut.
    ASSERT_EQ("x" + std::string(cut_numbers(note, buffers[0], values[0])),
              cut_numbers("x" + note, buffers[1], values[1]));
    ASSERT_EQ(values[0], values[1]) << note;
  }
}

TEST(DigestIndex, FindsEachGameOfADigestAndNoOther) {
  Random random(31);
  DigestIndex index;
  std::map<std::uint32_t, std::vector<GameId>> plain;
  const auto any_digest = [&] { return static_cast<std::uint32_t>(random.below(700) * 48); };
  for (GameId id{1}; id < GameId{2000}; id = id + 1) {
    std::vector<GameId> found;
    const std::uint32_t digest = any_digest();
    EXPECT_FALSE(index.any_of(digest, [&](GameId game) {
      found.insert(found.begin(), game);
      return false;
    }));
    ASSERT_EQ(found, plain[digest]);
    index.add(digest, id);
    plain[digest].push_back(id);
  }
}

TEST(ColumnSieve, RulesOutNoGameThatMatches) {
  const std::vector<std::string> names{"Anand, V", "Tal, Mikhail", "Tal,M", "?"};
  const std::vector<std::string> ratings{"2400", "2600", " 2700", "", "?"};
  Random random(34);
  std::string text;
  for (std::size_t game = 0; game < fact_block_size + 5; ++game) {
    text += "[Event \"" + std::to_string(game) + "\"]\n";
    for (const std::string side : {"White", "Black"}) {
      for (const std::string part : {"", "Elo", "Rating"}) {
        if (random.below(4) == 0) continue;
        text.append("[").append(side).append(part).append(" \"");
        text.append(random.pick(part.empty() ? names : ratings)).append("\"]\n");
      }
    }
    text += "\n1. e4 *\n\n";
  }
  Scratch scratch;
  Store store = Store::open_or_create(scratch.database());
  scratch.import(store, text);
  const std::vector<Record> games = all_records(store);
  const std::vector<Filter> filters{{.tags = {{"whiteelo", ""}}},
                                    {.tags = {{"Black", "?"}}, .white = "tal"},
                                    {.black = "=Tal,M"},
                                    {.names = {"anand", "tal"}},
                                    {.elo = {2500}},
                                    {.white_elo = {{}, 2600}, .black_elo = {2700, 2700}}};
  for (const Filter& filter : filters) {
    const Matcher matcher(filter);
    const auto wanted =
        std::ranges::count_if(games, [&](const Record& game) { return matcher.matches(game); });
    EXPECT_GT(wanted, 20);
    EXPECT_EQ(find_page(store, {.filter = filter}).total, wanted);
  }
}

TEST(Walk, AGameThatMatchesComesWithItsNotes) {
  Scratch scratch;
  Store store = Store::open_or_create(scratch.database());
  const std::string first = "1. e4 { [%clk 0:01:00] } e5 $2 { [%clk 0:00:59] } (1... c5) *\n\n";
  const std::string second = "1. d4 { [%clk 0:01:00] } d5 { [%clk 0:00:58] } *\n\n";
  scratch.import(store, first + second);
  const Record wanted = read_one(first);
  const auto games_with = [&](std::string_view pattern, bool variations = false) {
    Selection selection;
    selection.filter.pattern = Pattern::read(wanted.kind(), pattern).value();
    selection.filter.variations = variations;
    return all_records(store, selection);
  };
  EXPECT_THAT(games_with("P@e4"), ElementsAre(wanted));
  EXPECT_THAT(games_with("next:e5?"), ElementsAre(wanted));
  EXPECT_THAT(games_with("p@c5"), IsEmpty());
  EXPECT_THAT(games_with("p@c5", true), ElementsAre(wanted));
}

}  // namespace
}  // namespace boardlog::testing
