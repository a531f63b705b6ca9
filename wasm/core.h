// The module's one class. A method that has no answer returns undefined: then needs() says what to
// supply before asking again, or, if it needs nothing, error() says what is wrong.
#pragma once

#include "js_decoders.h"

namespace lens::wire {

class Core {
 public:
  Core(val codecs, double size) : decoders_(std::move(codecs)), model_(decoders_, to_integer(size)) {}

  [[nodiscard]] Model& model() { return model_; }
  [[nodiscard]] std::optional<Finding> error() const { return error_ ? std::optional(*error_) : std::nullopt; }

  template <typename T>
  std::optional<Js<T>> answer(Result<T> result) {
    error_ = error_of(result);
    if (error_) return {};
    return static_cast<Js<T>>(std::move(*result));
  }
  std::optional<int> answer(const Result<void>& result) {
    return answer(result.transform([] { return 1; }));
  }

 private:
  JsDecoders decoders_;
  Model model_;
  Error error_;
};

using CoreClass = const emscripten::class_<Core>;

/// Binds a function whose first parameter is a Core&. `signature` is its name, with those of the other parameters.
template <typename Answer, typename... Parameters>
void bind_function(CoreClass& core, const char* signature, Answer (*function)(Core&, Parameters...)) {
  static_assert((kGoesIn<Parameters> && ...));
  if constexpr (!std::is_void_v<Answer>) registered<Answer>();
  (registered<Parameters>(), ...);
  core.function(signature, function);
}

/// Binds a method of Model.
template <auto Method>
void bind(CoreClass& core, const char* signature) {
  [&]<typename Answer, typename... Parameters>(Answer (Model::* /*method*/)(Parameters...)) {
    bind_function(
        core, signature, +[](Core& self, Js<std::decay_t<Parameters>>... values) {
          const auto call = [&] {
            return (self.model().*Method)(from_embind<std::decay_t<Parameters>>(std::move(values))...);
          };
          if constexpr (kIsA<Answer, std::expected>)
            return self.answer(call());
          else
            return call();
        });
  }(Method);
}

/// Drawing a file and describing the picture. Each module adds its own open().
CoreClass bind_core();

}  // namespace lens::wire
