// Writes small glTF files. JSON is given as text, with ' for " so that it reads well in C++.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace lens::test {

template <typename T>
[[nodiscard]] std::string pack(const std::vector<T>& values) {
  return {reinterpret_cast<const char*>(values.data()), values.size() * sizeof(T)};
}

/// Turns ' into ", and each $ into the next number.
[[nodiscard]] std::string json(std::string_view text, const std::vector<std::int64_t>& numbers = {});

/// With a `bin_length`, the headers promise that many bytes whatever `bin` holds.
[[nodiscard]] std::string make_glb(std::string text, std::string bin, std::int64_t bin_length = -1);

/// A stream in one of meshopt's three modes.
[[nodiscard]] std::string encode_meshopt(std::string_view mode, const std::string& bytes, std::size_t stride);

/// `more` is further members, each with a comma before it. Every method returns the new index.
class Writer {
 public:
  int add(const std::string& list, std::string_view object, const std::vector<std::int64_t>& numbers = {});
  int view(const std::string& bytes, const std::string& more = "");
  int meshopt_view(const std::string& mode, const std::string& bytes, int stride, const std::string& filter = "NONE");
  int accessor(int view, int component_type, const std::string& type, std::int64_t count, const std::string& more = "");
  /// An accessor in a view of its own.
  int packed(const std::string& bytes, int component_type, const std::string& type, const std::string& more = "");
  int floats(const std::vector<float>& values, const std::string& type, const std::string& more = "");

  [[nodiscard]] std::string text() const;
  [[nodiscard]] std::string glb() const { return make_glb(text(), bin); }

  std::string bin;
  std::string root;  ///< further members of the root

 private:
  std::map<std::string, std::vector<std::string>> lists_;
  bool has_fallback_ = false;
};

/// A file with every kind of accessor and of use. Only its Draco primitive cannot be read.
[[nodiscard]] Writer rich_file();

}  // namespace lens::test
