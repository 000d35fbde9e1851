// The queue as the home screen, the menu and the idle show have it.
#include <utility>

#include "club/queue/requests.hpp"
#include "core/language.hpp"
#include "ui/club/queue/next_match.hpp"
#include "ui/club/queue/pages.hpp"

namespace baize::ui {
namespace {

/// Their names are not said, since nobody has accepted them.
std::optional<std::string> requests_in_words(const MenuView& view) {
  if (!view.club.requests || view.club.requests->waiting().empty()) return std::nullopt;
  return counted(std::ssize(view.club.requests->waiting()), phrase("{} asks to join"), phrase("{} ask to join"));
}

Widget banner_line(Icon sign, const std::string& name, const TextStyle& text_style, std::string after) {
  Widget who = one_line(name, text_style).yielding();
  Widget rest = label(std::move(after), style::strong.in(brass)).unwrapped();
  return row({icon(sign, 7), std::move(who).grown(), std::move(rest)}, 2);
}

}  // namespace

Button queue_button(Send send) { return with(Icon::queue, button(tr("Queue"), send(Open{queue_page()}))); }

std::optional<Widget> queue_banner(const MenuView& view, Send send) {
  const club::Queue* queue = open_queue(view);
  if (queue == nullptr) return std::nullopt;
  std::vector<Widget> lines{spacer()};
  if (const club::Queuer* holder = queue->holder()) {
    lines.push_back(banner_line(queue->streak() > 0 ? Icon::flame : Icon::crown, holder->name, style::strong.sized(7),
                                queue->streak() > 0 ? streak_in_words(queue->streak()) : tr("Holds the table")));
  } else {
    lines.push_back(label(tr("Winner stays"), style::strong.sized(7)));
  }
  if (const std::optional<std::string> asking = requests_in_words(view)) {
    lines.push_back(row({icon(Icon::phone, 7), label(*asking, style::strong.in(brass)).grown()}, 2));
  } else if (const club::Queuer* next = queue->next()) {
    lines.push_back(banner_line(Icon::queue, next->name, style::body, tr("Next up")));
  } else {
    lines.push_back(label(tr("Nobody is waiting."), style::note));
  }
  lines.push_back(spacer());
  return button_showing(stack({column(std::move(lines), 0)}).padded(5, 1).at_least(0, 28),
                        button(tr("Winner stays"), send(Open{queue_page()})));
}

std::vector<std::string> queue_lines(const MenuView& view) {
  const club::Queue* queue = open_queue(view);
  if (queue == nullptr) return {};
  std::vector<std::string> lines;
  if (const club::Queuer* holder = queue->holder()) {
    lines.push_back(queue->streak() > 0 ? holder->name + " · " + streak_in_words(queue->streak())
                                        : tr("{} holds the table", holder->name));
  }
  if (const club::Queuer* next = queue->next()) lines.push_back(tr("Next: {}", next->name));
  if (std::optional<std::string> asking = requests_in_words(view)) lines.push_back(*std::move(asking));
  return lines;
}

}  // namespace baize::ui
