#include "storage/input_file.hpp"
#include "tests/support/shell.hpp"

namespace boardlog::testing {
namespace {

/// Files made by the real packers, from the games in `a` and `b`.
class PackedInput : public ShellTest {
 protected:
  PackedInput() {
    scratch.write("a", random_archive(6, 30, 1));
    scratch.write("b", random_archive(6, 30, 2));
    games = read_all(read_file(scratch.path("a")) + read_file(scratch.path("b"))).games;
  }

  /// What an import would store of a file, and whether it would refuse anything.
  std::pair<std::vector<Record>, bool> read_packed(std::string_view bytes) {
    std::vector<Record> records;
    auto file = InputFile::open(scratch.write("packed", bytes), "");
    bool is_refused = !file;
    while (const auto part = file ? file->next_part().value() : std::nullopt) {
      LogReader reader(part->text);
      for (WrittenGame game; reader.next(game);) {
        if (!validate(game, records.emplace_back()).fault) continue;
        records.pop_back();
        is_refused = true;
      }
      is_refused = is_refused || reader.failure() || reader.games_read() == 0;
    }
    return {records, is_refused};
  }

  void expect_nothing_altered_or_lost_unseen(std::string_view bytes, const std::string& what) {
    const auto [records, is_refused] = read_packed(bytes);
    for (const Record& record : records) ASSERT_EQ(std::ranges::count(games, record), 1) << what;
    ASSERT_TRUE(is_refused || records.size() == games.size()) << what;
  }

  std::vector<Record> games;
};

class EachPacking : public PackedInput, public ::testing::WithParamInterface<std::string> {
 protected:
  std::string bytes = out(GetParam());
};
INSTANTIATE_TEST_SUITE_P(
    Nested, EachPacking,
    ::testing::Values("cat a b | gzip", "gzip -c a b", "bzip2 -c a b", "xz -c a b", "zstd -qc a b",
                      "zip -q f.zip a b; cat f.zip", "zip -q0 f.zip a b; cat f.zip",
                      "zip -q - a b | cat", "tar -c a b | gzip", "tar -b 2048 -c a b | zstd",
                      "tar -b 2048 -c a b | xz", "tar -c a b | bzip2",
                      "gzip a b; tar -b1 -c a.gz b.gz",
                      "zip -q i.zip a; zip -q0 f.zip i.zip b; cat f.zip",
                      "tar -czf i.tgz a b; zip -q f.zip i.tgz; zstd -qc f.zip"));

TEST_P(EachPacking, NoFlippedBitAltersAGameOrLosesOneUnseen) {
  ASSERT_EQ(read_packed(bytes), std::pair(games, false));
  Random random(3);
  // Headers and trailers have the fields that no checksum covers, so each of their bytes is tried.
  for (std::size_t at = 0; at < bytes.size() && !HasFailure();
       at += at < 64 || at + 160 > bytes.size() ? 1 : 1 + random.below(16)) {
    std::string flipped = bytes;
    flipped[at] = static_cast<char>(flipped[at] ^ (1 << random.below(8)));
    expect_nothing_altered_or_lost_unseen(flipped, "byte " + std::to_string(at));
  }
}

TEST_F(PackedInput, ACutAnywhereIsReportedAndAltersNoGame) {
  for (const auto* command : {"cat a b | gzip", "tar -b1 -c a b | head -c -1024",
                              "zip -q - a b | cat", "cat a b | xz", "tar -c a b | zstd"}) {
    const std::string bytes = out(command);
    for (std::size_t size = 300; size < bytes.size() && !HasFailure(); size += 53) {
      const std::string cut = bytes.substr(0, size);
      expect_nothing_altered_or_lost_unseen(cut, command + std::to_string(size));
      EXPECT_TRUE(read_packed(cut).second) << command << ' ' << size;
    }
  }
  EXPECT_EQ(read_packed(out("tar -b1 -c a | head -c -1024")).second, true);
  EXPECT_THAT(read_packed(out("cat a b | gzip | head -c -40")).first, Not(IsEmpty()));
}

TEST_F(PackedInput, DamageOnAPipeOrToATarHeaderStoresNothing) {
  std::string tar = out("tar -c a b");
  tar[tar.find(std::string("b\0\0\0", 4), 512) + 130] ^= 1;
  scratch.write("f.tar", tar);
  std::string gzip = out("cat a b | gzip");
  gzip[gzip.size() - 6] ^= 1;
  scratch.write("f.gz", gzip);
  for (const std::string command :
       {"boardlog import --json f.tar", "cat f.gz | boardlog import --json -"}) {
    const Ran ran = run(command);
    EXPECT_EQ(ran.out, "{\"imported\":0,\"duplicates\":0,\"refused\":1}\n") << command;
    EXPECT_THAT(ran.err, HasSubstr("damaged"));
  }
}

TEST_F(PackedInput, WhatCannotBeUnpackedIsNamedAndSparesTheOtherMembers) {
  out("zip -qP secret locked.zip a; zip -q locked.zip b; 7z a f.7z a; lz4 -q a f.lz4; "
      "7z a -tzip -mm=Deflate64 wide.zip a; cat a | zstd -q --long=28 > long.zst");
  const std::vector<std::pair<std::string, std::string>> causes{{"locked.zip", "encrypted"},
                                                                {"f.7z", "packed with 7z"},
                                                                {"f.lz4", "packed with lz4"},
                                                                {"wide.zip", "deflation-64-bit"},
                                                                {"long.zst", "--long"}};
  for (const auto& [file, cause] : causes) {
    const Ran ran = run("boardlog import --json " + file);
    EXPECT_THAT(ran.err, ::testing::AllOf(HasSubstr(cause), Not(HasSubstr("damaged")))) << file;
    EXPECT_THAT(ran.out, HasSubstr("\"refused\":1}")) << file;
  }
  EXPECT_EQ(out("boardlog list --format json | wc -l"), "6\n");
}

TEST_F(PackedInput, AMembersNameKeepsItsLetters) {
  EXPECT_THAT(
      out("mv a Żuk; 7z a f.zip Żuk >/dev/null; LC_ALL=C boardlog import f.zip; boardlog list "
          "--format json"),
      HasSubstr("\"file\":\"f.zip/Żuk\""));
}

}  // namespace
}  // namespace boardlog::testing
