#pragma once

#include <functional>
#include <map>
#include <random>
#include <string>

#include "core/language.hpp"
#include "evening/visitor/visitor.hpp"
#include "support/scratch.hpp"

// A tour walks through a part of the table by touch, and stops at each of its pages. The manual's pictures are taken at
// those stops, and the test of layout looks for faults there.
namespace baize::test {

/// What is on show at a stop, which decides where controls may be.
enum class Showing {
  play,  ///< on the rails
  card,  ///< off the pockets
  page,  ///< anywhere, since the table is hidden or seen from the room
};

struct TourSetting {
  double inches = 55;
  Language language = Language::english;
  bool long_names = false;  ///< of 40 bytes, which is the most
};

/// One visit to a new table.
class Sitting {
 public:
  using Stop =
      std::function<void(const std::string& name, const render::Scene&, const std::vector<std::string>& faults)>;

  Sitting(const TourSetting& setting, Stop stop);
  Sitting(const Sitting&) = delete;
  Sitting& operator=(const Sitting&) = delete;
  ~Sitting() { set_language(Language::english); }

  /// Stops once pages have come in, and the eye has arrived.
  void take(const std::string& name, Showing showing = Showing::play);
  /// Stops at once.
  void snap(const std::string& name, Showing showing = Showing::play);
  /// Stops at a scene that is not the visitor's.
  void snap(const std::string& name, const render::Scene& scene);

  const TourSetting setting;
  const std::vector<std::string> names;  ///< four people's
  Scratch state;
  Visitor visitor;
  std::mt19937 random{5};

 private:
  Stop stop_;
};

using Tour = void (*)(Sitting&);

std::map<std::string, Tour>& tours();
/// For a constant beside the tour, which lists it as the program starts.
inline bool add_tour(const char* name, Tour tour) noexcept { return tours().emplace(name, tour).second; }

}  // namespace baize::test
