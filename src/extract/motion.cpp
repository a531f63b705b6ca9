#include "extract/motion.h"

#include "scene/sampler.h"

namespace lens::extract {
namespace {

/// Each takes about 450 bytes, most of them JSON.
constexpr std::size_t kMostChannels = 4;

Result<const StoredRows*> attribute_rows(const Job& job, int accessor) {
  return job.cache.rows({accessor, job.posed.mesh, job.posed.primitive});
}

/// The keys before and after a time, and the rows of the output that hold their values.
struct KeyRows {
  std::vector<i64> input, output;
};

KeyRows keys_around(const Columns& columns, const Sampler& sampler, const Channel& channel, double time,
                    const Kept& targets) {
  const Shared<Column> times = columns.floats(sampler.input, 1).value_or(nullptr);
  if (!times || times->rows() == 0) return {};
  const i64 first = std::max<i64>(std::min(key_before(*times, time), times->rows() - 2), 0);
  const i64 parts = sampler.interpolation == Sampler::Interpolation::cubic_spline ? 3 : 1;
  const bool is_morph = channel.path == "weights";
  const i64 width = is_morph ? value_width(columns.document(), channel) : 1;
  KeyRows rows;
  for (i64 key = first; key < std::min(first + 2, times->rows()); ++key) {
    rows.input.push_back(key);
    for (i64 row = 0; row < parts * width; ++row) {
      if (!is_morph || targets.contains(static_cast<int>(row % width)))
        rows.output.push_back(key * parts * width + row);
    }
  }
  return rows;
}

bool has_rows(RowCache& cache, int accessor, const std::vector<i64>& rows) {
  const StoredRows* stored = accessor >= 0 ? cache.rows({accessor}).value_or(nullptr) : nullptr;
  return stored != nullptr && !rows.empty() && std::ranges::all_of(rows, [&](i64 row) { return stored->has(row); });
}

/// Whether a channel's keys would tell where the model is: by a far translation, or by the rotation of a far node.
bool tells_place(const Job& job, const Pose& pose, const Channel& channel, const Sampler& sampler,
                 const KeyRows& rows) {
  if (job.request.details || channel.path == "weights" || channel.path == "scale") return false;
  const int parent = job.cache.sources().document().nodes[channel.node].parent;
  const Affine above = parent >= 0 ? Affine(pose.world[parent]) : Affine{};
  const auto is_far = [&](Vec3 step) { return job.posed.is_far(length(above.direction(step))); };
  const Reading& keys = job.cache.rows({sampler.output}).value()->raw;
  return is_far(pose.local[channel.node].t) ||
         (channel.path == "translation" && keys.components == 3 && std::ranges::any_of(rows.output, [&](i64 row) {
            return is_far({keys.at(row, 0), keys.at(row, 1), keys.at(row, 2)});
          }));
}

}  // namespace

Result<Kept> choose_joints(const Job& job, const std::vector<i64>& vertices, Kept& nodes) {
  const Document& document = job.cache.sources().document();
  const Attributes& attributes = document.primitive(job.posed.mesh, job.posed.primitive)->attributes;
  const std::vector<int>& all = document.skins[document.nodes[job.posed.node].skin].joints;
  Kept reached;
  Kept weighted;
  for (const Attribute& attribute : attributes) {
    const int weights = attribute.name.starts_with("JOINTS_")
                            ? attributes.find("WEIGHTS_" + std::string(attribute.name.substr(7)))
                            : -1;
    if (weights < 0 || attribute.accessor < 0) continue;
    const Reading& joints = LENS_TRY(attribute_rows(job, attribute.accessor))->raw;
    const Reading& shares = LENS_TRY(attribute_rows(job, weights))->raw;
    for (const i64 vertex : vertices) {
      for (int c = 0; joints.has(vertex) && shares.has(vertex) && c < std::min(joints.components, shares.components);
           ++c) {
        const i64 joint = to_vertex(joints.at(vertex, c));
        if (shares.at(vertex, c) != 0 && joint >= 0 && joint < std::ssize(all)) weighted.keep(static_cast<int>(joint));
      }
    }
  }
  // A skin needs a joint, and so has one even if no vertex does.
  if (weighted.empty() && !all.empty()) weighted.keep(0);
  for (const int joint : weighted) keep_with_ancestors(document, all.data()[joint], reached);
  nodes.insert(reached.begin(), reached.end());
  // The joints above those stay joints if they can. An excerpt has their nodes, but not their matrices.
  const int matrices = document.skins[document.nodes[job.posed.node].skin].inverse_bind_matrices;
  const StoredRows* stored = matrices >= 0 ? LENS_TRY(job.cache.rows({matrices})) : nullptr;
  Kept joints = weighted;
  for (int joint = 0; joint < std::ssize(all); ++joint) {
    if (reached.contains(all.data()[joint]) && (stored == nullptr || stored->has(joint))) joints.keep(joint);
  }
  return joints;
}

Result<std::vector<i64>> renumbered_joints(const Job& job, const Attribute& attribute, const std::vector<i64>& vertices,
                                           const Kept& joints) {
  const Reading& reading = LENS_TRY(attribute_rows(job, attribute.accessor))->raw;
  std::vector<i64> numbers;
  for (const i64 vertex : vertices) {
    // A joint that is left out has no weight here.
    for (int c = 0; c < reading.components; ++c)
      numbers.push_back(std::max(joints[static_cast<int>(std::min(to_vertex(reading.at(vertex, c)), kMaxObjects))], 0));
  }
  return numbers;
}

Kept choose_channels(const Job& job, const Kept& nodes, const Kept& targets) {
  Sources& sources = job.cache.sources();
  const auto& [index, time, weights] = job.posed.moment;
  if (!sources.document().animations.has(index)) return {};
  const Animation& animation = sources.document().animations[index];
  Memo memo;
  const Overrides none;
  const Columns declared(sources, memo, none);
  const auto pose = pose_at(declared, index, time);
  std::multimap<double, int, std::greater<>> by_change;
  for (int number = -1; const Channel& channel : animation.channels) {
    ++number;
    if (!pose || channel.sampler < 0 || channel.by_pointer) continue;
    const Sampler& sampler = animation.samplers[channel.sampler];
    const bool is_selected = sampler.input == job.subset.accessor || sampler.output == job.subset.accessor;
    const bool is_ours =
        channel.path == "weights" ? channel.node == job.posed.node : is_selected || nodes.contains(channel.node);
    const std::vector<double> right =
        is_ours ? channel_value(declared, animation, channel, time) : std::vector<double>();
    if (right.empty()) continue;
    const KeyRows rows = keys_around(declared, sampler, channel, time, targets);
    if (!has_rows(job.cache, sampler.input, rows.input) || !has_rows(job.cache, sampler.output, rows.output) ||
        tells_place(job, *pose, channel, sampler, rows))
      continue;
    const std::vector<double> wrong = channel_value({sources, memo, job.request.overrides}, animation, channel, time);
    double change = wrong.size() == right.size() ? 0 : 1;
    for (std::size_t i = 0; i < std::min(right.size(), wrong.size()); ++i)
      change += std::fmin(std::abs(right[i] - wrong[i]), 1);
    by_change.emplace(change + (is_selected && sampler.output == job.subset.accessor ? 100 : 0), number);
  }
  Kept channels;
  for (const auto& [change, number] : by_change) {
    if (channels.size() < kMostChannels) channels.keep(number);
  }
  return channels;
}

Draft write_animation(const Job& job, const HierarchyRequest& kept, const Kept& targets, Copier& copier) {
  const Animation& animation = job.cache.sources().document().animations[job.posed.moment.animation];
  Memo memo;
  const Overrides none;
  const Columns declared(job.cache.sources(), memo, none);
  Draft draft;
  for (const int number : kept.channels) {
    const Channel& channel = animation.channels.data()[number];
    const Sampler& sampler = animation.samplers[channel.sampler];
    KeyRows rows = keys_around(declared, sampler, channel, job.posed.moment.time, targets);
    Draft& own = draft["samplers"].push({});
    own["input"] = copier.add({.id = {sampler.input}, .rows = std::move(rows.input), .has_bounds = true});
    own["output"] = copier.add({{sampler.output}, std::move(rows.output)});
    if (sampler.interpolation != Sampler::Interpolation::linear) own["interpolation"] = sampler.json["interpolation"];
    Draft& target = draft["channels"].push({});
    target["sampler"] = kept.channels[number];
    target["target"]["node"] = kept.nodes[channel.node];
    target["target"]["path"] = channel.path;
  }
  return draft;
}

}  // namespace lens::extract
