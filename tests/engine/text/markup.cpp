#include "api/editing.hpp"
#include "mexplore/check.hpp"
#include "support.hpp"

using namespace mexplore;
using namespace mexplore::testing;

TEST_CASE("Digits that LaTeX groups are one number", "[text]") {
  for (const char* typed : {R"(1\,000\,000)", "1{,}000{,}000", R"($$$1\;000\;000$$$)", R"(1,\!000,\!000)"}) {
    CAPTURE(typed);
    REQUIRE(read_position("nim", typed, {}).reading.position == "1000000");
  }
  REQUIRE(read_position("nim", "1{,}500", {}).reading.notes.at(0).instead == "1500");
  REQUIRE(read_position("nim", R"(\(3\), \(4\))", {}).reading.position == "3 4");
  REQUIRE(read_position("nim", "$3$, $4$", {}).reading.position == "3 4");
}

TEST_CASE("Game text in LaTeX reads as it prints", "[text]") {
  const std::vector<std::pair<std::string, std::string>> pairs{
      {R"(\(S=\{1,3,4\}\))", "1 3 4"},
      {R"(\[ S \in \bigl\lbrace 1,\quad 3,\;4 \bigr\rbrace \])", "1 3 4"},
      {R"(\left\{1,2,\ldots,5\right\} \cup \{9 \sim 12\})", "1..5, 9..12"},
      {"$0.77$", "0.77"},
      {R"(graph 0\to 1, 1 \rightarrow 2)", "graph 0->1 1->2"}};
  for (const auto& [typed, clean] : pairs) {
    CAPTURE(typed);
    REQUIRE(read_position(typed, "", {}).reading.game == read_position(clean, "", {}).reading.game);
  }
  REQUIRE(table(R"(g(n) \to g(n - 2 \cdot t) for t \in 1..2 if t \le 1)", 5).values == table("2", 5).values);
  REQUIRE_FALSE(check("1..3", R"($n \bmod 4$)", {}).counterexample);
}

TEST_CASE("An error after LaTeX points at what was typed", "[text]") {
  const Span span = error_of([] { read_position("nim", R"(3,\quad 4 x)", {}); }).span().value();
  REQUIRE(span.start == 10);
  REQUIRE(span.end == 11);
  for (const char* typed : {R"(3 \total 4)", R"(3\)", R"(\(3)", R"(\)", R"(3\|4)"}) {
    CAPTURE(typed);
    REQUIRE(error_of([&] { read_position("nim", typed, {}); }).code() == ErrorCode::syntax);
  }
}

TEST_CASE("An escaped backslash in a rule's string starts no command", "[text]") {
  const std::string rule = "row(s) -> row(s[1:]) if s";
  REQUIRE(read_position(rule, R"(row("\\,\\to"))", {}).reading.position == R"(row("\\,\\to"))");
}
