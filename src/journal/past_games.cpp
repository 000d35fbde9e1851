#include "journal/past_games.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include <unistd.h>

#include "core/input_error.hpp"

namespace baize::journal {
namespace {

// Of files on disk, in one step of catching up. A shot's save may have to wait for a step.
constexpr std::int64_t step_bytes = 1 << 20;
constexpr std::size_t step_games = 100;

}  // namespace

/// `work` starts again if the index has to.
auto PastGames::with_index(auto work) {
  const std::filesystem::path file = folder_.path() / "index.sqlite";
  for (;;) {
    try {
      if (!index_) index_.emplace(failures_ < 2 ? file.string() : ":memory:");
      return work();
    } catch (const DatabaseError& error) {
      if (failures_ >= 2) throw;
      index_.reset();
      surveyed_ = false;
      failures_ = error.damaged ? failures_ + 1 : 2;
      if (!error.damaged) continue;
      for (const char* suffix : {"-wal", ""}) ::unlink((file.string() + suffix).c_str());
    }
  }
}

void PastGames::survey() {
  const auto indexed = index_->stamps();
  ids_ = folder_.ids();
  unindexed_.clear();
  uncompressed_.clear();
  for (const int id : ids_) {
    if (unreadable_.contains(id)) continue;
    if (const auto known = indexed.find(id); known == indexed.end() || known->second != folder_.stamp(id)) {
      unindexed_.insert(id);
    }
    if (folder_.is_plain(id)) uncompressed_.insert(id);
  }
  carry_deleted(indexed);
  surveyed_ = true;
}

/// A game whose file has gone still counts for its players, whoever deleted it.
void PastGames::carry_deleted(const std::map<int, std::optional<FileStamp>>& indexed) {
  const auto has_file = [&](int id) { return std::ranges::binary_search(ids_, id); };
  Carried next = carried_;
  bool changed = std::erase_if(next.deleted, [&](const auto& game) { return has_file(game.first); }) > 0;
  for (const auto& [id, stamp] : indexed) {
    if (has_file(id) || next.deleted.contains(id)) continue;
    next.deleted[id] = index_->result_of(id).value();
    changed = true;
  }
  try {
    if (changed) write_carried(next, folder_);
    carried_ = std::move(next);
  } catch (const InputError&) {
    // The index still counts them, and the next survey tries again.
    std::erase_if(carried_.deleted, [&](const auto& game) { return has_file(game.first); });
  }
  std::vector<Index::Game> games;
  for (const auto& [id, result] : carried_.deleted) {
    if (const auto known = indexed.find(id); known == indexed.end() || known->second) games.push_back({id, result});
  }
  index_->put(games);
}

/// One game that cannot be read must not keep the others from being.
void PastGames::index(const std::vector<int>& ids) {
  std::vector<Index::Game> games;
  for (const int id : ids) {
    if (unindexed_.erase(id) == 0) continue;
    try {
      const GameFile game = folder_.salvage(id);
      if (game.entries.empty()) {
        empty_.insert(id);
        continue;
      }
      empty_.erase(id);
      games.push_back({id, {game.header, game.entries.back().summary}, folder_.stamp(id)});
    } catch (const InputError& error) {
      unreadable_.insert(id);
      uncompressed_.erase(id);
      folder_.notice(error.what());
    }
  }
  index_->put(games);
}

/// A game with nothing to show takes no place in the list, from when that is found.
History PastGames::list(std::size_t first, std::size_t count, int on_table) {
  survey();
  index({on_table});
  const auto is_blank = [this](int id) { return unreadable_.contains(id) || empty_.contains(id); };
  std::vector<int> all(ids_.rbegin(), ids_.rend());
  std::erase_if(all, is_blank);
  std::vector<int> ids;
  do {
    const auto wanted = all | std::views::drop(first) | std::views::take(count);
    ids.assign(wanted.begin(), wanted.end());
    index(ids);
  } while (std::erase_if(all, is_blank) > 0);

  History history{.games_in_all = all.size(), .counting = counting(), .first = first};
  for (const int id : ids) {
    const auto result = index_->result_of(id);
    if (!result) continue;
    history.games.push_back(
        {id, result->header.started, result->summary, !result->summary.over && !index_->is_continued(id)});
  }
  return history;
}

History PastGames::page(std::size_t first, std::size_t count, int on_table) {
  return with_index([&] { return list(first, count, on_table); });
}

History PastGames::history(std::size_t first, std::size_t count, int on_table) {
  return with_index([&] {
    History listed = list(first, count, on_table);
    listed.careers = index_->careers(carried_);
    return listed;
  });
}

/// The file goes first, so that deleting works on a full disk.
void PastGames::remove(int id) {
  with_index([&] {
    survey();
    index({id});
    folder_.remove(id);
    survey();
  });
}

bool PastGames::catch_up(int on_table) {
  return with_index([&] {
    if (!surveyed_) survey();
    uncompressed_.erase(on_table);
    if (counting()) {
      std::vector<int> step;
      std::int64_t bytes = 0;
      for (auto id = unindexed_.rbegin(); id != unindexed_.rend() && bytes < step_bytes && step.size() < step_games;
           ++id) {
        step.push_back(*id);
        bytes += folder_.stamp(*id).value_or(FileStamp{}).bytes;
      }
      index(step);
    } else if (!uncompressed_.empty()) {
      compress(uncompressed_.extract(uncompressed_.begin()).value());
    }
    return counting() || !uncompressed_.empty();
  });
}

/// What is indexed is read from the compressed file, which proves that too.
void PastGames::compress(int id) {
  if (!folder_.is_plain(id)) return;
  folder_.compress(id);
  unindexed_.insert(id);
  index({id});
}

}  // namespace baize::journal
