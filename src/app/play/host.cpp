#include "app/play/host.hpp"

#include <algorithm>
#include <utility>

#include "core/input_error.hpp"
#include "games/catalogue/catalogue.hpp"

namespace baize::app {
namespace {

void check_players(const ui::GameOffer& game, int count) {
  if (game.for_a_crowd()) {
    if (count <= game.most_seats) return;
    throw InputError("--players: {} is not for {} players; name at most {}", game.name, count, game.most_seats);
  }
  const auto seats = [&game, seating = game.seating()](int players) {
    return players == game.seats || players == game.seats_by_flag ||
           (seating != nullptr && std::ranges::count(seating->seats, players) > 0);
  };
  if (count <= 2 || seats(count)) return;
  throw InputError("--players: {} is not for {} players; name {}", game.name, count,
                   seats(4) ? "one, two, or for doubles four" : "one or two");
}

std::vector<broadcast::Chronicle::Saved> steps_to_retell(const std::vector<journal::Entry>& entries) {
  const games::Reteller retell = games::reteller_of(entries.back().summary.game);
  std::vector<broadcast::Chronicle::Saved> steps;
  steps.reserve(entries.size());
  for (const journal::Entry& entry : entries) {
    steps.push_back({entry.summary.shots, entry.told_as});
    if (retell != nullptr) steps.back().retell = [retell, entry] { return retell(entry); };
  }
  return steps;
}

}  // namespace

Host::Host(Options options)
    : seed_(options.setup.seed),
      players_named_(!options.setup.players.empty()),
      keeps_games_(options.keeps_games),
      menu_(std::move(options.settings), games::house_settings()),
      tabletop_(menu_, options.setup),
      stored_(options.state_folder),
      storage_(options.state_folder, std::move(options.settings_file)) {
  for (const std::string& line : stored_.faults()) warn(line);
  if (keeps_games_) storage_.open_books();
  menu_.set_club(club_.view());
  menu_.set_players(std::move(options.setup.players));
  refresh_wording();
}

void Host::refresh_wording() {
  set_language(settings().language);
  menu_.set_offers(games::offers(settings().house));
}

void Host::change(const config::Settings& changed, double now) {
  menu_.apply(ui::ChangeSettings{[&](config::Settings& settings) { settings = changed; }});
  carry_out_commands(now);
}

games::Setup Host::setup() const {
  return {.picture = tabletop_.picture(),
          .seed = seed_,
          .house = settings().house,
          .edge = menu_.view().edge,
          .files = stored_.files()};
}

void Host::start(const ui::StartGame& game) {
  const ui::GameOffer* offer = menu_.view().offer(game.name);
  if (offer != nullptr) check_players(*offer, static_cast<int>(game.players.size()));
  games::Setup chosen = setup();
  chosen.players = game.players;
  chosen.options = game.options;
  tabletop_.set_game(games::start_game(game.name, chosen));
  game_name_ = game.name;
  count_new_game(game.occasion);
}

void Host::count_new_game(std::string occasion) {
  club_.begin_game(std::move(occasion));
  chronicle_.begin_game();
  present_.begin();
  ++seed_;
  requests_.hush = true;
  just_started_ = true;
}

void Host::resume() {
  std::vector<journal::Entry> entries = storage_.saved_game();
  if (entries.empty()) return;
  std::vector<Player> players;
  for (const journal::Share& share : entries.back().summary.players) players.push_back(Player::parse(0, share.name));
  if (!put_on_table(std::move(entries)) || players_named_) return;
  menu_.set_players(std::move(players));
}

void Host::begin_keeping_games() {
  keeps_games_ = true;
  storage_.open_books();
  just_started_ = true;
}

bool Host::put_on_table(std::vector<journal::Entry> entries) {
  try {
    tabletop_.set_game(games::resume_game(entries.back(), {.picture = tabletop_.picture(), .files = stored_.files()}));
    game_name_ = entries.back().summary.game;
    club_.begin_game(entries.back().summary.occasion);
    club_.follow(entries.back().summary);
    chronicle_.resume_game(steps_to_retell(entries));
    present_.begin(std::move(entries));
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
  if (reading.stroke) reading.stroke->speed *= settings().cue.gain;
  tabletop_.cue(reading, now);
}

Host::Requests Host::advance(double now) {
  take_news(now);
  if (tabletop_.game() != nullptr && !storage_.busy()) tabletop_.game()->outbox().mark_saved();
  tabletop_.advance(now);
  take_output(tabletop_.game() != nullptr ? *tabletop_.game() : tabletop_.backdrop(), now);
  if (tabletop_.replay() != nullptr) take_output(*tabletop_.replay(), now);
  carry_out_commands(now);
  club_.advance(menu_, tabletop_.game(), !storage_.busy());
  storage_.set_book_sources({menu_.view().club.preferences, menu_.view().club.events});
  for (std::string& line : club_.take_lines()) warn(std::move(line));
  for (games::GameFiles::Change& change : stored_.take_changes()) {
    if (keeps_games_) storage_.write_file(std::move(change), now);
  }
  tell_menu_of_game();
  return std::exchange(requests_, {});
}

void Host::tell_menu_of_game() {
  const bool is_saved = tabletop_.game() != nullptr && keeps_games_ && !just_started_;
  menu_.set_game(tabletop_.replay() != nullptr ? replay_name_ : game_name_, is_saved ? journals_game_ : 0);
}

void Host::take_news(double now) {
  Storage::News news = storage_.poll(now);
  for (std::string& line : news.lines) warn(std::move(line));
  if (news.history) {
    menu_.set_history(*std::move(news.history));
    journals_game_ = news.on_table;
  }
  if (news.books) club_.set_books(std::move(news.books));
  const bool was_failing = !menu_.view().save_fault.empty();
  menu_.set_save_fault(storage_.fault());
  if (was_failing && menu_.view().save_fault.empty()) {
    tabletop_.overlay().announce(tr("Everything has now been saved."), ui::Tone::good);
  }
  if (news.to_resume && put_on_table(std::move(news.to_resume->entries))) {
    if (keeps_games_) storage_.resume(news.to_resume->id, now);
    requests_.hush = true;
    just_started_ = false;
  }
  if (news.never_played) {
    if (const std::optional<ui::StartGame> match = club_.start_unsaved(*news.never_played, menu_.view())) start(*match);
  }
  if (news.game) show_replay(*news.game, setup());
}

void Host::show_replay(std::span<const journal::Entry> entries, const games::Setup& chosen) {
  try {
    tabletop_.set_replay(games::replay_game(entries, chosen));
    interlude_ = chosen.interlude;
    replay_name_ = entries.back().summary.game;
  } catch (const InputError& error) {
    warn(error.what());
  }
}

void Host::take_output(games::Game& game, double now) {
  games::Output output = game.outbox().take(false);
  if (output.new_game) {
    chronicle_.begin_game();
    club_.begin_game("");  // a rematch is a casual game
  }
  for (const broadcast::Message& message : output.messages) chronicle_.tell(message, requests_.messages);
  requests_.hush = requests_.hush || output.hush;
  requests_.knocks.insert(requests_.knocks.end(), output.knocks.begin(), output.knocks.end());
  for (games::Step& step : output.steps) {
    step.begins_game |= std::exchange(just_started_, false);
    if (step.begins_game) present_.begin();
    step.entry.told_as = chronicle_.label(step.entry.summary.shots);
    step.entry.summary.occasion = club_.occasion();
    club_.follow(step.entry.summary);
    present_.add(step.entry);
    game_name_ = step.entry.summary.game;
    if (keeps_games_) storage_.keep(std::move(step), now);
  }
  for (std::string& line : output.warnings) warn(std::move(line));
  if (output.replay) {
    games::Setup chosen = setup();
    chosen.edge = output.replay->edge;
    chosen.interlude = true;
    chosen.review = output.replay->review;
    show_replay(present_.leading_to(std::move(output.replay->last)), chosen);
  }
  if (output.leaving) follow(*std::move(output.leaving));
}

void Host::follow(games::Leaving leaving) {
  if (leaving.next) {
    tabletop_.set_game(std::move(leaving.next));
    if (leaving.next_is_new) game_name_ = games::solo_game_name();  // practice, from a shot of a replay
    if (leaving.next_is_new) return count_new_game("");
    chronicle_.begin_game();
    return present_.begin();
  }
  if (leaving.starts_again) return start({std::move(leaving.again), std::move(leaving.players), {}});
  const bool was_replay = tabletop_.replay() != nullptr;
  tabletop_.set_replay(nullptr);
  if (was_replay && interlude_) return;
  if (!was_replay || !menu_.view().in_game) menu_.apply(ui::Open{ui::home_page});
  if (was_replay) {
    menu_.apply(ui::ListGames{});
    menu_.apply(ui::Open{ui::history_page});
  }
  if (!leaving.again.empty()) menu_.offer_again(leaving.again, leaving.players);
}

void Host::rename(const std::string& from, const std::string& to, double now) {
  storage_.rename(from, to, now);
  present_.rename(from, to);
  if (tabletop_.game() != nullptr) tabletop_.game()->rename(from, to);
}

void Host::carry_out_commands(double now) {
  for (const ui::Command& command : menu_.take_commands()) {
    play(club_.carry_out(command, menu_.view()), now);
    menu_.set_club(club_.view());
    carry_out(command, now);
  }
}

void Host::play(const ClubNight::Fixture& fixture, double now) {
  if (const auto* match = std::get_if<ui::StartGame>(&fixture)) start(*match);
  const auto* begun = std::get_if<ClubNight::Resumption>(&fixture);
  if (begun == nullptr) return;
  if (begun->occasion == club_.occasion()) return tabletop_.set_replay(nullptr);
  storage_.read_to_resume(begun->occasion, now);
}

void Host::carry_out(const ui::Command& command, double now) {
  if (const auto* change = std::get_if<ui::SaveSettings>(&command)) {
    storage_.save_settings(change->before, change->after, now);
    return refresh_wording();
  }
  if (const auto* game = std::get_if<ui::StartGame>(&command)) return start(*game);
  if (const auto* list = std::get_if<ui::ListGames>(&command)) return storage_.list(list->first, now);
  if (const auto* replay = std::get_if<ui::ReplayGame>(&command)) return storage_.read(replay->id, now);
  if (const auto* game = std::get_if<ui::ResumeGame>(&command)) return storage_.read_to_resume(game->id, now);
  if (const auto* doomed = std::get_if<ui::DeleteGame>(&command)) return storage_.remove(doomed->id, now);
  if (const auto* player = std::get_if<ui::ForgetPlayer>(&command)) return rename(player->name, "", now);
  if (const auto* name = std::get_if<ui::RenamePlayer>(&command)) return rename(name->from, name->to, now);
  if (std::holds_alternative<ui::StartSeason>(command)) return storage_.start_season(now);
  if (std::holds_alternative<ui::CancelSeason>(command)) return storage_.cancel_season(now);
  requests_.commands.push_back(command);
}

}  // namespace baize::app
