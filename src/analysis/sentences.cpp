// Chooses what to say about a wrong reading: the keys that matter, then what comes of them.
#include <numeric>

#include "analysis/account.h"

namespace lens {
namespace {

Finding say(const char* code, Args args = {}) { return {code, {}, args, Severity::info}; }

/// Why the values are the same although the rule is not.
const char* why_unchanged(const Evidence& e) {
  const Rule& declared = e.declared.rule;
  const Rule& yours = e.yours.rule;
  const Format& format = yours.format;
  const Source::Kind kind = e.declared.source.kind;
  const bool same_place = e.declared.layout().start == e.yours.layout().start;
  if (declared.keys().fingerprint() == yours.keys().fingerprint()) return "declared";
  if (kind == Source::Kind::zeros && !e.accessor.sparse) return "zeros";
  if (format.components() > declared.format.components()) return "extraComponents";
  if (format.component_type != declared.format.component_type) return "smallValues";
  if (yours.stride() != declared.stride() && declared.count == 1) return "oneRow";
  if (!same_place || yours.stride() != declared.stride() || yours.count != declared.count) return "";
  if (format.normalized != declared.format.normalized && is_float(format.component_type)) return "floats";
  if (yours.big_endian && format.component_size() == 1) return "oneByte";
  if (yours.origin != Origin::view) {
    if (e.declared.source.is_decoded()) return "originDecoded";
    return yours.origin == Origin::buffer ? "viewAtZero" : "notInGlb";
  }
  if (!yours.sparse && !e.accessor.sparse) return "notSparse";
  if (!format.padding) return "noPadding";
  if (!yours.decompress && kind == Source::Kind::buffer) return "notCompressed";
  if (!yours.filter && kind != Source::Kind::filtered) return "noFilter";
  if (yours.index_bits == 0) return "";
  return is_float(format.component_type) || format.normalized ? "notIntegers" : "fitsBits";
}

/// The ways in which your rule looks in the wrong place. A stride that only follows the format is
/// told with the format.
void misplacements(const Evidence& e, std::vector<Finding>& causes) {
  const Rule& declared = e.declared.rule;
  const Rule& yours = e.yours.rule;
  if (const i64 shift = e.yours.layout().start - e.declared.layout().start; shift != 0) {
    const char* direction = shift > 0 ? "late" : "early";
    const char* origin = yours.origin == Origin::file ? "file" : "buffer";
    const bool by_origin =
        e.yours.source.origin != e.declared.source.origin && yours.byte_offset == declared.byte_offset;
    causes.push_back(say("OFFSET", {{"case", by_origin ? origin : direction}, {"bytes", std::abs(shift)}}));
  }
  if (yours.stride() != declared.stride() && e.as[Key::byte_stride]) {
    causes.push_back(say("STRIDE", {{"yours", yours.stride()}, {"declared", declared.stride()}}));
  }
}

/// The ways in which it cuts a row into the wrong components.
void misshapings(const Evidence& e, std::vector<Finding>& causes) {
  const Format& was = e.declared.rule.format;
  const Format& now = e.yours.rule.format;
  const bool drifts = e.yours.rule.stride() != e.declared.rule.stride() && !e.as[Key::byte_stride];
  const auto add = [&](Finding cause) {
    cause.facts.add({{"yourStride", e.yours.rule.stride()}, {"declaredStride", e.declared.rule.stride()}});
    causes.push_back(std::move(cause));
  };
  if (now.component_type != was.component_type) {
    const bool same_size = now.component_size() == was.component_size();
    const char* other_size = drifts && now.type == was.type ? "drifts" : "";
    add(say("COMPONENT_TYPE", {{"case", same_size ? "sameSize" : other_size},
                               {"yours", name_of(now.component_type)},
                               {"declared", name_of(was.component_type)},
                               {"yourSize", now.component_size()},
                               {"declaredSize", was.component_size()}}));
  }
  // More components do no harm while the rows stay in place.
  if (now.type != was.type && (drifts || now.components() <= was.components() || now.columns() > 1)) {
    add(say("TYPE", {{"case", drifts ? "drifts" : ""}, {"yours", now.components()}, {"declared", was.components()}}));
  }
  if (const int padded = Format{now.component_type, now.type}.column_stride(); now.column_stride() != padded) {
    add(say("PADDING", {{"yours", now.column_stride()}, {"declared", padded}}));
  }
}

/// The ways in which it makes the wrong number of a component's bytes.
void misconversions(const Evidence& e, std::vector<Finding>& causes) {
  const Rule& yours = e.yours.rule;
  const Format& now = yours.format;
  const bool integers = !is_float(now.component_type);
  if (yours.big_endian && now.component_size() > 1)
    causes.push_back(say("BYTE_ORDER", {{"size", now.component_size()}}));
  if (integers && now.normalized != e.declared.rule.format.normalized) {
    causes.push_back(
        say("NORMALIZED", {{"case", now.normalized ? "on" : "off"}, {"divisor", max_of(now.component_type)}}));
  }
  if (yours.index_base != 0) causes.push_back(say("INDEX_BASE", {{"base", yours.index_base}}));
  if (yours.index_bits != 0 && integers && !now.normalized) {
    causes.push_back(say("INDEX_BITS", {{"bits", yours.index_bits}, {"wrap", i64{1} << yours.index_bits}}));
  }
  if (!yours.sparse && e.accessor.sparse) causes.push_back(say("SPARSE_SKIPPED", {{"rows", e.accessor.sparse->count}}));
}

/// One sentence for each key that has a part in the difference.
std::vector<Finding> causes_of(const Evidence& e) {
  if (e.yours.source.kind == Source::Kind::compressed) {
    return {say("CODEC_SKIPPED", {{"codec", e.accessor.draco ? "Draco" : "meshopt"},
                                  {"stream", e.yours.source.view.size()},
                                  {"decoded", e.declared.source.view.size()}})};
  }
  const Finding count = say("COUNT", {{"yours", e.yours.rule.count}, {"declared", e.declared.rule.count}});
  const bool miscounted = e.yours.rule.count != e.declared.rule.count;
  if (miscounted && e.comparison.changed == 0 && (e.comparison.your_rows > 0 || e.yours.rule.count == 0))
    return {count};
  std::vector<Finding> causes;
  if (const BufferView* view = e.document.view_of(e.accessor);
      view != nullptr && view->meshopt && e.yours.source.kind != e.declared.source.kind) {
    causes.push_back(say("FILTER_SKIPPED", {{"filter", view->meshopt->filter}}));
  }
  misshapings(e, causes);
  misplacements(e, causes);
  misconversions(e, causes);
  if (causes.empty()) causes.push_back(count);
  return causes;
}

/// What comes of starting or stepping wrongly, when the bytes are still taken for the right type.
Finding landing(const Evidence& e) {
  const Layout declared = e.declared.layout();
  const Layout yours = e.yours.layout();
  if (const i64 shift = yours.start - declared.start; yours.stride == declared.stride && shift % declared.stride == 0) {
    return say("SHIFTED", {{"case", shift > 0 ? "later" : "earlier"}, {"rows", std::abs(shift) / declared.stride}});
  }
  const i64 rows = e.yours.present().size();
  const i64 landings = true_landings(declared, yours, e.yours.present().end);
  const i64 period = declared.stride / std::gcd(declared.stride, yours.stride);
  const bool periodic = period > 1 && period <= rows && std::abs(landings * period - rows) < period;
  const char* how_often = periodic ? "period" : "some";
  if (landings == 0) how_often = "never";
  if (landings == rows) how_often = "always";
  // Bytes of the accessor itself can still be the wrong components, or straddle two.
  const int size = yours.format.component_size();
  const bool torn = (yours.start - declared.start) % size != 0 || (yours.stride % size != 0 && rows > 1);
  const char* rest = torn ? "torn" : "shuffled";
  // The last row or two of any late reading run into the next view, which is not the story.
  const auto own = std::ranges::find(e.shares, e.index, &Share::owner);
  if (!torn && (own == e.shares.end() || own->share < 0.95)) rest = "strays";
  if (landings == rows) rest = "";
  return say("LANDING", {{"case", how_often},
                         {"hint", rest},
                         {"period", period},
                         {"some", landings},
                         {"all", rows},
                         {"row", e.comparison.first_difference}});
}

}  // namespace

i64 true_landings(const Layout& declared, const Layout& yours, i64 rows) {
  // Landings repeat with a period, so only the first has to be searched for.
  const Interval starts{declared.start, declared.address(std::max<i64>(declared.count - 1, 0)) + yours.format.size()};
  const Interval inside =
      Layout{yours.format, yours.start, yours.stride, declared.count > 0 ? rows : 0}.rows_in(starts);
  const i64 period = declared.stride / std::gcd(declared.stride, yours.stride);
  for (i64 row = inside.begin; row < std::min(inside.end, inside.begin + period); ++row) {
    if ((yours.address(row) - declared.start) % declared.stride == 0) return ceil_div(inside.end - row, period);
  }
  return 0;
}

std::vector<Finding> sentences_for(const Evidence& e) {
  const Comparison& c = e.comparison;
  if (c.first_difference < 0 && c.absent == e.declared.rule.count - c.declared_rows)
    return {say("UNCHANGED", {{"case", why_unchanged(e)}})};
  std::vector<Finding> sentences = causes_of(e);
  const std::string code = sentences[0].code;
  const bool strays = std::ranges::any_of(e.shares, [&](const Share& share) { return share.owner != e.index; });
  const bool only_moved = std::ranges::all_of(sentences, [](const Finding& cause) {
    return cause.code == "STRIDE" || cause.code == "OFFSET" ||
           (cause.code == "TYPE" && cause.facts.find("case")->text == "drifts");
  });
  if (only_moved && c.changed > 0 && e.yours.present().size() > 0) {
    sentences.push_back(landing(e));
  } else if (c.changed > 0) {
    const char* extent = c.changed == c.declared_rows ? "all" : "";
    sentences.push_back(say("CHANGED", {{"case", extent},
                                        {"hint", strays && code != "CODEC_SKIPPED" ? "alsoStrays" : ""},
                                        {"some", c.changed},
                                        {"all", c.declared_rows},
                                        {"row", c.first_difference}}));
  } else if (c.extra > 0) {
    sentences.push_back(say("EXTRA", {{"hint", strays ? "alsoStrays" : ""}, {"some", c.extra}}));
  }
  if (c.absent > 0) {
    sentences.push_back(
        say("FALLS_OFF",
            {{"case", e.yours.layout().start < e.yours.source.reach.begin ? "outside" : ""}, {"some", c.absent}}));
  }
  return sentences;
}

}  // namespace lens
