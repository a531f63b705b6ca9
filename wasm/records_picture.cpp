#include "picture/pick.h"
#include "wire.h"

namespace lens::wire {

void register_picture() {
  using emscripten::register_optional;
  using emscripten::register_type;

  register_type<std::vector<Draw>>("Draw[]");
  register_type<std::vector<Upload>>("Upload[]");
  register_optional<Frame>();

  Record<FrameRequest>("FrameRequest")
      .field<&FrameRequest::overrides>("overrides")
      .field<&FrameRequest::mesh>("mesh")
      .field<&FrameRequest::primitive>("primitive")
      .field<&FrameRequest::semantic>("semantic")
      .field<&FrameRequest::whole>("whole")
      .field<&FrameRequest::scene>("scene")
      .field<&FrameRequest::style>("style")
      .field<&FrameRequest::animation>("animation")
      .field<&FrameRequest::time>("time")
      .field<&FrameRequest::weights>("weights")
      .field<&FrameRequest::fit_yours>("fitYours")
      .field<&FrameRequest::paired>("paired")
      .field<&FrameRequest::fill>("fill")
      .field<&FrameRequest::most_vertices>("mostVertices");
  Record<Draw>("Draw")
      .field<&Draw::mesh>("mesh")
      .field<&Draw::primitive>("primitive")
      .field<&Draw::material>("material")
      .field<&Draw::paint>("paint")
      .field<&Draw::clockwise>("clockwise")
      .field<&Draw::double_sided>("doubleSided")
      .field<&Draw::corners>("corners")
      .field<&Draw::elements>("elements")
      .field<&Draw::indices>("indices")
      .field<&Draw::positions>("positions")
      .field<&Draw::declared_positions>("declaredPositions")
      .field<&Draw::normals>("normals")
      .field<&Draw::colors>("colors")
      .field<&Draw::uvs>("uvs")
      .field<&Draw::first_instance>("firstInstance")
      .field<&Draw::instances>("instances");
  Record<Side>("Side").field<&Side::draws>("draws").field<&Side::instances>("instances").field<&Side::notes>("notes");
  Record<Upload>("Upload").field<&Upload::id>("id").field<&Upload::values>("values");
  Record<Frame>("Frame")
      .field<&Frame::declared>("declared")
      .field<&Frame::yours>("yours")
      .field<&Frame::uploads>("uploads")
      .field<&Frame::scene>("scene")
      .field<&Frame::duration>("duration")
      .field<&Frame::radius>("radius")
      .field<&Frame::center>("center")
      .field<&Frame::parts>("parts")
      .field<&Frame::all_parts>("allParts")
      .field<&Frame::can_grow>("canGrow")
      .field<&Frame::differs>("differs")
      .field<&Frame::worth_fitting>("worthFitting");
  emscripten::value_array<Vec3>("Vec3").element(&Vec3::x).element(&Vec3::y).element(&Vec3::z);
  Record<Ray>("Ray")
      .field<&Ray::origin>("origin")
      .field<&Ray::direction>("direction")
      .field<&Ray::tolerance>("tolerance");
  Record<Pick>("Pick")
      .field<&Pick::mesh>("mesh")
      .field<&Pick::primitive>("primitive")
      .field<&Pick::instance>("instance")
      .field<&Pick::vertex>("vertex")
      .field<&Pick::index_row>("indexRow");
}

}  // namespace lens::wire
