#include "claims/claims.hpp"
#include "support.hpp"

using namespace mexplore;

TEST_CASE("A claim about heaps is tried in a rule as in the game that it names", "[claims]") {
  for (const char* claim : {"proved-period", "split-xor", "mex-options", "mod-four"}) {
    CAPTURE(claim);
    const ClaimResult named = test_claim(claim, "1 3 4");
    const ClaimResult stated = test_claim(claim, "g(n) -> g(n - t) for t in [1, 3, 4]");
    CHECK(stated.checked > 0);
    CHECK(stated.counterexample.has_value() == named.counterexample.has_value());
  }
}

TEST_CASE("A claim about options passes over a heap 0 that the rule has not", "[claims]") {
  const ClaimResult result = test_claim("split-xor", "g(n) where n >= 1 -> g(a) + g(n - a) for a in 1..n");
  CHECK(result.checked > 0);
  CHECK(!result.counterexample);
}
