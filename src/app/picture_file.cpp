#include "app/picture_file.hpp"

#include <string>

#include <fcntl.h>
#include <opencv2/imgcodecs.hpp>
#include <unistd.h>

#include "core/file_descriptor.hpp"
#include "core/files.hpp"
#include "core/input_error.hpp"

namespace baize::app {
namespace {

/// libpng and libjpeg print complaints of their own, and OpenCV has no switch for them.
cv::Mat decode_quietly(std::string& bytes) {
  const FileDescriptor messages(::dup(STDERR_FILENO));
  const FileDescriptor nowhere(::open("/dev/null", O_WRONLY | O_CLOEXEC));
  ::dup2(nowhere.get(), STDERR_FILENO);
  cv::Mat picture;
  try {
    // The calibration is of the sensor's own rows and columns, whichever way up a photograph says it is.
    picture = cv::imdecode(cv::Mat(1, static_cast<int>(bytes.size()), CV_8U, bytes.data()),
                           cv::IMREAD_COLOR | cv::IMREAD_IGNORE_ORIENTATION);
  } catch (const cv::Exception&) {
    picture.release();
  }
  ::dup2(messages.get(), STDERR_FILENO);
  return picture;
}

}  // namespace

cv::Mat read_picture(const std::filesystem::path& path) {
  constexpr std::size_t max_bytes = std::size_t{64} << 20;
  constexpr std::size_t max_pixels = std::size_t{8192} * 4320;
  std::string bytes = read_file(path, max_bytes);
  cv::Mat picture = decode_quietly(bytes);
  if (picture.empty()) throw InputError("{}: is not a picture, or is damaged; give a JPEG or PNG file", path.string());
  if (picture.total() > max_pixels) {
    throw InputError("{}: is {} x {} pixels; take it with the table's camera, at the size used for play", path.string(),
                     picture.cols, picture.rows);
  }
  return picture;
}

}  // namespace baize::app
