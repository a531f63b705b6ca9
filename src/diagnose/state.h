// All that is believed about a file so far.
#pragma once

#include "diagnose/accessor_state.h"
#include "diagnose/claims.h"
#include "diagnose/index_range.h"

namespace lens::diagnosis {

/// The bytes that a bufferView takes in a buffer: its own, or its meshopt stream's.
struct ViewState {
  int buffer = kBroken;
  Interval bytes;
  bool stream = false;  ///< meshopt or Draco
  bool image = false;
  std::vector<int> members;  ///< the accessors that read it, by byteOffset
  int attributes = 0;        ///< how many of those are vertex attributes
  Storage storage;           ///< how the bytes are really found
  i64 added = 0;             ///< bytes that text mode added to a view's own length
};

/// What happened to a buffer on its way here.
struct Damage {
  Finding cause;
  bool whole = false;  ///< whether none of its bytes can be trusted, however they look
};

/// A value for one key.
struct Supposed {
  i64 value = 0;
  double cost = 0;
  Mistakes mistakes;
};

struct DiagnosisState {
  explicit DiagnosisState(Sources& sources);

  /// Starts again from the declared rule, with these keys over it.
  void rebase(int accessor, const PartialRule& shared);
  /// Moves a view, and every accessor in it.
  void store_as(int view, const Storage& storage);
  /// The bytes that rules for this accessor may reach, past its buffer's byteLength too.
  [[nodiscard]] Result<Source> source_of(int accessor);
  /// Its rows, or without a view its sparse values.
  [[nodiscard]] Column column(int accessor, const Source& source, const Rule& rule);
  /// Under the rule now believed. It has no rows unless the accessor is trusted.
  [[nodiscard]] Column trusted_column(int accessor);
  /// The value that each writer's mistake of the table gives `key`, beside the rest of `rule`.
  [[nodiscard]] std::vector<Supposed> mistakes_on(int accessor, const Rule& rule, Key key) const;

  Sources& sources;
  const Document& document;
  FormatLists formats;
  List<AccessorState> accessors;
  List<ViewState> views;  ///< by bufferView
  Claims claims;
  std::map<int, Damage> damage;    ///< by buffer
  bool may_be_big_endian = false;  ///< some accessor plainly is, and none plainly is not
  std::vector<std::string_view> unknown_extensions;
  /// A pass over all of an accessor's indices is kept for as long as its rule and its vertices stand.
  struct Scan {
    Rule rule;
    i64 vertices = 0;
    IndexRange range;
  };
  std::map<int, std::vector<Scan>> scans;
  /// Values read so far, by which a step knows when to end.
  i64 work = 0;
};

[[nodiscard]] PartialRule keys_of(const Storage& storage);

}  // namespace lens::diagnosis
