#include "ui/club/queue/plates.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "club/queue/requests.hpp"
#include "core/language.hpp"
#include "ui/clearance.hpp"
#include "ui/club/queue/next_match.hpp"
#include "ui/club/queue/pages.hpp"

namespace baize::ui {
namespace {

// Before the rail's scale. The least holds five letters of a name, and what stands beside them.
constexpr double shortest_plate_mm = 84;
constexpr double longest_plate_mm = 165;
constexpr double worded_plate_mm = 130;

const club::Requests::Request* first_request(const MenuView& view) {
  return view.club.requests && !view.club.requests->waiting().empty() ? &view.club.requests->waiting().front()
                                                                      : nullptr;
}

/// The longest stretch of a berth on which nothing lies.
render::Box longest_stretch(const render::Box& berth, std::span<const render::Box> taken, double margin_mm) {
  std::vector<std::pair<double, double>> spans{{berth.width_mm / 2, berth.width_mm / 2}};
  for (const render::Box& other : taken) {
    if (!overlap(berth, other)) continue;
    const double middle_mm = to_local(berth, other.centre).x;
    const double half_mm = extent_in(berth, other).width_mm / 2 + margin_mm;
    spans.emplace_back(middle_mm - half_mm, middle_mm + half_mm);
  }
  std::ranges::sort(spans);
  render::Box longest = part_of(berth, {}, 0, berth.height_mm);
  double from_mm = -berth.width_mm / 2;
  for (const auto& [begins_mm, ends_mm] : spans) {
    const double to_mm = std::min(begins_mm, berth.width_mm / 2);
    if (to_mm - from_mm > longest.width_mm) {
      longest = part_of(berth, {(from_mm + to_mm) / 2, 0}, to_mm - from_mm, berth.height_mm);
    }
    from_mm = std::max(from_mm, ends_mm);
  }
  return longest;
}

void add_who_is_next(std::vector<Widget>& parts, const club::Queue& queue, bool worded, double capital_mm) {
  const club::Queuer* next = queue.next();
  if (next == nullptr) {
    parts.push_back(icon(Icon::plus, 7));
    parts.push_back(label(tr("Queue"), style::strong).grown());
    return;
  }
  parts.push_back(worded ? label(tr("Next up"), style::note).unwrapped() : icon(Icon::queue, 7));
  parts.push_back(one_line(next->name, style::strong.sized(capital_mm)).yielding().grown());
  const std::ptrdiff_t behind = &queue.line().back() - next;
  if (behind > 0 && worded) parts.push_back(label(fmt::format("+{}", behind), style::note).unwrapped());
}

Widget standing_plate(const club::Queue& queue, double width_mm, bool two_rows, const Action& open) {
  const bool worded = width_mm >= worded_plate_mm;
  const bool names_holder = two_rows && queue.streak() > 0;
  std::vector<Widget> first;
  std::vector<Widget> second;
  if (queue.streak() > 0) first.push_back(icon(Icon::flame, 7, warning));
  if (names_holder) first.push_back(one_line(queue.holder()->name, style::strong.in(brass)).yielding().grown());
  if (queue.streak() > 0) {
    const std::string wins = names_holder && width_mm >= 0.95 * longest_plate_mm ? streak_in_words(queue.streak())
                                                                                 : std::to_string(queue.streak());
    first.push_back(label(wins, style::strong.in(brass)).unwrapped().padded(1, 0));
  }
  add_who_is_next(names_holder ? second : first, queue, worded, two_rows && !names_holder ? 9 : least_capital_mm);
  std::vector lines{row(std::move(first), 2).grown()};
  if (names_holder) lines.push_back(row(std::move(second), 2).grown());
  return button_showing(stack({column(std::move(lines), 0)}).padded(3, 0), quiet(button(tr("The queue"), open)));
}

Widget request_plate(const club::Requests& requests, bool two_rows, const Action& open,
                     const std::function<Action(QueueCommand::Kind)>& answer) {
  const club::Requests::Request& request = requests.waiting().front();
  std::vector lines{
      row({icon(Icon::phone, 7), one_line(request.name, style::strong.in(brass)).yielding().grown()}, 1).grown()};
  if (two_rows) lines.push_back(label(tr("asks to join"), style::note).grown());
  Widget who = column(std::move(lines), 0).yielding();
  const auto key = [&](Button made, const std::string& name) {
    return rail_button(std::move(made), false).named(name + request.ticket).sized(two_rows ? 22 : 16, 0);
  };
  return row({stack({std::move(who)}).padded(2, 0).named("request " + request.ticket).tapped(open).grown(),
              key(with(Icon::tick, button(tr("Accept"), answer(QueueCommand::Kind::accept), true)), "accept "),
              key(with(Icon::close, button(tr("Decline"), answer(QueueCommand::Kind::decline))), "decline ")},
             1.5)
      .painted(draw_request_ground);
}

}  // namespace

void draw_request_ground(render::Layer& layer, const render::Box& box) {
  layer.emplace_back(render::Shape{box, 4, night});
  layer.emplace_back(render::Shape{part_of(box, {}, box.width_mm - 1, box.height_mm - 1), 4, brass, 0.6});
}

std::optional<QueuePlates::Berth> QueuePlates::free_berth(const render::Scene& game, std::span<const render::Box> taken,
                                                          const MenuView& view) {
  // The short edges first, since controls come and go on the long ones as the turn passes.
  constexpr std::array<std::pair<Edge, Half>, 6> places{{{Edge::head, Half::right},
                                                         {Edge::foot, Half::right},
                                                         {Edge::far, Half::right},
                                                         {Edge::far, Half::left},
                                                         {Edge::near, Half::left},
                                                         {Edge::near, Half::right}}};
  std::optional<Berth> best;
  for (const auto& [edge, half] : places) {
    if (!has_rail(game, edge)) continue;
    const Rail rail(view.picture, edge);
    render::Box box = longest_stretch(rail.free_berth(half), taken, 2 * Rail::spacing_mm * rail.scale());
    box.width_mm = std::min(box.width_mm, longest_plate_mm * rail.scale());
    if (box.width_mm < shortest_plate_mm * rail.scale()) continue;
    if (best && is_long(edge) && !is_long(best->edge)) break;
    if (!best || box.width_mm > best->box.width_mm + 1) best = Berth{edge, box};
  }
  return best;
}

void QueuePlates::keep_clear_of(const render::Scene& game, std::span<const Placed> others, const MenuView& view) {
  if (open_queue(view) == nullptr || !view.in_game) return berths_.clear();
  const bool resized = picture_.width_mm != view.picture.width_mm || picture_.height_mm != view.picture.height_mm;
  picture_ = view.picture;
  std::vector<render::Box> taken = boxes_of_controls(game.controls, view.picture);
  for (const Placed& other : others) taken.push_back(other.box);
  std::erase_if(berths_, [&](const Berth& berth) {
    return resized || !has_rail(game, berth.edge) ||
           std::ranges::any_of(taken, [&](const render::Box& box) { return overlap(box, berth.box); });
  });
  const std::size_t wanted = first_request(view) != nullptr ? 2 : 1;
  berths_.resize(std::min(berths_.size(), wanted));
  while (berths_.size() < wanted) {
    for (const Berth& berth : berths_) taken.push_back(berth.box);
    const std::optional<Berth> found = free_berth(game, taken, view);
    if (!found) break;
    berths_.push_back(*found);
  }
}

std::vector<Placed> QueuePlates::shown(const MenuView& view, Send send) const {
  const club::Queue* queue = open_queue(view);
  if (queue == nullptr) return {};
  const club::Requests::Request* request = first_request(view);
  const auto unless_inert = [inert = cue_at_ball_](Action act) { return inert ? Action([] {}) : std::move(act); };
  std::vector<Placed> all;
  all.reserve(berths_.size());
  for (const Berth& berth : berths_) {
    // The room is drawn for the edge that the pages face, and nobody who waits must turn it under the players.
    const Action open = unless_inert([send, reader = view.in_room ? view.edge : berth.edge] {
      for (const MenuCommand& command : std::vector<MenuCommand>{TapMenu{reader}, Close{}, Open{queue_page()}})
        send.now(command);
    });
    const Rail rail(view.picture, berth.edge);
    if (request != nullptr && &berth == &berths_.back()) {
      const auto answer = [&](QueueCommand::Kind kind) {
        return unless_inert(send(QueueCommand{kind, request->ticket}));
      };
      all.push_back({request_plate(*view.club.requests, rail.rows() > 1, open, answer), berth.box, rail.scale()});
    } else if (all.empty()) {
      const double width_mm = berth.box.width_mm / rail.scale();
      all.push_back({standing_plate(*queue, width_mm, rail.rows() > 1, open), berth.box, rail.scale()});
    }
  }
  return all;
}

}  // namespace baize::ui
