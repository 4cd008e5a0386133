#include "storage/events/move_packing.hpp"

#include <cstring>

#include "storage/model/types.hpp"

namespace boardlog {
namespace {

constexpr std::size_t narrow_size(std::size_t count) { return (3 * count + 1) / 2; }
constexpr char byte_of(unsigned bits) { return static_cast<char>(bits & 0xFFU); }

/// Those of six bytes, but it reads eight.
void unpack_four(const char* bytes, Move* moves) {
  std::uint64_t digits = 0;
  std::memcpy(&digits, bytes, sizeof digits);
  digits = __builtin_bswap64(digits);
  const std::uint64_t codes = digits >> 52U | (digits >> 24U & 0x0FFF'0000U) |
                              (digits << 4U & 0x0FFF'0000'0000U) |
                              (digits << 32U & 0x0FFF'0000'0000'0000U);
  std::memcpy(moves, &codes, sizeof codes);
}

}  // namespace

void pack_moves(std::span<const Move> moves, std::string& bytes) {
  unsigned all_bits = 0;
  for (const Move move : moves) all_bits |= code_of(move);
  const bool is_narrow = moves.size() > 1 && all_bits <= widest_narrow_code;
  bytes.resize(is_narrow ? narrow_size(moves.size()) : 2 * moves.size());
  char* out = bytes.data();
  for (std::size_t n = 0; n < moves.size(); n += is_narrow ? 2 : 1) {
    const unsigned code = code_of(moves[n]);
    if (!is_narrow) {
      *out++ = byte_of(code >> 8U);
      *out++ = byte_of(code);
      continue;
    }
    const bool has_partner = n + 1 < moves.size();
    const unsigned partner = has_partner ? code_of(moves[n + 1]) : 0;
    *out++ = byte_of(code >> 4U);
    *out++ = byte_of(code << 4U | partner >> 8U);
    if (has_partner) *out++ = byte_of(partner);
  }
}

void unpack_moves(std::string_view bytes, std::size_t count, std::vector<Move>& moves) {
  const bool is_wide = bytes.size() == 2 * count;
  if (!is_wide && bytes.size() != narrow_size(count))
    throw Damage("the moves do not fit their count");
  const auto byte = [&](std::size_t at) -> unsigned {
    return static_cast<unsigned char>(bytes[at]);
  };
  moves.resize(moves.size() + count);
  const std::span<Move> out = std::span(moves).last(count);
  if (is_wide) {
    for (std::size_t n = 0; n < count; ++n)
      out[n] = move_from_code(byte(2 * n) << 8U | byte(2 * n + 1));
    return;
  }
  std::size_t n = 0;
  std::size_t at = 0;
  for (; at + sizeof(std::uint64_t) <= bytes.size(); n += 4, at += 6)
    unpack_four(&bytes[at], &out[n]);
  for (; n < count; n += 2, at += 3) {
    out[n] = move_from_code(byte(at) << 4U | byte(at + 1) >> 4U);
    if (n + 1 < count) out[n + 1] = move_from_code((byte(at + 1) & 0xFU) << 8U | byte(at + 2));
  }
}

}  // namespace boardlog
