#include "core/language.hpp"

#include <atomic>
#include <map>
#include <mutex>
#include <utility>

#include <nlohmann/json.hpp>

#include "core/json_reader.hpp"

namespace baize {
namespace {

using PhraseBook = std::map<std::string, std::string, std::less<>>;

std::array<PhraseBook, language_codes.size()> books;  // written once, before `loaded`
std::atomic<bool> loaded = false;
std::atomic<Language> of_the_table = Language::english;
thread_local std::optional<Language> of_this_thread;

void read_book(PhraseBook& book, const std::filesystem::path& folder) {
  for (const auto& file : std::filesystem::directory_iterator(folder)) {
    if (file.path().extension() != ".json") continue;
    const JsonDocument document(file.path());
    const JsonField root = document.root();
    for (const auto& [english, words] : root.value().items()) book.emplace(english, words);
  }
}

}  // namespace

void load_phrases(const std::filesystem::path& folder) {
  static std::once_flag once;
  std::call_once(once, [&] {
    for (std::size_t index = 1; index < books.size(); ++index) read_book(books[index], folder / language_codes[index]);
    loaded = true;
  });
}

void set_language(Language language) { of_the_table = language; }

Language language() { return of_this_thread.value_or(of_the_table); }

Speaking::Speaking(Language other) : before_(std::exchange(of_this_thread, other)) {}

Speaking::~Speaking() { of_this_thread = before_; }

std::string_view translated(std::string_view english) {
  if (!loaded) return english;
  const PhraseBook& book = books.at(static_cast<std::size_t>(language()));
  const auto found = book.find(english);
  return found == book.end() ? english : found->second;
}

}  // namespace baize
