#include "cli/app/uci_engine.hpp"

#include <cstdlib>

#include <fmt/core.h>
#include <unistd.h>

#include "engine/text/ascii.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog::app {
namespace {

using namespace std::chrono_literals;

struct Thought {
  int depth = 0;
  Evaluation evaluation;
};

/// Reads "info depth 9 score cp 31 pv e2e4 e7e5", whose score is for the side to move.
std::optional<Thought> read_info(std::string_view line, const Position& start) {
  constexpr int greatest = 1'000'000;
  const int sign = start.turn().value_or(Turn{}).side == Side::second ? -1 : 1;
  int depth = 0;
  std::optional<Evaluation> found;
  if (take_word(line) != "info") return std::nullopt;
  for (auto word = take_word(line); !word.empty() && word != "string" && word != "pv";
       word = take_word(line)) {
    if (word == "multipv" && take_word(line) != "1") return std::nullopt;
    if (word == "depth") depth = parse_number<int>(take_word(line)).value_or(0);
    if (word != "score") continue;
    const std::string_view unit = take_word(line);
    const auto number = parse_number<int>(take_word(line));
    if (!number || *number > greatest || *number < -greatest || (unit != "cp" && unit != "mate"))
      return std::nullopt;
    found = unit == "cp" ? Evaluation{sign * *number} : Evaluation{0, sign * *number};
  }
  if (!found) return std::nullopt;
  for (Position position = start; const Decision move = position.decide(take_word(line));)
    position = position.after(found->best.emplace_back(*move));
  return Thought{depth, std::move(*found)};
}

}  // namespace

std::optional<std::string> engine_program(const EngineOptions& options) {
  if (!options.program.empty()) return options.program;
  // Debian puts it in a folder that is often not on PATH.
  const char* path = std::getenv("PATH");
  const std::string folders = fmt::format("{}:/usr/games", path != nullptr ? path : "");
  for (std::string_view rest = folders; !rest.empty();) {
    const std::string_view folder = take_until(rest, ':');
    if (std::string file = fmt::format("{}/stockfish", folder);
        !folder.empty() && ::access(file.c_str(), X_OK) == 0)
      return file;
  }
  return std::nullopt;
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

Result<void> UciEngine::start() {
  if (!process_.failure().empty())
    return fail(fmt::format(
        "cannot be started: {}; install the package stockfish, or name a UCI engine with --engine",
        process_.failure()));
  process_.send("uci\n");
  return await("uciok", 8s)
      .and_then([&](const std::string&) {
        process_.send(fmt::format("{}ucinewgame\nisready\n", kind_.info().uci_setup.value()));
        return await("readyok", 30s);
      })
      .map([&](const std::string&) { has_started_ = true; });
}

Result<Evaluation> UciEngine::evaluate(
    const Position& position, const std::function<void(int depth, const Evaluation&)>& on_thought) {
  if (const Outcome outcome = position.outcome(); outcome != Outcome::unknown)
    return outcome == Outcome::draw ? Evaluation{}
                                    : Evaluation{0, outcome == Outcome::one_nil ? 1 : -1};
  if (const auto started = has_started_ ? Result<void>() : start(); !started)
    return tl::unexpected(started.error());
  process_.send(fmt::format("position fen {}\ngo depth {}\n", position.fen(), options_.depth));
  std::optional<Evaluation> found;
  const auto on_info = [&](std::string_view line) {
    const auto thought = read_info(line, position);
    if (!thought) return;
    found = thought->evaluation;
    if (on_thought) on_thought(thought->depth, *found);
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

}  // namespace boardlog::app
