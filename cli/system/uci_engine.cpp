#include "cli/system/uci_engine.hpp"

#include <fmt/core.h>

#include "engine/text/ascii.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog::cli {
namespace {

using namespace std::chrono_literals;

/// Takes "cp 31" or "mate -2".
std::optional<Evaluation> take_score(std::string_view& line) {
  constexpr int greatest = 1'000'000;
  const std::string_view unit = take_word(line);
  std::string_view digits = take_word(line);
  skip(digits, "+");
  const auto number = parse_number<int>(digits);
  if (!number || *number > greatest || *number < -greatest) return std::nullopt;
  if (unit == "cp") return Evaluation{.centipawns = *number};
  return unit == "mate" ? std::optional(Evaluation{.mate = number}) : std::nullopt;
}

/// Reads "info depth 9 score cp 31 pv e2e4 e7e5", whose score is for the side to move. A bound is
/// no score: it only says that the search must be repeated.
std::optional<Evaluation> read_info(std::string_view line, const Position& start) {
  int depth = 0;
  std::string_view best;
  std::optional<Evaluation> found;
  if (take_word(line) != "info") return std::nullopt;
  for (auto word = take_word(line); !word.empty() && word != "string"; word = take_word(line)) {
    if (word == "lowerbound" || word == "upperbound") return std::nullopt;
    if (word == "multipv" && take_word(line) != "1") return std::nullopt;
    if (word == "depth") depth = parse_number<std::uint16_t>(take_word(line)).value_or(0);
    if (word == "score") found = take_score(line);
    if (word == "pv") best = line;
  }
  if (!found) return std::nullopt;
  found->depth = depth;
  for (Position position = start; const Decision move = position.decide(take_word(best));)
    position = position.after(found->best.emplace_back(*move));
  return found->seen_by(start.turn().value_or(Turn{}).side);
}

/// The name in "option name OwnBook type check" or in "setoption name OwnBook value false".
std::string option_name(std::string_view line) {
  std::string name;
  if (!take_word(line).ends_with("option") || take_word(line) != "name") return name;
  for (auto word = take_word(line); !word.empty() && word != "type" && word != "value";
       word = take_word(line))
    name.append(name.empty() ? "" : " ").append(word);
  return name;
}

/// UCI has no null move in a game, so the history begins after the last of those.
std::string position_command(Position start, std::span<const Move> moves) {
  std::string history;
  Position position = start;
  for (const Move move : moves) {
    const std::string text = start.kind().spell(move);
    position = position.after(move);
    if (text == "--") {
      start = position;
      history.clear();
    } else {
      history.append(history.empty() ? " moves " : " ").append(text);
    }
  }
  return fmt::format("position fen {}{}\n", start.fen(), history);
}

}  // namespace

std::optional<std::string> engine_program(const EngineOptions& options) {
  if (!options.program.empty()) return options.program;
  // Debian puts it in a folder that is often not on PATH.
  return program_on_path("stockfish", "/usr/games");
}

UciEngine::UciEngine(EngineOptions options, GameKind kind)
    : options_(std::move(options)),
      kind_(kind),
      process_(engine_program(options_).value_or("stockfish")) {}

tl::unexpected<Refusal> UciEngine::fail(std::string_view what) const {
  return refuse(
      Code::engine_failed,
      fmt::format("the engine {} {}",
                  excerpt(options_.program.empty() ? "stockfish" : options_.program), what));
}

Result<std::string> UciEngine::await(std::string_view word, std::chrono::seconds time,
                                     const std::function<void(std::string_view)>& on_other) {
  const auto deadline = ChildProcess::Clock::now() + time;
  while (const auto line = process_.read_line(deadline)) {
    if (std::string_view rest = *line; take_word(rest) == word) return std::string(rest);
    if (on_other) on_other(*line);
  }
  return fail(fmt::format("{} it said \"{}\"",
                          process_.has_ended() ? "ended or crashed before"
                                               : "hung, or does not speak UCI: time ran out before",
                          word));
}

Result<void> UciEngine::greet() {
  if (!process_.failure().empty())
    return fail(fmt::format(
        "cannot be started: {}; install the package stockfish, or name a UCI engine with --engine",
        process_.failure()));
  process_.send("uci\n");
  std::vector<std::string> announced;
  const auto greeted = await("uciok", 8s, [&](std::string_view line) {
    constexpr std::size_t most_options = 10'000;
    if (std::string name = option_name(line); !name.empty() && announced.size() < most_options)
      announced.push_back(std::move(name));
  });
  if (!greeted) return tl::unexpected(greeted.error());
  std::string setup(kind_.info().uci_setup.value());
  for (std::string_view rest = setup; !rest.empty();) {
    if (const std::string name = option_name(take_until(rest, '\n')); !is_one_of(name, announced))
      return fail(fmt::format("does not play {}: it has no option {}", kind_.info().title, name));
  }
  // A move from a book comes with no search, and so with no true score.
  for (const std::string_view line :
       {"setoption name OwnBook value false\n", "setoption name UCI_AnalyseMode value true\n"}) {
    if (is_one_of(option_name(line), announced)) setup += line;
  }
  process_.send(setup + "ucinewgame\nisready\n");
  return await("readyok", 30s).map([&](const std::string&) { has_started_ = true; });
}

Result<Evaluation> UciEngine::evaluate(const Position& start, std::span<const Move> moves,
                                       const std::function<void(const Evaluation&)>& on_thought) {
  const Position position = start.after(moves);
  if (const Outcome outcome = position.outcome(); outcome != Outcome::unknown)
    return outcome == Outcome::draw ? Evaluation{}
                                    : Evaluation{0, outcome == Outcome::one_nil ? 1 : -1};
  if (const auto started = has_started_ ? Result<void>() : greet(); !started)
    return tl::unexpected(started.error());
  process_.send(fmt::format("{}go depth {}\n", position_command(start, moves), options_.depth));
  std::optional<Evaluation> found;
  const auto on_info = [&](std::string_view line) {
    auto thought = read_info(line, position);
    if (!thought) return;
    found = std::move(thought);
    if (on_thought) on_thought(*found);
  };
  auto answer = await("bestmove", std::chrono::seconds(options_.seconds), on_info);
  if (!answer) {
    process_.send("stop\n");
    answer = await("bestmove", 2s, on_info);
  }
  if (!answer) return tl::unexpected(answer.error());
  std::string_view rest = *answer;
  const std::string_view text = take_word(rest);
  const Decision best = position.decide(text);
  if (!best || std::ranges::count(position.legal_moves(), *best) == 0)
    return fail(
        fmt::format("chose \"{}\", which is no legal move at {}", excerpt(text), position.fen()));
  if (!found) return fail("gave no score at " + position.fen());
  if (found->best.empty() || found->best[0] != *best) found->best = {*best};
  return *found;
}

}  // namespace boardlog::cli
