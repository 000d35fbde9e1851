#include "vision/camera/camera_watcher.hpp"

#include <chrono>
#include <condition_variable>
#include <cstddef>
#include <exception>
#include <mutex>
#include <stop_token>
#include <thread>
#include <utility>

#include "calibration/calibration.hpp"
#include "core/clock.hpp"
#include "core/files.hpp"
#include "core/input_error.hpp"
#include "core/language.hpp"
#include "vision/camera/clip.hpp"
#include "vision/camera/guarded_reader.hpp"
#include "vision/camera/rate_meter.hpp"
#include "vision/camera/v4l2/reconnecting_camera.hpp"
#include "vision/camera/writing/clip_recorder.hpp"

namespace baize::vision {
namespace fs = std::filesystem;
namespace {

// A gap this long in a clip is where its camera was at fault.
constexpr double clip_gap_s = 1;

// Asking a USB camera for its exposure is a round trip on the bus, so it is not done for every frame.
constexpr double exposure_interval_s = 1;

// Far more than anyone can play between two polls.
constexpr std::size_t max_waiting_strokes = 64;

}  // namespace

class CameraWatcher::Worker {
 public:
  Worker(std::optional<fs::path> source, calibration::Calibration calibration, CueTape tape,
         std::optional<RecordFile> file)
      : source_(std::move(source)), calibration_(std::move(calibration)), reader_(calibration_, std::move(tape)) {
    report_.status.detail = tr("the camera is starting");
    if (source_ && !names_device(*source_)) {
      open_clip();
    } else {
      record_to_ = std::move(file);
      start();
    }
  }

  void set_cue_ball(std::optional<GlassDisc> cue_ball) {
    const std::scoped_lock lock(mutex_);
    if (std::exchange(cue_ball_, cue_ball) == cue_ball) return;
    report_.strokes.clear();
    if (!cue_ball) report_.addressing = false;
  }

  void set_screen(Preview screen) {
    const std::scoped_lock lock(mutex_);
    new_screen_ = std::move(screen);
  }

  void request_preview(int width_px) {
    const std::scoped_lock lock(mutex_);
    preview_width_ = width_px;
  }

  /// Gives the recorder that there was.
  std::shared_ptr<ClipRecorder> record_to(std::optional<RecordFile> file) {
    const std::scoped_lock lock(recording_mutex_);
    record_to_ = std::move(file);
    return std::exchange(recorder_, nullptr);
  }

  void wait_for_stroke(std::chrono::milliseconds most) {
    std::unique_lock lock(mutex_);
    struck_.wait_for(lock, most, [this] { return !report_.strokes.empty(); });
  }

  CameraReport poll() {
    if (!thread_.joinable()) start();
    const std::scoped_lock lock(mutex_);
    if (failure_) std::rethrow_exception(failure_);
    auto preview = std::exchange(report_.preview, std::nullopt);
    auto whole_stroke = std::exchange(report_.whole_stroke, std::nullopt);
    CameraReport report = report_;
    if (!report.strokes.empty()) told_stroke_t_ = report.strokes.back().t;
    if (whole_stroke && whole_stroke->stroke.t == told_stroke_t_) report.whole_stroke = std::move(whole_stroke);
    report.preview = std::move(preview);
    if (report.status.state == CameraState::clip_ended) report.status = ended();  // no thread is left to word it anew
    report_.strokes.clear();
    return report;
  }

 private:
  cv::Size picture() const { return calibration_.camera.picture; }

  void open_clip() {
    const cv::Size size = clip_.emplace(*source_).size();
    if (size != picture()) {
      throw InputError("{}: its frames are {}x{}, and the calibration is for {}x{}; name the calibration of its camera",
                       source_->string(), size.width, size.height, picture().width, picture().height);
    }
    report_.status = playing();
  }

  CameraStatus playing() const { return {CameraState::working, tr("frames from the clip {}", source_->string())}; }
  CameraStatus ended() const { return {CameraState::clip_ended, tr("the clip {} has ended", source_->string())}; }

  void start() {
    thread_ = std::jthread([this](const std::stop_token& stop) {
      try {
        clip_ ? play_clip(stop) : watch_device(stop);
      } catch (...) {
        const std::scoped_lock lock(mutex_);
        failure_ = std::current_exception();
      }
    });
  }

  void play_clip(const std::stop_token& stop) {
    const double start_t = monotonic_seconds();
    for (double asked_t = start_t, last_t = 0; auto frame = clip_->next(); asked_t = monotonic_seconds()) {
      const double decode_ms = 1000 * (monotonic_seconds() - asked_t);
      if (frame->t - std::exchange(last_t, frame->t) > clip_gap_s) {
        go_blind(playing());
        start_afresh();
      }
      frame->t += start_t;
      if (!sleep_until(frame->t, stop)) return;
      record(*frame, clip_->rate_hz());
      read(*frame, playing(),
           {.format = "clip", .exposure_ms = exposure_ms(calibration_.controls), .decode_ms = decode_ms});
    }
    go_blind(ended());
  }

  void watch_device(const std::stop_token& stop) {
    ReconnectingCamera device({source_, calibration_.device, picture(), calibration_.controls});
    std::optional<double> exposure;
    for (double next_asking_t = 0; !stop.stop_requested();) {
      if (const auto frame = device.next()) {
        const Camera& camera = device.camera();
        if (device.fresh()) start_afresh();
        if (frame->t >= next_asking_t) {
          exposure = exposure_ms(camera);
          next_asking_t = frame->t + exposure_interval_s;
        }
        record(*frame, camera.rate_hz());
        read(*frame, device.status(),
             {.format = camera.format(), .exposure_ms = exposure, .decode_ms = camera.convert_ms()});
      } else if (device.silent()) {
        go_blind(as_viewed(device.status()));
      }
    }
  }

  void record(const Frame& frame, double rate_hz) {
    const std::scoped_lock recording(recording_mutex_);
    if (!record_to_) return;
    if (!recorder_) recorder_ = std::make_shared<ClipRecorder>(*record_to_, rate_hz);
    recorder_->add(frame);
    const std::scoped_lock lock(mutex_);
    report_.recording_fault = recorder_->fault();
  }

  /// After a fault.
  void start_afresh() {
    reader_.forget_cue();
    rate_meter_ = {};
  }

  /// A source that works may still not show the table.
  CameraStatus as_viewed(const CameraStatus& source) const {
    const View view = reader_.view();
    if (source.state != CameraState::working || view == View::fine) return source;
    if (view == View::covered) {
      return {CameraState::covered, tr("the camera sees nothing of the table; uncover its lens")};
    }
    return {CameraState::moved, tr("the camera has moved since it was calibrated; calibrate again")};
  }

  /// `figures` come with the time that the source took over the frame, beside its picture's own.
  void read(const Frame& frame, const CameraStatus& source, CameraFigures figures) {
    const double arrived_t = monotonic_seconds() - (figures.decode_ms + frame.image.decode_ms()) / 1000;
    figures.width = frame.image.size().width;
    figures.height = frame.image.size().height;
    figures.rate_hz = rate_meter_.add(frame.t);

    std::unique_lock lock(mutex_);
    const auto cue_ball = cue_ball_;
    const bool cue_followed = report_.pose.has_value();
    auto new_screen = std::exchange(new_screen_, std::nullopt);
    lock.unlock();

    if (new_screen) reader_.set_screen(to_bgr(*std::move(new_screen)));
    CueReading reading = reader_.read(frame, cue_ball, cue_followed);
    CameraStatus status = as_viewed(source);
    if (frame.image.damaged()) return;
    figures.decode_ms += frame.image.decode_ms();

    lock.lock();
    report_.status = std::move(status);
    report_.figures = std::move(figures);
    report_.trace = std::move(reading.trace);
    report_.pose = reading.pose;
    report_.addressing = reading.addressing && cue_ball_;
    if (reading.stroke && cue_ball == cue_ball_ && report_.strokes.size() < max_waiting_strokes) {
      report_.strokes.push_back(*reading.stroke);
      report_.stroke_times = {arrived_t, monotonic_seconds()};
      struck_.notify_one();
    }
    if (reading.whole_stroke) report_.whole_stroke = std::move(reading.whole_stroke);
    const auto preview_width = std::exchange(preview_width_, std::nullopt);
    lock.unlock();

    if (!preview_width) return;
    Preview preview = make_preview(frame.image.whole(), *preview_width);
    lock.lock();
    if (frame.image.damaged()) {
      preview_width_ = preview_width_.value_or(*preview_width);
    } else {
      report_.preview = std::move(preview);
    }
  }

  /// No frames come.
  void go_blind(CameraStatus status) {
    const std::scoped_lock lock(mutex_);
    report_.status = std::move(status);
    if (auto whole_stroke = reader_.cut_short()) report_.whole_stroke = std::move(whole_stroke);
    report_.pose.reset();
    report_.addressing = false;
    report_.trace = {};
    report_.figures = {};
  }

  /// False if we were stopped.
  bool sleep_until(double t, const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    sleeper_.wait_for(lock, stop, std::chrono::duration<double>(t - monotonic_seconds()), [] { return false; });
    return !stop.stop_requested();
  }

  const std::optional<fs::path> source_;

  // The thread's own.
  calibration::Calibration calibration_;
  GuardedReader reader_;
  std::optional<Clip> clip_;
  RateMeter rate_meter_;

  // Shared with the loop, apart from the rest so that no poll waits while a frame is copied.
  std::mutex recording_mutex_;
  std::optional<RecordFile> record_to_;
  std::shared_ptr<ClipRecorder> recorder_;

  // Shared with the loop.
  std::mutex mutex_;
  std::condition_variable_any sleeper_;
  std::condition_variable struck_;
  std::optional<GlassDisc> cue_ball_;
  std::optional<int> preview_width_;
  std::optional<Preview> new_screen_;
  CameraReport report_;
  std::optional<double> told_stroke_t_;  ///< of the last stroke that a poll gave; one that was dropped has no sequel
  std::exception_ptr failure_;

  std::jthread thread_;  ///< last, so that it is stopped before anything that it uses goes
};

CameraWatcher::CameraWatcher(const std::optional<fs::path>& source, const calibration::Calibration& calibration,
                             const CueTape& tape, std::optional<RecordFile> record_to)
    : worker_(std::make_unique<Worker>(source, calibration, tape, std::move(record_to))) {}

CameraWatcher::CameraWatcher(CameraWatcher&&) noexcept = default;
CameraWatcher& CameraWatcher::operator=(CameraWatcher&&) noexcept = default;
CameraWatcher::~CameraWatcher() = default;

void CameraWatcher::set_cue_ball(std::optional<GlassDisc> cue_ball) { worker_->set_cue_ball(cue_ball); }

void CameraWatcher::set_screen(Preview screen) { worker_->set_screen(std::move(screen)); }

void CameraWatcher::request_preview(int width_px) { worker_->request_preview(width_px); }

void CameraWatcher::start_recording(RecordFile file) { worker_->record_to(std::move(file)); }

std::shared_ptr<ClipRecorder> CameraWatcher::stop_recording() { return worker_->record_to(std::nullopt); }

void CameraWatcher::wait_for_stroke(std::chrono::milliseconds most) { worker_->wait_for_stroke(most); }

CameraReport CameraWatcher::poll() { return worker_->poll(); }

}  // namespace baize::vision
