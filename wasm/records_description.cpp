#include "describe/description.h"
#include "wire.h"

namespace lens::wire {

void register_description() {
  using emscripten::register_optional;
  using emscripten::register_type;

  register_type<std::vector<Share>>("Share[]");
  register_optional<RuleInUse>();
  register_optional<Comparison>();
  register_optional<Description>();

  Record<Comparison>("Comparison")
      .field<&Comparison::declared_rows>("declaredRows")
      .field<&Comparison::your_rows>("yourRows")
      .field<&Comparison::changed>("changed")
      .field<&Comparison::extra>("extra")
      .field<&Comparison::absent>("absent")
      .field<&Comparison::not_finite>("notFinite")
      .field<&Comparison::out_of_range>("outOfRange")
      .field<&Comparison::first_difference>("firstDifference")
      .field<&Comparison::displacement>("displacement")
      .field<&Comparison::displacement_row>("displacementRow");
  Record<RuleInUse>("RuleInUse")
      .field<&RuleInUse::rule>("rule")
      .field<&RuleInUse::kind>("kind")
      .field<&RuleInUse::base>("base")
      .field<&RuleInUse::start>("start")
      .field<&RuleInUse::components>("components")
      .field<&RuleInUse::columns>("columns")
      .field<&RuleInUse::column_stride>("columnStride")
      .field<&RuleInUse::element_size>("elementSize")
      .field<&RuleInUse::refusals>("refusals");
  Record<Share>("Share").field<&Share::owner>("owner").field<&Share::share>("share");
  Record<Description>("Description")
      .field<&Description::as>("as")
      .field<&Description::declared>("declared")
      .field<&Description::yours>("yours")
      .field<&Description::declared_primitive>("declaredPrimitive")
      .field<&Description::your_primitive>("yourPrimitive")
      .field<&Description::comparison>("comparison")
      .field<&Description::shares>("shares")
      .field<&Description::rows_kept>("rowsKept")
      .field<&Description::sentences>("sentences")
      .field<&Description::paint>("paint");
  Record<DescriptionRequest>("DescriptionRequest")
      .field<&DescriptionRequest::overrides>("overrides")
      .field<&DescriptionRequest::accessor>("accessor")
      .field<&DescriptionRequest::mesh>("mesh")
      .field<&DescriptionRequest::primitive>("primitive")
      .field<&DescriptionRequest::semantic>("semantic");
}

}  // namespace lens::wire
