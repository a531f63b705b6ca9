// The module's one class. A method that has no answer returns undefined: then needs() says what to
// supply before asking again, or, if it needs nothing, error() says what is wrong.
#pragma once

#include "js_decoders.h"
#include "model.h"

namespace lens::wire {

class Core {
 public:
  Core(val codecs, double size) : decoders_(std::move(codecs)), model_(decoders_, to_integer(size)) {}

  [[nodiscard]] Model& model() { return model_; }
  [[nodiscard]] Sources& sources() { return model_.sources(); }
  [[nodiscard]] std::optional<Finding> error() const { return error_ ? std::optional(*error_) : std::nullopt; }

  template <typename T>
  std::optional<T> answer(Result<T> result) {
    error_ = error_of(result);
    if (error_) return {};
    return std::move(*result);
  }
  std::optional<double> done(const Result<void>& result) {
    return answer(result.transform([] { return 1.0; }));
  }

 private:
  JsDecoders decoders_;
  Model model_;
  Error error_;
};

using CoreClass = const emscripten::class_<Core>;

/// Drawing a file and describing the picture. Each module adds its own open().
CoreClass bind_core();

// The rest, in tools/. Each adds its methods as functions whose first parameter is a Core&.
void bind_readings(CoreClass& core);
void bind_checks(CoreClass& core);
void bind_excerpt(CoreClass& core);
void bind_diagnose(CoreClass& core);
void bind_explain(CoreClass& core);
void bind_tangents(CoreClass& core);

}  // namespace lens::wire
