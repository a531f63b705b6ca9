// Everything that is wrong with a file's geometry, under the Khronos validator's codes and pointers.
#pragma once

#include <functional>

#include "accessor/read.h"

namespace lens {

/// What can be told without reading an accessor. Quick, whatever the size of the file.
[[nodiscard]] Result<void> check_structure(const Asset& asset, Findings& findings);

/// The checks on data, in steps, so that memory stays bounded and the host can show progress.
class DataCheck {
 public:
  DataCheck(Sources& sources, Findings structure);

  /// Checks the next few accessors. A pending step changes nothing.
  [[nodiscard]] Result<void> step();
  [[nodiscard]] i64 done() const { return next_; }
  [[nodiscard]] i64 total() const {
    return sources_.document().accessors.count() + sources_.document().buffer_views.count();
  }
  [[nodiscard]] const Findings& findings() const { return findings_; }

 private:
  void check_item(int item, Findings& findings);

  Sources& sources_;
  Findings findings_;
  int next_ = 0;
  List<int> smallest_skin_;  ///< by mesh
};

/// Errors first, each with the accessor that a reader should look at.
[[nodiscard]] std::vector<Finding> presented(const Document& document, const Findings& findings);

// The parts of the above.
void check_layout(const Document& document, Findings& findings);
void check_usage(const Document& document, Findings& findings);
void check_meshes(const Document& document, Findings& findings);
void check_motion(const Document& document, Findings& findings);
void check_values(Sources& sources, int accessor, const Reading& reading, Findings& findings);
void check_influences(Sources& sources, const Primitive& primitive, int skin, Findings& findings);
/// Reads only the accessors that `is_sound` allows.
void check_tangents(Sources& sources, int mesh, int index, const std::function<bool(int)>& is_sound,
                    Findings& findings);

/// A view's stride if it is in the range that the spec allows, else 0. Like the validator, later
/// checks take a stride outside it for none: it has been reported already.
[[nodiscard]] inline i64 legal_stride(const BufferView& view) {
  return view.byte_stride >= 4 && view.byte_stride <= 252 ? view.byte_stride : 0;
}

inline constexpr std::string_view kIndexFormats = "SCALAR u8, SCALAR u16, SCALAR u32";

/// `formats` is a list like "VEC3 f32, VEC4 u8n".
[[nodiscard]] bool has_format(const Accessor& accessor, std::string_view formats);
[[nodiscard]] std::string format_name(const Accessor& accessor);
/// The formats that an attribute may have; empty for a custom one.
[[nodiscard]] std::string formats_allowed(const Document& document, std::string_view name, bool morph);

}  // namespace lens
