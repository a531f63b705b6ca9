// The module's one class. A method that has no answer returns undefined: then needs() says what to
// supply before asking again, or, if it needs nothing, error() says what is wrong.
#include "analysis/account.h"
#include "analysis/inspect.h"
#include "analysis/mistakes.h"
#include "container/sniff.h"
#include "js_decoders.h"
#include "mesh/pick.h"
#include "model.h"

namespace lens::wire {
namespace {

SharedReading shared(Reading reading) {
  return {reading.rule.keys(),
          reading.components,
          reading.first,
          reading.rows,
          reading.absent,
          std::move(reading.holes),
          share(std::move(reading.values))};
}

Interval rows_of(double first, double count) {
  const i64 begin = std::max<i64>(to_integer(first), 0);
  return {begin, begin + std::max<i64>(to_integer(count), 0)};
}

class Core {
 public:
  Core(val codecs, double size) : decoders_(std::move(codecs)), model_(decoders_, to_integer(size)) {}

  std::vector<Need> needs() { return model_.store().take_needs(); }
  [[nodiscard]] std::optional<Finding> error() const { return error_ ? std::optional(*error_) : std::nullopt; }
  void attach(int file, double size, const std::string& found_as) {
    model_.store().attach(file, to_integer(size), found_as);
  }
  void refuse(int file, const std::string& reason) { model_.store().refuse(file, reason); }
  bool supply(int file, double offset, const val& bytes) {
    const auto room = answer(model_.store().supply(file, to_integer(offset), to_integer(bytes["length"].as<double>())));
    if (room) view_of(*room).call<void>("set", bytes);
    return room.has_value();
  }
  void trim() { model_.trim(); }

  std::optional<double> open() {
    return answer(model_.open().transform([] { return 1.0; }));
  }
  [[nodiscard]] std::vector<Finding> findings() const { return model_.findings(); }
  Inspection inspect() { return lens::inspect(model_.asset()); }
  std::string json(const std::string& pointer) { return json_at(model_.asset().document(), pointer); }
  std::optional<CheckProgress> check() { return answer(model_.check_step()); }

  std::optional<SharedReading> read(int accessor, const PartialRule& as, double first, double count) {
    return answer(lens::read(model_.sources(), accessor, as, rows_of(first, count)).transform(shared));
  }

  std::optional<SharedValues> image(int index) {
    return answer(model_.asset().image(index).and_then([](Bytes bytes) -> Result<SharedValues> {
      Values copy = LENS_TRY(Values::make(ComponentType::u8, std::ssize(bytes)));
      std::ranges::copy(bytes, copy.data<std::byte>());
      return share(std::move(copy));
    }));
  }

  std::optional<Frame> frame(int stage, const FrameRequest& request) {
    return answer(model_.stage(stage).frame(request));
  }
  Pick pick(int stage, bool yours, const Ray& ray) { return lens::pick(model_.stage(stage), yours, ray); }
  std::vector<double> locate(int stage, bool yours, const Pick& place) {
    return lens::locate(model_.stage(stage), yours, place);
  }
  void drop_stage(int stage) { model_.drop_stage(stage); }

  std::optional<Account> account(const AccountRequest& request) {
    return answer(account_for(model_.sources(), request));
  }
  std::optional<Comparison> compare(int accessor, const PartialRule& as) {
    return answer(lens::compare(model_.sources(), accessor, as));
  }
  std::optional<std::vector<Symptom>> symptoms(int mesh, int primitive) {
    return answer(find_symptoms(model_.sources(), mesh, primitive));
  }

  std::optional<ByteWindow> bytes(int accessor, const PartialRule& as, Step step, const Interval& addresses) {
    return answer(
        byte_window(model_.sources(), accessor, as, step, {addresses.begin, std::max(addresses.begin, addresses.end)}));
  }
  std::optional<Anatomy> anatomy(int accessor, const PartialRule& as, double row, int component) {
    return answer(lens::anatomy(model_.sources(), accessor, as, rows_of(row, 1).begin, component));
  }
  std::optional<SharedRows> rows(int accessor, const PartialRule& as, double first, double count) {
    return answer(row_window(model_.sources(), accessor, as, rows_of(first, count)).transform([](RowWindow window) {
      return SharedRows{shared(std::move(window.declared)), shared(std::move(window.yours)), window.states};
    }));
  }
  std::optional<double> next_difference(int accessor, const PartialRule& as, double from) {
    return answer(lens::next_difference(model_.sources(), accessor, as, rows_of(from, 0).begin));
  }

 private:
  template <typename T>
  std::optional<T> answer(Result<T> result) {
    error_ = error_of(result);
    if (error_) return {};
    return std::move(*result);
  }

  JsDecoders decoders_;
  Model model_;
  Error error_;
};

std::string sniff_head(const std::string& head) { return std::string(sniff(std::as_bytes(std::span(head)))); }

double memory_in_use() { return static_cast<double>(Block::in_use()); }

}  // namespace

EMSCRIPTEN_BINDINGS(lens) {
  register_basics();
  register_inspection();
  register_picture();
  register_analysis();
  emscripten::constant("sniffLength", static_cast<double>(kSniffLength));
  emscripten::function("sniff", &sniff_head);
  emscripten::function("memoryInUse", &memory_in_use);
  emscripten::class_<Core>("Core")
      .constructor<val, double>()
      .function("needs", &Core::needs)
      .function("error", &Core::error)
      .function("attach(file, size, foundAs)", &Core::attach)
      .function("refuse(file, reason)", &Core::refuse)
      .function("supply(file, offset, bytes)", &Core::supply)
      .function("trim", &Core::trim)
      .function("open", &Core::open)
      .function("findings", &Core::findings)
      .function("inspect", &Core::inspect)
      .function("json(pointer)", &Core::json)
      .function("check", &Core::check)
      .function("read(accessor, as, first, rows)", &Core::read)
      .function("image(index)", &Core::image)
      .function("frame(stage, request)", &Core::frame)
      .function("pick(stage, yours, ray)", &Core::pick)
      .function("locate(stage, yours, place)", &Core::locate)
      .function("dropStage(stage)", &Core::drop_stage)
      .function("account(request)", &Core::account)
      .function("compare(accessor, as)", &Core::compare)
      .function("symptoms(mesh, primitive)", &Core::symptoms)
      .function("bytes(accessor, as, step, addresses)", &Core::bytes)
      .function("anatomy(accessor, as, row, component)", &Core::anatomy)
      .function("rows(accessor, as, first, rows)", &Core::rows)
      .function("nextDifference(accessor, as, from)", &Core::next_difference);
}

}  // namespace lens::wire
