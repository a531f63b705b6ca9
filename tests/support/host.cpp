#include "support/host.h"

#include <meshoptimizer.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>

namespace lens::test {

void require(bool holds, const char* what) {
  if (holds) return;
  std::fputs(("Broken promise: " + std::string(what) + "\n").c_str(), stderr);
  std::abort();
}

int NativeDecoders::meshopt(const MeshoptJob& job, Bytes stream, std::span<std::byte> out) {
  ++meshopt_calls;
  // The library is built without its assertions or the sanitizers, so these stand in for them.
  const bool attributes = job.mode == "ATTRIBUTES";
  require(std::ssize(out) == job.count * job.stride, "the output has the size of the job");
  require(attributes ? job.stride % 4 == 0 && job.stride > 0 && job.stride <= 256 : job.stride == 2 || job.stride == 4,
          "the mode takes the stride");
  require(job.mode != "TRIANGLES" || job.count % 3 == 0, "triangles are whole");
  require((job.filter != "OCTAHEDRAL" && job.filter != "COLOR") || job.stride == 4 || job.stride == 8,
          "the filter takes the stride");
  require(job.filter != "QUATERNION" || job.stride == 8, "a quaternion has 8 bytes");
  require(attributes || job.filter == "NONE", "only attributes are filtered");

  const auto count = static_cast<std::size_t>(job.count);
  const auto stride = static_cast<std::size_t>(job.stride);
  const auto* in = reinterpret_cast<const unsigned char*>(stream.data());
  void* to = out.data();
  if (job.mode == "TRIANGLES") return meshopt_decodeIndexBuffer(to, count, stride, in, stream.size());
  if (!attributes) return meshopt_decodeIndexSequence(to, count, stride, in, stream.size());
  if (const int status = meshopt_decodeVertexBuffer(to, count, stride, in, stream.size())) return status;
  if (job.filter == "OCTAHEDRAL") meshopt_decodeFilterOct(to, count, stride);
  if (job.filter == "QUATERNION") meshopt_decodeFilterQuat(to, count, stride);
  if (job.filter == "EXPONENTIAL") meshopt_decodeFilterExp(to, count, stride);
  if (job.filter == "COLOR") meshopt_decodeFilterColor(to, count, stride);
  return 0;
}

void NativeDecoders::tangents(Bytes positions, Bytes normals, Bytes uvs, std::span<std::byte> out) {
  const std::size_t corners = out.size() / 16;
  require(corners % 3 == 0 && positions.size() == 12 * corners && normals.size() == 12 * corners &&
              uvs.size() == 8 * corners,
          "the generator gets whole triangles");
  constexpr std::array<float, 4> kTangent{1, 0, 0, 1};
  for (std::size_t i = 0; i < corners; ++i) std::memcpy(&out[16 * i], kTangent.data(), 16);
}

Host::Host(std::string main, Files others, i64 size)
    : model(decoders, size >= 0 ? size : std::ssize(main)), others_(std::move(others)) {
  contents_[Store::kMainFile] = std::move(main);
}

Error Host::serve() {
  Store& store = model.store();
  const std::vector<Need> needs = store.take_needs();
  require(!needs.empty(), "a pending call needs something");
  require(served.size() < 100'000, "needs come to an end");
  for (const Need& need : needs) {
    served.push_back(need);
    if (need.kind == Need::Kind::codec) {
      decoders.meshopt_loaded = true;
    } else if (need.kind == Need::Kind::range) {
      require(need.offset >= 0 && need.length > 0 && need.offset + need.length <= store.size(need.file).value_or(0),
              "a range lies in its file");
      const auto room = store.supply(need.file, need.offset, need.length);
      if (!room) return room.error();
      const Bytes all = bytes_in(contents_[need.file]);
      const Interval held = Interval{0, std::ssize(all)}.within({need.offset, need.offset + need.length});
      std::memset(room->data(), 0, room->size());
      std::ranges::copy(slice(all, held.begin, held.size()), room->begin());
    } else if (const auto found = others_.find(need.path); found != others_.end()) {
      contents_[need.file] = found->second;
      store.attach(need.file, std::ssize(found->second), {});
    } else {
      store.refuse(need.file, "missing");
    }
  }
  return nullptr;
}

Result<void> Host::open() {
  return ask([&] { return model.open(); });
}

Result<std::vector<Finding>> Host::check() {
  for (;;) {
    CheckProgress progress = LENS_TRY(ask([&] { return model.examination().check_step(); }));
    if (progress.done == progress.total) return std::move(progress.findings);
  }
}

Result<Reading> Host::read(int accessor, const PartialRule& as, Interval rows, Precision precision) {
  return ask([&] { return lens::read(sources(), accessor, as, rows, precision); });
}

Result<Frame> Host::frame(const FrameRequest& request) {
  return ask([&] { return model.stage(0).frame(request); });
}

}  // namespace lens::test
