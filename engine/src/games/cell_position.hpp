#pragma once

#include <optional>

#include "core/game.hpp"

namespace mexplore {

/// The position that a cell of the game's table or grid stands for, or nothing where there is none.
std::optional<Sum> cell_position(Game& game, Part coordinates);

}  // namespace mexplore
