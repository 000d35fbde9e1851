#include "setup/words.hpp"

#include "core/language.hpp"

namespace baize::setup {

ui::Button language_button() {
  const std::size_t next = (static_cast<std::size_t>(language()) + 1) % language_names.size();
  return ui::with(ui::Icon::globe, ui::button(std::string(language_names.at(next)),
                                              [next] { set_language(static_cast<Language>(next)); }));
}

}  // namespace baize::setup
