#include "ui/club/people/name_finder.hpp"

#include <algorithm>
#include <utility>

#include "club/books.hpp"
#include "core/language.hpp"
#include "core/text.hpp"
#include "ui/club/people/pages.hpp"
#include "ui/keyboard.hpp"
#include "ui/pages/parts.hpp"

namespace baize::ui {
namespace {

constexpr std::size_t letters_in_a_name = 16;

Widget name_tile(const MenuView& view, const std::string& name, Icon mark, Action act) {
  const bool lit = mark == Icon::tick;
  std::vector<Widget> parts{lit ? icon(mark, 7, night) : person_badge(view, name, 7),
                            one_line(name, style::strong.in(lit ? night : ink)).grown()};
  if (mark != Icon::none && !lit) parts.push_back(icon(mark, 7));
  return row(std::move(parts), 2.5)
      .padded(3.5, 0)
      .on_panel(lit ? colour_of_person(view, name) : raised_slate, 4)
      .named(name)
      .tapped(std::move(act));
}

std::string words_for_nobody(bool searching, bool only_known) {
  if (!searching) return tr("Give your name once, and next time it is a tap away.");
  return only_known ? tr("Nobody here has that name.") : tr("Someone new: welcome!");
}

}  // namespace

const std::string& NameFinder::Search::name(const MenuView& view, std::size_t index) const {
  if (index < found_first.size()) return found_first[index];
  return view.club.books->people.at(found.at(index - found_first.size())).name;
}

std::shared_ptr<const NameFinder::Search> NameFinder::search(const MenuView& view, const Use& use) {
  const std::shared_ptr<const club::Books>& books = view.club.books;
  const auto same_books = [&] { return !search_->books.owner_before(books) && !books.owner_before(search_->books); };
  if (search_ && same_books() && search_->text == text_ && search_->first == use.first && search_->hidden == use.hidden)
    return search_;

  Search made{books, text_, use.first, use.hidden};
  const std::string wanted = plain_words(text_);
  for (const std::string& name : use.first) {
    if (plain_words(name).find(wanted) != std::string::npos) made.found_first.push_back(name);
  }
  if (books) {
    std::vector<bool> left_out(books->people.size());
    for (const auto* names : {&use.first, &use.hidden}) {
      for (const std::string& name : *names) {
        if (const auto place = books->directory.place_of(name)) left_out.at(*place) = true;
      }
    }
    made.found = books->directory.matching(text_);
    std::erase_if(made.found, [&](std::size_t place) { return left_out.at(place); });
  }
  return search_ = std::make_shared<const Search>(std::move(made));
}

bool NameFinder::submit(const MenuView& view, const Use& use) {
  std::string name = tidied(text_);
  if (name.empty() && use.nothing_typed) {
    use.nothing_typed();
    return true;
  }
  const club::Person* known = view.club.books ? view.club.books->find(name) : nullptr;
  if (known != nullptr && !use.as_typed) name = known->name;
  std::optional<std::string> fault = known != nullptr && !use.as_typed ? std::nullopt : fault_in_name(name);
  if (!fault && use.only_known && known == nullptr) {
    const std::shared_ptr<const Search> found = search(view, use);
    if (found->size() == 1) {
      name = found->name(view, 0);
    } else {
      fault = found->size() == 0 ? words_for_nobody(true, true) : tr("Tap the one whom you mean.");
    }
  }
  if (!fault && use.refusal) fault = use.refusal(name);
  refusal_ = fault.value_or("");
  refused_text_ = text_;
  if (fault) return false;
  use.typed(name);
  text_.clear();
  return true;
}

Widget NameFinder::people(const MenuView& view, const Use& use, double width_mm) {
  const std::shared_ptr<const Search> found = search(view, use);
  if (found->size() == 0)
    return nothing_yet(Icon::people, words_for_nobody(searching(), use.only_known)).padded(6, 0).on_panel(slate, 6);

  constexpr double narrowest_tile_mm = 86;
  const auto across = static_cast<std::size_t>(std::max(1.0, (width_mm - least_target_mm) / narrowest_tile_mm));
  const auto make = [this, &view, found, across, mark = use.mark, tapped = use.tapped](std::size_t line) {
    std::vector<Widget> tiles(across);
    for (std::size_t index = line * across; index < std::min(found->size(), (line + 1) * across); ++index) {
      const std::string& name = found->name(view, index);
      tiles[index % across] = name_tile(view, name, mark ? mark(name) : Icon::none, [this, tapped, name] {
        tapped(name);
        text_.clear();
      });
    }
    for (Widget& tile : tiles) tile = std::move(tile).yielding().grown();
    return row(std::move(tiles), 3);
  };
  // Each narrowing starts at its top.
  return long_list("people " + text_, {.count = (found->size() + across - 1) / across, .height_mm = 19, .make = make});
}

Card NameFinder::card(const MenuView& view, const Use& use) {
  constexpr double narrowest_keys_mm = 185;
  constexpr double gap_mm = 7;
  const auto [zoom, room] = fit(view.room(), {520, 270});
  const bool beside = room.width_mm > room.height_mm;
  const double people_mm =
      beside ? room.width_mm - gap_mm - std::max(narrowest_keys_mm, 0.43 * room.width_mm) : room.width_mm;

  std::vector<Widget> left{people(view, use, people_mm).grown()};
  if (!refusal_.empty() && tidied(refused_text_) == tidied(text_)) {
    left.push_back(row({icon(Icon::alert, 9, warning), label(refusal_, style::strong.in(warning)).grown()})
                       .padded(4, 2)
                       .on_panel(night, 4));
    if (search_->size() == 0) left = {centred(std::move(left.back())).grown()};
  }
  Widget keys = keyboard(text_, letters_in_a_name, [this, &view, use] { submit(view, use); }).yielding();
  Widget found = column(std::move(left), 3);
  return {.body = beside ? row({std::move(found).sized(people_mm, 0), std::move(keys).grown()}, gap_mm)
                         : column({std::move(found).grown(), std::move(keys).at_least(0, 0.33 * room.height_mm)}, 6),
          .whole_screen = true,
          .zoom = zoom};
}

}  // namespace baize::ui
