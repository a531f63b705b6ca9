// The run of bytes that a rule may reach, and the rule that the file declares.
#pragma once

#include "accessor/layout.h"
#include "codec/decoded.h"
#include "rule/mistakes.h"

namespace lens {

/// Addresses count from the start of the buffer, or of the decoded bytes. In a GLB, the header and
/// the JSON are at negative addresses.
struct Source {
  enum class Kind : std::uint8_t {
    zeros,       ///< no bufferView
    buffer,      ///< an ordinary view
    compressed,  ///< a meshopt or Draco stream, undecoded
    decoded,     ///< after the codec, before any filter
    filtered,    ///< after the meshopt filter
  };

  Kind kind = Kind::zeros;
  Interval reach;  ///< a row outside it is absent
  Interval view;   ///< the bufferView's own bytes
  i64 origin = 0;  ///< what byteOffset counts from
  int buffer = -1;
  Extent extent;  ///< of the buffer
  Bytes memory;   ///< the decoded bytes
  /// In an excerpt, which bytes of `extent` are there. Decoded bytes then have an extent too, and no `memory`.
  const SparseFile* kept = nullptr;

  [[nodiscard]] Layout layout(const Rule& rule) const {
    return {rule.format, origin + rule.byte_offset, rule.stride(), rule.count};
  }
  /// False in the holes of an excerpt.
  [[nodiscard]] bool holds(Interval addresses) const {
    return kept == nullptr || kept->holds({extent.offset + addresses.begin, extent.offset + addresses.end});
  }
  [[nodiscard]] bool is_decoded() const { return kind >= Kind::decoded; }
};

/// An accessor under a rule, located but not yet read.
struct Placement {
  Rule rule;
  Source source;

  [[nodiscard]] Layout layout() const { return source.layout(rule); }
  /// The rows that are there; in an excerpt, those that were.
  [[nodiscard]] Interval present() const {
    return source.kind == Source::Kind::zeros ? Interval{0, rule.count} : layout().rows_in(source.reach);
  }
};

/// Its first use. Scalars that nothing uses are taken for indices.
[[nodiscard]] AccessorUse use_of(const Accessor& accessor, const Placement& placement);

class Sources {
 public:
  Sources(const Asset& asset, Decoders& decoders)
      : asset_(asset), decoded_(std::make_shared<Decoded>(asset, decoders)) {}

  /// As one primitive sees them. Draco primitives can share an accessor, and yet each has a stream of its own.
  [[nodiscard]] Sources in_primitive(int mesh, int primitive) const;
  /// As a loader without Draco sees them.
  [[nodiscard]] Sources without_draco() const;
  /// Nothing if the accessor is not read from a Draco stream.
  [[nodiscard]] std::optional<DracoSlot> slot_of(int accessor) const;

  [[nodiscard]] const Asset& asset() const { return asset_; }
  [[nodiscard]] const Document& document() const { return asset_.document(); }
  [[nodiscard]] Decoded& decoded() { return *decoded_; }

  /// `as` can supply a key that the file leaves out or garbles; it is otherwise ignored here.
  [[nodiscard]] Result<Rule> declared(int accessor, const PartialRule& as = {});
  [[nodiscard]] Result<Placement> place(int accessor, const PartialRule& as);
  [[nodiscard]] Result<Source> of_view(int view, const Rule& rule);
  /// The addresses must lie in the source's reach. The holes of an excerpt give zeros.
  [[nodiscard]] Result<Bytes> bytes(const Source& source, Interval addresses);

 private:
  [[nodiscard]] Result<Source> in_buffer(Source::Kind kind, const BufferRange& range, const Storage& storage);
  [[nodiscard]] Result<Source> of_draco(int accessor, const DracoSlot& slot, const Rule& rule);

  const Asset& asset_;
  std::shared_ptr<Decoded> decoded_;
  int mesh_ = -1, primitive_ = -1;
  bool reads_draco_ = true;
};

/// A reading counts addresses from where its own bufferOffset puts the buffer. This is the same placement
/// with addresses that count from where the file puts it, so that it can be held against the declared one.
[[nodiscard]] inline Placement rebased(Placement placement) {
  Source& source = placement.source;
  if (source.kind == Source::Kind::zeros || source.is_decoded()) return placement;
  const i64 offset = placement.rule.storage.offset;
  source.origin += offset;
  source.reach = {source.reach.begin + offset, source.reach.end + offset};
  source.extent.offset -= offset;
  source.extent.length += offset;
  return placement;
}

}  // namespace lens
