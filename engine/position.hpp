#pragma once

// `GameKind` and `Position`, under their released path. The engine's own code includes the model.

#include "engine/model/position.hpp"
