#include "excerpt/coverage.h"

#include "accessor/owners.h"

namespace lens {

void Coverage::add_rows(int accessor, int view, const Placement& placement, const Runs& rows, bool declared) {
  using enum Source::Kind;
  const Source& source = placement.source;
  if (source.kind == zeros) return;
  std::pair key(Layer::Kind::buffer, source.buffer);
  if (source.is_decoded()) key = {source.kind == filtered ? Layer::Kind::filtered : Layer::Kind::decoded, view};
  if (source.is_decoded() && view < 0) key = {Layer::Kind::draco, accessor};
  Patch& patch = patches_.try_emplace(key, Patch{source, accessor}).first->second;

  const Layout layout = placement.layout();
  const Interval present = placement.present();
  const Withheld::Space& withheld = withheld_.of(source, view);
  std::vector<Interval> addresses;
  for (const Interval wanted : rows.list()) {
    for (i64 row = wanted.within(present).begin; row < wanted.within(present).end; ++row) {
      // Not the gaps between rows, where other attributes lie. An excerpt of an excerpt has holes too.
      const Interval bytes = layout.bytes_of({row, row + 1});
      if (!source.holds(bytes)) continue;
      if (const auto kind = withheld.at(bytes)) {
        left_out_.insert(*kind);
        continue;
      }
      if (addresses.empty() || bytes.begin > addresses.back().end) addresses.push_back(bytes);
      addresses.back().end = bytes.end;
    }
  }
  patch.kept.add(addresses);
  if (!declared) return;
  for (Interval& bytes : addresses) bytes = bytes.within(source.view);
  patch.declared.add(std::move(addresses));
}

Result<void> Coverage::add_sparse(int accessor, const Sparse& sparse, const Rule& rule, const Runs& rows,
                                  bool declared) {
  const Layer* before = sources_.asset().layer(Layer::Kind::rows, accessor);
  std::vector<Interval> known;
  for (const Interval run : rows.list()) {
    if (before == nullptr) {
      known.push_back(run);
      continue;
    }
    for (const auto& kept : sources_.asset().store().sparse_file(before->file)->runs(run))
      known.push_back(run.within(kept.place));
  }
  Runs& known_rows = patches_[{Layer::Kind::rows, accessor}].kept;
  const Reading indices = LENS_TRY(read_sparse_indices(sources_, accessor, rule));
  const Placement stored{indices.rule, LENS_TRY(sources_.of_view(sparse.indices_view, indices.rule))};
  // Which rows are replaced would give the indices away, so no row is known.
  if (const auto kind = withheld_.in_any_row(stored, sparse.indices_view)) {
    left_out_.insert(*kind);
    return {};
  }
  known_rows.add(std::move(known));

  std::vector<Interval> found;
  for (i64 position = 0; position < indices.rows; ++position) {
    if (rows.contains(row_named(indices, position))) found.push_back({position, position + 1});
  }
  const Runs positions(std::move(found));
  add_rows(accessor, sparse.indices_view, stored, positions, true);
  add_rows(accessor, sparse.values_view, LENS_TRY(place_sparse_values(sources_, sparse, rule)), positions, declared);
  return {};
}

Result<void> Coverage::add(int accessor, const PartialRule& as, const Runs& rows) {
  const Accessor& entry = sources_.document().accessors[accessor];
  // These make another buffer of the same data, and an excerpt has one set of addresses for each.
  if (Rule{}.with(as).storage != Storage{}) return fail(Code::not_for_an_excerpt, entry.json.pointer());
  const auto placement = sources_.place(accessor, as);
  Error error = error_of(placement);
  if (placement) {
    add_rows(accessor, entry.own_view(), *placement, rows, as.empty());
    if (entry.sparse) error = error_of(add_sparse(accessor, *entry.sparse, placement->rule, rows, as.empty()));
  }
  if (error && error->code == Code::out_of_memory) return std::unexpected(error);
  return {};
}

bool Coverage::add_broken_stream(int accessor, i64 most) {
  const Error error = error_of(sources_.place(accessor, {}));
  if (!error || !name_of(error->code).ends_with("_DECODE_FAILED")) return true;
  const auto stream = sources_.place(accessor, {{Key::decompress, 0}});
  if (!stream) return true;
  const i64 length = stream->source.view.size();
  const Rule bytes{.format = {ComponentType::u8}, .count = length};
  add_rows(accessor, -1, {bytes, stream->source}, {{0, most}}, true);
  return most >= length;
}

std::vector<Stray> Coverage::strays() {
  std::map<int, i64> by_owner;
  for (const auto& [key, patch] : patches_) {
    if (key.first == Layer::Kind::rows) continue;
    const Runs strays = patch.kept.without(patch.declared);
    const i64 accessors = sources_.document().accessors.count();
    // Finding the owners of some bytes takes a look at every accessor, so in a vast file runs go in groups,
    // and some bytes stand for the rest.
    constexpr i64 kMostLooks = 1 << 20;
    const auto group = static_cast<std::size_t>(1 + times(std::ssize(strays.list()), accessors) / kMostLooks);
    const i64 step = 1 + times(strays.total(), accessors) / kGiB;
    for (std::span<const Interval> rest = strays.list(); !rest.empty();) {
      const auto runs = rest.first(std::min(group, rest.size()));
      rest = rest.subspan(runs.size());
      const Owners owners(sources_, patch.accessor, patch.source, {runs.front().begin, runs.back().end}, true);
      for (const Interval run : runs) {
        for (i64 at = run.begin; at < run.end; at += step) by_owner[owners.at(at)] += std::min(step, run.end - at);
      }
    }
  }
  std::vector<Stray> all;
  all.reserve(by_owner.size());
  for (const auto& [owner, bytes] : by_owner) all.push_back({owner, bytes});
  return all;
}

}  // namespace lens
