// The facts that name the wrong line of a loader. The "case" of each is the id of its mistake, if the table has it.
#include "accessor/owners.h"
#include "describe/sentences.h"
#include "explain/search/report.h"

namespace lens::explain {
namespace {

const char* component_case(ComponentType declared, ComponentType yours) {
  if (is_float(declared) || is_float(yours) || size_of(declared) != size_of(yours)) return "";
  return is_unsigned(yours) ? "unsigned" : "signed";
}

}  // namespace

std::vector<Finding> slips_of(Sources& sources, const Match& match, const Placement& declared, const Placement& yours) {
  const Rule& right = declared.rule;
  const Rule& wrong = yours.rule;
  const ComponentType type = right.format.component_type;
  std::vector<Finding> slips;
  const auto add = [&](Key key, Code code, Args args = {}, const char* otherwise = "") {
    if (match.as[key])
      slips.emplace_back(code, "", args, Severity::info).facts.add({{"case", match.mistakes.id_on(key, otherwise)}});
  };

  add(Key::decompress, Code::slip_decompress,
      {{"codec", sources.document().accessors[match.accessor].draco ? "Draco" : "meshopt"}});
  add(Key::filter, Code::slip_filter);
  add(Key::component_type, Code::slip_component_type,
      {{"yours", name_of(wrong.format.component_type)},
       {"yourSize", wrong.format.component_size()},
       {"declared", name_of(type)},
       {"declaredSize", size_of(type)},
       {"code", static_cast<int>(type)}},
      component_case(type, wrong.format.component_type));
  add(Key::type, Code::slip_type,
      {{"yours", wrong.format.components()},
       {"declared", right.format.components()},
       {"type", name_of(right.format.type)}});
  const ComponentType divided = is_float(type) ? wrong.format.component_type : type;
  add(Key::normalized, Code::slip_normalized,
      {{"divisor", is_float(divided) ? 1 : max_of(wrong.format.normalizes() ? wrong.format.component_type : divided)}});
  add(Key::byte_order, Code::slip_byte_order);
  add(Key::padding, Code::slip_padding,
      {{"yours", wrong.format.column_stride()}, {"declared", (wrong.format.column_stride() + 3) / 4 * 4}});
  const char* unnamed_stride = right.byte_stride == 0 ? "packed" : "";
  add(Key::byte_stride, Code::slip_stride,
      {{"yours", wrong.stride()}, {"declared", right.stride()}, {"size", size_of(type)}},
      wrong.stride() == right.stride() ? "right" : unnamed_stride);
  add(Key::origin, Code::slip_origin, {{"view", declared.source.origin}, {"header", declared.source.extent.offset}});
  add(Key::byte_offset, Code::slip_offset,
      {{"shift", std::abs(wrong.byte_offset - right.byte_offset)},
       {"declared", right.byte_offset},
       {"view", declared.source.origin},
       {"start", declared.layout().start},
       {"size", size_of(type)}},
      wrong.byte_offset > right.byte_offset ? "late" : "early");
  add(Key::count, Code::slip_count, {{"yours", wrong.count}, {"declared", right.count}});
  const auto& sparse = sources.document().accessors[match.accessor].sparse;
  add(Key::sparse, Code::slip_sparse, {{"rows", sparse ? sparse->count : 0}});
  add(Key::index_bits, Code::slip_index_bits,
      {{"bits", wrong.index_bits}, {"wraps", i64{1} << wrong.index_bits}, {"declared", name_of(type)}});
  add(Key::index_base, Code::slip_index_base, {{"base", std::abs(wrong.index_base)}},
      wrong.index_base < 0 ? "indices-plus-one" : "indices-from-one");

  say_also(slips, key_departures(match.as, match.as.without(ChainStage::values)));

  if ((match.as[Key::byte_offset] || match.as[Key::origin]) && yours.source.kind != Source::Kind::zeros) {
    const i64 at = yours.layout().address(match.first);
    const int owner = Owners(sources, match.accessor, yours.source, {at, at + 1}).at(at);
    if (owner != match.accessor && (owner >= 0 || owner == kHeader))
      slips.emplace_back(Code::lands_in, "", Args{{"case", owner >= 0 ? "accessor" : "header"}, {"other", owner}},
                         Severity::info);
  }
  return slips;
}

}  // namespace lens::explain
