#include "model.h"

#include "excerpt/shared_verdict.h"
#include "excerpt/subset.h"
#include "sketch/sketch.h"

namespace lens {
namespace {

Interval rows_from(i64 first, i64 count) {
  const i64 begin = std::max<i64>(first, 0);
  return {begin, begin + std::max<i64>(count, 0)};
}

Result<SharedValues> copy_of(Bytes bytes) {
  Values copy = LENS_TRY(Values::make(ComponentType::u8, std::ssize(bytes)));
  std::ranges::copy(bytes, copy.data<std::byte>());
  return share(std::move(copy));
}

Result<Selected> selected_by(const Asset& asset, const auto& request) {
  return selection_of(asset.document(), {request.overrides, request.accessor, request.mesh, request.primitive});
}

}  // namespace

Result<void> Model::open_unchecked() {
  if (!asset_) {
    findings_ = {};
    asset_ = LENS_TRY(Asset::open(store_, findings_));
    // Nothing reads the JSON's text again.
    if (asset_->container().json.length > 4 * kMiB) {
      store_.trim();
      store_.trim();
    }
  }
  if (!sources_) sources_ = std::make_unique<Sources>(*asset_, decoders_);
  if (const Excerpt* excerpt = asset_->excerpt()) findings_ = excerpt->inherited(findings_);
  return {};
}

Result<void> Model::open() {
  if (std::optional<Block> glb = asset_ ? std::nullopt : LENS_TRY(sketch::compile(store_))) {
    store_ = Store(std::move(*glb));
    is_sketch_ = true;
  }
  LENS_TRY(open_unchecked());
  Findings all = findings_;
  LENS_TRY(check_structure(*asset_, all));
  findings_ = asset_->excerpt() != nullptr ? asset_->excerpt()->inherited(all) : std::move(all);
  return {};
}

std::vector<Finding> Model::findings() {
  return asset_ ? presented(asset().document(), findings_) : presented({}, findings_);
}

Examination& Model::examination() {
  if (!examination_) examination_ = std::make_shared<Examination>(*sources_, findings_);
  return *examination_;
}

Result<SharedValues> Model::image(int index) { return copy_of(LENS_TRY(asset().image(index))); }

Result<CompiledSketch> Model::compiled_sketch() {
  if (!is_sketch_) return {};
  const Chunk json = asset().container().json;
  const Chunk bin = asset().container().bin.value_or(Chunk{});
  const Bytes all = LENS_TRY(store_.bytes(Store::kMainFile, 0, LENS_TRY(store_.size(Store::kMainFile))));
  return CompiledSketch{
      LENS_TRY(copy_of(all)), {json.offset, json.offset + json.length}, {bin.offset, bin.offset + bin.length}};
}

Result<Streamed> Model::read(int accessor, const PartialRule& as, i64 first, i64 rows,
                             const std::optional<StreamCursor>& cursor, const Outlet& outlet) {
  return stream(sources(), accessor, as, rows_from(first, rows), cursor, outlet);
}

Result<RowWindow> Model::rows(int accessor, const PartialRule& as, i64 first, i64 rows, bool of_second) {
  if (of_second && second_) {
    if (auto window = LENS_TRY(second_->rows(asset().document(), accessor, rows_from(first, rows))))
      return std::move(*window);
  }
  return row_window(sources(), accessor, as, rows_from(first, rows));
}

Result<Comparison> Model::compare(int accessor, const PartialRule& as) {
  return lens::compare(sources(), accessor, as, vertices_indexed(sources(), accessor));
}

Result<i64> Model::next_difference(int accessor, const PartialRule& as, i64 from, bool of_second) {
  if (of_second && second_) return second_->next_difference(asset().document(), accessor, std::max<i64>(from, 0));
  return lens::next_difference(sources(), accessor, as, std::max<i64>(from, 0));
}

Result<ByteWindow> Model::bytes(int accessor, const PartialRule& as, Step step, Interval addresses, bool at_sparse) {
  return byte_window(sources(), accessor, as, step, addresses, at_sparse);
}

Result<RowPlace> Model::row_place(int accessor, const PartialRule& as, i64 row) {
  return lens::row_place(sources(), accessor, as, std::max<i64>(row, 0));
}

Result<Anatomy> Model::anatomy(int accessor, const PartialRule& as, i64 row, int component) {
  return lens::anatomy(sources(), accessor, as, std::max<i64>(row, 0), component);
}

bool Model::restage(int id, const FrameRequest& request) {
  std::ignore = frame(id, request);
  stage(id).forget_sent();
  return !store_.waiting();
}

Result<Probe> Model::probe(int id, bool yours, const Overrides& overrides, const Spot& spot, Vec3 texel) {
  return lens::probe(stage(id), yours, overrides, spot, texel);
}

Result<explain::Progress> Model::explain(const std::string& printed, int accessor,
                                         const std::optional<explain::Cursor>& cursor) {
  return explain::step(sources(), printed, accessor, cursor.value_or(explain::Cursor{}));
}

Result<Repaired> Model::repair(bool round, const std::vector<Mend>& mends, bool may_splice) {
  const RepairOptions options{round, mends, may_splice};
  if (!repairing_ || repairing_->options() != options)
    repairing_ = std::make_shared<RepairJob>(asset(), examination(), options);
  auto result = repairing_->run();
  if (result || !is_pending(result.error())) repairing_ = nullptr;
  Repair done = LENS_TRY(std::move(result));
  return Repaired{share({ComponentType::u8, done.file->take()}), done.file->splices(), std::move(done.changes)};
}

Result<SharedValues> Model::file_bytes(int file, i64 offset, i64 length) {
  SharedValues copy = LENS_TRY(copy_of(LENS_TRY(store_.bytes(file, offset, length))));
  store_.trim();
  return copy;
}

Result<std::vector<Finding>> Model::preview(int id, const std::vector<Mend>& mends) {
  if (mends != previewed_) {
    stage(id).set_yours(nullptr);
    preview_ = mends.empty() ? Repair{} : LENS_TRY(RepairJob(asset(), examination(), {true, mends}).run());
    previewed_ = mends;
  }
  stage(id).set_yours(preview_.file ? std::shared_ptr<Sources>(preview_.file, &preview_.file->sources()) : nullptr);
  return preview_.changes;
}

Result<diff::Diff> Model::diff_with(int id, const diff::DiffRequest& request) {
  diff::Compared compared = LENS_TRY(diff::compare(sources(), request));
  if (id >= 0) {
    second_ = LENS_TRY(diff::SecondReading::of(compared));
    stage(id).set_stand_in(
        [second = second_](Pieces& declared, Pieces& yours) { return second->stand_in(declared, yours); });
  }
  return std::move(compared.diff);
}

void Model::drop_second(int id) {
  second_ = nullptr;
  stage(id).set_stand_in({});
}

Result<int> Model::selection(const DescriptionRequest& view) { return LENS_TRY(selected_by(asset(), view)).accessor; }

Result<Contrast> Model::contrast(const DescriptionRequest& view, bool details) {
  CutRequest request{view.overrides, view.accessor, view.mesh, view.primitive};
  request.details = details;
  return find_contrast(sources(), request);
}

Result<Verdict> Model::shared_verdict(bool details) {
  return LENS_TRY(verdict_to_share(examination(), details, true)).verdict;
}

Result<Posed> Model::pose_to_carry(const DescriptionRequest& view, const Moment& moment, bool details) {
  const auto [accessor, mesh, primitive, node] = LENS_TRY(selected_by(asset(), view));
  return lens::pose_to_carry(sources(), view.overrides, accessor, mesh, primitive, moment, details);
}

Result<Figure> Model::figure(FigureRequest request) {
  const auto [accessor, mesh, primitive, node] = LENS_TRY(selected_by(asset(), request));
  if (accessor < 0) return fail(Code::no_such_object, {}, {{"list", "accessors"}, {"index", 0}, {"size", 0}});
  std::tie(request.accessor, request.mesh, request.primitive) = std::tie(accessor, mesh, primitive);
  return figure_of(sources(), request);
}

Result<Cut> Model::cut(const CutRequest& request) {
  const Examined shared = LENS_TRY(verdict_to_share(examination(), request.details, request.narrow));
  return cut_excerpt(asset(), sources(), findings(), shared, request);
}

void Model::trim() {
  store_.trim();
  if (sources_) sources_->decoded().trim();
}

}  // namespace lens
