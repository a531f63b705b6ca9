#include "explain/explain.h"

#include "core.h"

namespace lens::wire {

/// A cursor comes back with the matches that it left with.
template <>
void from_js(const val& from, std::vector<explain::Match>& items) {
  items = emscripten::vecFromJSArray<explain::Match>(from);
}

void bind_explain(CoreClass& core) {
  using explain::Cursor;
  using explain::Explanation;
  using explain::Match;
  using explain::Progress;

  emscripten::register_type<std::vector<Match>>("ExplainMatch[]");
  emscripten::register_type<std::vector<Explanation>>("Explanation[]");
  emscripten::register_optional<Cursor>();
  emscripten::register_optional<Progress>();
  Record<Match>("ExplainMatch")
      .field<&Match::accessor>("accessor")
      .field<&Match::as>("as")
      .field<&Match::first>("first")
      .field<&Match::transcript>("transcript")
      .field<&Match::cost>("cost")
      .field<&Match::rule_cost>("ruleCost");
  Record<Cursor>("ExplainCursor")
      .field<&Cursor::unit>("unit")
      .field<&Cursor::job>("job")
      .field<&Cursor::part>("part")
      .field<&Cursor::work>("work")
      .field<&Cursor::matches>("matches");
  Record<Explanation>("Explanation")
      .field<&Explanation::accessor>("accessor")
      .field<&Explanation::as>("as")
      .field<&Explanation::first>("first")
      .field<&Explanation::rows>("rows")
      .field<&Explanation::settled>("settled")
      .field<&Explanation::sentences>("sentences");
  Record<Progress>("ExplainProgress")
      .field<&Progress::done>("done")
      .field<&Progress::total>("total")
      .field<&Progress::cursor>("cursor")
      .field<&Progress::matches>("matches")
      .field<&Progress::sentences>("sentences");

  core.function(
      "explain(printed, accessor, cursor)",
      +[](Core& self, const std::string& printed, int accessor, std::optional<Cursor> cursor) {
        return self.answer(explain::step(self.sources(), printed, accessor, std::move(cursor).value_or(Cursor{})));
      });
}

}  // namespace lens::wire
