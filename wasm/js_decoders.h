// The core's door to the codecs, served by the object that codecs.ts exports.
#pragma once

#include "codec/decoders.h"
#include "wire.h"

namespace lens::wire {

class JsDecoders final : public Decoders {
 public:
  explicit JsDecoders(val codecs) : codecs_(std::move(codecs)) {}

  bool ready(Codec codec) override {
    constexpr std::array kNames{"meshopt", "draco", "tangents"};
    return codecs_.call<bool>("ready", val(kNames[static_cast<std::size_t>(codec)]));
  }

  int meshopt(const MeshoptJob& job, Bytes stream, std::span<std::byte> out) override {
    // Views come last: making a string can grow the memory, which would empty them.
    const val mode(std::string(job.mode));
    const val filter(std::string(job.filter));
    return codecs_.call<int>("meshopt", mode, filter, static_cast<double>(job.count), static_cast<double>(job.stride),
                             view_of(stream), view_of(out));
  }

  std::optional<DracoShape> draco_open(Bytes stream) override {
    const val shape = codecs_.call<val>("dracoOpen", view_of(stream));
    if (shape.isUndefined()) return {};
    return DracoShape{to_integer(shape["points"].as<double>()), to_integer(shape["faces"].as<double>())};
  }

  int draco_components(i64 id) override { return codecs_.call<int>("dracoComponents", static_cast<double>(id)); }

  bool draco_has_floats(i64 id) override { return codecs_.call<bool>("dracoHasFloats", static_cast<double>(id)); }

  bool draco_copy(i64 id, ComponentType type, std::span<std::byte> out) override {
    return codecs_.call<bool>("dracoCopy", static_cast<double>(id), static_cast<int>(type), view_of(out));
  }

  void draco_close() override { codecs_.call<void>("dracoClose"); }

  void tangents(Bytes positions, Bytes normals, Bytes uvs, std::span<std::byte> out) override {
    codecs_.call<void>("tangents", view_of(positions), view_of(normals), view_of(uvs), view_of(out));
  }

 private:
  val codecs_;
};

}  // namespace lens::wire
