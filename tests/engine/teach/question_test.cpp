#include "teach/question.hpp"

#include <algorithm>
#include <set>

#include "support.hpp"

namespace mexplore::teach {
namespace {

std::string reason(const Question& question, std::string_view answer) {
  const Marking marking = mark(question, answer);
  return marking.correct ? "correct" : marking.advice.reason;
}

}  // namespace

TEST_CASE("each usual mistake in a value gets its own diagnosis", "[teach]") {
  CHECK(reason({Ask::value, "2 3", "5"}, "0") == "correct");
  CHECK(reason({Ask::value, "2 3", "5"}, "2") == "largest-plus-one");
  CHECK(reason({Ask::value, "2 3", "1"}, "1") == "has-no-options");
  CHECK(reason({Ask::value, "1 3 4", "4"}, "0") == "forgot-a-move");
  CHECK(reason({Ask::value, "1 3 4", "3"}, "7") == "not-the-smallest");
  CHECK(reason({Ask::value, "graph 3->2 3->1 3->0 2->1 2->0 1->0 4->3 4->1", "4"}, "2") == "xor-for-mex");
  CHECK(reason({Ask::value, "graph 2->1 2->0 1->0 3->2", "3"}, "1") == "counted-illegal-move");
  CHECK(reason({Ask::value, "kayles", "4"}, "0") == "added-the-pieces");
  CHECK(reason({Ask::value, "lasker", "3"}, "3") == "mex-of-the-pieces");

  CHECK(reason({Ask::value, "1 2 3", "6 7 9"}, "0") == "correct");
  CHECK(reason({Ask::value, "1 2 3", "6 7 9"}, "6") == "sum-for-xor");
  CHECK(reason({Ask::value, "1 2 3", "6 7 9"}, "8") == "sizes-for-values");
  CHECK(reason({Ask::value, "1 2 3", "4 5"}, "2") == "mex-for-xor");
  CHECK(reason({Ask::value, "1 2 3", "6 7 9"}, "1") == "wrong-xor");

  CHECK(reason({Ask::mex, "", "3, 0, 1, 5"}, "2") == "correct");
  CHECK(reason({Ask::mex, "", "3, 0, 1, 5"}, "6") == "largest-plus-one");
  CHECK(reason({Ask::mex, "", "3, 0, 1, 5"}, "3") == "is-in-the-set");
  CHECK(reason({Ask::mex, "", "3, 0, 1, 5"}, "4") == "not-the-smallest");
}

TEST_CASE("an answer is read as people type it, and nonsense is an error, not a miss", "[teach]") {
  const Question question{Ask::value, "nim", "12"};
  for (const char* answer : {"12", " 12 ", "１２", "012"}) CHECK(mark(question, answer).correct);
  CHECK(!mark(question, "340282366920938463463374607431768211468").correct);
  for (const char* answer : {"", "twelve", "-1", "1 2"}) {
    CHECK(testing::error_of([&] { mark(question, answer); }).code() == ErrorCode::syntax);
  }
}

TEST_CASE("a move is right exactly when it is legal and leaves a loss", "[teach]") {
  const Question question{Ask::move, "nim", "3 5 6 2"};
  const auto winning = testing::winning_positions(solve(question.game, question.position));
  for (int first = 0; first <= 4; ++first) {
    for (int last = 0; last <= 3; ++last) {
      const std::string to = std::to_string(first) + " 5 6 " + std::to_string(last);
      CAPTURE(to);
      const bool legal = (first < 3 && last == 2) || (first == 3 && last < 2);
      const bool wins = std::ranges::count(winning, to) > 0;
      if (legal) CHECK(reason(question, to) == (wins ? "correct" : "move-is-answered"));
      if (first == 4 && last == 3) CHECK(reason(question, to) == "not-a-move");
    }
  }
  CHECK(reason(question, "6，5，3") == "correct");
  CHECK(reason(question, "1 2 3") == "not-a-move");
  CHECK(reason(question, "none") == "one-move-is-enough");
  CHECK(reason({Ask::move, "nim", "2 2"}, "none") == "correct");
  CHECK(reason({Ask::move, "nim", "2 1", Play::misere}, "1") == "correct");
  CHECK(reason({Ask::move, "nim", "10^18 7"}, "7 7") == "correct");
}

TEST_CASE("no move is right once play is over", "[teach]") {
  CHECK(reason({Ask::move, "cutting", "1x1 + 2x2"}, "1x1 + 1x2 + 1x2") == "not-a-move");
  CHECK(reason({Ask::move, "1..3", "4", Play::sj}, "1") == "not-a-move");
}

TEST_CASE("a winning move too far down the list to find is not called illegal", "[teach]") {
  // Halving a heap of Kayles always wins, and is the last of its splits.
  const Question question{Ask::move, "kayles", "2000001"};
  CHECK(testing::error_of([&] { mark(question, "1000000 1000000"); }).code() == ErrorCode::limit);
}

TEST_CASE("the move that help gives is accepted in every kind of game", "[teach]") {
  const std::vector<std::pair<std::string, std::string>> positions{
      {"kayles", "7 3"},         {"treblecross", "..X......"},  {"cutting", "4x2 + 3x3"},
      {"wythoff", "(4, 9)"},     {"fibonacci-nim", "(10, 9)"},  {"staircase", "1 2 4 0"},
      {"moore 2", "1 3 6 7"},    {"coins turtles", "0110010"},  {"coins corners", "010/001"},
      {"hackenbush", "0-1 1-2"}, {"hackenbush", "0-1 1-2 0-3"}, {"a = nim\nb = kayles", "a(2) + b(5)"}};
  for (const auto& [game, position] : positions) {
    CAPTURE(game, position);
    const Question question{Ask::move, game, position};
    CHECK(help(question).answer != "none");
    CHECK(reason(question, help(question).answer) == "correct");
  }
  CHECK(reason({Ask::move, "hackenbush", "0-1 1-2 0-3"}, "3-0 1-0") == "correct");
}

TEST_CASE("outcomes, counts and periods are diagnosed", "[teach]") {
  CHECK(reason({Ask::outcome, "1 2 3", "5"}, "loss") == "one-move-is-enough");
  CHECK(reason({Ask::outcome, "1 2 3", "4"}, "win") == "no-move-wins");
  CHECK(reason({Ask::outcome, "1 2 3", "0"}, "win") == "play-is-over");
  CHECK(reason({Ask::outcome, "graph 0->1 1->0", "0"}, "draw") == "correct");
  CHECK(reason({Ask::count, "1 3 4", "4 7"}, "3") == "correct");
  CHECK(reason({Ask::count, "1 3 4", "4 7"}, "1") == "counted-too-few");
  CHECK(reason({Ask::period, "1 3 4", ""}, "14") == "period-is-not-least");
  CHECK(reason({Ask::period, "1 3 4", ""}, "2") == "period-breaks");
  CHECK(reason({Ask::preperiod, "2 4 7", ""}, "8") == "correct");
  CHECK(reason({Ask::preperiod, "2 4 7", ""}, "0") == "repeats-later");
  CHECK(testing::error_of([] { help({Ask::period, "squares", ""}); }).reason() == "question-has-no-answer");
}

TEST_CASE("another question is new, repeatable, and accepts the answer that help gives", "[teach]") {
  const Variation templates{"subtract {1..2}, {3|{4..6}}", "{0..9} {0..9}"};
  for (const Ask ask : {Ask::value, Ask::outcome, Ask::move, Ask::count, Ask::period}) {
    Question question{ask, "subtract 1, 3", "2 2"};
    std::set<std::string> answers;
    for (std::uint32_t seed = 0; seed < 20; ++seed) {
      const Question next = vary(question, templates, seed);
      CAPTURE(next.game, next.position);
      CHECK((next.game != question.game || next.position != question.position));
      CHECK(vary(question, templates, seed).position == next.position);
      CHECK(mark(next, help(next).answer).correct);
      answers.insert(help(next).answer);
      question = next;
    }
    CHECK(answers.size() > 1);
  }
  CHECK(testing::error_of([] { vary({Ask::value, "nim", "1"}, {{}, "{9..3}"}, 0); }).reason() ==
        "bad-template");
}

}  // namespace mexplore::teach
