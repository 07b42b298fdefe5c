#include "teach/question.hpp"

#include <algorithm>
#include <utility>

#include "teach/examiners.hpp"
#include "teach/formula_slips.hpp"
#include "teach/row_advice.hpp"
#include "text/numbers.hpp"

namespace mexplore::teach {
namespace {

/// In plain decimal. Digits are kept as text, since a value may be wider than any integer.
std::string read_answer_number(std::string_view answer) {
  const Source source(answer, Argument::claim);
  Scanner text(source);
  text.skip_blanks();
  std::string_view digits = text.rest().substr(0, text.rest().find_last_not_of(" \n") + 1);
  if (!digits.empty() && std::ranges::all_of(digits, is_digit)) {
    digits.remove_prefix(std::min(digits.find_first_not_of('0'), digits.size() - 1));
    return std::string(digits);
  }
  const Word number = read_number(text);
  text.expect_end();
  return std::to_string(number);
}

Advice diagnose(const Question& question, const std::string& answer) {
  switch (question.ask) {
    case Ask::value:
      if (auto advice = diagnose_formula(question, saturated(answer))) return *advice;
      if (auto advice = diagnose_row_value(question, saturated(answer))) return *advice;
      return diagnose_value(question, answer);
    case Ask::mex:
      return diagnose_mex(question, answer);
    case Ask::outcome:
      return diagnose_outcome(question, answer);
    case Ask::count:
      return diagnose_count(question, answer);
    default:
      return diagnose_period(question, answer);
  }
}

Help general_help(const Question& question) {
  switch (question.ask) {
    case Ask::value:
      return help_with_value(question);
    case Ask::mex:
      return help_with_mex(question);
    case Ask::outcome:
      return help_with_outcome(question);
    case Ask::move:
      return help_with_move(question);
    case Ask::count:
      return help_with_count(question);
    default:
      return help_with_period(question);
  }
}

}  // namespace

Help help(const Question& question) { return with_row_advice(question, general_help(question)); }

Marking mark(const Question& question, std::string_view answer) {
  if (question.ask == Ask::move) return mark_move(question, answer);
  const std::string given = question.ask == Ask::outcome ? std::string(answer) : read_answer_number(answer);
  Help known = help(question);
  if (given == known.answer) return {true, std::move(known.working)};
  return {false, diagnose(question, given)};
}

}  // namespace mexplore::teach
