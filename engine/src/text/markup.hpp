// The LaTeX and Markdown that come along when text is copied from a problem statement.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace mexplore {

struct LatexCommand {
  std::size_t bytes = 0;
  std::string_view plain;  ///< as it would be typed without LaTeX
};

/// The known command, or the `{,}` of `1{,}000`, that `text` starts with. `\{` and `\(` are left to
/// `Brackets`.
std::optional<LatexCommand> latex_command(std::string_view text);

/// Blanks the marks of code or mathematics around a whole text, and a fence's language. Offsets stay as they
/// are.
void blank_outer_marks(std::string& text);

}  // namespace mexplore
