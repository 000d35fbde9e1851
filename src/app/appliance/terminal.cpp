#include "app/appliance/terminal.hpp"

#include <optional>

#include <fcntl.h>
#include <linux/major.h>
#include <linux/vt.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <sys/sysmacros.h>

#include "core/files.hpp"
#include "core/language.hpp"

namespace baize::app {
namespace {

constexpr std::string_view erase_screen = "\033[H\033[2J";

/// The number of the virtual console that is standard input, if no shell is waiting on it.
std::optional<unsigned> own_console() {
  struct stat input{};
  if (::getsid(0) != ::getpid() || ::fstat(STDIN_FILENO, &input) != 0 || !S_ISCHR(input.st_mode)) return std::nullopt;
  const unsigned number = minor(input.st_rdev);
  if (major(input.st_rdev) != TTY_MAJOR || number < MIN_NR_CONSOLES || number > MAX_NR_CONSOLES) return std::nullopt;
  return number;
}

}  // namespace

Terminal::Terminal(bool has_login) : tells_of_login_(has_login) {
  const std::optional<unsigned> number = own_console();
  if (!number) return;
  device_ = FileDescriptor(::open("/dev/tty", O_WRONLY | O_NONBLOCK | O_CLOEXEC));
  // This takes no privilege when it is asked of one's controlling terminal.
  ::ioctl(device_.get(), VT_ACTIVATE, *number);
  write_all(device_, erase_screen);
}

Terminal::~Terminal() {
  if (!device_ || !tells_of_login_) return;
  write_all(device_, fmt::format("{}\n{}\n{}\n", erase_screen,
                                 tr("baize has quit. To log in, plug in a keyboard and press Alt+F2."),
                                 tr("To play again, restart the computer, or run: sudo systemctl start baize")));
}

}  // namespace baize::app
