// Where the owner renames, merges and forgets a person.
#include <algorithm>
#include <utility>

#include "club/books.hpp"
#include "core/language.hpp"
#include "core/text.hpp"
#include "ui/club/people/name_finder.hpp"
#include "ui/club/people/pages.hpp"
#include "ui/pages/parts.hpp"

namespace baize::ui {
namespace {

const club::Person* person_called(const MenuView& view, const std::string& name) {
  return view.club.books ? view.club.books->find(name) : nullptr;
}

bool have_met(const MenuView& view, const std::string& one, const std::string& other) {
  const club::Person* first = person_called(view, one);
  const club::Person* second = person_called(view, other);
  if (first == nullptr || second == nullptr) return false;
  const auto place = static_cast<std::size_t>(second - view.club.books->people.data());
  return std::ranges::any_of(first->games,
                             [place](const club::Statistics& each) { return each.against(place) != nullptr; });
}

/// A name, with the colour and the matches of `owner`, by which two people of like names are told apart.
Widget identity(const MenuView& view, const std::string& name, const std::string& owner) {
  int matches = 0;
  if (const club::Person* person = person_called(view, owner)) {
    matches = person->earlier.played();
    for (const club::Statistics& each : person->games) matches += each.matches.played();
  }
  Widget words = column(
      {one_line(name, style::heading), label(counted(matches, phrase("{} match"), phrase("{} matches")), style::note)},
      0);
  return row({person_badge(view, owner, 15), std::move(words).grown()}).padded(5, 2).on_panel(slate, 6).yielding();
}

///     choosing ─ typing a name ─── asking to rename
///          │            └────────┐
///          ├──── picking another ─ asking to merge
///          └──── asking to forget
class ManagePerson {
 public:
  explicit ManagePerson(std::string name) : name_(std::move(name)) {}

  Card operator()(const MenuView& view, Send send) {
    switch (step_) {
      case Step::typing:
      case Step::picking:
        return finding(view);
      case Step::renaming:
        return ask_to_rename(view, send);
      case Step::merging:
        return ask_to_merge(view, send);
      case Step::forgetting:
        return ask_to_forget(view, send);
      case Step::choosing:
        break;
    }
    const auto way = [this](Icon sign, std::string words, Step step) {
      return widget_of(with(sign, button(std::move(words), go_to(step))), 22);
    };
    return question(view, tr("Rename or forget"),
                    {identity(view, name_, name_), way(Icon::pencil, tr("Change the name"), Step::typing),
                     way(Icon::merge, tr("Merge with someone else"), Step::picking),
                     way(Icon::bin, tr("Forget this person"), Step::forgetting)},
                    {back_button(send)});
  }

 private:
  enum class Step { choosing, typing, picking, renaming, merging, forgetting };

  Action go_to(Step step) {
    return [this, step] {
      step_ = step;
      finder_ = NameFinder(step == Step::typing ? name_ : "");
    };
  }
  Button cancel() { return with(Icon::back, button(tr("Cancel"), go_to(Step::choosing))); }

  /// Closes this page and the person's own, and opens that of whoever is left.
  static Action carrying_out(Command command, std::string left, Send send) {
    return send(AsOwner{[command = std::move(command), left = std::move(left), send] {
      send.now(command);
      send.now(Back{});
      send.now(Back{});
      if (!left.empty()) send.now(Open{person_page(left)});
    }});
  }

  static Card question(const MenuView& view, std::string title, std::vector<Widget> parts,
                       std::vector<Button> actions) {
    const auto [zoom, room] = fit(view.room());
    Widget all = column(std::move(parts)).sized(std::min(room.width_mm, 330.0), 0);
    return {std::move(title), centred(std::move(all)), std::move(actions), 0, true, zoom};
  }

  Card finding(const MenuView& view) {
    const bool typing = step_ == Step::typing;
    const auto take = [this, &view](const std::string& name) {
      const club::Person* other = same_name(name, name_) ? nullptr : person_called(view, name);
      from_ = name_;
      to_ = other != nullptr ? other->name : name;
      step_ = other != nullptr ? Step::merging : Step::renaming;
    };
    const auto refusal = [this, typing](const std::string& name) {
      const bool unchanged = typing ? name == name_ : same_name(name, name_);
      return unchanged ? std::optional(tr("That is the name that they have now.")) : std::nullopt;
    };
    Card card = finder_.card(view, {.hidden = {name_},
                                    .tapped = take,
                                    .typed = take,
                                    .refusal = refusal,
                                    .only_known = !typing,
                                    .as_typed = typing});
    card.title = typing ? tr("What is their new name?") : tr("Who is the same person?");
    card.actions = {cancel()};
    return card;
  }

  Card ask_to_rename(const MenuView& view, Send send) {
    const Action rename = carrying_out(RenamePlayer{from_, to_, false}, to_, send);
    return question(view, tr("Change this name?"),
                    {identity(view, from_, from_), icon(Icon::down, 10), identity(view, to_, from_),
                     label(tr("Their games, ratings, preferences and places in events all follow."))},
                    {cancel(), with(Icon::tick, button(tr("Change it"), rename, true))});
  }

  Card ask_to_merge(const MenuView& view, Send send) {
    Widget between = row(
        {spacer(), icon(Icon::down, 10),
         rail_button(with(Icon::swap, button(tr("Keep the other name"), [this] { std::swap(from_, to_); }))), spacer()},
        8);
    std::vector<Widget> parts{identity(view, from_, from_), std::move(between), identity(view, to_, to_),
                              label(tr("Both have played here. They become one person, with the lower name and all the "
                                       "games of both. This cannot be undone."))};
    if (have_met(view, from_, to_))
      parts.push_back(label(tr("They have played each other, so they may be two people."), style::strong.in(warning)));
    const Action merge = carrying_out(RenamePlayer{from_, to_, true}, to_, send);
    return question(view, tr("Merge these two?"), std::move(parts),
                    {cancel(), with(Icon::merge, held_button(tr("Hold to merge"), merge))});
  }

  Card ask_to_forget(const MenuView& view, Send send) {
    const Action forget = carrying_out(ForgetPlayer{name_}, "", send);
    return question(view, tr("Forget this person?"),
                    {identity(view, name_, name_),
                     label(tr("Their ratings, figures, preferences and progress go, and they leave any event and the "
                              "queue. Their past games stay, with no name. This cannot be undone."))},
                    {cancel(), with(Icon::bin, held_button(tr("Hold to forget"), forget))});
  }

  std::string name_;
  Step step_ = Step::choosing;
  NameFinder finder_;
  std::string from_;  ///< the name that goes
  std::string to_;
};

}  // namespace

Page manage_person_page(std::string name) { return ManagePerson(std::move(name)); }

}  // namespace baize::ui
