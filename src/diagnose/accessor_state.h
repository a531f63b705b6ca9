// One accessor during diagnosis: what its use says it should hold, and the rule now believed to read it.
#pragma once

#include "accessor/read.h"
#include "diagnose/weights.h"

namespace lens::diagnosis {

enum class Kind : std::uint8_t {
  position,
  normal,
  tangent,
  texcoord,
  color,
  joints,
  weights,
  delta,  ///< of a morph target
  custom,
  indices,
  times,
  rotation,
  motion,  ///< translations, scales and morph weights
  matrices,
  unknown,  ///< nothing that we know of uses it
};

/// Another accessor whose count, times `times` and over `over`, should be this one's.
struct Peer {
  int accessor = 0;
  i64 times = 1, over = 1;
};

/// Accessors of the same primitive, by which values are judged. A primitive can have too many to search each time.
struct Siblings {
  int positions = kAbsent, normals = kAbsent, weights = kAbsent;
};

/// In rising order of what speaks against a rule, beside another.
enum class Standing : std::uint8_t {
  stands,   ///< next to nothing: the other rule is offered only in a file that is wrong elsewhere
  doubted,  ///< it is legal and plausible, but the other rule is worth a look
  refuted,  ///< it breaks glTF, or reads nonsense where the other rule does not
};

/// A rule that is offered for preview and never written.
struct Alternative {
  Rule rule;
  Standing standing = Standing::stands;  ///< of the rule that it would replace
  Mistakes mistakes;
};

struct AccessorState {
  Kind kind = Kind::unknown;
  const Primitive* primitive = nullptr;
  Siblings siblings;
  const std::vector<Format>* legal = nullptr;   ///< empty if any format of glTF's will do
  std::optional<ComponentType> extended_float;  ///< the f16 or f64 that an extension allows it
  std::vector<Peer> peers;
  bool vertex = false;           ///< a vertex attribute or a morph target
  bool spline = false;           ///< only every third row is a value
  bool one_set = true;           ///< of joints and weights
  bool uv_scaled = false;        ///< its material scales some texture coordinates down
  bool shares_vertices = false;  ///< other indices draw from the same positions
  bool restarts = false;         ///< an extension lets its largest index restart its strip
  i64 joints = 0;                ///< in its skin; 0 if unknown
  i64 first_vertex = 0;          ///< vertices in the primitives before this one
  int view = kAbsent;            ///< the view of its rows, else of its stream or its sparse values
  /// Where its rows lie: a buffer, or a meshopt view counted after the buffers. -1 in Draco or without a view.
  int space = -1;

  /// Keys that the file leaves out or garbles, so that some rule can be tried.
  PartialRule supplied;
  /// Keys that it has in common with a whole buffer, view or file.
  PartialRule shared;
  Error error;  ///< why it cannot be read even with those
  Rule base;    ///< as declared, with those keys
  Rule rule;
  bool changed = false;  ///< whether `rule` is other than `base`
  Mistakes mistakes;     ///< that `rule` supposes

  bool trusted = true;    ///< its values may be used to assess others
  bool counted = false;   ///< and so may its count
  bool doubted = false;   ///< something is wrong with it
  bool flawed = false;    ///< under no rule are its rows all there, sane, in range and within its bounds
  bool overlaps = false;  ///< it reads bytes that hold something else
  i64 fits = 0;           ///< the rows that it has room for
  i64 span = 0;           ///< for indices: the vertices that they need
  /// Of the last search: how far the next best rule fell behind, and those that did not.
  double lead = limit::kUnrivalled;
  double doubt = 0;  ///< what still speaks against the best
  std::vector<Rule> rivals;
  std::optional<Alternative> alternative;  ///< the likeliest rule, where the declared one stands all the same

  [[nodiscard]] bool allows(Format format) const;
  [[nodiscard]] bool allows_type(Type type) const;
};

/// The lists that `AccessorState::legal` points to, by their text.
using FormatLists = std::map<std::string, std::vector<Format>>;

/// One for each accessor, from the JSON alone.
[[nodiscard]] List<AccessorState> list_accessors(const Document& document, FormatLists& lists);

}  // namespace lens::diagnosis
