#pragma once

#include <optional>

#include "core/game.hpp"

namespace mexplore {

/// The position that a cell of the game's table or grid stands for, or nothing where there is none.
std::optional<Sum> cell_position(Game& game, Part coordinates);

/// The cell of the table or grid that `position` is, or nothing. The result points into `position`.
std::optional<Part> cell_of(Game& tabulated, const Sum& position);

}  // namespace mexplore
