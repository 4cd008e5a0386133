#pragma once

// `Record` and its `MoveTree`, under their released path. The engine's own code includes the model.

#include "engine/model/move_tree.hpp"
#include "engine/model/record.hpp"
