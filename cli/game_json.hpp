#pragma once

// Every line of JSON that the commands print. Scripts depend on these fields: add, never change.

#include <span>
#include <string>

#include "engine/recover.hpp"
#include "engine/repair.hpp"
#include "storage/event.hpp"
#include "storage/search.hpp"

namespace boardlog::cli {

std::string summary_json(const StoredGame& game);
std::string arrival_json(const StoredGame& game, std::size_t move);
std::string position_json(const StoredGame& game, std::size_t move, const Position& position);
/// `number` counts from 1, and `before` is the position before that move. The notes that come
/// before a game's first move are given with it.
std::string move_json(const Record& record, std::size_t number, const Position& before,
                      std::span<const Note> earlier_notes, std::span<const Note> notes);
std::string event_json(const Event& event);
std::string continuation_json(const Position& position, const Continuation& next);
std::string recovery_json(const Recovery& recovery);
std::string repair_json(const WrittenGame& game, const Repair& repair);

}  // namespace boardlog::cli
