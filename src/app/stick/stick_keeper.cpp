#include "app/stick/stick_keeper.hpp"

#include <algorithm>
#include <utility>

#include <spdlog/spdlog.h>

#include "core/input_error.hpp"
#include "core/sentence.hpp"
#include "ui/stick/pages.hpp"

namespace baize::app {
namespace {

using StickKind = ui::StickCommand::Kind;

constexpr double survey_interval_seconds = 0.5;
constexpr double seconds_to_read_of_restart = 3;

}  // namespace

StickKeeper::StickKeeper(Host& host, const Places& places, std::unique_ptr<stick::Sticks> sticks, ReportSources sources)
    : host_(host),
      sources_(std::move(sources)),
      errands_(places.folders(), std::move(sticks)),
      filming_(places, sources_, worker_) {
  host_.menu().set_stick(view_);
}

StickKeeper::~StickKeeper() {
  cancel_.request_stop();
  closing_.request_stop();
}

std::weak_ptr<ui::Page> StickKeeper::open(ui::Page page) {
  if (!on_show()) {
    view_->looked = false;
    view_->sticks.clear();
    survey_due_ = 0;
  }
  host_.menu().apply(ui::Open{std::move(page)});
  return host_.menu().page();
}

void StickKeeper::carry_out(const ui::StickCommand& command) {
  switch (command.kind) {
    case StickKind::show:
      first_page_ = open(ui::backups_and_reports_page);
      return;
    case StickKind::show_backups:
      restore_page_ = open(ui::restore_page());
      listed_.clear();
      return follow_backups();
    case StickKind::choose:
      return choose(command.subject);
    case StickKind::film_practice:
    case StickKind::film_game:
      if (!view_->errand) filming_.begin(command.kind == StickKind::film_practice);
      return;
    case StickKind::stop_filming:
      return filming_.stop();
    case StickKind::cancel:
      cancel_.request_stop();
      return;
    case StickKind::dismiss:
      return view_->outcome.reset();
    default:
      return start_errand(command);
  }
}

/// Until the owner has chosen, or if that one has gone, the first that is of most use.
void StickKeeper::choose(const std::string& id) {
  const std::vector<ui::StickView::Stick>& sticks = view_->sticks;
  chosen_ = id;
  const auto best = std::ranges::max_element(sticks, {}, [&](const ui::StickView::Stick& each) {
    return std::tuple(each.id == id, each.writable, each.readable);
  });
  view_->chosen = static_cast<std::size_t>(best - sticks.begin());
}

Errands::Order StickKeeper::order() {
  return {view_->stick() != nullptr ? view_->stick()->id : "",
          host_.settings().name,
          {cancel_.get_token(), [this](double share) { percent_ = static_cast<int>(100 * share); }}};
}

std::function<Errands::Outcome()> StickKeeper::job_for(const ui::StickCommand& command) {
  const Errands::Order given = order();
  const std::string& source = command.subject;
  const std::string& pin = host_.settings().pin;
  switch (command.kind) {
    case StickKind::back_up:
      return [this, given] { return errands_.back_up(given); };
    case StickKind::save_results:
      return [this, given] { return errands_.save_results(given); };
    case StickKind::save_report:
      return [this, given, report = Report{sources_.examine(), filming_.film()}] {
        return errands_.save_report(given, report);
      };
    case StickKind::restore:
      return [this, given, source, pin] { return errands_.restore(given, source, pin); };
    case StickKind::put_back:
      return [this, given, source, pin] { return errands_.put_back(given, source, pin); };
    default:
      return [this, source] { return errands_.discard(source); };
  }
}

void StickKeeper::start_errand(const ui::StickCommand& command) {
  if (view_->errand || restart_at_ || filming_.busy() || view_->filming()) return;
  cancel_ = {};
  percent_ = 0;
  view_->outcome.reset();
  view_->errand = {command.kind};
  errand_ = worker_.run(job_for(command));
}

void StickKeeper::advance(double now) {
  follow_errand(now);
  follow_filming(now);
  follow_sticks(now);
  follow_backups();
}

void StickKeeper::follow_errand(double now) {
  if (!view_->errand) return;
  view_->errand->percent = percent_;
  view_->errand->stopping = cancel_.stop_requested();
  if (!is_ready(errand_)) return;
  const StickKind kind = std::exchange(view_->errand, std::nullopt)->kind;
  Errands::Outcome outcome = errand_.get();
  if (outcome.well && kind == StickKind::save_report) filming_.discard();
  if (outcome.well && (kind == StickKind::restore || kind == StickKind::put_back)) {
    restart_at_ = now + seconds_to_read_of_restart;
    view_->restarting = true;
  }
  survey_due_ = 0;
  tell(std::move(outcome));
}

/// If play has gone on, a failure also waits on the page, since an announcement is easily missed.
void StickKeeper::tell(Errands::Outcome outcome) {
  spdlog::info("{}{}{}", outcome.line, outcome.file.empty() ? "" : " ", outcome.file);
  if (!on_show()) host_.tabletop().overlay().announce(outcome.line, outcome.well ? ui::Tone::good : ui::Tone::bad);
  if (on_show() || !outcome.well) view_->outcome = std::move(outcome);
}

void StickKeeper::follow_sticks(double now) {
  if (is_ready(survey_)) {
    Errands::Survey found = survey_.get();
    view_->looked = true;
    view_->sticks = std::move(found.sticks);
    view_->fault = std::move(found.fault);
    view_->kept = std::move(found.kept);
    view_->last_backup = found.last_backup;
    choose(std::string(chosen_));
  }
  if (!on_show() || survey_.valid() || view_->errand || now < survey_due_) return;
  survey_due_ = now + survey_interval_seconds;
  survey_ = worker_.run([this, stop = closing_.get_token()] { return errands_.survey(stop); });
}

void StickKeeper::follow_backups() {
  const ui::StickView::Stick* stick = view_->stick();
  const std::string wanted = stick != nullptr && stick->readable && !restore_page_.expired() ? stick->id : "";
  if (wanted != listed_) {
    listed_ = wanted;
    view_->backups.reset();
    listing_ = {};
    if (wanted.empty()) return;
    const Errands::Order given{.stick = wanted, .watch = {closing_.get_token()}};
    listing_ = worker_.run([this, given] { return errands_.list_backups(given); });
  }
  if (!is_ready(listing_)) return;
  Errands::Listing found = listing_.get();
  view_->backups = std::move(found.backups);
  view_->backups_fault = std::move(found.fault);
}

void StickKeeper::follow_filming(double now) {
  try {
    if (filming_.advance(host_, now)) {
      host_.menu().apply(ui::Close{});
      first_page_ = open(ui::backups_and_reports_page);
      host_.menu().apply(ui::Open{ui::report_page});
    }
  } catch (const InputError& error) {
    tell({.line = sentence(error.what())});
  }
  view_->film = filming_.shown();
}

}  // namespace baize::app
