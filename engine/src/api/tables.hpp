#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "core/function_ref.hpp"
#include "core/game.hpp"

namespace mexplore {

/// Takes the next values in order, the first of which has the index `from`.
using BlockVisitor = FunctionRef<void(Word from, std::span<const Value>)>;

/// Refuses sizes that no table may have.
Word count_cells(Word rows, Word columns);

/// table(), handed over in blocks as they are computed.
Reading stream_table(std::string_view game, std::int64_t count, const Options& options, BlockVisitor visit);

/// grid(), likewise.
Reading stream_grid(std::string_view game, std::int64_t rows, std::int64_t columns, const Options& options,
                    BlockVisitor visit);

}  // namespace mexplore
