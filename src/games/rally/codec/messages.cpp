#include "games/rally/codec/messages.hpp"

#include <nlohmann/json.hpp>

#include "core/language.hpp"
#include "games/kit/messages.hpp"
#include "games/rally/look/toys.hpp"
#include "games/rally/view/course_view.hpp"
#include "games/rally/wording.hpp"

namespace baize::games::rally {
namespace {

using nlohmann::json;

constexpr broadcast::Delivery always = broadcast::Delivery::always;
// A state costs as much as a second of frames.
constexpr double between_states_seconds = 4;

std::string front_of(int car) { return "f" + std::to_string(car + 1); }
std::string back_of(int car) { return "b" + std::to_string(car + 1); }

/// The balls, and then each car's front and back, on the real table.
std::vector<std::pair<std::string, broadcast::Leg>> bodies_of(const Race& race) {
  std::vector<std::pair<std::string, broadcast::Leg>> bodies;
  const auto add = [&](std::string id, Vec2 place, Vec2 velocity) {
    constexpr double at_rest = 0.02;
    if (glm::length(velocity) < at_rest) velocity = {};
    bodies.emplace_back(std::move(id), broadcast::Leg{race.seconds(), place / magnification, velocity / magnification});
  };
  for (const Motion& ball : race.balls()) add(std::to_string(bodies.size() + 1), ball.pos, ball.vel);
  for (int index = 0; index < std::ssize(race.cars()); ++index) {
    const Car& car = race.cars()[index];
    const Motion motion = car.motion();
    for (const double end : {1.0, -1.0}) {
      const Vec3 point = motion.pos + Vec3(car.heading() * (end * car.build().half_size.x), 0);
      add(end > 0 ? front_of(index) : back_of(index), point, motion.velocity_at(point));
    }
  }
  return bodies;
}

json run_on_table(std::vector<Vec2> points) {
  for (Vec2& point : points) point /= magnification;
  return run_of(points);
}

json describe_course(const Course& course, int cars) {
  std::vector<Vec2> road;
  for (int index = 0; index < post_count; index += 2) road.push_back(course.post(index).at);
  const Vec2 car = 2.0 * Vec2(Build{}.half_size);
  json described{{"road", run_on_table(road)},
                 {"width", whole_mm(2 * course.half_road / magnification)},
                 {"car_size", whole_mm(car / magnification)}};
  for (const int gate : course.gate_posts) {
    const Post& post = course.post(gate);
    described["checkpoints"].push_back(run_on_table({post.beside(course.half_road), post.beside(-course.half_road)}));
  }
  for (const Ramp& ramp : course.ramps) {
    described["ramps"].push_back({{"foot", run_on_table({ramp.foot.begin(), ramp.foot.end()})},
                                  {"deck", run_on_table({ramp.deck.begin(), ramp.deck.end()})}});
  }
  for (const Wall& wall : course.walls)
    described["walls"].push_back(run_on_table({wall.middle - wall.half_size(), wall.middle + wall.half_size()}));
  for (int index = 0; index < cars; ++index) described["cars"].push_back({front_of(index), back_of(index)});
  return described;
}

json board_of(const Record& record) {
  const std::vector<int> order = running_order(record.splits);
  json board{{"colour", hex_of(record.colours.at(order.front()))}};
  put_words(board, "title", [&] { return record.over ? tr("Race times") : tr("Last laps"); });
  for (const int car : order) {
    const Splits& splits = record.splits[car];
    const auto place = static_cast<int>(board["rows"].size());
    json& row = board["rows"].emplace_back(json{{"id", front_of(car)}, {"marked", record.winner() == car}});
    put_words(row, "words", [&] {
      std::string time;
      if (!record.over && splits.laps() > 0) time = time_in_words(splits.lap_times().back());
      if (record.over && splits.laps() == record.laps) time = time_in_words(splits.ms.back());
      return joined({place_in_words(place), time});
    });
  }
  return board;
}

broadcast::Message state_message(const Race& race, const Record& record) {
  const std::optional<int> winner = record.over ? record.winner() : std::nullopt;
  json state{{"game", game_name},
             {"players", describe_players(record.players)},
             {"turn", running_order(record.splits).front()},
             {"shots", 0},
             {"winner", winner ? json(*winner) : json()},
             {"board", board_of(record)}};
  for (const auto& [id, leg] : bodies_of(race)) state["balls"].push_back({{"id", id}, {"pos", whole_mm(leg.position)}});
  for (int car = 0; car < record.cars(); ++car) {
    state["sides"].push_back({{"players", {car}}, {"balls", {front_of(car)}}});
  }
  put_words(state, "result", [&] { return headline_of(record); });
  return {broadcast::state_type, always, state};
}

/// All that a state would show differently.
std::vector<int> standing_of(const Record& record) {
  std::vector<int> standing = running_order(record.splits);
  for (const Splits& car : record.splits) standing.push_back(car.gates() == 0 ? -1 : car.laps());
  return standing;
}

}  // namespace

broadcast::Message hello_message(const TableView& view, const Course& course, const Record& record) {
  const int cars = record.cars();
  json hello{{"table", describe_table(view)}, {"course", describe_course(course, cars)}};
  for (physics::BallId ball = 1; ball <= std::ssize(course.balls); ++ball) {
    hello["looks"][std::to_string(ball)] = describe_paint(paint_of(ball));
  }
  for (int car = 0; car < cars; ++car)
    hello["looks"][front_of(car)] = {hex_of(record.colours.at(car)), "solid", car + 1};
  put_words(hello, "title", [] { return tr("Rally"); });
  return {broadcast::hello_type, always, hello};
}

broadcast::Message strike_message(const Record& record) {
  const Source source = record.players.front().is_computer() ? Source::computer : Source::touch;
  return {broadcast::strike_type, always, {{"source", name_of(source)}, {"ball", front_of(0)}, {"speed", 0}}};
}

void Commentary::see(const Race& race) {
  // A leg's acceleration is the mean of about the last dozen steps, and a blow adds no more than the tyres could.
  constexpr double share = 1.0 / 12;
  constexpr double most = 20 / magnification;
  const auto bodies = bodies_of(race);
  bodies_.resize(bodies.size());
  for (std::size_t index = 0; index < bodies.size(); ++index) {
    auto [id, leg] = bodies[index];
    const broadcast::Leg& last = bodies_[index];
    const Vec2 change = (leg.velocity - last.velocity) / step_seconds;
    if (leg.velocity != Vec2(0)) {
      leg.acceleration =
          last.acceleration + (change * (most / std::max(most, glm::length(change))) - last.acceleration) * share;
    }
    tracer_.see(id, leg);
    bodies_[index] = leg;
  }
}

std::vector<broadcast::Message> Commentary::due(const Race& race, const Record& record) {
  if (race.seconds() - told_at_ >= between_states_seconds && standing_of(record) != told_standing_) {
    return sum_up(race, record);
  }
  if (auto frame = tracer_.due(race.seconds())) return {*std::move(frame)};
  return {};
}

std::vector<broadcast::Message> Commentary::sum_up(const Race& race, const Record& record) {
  std::vector<broadcast::Message> messages;
  if (race.seconds() > told_at_) messages.push_back(tracer_.last_frame(race.seconds()));
  messages.push_back(state_message(race, record));
  tracer_ = broadcast::Tracer(tolerance_m);
  told_standing_ = standing_of(record);
  told_at_ = race.seconds();
  return messages;
}

}  // namespace baize::games::rally
