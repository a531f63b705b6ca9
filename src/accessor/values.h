// A flat array of numbers of one type.
#pragma once

#include "base/block.h"
#include "gltf/format.h"

namespace lens {

struct Values {
  ComponentType type = ComponentType::f32;  ///< never f16
  Block block;

  /// Uninitialised.
  [[nodiscard]] static Result<Values> make(ComponentType type, i64 size) {
    return Values{type, LENS_TRY(Block::make(times(size, size_of(type))))};
  }

  [[nodiscard]] i64 size() const { return block.size() / size_of(type); }
  template <typename T>
  [[nodiscard]] T* data() {
    return block.as<T>().data();
  }
  template <typename T>
  [[nodiscard]] const T* data() const {
    return block.as<T>().data();
  }

  /// Calls `take` with the values as a span of their own type, for a loop that must be fast.
  template <typename Take>
  void visit(Take take) const {
    switch (type) {
      case ComponentType::i8: return take(block.as<std::int8_t>());
      case ComponentType::u8: return take(block.as<std::uint8_t>());
      case ComponentType::i16: return take(block.as<std::int16_t>());
      case ComponentType::u16: return take(block.as<std::uint16_t>());
      case ComponentType::i32: return take(block.as<std::int32_t>());
      case ComponentType::u32: return take(block.as<std::uint32_t>());
      case ComponentType::f64: return take(block.as<double>());
      default: return take(block.as<float>());
    }
  }

  /// A double holds every value of every type exactly.
  [[nodiscard]] double operator[](i64 index) const {
    switch (type) {
      case ComponentType::i8: return data<std::int8_t>()[index];
      case ComponentType::u8: return data<std::uint8_t>()[index];
      case ComponentType::i16: return data<std::int16_t>()[index];
      case ComponentType::u16: return data<std::uint16_t>()[index];
      case ComponentType::i32: return data<std::int32_t>()[index];
      case ComponentType::u32: return data<std::uint32_t>()[index];
      case ComponentType::f64: return data<double>()[index];
      default: return data<float>()[index];
    }
  }
};

using SharedValues = std::shared_ptr<const Values>;

[[nodiscard]] inline SharedValues share(Values values) { return std::make_shared<const Values>(std::move(values)); }

}  // namespace lens
