#include "diff/diff.h"

#include <set>

#include "diff/differences.h"
#include "diff/formats/layout.h"
#include "diff/source_meshes.h"

namespace lens::diff {
namespace {

/// Of a mesh's size, once joints move it: weights and rotation keys are often kept in 8 and 12 bits.
constexpr double kPosedError = 0.005;
/// Each morph target adds the error of its own quantized normals.
constexpr double kMorphedNormals = 3;
/// A source that is larger than the file by more than a change of units is garbage, and earns no more tolerance by it.
constexpr double kMostEnlarged = 128;
/// Vertices without indices are taken for a list of elements if so many of those are the file's.
constexpr double kFewestJoined = 0.9;

/// The first few names of the file's attributes that no comparison looks at.
std::string passed_over(const Document& document) {
  constexpr std::size_t kMostNamed = 8;
  std::set<std::string_view> names;
  for (const Mesh& mesh : document.meshes) {
    for (const Primitive& primitive : mesh.primitives) {
      const TextureUse* texture = main_texture(document, primitive);
      const std::string uvs = "TEXCOORD_" + std::to_string(texture != nullptr ? texture->tex_coord : 0);
      for (const auto& [where, name, accessor] : primitive.attributes) {
        const bool is_compared =
            name == "POSITION" || name == "NORMAL" || name == "COLOR_0" || name == uvs || is_influence(name);
        if (!is_compared && names.size() < kMostNamed) names.insert(name);
      }
    }
  }
  std::string text;
  for (const std::string_view name : names) text.append(text.empty() ? "" : ", ").append(shortened(name, 40));
  return text;
}

/// The drawings that a right program might have written out, the one in the world first.
std::vector<Drawing> spaces_for(const Document& document, const Dump& dump, bool whole) {
  if (dump.is_strict()) return {{.textured = dump.format == DumpFormat::gltf}};
  std::vector<Drawing> spaces(1);
  if (!whole) {
    spaces.push_back({{{.semantic = "POSITION", .as = {{Key::transform, 0}}}}});
    spaces.push_back({{{.as = {{Key::nodes, 0}}}}});
    spaces.push_back({{{.as = {{Key::nodes, 0}, {Key::morph, Setting(Key::morph, "skipped").value}}}}});
  }
  for (std::size_t i = 0, plain = spaces.size(); i < plain && document.uses("KHR_texture_transform"); ++i)
    spaces.push_back({spaces[i].overrides, true});
  return spaces;
}

/// One source, in the space that fits it best.
struct Attempt {
  std::unique_ptr<Comparer> comparer;
  std::vector<Drawing> spaces;  ///< those that differ
  Outcome outcome;

  [[nodiscard]] double share_found() const {
    const Tally& own = outcome.match.source;
    return own.elements > 0 ? 1 - static_cast<double>(own.unmatched) / static_cast<double>(own.elements) : 0;
  }
};

class Differ {
 public:
  Differ(Sources& sources, const DiffRequest& request)
      : sources_(sources), request_(request), scene_(sources, request.animation, request.time) {}

  Result<Compared> run() {
    const bool is_gltf = !request_.poses.empty();
    file_ = LENS_TRY(scene_.whole({.textured = is_gltf}));
    std::vector<Dump> dumps;
    std::optional<Candidate> pasted;
    if (is_gltf) {
      dumps.push_back({DumpFormat::gltf, request_.poses[0]});
    } else if (const auto layout = layout_alone(request_)) {
      Candidate candidate = LENS_TRY(overrides_for(sources_, LENS_TRY(read_layout(*layout))));
      dumps.push_back({DumpFormat::layout, LENS_TRY(scene_.whole({candidate.overrides}))});
      pasted = std::move(candidate);
    } else {
      dumps = LENS_TRY(read_dumps(scene_, request_));
    }
    const Dump* dump = dumps.data();
    Attempt attempt = LENS_TRY(attempt_with(*dump));
    LENS_TRY(describe(attempt, *dump));
    if (pasted && !diff_.same) {
      diff_.causes = {{{*pasted->mistake != 0 ? pasted->mistake : "layout"}, pasted->overrides, pasted->accessor}};
    } else if (!pasted) {
      LENS_TRY(explain(attempt));
    }
    // A buffer may be one mesh in the layout that was found, and yet the work of a loader that meant another.
    for (auto other = dumps.begin() + 1; other != dumps.end() && !diff_.same && diff_.causes.empty(); ++other) {
      Attempt next = LENS_TRY(attempt_with(*other));
      LENS_TRY(explain(next));
      if (diff_.causes.empty()) continue;
      attempt = std::move(next);
      dump = &*other;
      LENS_TRY(describe(attempt, *dump));
    }
    if (dump->is_guess && !diff_.same && diff_.causes.empty()) return bad_input("noLayout");
    summarize(attempt, *dump);
    return Compared{std::move(diff_), std::move(attempt.outcome), attempt.comparer->source_mesh().mesh,
                    dump->is_strict() ? dump->mesh.vertex_count() : dump->rows};
  }

 private:
  /// `file` is the precision of the file's side.
  [[nodiscard]] Tolerance tolerance_for(const FlatMesh& source, const Tolerance& file, bool is_strict,
                                        bool is_bent) const {
    const Tolerance& own = source.precision;
    const double size = std::min(bulk_of(source).size, kMostEnlarged * bulk_of(file_).size);
    Tolerance all = float_precision(size);
    const double most = kCoarsest * size;
    const bool is_lossy = own.position > 0 || file.position > 0;
    all.position += is_strict ? std::min(own.position + file.position, most)
                              : std::min(own.position, std::max(most, kCoarsest * bulk_of(file_).size)) +
                                    std::min(file.position, most / 10);
    if (is_bent || (is_strict && is_lossy && request_.animation >= 0)) all.position += kPosedError * size;
    all.relative += own.relative;
    all.normal += own.normal + file.normal;
    all.uv += own.uv + file.uv;
    all.color += own.color + file.color;
    if (request_.tolerance) std::tie(all.position, all.relative) = std::pair(*request_.tolerance, 0.0);
    return all;
  }

  Result<Attempt> attempt_with(const Dump& dump, SourceMesh source_mesh) {
    const Tolerance tolerance = tolerance_for(source_mesh.mesh, file_.precision, dump.is_strict(), false);
    const bool as_points = source_mesh.as_points;
    Attempt attempt{std::make_unique<Comparer>(scene_, std::move(source_mesh), tolerance)};
    Comparer& comparer = *attempt.comparer;
    const std::vector<Drawing> all = spaces_for(sources_.document(), dump, request_.whole);
    attempt.spaces = {all[0]};
    attempt.outcome = LENS_TRY(comparer.compare(all[0], as_points ? std::nullopt : std::optional(file_)));
    if (all.size() == 1 || (attempt.outcome.match.is_same() && !attempt.outcome.only)) return attempt;
    std::vector<Glance> seen{comparer.glance(all[0])};
    double best = seen[0].score;
    for (const Drawing& space : all) {
      const Glance glance = comparer.glance(space);
      if (!glance.fingerprint || std::ranges::contains(seen, glance.fingerprint, &Glance::fingerprint)) continue;
      seen.push_back(glance);
      attempt.spaces.push_back(space);
      const bool is_settled = attempt.outcome.match.is_same();
      if (glance.score <= (is_settled ? best : 0) && glance.failing > 0) continue;
      Outcome outcome = LENS_TRY(comparer.compare(space));
      const auto faults = [](const Outcome& of) {
        const Tally& own = of.match.source;
        return std::tuple(!of.match.is_same(), of.only.has_value(), own.unmatched,
                          own.reversed + own.normals + own.uvs);
      };
      if (faults(outcome) < faults(attempt.outcome))
        std::tie(attempt.outcome, best) = std::pair(std::move(outcome), glance.score);
    }
    return attempt;
  }

  Result<Attempt> attempt_with(const Dump& dump) {
    std::optional<Attempt> best;
    for (SourceMesh& source_mesh : LENS_TRY(source_meshes_of(sources_.document(), dump, request_.whole))) {
      const bool is_last_resort = source_mesh.as_points;
      if (best && (best->outcome.match.is_same() ||
                   (is_last_resort && best->share_found() >= kFewestJoined && !is_vertex_list(*best))))
        break;
      const bool are_triangles = source_mesh.mesh.element_count() > 0 && corners_in(source_mesh.mesh.element(0)) == 3;
      Attempt attempt = LENS_TRY(attempt_with(dump, std::move(source_mesh)));
      const bool wins_tie = are_triangles && best && best->share_found() == 0;
      if (!best || is_last_resort || wins_tie || attempt.outcome.match.is_same() ||
          attempt.share_found() > best->share_found())
        best = std::move(attempt);
    }
    if (!best) return bad_input("empty");
    return std::move(*best);
  }

  /// A mesh's vertices in their order often spell some of its triangles, and nothing else.
  static bool is_vertex_list(const Attempt& attempt) {
    const auto& [drawing, file, match, terms, only] = attempt.outcome;
    return match.file.unmatched > 0 && attempt.comparer->source_mesh().mesh.vertex_count() == file.vertex_count();
  }

  /// Fills in all but the causes and the summary.
  Result<void> describe(const Attempt& attempt, const Dump& dump) {
    const Outcome& outcome = attempt.outcome;
    std::vector<Finding>& all = diff_.differences =
        LENS_TRY(differences_in(outcome, attempt.comparer->source_mesh().mesh, dump));
    if (dump.format == DumpFormat::buffer && !all.empty()) {
      if (const auto part = LENS_TRY(as_part_of_view(sources_, request_.bytes->block.bytes())))
        all.insert(all.begin(), *part);
    }
    if (dump.format == DumpFormat::gltf) {
      const bool is_in_place = outcome.match.file.unmatched + outcome.match.source.unmatched == 0;
      for (Finding& lost : lost_attributes(outcome.file, attempt.comparer->finder(), outcome.terms))
        all.push_back(std::move(lost));
      if (is_in_place) LENS_TRY(compare_posed(TestPose::bent, Code::diff_skin));
      if (is_in_place) LENS_TRY(compare_posed(TestPose::morphed, Code::diff_morph));
    }
    diff_.same = all.empty();
    diff_.format = dump.format;
    diff_.error = outcome.match.error;
    diff_.tolerance = outcome.terms.tolerance.position;
    diff_.in_world = outcome.drawing.overrides.empty();
    std::tie(diff_.mesh, diff_.primitive) = outcome.only.value_or(PrimitiveId(-1, -1));
    return {};
  }

  Result<void> compare_posed(TestPose test, Code code) {
    if (request_.poses.size() <= std::to_underlying(test)) return {};
    SceneReader scene(sources_, -1, 0, test);
    FlatMesh file = LENS_TRY(scene.whole({}));
    FlatMesh source = request_.poses[std::to_underlying(test)];
    if (file.element_count() + source.element_count() == 0) return {};
    // What differs at rest has been said.
    source.uvs = source.colors = nullptr;
    if (test == TestPose::bent || !diff_.differences.empty()) source.normals = nullptr;
    Tolerance tolerance = tolerance_for(source, file.precision, true, test == TestPose::bent);
    tolerance.normal *= kMorphedNormals;
    const Outcome outcome = LENS_TRY(Comparer(scene, {source}, tolerance).compare({}, std::move(file)));
    const Match& match = outcome.match;
    if (match.file.unmatched + match.file.normals + match.source.unmatched > 0)
      diff_.differences.push_back(pose_difference(code, outcome, source));
    return {};
  }

  /// Mesh space and a single primitive are right for a dump, but wrong for a picture, so they are explained too.
  Result<void> explain(Attempt& attempt) {
    const Outcome& outcome = attempt.outcome;
    const bool is_same = outcome.match.is_same();
    if (is_same && outcome.drawing.overrides.empty() && !outcome.only) return {};
    if (is_same) attempt.spaces.resize(1);
    Causes causes = LENS_TRY(find_causes(*attempt.comparer, attempt.spaces, is_same));
    diff_.causes = std::move(causes.found);
    is_cut_short_ = causes.is_cut_short;
    return {};
  }

  void summarize(const Attempt& attempt, const Dump& dump) {
    const Outcome& outcome = attempt.outcome;
    const FlatMesh& source = attempt.comparer->source_mesh().mesh;
    const auto say = [&](Code code, Args args) { diff_.summary.emplace_back(code, "", args, Severity::info); };
    const auto note = [&](const char* kind, std::string_view text = {}) {
      say(Code::diff_note, {{"case", kind}, {"text", text}});
    };
    if (diff_.same) {
      say(Code::diff_same,
          {{"case", diff_.error == 0 ? "exact" : ""}, {"error", diff_.error}, {"tolerance", diff_.tolerance}});
    } else {
      const char* unexplained = is_cut_short_ ? "cutShort" : "unexplained";
      say(Code::diff_different, {{"case", diff_.causes.empty() ? unexplained : ""}});
    }
    if (outcome.only) note("part", outcome.file.parts[0].name);
    if (!diff_.in_world) note("meshSpace");
    if (!dump.reading.empty()) note("reading", dump.reading);
    if (dump.format == DumpFormat::layout) note("layout");
    if (outcome.drawing.as_points) note("points");
    if (dump.has_v_up() && source.uvs && outcome.file.uvs && outcome.match.file.uvs == 0 && diff_.same)
      note(outcome.terms.flip == FlipV::yes ? "vUp" : "vDown");
    std::string absent;
    for (const Quantity quantity : kQuantities) {
      if (outcome.file.values(quantity) && !source.values(quantity))
        absent.append(absent.empty() ? "" : ", ").append(semantic_of(quantity));
    }
    if (!absent.empty()) note("absent", absent);
    if (dump.format != DumpFormat::gltf) return;
    if (const std::string names = passed_over(sources_.document()); !names.empty()) note("others", names);
    if (request_.animation < 0 && !sources_.document().animations.empty()) note("animations");
  }

  Sources& sources_;
  const DiffRequest& request_;
  SceneReader scene_;
  FlatMesh file_;  ///< in the world
  Diff diff_;
  bool is_cut_short_ = false;
};

}  // namespace

Result<std::vector<FlatMesh>> poses_of(Sources& sources, int animation, double time) {
  std::vector<FlatMesh> poses;
  for (const TestPose test : {TestPose::none, TestPose::bent, TestPose::morphed}) {
    const bool is_asked = test == TestPose::none;
    poses.push_back(
        LENS_TRY(SceneReader(sources, is_asked ? animation : -1, time, test).whole({.textured = is_asked})));
  }
  return poses;
}

Result<Compared> compare(Sources& sources, const DiffRequest& request) { return Differ(sources, request).run(); }

}  // namespace lens::diff
