#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/budget.hpp"
#include "core/fail.hpp"
#include "mexplore/types.hpp"

namespace mexplore {

/// What one call carries through the engine. It outlives the games made for that call.
struct Context {
  explicit Context(Options given = {});

  /// Adds a note, unless one with this reason is there already.
  void note(const char* reason, Facts facts = {}, std::optional<std::string> instead = {});
  [[nodiscard]] bool has_note(const char* reason) const;
  /// Whether theorems may answer: closed forms, periods and constructed moves.
  [[nodiscard]] bool trusts_theorems() const { return options.method == Method::automatic; }

  Options options;
  Budget budget;
  std::vector<Note> notes;
  /// A `^` in a rule that may be meant as a power. An error carries no notes, so a cycle names it itself.
  std::string doubtful_xor;
};

}  // namespace mexplore
