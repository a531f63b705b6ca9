// Naming the line of a loader that is wrong, from the arithmetic between its rule and the declared one.
#include "accessor/owners.h"
#include "explain/search/report.h"

namespace lens::explain {
namespace {

const char* stride_case(const Rule& declared, const Rule& yours) {
  const i64 size = declared.format.component_size();
  if (yours.stride() == declared.stride()) return "right";
  if (declared.byte_stride != 0 && yours.stride() == yours.format.packed_stride()) return "ignored";
  if (size > 1 && yours.stride() == times(declared.stride(), size)) return "scaled";
  if (size > 1 && yours.stride() * size == declared.stride()) return "components";
  return declared.byte_stride == 0 ? "packed" : "other";
}

const char* offset_case(const Placement& declared, const Placement& yours) {
  const i64 own = declared.rule.byte_offset;
  const i64 shift = yours.rule.byte_offset - own;
  const i64 size = declared.rule.format.component_size();
  const i64 view = declared.source.origin;
  if (yours.rule.byte_offset == 0) return "dropped";
  if (shift == view) return "viewTwice";
  if (shift == own) return "twice";
  const bool scaled =
      own >= 0 && view >= 0 && (yours.rule.byte_offset == times(own, size) || shift == times(own + view, size - 1));
  if (scaled) return "scaled";
  return shift > 0 ? "late" : "early";
}

const char* component_case(ComponentType declared, ComponentType yours) {
  if (is_float(declared) || is_float(yours) || size_of(declared) != size_of(yours)) return "other";
  return is_unsigned(yours) ? "unsigned" : "signed";
}

const char* count_case(const Placement& declared, const Rule& yours) {
  const i64 view = declared.source.view.size();
  if (yours.count == view / yours.stride() || yours.count == view / yours.format.packed_stride()) return "view";
  if (declared.rule.format.type == Type::scalar && yours.count == times(declared.rule.count, 3)) return "triangles";
  return yours.count == times(declared.rule.count, yours.format.components()) ? "components" : "other";
}

}  // namespace

std::vector<Finding> slips_of(Sources& sources, const Match& match, const Placement& declared, const Placement& yours) {
  const Rule& right = declared.rule;
  const Rule& wrong = yours.rule;
  const ComponentType type = right.format.component_type;
  std::vector<Finding> slips;
  const auto add = [&](Key key, Code code, Args args = {}) {
    if (match.as[key]) slips.emplace_back(code, "", args, Severity::info);
  };

  add(Key::decompress, Code::slip_decompress,
      {{"codec", sources.document().accessors[match.accessor].draco ? "Draco" : "meshopt"}});
  add(Key::filter, Code::slip_filter);
  add(Key::component_type, Code::slip_component_type,
      {{"case", component_case(type, wrong.format.component_type)},
       {"yours", name_of(wrong.format.component_type)},
       {"yourSize", wrong.format.component_size()},
       {"declared", name_of(type)},
       {"declaredSize", size_of(type)},
       {"code", static_cast<int>(type)}});
  add(Key::type, Code::slip_type,
      {{"yours", wrong.format.components()},
       {"declared", right.format.components()},
       {"type", name_of(right.format.type)}});
  const ComponentType divided = is_float(type) ? wrong.format.component_type : type;
  add(Key::normalized, Code::slip_normalized,
      {{"case", wrong.format.normalized ? "applied" : "ignored"},
       {"divisor", is_float(divided) ? 1 : max_of(wrong.format.normalizes() ? wrong.format.component_type : divided)}});
  add(Key::byte_order, Code::slip_byte_order);
  add(Key::padding, Code::slip_padding,
      {{"yours", wrong.format.column_stride()}, {"declared", (wrong.format.column_stride() + 3) / 4 * 4}});
  add(Key::byte_stride, Code::slip_stride,
      {{"case", stride_case(right, wrong)},
       {"yours", wrong.stride()},
       {"declared", right.stride()},
       {"size", size_of(type)}});
  add(Key::origin, Code::slip_origin,
      {{"case", wrong.origin == Origin::file ? "file" : "buffer"},
       {"view", declared.source.origin},
       {"header", declared.source.extent.offset}});
  add(Key::byte_offset, Code::slip_offset,
      {{"case", offset_case(declared, yours)},
       {"shift", std::abs(wrong.byte_offset - right.byte_offset)},
       {"declared", right.byte_offset},
       {"view", declared.source.origin},
       {"start", declared.layout().start},
       {"size", size_of(type)}});
  add(Key::count, Code::slip_count,
      {{"case", count_case(declared, wrong)}, {"yours", wrong.count}, {"declared", right.count}});
  const auto& sparse = sources.document().accessors[match.accessor].sparse;
  add(Key::sparse, Code::slip_sparse, {{"rows", sparse ? sparse->count : 0}});
  add(Key::index_bits, Code::slip_index_bits,
      {{"bits", wrong.index_bits}, {"wraps", i64{1} << wrong.index_bits}, {"declared", name_of(type)}});
  add(Key::index_base, Code::slip_index_base,
      {{"case", wrong.index_base < 0 ? "added" : "taken"}, {"base", std::abs(wrong.index_base)}});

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
