#include "evening/tours/tour.hpp"

#include <cmath>

#include "evening/tours/layout_faults.hpp"

namespace baize::test {
namespace {

GlassSize screen_of(double inches) {
  const double unit_mm = inches * 25.4 / std::hypot(16, 9);
  return {16 * unit_mm, 9 * unit_mm};
}

std::vector<std::string> names_for(const TourSetting& setting) {
  if (!setting.long_names) return {"Ann", "Léo", "Mei", "Omar"};
  return {"Maximiliana Wolfeschlegelsteinhausen III", "WolfgangAmadeusMozartWolfgangAmadeusMoza",
          "王小明的台球俱乐部冠军🎱cue", "عبد الرحمن אברהם כהן 1🎱"};
}

}  // namespace

std::map<std::string, Tour>& tours() {
  static std::map<std::string, Tour> all;
  return all;
}

Sitting::Sitting(const TourSetting& wanted, Stop stop)
    : setting(wanted),
      names(names_for(wanted)),
      visitor(state.folder(), 3, screen_of(wanted.inches)),
      stop_(std::move(stop)) {
  if (setting.language == Language::french) visitor.tap("Français");
}

void Sitting::take(const std::string& name, Showing showing) {
  for (int frame = 0; frame < (visitor.scene().eye ? 6 : 2); ++frame) visitor.wait(0.2);
  snap(name, showing);
}

void Sitting::snap(const std::string& name, Showing showing) {
  const render::Scene scene = visitor.scene();
  std::vector<std::string> faults = text_faults(scene, names);
  if (showing != Showing::page && !scene.eye) {
    for (std::string& fault : control_faults(visitor, showing == Showing::card)) faults.push_back(std::move(fault));
  }
  stop_(name, scene, faults);
}

void Sitting::snap(const std::string& name, const render::Scene& scene) {
  stop_(name, scene, text_faults(scene, names));
}

}  // namespace baize::test
