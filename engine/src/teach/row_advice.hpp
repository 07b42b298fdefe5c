// Advice about games whose position is one row. The general examiners see such a row as a single part and
// reason from its options, but a learner works from its odd steps, heads, free stretches or binary columns.
#pragma once

#include <cstdint>
#include <optional>

#include "teach/question.hpp"

namespace mexplore::teach {

/// Rewrites the hint, and a value's working, where the question is about such a row.
Help with_row_advice(const Question& question, Help help);

/// Nothing unless the question is about such a row.
std::optional<Advice> diagnose_row_value(const Question& question, std::uint64_t answer);

}  // namespace mexplore::teach
