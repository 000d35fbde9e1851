#include "app/play/storage.hpp"

#include <algorithm>
#include <utility>

#include "core/files.hpp"
#include "core/language.hpp"
#include "games/catalogue/catalogue.hpp"
#include "ui/pages/command.hpp"

namespace baize::app {
namespace {

constexpr std::string_view not_saved = phrase("Games are not being saved: {}");
constexpr std::string_view file_not_saved = phrase("That holds until baize quits, but is not saved: {}");
constexpr std::string_view not_done = phrase("The past games cannot be reached: {}");
constexpr std::string_view settings_not_saved = phrase("The settings hold until baize quits, but are not saved: {}");

// A memory card can take seconds. After this long the disk is hung, and play goes on without it.
constexpr double patience_seconds = 10;
// While old games are being read, the books show how far that has come this often.
constexpr double recount_seconds = 5;
constexpr std::size_t most_jobs = 256;
constexpr std::size_t small_write_bytes = 4096;

std::string line_of(std::string_view failure, std::string_view reason) {
  return fmt::format(fmt::runtime(translated(failure)), reason);
}

void add(Storage::News& all, Storage::News more) {
  std::ranges::move(more.lines, std::back_inserter(all.lines));
  if (more.history) {
    all.history = std::move(more.history);
    all.on_table = more.on_table;
  }
  if (more.game) all.game = std::move(more.game);
  if (more.to_resume) all.to_resume = std::move(more.to_resume);
  if (more.never_played) all.never_played = std::move(more.never_played);
}

std::string no_answer() { return tr("the disk does not answer; check it"); }

}  // namespace

Storage::Storage(std::filesystem::path state_folder, std::filesystem::path settings_file)
    : state_folder_(std::move(state_folder)),
      settings_file_(std::move(settings_file)),
      journal_(state_folder_, games::count_figures) {}

void Storage::set_book_sources(const Bookkeeper::Sources& sources) {
  if (sources == sources_) return;
  sources_ = sources;
  may_be_behind_ = may_be_behind_ || books_open_;
}

std::vector<journal::Entry> Storage::saved_game() {
  may_be_behind_ = true;
  try {
    return worker_.run([this] { return journal_.with_present_names(journal_.open_game()); }).get();
  } catch (const std::exception& error) {
    lines_.push_back(line_of(not_done, error.what()));
    return {};
  }
}

void Storage::keep(games::Step step, double now) {
  const std::size_t bytes = step.entry.record.size();
  const journal::Summary& summary = step.entry.summary;
  if (step.begins_game || summary.over || last_kept_.over || summary.racks != last_kept_.racks) may_be_behind_ = true;
  last_kept_ = summary;
  if (step.begins_game) {
    ++games_begun_;
    return steps_.push({[this, entry = std::move(step.entry)] { journal_.begin_game(entry); }, bytes}, now);
  }
  // Each entry holds all that is needed to play on, so a game's last makes up for the others.
  steps_.push({[this, entry = std::move(step.entry)] { journal_.append(entry); }, bytes, std::to_string(games_begun_)},
              now);
}

void Storage::resume(int id, double now) {
  ++games_begun_;
  may_be_behind_ = true;
  steps_.push({[this, id] { journal_.resume(id); }, small_write_bytes}, now);
}

void Storage::write_file(games::GameFiles::Change change, double now) {
  const std::size_t bytes = change.second ? change.second->size() : small_write_bytes;
  const auto write = [file = state_folder_ / change.first, text = std::move(change.second)] {
    if (text) return write_atomically(file, *text);
    std::filesystem::remove(file);
  };
  files_.push({write, bytes, change.first}, now);
}

void Storage::save_settings(config::Settings before, config::Settings after, double now) {
  const auto write = [this, before = std::move(before), after = std::move(after)] {
    config::save_changes(settings_file_, before, after, games::house_settings());
  };
  settings_.push({write, small_write_bytes}, now);
}

void Storage::retry(double now) {
  for (WriteQueue* queue : {&steps_, &files_, &settings_}) queue->retry(now);
}

void Storage::ask(double now, std::function<void(News&)> work) {
  if (jobs_.size() == most_jobs) return;  // only on a hung disk, which has been said
  jobs_.push_back({now, worker_.run([this, work = std::move(work)] {
                     News news;
                     work(news);
                     news.lines = journal_.take_notices();
                     return news;
                   })});
}

void Storage::list(std::size_t first, double now) {
  listed_from_ = first;
  may_be_behind_ = true;
  ask(now, [this, first](News& news) {
    news.history = journal_.history(first, ui::ListGames::page_size);
    news.on_table = journal_.on_table();
  });
}

void Storage::read(int id, double now) {
  ask(now, [this, id](News& news) { news.game = journal_.read(id); });
}

bool Storage::may_resume() {
  if (fault().empty()) return true;
  lines_.push_back(tr("No game can be resumed until saving works again."));
  return false;
}

void Storage::read_to_resume(int id, double now) {
  if (!may_resume()) return;
  ask(now, [this, id](News& news) {
    std::vector<journal::Entry> entries = journal_.read(id);
    if (!entries.empty()) news.to_resume = {id, std::move(entries)};
  });
}

void Storage::read_to_resume(std::string occasion, double now) {
  if (!may_resume()) return;
  ask(now, [this, occasion = std::move(occasion)](News& news) {
    const int id = journal_.game_for(occasion);
    std::vector<journal::Entry> entries = id > 0 ? journal_.read(id) : std::vector<journal::Entry>{};
    if (entries.empty()) {
      news.never_played = occasion;
    } else {
      news.to_resume = {id, std::move(entries)};
    }
  });
}

void Storage::remove(int id, double now) {
  ask(now, [this, id](News& /*news*/) { journal_.remove(id); });
  list(listed_from_.value_or(0), now);
}

void Storage::amend(std::function<void()> change, double now) {
  may_be_behind_ = true;
  steps_.push({std::move(change), small_write_bytes}, now);
}

void Storage::rename(std::string from, std::string to, double now) {
  list_is_stale_ = true;
  amend([this, from = std::move(from), to = std::move(to)] { journal_.rename_player(from, to); }, now);
}

void Storage::start_season(double now) {
  amend([this] { journal_.start_season(); }, now);
}

void Storage::cancel_season(double now) {
  amend([this] { journal_.cancel_season(); }, now);
}

/// A step at a time, so that a shot's save never waits for long.
void Storage::catch_up(double now) {
  if (catching_up_.valid() || !steps_.empty() || !std::exchange(may_be_behind_, false)) return;
  const bool wants_whole = !bookkeeper_.busy();
  const bool wants_part = wants_whole && (!counted_at_ || now - *counted_at_ >= recount_seconds);
  catching_up_ =
      worker_.run([this, wants_whole, wants_part, known = sources_] { return step(wants_whole, wants_part, known); });
}

Storage::Progress Storage::step(bool wants_whole, bool wants_part, Bookkeeper::Sources sources) {
  Progress progress{.sources = sources};
  try {
    progress.behind = journal_.catch_up();
  } catch (const std::exception&) {
    wants_part = wants_whole;  // The next rack or list tries again, and until then this is all there is.
  }
  progress.lines = journal_.take_notices();
  Edition edition{journal_.revision(), journal_.counting(), std::move(sources)};
  if (edition != handed_on_ && (edition.is_part ? wants_part : wants_whole)) progress.archive = journal_.archive();
  if (progress.archive) handed_on_ = std::move(edition);
  return progress;
}

void Storage::take_progress(double now, News& news) {
  try {
    news.books = bookkeeper_.poll();
  } catch (const std::exception& error) {
    news.lines.push_back(line_of(not_done, error.what()));
  }
  // Whatever changed while they were being made has waited for this.
  if (news.books != nullptr) may_be_behind_ = true;
  if (!is_ready(catching_up_)) return;
  Progress progress = catching_up_.get();
  std::ranges::move(progress.lines, std::back_inserter(news.lines));
  may_be_behind_ = may_be_behind_ || progress.behind;
  if (!progress.archive) return;
  bookkeeper_.count(*std::move(progress.archive), std::move(progress.sources));
  counted_at_ = now;
}

std::optional<double> Storage::waiting_since() const {
  std::optional<double> since = jobs_.empty() ? std::nullopt : std::optional(jobs_.front().asked_at);
  for (const WriteQueue* queue : {&steps_, &files_, &settings_}) {
    if (const auto its = queue->writing_since()) since = std::min(since.value_or(*its), *its);
  }
  return since;
}

std::string Storage::fault() const {
  if (stalled_) return line_of(not_saved, no_answer());
  if (!steps_.fault().empty()) return line_of(not_saved, steps_.fault());
  return files_.fault().empty() ? "" : line_of(file_not_saved, files_.fault());
}

/// No reason means that it works again.
void Storage::say_once(std::string_view failure, const std::string& reason, News& news) {
  if (reason.empty()) {
    failing_.erase(failure);
  } else if (failing_.insert(failure).second) {
    news.lines.push_back(line_of(failure, reason));
  }
}

Storage::News Storage::poll(double now) {
  News news{.lines = std::exchange(lines_, {})};
  for (WriteQueue* queue : {&steps_, &files_, &settings_}) queue->poll(now);
  take_progress(now, news);
  for (; !jobs_.empty() && is_ready(jobs_.front().news); jobs_.pop_front()) {
    try {
      add(news, jobs_.front().news.get());
    } catch (const std::exception& error) {
      news.lines.push_back(line_of(not_done, error.what()));
    }
  }
  if (steps_.empty() && std::exchange(list_is_stale_, false) && listed_from_) list(*listed_from_, now);
  catch_up(now);

  const std::optional<double> since = waiting_since();
  stalled_ = since && now - *since > patience_seconds;
  say_once(not_saved, stalled_ ? no_answer() : steps_.fault(), news);
  say_once(file_not_saved, files_.fault(), news);
  say_once(settings_not_saved, settings_.fault(), news);
  return news;
}

}  // namespace baize::app
