#include "model.h"

#include "verdict/examination.h"

namespace lens {

Result<void> Model::open_unchecked() {
  if (!asset_) {
    findings_ = {};
    asset_ = LENS_TRY(Asset::open(store_, findings_));
    // Nothing reads the JSON's text again.
    if (asset_->container().json.length > 4 * kMiB) {
      store_.trim();
      store_.trim();
    }
  }
  if (!sources_) sources_ = std::make_unique<Sources>(*asset_, decoders_);
  if (const Excerpt* excerpt = asset_->excerpt()) findings_ = excerpt->inherited(findings_);
  return {};
}

Result<void> Model::open() {
  LENS_TRY(open_unchecked());
  Findings all = findings_;
  LENS_TRY(check_structure(*asset_, all));
  findings_ = asset_->excerpt() != nullptr ? asset_->excerpt()->inherited(all) : std::move(all);
  return {};
}

std::vector<Finding> Model::findings() const {
  return asset_ ? presented(asset_->document(), findings_) : presented({}, findings_);
}

Examination& Model::examination() {
  if (!examination_) examination_ = std::make_shared<Examination>(*sources_, findings_);
  return *examination_;
}

Stage& Model::stage(int id) { return stages_.try_emplace(id, *sources_).first->second; }

void Model::trim() {
  store_.trim();
  if (sources_) sources_->decoded().trim();
}

}  // namespace lens
