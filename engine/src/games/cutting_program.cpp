#include "games/cutting_program.hpp"

#include <algorithm>

namespace mexplore {

// NOLINTNEXTLINE(misc-no-recursion): the recursion is the subject, and the sides are short
int CuttingProgram::value(Word width, Word height) {
  const auto name = [&](Word wide, Word high) { return game_.write_part(std::array{wide, high}); };
  auto& known = known_.at(static_cast<std::size_t>(width)).at(static_cast<std::size_t>(height));
  if (known) return *known;
  calls_.push_back(name(width, height));
  std::vector<int> own;
  const std::vector<int>& seen = shared_ ? global_ : own;
  global_.clear();
  steps_.push_back({TraceEvent::clear, calls_, {}, 0, seen, own});
  for (const bool across : {false, true}) {
    for (Word cut = 2; cut + 2 <= (across ? height : width); ++cut) {
      const auto first = across ? std::array{width, cut} : std::array{cut, height};
      const auto second = across ? std::array{width, height - cut} : std::array{width - cut, height};
      int mark = value(first[0], first[1]);
      mark ^= value(second[0], second[1]);
      own.push_back(mark);
      global_.push_back(mark);
      steps_.push_back({TraceEvent::mark,
                        calls_,
                        {name(first[0], first[1]), name(second[0], second[1])},
                        mark,
                        seen,
                        own});
    }
  }
  int mex = 0;
  while (std::ranges::count(seen, mex) > 0) ++mex;
  steps_.push_back({TraceEvent::answer, calls_, {}, mex, seen, own});
  calls_.pop_back();
  known = mex;
  return mex;
}

}  // namespace mexplore
