#pragma once

#include <functional>
#include <span>

#include "cli/system/child_process.hpp"
#include "engine/model/evaluation.hpp"
#include "engine/model/position.hpp"

namespace boardlog::cli {

struct EngineOptions {
  std::string program = {};  ///< Empty for Stockfish.
  int depth = 14;
  int seconds = 15;  ///< After so long on one position it is told to stop.
};

/// The program that the options mean; nothing if they name none, and Stockfish is not installed.
std::optional<std::string> engine_program(const EngineOptions& options);

/// An engine that speaks the Universal Chess Interface, set up for one kind of game.
class UciEngine {
 public:
  UciEngine(EngineOptions options, GameKind kind);

  /// The position after those moves, which the engine needs to see a repetition. Refuses if it is
  /// missing, ends, hangs, does not play the game, or answers with no score or no legal move.
  /// `on_thought` is told what it finds at each depth.
  Result<Evaluation> evaluate(const Position& start, std::span<const Move> moves,
                              const std::function<void(const Evaluation&)>& on_thought = nullptr);

 private:
  Result<void> greet();
  /// Reads up to a line that begins with `word`, and gives the rest of that.
  Result<std::string> await(std::string_view word, std::chrono::seconds time,
                            const std::function<void(std::string_view)>& on_other = nullptr);
  [[nodiscard]] tl::unexpected<Refusal> fail(std::string_view what) const;

  EngineOptions options_;
  GameKind kind_;
  ChildProcess process_;
  bool has_started_ = false;
};

}  // namespace boardlog::cli
