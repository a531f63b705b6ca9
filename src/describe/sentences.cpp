// Chooses what to say about a wrong reading: the keys that matter, then what comes of them.
#include "describe/sentences.h"

#include <numeric>

namespace lens {
namespace {

/// Other owners' bytes are mentioned only above this share of your values: the last row or two of any reading
/// that starts late run into the next view.
constexpr double kLeastStrayShare = 0.05;

/// Why keys that are not as declared cannot bear on the accessor. With several, the reason of one.
const char* why_no_effect(const Evidence& e) {
  const Rule& declared = e.declared.rule;
  const Rule& yours = e.yours.rule;
  const Format& format = yours.format;
  const Source& source = e.declared.source;
  if (source.kind == Source::Kind::zeros && !e.accessor.sparse) return "zeros";
  if (format.normalized != declared.format.normalized && is_float(format.component_type)) return "floats";
  if (yours.big_endian) return "oneByte";
  if (yours.origin != Origin::view && source.is_decoded()) return "originDecoded";
  if (source.kind == Source::Kind::buffer) {
    if (yours.origin == Origin::buffer && source.view.begin == 0) return "viewAtZero";
    if (yours.origin == Origin::file && source.extent.offset == 0) return "notInGlb";
  }
  if (!yours.sparse || yours.sparse_big_endian) return e.accessor.sparse ? "oneByte" : "notSparse";
  if (!format.padding) return "noPadding";
  if (!yours.decompress) return "notCompressed";
  if (!yours.filter) return "noFilter";
  if (yours.index_bits != 0) return is_float(format.component_type) || format.normalized ? "notIntegers" : "fitsBits";
  if (yours.changes != ValueChanges{}) return "otherFormat";
  if (source.kind == Source::Kind::zeros) return "noBase";
  return yours.storage.overrun && e.comparison.absent == 0 ? "noOverrun" : "";
}

/// Why the values are the same although the rule may not be.
const char* why_unchanged(const Evidence& e, const std::vector<Finding>& causes) {
  const Rule& declared = e.declared.rule;
  const Rule& yours = e.yours.rule;
  if (declared.keys().fingerprint() == yours.keys().fingerprint()) return "declared";
  if (yours.format.components() > declared.format.components()) {
    const bool in_place = causes.empty() && e.yours.source.kind != Source::Kind::zeros;
    return in_place ? "extraComponents" : "moreComponents";
  }
  if (causes.empty()) return why_no_effect(e);
  if (e.comparison.your_rows == 0) return "noRows";
  if (causes.size() > 1) return "";
  const Code code = causes[0].code;
  if (code == Code::component_type) return "smallValues";
  if (code == Code::stride && declared.count == 1) return "oneRow";
  if (yours.changes_values()) return "sameValues";
  return code == Code::index_bits ? "fitsBits" : "";
}

/// Of the rows `rows` of `yours`, how many start exactly where a row of `declared` does.
i64 true_landings(const Layout& declared, const Layout& yours, Interval rows) {
  // Landings repeat with a period, so only the first has to be searched for.
  const Interval starts{declared.start, declared.address(std::max<i64>(declared.count - 1, 0)) + yours.format.size()};
  const Interval inside = rows.within(yours.rows_in(starts));
  const i64 period = declared.stride / std::gcd(declared.stride, yours.stride);
  for (i64 row = inside.begin; row < std::min(inside.end, inside.begin + period); ++row) {
    if ((yours.address(row) - declared.start) % declared.stride == 0) return ceil_div(inside.end - row, period);
  }
  return 0;
}

/// What is seen to be in a sample of the rows that land on no true one; null if nothing is.
const char* what_strays_hold(const Evidence& e) {
  const Layout declared = e.declared.layout();
  const Layout yours = e.yours.layout();
  const Interval rows = e.yours.present();
  const i64 picks = std::min(rows.size(), kSampledRows);
  bool shuffled = false;
  for (i64 i = 0; i < picks; ++i) {
    const i64 start = yours.address(rows.begin + scattered(i, picks, rows.size()));
    if ((start - declared.start) % declared.stride == 0) continue;
    for (int c = 0; c < yours.format.components(); ++c) {
      const i64 address = start + yours.format.offset_of(c);
      const auto cell = declared.cell_at(address);
      if (!cell) continue;
      if (address != declared.address(cell->row) + declared.format.offset_of(cell->component)) return "torn";
      shuffled = shuffled || cell->component != c;
    }
  }
  double others = 0;
  for (const Share& share : e.shares) others += share.owner != e.index ? share.share : 0;
  if (others > (shuffled ? kLeastStrayShare : 0)) return "strays";
  return shuffled ? "shuffled" : nullptr;
}

/// What comes of starting or stepping wrongly, when the bytes are still taken for the right type.
std::optional<Finding> landing(const Evidence& e) {
  const Layout declared = e.declared.layout();
  const Layout yours = e.yours.layout();
  const Interval present = e.yours.present();
  if (const i64 shift = e.shift(); yours.stride == declared.stride && shift % declared.stride == 0) {
    // The sentence names a row of each reading, and both must be there.
    const i64 rows = shift / declared.stride;
    if (present.contains(std::max<i64>(-rows, 0)) && e.declared.present().contains(std::max<i64>(rows, 0)))
      return say(Code::shifted, {{"case", shift > 0 ? "later" : "earlier"}, {"rows", std::abs(rows)}});
  }
  const i64 rows = present.size();
  const i64 landings = true_landings(declared, yours, present);
  const i64 period = declared.stride / std::gcd(declared.stride, yours.stride);
  const bool periodic = period > 1 && period <= rows && std::abs(landings * period - rows) < period;
  const char* how_often = periodic ? "period" : "some";
  if (landings == 0) how_often = "never";
  const char* rest = what_strays_hold(e);
  if (landings == rows) {
    how_often = "always";
    rest = rows > 1 && yours.stride > declared.stride ? "" : nullptr;
  }
  if (rest == nullptr) return {};
  return say(Code::landing, {{"case", how_often},
                             {"hint", rest},
                             {"period", period},
                             {"every", yours.stride / declared.stride},
                             {"some", landings},
                             {"all", rows},
                             {"row", e.comparison.first_difference}});
}

/// Whether each of your rows is made of the file's own bytes, as a true row would be, only in another place.
bool is_only_moved(const Evidence& e, const std::vector<Finding>& causes) {
  const Format& was = e.declared.rule.format;
  const Format& now = e.yours.rule.format;
  // Padding puts the later components of one type where the other does not have them.
  const int last = std::min(was.components(), now.components()) - 1;
  if (was.offset_of(last) != now.offset_of(last)) return false;
  if (e.accessor.sparse || (e.yours.source.is_decoded() && e.yours.rule.storage.offset != 0)) return false;
  return std::ranges::all_of(causes, [](const Finding& cause) {
    const Code code = cause.code;
    return code == Code::stride || code == Code::offset || code == Code::buffer_offset || code == Code::count ||
           (code == Code::type && cause.facts.find("case")->text == "drifts");
  });
}

std::optional<Finding> outcome_of(const Evidence& e, const std::vector<Finding>& causes) {
  const Comparison& c = e.comparison;
  const bool strays = e.yours.source.kind != Source::Kind::compressed &&
                      std::ranges::any_of(e.shares, [&](const Share& share) { return share.owner != e.index; });
  const char* hint = strays ? "alsoStrays" : "";
  if (c.changed == 0) {
    const bool is_intact =
        c.declared_rows > 0 && c.first_difference >= c.declared_rows && c.your_rows == c.declared_rows + c.extra;
    if (c.extra == 0 || !is_intact || e.is_partial) return {};
    return say(Code::extra, {{"hint", hint}, {"some", c.extra}});
  }
  if (is_only_moved(e, causes)) {
    if (auto sentence = landing(e)) return sentence;
  }
  return say(Code::changed, {{"case", c.changed == e.declared.rule.count ? "all" : ""},
                             {"hint", hint},
                             {"some", c.changed},
                             {"all", c.declared_rows},
                             {"row", c.first_difference}});
}

Finding absent_rows(const Evidence& e) {
  const char* where = e.yours.layout().start < e.yours.source.reach.begin ? "outside" : "";
  if (e.yours.source.is_decoded()) where = "decoded";
  if (e.substitutes()) where = "sparse";
  return say(Code::falls_off, {{"case", where}, {"some", e.comparison.absent}});
}

}  // namespace

std::vector<Finding> sentences_for(const Evidence& e) {
  const Comparison& c = e.comparison;
  const Rule& declared = e.declared.rule;
  const Rule& yours = e.yours.rule;
  std::vector<Finding> said = departures(e);
  const bool miscounted = yours.count != declared.count;
  const bool differs = c.first_difference >= 0;
  if (!differs && !miscounted && (said.empty() || !e.is_partial))
    return {say(Code::unchanged, {{"case", why_unchanged(e, said)}})};

  // Where the rows that both counts ask for agree, and there are no more of yours, the count is all that matters.
  const bool shared_differ = differs && c.first_difference < std::min(yours.count, declared.count);
  if (!shared_differ && yours.count < declared.count && !e.is_partial) said.clear();
  if (shared_differ && said.empty()) {
    // Only how far a row reaches, or how far the buffer does, is left to decide which rows are there.
    if (yours.format.type != declared.format.type) said.push_back(type_departure(e));
    if (yours.storage != Storage{}) said.push_back(say(Code::overrun));
  }
  if (miscounted) said.push_back(say(Code::count, {{"yours", yours.count}, {"declared", declared.count}}));
  if (auto outcome = outcome_of(e, said)) said.push_back(std::move(*outcome));
  if (c.absent > 0) said.push_back(absent_rows(e));
  return said;
}

}  // namespace lens
