#include "text/markup.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "text/scanner.hpp"

namespace mexplore {

namespace {

struct Spelling {
  std::string_view name;
  std::string_view plain;
};

constexpr std::array spellings = std::to_array<Spelling>(
    {{",", " "},       {":", " "},           {";", " "},    {" ", " "},      {"quad", " "},   {"qquad", " "},
     {"!", ""},        {"left", ""},         {"right", ""}, {"big", ""},     {"bigl", ""},    {"bigr", ""},
     {"Big", ""},      {"Bigl", ""},         {"Bigr", ""},  {"lbrace", "{"}, {"rbrace", "}"}, {"dots", "..."},
     {"ldots", "..."}, {"cdots", "..."},     {"sim", "~"},  {"times", "*"},  {"cdot", "*"},   {"bmod", "%"},
     {"to", "->"},     {"rightarrow", "->"}, {"le", "<="},  {"leq", "<="},   {"ge", ">="},    {"geq", ">="},
     {"ne", "!="},     {"neq", "!="},        {"in", "∈"},   {"cup", "∪"},    {"oplus", "⊕"}});

void blank_paired_runs(std::string& text, std::size_t open, std::size_t end) {
  const std::size_t inside = std::min(text.find_first_not_of(text[open], open), end);
  const std::size_t marks = inside - open;
  const std::size_t close = end - marks;
  if (close < inside || text.compare(close, marks, text, open, marks) != 0) return;
  const std::size_t language_end = text.find_first_not_of("abcdefghijklmnopqrstuvwxyz+ ", inside);
  const bool is_fence = text[open] == '`' && marks >= 3 && text[language_end] == '\n';
  std::fill_n(&text[open], (is_fence ? language_end : inside) - open, ' ');
  std::fill_n(&text[close], marks, ' ');
}

}  // namespace

std::optional<LatexCommand> latex_command(std::string_view text) {
  if (text.starts_with("{,}") && text.size() > 3 && is_digit(text[3])) return LatexCommand{3, ","};
  if (text.size() < 2 || text[0] != '\\') return std::nullopt;
  // A rule's string escapes a backslash, which then starts no command.
  if (text[1] == '\\') return LatexCommand{2, text.substr(0, 2)};
  std::size_t bytes = 2;
  while (is_letter(text[1]) && bytes < text.size() && is_letter(text[bytes])) ++bytes;
  const std::string_view name = text.substr(1, bytes - 1);
  // First letters settle nearly every comparison, and a text may hold millions of commands.
  const auto known = std::ranges::find_if(
      spellings, [&](const Spelling& one) { return one.name[0] == name[0] && one.name == name; });
  if (known == spellings.end()) return std::nullopt;
  return LatexCommand{bytes, known->plain};
}

void blank_outer_marks(std::string& text) {
  const std::size_t open = text.find_first_not_of(" \n");
  if (open == std::string::npos) return;
  const std::size_t end = text.find_last_not_of(" \n") + 1;
  if (text[open] == '`' || text[open] == '$') blank_paired_runs(text, open, end);
  for (const auto& [opener, closer] : {std::pair{"\\(", "\\)"}, {"\\[", "\\]"}}) {
    if (text.compare(open, 2, opener) != 0 || text.find(closer) != end - 2) continue;
    text.replace(open, 2, "  ").replace(end - 2, 2, "  ");
  }
}

}  // namespace mexplore
