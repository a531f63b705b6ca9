#include "codec/meshopt.h"

namespace lens {
namespace {

// Two of meshoptimizer's statuses. The third is for a stream that is too long.
constexpr int kMeshoptBadHeader = -1;
constexpr int kMeshoptTooShort = -2;

/// Null if a mode or filter takes this stride, and otherwise those that it takes.
const char* strides_instead(std::string_view name, i64 stride) {
  if (name == "ATTRIBUTES" || name == "EXPONENTIAL") return stride % 4 == 0 && stride <= 256 ? nullptr : "4, 8, … 256";
  if (name == "TRIANGLES" || name == "INDICES") return stride == 2 || stride == 4 ? nullptr : "2, 4";
  if (name == "OCTAHEDRAL" || name == "COLOR") return stride == 4 || stride == 8 ? nullptr : "4, 8";
  return name == "NONE" || stride == 8 ? nullptr : "8";
}

/// The densest stream that the formats allow: a v1 block of zeros, one byte per triangle or index.
i64 shortest_stream(const MeshoptJob& job) {
  if (job.mode == "ATTRIBUTES") return job.count / 256 * (job.stride / 4);
  return job.mode == "TRIANGLES" ? job.count / 3 : job.count;
}

/// The decoder only asserts its preconditions, so they are checked here, with the size limit.
Result<MeshoptJob> plan_meshopt(const Meshopt& meshopt) {
  const Json json = meshopt.json;
  const MeshoptJob job{meshopt.mode, meshopt.filter, meshopt.count.value_or(0), meshopt.byte_stride.value_or(0)};
  if (job.count < 1) return unusable(json, "count");
  if (job.stride < 1) return unusable(json, "byteStride");
  if (job.mode != "ATTRIBUTES" && job.mode != "TRIANGLES" && job.mode != "INDICES") return unusable(json, "mode");
  if (job.filter != "NONE" && job.filter != "OCTAHEDRAL" && job.filter != "QUATERNION" && job.filter != "EXPONENTIAL" &&
      job.filter != "COLOR") {
    return unusable(json, "filter");
  }
  if (job.mode != "ATTRIBUTES" && job.filter != "NONE") {
    return fail(Code::meshopt_invalid_filter, json.pointer("filter"), {{"mode", job.mode}, {"filter", job.filter}});
  }
  for (const std::string_view name : {job.mode, job.filter}) {
    if (const char* wanted = strides_instead(name, job.stride)) {
      return fail(Code::meshopt_invalid_byte_stride, json.pointer("byteStride"),
                  {{"name", name}, {"stride", job.stride}, {"wanted", wanted}});
    }
  }
  if (job.mode == "TRIANGLES" && job.count % 3 != 0) {
    return fail(Code::meshopt_invalid_count, json.pointer("count"), {{"rows", job.count}});
  }
  LENS_TRY(within_limit("view", times(job.count, job.stride), kMaxReading, json.pointer()));
  return job;
}

}  // namespace

Result<Block> decode_meshopt(const Asset& asset, Decoders& decoders, const Meshopt& meshopt, bool filter,
                             const Storage& storage) {
  MeshoptJob job = LENS_TRY(plan_meshopt(meshopt));
  if (!filter) job.filter = "NONE";
  const auto stream = asset.whole(meshopt, storage);
  if (!stream && !is_pending(stream.error())) return std::unexpected(stream.error());
  if (!decoders.ready(Codec::meshopt)) asset.store().want_codec("meshopt");
  if (asset.store().waiting()) return pending();

  int status = kMeshoptTooShort;
  Block out;
  if (std::ssize(*stream) >= shortest_stream(job)) {
    out = LENS_TRY(Block::make(job.count * job.stride));
    status = decoders.meshopt(job, *stream, out.as<std::byte>());
  }
  if (status == 0) return out;
  const char* length = status == kMeshoptTooShort ? "short" : "long";
  return fail(Code::meshopt_decode_failed, meshopt.json.pointer(),
              {{"case", status == kMeshoptBadHeader ? "header" : length},
               {"mode", job.mode},
               {"byte", static_cast<int>((*stream)[0])},
               {"length", stream->size()},
               {"rows", job.count},
               {"stride", job.stride}});
}

void check_meshopt(const Document& document, const BufferView& view, Findings& findings) {
  if (!view.meshopt) return;
  const Meshopt& meshopt = *view.meshopt;
  const Json json = meshopt.json;
  if (meshopt.khr && view.json.extension("EXT_meshopt_compression"))
    findings.error(Code::meshopt_both_extensions, json.pointer());
  if (meshopt.buffer >= 0 && document.buffers[meshopt.buffer].fallback)
    findings.error(Code::meshopt_fallback_misused, json.pointer("buffer"), {{"buffer", meshopt.buffer}});
  const auto job = plan_meshopt(meshopt);
  if (!job) {
    if (job.error()->code != Code::undefined_property) findings.add(*job.error());
    return;
  }
  if (view.byte_length && job->count * job->stride != *view.byte_length) {
    findings.error(Code::meshopt_length_mismatch, view.json.pointer("byteLength"),
                   {{"rows", job->count},
                    {"stride", job->stride},
                    {"decoded", job->count * job->stride},
                    {"length", *view.byte_length}});
  }
  if (meshopt.khr) return;
  if (view.byte_stride != 0 && view.byte_stride != job->stride) {
    findings.error(Code::meshopt_stride_mismatch, view.json.pointer("byteStride"),
                   {{"own", view.byte_stride}, {"stride", job->stride}});
  }
  if (job->filter == "COLOR") findings.error(Code::meshopt_needs_khr, json.pointer("filter"), {{"case", "filter"}});
}

}  // namespace lens
