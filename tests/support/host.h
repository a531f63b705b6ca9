// What the library does for the core, done natively on files that are in memory.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "model.h"
#include "verdict/examination.h"

namespace lens::test {

[[nodiscard]] inline Bytes bytes_in(std::string_view text) { return std::as_bytes(std::span(text)); }

/// meshopt is the real library, ready only once it has been asked for. Draco never decodes. That version
/// makes no tangents, so each corner gets (1, 0, 0, 1).
class NativeDecoders : public Decoders {
 public:
  bool ready(Codec codec) override { return codec == Codec::draco || meshopt_loaded; }
  int meshopt(const MeshoptJob& job, Bytes stream, std::span<std::byte> out) override;
  std::optional<DracoShape> draco_open(Bytes /*stream*/) override { return {}; }
  bool draco_has_floats(i64 /*id*/) override { return false; }
  int draco_components(i64 /*id*/) override { return 0; }
  bool draco_copy(i64 /*id*/, ComponentType /*type*/, std::span<std::byte> /*out*/) override { return false; }
  void draco_close() override {}
  void tangents(Bytes positions, Bytes normals, Bytes uvs, std::span<std::byte> out) override;

  bool meshopt_loaded = false;
  int meshopt_calls = 0;
};

class Host {
 public:
  using Files = std::map<std::string, std::string>;

  /// `others` are by path. With a `size`, the main file goes on in zeros up to it.
  explicit Host(std::string main, Files others = {}, i64 size = -1);

  /// Makes a call, and again for as long as it needs something.
  template <typename Call>
  auto ask(Call call) {
    for (;;) {
      auto result = call();
      if (result || !is_pending(result.error())) return result;
      if (const Error error = serve()) return decltype(result)(std::unexpected(error));
    }
  }

  [[nodiscard]] Result<void> open();
  [[nodiscard]] Result<std::vector<Finding>> check();
  [[nodiscard]] Result<Reading> read(int accessor, const PartialRule& as = {}, Interval rows = kAllRows,
                                     Precision precision = Precision::exact);
  [[nodiscard]] Result<Frame> frame(const FrameRequest& request);

  [[nodiscard]] Sources& sources() { return model.sources(); }
  [[nodiscard]] const Document& document() { return model.asset().document(); }

  NativeDecoders decoders;
  Model model;
  /// Everything that the core has asked for.
  std::vector<Need> served;

 private:
  /// Aborts if the core waits for nothing, or for bytes outside a file.
  Error serve();

  Files others_;
  std::map<int, std::string> contents_;
};

/// Lowers the heap's budget for as long as it lives.
class Budget {
 public:
  explicit Budget(i64 bytes) { Block::set_budget(Block::in_use() + bytes); }
  Budget(const Budget&) = delete;
  Budget& operator=(const Budget&) = delete;
  ~Budget() { Block::set_budget(kMaxHeap); }
};

/// An assertion that fuzzers can make too.
void require(bool holds, const char* what);

}  // namespace lens::test
