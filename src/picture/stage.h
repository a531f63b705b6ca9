// Makes the frames of one pair of views, and keeps what the next one can use again.
#pragma once

#include <functional>
#include <set>

#include "picture/side.h"

namespace lens {

class Stage {
 public:
  explicit Stage(Sources& sources) : sources_(sources) {}

  [[nodiscard]] Result<Frame> frame(const FrameRequest& request);
  /// For a host that did not keep the last frame: the next one brings all its arrays.
  void forget_sent() { sent_.clear(); }

  /// Your side is drawn from another file, which has the same nodes and primitives; null ends that.
  void set_yours(std::shared_ptr<Sources> other) {
    if (other != other_) other_memo_ = {};
    other_ = std::move(other);
  }

  /// While there is no override, this puts other geometry on your side. It keeps both lists of one length, and returns
  /// for each piece of yours one that has the declared places of its vertices. A piece of mesh -1 is none of the
  /// file's.
  using StandIn = std::function<const Pieces*(Pieces& declared, Pieces& yours)>;
  void set_stand_in(StandIn stand_in) { stand_in_ = std::move(stand_in); }

  /// What the last frame drew on one side, and where.
  [[nodiscard]] const Pieces& pieces(bool yours) const { return yours ? yours_ : declared_; }
  [[nodiscard]] const Affine& to_stage() const { return to_stage_; }
  [[nodiscard]] Sources& sources() { return sources_; }
  /// What is put in it between two frames lasts through the second.
  [[nodiscard]] Memo& memo() { return memo_; }

 private:
  struct Moment {
    const Columns& columns;
    const Pose& pose;
    bool at_rest;
  };

  static Pieces make_pieces(const FrameRequest& request, const Plan& plan, const Moment& moment);
  /// `paired` is the declared side, when this is yours and the page wants both places of a vertex.
  Result<Side> list_draws(const Pieces& pieces, const Pieces* paired, const Findings& notes, Frame& frame,
                          std::set<int>& named);

  Sources& sources_;
  Memo memo_;
  std::shared_ptr<Sources> other_;
  Memo other_memo_;
  StandIn stand_in_;
  std::set<int> sent_;
  Pieces declared_, yours_;
  Affine to_stage_;
};

}  // namespace lens
