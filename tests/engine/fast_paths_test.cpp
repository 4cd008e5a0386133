// Each fast path beside a plain way to the same answer.

#include <algorithm>
#include <bit>

#include "engine/games/chess/chess960.hpp"
#include "engine/query/nearness.hpp"
#include "engine/text/ascii.hpp"
#include "engine/text/byte_marks.hpp"
#include "tests/support/games.hpp"

namespace boardlog::testing {
namespace {

using chess::Chess;

/// From starts at which castling, promotion and en passant are near, and with some null moves.
template <Game G>
Record eventful_game(Random& random) {
  std::vector<std::string> fens{"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
                                "r3k2r/pp1p1p1p/8/2P1P1P1/1p1p1p2/8/P1P1P1PP/R3K2R b KQkq - 7 20",
                                "r3k2r/1P4P1/2n2b2/q7/7Q/2B2N2/1p4p1/R3K2R w KQkq - 0 30"};
  if constexpr (std::same_as<G, chess::Chess960>) {
    fens.emplace_back("1r3kr1/pppppppp/8/8/8/8/PPPPPPPP/1R3KR1 w KQkq - 0 1");
    fens.emplace_back("rk5r/pppppppp/8/8/8/8/PPPPPPPP/RK5R w KQkq - 0 1");
  }
  Record record{.start = from_fen(G::info.name, random.pick(fens))};
  for (auto state = record.start.state<G>(); record.moves.size() < 70;) {
    const std::vector<Move> moves = G::legal_moves(state);
    if (moves.empty()) break;
    const bool passes = random.below(40) == 0 && !chess::is_in_check(state);
    // Castling comes last.
    const Move move = random.below(8) == 0 ? moves.back() : random.pick(moves);
    state = G::reduce(state, record.moves.emplace_back(passes ? G::null_move : move));
  }
  return record;
}

int cells_that_differ(const chess::Board& one, const chess::Board& other) {
  std::uint64_t cells = 0;
  for (std::size_t n = 0; n < one.planes.size(); ++n) cells |= one.planes[n] ^ other.planes[n];
  return std::popcount(cells);
}

template <class G>
class FastChess : public ::testing::Test {};
using KindsOfChess = ::testing::Types<Chess, chess::Chess960>;
TYPED_TEST_SUITE(FastChess, KindsOfChess, );

TYPED_TEST(FastChess, APlacementHasThePiecesOfTheState) {
  Random random(24);
  int unusual = 0;
  for (int game = 0; game < 200; ++game) {
    const Record record = eventful_game<TypeParam>(random);
    chess::State state = record.start.state<TypeParam>();
    chess::Placement placement(state);
    for (const Move move : record.moves) {
      const chess::State before = std::exchange(state, TypeParam::reduce(state, move));
      const unsigned changed = placement.play(move);
      unusual += changed > 2 ? 1 : 0;
      ASSERT_LE(cells_that_differ(before.board, state.board), changed);
      ASSERT_EQ(placement.board(), state.board) << Chess::to_fen(before) << Chess::spell(move);
    }
  }
  EXPECT_GT(unusual, 500);
}

TYPED_TEST(FastChess, AnObviousRunEndsInTheStateThatTheRulesGive) {
  Random random(25);
  std::size_t taken = 0;
  for (int game = 0; game < 100; ++game) {
    const Record record = eventful_game<TypeParam>(random);
    std::vector<chess::State> states{record.start.state<TypeParam>()};
    std::vector<std::string> written;
    for (const Move move : record.moves) {
      written.push_back(TypeParam::notate(states.back(), move));
      states.push_back(TypeParam::reduce(states.back(), move));
    }
    const std::vector<std::string_view> texts(written.begin(), written.end());
    for (std::size_t first = 0; first < texts.size(); ++first) {
      chess::State state = states[first];
      chess::Placement placement(state);
      std::vector<Move> moves(1 + random.below(texts.size() - first));
      moves.resize(TypeParam::play_obvious(
          state, placement, std::span(texts).subspan(first, moves.size()), moves.data()));
      taken += moves.size();
      ASSERT_TRUE(std::ranges::equal(moves, std::span(record.moves).subspan(first, moves.size())));
      ASSERT_EQ(state, states[first + moves.size()]) << Chess::to_fen(state);
    }
  }
  EXPECT_GT(taken, 20'000);
}

TYPED_TEST(FastChess, AnObviousRunAcceptsOnlyWhatTheRulesDo) {
  std::vector<std::string> texts;
  for (const char* lead : {"", "N", "B", "R", "Q", "Kx", "Nb", "R1", "ax", "dx", "e", "gx"}) {
    for (unsigned square = 0; square < 64; ++square)
      texts.push_back(std::string(lead) + name_of(static_cast<chess::Square>(square)));
  }
  Random random(26);
  int accepted = 0;
  for (int game = 0; game < 8; ++game) {
    const Record record = eventful_game<TypeParam>(random);
    chess::State state = record.start.state<TypeParam>();
    for (const Move played : record.moves) {
      const chess::Placement placement(state);
      for (const std::string_view text : texts) {
        auto [own_state, own_placement, move] = std::tuple(state, placement, Move{});
        if (TypeParam::play_obvious(own_state, own_placement, {&text, 1}, &move) == 0) continue;
        ++accepted;
        ASSERT_EQ(Chess::decide_fully(state, Chess::read(text).value()), move)
            << Chess::to_fen(state) << ' ' << text;
      }
      state = TypeParam::reduce(state, played);
    }
  }
  EXPECT_GT(accepted, 5000);
}

TYPED_TEST(FastChess, SearchesSkipNoPositionThatCounts) {
  Random random(27);
  for (int game = 0; game < 150; ++game) {
    const Record record = eventful_game<TypeParam>(random);
    const Position aim = eventful_game<TypeParam>(random).final_position();
    std::vector<Position> positions{record.start};
    for (const Move move : record.moves) positions.push_back(positions.back().after(move));

    int least = 64;
    for (const Position& position : positions) {
      least = std::min(least, cells_that_differ(position.state<TypeParam>().board,
                                                aim.state<TypeParam>().board));
    }
    ASSERT_EQ(least_distance(record, aim, Lines::main), least);
    ASSERT_EQ(least_distance(record, aim, Lines::main, unsigned(least) + 1), least);

    for (const char* text : {"turn:b P@a,h=0", "R@f1 K@g1", "Q>1 or n>1", "p@c=0 P@d4", "Rr=1"}) {
      const Pattern pattern = Pattern::read(record.kind(), text).value();
      std::size_t first = 0;
      while (first < positions.size() && !pattern.find_in({.start = positions[first]})) ++first;
      ASSERT_EQ(pattern.find_in(record).value_or(positions.size()), first) << text;
    }
  }
}

TYPED_TEST(FastChess, TheLandmarksOfAGameAreThoseOfItsPositions) {
  const std::vector<Landmark> landmarks = TypeParam::landmarks();
  Random random(32);
  for (int game = 0; game < 200; ++game) {
    const Record record = eventful_game<TypeParam>(random);
    std::uint32_t met = 0;
    chess::State state = record.start.state<TypeParam>();
    for (std::size_t move = 0; move <= record.moves.size(); ++move) {
      for (std::size_t n = 0; n < landmarks.size(); ++n) {
        const auto [letter, empty, held] = landmarks[n];
        const std::uint64_t pieces = TypeParam::pieces(state, letter);
        if ((pieces & empty) == 0 && (held == 0 || (pieces & held) != 0)) met |= 1U << n;
      }
      if (move < record.moves.size()) state = TypeParam::reduce(state, record.moves[move]);
    }
    ASSERT_EQ(trace_of(record).missed, ~met);
  }
}

TEST(Landmarks, RuleOutOnlyGamesThatLackThePattern) {
  const std::vector<std::string> letters{"P", "P", "P", "p", "Pp", "PR"};
  const std::vector<std::string> places{"@a",   "@b",     "@b",  "@c", "@a,c",
                                        "@a-c", "@b2,b3", "@b4", ""};
  const std::vector<std::string> tests{"=0", "=0", "=0",  "",   "",  "<1",
                                       "<2", "=1", ">=0", "=N", "<p"};
  Random random(33);
  std::vector<Record> games(30);
  for (Record& game : games) game = eventful_game<Chess>(random);
  int found = 0;
  int ruled_out = 0;
  for (int n = 0; n < 400; ++n) {
    std::string text;
    for (std::size_t term = 1 + random.below(3); term > 0; --term) {
      text += random.pick(letters) + random.pick(places) + random.pick(tests);
      text += term > 1 && random.below(6) == 0 ? " or " : " ";
    }
    const Pattern pattern = Pattern::read(games[0].kind(), text, n % 4 == 0).value();
    for (const Record& game : games) {
      const bool may_occur = pattern.may_occur({.missed = trace_of(game).missed});
      const bool occurs = pattern.find_in(game).has_value();
      ASSERT_TRUE(may_occur || !occurs) << text;
      found += occurs ? 1 : 0;
      ruled_out += may_occur ? 0 : 1;
    }
  }
  EXPECT_GT(found, 2000);
  EXPECT_GT(ruled_out, 500);
}

TEST(Landmarks, AnIsolatedPawnNeedsItsNeighboursGoneAtOneTime) {
  const auto may_have_it = [](std::string_view moves) {
    const Record game = read_one(moves);
    return Pattern::read(game.kind(), "iqp").value().may_occur(trace_of(game));
  };
  EXPECT_TRUE(may_have_it("1. e4 d5 2. exd5 Qxd5 3. c4 Qxc4 *"));
  EXPECT_FALSE(may_have_it("1. e4 d5 2. exd5 Qxd5 3. c4 Qxd2+ 4. Bxd2 Be6 5. a3 Bxc4 *"));
}

TEST(ByteMarks, AreTheSameOnEveryProcessor) {
  for (std::uint32_t marks = 0; marks < 1U << 16U; marks += 7) {
    Bytes bytes{};
    for (unsigned n = 0; n < sizeof bytes; ++n) bytes[n] = (marks >> n) & 1U;
    ASSERT_EQ(marks_of(bytes == 1), marks);
    ASSERT_EQ(marks_by_arithmetic(bytes == 1), marks);
  }
}

TEST(ShortLines, AreThoseThatASearchForEachEndGives) {
  Random random(28);
  for (int n = 0; n < 3000; ++n) {
    // With no byte after it, so that a sanitizer sees a read that goes too far.
    std::vector<char> text(random.below(n % 2 == 0 ? 40 : 300));
    const std::size_t spacing = 1 + random.below(100);
    for (char& c : text) c = random.below(spacing) == 0 ? '\n' : 'a';
    std::string_view rest(text.data(), text.size());
    ShortLines lines(rest);
    while (!rest.empty()) {
      ASSERT_FALSE(lines.is_at_end());
      ASSERT_EQ(lines.take(), take_until(rest, '\n'));
    }
    ASSERT_TRUE(lines.is_at_end());
    ASSERT_EQ(lines.take(), "");
  }
}

}  // namespace
}  // namespace boardlog::testing
