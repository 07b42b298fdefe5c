#include "crossing.hpp"
#include "figures/cell_options.hpp"
#include "figures/edge_steps.hpp"
#include "figures/pair_outcomes.hpp"
#include "games/zeckendorf.hpp"

namespace mexplore::js {

MEXPLORE_RECORD(figures::EdgeCut, to, value, falls)
MEXPLORE_RECORD(figures::PairOutcome, outcome, byConditions)
MEXPLORE_RECORD(figures::CellOptions, value, count, truncated, values, cells)

EMSCRIPTEN_BINDINGS(endings) {
  expose<figures::edge_cuts>("edgeCuts");
  expose<figures::pair_outcomes>("pairOutcomes");
  expose<figures::cell_options>("cellOptions");
  expose<zeckendorf_terms>("zeckendorfTerms");
}

}  // namespace mexplore::js
