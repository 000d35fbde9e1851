#include "ui/club/people/seating.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "core/language.hpp"
#include "core/text.hpp"
#include "ui/club/people/name_finder.hpp"
#include "ui/club/people/picker.hpp"
#include "ui/pages/seats.hpp"

namespace baize::ui {
namespace {

/// Whether that person has one of these seats, other than `but`.
bool is_seated(std::span<const Player> players, const std::string& name, int but = -1) {
  return std::ranges::any_of(players, [&](const Player& player) {
    return player.id != but && !player.is_computer() && same_name(player.name, name);
  });
}

/// The lobby also remembers names in seats that are out of sight, or that the computer has taken. Those are cleared.
void give_seat(const MenuView& view, int seat, std::size_t seats, const std::string& name, Send send) {
  const std::vector<Player> players = view.players;
  const Player& leaving = players.at(seat);
  for (const Player& other : players) {
    if (other.id == seat || name.empty() || !same_name(other.name, name)) continue;
    const bool changes_round = !other.is_computer() && std::cmp_less(other.id, seats);
    send.now(SeatPlayer{changes_round ? Player{other.id, leaving.name, leaving.controller}
                                      : Player{other.id, "", other.controller}});
  }
  send.now(SeatPlayer{{seat, name}});
  send.now(Back{});
}

/// The first seat that is a nameless person's, or else the one after the last.
int seat_to_name(std::span<const Player> players) {
  const auto nameless = [](const Player& player) { return player.spelling().empty(); };
  return static_cast<int>(std::ranges::find_if(players, nameless) - players.begin());
}

std::vector<Player> with_name_at(const std::vector<Player>& players, int seat, std::string name) {
  std::vector<Player> all = seated(players, std::max<std::size_t>(players.size(), seat + 1));
  all.at(seat) = {seat, std::move(name)};
  return all;
}

}  // namespace

Page seat_page(int seat, std::size_t seats) {
  return [seat, seats, finder = NameFinder()](const MenuView& view, Send send) mutable {
    const std::vector<Player> players = seated(view.players, seats);
    const Player& sitting = players.at(seat);
    const std::string own = sitting.is_computer() ? "" : sitting.name;
    const auto take = [&view, seat, seats, send](const std::string& name) { give_seat(view, seat, seats, name, send); };
    const auto mark = [players, seat, own](const std::string& name) {
      if (same_name(name, own)) return Icon::tick;
      return is_seated(players, name, seat) ? Icon::swap : Icon::none;
    };
    const auto refusal = [players, seat](const std::string& name) {
      return is_seated(players, name, seat) ? std::optional(name_is_taken(name)) : std::nullopt;
    };
    Card card = finder.card(
        view,
        {.mark = mark, .tapped = take, .typed = take, .refusal = refusal, .nothing_typed = [take, own] { take(own); }});
    card.title = tr("Who is player {}?", seat + 1);
    card.actions = {back_button(send)};
    if (!own.empty()) card.actions.push_back(with(Icon::close, button(tr("No name"), [take] { take(""); })));
    return card;
  };
}

Page seat_in_a_crowd_page(int seat, std::size_t seats) {
  return [seat, naming = seat_page(seat, seats)](const MenuView& view, Send send) {
    Card card = naming(view, send);
    Widget levels = row({label(tr("Or the computer"), style::note.aligned(render::Align::right)).grown(),
                         controller_choice(view.players.at(seat), send, send(Back{})).sized(narrowest_seat_mm, 0)});
    Widget foot = row({widget_of(back_button(send)).at_least(50, 0), std::move(levels).grown()});
    card.body = column({std::move(card.body).grown(), std::move(foot)}, 6);
    card.actions.clear();
    return card;
  };
}

Page names_of_a_crowd_page(std::string game) {
  return [game = std::move(game), finder = NameFinder()](const MenuView& view, Send send) mutable {
    const GameOffer& offer = *view.offer(game);
    const std::vector<Player> players = as_chosen(view, offer).players;
    const int seat = seat_to_name(players);
    const auto seat_them = [send, players, seat](const std::string& name) {
      send.now(SeatCrowd{with_name_at(players, seat, name)});
    };
    const auto take = [seat_them, send, players, seat, most = offer.most_seats](const std::string& name) {
      seat_them(name);
      if (seat_to_name(with_name_at(players, seat, name)) == most) send.now(Back{});
    };
    NameFinder::Use use{.tapped = take, .typed = take, .nothing_typed = send(Back{})};
    use.refusal = [players](const std::string& name) {
      return is_seated(players, name) ? std::optional(name_is_taken(name)) : std::nullopt;
    };
    for (const Player& player : players) use.hidden.push_back(player.name);
    Card card = finder.card(view, use);
    card.title = tr("Who is player {}?", seat + 1);

    use.typed = [seat_them, send](const std::string& name) {
      seat_them(name);
      send.now(Back{});
    };
    const Action finish = [&finder, &view, use] { finder.submit(view, use); };
    std::string so_far;
    for (const Player& player : std::span(players).first(seat)) so_far += (so_far.empty() ? "" : ", ") + player.label();
    Widget roll = one_line(so_far, style::strong.in(brass)).yielding();
    Widget foot = row({std::move(roll).grown(), widget_of(with(Icon::tick, button(tr("That is everyone"), finish)))});
    card.body = column({std::move(card.body).grown(), std::move(foot)}, 6);
    return card;
  };
}

}  // namespace baize::ui
