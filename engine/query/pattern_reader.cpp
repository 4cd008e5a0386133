#include <algorithm>

#include <fmt/format.h>

#include "engine/core/limits.hpp"
#include "engine/model/glyphs.hpp"
#include "engine/query/geography.hpp"
#include "engine/query/names.hpp"
#include "engine/query/pattern.hpp"
#include "engine/query/shape_search.hpp"
#include "engine/text/ascii.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog {
namespace {

constexpr std::string_view shape_prefix = "shape:";

class PatternReader {
 public:
  using Term = Pattern::Term;
  using Step = Pattern::Step;
  using Steps = Pattern::Steps;

  PatternReader(GameKind kind, std::string_view text, bool swaps_sides)
      : kind_(kind),
        board_(kind),
        text_(text),
        rest_(text),
        word_(take_word(rest_)),
        swaps_sides_(swaps_sides) {}

  Result<Steps> read() {
    Steps steps;
    do {
      if (auto taken = take_step(steps); !taken) return tl::unexpected(taken.error());
    } while (take_keyword("then"));
    if (!word_.empty()) return fail(word_, R"(after "for N" may come only "then")");
    return steps;
  }

 private:
  [[nodiscard]] tl::unexpected<Refusal> fail(std::string_view at, std::string_view why) const {
    const std::size_t column = display_width(printable(text_.substr(
                                   0, static_cast<std::size_t>(at.data() - text_.data())))) +
                               1;
    return tl::unexpected(Refusal{fmt::format("bad pattern at column {}: {}", column, why),
                                  Code::bad_pattern,
                                  {.text = std::string(text_), .column = column}});
  }

  void advance() { word_ = take_word(rest_); }
  bool take_keyword(std::string_view keyword) {
    return equal_ignoring_case(word_, keyword) && (advance(), true);
  }
  [[nodiscard]] bool is_at_a_term() const {
    return !is_one_of(word_, std::array{"", "then", "or", "for"});
  }

  /// A name that stands for a sequence must be the whole step.
  Result<void> take_step(Steps& steps) {
    const std::string_view first = word_;
    if (const Steps named = steps_named(first);
        named.size() > 1 || (named.size() == 1 && named[0].length > 1)) {
      advance();
      if (!word_.empty() && !equal_ignoring_case(word_, "then")) return fail_to_stand_alone(first);
      steps.insert(steps.end(), named.begin(), named.end());
      return count_terms(named.size(), first);
    }
    Step& step = steps.emplace_back();
    do {
      if (auto taken = take_choice(step); !taken) return taken;
    } while (take_keyword("or"));
    if (!take_keyword("for")) return {};
    step.length = parse_number<std::size_t>(word_).value_or(0);
    if (step.length == 0 || step.length > limits::moves)
      return fail(word_, "\"for\" needs a number of positions, from 1");
    advance();
    return {};
  }

  [[nodiscard]] tl::unexpected<Refusal> fail_to_stand_alone(std::string_view name) const {
    return fail(
        name,
        fmt::format("{} spans several positions, so only \"then\" can join it to more", name));
  }

  Result<void> count_terms(std::size_t more, std::string_view at) {
    terms_ += more;
    if (terms_ > Pattern::most_terms)
      return fail(at, fmt::format("a pattern may have {} terms, with its names written out",
                                  Pattern::most_terms));
    return {};
  }

  /// A name may bring choices of its own, each of which is joined to the other terms.
  Result<void> take_choice(Step& step) {
    if (!is_at_a_term()) return fail(word_, "a term is missing here");
    std::vector<std::vector<Term>> choices(1);
    for (; is_at_a_term(); advance()) {
      Steps named = steps_named(word_);
      if (named.size() > 1 || (named.size() == 1 && named[0].length > 1))
        return fail_to_stand_alone(word_);
      if (named.empty()) {
        const auto term = read_term(word_);
        if (!term) return tl::unexpected(term.error());
        named = {Step{{{*term}}}};
      }
      std::vector<std::vector<Term>> longer;
      for (const std::vector<Term>& terms : choices) {
        for (const std::vector<Term>& more : named[0].choices) {
          longer.push_back(terms);
          longer.back().insert(longer.back().end(), more.begin(), more.end());
          const std::size_t copied = &more == named[0].choices.data() ? 0 : terms.size();
          if (auto counted = count_terms(copied + more.size(), word_); !counted) return counted;
        }
      }
      choices = std::move(longer);
    }
    step.choices.insert(step.choices.end(), choices.begin(), choices.end());
    return {};
  }

  [[nodiscard]] Steps steps_named(std::string_view name) const {
    for (const NamedPattern& named : named_patterns(kind_)) {
      if (equal_ignoring_case(named.name, name))
        return PatternReader(kind_, named.text, swaps_sides_).read().value();
    }
    return {};
  }

  [[nodiscard]] Result<Term> read_term(std::string_view word) const {
    if (skip(word, "turn:")) return read_turn(word);
    if (skip(word, "next:")) return read_next(word);
    if (skip(word, shape_prefix)) return read_shape(word);
    Term term{.number = 1, .may_be_equal = true, .may_be_more = true};
    const auto left = take_count(word);
    if (!left) return tl::unexpected(left.error());
    term.left = *left;
    if (word.empty()) return term;

    const std::string_view sign = take_while(word, [](char c) { return contains("=<>", c); });
    if (!is_one_of(sign, std::array{"=", "<", ">", "<=", ">="}))
      return fail(sign, "a comparison is one of =, <, >, <= and >=");
    term.may_be_less = contains(sign, '<');
    term.may_be_equal = contains(sign, '=');
    term.may_be_more = contains(sign, '>');
    if (word.empty() || is_digit(word[0])) {
      const auto number = parse_number<std::uint16_t>(word);
      if (!number)
        return fail(
            word, "a number of pieces, or a count such as p@d, must follow the sign with no space");
      term.number = *number;
      return term;
    }
    const auto right = take_count(word);
    if (!right) return tl::unexpected(right.error());
    if (!word.empty()) return fail(word, "a term has only one comparison");
    term.right = *right;
    term.number = 0;
    return term;
  }

  Result<Pattern::Count> take_count(std::string_view& word) const {
    Pattern::Count count;
    const std::string_view whole = word;
    for (; !word.empty() && contains(board_.letters(), word[0]); word.remove_prefix(1))
      count.letters |= 1U << board_.letters().find(word[0]);
    if (count.letters == 0 || (!word.empty() && !contains("@=<>", word[0])))
      return fail_at_letter(whole, word);
    if (word.starts_with('@')) count.places = {};
    for (std::string_view joiner = "@"; skip(word, joiner); joiner = ",") {
      const std::string_view name = take_while(word, [](char c) { return !contains(",=<>", c); });
      const auto places = board_.places_named(name);
      if (!places)
        return fail(name, fmt::format("\"{}\" is no place of {}; one is {}", excerpt(name),
                                      kind_.name(), board_.examples()));
      count.places = count.places | *places;
    }
    if (!swaps_sides_) return count;
    return Pattern::Count{board_.swapped_letters(count.letters),
                          board_.swapped_places(count.places)};
  }

  [[nodiscard]] tl::unexpected<Refusal> fail_at_letter(std::string_view word,
                                                       std::string_view at) const {
    if (word.size() < 3 || word.find_first_of("@=<>") != std::string_view::npos)
      return fail(at, fmt::format("a piece is one of {} in {}", board_.letters(), kind_.name()));
    std::string hint = "`boardlog patterns` lists the names";
    for (const NamedPattern& named : named_patterns(kind_)) {
      if (edit_distance(named.name, word) <= 2 || named.name.starts_with(word))
        hint = fmt::format("did you mean {}?", named.name);
    }
    return fail(word, fmt::format("\"{}\" is neither pieces of {} ({}) nor one of its patterns; {}",
                                  excerpt(word), kind_.name(), board_.letters(), hint));
  }

  [[nodiscard]] Result<Term> read_turn(std::string_view name) const {
    if (!kind_.start().turn())
      return fail(name, fmt::format("the sides of {} do not take turns", kind_.name()));
    const auto& sides = kind_.info().sides;
    for (const Side side : {Side::first, Side::second}) {
      if (is_one_of(name, std::array{sides[index_of(side)], sides[index_of(side)].substr(0, 1)}))
        return Term{.kind = Term::Kind::turn, .side = swaps_sides_ ? opponent(side) : side};
    }
    return fail(name, fmt::format("a side is {} or {}", fold_case(sides[0]), fold_case(sides[1])));
  }

  [[nodiscard]] Result<Term> read_shape(std::string_view rows) const {
    if (!has_shapes(kind_)) return fail(rows, no_shapes_in(kind_));
    auto shape = StoneShape::read(rows, swaps_sides_);
    if (!shape)
      return fail(rows.substr(shape.error().facts.column.value() - 1), shape.error().message);
    return Term{.kind = Term::Kind::shape,
                .shape = std::make_shared<const StoneShape>(std::move(*shape))};
  }

  [[nodiscard]] Result<Term> read_next(std::string_view move) const {
    const std::string_view sign =
        move.substr(std::min(move.find('$'), move.size() - glyph_suffix_length(move)));
    move.remove_suffix(sign.size());
    const auto glyph = parse_number<std::uint8_t>(
        sign.starts_with('$') ? sign.substr(1) : glyph_number(sign).value_or(""));
    if (!sign.empty() && !glyph)
      return fail(sign, "a glyph is a sign such as ! or ??, or $0 to $255");
    return kind_.visit([&]<Game G>(G) -> Result<Term> {
      auto written = G::read(move);
      if (written && swaps_sides_) written = G::read(board_.swapped_move(move));
      if (!written) return fail(move, written.error().message());
      const std::string_view check = move.ends_with('#') ? "#" : "+#";
      return Term{.kind = Term::Kind::next,
                  .move = *written,
                  .captures = move.find_first_of("x:") != std::string_view::npos,
                  .marks = contains("+#", move.back()) ? check : "",
                  .glyph = glyph};
    });
  }

  GameKind kind_;
  Geography board_;
  std::string_view text_;
  std::string_view rest_;
  std::string_view word_;
  bool swaps_sides_;
  std::size_t terms_ = 0;
};

}  // namespace

bool asks_for_a_shape(std::string_view text) { return contains(text, shape_prefix); }

Result<Pattern> Pattern::read(GameKind kind, std::string_view text, bool either_side) {
  if (text.size() > most_bytes)
    return refuse(Code::bad_pattern, fmt::format("a pattern may have {} bytes", most_bytes));
  std::vector<Steps> forms;
  for (const bool swaps_sides : {false, true}) {
    if (swaps_sides && !either_side) break;
    auto steps = PatternReader(kind, text, swaps_sides).read();
    if (!steps) return tl::unexpected(steps.error());
    forms.push_back(std::move(*steps));
  }
  return Pattern(kind, std::move(forms));
}

}  // namespace boardlog
