#include "evening/tours/tour.hpp"

namespace baize::test {
namespace {

void tour_home(Sitting& sitting) { sitting.take("home", Showing::page); }

const bool home_listed = add_tour("home", tour_home);

}  // namespace
}  // namespace baize::test
