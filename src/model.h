// One file, with everything that is kept about it. This is the one door to the core: wasm/ binds its methods, and the
// linker leaves out of a module whatever that does not bind.
#pragma once

#include "accessor/compare.h"
#include "accessor/stream.h"
#include "describe/api_layout.h"
#include "describe/description.h"
#include "describe/figure.h"
#include "describe/inspect.h"
#include "describe/trace.h"
#include "describe/windows.h"
#include "diff/second_reading.h"
#include "excerpt/companions.h"
#include "excerpt/contrast.h"
#include "explain/explain.h"
#include "extract/extract.h"
#include "gallery/gallery.h"
#include "repair/repair.h"
#include "scene/geometry.h"
#include "shape/marks.h"
#include "tangents/probe.h"
#include "tangents/view.h"

namespace lens {

struct Repaired {
  SharedValues bytes;
  std::vector<Splice> splices;  ///< what `bytes` lacks; see file_bytes()
  std::vector<Finding> changes;
};

/// The GLB that a sketch stands for.
struct CompiledSketch {
  SharedValues glb;  ///< null if the model is no sketch
  Interval json, bin;
};

class Model {
 public:
  Model(Decoders& decoders, i64 size) : decoders_(decoders), store_(size) {}
  Model(const Model&) = delete;
  Model& operator=(const Model&) = delete;

  // What a pending call lacks, and the host's answers: see Store.
  [[nodiscard]] Store& store() { return store_; }
  [[nodiscard]] std::vector<Need> needs() { return store_.take_needs(); }
  void attach(int file, i64 size, const std::string& found_as, bool by_size) {
    store_.attach(file, size, found_as, by_size);
  }
  void refuse(int file, const std::string& reason) { store_.refuse(file, reason); }
  /// Drops the bytes that have not been used since the last call. It must not come between a
  /// pending call and its repeat.
  void trim();

  /// Everything below needs this to have succeeded. A sketch is first replaced by its GLB.
  [[nodiscard]] Result<void> open();
  /// The same without sketches and check_structure(), whose code a host that only draws need not carry.
  [[nodiscard]] Result<void> open_unchecked();
  /// What is wrong with the container and the JSON, even if open() failed.
  [[nodiscard]] std::vector<Finding> findings();

  [[nodiscard]] Asset& asset() { return *asset_; }
  [[nodiscard]] Sources& sources() { return *sources_; }
  [[nodiscard]] auto inspect() { return lens::inspect(asset()); }
  [[nodiscard]] auto json(const std::string& pointer) { return json_at(asset().document(), pointer); }
  [[nodiscard]] auto companions() { return companions_of(asset().document()); }
  [[nodiscard]] Result<SharedValues> image(int index);
  [[nodiscard]] Result<CompiledSketch> compiled_sketch();

  // Readings.
  [[nodiscard]] Result<Streamed> read(int accessor, const PartialRule& as, i64 first, i64 rows,
                                      const std::optional<StreamCursor>& cursor, const Outlet& outlet);
  /// With `of_second`, yours is the source that diff_with() has kept, if that has this attribute. So too in
  /// next_difference().
  [[nodiscard]] Result<RowWindow> rows(int accessor, const PartialRule& as, i64 first, i64 rows, bool of_second);
  [[nodiscard]] Result<Comparison> compare(int accessor, const PartialRule& as);
  [[nodiscard]] Result<i64> next_difference(int accessor, const PartialRule& as, i64 from, bool of_second);
  [[nodiscard]] Result<ByteWindow> bytes(int accessor, const PartialRule& as, Step step, Interval addresses,
                                         bool at_sparse);
  [[nodiscard]] Result<RowPlace> row_place(int accessor, const PartialRule& as, i64 row);
  [[nodiscard]] Result<Anatomy> anatomy(int accessor, const PartialRule& as, i64 row, int component);
  [[nodiscard]] auto api_layout(int accessor, const PartialRule& as) {
    return lens::api_layout(sources(), accessor, as);
  }

  // Pictures. A stage is made when its id is first used.
  [[nodiscard]] Stage& stage(int id) { return stages_.try_emplace(id, *sources_).first->second; }
  void drop_stage(int id) { stages_.erase(id); }
  [[nodiscard]] auto frame(int id, const FrameRequest& request) { return stage(id).frame(request); }
  /// Brings a stage to where it was in another instance of the module. False while it is pending.
  bool restage(int id, const FrameRequest& request);
  [[nodiscard]] auto describe(int id, const DescriptionRequest& view) {
    return lens::describe(sources(), view, &stage(id).memo());
  }
  [[nodiscard]] auto pick(int id, bool yours, const Ray& ray) { return lens::pick(stage(id), yours, ray); }
  [[nodiscard]] auto locate(int id, bool yours, const Pick& place) { return lens::locate(stage(id), yours, place); }
  [[nodiscard]] auto trace(int id, const FrameRequest& request, i64 vertex, int instance) {
    return lens::trace(stage(id), request, vertex, instance);
  }
  [[nodiscard]] auto geometry(const GeometryRequest& request) { return geometry_of(sources(), request); }
  [[nodiscard]] auto symptoms(int mesh, int primitive) { return find_symptoms(sources(), mesh, primitive); }
  [[nodiscard]] std::vector<NormalMapInfo> normal_maps() { return normal_maps_of(asset().document()); }
  [[nodiscard]] auto tangent_view(int id, const TangentRequest& request) {
    return lens::tangent_view(stage(id), request);
  }
  [[nodiscard]] auto aim(int id, bool yours, const Ray& ray) { return lens::aim(stage(id), yours, ray); }
  [[nodiscard]] Result<Probe> probe(int id, bool yours, const Overrides& overrides, const Spot& spot, Vec3 texel);

  // What is wrong. The first four take one step of their job.
  [[nodiscard]] Examination& examination();
  [[nodiscard]] auto check() { return examination().check_step(); }
  [[nodiscard]] auto diagnose() { return examination().diagnose_step(); }
  [[nodiscard]] auto verdict() { return examination().verdict_step(); }
  [[nodiscard]] Result<explain::Progress> explain(const std::string& printed, int accessor,
                                                  const std::optional<explain::Cursor>& cursor);
  /// With `may_splice`, what a large file keeps as it is stays in that file.
  [[nodiscard]] Result<Repaired> repair(bool round, const std::vector<Mend>& mends, bool may_splice);
  /// For a host that writes out a splice. Each call drops the bytes of the one before.
  [[nodiscard]] Result<SharedValues> file_bytes(int file, i64 offset, i64 length);
  /// Makes a stage draw the file that repair() would write as your side, or with no mends the file itself again.
  [[nodiscard]] Result<std::vector<Finding>> preview(int id, const std::vector<Mend>& mends);
  [[nodiscard]] auto marks(int id, const std::string& code, int mesh, int primitive, int accessor) {
    return marks_for(stage(id), code, mesh, primitive, accessor);
  }

  // A second mesh.
  [[nodiscard]] auto poses(int animation, double time) { return diff::poses_of(sources(), animation, time); }
  /// Unless `id` is -1, the source is kept, and that stage draws it as your side.
  [[nodiscard]] Result<diff::Diff> diff_with(int id, const diff::DiffRequest& request);
  void drop_second(int id);

  // Excerpts, extracts and figures.
  [[nodiscard]] Result<int> selection(const DescriptionRequest& view);
  [[nodiscard]] Result<Contrast> contrast(const DescriptionRequest& view, bool details);
  [[nodiscard]] Result<Verdict> shared_verdict(bool details);
  [[nodiscard]] Result<Posed> pose_to_carry(const DescriptionRequest& view, const Moment& moment, bool details);
  [[nodiscard]] Result<Cut> cut(const CutRequest& request);
  [[nodiscard]] auto extract(const extract::ExtractRequest& request) {
    return extract::extract_from(sources(), request);
  }
  [[nodiscard]] Result<Figure> figure(FigureRequest request);

 private:
  Decoders& decoders_;
  Store store_;
  bool is_sketch_ = false;
  Findings findings_;
  std::unique_ptr<Asset> asset_;
  std::unique_ptr<Sources> sources_;
  /// Made when it is first asked for, and shared so that a module that never examines lacks even its destructor.
  std::shared_ptr<Examination> examination_;
  /// A repair that is waiting for bytes.
  std::shared_ptr<RepairJob> repairing_;
  /// The last preview, and the mends that it has.
  Repair preview_;
  std::vector<Mend> previewed_;
  std::shared_ptr<diff::SecondReading> second_;
  std::map<int, Stage> stages_;
};

}  // namespace lens
