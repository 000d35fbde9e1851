#include "app/play/host.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "app/play/game_file_reader.hpp"
#include "core/input_error.hpp"
#include "games/api/preferences.hpp"
#include "games/api/progress.hpp"
#include "games/catalogue/catalogue.hpp"

namespace baize::app {
namespace {

void check_players(const ui::GameOffer& game, std::size_t count) {
  if (count <= 2 || game.option(ui::GameOption::field) != nullptr) return;
  const bool takes_four = game.options.empty() || game.option(ui::GameOption::doubles) != nullptr;
  if (takes_four && count == 4) return;
  throw InputError("--players: {} is not for {} players; name {}", game.name, count,
                   takes_four ? "one, two, or for doubles four" : "one or two");
}

void forget_trend(games::GameFiles& files, const std::string& player) {
  if (!files.by_name.contains(games::trends_name)) return;
  coach::Trends trends = games::trends_on(files);
  trends.forget(player);
  games::keep_trends(files, trends);
}

void forget_preferences(games::GameFiles& files, const std::string& player) {
  if (!files.by_name.contains(games::Preferences::file_name)) return;
  games::Preferences preferences(files);
  preferences.forget(player);
  preferences.keep(files);
}

}  // namespace

Host::Host(Options options)
    : setup_(std::move(options.setup)),
      settings_(std::move(options.settings)),
      keeps_games_(options.keeps_games),
      tabletop_(setup_),
      storage_(options.state_folder, std::move(options.settings_file)) {
  std::vector<std::string> complaints;
  files_ = std::make_shared<games::GameFiles>(read_game_files(options.state_folder, complaints));
  for (std::string& line : complaints) warn(std::move(line));
  auto& names = tabletop_.overlay().desk().names;
  std::copy_n(setup_.players.begin(), std::min(setup_.players.size(), names.size()), names.begin());
  show_settings();
}

void Host::show_settings() {
  set_language(settings_.language);
  tabletop_.overlay().desk().settings = settings_;
  tabletop_.overlay().desk().offers = games::offers(settings_.house);
}

void Host::change(const config::Settings& settings, double now) {
  storage_.save_settings(settings_, settings, now);
  settings_ = settings;
  show_settings();
}

void Host::set_game(std::unique_ptr<games::Game> game) {
  game->set_files(files_);
  tabletop_.set_game(std::move(game));
}

void Host::start(const ui::StartGame& game) {
  for (const ui::GameOffer& offer : tabletop_.overlay().desk().offers) {
    if (offer.name == game.name) check_players(offer, game.players.size());
  }
  setup_ = {tabletop_.picture(), setup_.seed, game.players, settings_.house, game.options, tabletop_.overlay().edge()};
  set_game(games::start_game(game.name, setup_));
  ++setup_.seed;
  ++games_started_;
  requests_.hush = true;
  just_started_ = true;
}

void Host::resume() {
  const std::optional<journal::Entry> entry = storage_.saved_game();
  if (!entry || !put_on_table(*entry)) return;
  auto& names = tabletop_.overlay().desk().names;
  const auto& players = entry->summary.players;
  if (setup_.players.empty() && players.size() <= names.size()) {
    std::ranges::transform(players, names.begin(), &journal::Share::name);
  }
}

bool Host::put_on_table(const journal::Entry& entry) {
  try {
    set_game(games::resume_game(entry, tabletop_.picture()));
    return true;
  } catch (const InputError& error) {
    warn(error.what());
    return false;
  }
}

void Host::warn(std::string line) {
  tabletop_.overlay().announce(line);
  requests_.warnings.push_back(std::move(line));
}

void Host::cue(vision::CueReading reading, double now) {
  if (reading.stroke) reading.stroke->speed *= settings_.cue.gain;
  tabletop_.cue(reading, now);
}

Host::Requests Host::advance(double now) {
  take_news(now);
  if (tabletop_.game() != nullptr && !storage_.busy()) tabletop_.game()->set_saved();
  tabletop_.advance(now);
  take_output(tabletop_.game() != nullptr ? *tabletop_.game() : tabletop_.backdrop(), now);
  if (tabletop_.replay() != nullptr) take_output(*tabletop_.replay(), now);
  for (const ui::Command& command : tabletop_.overlay().desk().take_commands()) carry_out(command, now);
  for (games::GameFiles::Change& change : files_->take_changes()) {
    if (keeps_games_) storage_.write_file(std::move(change), now);
  }
  return std::exchange(requests_, {});
}

void Host::take_news(double now) {
  Storage::News news = storage_.poll(now);
  for (std::string& line : news.lines) warn(std::move(line));
  if (news.history) tabletop_.overlay().desk().history = *std::move(news.history);
  std::string& save_fault = tabletop_.overlay().desk().save_fault;
  if (!std::exchange(save_fault, storage_.fault()).empty() && save_fault.empty()) {
    tabletop_.overlay().announce(tr("Everything has now been saved."));
  }
  if (news.to_resume && put_on_table(news.to_resume->last)) {
    if (keeps_games_) storage_.resume(news.to_resume->id, now);
    ++games_started_;
    requests_.hush = true;
    just_started_ = false;
  }
  if (!news.game) return;
  try {
    tabletop_.set_replay(
        games::replay_game(*news.game, {.picture = tabletop_.picture(), .edge = tabletop_.overlay().edge()}));
  } catch (const InputError& error) {
    warn(error.what());
  }
}

void Host::take_output(games::Game& game, double now) {
  games::Output output = game.take_output();
  std::ranges::move(output.messages, std::back_inserter(requests_.messages));
  requests_.hush = requests_.hush || output.hush;
  requests_.knocks.insert(requests_.knocks.end(), output.knocks.begin(), output.knocks.end());
  for (games::Step& step : output.steps) {
    step.begins_game |= std::exchange(just_started_, false);
    if (keeps_games_) storage_.keep(std::move(step), now);
  }
  for (std::string& line : output.warnings) warn(std::move(line));
  if (output.leaving) follow(*std::move(output.leaving));
}

void Host::follow(games::Leaving leaving) {
  if (leaving.next) return set_game(std::move(leaving.next));
  ui::Desk& desk = tabletop_.overlay().desk();
  const bool was_replay = tabletop_.replay() != nullptr;
  tabletop_.set_replay(nullptr);
  if (!was_replay || !desk.in_game) desk.open(ui::lobby_page(desk));
  if (was_replay) desk.open(ui::history_page(desk));
  if (leaving.again.empty()) return;
  desk.names = {};
  std::ranges::copy(leaving.players, desk.names.begin());
  desk.chosen[leaving.again][std::string(ui::GameOption::doubles)] = leaving.players.size() > 2 ? 1 : 0;
  desk.chosen[leaving.again][std::string(ui::GameOption::field)] = std::max<std::size_t>(leaving.players.size(), 1) - 1;
  desk.open(ui::options_page(desk, leaving.again));
}

void Host::forget(const std::string& player, double now) {
  storage_.forget(player, now);
  for (const auto forget_on : {forget_trend, forget_preferences}) {
    try {
      forget_on(*files_, player);
    } catch (const InputError& error) {
      warn(error.what());
    }
  }
}

void Host::carry_out(const ui::Command& command, double now) {
  if (const auto* game = std::get_if<ui::StartGame>(&command)) return start(*game);
  if (const auto* changed = std::get_if<ui::ChangeSettings>(&command)) return change(changed->settings, now);
  if (const auto* list = std::get_if<ui::ListGames>(&command)) return storage_.list(list->first, now);
  if (const auto* replay = std::get_if<ui::ReplayGame>(&command)) return storage_.read(replay->id, now);
  if (const auto* game = std::get_if<ui::ResumeGame>(&command)) return storage_.read_to_resume(game->id, now);
  if (const auto* doomed = std::get_if<ui::DeleteGame>(&command)) return storage_.remove(doomed->id, now);
  if (const auto* player = std::get_if<ui::ForgetPlayer>(&command)) return forget(player->name, now);
  requests_.commands.push_back(command);
}

}  // namespace baize::app
