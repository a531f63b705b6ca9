#include "excerpt/cut.h"

#include <ranges>

#include "container/glb_writer.h"
#include "excerpt/coverage.h"
#include "excerpt/subset_json.h"
#include "scene/elements.h"
#include "verdict/carried.h"

namespace lens {
namespace {

constexpr Interval kFirstRows{0, 8};
/// Of an accessor that is there only because the verdict is about it.
constexpr Interval kFirstRowsOfACause{0, 4};
/// More would not fit in the largest link.
constexpr i64 kMostCutElements = 500'000;

/// Up to `most` of the numbers that are below `end`.
Runs first_below(const std::vector<double>& numbers, i64 end, i64 most) {
  std::vector<Interval> found;
  for (const double number : numbers) {
    if (std::ssize(found) < most && number >= 0 && number < static_cast<double>(end))
      found.push_back({static_cast<i64>(number), static_cast<i64>(number) + 1});
  }
  return Runs(std::move(found));
}

Kept accessors_in(const Examined& shared) {
  Kept accessors;
  for (const Cause& cause : shared.verdict.causes) accessors.keep(cause.accessor);
  for (const Diagnosis& diagnosis : shared.diagnoses)
    accessors.insert(diagnosis.accessors.begin(), diagnosis.accessors.end());
  return accessors;
}

std::vector<std::string> idle_keys(const Overrides& overrides, const Posed& pose, bool is_posed) {
  const PartialRule keys = model_rule(overrides).keys();
  std::vector<std::string> names;
  for (const Key key : kKeys) {
    const ChainStage stage = info_of(key).stage;
    const bool is_carried = is_posed && stage != ChainStage::triangles && stage != ChainStage::animation;
    if (keys[key] && (!is_carried || std::ranges::contains(pose.idle_keys, info_of(key).name)))
      names.emplace_back(info_of(key).name);
  }
  return names;
}

class Cutter {
 public:
  Cutter(Asset& asset, Sources& sources, const Subset& subset, const CutRequest& request)
      : asset_(asset),
        sources_(sources),
        document_(asset.document()),
        subset_(subset),
        request_(request),
        withheld_(sources, subset.places, request.details),
        coverage_(sources, withheld_) {}

  Result<Cut> run(const std::vector<Finding>& faults, const Examined& shared) {
    for (const int accessor : subset_.involved) rows_[accessor].add({kFirstRows});
    choose_rows_of(shared);
    for (const i64 row : {request_.row, request_.contrast.withheld_row}) {
      if (row >= 0) rows_[subset_.accessor].add({{row, row + 1}});
    }
    rows_[subset_.accessor].add(first_below(request_.contrast.rows, kMaxInteger, kMaxInteger).list());
    cut_.complete = true;
    if (const Primitive* primitive = document_.primitive(subset_.mesh, subset_.primitive))
      choose_elements(*primitive, shared);
    choose_other_rows();
    for (const int accessor : subset_.accessors) {
      LENS_TRY(coverage_.add(accessor, {}, rows_[accessor]));
      if (const PartialRule as = rule_of(accessor); !as.empty()) LENS_TRY(coverage_.add(accessor, as, rows_[accessor]));
      cut_.complete &= coverage_.add_broken_stream(accessor, 32 + 16 * wanted());
    }
    for (const Diagnosis& diagnosis : shared.diagnoses) {
      for (const auto& [accessor, fix] : std::views::zip(diagnosis.accessors, diagnosis.fixes))
        LENS_TRY(coverage_.add(accessor, fix, rows_[accessor]));
    }
    cut_.complete |= wanted() == kMostCutElements;
    const SubsetJson json = LENS_TRY(write_subset(asset_, sources_, subset_, request_, joints_));

    for (const Withheld::Kind kind : coverage_.left_out())
      cut_.withheld.emplace_back(Withheld::kNames[static_cast<int>(kind)]);
    cut_.shows_places = subset_.selects_places;
    cut_.stand_in = json.stand_in;
    cut_.nodes = json.nodes;
    cut_.joints = std::ssize(joints_);
    cut_.targets = json.targets;
    cut_.idle_keys = idle_keys(subset_.overrides, request_.pose, json.nodes > 0);

    // The runs of the layers can number a million, which is too many for a Draft.
    const std::string root = json.root.text();
    out_.open('{').item(std::string_view(root).substr(1, root.size() - 2));
    out_.key("extensions").open('{').key(kExcerptExtension).open('{');
    write_about_whole_file(faults, shared);
    LENS_TRY(write_layers(json.images));
    if (request_.census) cut_.strays = coverage_.strays();
    if (asset_.store().waiting()) return pending();

    const Block text = LENS_TRY(out_.close('}').close('}').close('}').finish());
    cut_.glb =
        share({ComponentType::u8, LENS_TRY(write_glb(as_text(text.bytes()), slice(data_.bytes(), 0, cut_.bytes)))});
    cut_.overrides = subset_.renumbered_overrides();
    cut_.accessor = subset_.accessors[subset_.accessor];
    cut_.mesh = subset_.meshes[subset_.mesh];
    for (const auto& [mesh, kept] : subset_.primitives) {
      if (mesh == subset_.mesh) cut_.primitive = kept[subset_.primitive];
      cut_.primitives += std::ssize(kept);
    }
    cut_.accessors.assign(subset_.accessors.begin(), subset_.accessors.end());
    cut_.neighbours.assign(subset_.neighbours.begin(), subset_.neighbours.end());
    return std::move(cut_);
  }

 private:
  [[nodiscard]] i64 wanted() const { return std::clamp<i64>(request_.elements, 0, kMostCutElements); }
  [[nodiscard]] PartialRule rule_of(int accessor) const { return rule_for(document_, subset_.overrides, accessor); }

  void choose_rows_of(const Examined& shared) {
    for (const int accessor : accessors_in(shared)) rows_[accessor].add({kFirstRowsOfACause});
    for (const Cause& cause : shared.verdict.causes) {
      const Fact* row = cause.finding.facts.find("row");
      if (row != nullptr && cause.accessor >= 0)
        rows_[cause.accessor].add(first_below({row->number}, kMaxInteger, 1).list());
    }
  }

  /// The larger of the counts under the two rules.
  i64 count_of(int accessor) {
    if (accessor < 0) return 0;
    const PartialRule as = rule_of(accessor);
    const auto rule = sources_.declared(accessor, as);
    return rule ? std::max(rule->count, rule->with(as).count) : 0;
  }

  /// Not by withheld indices, whose values the choice of vertices would give away.
  void name_vertices(int indices, const PartialRule& as, const Runs& places, std::vector<Interval>& vertices) {
    const Withheld::RowTest is_withheld = withheld_.rows_of(indices, as);
    for (const Interval run : places.list()) {
      const auto reading = read(sources_, indices, as, run);
      for (i64 i = 0; reading && i < reading->values.size(); ++i) {
        const i64 vertex = to_vertex(reading->values[i]);
        const i64 row = reading->first + i / reading->components;
        if (reading->has(row) && !is_withheld(row) && vertex >= 0) vertices.push_back({vertex, vertex + 1});
      }
    }
  }

  /// The places in the index list of the elements that go in: the first ones, and those that show a difference.
  [[nodiscard]] Runs choose_places(Mode mode, i64 count, bool picks_index) const {
    const auto corners = [&](i64 element) {
      const auto places = corner_places(mode, count, element);
      const auto [first, last] = std::minmax_element(places.begin(), places.begin() + cut_.corners);
      return Interval{std::max(*first, *last - 2), *last + 1};
    };
    // Triangles from two places would need two sets of joints.
    const Runs differing = request_.pose.node >= 0
                               ? first_below(request_.pose.elements, cut_.all_elements, cut_.elements)
                               : first_below(request_.contrast.elements, cut_.all_elements, cut_.elements / 2);
    i64 leading = cut_.elements - differing.total();
    std::vector<Interval> found;
    for (const Interval run : differing.list()) {
      for (i64 element = run.begin; element < run.end; ++element) {
        found.push_back(corners(element));
        if (element < leading) ++leading;
      }
    }
    if (leading > 0) found.push_back({0, std::max(corners(leading - 1).end, leading)});
    if (cut_.complete) found.push_back({0, std::min(count, 3 * kMostCutElements)});
    if (const i64 element = element_at(mode, count, request_.row); picks_index && element >= 0)
      found.push_back(corners(element));
    return Runs(std::move(found));
  }

  /// Whole elements: their indices, and every vertex that those name as declared, in your reading or under their fix.
  void choose_elements(const Primitive& primitive, const Examined& shared) {
    const PrimitiveRule declared = rule_for(document_, {}, subset_.mesh, subset_.primitive);
    const PrimitiveRule yours = rule_for(document_, subset_.overrides, subset_.mesh, subset_.primitive);
    const i64 count = count_of(primitive.indices >= 0 ? primitive.indices : primitive.attributes.find("POSITION"));
    cut_.corners = corners_of(declared.mode);
    cut_.all_elements = element_count(declared.mode, count);
    cut_.elements = std::min(wanted(), cut_.all_elements);
    cut_.complete = cut_.elements == cut_.all_elements;

    const bool picks_index = subset_.accessor == primitive.indices;
    const Runs places = choose_places(declared.mode, count, picks_index);
    std::vector<Interval> vertices;
    if (primitive.indices < 0 || !yours.indexed) vertices = places.list();
    if (primitive.indices >= 0) {
      rows_[primitive.indices].add(places.list());
      for (const PartialRule& as : {PartialRule{}, rule_of(primitive.indices)})
        name_vertices(primitive.indices, as, places, vertices);
      for (const Diagnosis& diagnosis : shared.diagnoses) {
        for (const auto& [accessor, fix] : std::views::zip(diagnosis.accessors, diagnosis.fixes)) {
          if (accessor == primitive.indices) name_vertices(accessor, fix, places, vertices);
        }
      }
    }
    if (!picks_index && request_.row >= 0) vertices.push_back({request_.row, request_.row + 1});
    const Runs named(std::move(vertices));
    const auto keep = [&](const Attributes& attributes) {
      for (const Attribute& attribute : attributes) {
        if (subset_.accessors.contains(attribute.accessor) && per_vertex_.insert(attribute.accessor).second)
          rows_[attribute.accessor].add(named.list());
      }
    };
    keep(primitive.attributes);
    for (const Attributes& target : primitive.targets) keep(target);
    per_vertex_.keep(primitive.indices);
    if (document_.nodes.has(request_.pose.node) && document_.nodes[request_.pose.node].skin >= 0)
      choose_joints(primitive, document_.skins[document_.nodes[request_.pose.node].skin], named);
  }

  /// Those that move the vertices under either rule, with their inverse bind matrices.
  void choose_joints(const Primitive& primitive, const Skin& skin, const Runs& vertices) {
    for (int set = 0;; ++set) {
      const int joints = primitive.attributes.find("JOINTS_" + std::to_string(set));
      const int weights = primitive.attributes.find("WEIGHTS_" + std::to_string(set));
      if (joints < 0 || weights < 0) break;
      for (const Interval run : vertices.list()) {
        name_joints(read(sources_, joints, {}, run), read(sources_, weights, {}, run), skin);
        name_joints(read(sources_, joints, rule_of(joints), run), read(sources_, weights, rule_of(weights), run), skin);
      }
    }
    if (skin.inverse_bind_matrices < 0) return;
    per_vertex_.keep(skin.inverse_bind_matrices);
    for (const int joint : joints_) rows_[skin.inverse_bind_matrices].add({{joint, joint + 1}});
  }

  void name_joints(const Result<Reading>& joints, const Result<Reading>& weights, const Skin& skin) {
    for (i64 i = 0; joints && weights && i < joints->values.size(); ++i) {
      const i64 row = joints->first + i / joints->components;
      const int c = static_cast<int>(i % joints->components);
      const i64 joint = to_vertex(joints->values[i]);
      const bool moves =
          joints->has(row) && weights->has(row) && (c >= weights->components || weights->at(row, c) != 0);
      if (moves && joint < std::ssize(skin.joints)) joints_.keep(static_cast<int>(joint));
    }
  }

  /// Accessors that have no part in the picture's elements grow by one row for each.
  void choose_other_rows() {
    for (const int accessor : subset_.involved) {
      if (per_vertex_.contains(accessor) || subset_.places.contains(accessor)) continue;
      rows_[accessor].add({{0, wanted()}});
      cut_.complete &= wanted() >= count_of(accessor);
    }
  }

  Result<void> append(Bytes bytes) {
    const i64 end = cut_.bytes + std::ssize(bytes);
    if (end > data_.size()) LENS_TRY(data_.resize(2 * end));
    std::ranges::copy(bytes, data_.as<std::byte>().data() + cut_.bytes);
    cut_.bytes = end;
    return {};
  }

  void open_layer(Layer::Kind kind, i64 index) {
    out_.open('{').key("kind").text(Layer::kNames[static_cast<int>(kind)]).key("index").integer(index);
  }

  /// Ends a layer with the gap before each run and its length.
  void close_layer(const Runs& runs, i64 start) {
    out_.key("runs").open('[');
    i64 at = -start;
    for (const Interval run : runs.list()) {
      out_.integer(run.begin - at).integer(run.size());
      at = run.end;
    }
    out_.close(']').close('}');
  }

  Result<void> write_patch(Layer::Kind kind, int index, const Coverage::Patch& patch) {
    const Kept& by_view = kind == Layer::Kind::buffer ? subset_.buffers : subset_.views;
    open_layer(kind, (kind >= Layer::Kind::draco ? subset_.accessors : by_view)[index]);
    i64 start = 0;
    if (kind == Layer::Kind::buffer) {
      const Extent extent = LENS_TRY(asset_.buffer_data(index));
      start = extent.offset;
      if (start != 0) out_.key("start").integer(start);
      out_.key("size").integer(extent.length);
    } else {
      const bool has_rows = kind == Layer::Kind::rows && !patch.kept.list().empty();
      out_.key("size").integer(has_rows ? patch.kept.list().back().end : patch.source.reach.end);
    }
    if (kind == Layer::Kind::draco) {
      const Format format = LENS_TRY(sources_.declared(index)).format;
      out_.key("componentType").integer(static_cast<int>(format.component_type)).key("type").text(name_of(format.type));
      if (format.normalized) out_.key("normalized").flag(true);
    }
    close_layer(patch.kept, start);
    for (const Interval run : patch.kept.list()) {
      if (kind == Layer::Kind::rows) break;
      // Going on notes all that is lacking in one round.
      const auto bytes = sources_.bytes(patch.source, run);
      if (bytes || !is_pending(bytes.error())) LENS_TRY(append(LENS_TRY(bytes)));
    }
    return {};
  }

  /// Whether a buffer holds something that the excerpt names. A meshopt fallback does not, and is never loaded.
  [[nodiscard]] bool is_read(int buffer) const {
    return std::ranges::any_of(subset_.views,
                               [&](int index) { return document_.buffer_views[index].stored_buffer() == buffer; });
  }

  Result<void> write_layers(const std::vector<Bytes>& images) {
    out_.key("layers").open('[');
    for (const int buffer : subset_.buffers) {
      if (!coverage_.patches().contains({Layer::Kind::buffer, buffer}) && is_read(buffer) && asset_.buffer_data(buffer))
        LENS_TRY(write_patch(Layer::Kind::buffer, buffer, {}));
    }
    for (const auto& [key, patch] : coverage_.patches()) LENS_TRY(write_patch(key.first, key.second, patch));
    const i64 before = cut_.bytes;
    for (const Bytes image : images) LENS_TRY(append(image));
    if (!images.empty()) {
      open_layer(Layer::Kind::buffer, std::ssize(subset_.buffers));
      out_.key("size").integer(cut_.bytes - before);
      close_layer({{0, cut_.bytes - before}}, 0);
    }
    out_.close(']');
    return {};
  }

  /// The accessors' old numbers, the codes of the faults that are not the cutting's own doing, and the verdict.
  void write_about_whole_file(const std::vector<Finding>& faults, const Examined& shared) {
    std::vector<double> before;
    if (const Excerpt* excerpt = asset_.excerpt()) {
      for (const Json index : excerpt->original_accessors()) before.push_back(index.number());
    }
    out_.key("accessors").open('[');
    const auto write = [&](int index) { out_.number(index < std::ssize(before) ? before.data()[index] : index); };
    std::ranges::for_each(subset_.accessors, write);
    std::ranges::for_each(subset_.neighbours, write);
    out_.close(']');
    if (!cut_.withheld.empty()) out_.key("withheld").flag(true);
    if (cut_.stand_in) out_.key("standIn").flag(true);
    std::set<std::string> codes;
    for (const Finding& fault : faults) {
      if (!fault.pointer.empty() && fault.severity != Severity::info && is_about_subset(fault))
        codes.insert(name_of(fault.code));
    }
    if (!codes.empty()) {
      out_.key("faults").open('[');
      for (const std::string_view code : codes) out_.text(code);
      out_.close(']');
    }
    // What was found in an excerpt alone is no verdict on the whole file.
    if (asset_.excerpt() == nullptr || shared.verdict.from_sender) write_carried(out_.key("verdict"), shared, before);
  }

  /// A fault of a view or a buffer is listed with only one of its accessors.
  [[nodiscard]] bool is_about_subset(const Finding& fault) const {
    return !fault.pointer.starts_with("/accessors/") || subset_.accessors.contains(fault.accessor);
  }

  Asset& asset_;
  Sources& sources_;
  const Document& document_;
  const Subset& subset_;
  const CutRequest& request_;
  Withheld withheld_;
  Coverage coverage_;
  std::map<int, Runs> rows_;  ///< by accessor
  Kept per_vertex_, joints_;
  JsonWriter out_;
  Block data_;
  Cut cut_;
};

}  // namespace

Result<Cut> cut_excerpt(Asset& asset, Sources& sources, const std::vector<Finding>& faults, const Examined& shared,
                        const CutRequest& request) {
  const Subset subset = LENS_TRY(choose_subset(asset.document(), request, accessors_in(shared)));
  return Cutter(asset, sources, subset, request).run(faults, shared);
}

}  // namespace lens
