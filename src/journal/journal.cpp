#include "journal/journal.hpp"

#include <algorithm>
#include <ctime>
#include <utility>

namespace baize::journal {

void Journal::take_up() {
  if (past_ && folder_.exists()) return;
  past_.reset();
  tail_.reset();
  folder_.take();
  carried_ = read_carried(folder_);
  const std::vector<int> ids = folder_.ids();
  newest_ = std::max(ids.empty() ? 0 : ids.back(), carried_.newest());
  const auto& resumed = carried_.resumption;
  on_table_ = resumed && resumed->newest == newest_ ? resumed->game : newest_;
  past_.emplace(folder_, carried_);
}

std::vector<Entry> Journal::find_tail() {
  folder_.decompress(on_table_);
  GameFile game = folder_.is_plain(on_table_) ? folder_.salvage(on_table_) : GameFile{};
  const int first_id = game.header.continues > 0 ? game.header.continues : on_table_;
  tail_ = {game.entries.empty() ? 0 : first_id, game.whole_bytes};
  return std::move(game.entries);
}

std::vector<Entry> Journal::open_game() {
  if (!folder_.exists()) return {};
  take_up();
  return find_tail();
}

void Journal::begin_game(const Entry& entry) {
  take_up();
  begin_file(entry, 0);
}

void Journal::begin_file(const Entry& entry, int continues) {
  int id = std::max(newest_, carried_.newest()) + 1;
  while (folder_.stamp(id)) ++id;
  const std::size_t bytes = folder_.write(id, {{std::time(nullptr), continues}, {entry}});
  newest_ = on_table_ = id;
  tail_ = {continues > 0 ? continues : id, bytes};
  past_->doubt();
}

void Journal::append(const Entry& entry) {
  take_up();
  // A file that is shorter than it was left has had damage taken out.
  const auto stamp = folder_.stamp(on_table_);
  if (!tail_ || (stamp && std::cmp_less(stamp->bytes, tail_->whole_bytes))) find_tail();
  if (!folder_.is_plain(on_table_) || tail_->whole_bytes >= max_game_bytes) return begin_file(entry, tail_->first_id);
  const std::string line = line_of(entry);
  folder_.append(on_table_, tail_->whole_bytes, line);
  tail_->whole_bytes += line.size();
}

void Journal::commit(Carried next) {
  write_carried(next, folder_);
  carried_ = std::move(next);
}

void Journal::resume(int id) {
  take_up();
  Carried next = carried_;
  next.resumption = {id, newest_};
  if (next.ledger && id <= next.ledger->through) next.ledger->resumed.insert(id);
  commit(std::move(next));
  on_table_ = id;
  tail_.reset();
  past_->doubt();
}

History Journal::history(std::size_t first, std::size_t count) {
  if (!folder_.exists()) return {};
  take_up();
  return past_->history(first, count, on_table_);
}

History Journal::page(std::size_t first, std::size_t count) {
  if (!folder_.exists()) return {};
  take_up();
  return past_->page(first, count, on_table_);
}

void Journal::remove(int id) {
  take_up();
  past_->remove(id);
}

void Journal::forget_player(const std::string& name) {
  take_up();
  Carried next = carried_;
  next.forget(name, newest_);
  commit(std::move(next));
}

bool Journal::catch_up() {
  if (!folder_.exists()) return false;
  take_up();
  return past_->catch_up(on_table_);
}

}  // namespace baize::journal
