#include "repair/repair.h"

#include <cmath>

#include "accessor/encode.h"
#include "base/words.h"
#include "container/glb_writer.h"
#include "diagnose/plan.h"
#include "gltf/extensions.h"
#include "repair/images.h"
#include "repair/mend.h"
#include "repair/read_back.h"
#include "repair/values.h"

namespace lens {
namespace {

using Content = AccessorPlan::Content;

/// What is to become of one accessor.
struct Fix {
  const Diagnosis* diagnosis = nullptr;
  PartialRule as;
  bool wrong_bounds = false;  ///< by check, which allows for lossy codecs
};

class Repairer {
 public:
  /// `json` is the document's, with its numbers as they were spelled.
  Repairer(Asset& asset, Sources& sources, const RepairPlan& plan, Json json, bool round, bool may_splice)
      : asset_(asset),
        sources_(sources),
        plan_(plan),
        document_(asset.document()),
        unknown_(unknown_required(document_)),
        round_(round),
        may_splice_(may_splice),
        root_(json),
        buffers_(asset, plan.views, root_, may_splice),
        fixes_(document_.accessors.size()),
        needed_(document_.buffer_views.size(), buffers_.has_opaque_extensions() ? 1 : 0),
        intended_(document_.accessors.size()) {}

  [[nodiscard]] std::span<const Intended> intended() const { return intended_; }
  [[nodiscard]] std::vector<Finding> changes() const { return changes_; }

  Result<std::shared_ptr<Written>> run(const VerdictProgress& before) {
    note_diagnoses(before.diagnoses);
    for (const Cause& cause : before.verdict.causes) {
      if (cause.kind == "bounds" && fixes_.has(cause.finding.accessor))
        fixes_[cause.finding.accessor].wrong_bounds = true;
    }
    // All that is lacking is asked for in one go, and only then is anything written.
    for (int index = 0; index < fixes_.count(); ++index) {
      if (plan_.accessors[index].rewrite || wants_bounds(index))
        std::ignore = prefetch(sources_, index, fixes_[index].as);
    }
    if (asset_.store().waiting()) return pending();
    LENS_TRY(buffers_.begin());
    note_storage();
    add_asset();
    for (int index = 0; index < fixes_.count(); ++index) {
      const auto done = plan_.accessors[index].rewrite ? rewrite_accessor(index) : keep(index);
      if (!done && !is_pending(done.error())) return std::unexpected(done.error());
    }
    LENS_TRY(embed_images(asset_, root_, buffers_, changes_));
    LENS_TRY(buffers_.finish(changes_));
    GlbExtras extras = LENS_TRY(extras_of(asset_, buffers_.alignment()));
    extras.splices = buffers_.splices();
    Block glb = LENS_TRY(write_glb(root_.text(), buffers_.take().bytes(), extras));
    return std::make_shared<Written>(std::move(glb), std::move(buffers_.splices()), sources_);
  }

 private:
  void note_diagnoses(const std::vector<Diagnosis>& diagnoses) {
    for (const Diagnosis& diagnosis : diagnoses) {
      for (std::size_t i = 0; i < diagnosis.accessors.size(); ++i) {
        Fix& fix = fixes_[diagnosis.accessors[i]];
        fix = {&diagnosis, i < diagnosis.fixes.size() ? diagnosis.fixes[i] : PartialRule{}};

        intended_[diagnosis.accessors[i]] = {fix.as, diagnosis.recovered};
      }
    }
    for (int index = 0; index < fixes_.count(); ++index) {
      const int view = document_.accessors[index].buffer_view;
      if (view >= 0 && !plan_.accessors[index].rewrite) needed_[view] = 1;
    }
    for (const Json member : document_.json) {
      if (member.key() != "accessors") note_views_named(member);
    }
    for (const Accessor& accessor : document_.accessors) {
      for (const Json member : accessor.json) {
        if (member.key() != "bufferView") note_views_named(member);
      }
    }
  }

  /// Images, sparse parts and streams name views too, and those must keep their bytes.
  void note_views_named(Json json, bool named = false) {
    named = named || json.key().contains("ufferView");
    const double number = json.is(Json::Kind::number) ? json.number() : -1;
    if (named && number >= 0 && number < needed_.count()) needed_[static_cast<i64>(number)] = 1;
    for (const Json child : json)
      note_views_named(child, named && child.is(Json::Kind::number) && json.is(Json::Kind::array));
  }

  [[nodiscard]] bool needs_bounds(int index) const {
    return std::ranges::any_of(document_.accessors[index].uses, [](const Use& use) {
      return use.role == Role::input || use.semantic == "POSITION" || use.semantic == "targets.POSITION";
    });
  }

  [[nodiscard]] bool wants_bounds(int index) const {
    // Its bounds are those of values that only the extension can read.
    if (is_extended_by(document_, index, unknown_)) return false;
    const Accessor& accessor = document_.accessors[index];
    const bool has_both = accessor.json["min"] && accessor.json["max"];
    if (!has_both && needs_bounds(index)) return true;
    if (!accessor.json["min"] && !accessor.json["max"]) return false;
    // Bounds of compressed data date from before its lossy encoding, and an accessor with no data may have any.
    const BufferView* view = document_.view_of(accessor);
    if (fixes_[index].diagnosis != nullptr || fixes_[index].wrong_bounds) return true;
    // In a large file, check's word is taken for the rest, which would otherwise all be read at once.
    return !may_splice_ && (view != nullptr ? !view->meshopt : !accessor.draco && accessor.sparse);
  }

  [[nodiscard]] Finding about(int index, Code code, Args args) const {
    return about_accessor(document_, index, plan_.accessors[index].view, code, args);
  }

  void note(int index, Args args) {
    changes_.push_back(about(index, Code::change, args));
    changes_.back().severity = Severity::info;
  }

  /// Without it, a file that has lost its unused buffers too would not be glTF at all.
  void add_asset() {
    if (document_.json["asset"]) return;
    root_["asset"]["version"] = "2.0";
    changes_.push_back(change_at("/asset", {{"case", "asset"}}));
  }

  void note_storage() {
    std::map<std::pair<int, bool>, i64> views;
    for (const ViewPlan& stored : plan_.views) {
      const bool text = stored.storage.text_mode != TextMode::off;
      if (text || stored.storage.offset != 0) ++views[{stored.buffer, text}];
    }
    for (const auto& [place, count] : views) {
      changes_.push_back(change_at(document_.buffers[place.first].json.pointer(),
                                   {{"case", place.second ? "textMode" : "moved"}, {"views", count}}));
    }
  }

  void declare(int index, const Format& format, i64 count) {
    Draft& json = root_["accessors"].at(index);
    json["componentType"] = static_cast<int>(format.component_type);
    json["type"] = name_of(format.type);
    json["count"] = count;
    if (format.normalized) json["normalized"] = true;
    if (!format.normalized && document_.accessors[index].normalized) json.erase("normalized");
  }

  /// Returns whether they differ from those that it had.
  bool set_bounds(int index, const FiniteBounds& bounds, bool floats) {
    const Accessor& accessor = document_.accessors[index];
    bool changed = false;
    for (const auto& [name, wanted] : {std::pair("min", &bounds.min), {"max", &bounds.max}}) {
      const Json given = accessor.json[name];
      if (!given && !needs_bounds(index)) continue;
      bool same = given.size() == std::ssize(*wanted) && given.is(Json::Kind::array);
      Draft list = Draft::array();
      Json item = given.begin();
      for (const double value : *wanted) {
        list.push(value);
        const double was = same ? item.number(NAN) : NAN;
        same = (floats && can_hold(ComponentType::f32, was) ? static_cast<float>(was) : was) == value;
        if (same) ++item;
      }
      if (same) continue;
      changed = true;
      root_["accessors"].at(index)[name] = std::move(list);
      if (wanted->empty()) root_["accessors"].at(index).erase(name);
    }
    return changed;
  }

  /// A Draco stream is decoded to whatever type is declared.
  Format draco_format(int index, Format format) {
    const AccessorPlan& planned = plan_.accessors[index];
    if (planned.has_restart) return {format.component_size() == 1 ? ComponentType::u16 : ComponentType::u32};
    if (planned.legal_format) return format;
    if (planned.content == Content::joints) return {ComponentType::u16, format.type};
    if (format.component_size() > 2 || is_float(format.component_type)) return {ComponentType::f32, format.type};
    buffers_.require("KHR_mesh_quantization", changes_);
    return format;
  }

  Result<void> keep(int index) {
    const Accessor& accessor = document_.accessors[index];
    const Fix& fix = fixes_[index];
    const Rule& rule = plan_.accessors[index].rule;
    if (fix.diagnosis != nullptr) {
      const Format format = accessor.draco ? draco_format(index, rule.format) : rule.format;
      const bool moved = accessor.own_view() >= 0 && rule.byte_offset != accessor.byte_offset;
      if (moved) root_["accessors"].at(index)["byteOffset"] = rule.byte_offset;
      if (moved || format != accessor.format() || rule.count != accessor.count) {
        // The declaration serves the uncompressed copy too, which has bytes for no other.
        if (accessor.draco && accessor.buffer_view >= 0)
          return fail(about(index, Code::cannot_repair, {{"case", "fallback"}}));
        declare(index, format, rule.count);
        note(index, {{"case", moved ? "offset" : "declared"},
                     {"format", name_of(format)},
                     {"rows", rule.count},
                     {"offset", rule.byte_offset}});
      } else {
        note(index, {{"case", fix.diagnosis->kind == "length" ? "length" : "relocated"}});
      }
    }
    if (!wants_bounds(index)) return {};
    PartialRule raw = fix.as;
    raw.merge({{Key::normalized, 0}});
    const Reading reading = LENS_TRY(read(sources_, index, raw));
    // Where values are NaN, the bounds are all that is left of them.
    if (!bounds_of(reading).finite) return {};
    if (set_bounds(index, finite_bounds(reading.values, reading.components), reading.values.type == ComponentType::f32))
      note(index, {{"case", "bounds"}});
    return {};
  }

  Result<void> rewrite_accessor(int index) {
    const Accessor& accessor = document_.accessors[index];
    const AccessorPlan& planned = plan_.accessors[index];
    const Fix& fix = fixes_[index];

    PartialRule as = fix.as;
    if (planned.legal_format || planned.content != Content::values) as.merge({{Key::normalized, 0}});
    const Reading reading = LENS_TRY(read(sources_, index, as));
    if (reading.absent > 0) return fail(about(index, Code::cannot_repair, {{"case", "unreadable"}}));
    const Values& values = fix.diagnosis->recovered ? *fix.diagnosis->recovered : reading.values;
    const Rewritten written = LENS_TRY(rewrite(planned, values));
    if (written.rounded && !is_float(written.format.component_type))
      return fail(about(index, Code::cannot_repair, {{"case", "unexplained"}}));
    if (written.rounded && !round_) return fail(about(index, Code::cannot_repair, {{"case", "rounding"}}));
    intended_[index].rounded = written.rounded;

    i64 target = planned.vertex ? BufferView::kArrayBuffer : 0;
    if (planned.content == Content::indices) target = BufferView::kElementArrayBuffer;
    const int old = accessor.buffer_view;
    const bool reuses = old >= 0 && std::exchange(needed_[old], 1) == 0;
    const i64 stride = written.stride != written.format.packed_stride() ? written.stride : 0;
    const int view = LENS_TRY(buffers_.put(reuses ? old : -1, written.bytes.bytes(), stride, target));
    Draft& json = root_["accessors"].at(index);
    json["bufferView"] = view;
    json.erase("byteOffset");
    json.erase("sparse");
    declare(index, written.format, written.count);
    note(index, {{"case", written.rounded ? "rounded" : "rewritten"},
                 {"format", name_of(written.format)},
                 {"rows", written.count},
                 {"to", view}});
    if (set_bounds(index, written.bounds, written.format.component_type == ComponentType::f32))
      note(index, {{"case", "bounds"}});
    return {};
  }

  Asset& asset_;
  Sources& sources_;
  const RepairPlan& plan_;
  const Document& document_;
  std::vector<std::string_view> unknown_;
  bool round_;
  bool may_splice_;
  Draft root_;
  BufferWriter buffers_;
  List<Fix> fixes_;
  List<char> needed_;  ///< views whose bytes something still reads
  List<Intended> intended_;
  std::vector<Finding> changes_;
};

}  // namespace

Result<void> RepairJob::write() {
  if (asset_.excerpt() != nullptr) return fail(Code::cannot_repair, {}, {{"case", "excerpt"}});
  if (asset_.follows_draft()) return fail(Code::cannot_repair, {}, {{"case", "draft"}});
  const VerdictProgress before = LENS_TRY(examination_.finish());
  // The verdict goes on past a limit that stops diagnose. Repair cannot.
  LENS_TRY(examination_.diagnose_step());
  const RepairPlan plan = examination_.diagnoser()->plan();
  for (const Diagnosis& diagnosis : before.diagnoses) {
    if (diagnosis.obstacle <= (options_.round ? Obstacle::rounding : Obstacle::none)) continue;
    const std::string which = diagnosis.obstacle == Obstacle::no_fix ? diagnosis.kind : word_of(diagnosis.obstacle);
    return fail(about_accessor(asset_.document(), diagnosis.accessor, plan.accessors[diagnosis.accessor].view,
                               Code::cannot_repair, {{"case", which}}));
  }
  if (std::ranges::contains(before.diagnoses, "length", &Diagnosis::kind))
    LENS_TRY(check_image_ends(asset_, plan.views));
  const auto spelled = LENS_TRY(asset_.spelled_json());
  i64 size = 0;
  for (const Buffer& buffer : asset_.document().buffers)
    size += std::clamp<i64>(buffer.byte_length.value_or(0), 0, kMaxFile);
  Repairer repairer(asset_, examination_.sources(), plan, spelled->root(), options_.round,
                    options_.may_splice && options_.mends.empty() && size > kLargeSpan);
  written_.file = LENS_TRY(repairer.run(before));
  written_.changes = repairer.changes();
  intended_.assign(repairer.intended().begin(), repairer.intended().end());
  before_ = before.verdict;
  return {};
}

Result<Repair> RepairJob::run() {
  if (!written_.file) LENS_TRY(write());
  Written& file = *written_.file;
  LENS_TRY(file.open());
  const VerdictProgress& after = after_ ? *after_ : after_.emplace(LENS_TRY(file.examine()));
  LENS_TRY(require_no_worse(before_, after));
  LENS_TRY(require_values(examination_.sources(), file, intended_, compared_));
  std::vector<Finding> changes = written_.changes;
  Block mended =
      options_.mends.empty() ? Block{} : LENS_TRY(mend(file.examination(), after.verdict, options_.mends, changes));
  if (mended.size() == 0) {
    LENS_TRY(require_better(before_, after));
    return Repair{written_.file, std::move(changes)};
  }
  const auto second = std::make_shared<Written>(std::move(mended), std::vector<Splice>(), examination_.sources());
  LENS_TRY(second->open());
  LENS_TRY(require_no_worse(after.verdict, LENS_TRY(second->examine())));
  return Repair{second, std::move(changes)};
}

}  // namespace lens
