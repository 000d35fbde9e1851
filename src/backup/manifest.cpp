#include "backup/manifest.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>

#include <glib.h>
#include <nlohmann/json.hpp>

#include "config/settings.hpp"
#include "core/files.hpp"
#include "core/json_reader.hpp"
#include "core/text.hpp"
#include "journal/game_file.hpp"

namespace baize::backup {
namespace {

constexpr std::array<int, 2> this_release{BAIZE_MAJOR, BAIZE_MINOR};
constexpr double most_described_bytes = 1e15;  // a double holds every whole number up to here

std::string fit_to_show(const std::string& name) {
  const bool has_control = std::ranges::any_of(name, [](unsigned char byte) { return byte < ' ' || byte == 0x7f; });
  return has_control || name.size() > config::longest_table_name || !is_utf8_text(name) ? "" : name;
}

/// Empty for UTC, and for what is no city's id, as TZ need not be.
std::string zone_of_city(const std::string& id) {
  const bool is_a_citys =
      is_utf8_text(id) && g_regex_match_simple("^[A-Z][a-z]+(/[A-Za-z_-]+){1,2}$", id.c_str(), {}, {}) != FALSE;
  return is_a_citys && !id.starts_with("Etc/") ? id : "";
}

/// Nothing if it is of a later release.
std::optional<Description> parse_manifest(std::string_view manifest) {
  try {
    const JsonDocument document(manifest, "", Format{});
    const JsonField root = document.root();
    const std::vector<JsonField> release = root["release"].items(2, 2);
    if (std::array{release[0].integer(0, 9999), release[1].integer(0, 9999)} > this_release) return std::nullopt;
    const std::optional<JsonField> zone = root.find("time_zone");
    return Description{fit_to_show(root["table"].text()), journal::time_in(root["made"]),
                       root["games"].integer(0, journal::most_games),
                       static_cast<std::uint64_t>(root["bytes"].number(0, most_described_bytes)),
                       zone ? zone_of_city(zone->text()) : ""};
  } catch (const NewerFormat&) {
    return std::nullopt;
  }
}

}  // namespace

std::string manifest_of(const Description& description) {
  const nlohmann::json root{{"version", Format{}.version()},     {"release", this_release},
                            {"table", description.table},        {"made", description.made},
                            {"games", description.games},        {"bytes", description.bytes},
                            {"time_zone", description.time_zone}};
  return root.dump() + '\n';
}

Description description_in(std::string_view manifest, const std::filesystem::path& source) {
  std::optional<Description> description;
  try {
    description = parse_manifest(manifest);
  } catch (const InputError&) {
    refuse_as_damaged(source);
  }
  if (!description) throw NewerFormat("{} was made by a newer baize. Upgrade this table first.", source.string());
  return *description;
}

Description description_at(const std::filesystem::path& manifest) {
  return description_in(read_file(manifest, most_manifest_bytes), manifest.parent_path());
}

std::string table_name_in(const std::filesystem::path& settings) {
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(settings, ignored)) return "";
  try {
    const JsonDocument document(settings);
    const std::optional<JsonField> name = document.root().find("name");
    return name && name->is_text() ? fit_to_show(name->text()) : "";
  } catch (const InputError&) {
    return "";
  }
}

std::string local_time_zone() {
  const std::unique_ptr<GTimeZone, decltype(&g_time_zone_unref)> zone(g_time_zone_new_identifier(std::getenv("TZ")),
                                                                      g_time_zone_unref);
  return zone ? zone_of_city(g_time_zone_get_identifier(zone.get())) : "";
}

void refuse_as_foreign(const std::filesystem::path& source) {
  throw InputError("{} is not a backup of a baize table. Choose a file that baize has made.", source.string());
}

void refuse_as_damaged(const std::filesystem::path& source) {
  throw InputError("{} has been cut short or altered since it was made. Use another copy.", source.string());
}

}  // namespace baize::backup
