#include "analysis/account.h"

#include "analysis/owners.h"
#include "mesh/elements.h"

namespace lens {
namespace {

RuleInUse describe(const Placement& placement, bool is_indices) {
  const Format& format = placement.rule.format;
  return {placement.rule.keys(),    placement.source.kind, placement.source.origin,
          placement.layout().start, format.components(),   format.columns(),
          format.column_stride(),   format.size(),         api_refusals(placement, is_indices)};
}

std::vector<Share> shares_of(Sources& sources, int accessor, const Placement& yours) {
  if (yours.source.kind == Source::Kind::zeros) return {};
  const Interval rows = yours.present();
  const Layout layout = yours.layout();
  const Owners owners(sources, accessor, yours.source, layout.bytes_of(rows));
  std::vector<Share> shares;
  const i64 picks = std::min<i64>(rows.size(), 1024);
  for (i64 i = 0; i < picks; ++i) {
    const i64 address = layout.address(rows.begin + scattered(i, picks, rows.size()));
    for (int c = 0; c < layout.format.components(); ++c) {
      const int owner = owners.at(address + layout.format.offset_of(c));
      auto entry = std::ranges::find(shares, owner, &Share::owner);
      if (entry == shares.end()) entry = shares.insert(entry, {owner});
      entry->share += 1.0 / static_cast<double>(picks * layout.format.components());
      for (; entry != shares.begin() && entry->share > (entry - 1)->share + 1e-9; --entry)
        std::iter_swap(entry, entry - 1);
    }
  }
  return shares;
}

/// How many rows an accessor has under the overrides; -1 if that cannot be told.
i64 count_of(Sources& sources, const Overrides& overrides, int accessor) {
  const PartialRule as = rule_for(sources.document(), overrides, accessor);
  const auto rule = accessor >= 0 ? sources.declared(accessor, as) : pending();
  return rule ? rule->with(as).count : -1;
}

std::optional<Finding> primitive_sentence(Sources& sources, const AccountRequest& request, const Primitive& primitive,
                                          const PrimitiveRule& declared, const PrimitiveRule& yours) {
  const auto elements = [&](const PrimitiveRule& rule, const Overrides& overrides) {
    return element_count(rule.mode, count_of(sources, overrides,
                                             rule.indexed ? primitive.indices : primitive.attributes.find("POSITION")));
  };
  const auto say = [&](const char* code) {
    return Finding(code, {},
                   {{"mode", static_cast<int>(yours.mode)},
                    {"declaredMode", static_cast<int>(declared.mode)},
                    {"elements", elements(yours, request.overrides)},
                    {"declaredElements", elements(declared, {})}},
                   Severity::info);
  };
  if (yours.indexed != declared.indexed) return say(yours.indexed ? "INDICES_ASSUMED" : "INDICES_IGNORED");
  if (yours.mode != declared.mode) return say("MODE");
  if (!yours.transform) {
    const int position = primitive.attributes.find("POSITION");
    const bool quantized = position >= 0 && sources.document().accessors[position].component_type < ComponentType::f32;
    return say(quantized ? "TRANSFORM_QUANTIZED" : "TRANSFORM");
  }
  if (yours.clockwise) return say(corners_of(yours.mode) == 3 ? "WINDING" : "WINDING_IDLE");
  return {};
}

void account_for_accessor(Sources& sources, const AccountRequest& request, const Primitive* primitive, const Memo* memo,
                          Account& account) {
  const Document& document = sources.document();
  const int index = request.accessor;
  const Accessor& accessor = document.accessors[index];
  const bool is_indices = std::ranges::find(accessor.uses, Role::indices, &Use::role) != accessor.uses.end();
  account.as = rule_for(document, request.overrides, index);
  const auto declared = sources.place(index, {});
  const auto yours = sources.place(index, account.as);
  if (declared) account.declared = describe(*declared, is_indices);
  if (yours) account.yours = describe(*yours, is_indices);
  if (sources.asset().excerpt() != nullptr) {
    const auto reading = read(sources, index, {});
    account.rows_kept = reading ? reading->rule.count - reading->absent : 0;
  }
  if (!declared || !yours) {
    // The rule is still worth showing when only its bytes are missing.
    if (const auto rule = sources.declared(index, account.as)) {
      if (!declared) account.declared = describe({*rule, {}}, is_indices);
      if (!yours) account.yours = describe({rule->with(account.as), {}}, is_indices);
    }
    account.sentences.push_back(*(yours ? declared.error() : yours.error()));
    return;
  }
  const i64 vertices = is_indices && primitive != nullptr
                           ? count_of(sources, request.overrides, primitive->attributes.find("POSITION"))
                           : -1;
  if (account.as.empty()) return;
  const auto comparison = compare(sources, index, account.as, vertices, memo);
  if (!comparison) {
    account.sentences.push_back(*comparison.error());
    return;
  }
  account.comparison = *comparison;
  account.shares = shares_of(sources, index, *yours);
  account.sentences =
      sentences_for({document, accessor, account.as, *declared, *yours, *comparison, account.shares, index, vertices});
}

}  // namespace

Result<Account> account_for(Sources& sources, const AccountRequest& request, const Memo* memo) {
  const Document& document = sources.document();
  const Primitive* primitive = document.primitive(request.mesh, request.primitive);
  Account account{.paint = paint_for(request.semantic)};
  if (document.accessors.has(request.accessor)) account_for_accessor(sources, request, primitive, memo, account);
  if (primitive != nullptr) {
    const PrimitiveRule declared = rule_for(document, {}, request.mesh, request.primitive);
    const PrimitiveRule yours = rule_for(document, request.overrides, request.mesh, request.primitive);
    account.declared_primitive = declared.keys();
    account.your_primitive = yours.keys();
    if (auto sentence = primitive_sentence(sources, request, *primitive, declared, yours))
      account.sentences.push_back(std::move(*sentence));
  }
  if (sources.asset().store().waiting()) return pending();
  return account;
}

}  // namespace lens
