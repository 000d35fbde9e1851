#include "broadcast/file_sink.hpp"

#include <cerrno>
#include <cstring>

#include <fcntl.h>

#include "core/files.hpp"
#include "core/input_error.hpp"

namespace baize::broadcast {
namespace {

std::string cannot_write(std::string_view name) {
  return fmt::format("{}: cannot write the broadcast ({}); send it somewhere else", name, std::strerror(errno));
}

}  // namespace

FileSink::FileSink(const std::filesystem::path& path)
    : name_(path == "-" ? "standard output" : path.string()),
      file_(path == "-" ? ::fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0)
                        : ::open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666)) {
  if (!file_) throw InputError("{}", cannot_write(name_));
}

void FileSink::send(const Line& line) {
  if (!failure_ && !write_all(file_, line.text)) failure_ = cannot_write(name_);
}

}  // namespace baize::broadcast
