#pragma once

#include <cstddef>
#include <span>
#include <string>

#include "core/context.hpp"
#include "core/function_ref.hpp"
#include "search/part_index.hpp"

namespace mexplore {

/// A way for play to come back to a position, as text.
struct Cycle {
  Cycle(std::span<const PartId> positions, FunctionRef<std::string(PartId)> write);

  [[noreturn]] void report(const Context& context) const;

  std::string path;  ///< `g(0) -> g(1) -> g(0)`, shortened if long
  std::size_t length;
};

}  // namespace mexplore
