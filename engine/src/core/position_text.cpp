#include "core/position_text.hpp"

namespace mexplore {

std::string write_copies(const Game& game, Part part, Word copies) {
  game.budget().spend_on_words(part.size());
  if (copies == 1) return game.write_part(part);
  return std::to_string(copies) + " * " + game.write_part(part);
}

std::string write_position(const Game& game, const Sum& position) {
  const std::string_view separator = game.traits().separator;
  std::string out;
  for (std::size_t i = 0; i < position.size(); ++i) {
    if (i > 0) out += separator;
    out += write_copies(game, position[i], position.copies(i));
  }
  return out;
}

}  // namespace mexplore
