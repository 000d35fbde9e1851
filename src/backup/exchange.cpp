#include "backup/exchange.hpp"

#include <array>
#include <ctime>
#include <set>
#include <utility>

#include <fmt/chrono.h>
#include <nlohmann/json.hpp>

#include "backup/disk.hpp"
#include "backup/escaping.hpp"
#include "backup/layout.hpp"
#include "backup/manifest.hpp"
#include "backup/member.hpp"
#include "core/files.hpp"
#include "core/json_reader.hpp"
#include "journal/game_folder.hpp"

namespace baize::backup {
namespace fs = std::filesystem;
namespace {

constexpr std::array phase_names{"ready", "clearing", "filling", "done", "emptying", "returning"};

/// Empty unless the path is below the folder.
fs::path path_below(const fs::path& folder, const fs::path& path) {
  const fs::path relative = path.lexically_relative(folder);
  return relative.empty() || relative == "." || *relative.begin() == ".." ? fs::path() : relative;
}

fs::path resolved(const fs::path& path) {
  std::error_code error;
  const fs::path real = fs::weakly_canonical(fs::absolute(path), error);
  return error ? fs::absolute(path).lexically_normal() : real;
}

/// As it reads from anywhere.
fs::path target_of(const fs::path& link) {
  std::error_code error;
  const fs::path target = fs::read_symlink(link, error);
  if (error) fail_reading(link, error.value());
  return resolved(link.parent_path()) / target;
}

/// Makes `to` what `from` is: a file, a link or nothing. It writes only if they differ, and never through a link.
void make_alike(const fs::path& from, const fs::path& to) {
  const auto wanted = status_of(from);
  const auto present = status_of(to);
  if (!wanted) {
    if (present && ::unlink(to.c_str()) != 0) fail_writing(to);
    if (present) sync_names(to.parent_path());
    return;
  }
  const bool same_kind = present && (present->st_mode & S_IFMT) == (wanted->st_mode & S_IFMT);
  make_folders(to.parent_path());
  if (S_ISLNK(wanted->st_mode)) {
    if (!same_kind || target_of(from) != target_of(to)) put_link(to, target_of(from), *wanted);
    return;
  }
  const auto text_at = [](const fs::path& file) {
    const std::optional<Member> member = member_of_file("", file);
    if (!member) fail_reading(file, ENOENT);
    return contents_of(*member);
  };
  if (const std::string text = text_at(from); !same_kind || text != text_at(to)) put_file(to, text);
}

// After a power cut, a disk that renames in two steps may have a name in both folders. The state folder's then goes.

void move_out_of(const fs::path& state, const fs::path& to) {
  for (const std::string& name : replaceable_in(state)) {
    if (status_of(to / name)) {
      remove_tree(state / name);
    } else {
      move_name(state / name, to / name);
    }
  }
  sync_names(to);
  sync_names(state);
}

void move_into(const fs::path& state, const fs::path& from) {
  for (const std::string& name : names_in(from)) {
    if (is_real_folder(state / name)) remove_tree(state / name);
    move_name(from / name, state / name);
  }
  sync_names(state);
  sync_names(from);
}

/// Whatever cannot be read counts for nothing, since a damaged table is just what a restore is for.
Description description_of_table(const fs::path& state, const fs::path& settings) {
  Description description{table_name_in(settings), std::time(nullptr)};
  std::error_code error;
  std::error_code ignored;
  const auto add = [&](const fs::directory_entry& entry) {
    if (const std::uintmax_t bytes = entry.file_size(ignored); !ignored) description.bytes += bytes;
  };
  for (const std::string& name : replaceable_in(state)) {
    add(fs::directory_entry(state / name, ignored));
    if (!is_real_folder(state / name)) continue;
    for (fs::recursive_directory_iterator entry(state / name, error); !error && entry != fs::end(entry);
         entry.increment(error)) {
      add(*entry);
    }
  }
  std::set<int> games;
  for (fs::directory_iterator entry(state / "games", error); !error && entry != fs::end(entry);
       entry.increment(error)) {
    if (const int id = journal::game_in_file(entry->path().filename().native()); id > 0) games.insert(id);
  }
  description.games = static_cast<int>(games.size());
  return description;
}

std::string free_dated_name(const fs::path& folder) {
  const std::string date = fmt::format("{:%Y-%m-%d-%H%M%S}", fmt::localtime(std::time(nullptr)));
  std::string name = date;
  for (int count = 2; status_of(folder / name); ++count) name = fmt::format("{}-{}", date, count);
  return name;
}

}  // namespace

std::vector<std::string> replaceable_in(const fs::path& state) {
  std::vector<std::string> names = names_in(state);
  std::erase_if(names,
                [&](const std::string& name) { return stays_with_the_table(name) || looks_like_backup(state / name); });
  return names;
}

Exchange::Exchange(Folders table) : table_(std::move(table)), folder_(table_.state / staging_folder) {}

fs::path Exchange::place_of(const fs::path& file) const {
  const fs::path whole = fs::absolute(file).lexically_normal();
  const fs::path real = resolved(fs::absolute(file).parent_path()) / file.filename();
  fs::path inside = path_below(fs::absolute(table_.state).lexically_normal(), whole);
  if (inside.empty()) inside = path_below(resolved(table_.state), real);
  return inside.empty() || stays_with_the_table(inside.begin()->native()) ? real : inside;
}

fs::path Exchange::incoming(const fs::path& file, const char* member) const {
  const fs::path place = place_of(file);
  return place.is_absolute() ? incoming() / member : incoming() / state_member / place;
}

fs::path Exchange::plan_file(Phase phase) const { return folder_ / phase_names.at(static_cast<std::size_t>(phase)); }

std::optional<Exchange::Phase> Exchange::phase() const {
  if (!is_there(folder_) || !is_real_folder(folder_)) return std::nullopt;
  for (std::size_t index = 0; index < phase_names.size(); ++index) {
    if (status_of(folder_ / phase_names.at(index))) return static_cast<Phase>(index);
  }
  return std::nullopt;
}

/// Renaming takes no room, so a full disk can still be put back as it was.
void Exchange::enter(Phase next) const {
  move_name(plan_file(phase().value()), plan_file(next));
  sync_names(folder_);
}

void Exchange::plan() const {
  const nlohmann::json root{{"version", Format{}.version()},
                            {"settings", escaped(place_of(table_.settings).native())},
                            {"calibration", escaped(place_of(table_.calibration).native())},
                            {"kept_as", free_dated_name(table_.state / kept_folder)}};
  put_file(plan_file(Phase::ready), root.dump() + '\n');
}

Exchange::Plan Exchange::read_plan() const {
  const fs::path file = plan_file(phase().value());
  const JsonDocument document(file, Format{});
  const JsonField root = document.root();
  Plan plan{unescaped(root["settings"].text()), unescaped(root["calibration"].text()), root["kept_as"].text()};
  if (plan.kept_as.empty() || plan.kept_as.find_first_not_of("0123456789-") != std::string::npos)
    root["kept_as"].refuse("is not a date; move that folder away");
  // Another user's plan must not choose where root writes.
  const bool is_own = status_of(file).value().st_uid == ::geteuid();
  if (!is_own && (plan.settings != place_of(table_.settings) || plan.calibration != place_of(table_.calibration))) {
    throw InputError("{} is halfway through a restore. Start the table as usual to finish it.", table_.state.string());
  }
  return plan;
}

Restored Exchange::carry_out() const {
  const Plan plan = read_plan();
  Restored restored;
  try {
    restored.description = description_at(incoming() / manifest_member);
    go_forward(plan);
  } catch (const InputError& error) {
    if (phase() != Phase::done) restored.failure = error.what();
  }
  if (phase() == Phase::done) {
    keep_outgoing(plan);
    if (const fs::path kept = table_.state / kept_folder / plan.kept_as; status_of(kept)) restored.kept = kept;
  } else {
    go_back(plan);
    if (restored.failure.empty()) restored.failure = tr("It was cut off.");
  }
  ::rmdir((table_.state / kept_folder).c_str());  // if it is empty
  try {
    remove_tree(plan_file(phase().value()));
    sync_names(folder_);
    remove_tree(folder_);
  } catch (const InputError&) {
    return restored;  // the table is whole, and its next start clears up
  }
  return restored;
}

void Exchange::go_forward(const Plan& plan) const {
  if (phase() == Phase::ready) enter(Phase::clearing);
  if (phase() == Phase::clearing) {
    if (!status_of(outgoing() / kept_manifest)) record_outgoing(plan);
    move_out_of(table_.state, outgoing() / state_member);
    enter(Phase::filling);
  }
  if (phase() == Phase::filling) {
    move_into(table_.state, incoming() / state_member);
    copy_outside_files(plan, incoming());
    enter(Phase::done);
  }
}

void Exchange::go_back(const Plan& plan) const {
  if (phase() == Phase::filling) enter(Phase::emptying);
  if (phase() == Phase::clearing) enter(Phase::returning);
  if (phase() == Phase::emptying) {
    for (const std::string& name : replaceable_in(table_.state)) remove_tree(table_.state / name);
    sync_names(table_.state);
    copy_outside_files(plan, outgoing());
    enter(Phase::returning);
  }
  if (phase() == Phase::returning) move_into(table_.state, outgoing() / state_member);
}

/// All that takes room, before anything is moved.
void Exchange::record_outgoing(const Plan& plan) const {
  make_folders(outgoing() / state_member);
  make_folders(table_.state / kept_folder);
  for (const auto& [place, member] :
       {std::pair(plan.settings, settings_member), {plan.calibration, calibration_member}}) {
    const auto status = status_of(table_.state / place);
    const bool is_copied = status && S_ISREG(status->st_mode) && ::access((table_.state / place).c_str(), R_OK) == 0;
    if (place.is_absolute() || is_copied) make_alike(table_.state / place, outgoing() / member);
  }
  // A link to another disk is moved as it is, and has to lead there from its new place too.
  for (const std::string& name : replaceable_in(table_.state)) {
    const fs::path link = table_.state / name;
    const auto status = status_of(link);
    if (status && S_ISLNK(status->st_mode) && path_below(resolved(table_.state), resolved(target_of(link))).empty())
      put_link(link, target_of(link), *status);
  }
  put_file(outgoing() / kept_manifest, manifest_of(description_of_table(table_.state, table_.state / plan.settings)));
}

void Exchange::copy_outside_files(const Plan& plan, const fs::path& from) {
  if (plan.settings.is_absolute()) make_alike(from / settings_member, plan.settings);
  if (plan.calibration.is_absolute()) make_alike(from / calibration_member, plan.calibration);
}

void Exchange::keep_outgoing(const Plan& plan) const {
  const bool holds_something = !names_in(outgoing() / state_member).empty() ||
                               status_of(outgoing() / settings_member) || status_of(outgoing() / calibration_member);
  if (!holds_something || status_of(table_.state / kept_folder / plan.kept_as)) return;
  move_name(outgoing(), table_.state / kept_folder / plan.kept_as);
  sync_names(table_.state / kept_folder);
}

}  // namespace baize::backup
