#include "wifi/site.hpp"

#include <cerrno>
#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <map>
#include <system_error>
#include <thread>
#include <utility>

#include <arpa/inet.h>
#include <netinet/tcp.h>
#include <poll.h>

#include "wifi/networks.hpp"

namespace baize::wifi {

/// Hangs up on a socket whose request is late. libmicrohttpd's own timeout starts again with every byte.
class RequestDeadlines {
 public:
  void start(int socket) {
    const std::scoped_lock lock(mutex_);
    due_[socket] = std::chrono::steady_clock::now() + max_request_time;
  }

  /// Call it when the request has come, and before the socket is closed.
  void cancel(int socket) {
    const std::scoped_lock lock(mutex_);
    due_.erase(socket);
  }

 private:
  void enforce(const std::stop_token& stop) {
    std::condition_variable_any stopped;
    for (std::unique_lock lock(mutex_); !stop.stop_requested();) {
      const auto now = std::chrono::steady_clock::now();
      auto next = now + max_request_time;  // no socket that is yet to come can be due sooner
      for (const auto& [socket, due] : due_) {
        if (due <= now) ::shutdown(socket, SHUT_RDWR);
        if (due > now && due < next) next = due;
      }
      stopped.wait_until(lock, stop, next, [] { return false; });
    }
  }

  static constexpr std::chrono::seconds max_request_time{3};
  std::mutex mutex_;
  std::map<int, std::chrono::steady_clock::time_point> due_;
  std::jthread thread_{[this](const std::stop_token& stop) { enforce(stop); }};
};

namespace {

// For those who are loading the page, or being told that there is no room.
constexpr std::size_t spare_connections = 32;
constexpr std::size_t max_request_bytes = 8192;
// It holds the request, a second copy of its cookies, and the answer's headers.
constexpr std::size_t connection_memory_bytes = 2 * max_request_bytes + 2048;
// A phone that has left the network says nothing, and would otherwise keep its seat for a quarter of an hour.
constexpr int unacknowledged_ms = 10'000;

using Header = std::pair<const char*, const char*>;
constexpr Header html{"Content-Type", "text/html; charset=utf-8"};
constexpr Header plain{"Content-Type", "text/plain; charset=utf-8"};

/// Takes as long for a near guess as for a wild one.
bool is_secret(std::string_view guess, std::string_view secret) {
  if (guess.size() != secret.size()) return false;
  int difference = 0;
  for (std::size_t index = 0; index < secret.size(); ++index) difference |= guess[index] ^ secret[index];
  return difference == 0;
}

/// By this the page knows to listen to `events`.
std::string served_by_table(std::string page) {
  constexpr std::string_view mark = R"(data-served-by="host")";
  const std::size_t at = page.find(mark);
  return at == std::string::npos ? page : page.replace(at, mark.size(), R"(data-served-by="table")");
}

int socket_of(MHD_Connection* connection) {
  return MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
}

MHD_Response* text(std::string body) {
  return MHD_create_response_from_buffer(body.size(), body.data(), MHD_RESPMEM_MUST_COPY);
}

MHD_Result reply(MHD_Connection* connection, unsigned status, MHD_Response* response,
                 std::initializer_list<Header> headers) {
  if (response == nullptr) return MHD_NO;
  MHD_add_response_header(response, "Content-Security-Policy",
                          "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; "
                          "img-src data: blob:; font-src data:; connect-src 'self'");
  MHD_add_response_header(response, "Cache-Control", "no-store");
  MHD_add_response_header(response, "Referrer-Policy", "no-referrer");
  MHD_add_response_header(response, "X-Content-Type-Options", "nosniff");
  MHD_add_response_header(response, "Connection", "close");
  for (const auto& [name, value] : headers) MHD_add_response_header(response, name, value);
  const MHD_Result queued = MHD_queue_response(connection, status, response);
  MHD_destroy_response(response);
  return queued;
}

/// One viewer's messages, as server-sent events.
struct EventStream {
  Audience& audience;
  Audience::Seat seat;
  int socket;
  std::string unsent;

  /// It waits a while before it gives no bytes, so the library does not spin when it asks again.
  static ssize_t read(void* self, std::uint64_t /*offset*/, char* bytes, std::size_t most) {
    auto& [audience, seat, socket, unsent] = *static_cast<EventStream*>(self);
    if (unsent.empty()) {
      const std::optional<std::string> line = audience.next(seat);
      pollfd hung_up{.fd = socket, .events = POLLRDHUP};
      if (!line || ::poll(&hung_up, 1, 0) > 0) return MHD_CONTENT_READER_END_WITH_ERROR;
      if (!line->empty()) unsent = "data: " + *line + "\n";
    }
    const std::size_t count = unsent.copy(bytes, most);
    unsent.erase(0, count);
    return static_cast<ssize_t>(count);
  }

  static void end(void* self) {
    const std::unique_ptr<EventStream> stream(static_cast<EventStream*>(self));
    stream->audience.leave(stream->seat);
  }
};

void on_connection(void* deadlines, MHD_Connection* connection, void** /*context*/,
                   MHD_ConnectionNotificationCode event) {
  const int socket = socket_of(connection);
  if (event != MHD_CONNECTION_NOTIFY_STARTED) return static_cast<RequestDeadlines*>(deadlines)->cancel(socket);
  ::setsockopt(socket, IPPROTO_TCP, TCP_USER_TIMEOUT, &unacknowledged_ms, sizeof unacknowledged_ms);
  static_cast<RequestDeadlines*>(deadlines)->start(socket);
}

}  // namespace

Site::Site(Options options, Audience& audience)
    : options_(std::move(options)), audience_(audience), deadlines_(std::make_unique<RequestDeadlines>()) {
  // The library does not say why it cannot listen.
  if (const std::error_code error = try_port(options_.address, options_.port)) throw std::system_error(error);
  const auto port = static_cast<std::uint16_t>(options_.port);
  sockaddr_in v4{.sin_family = AF_INET, .sin_port = htons(port)};
  sockaddr_in6 v6{.sin6_family = AF_INET6, .sin6_port = htons(port)};
  const bool is_v4 = ::inet_pton(AF_INET, options_.address.c_str(), &v4.sin_addr) == 1;
  if (!is_v4) ::inet_pton(AF_INET6, options_.address.c_str(), &v6.sin6_addr);

  // It answers as soon as the headers are in, so that no request's body is ever read.
  const MHD_AccessHandlerCallback on_request = [](void* site, MHD_Connection* connection, const char* path,
                                                  const char* method, auto... /*unused*/) {
    return static_cast<Site*>(site)->answer(connection, path, method);
  };
  // clang-format off
  daemon_ = MHD_start_daemon(
      MHD_USE_POLL_INTERNAL_THREAD | MHD_USE_THREAD_PER_CONNECTION | MHD_USE_ITC | (is_v4 ? 0 : MHD_USE_DUAL_STACK),
      port, nullptr, nullptr, on_request, this,
      MHD_OPTION_SOCK_ADDR, is_v4 ? reinterpret_cast<sockaddr*>(&v4) : reinterpret_cast<sockaddr*>(&v6),
      MHD_OPTION_CONNECTION_LIMIT, static_cast<unsigned>(options_.max_viewers + spare_connections),
      MHD_OPTION_CONNECTION_MEMORY_LIMIT, connection_memory_bytes,
      MHD_OPTION_NOTIFY_CONNECTION, on_connection, deadlines_.get(),
      MHD_OPTION_STRICT_FOR_CLIENT, -1,  // or version 1.0 would refuse a request that names no host
      MHD_OPTION_END);
  // clang-format on
  if (daemon_ == nullptr) throw std::system_error(errno, std::generic_category());
}

Site::~Site() {
  audience_.dismiss_all();
  MHD_stop_daemon(daemon_);
}

MHD_Result Site::answer(MHD_Connection* connection, const std::string& path, std::string_view method) {
  deadlines_->cancel(socket_of(connection));
  const auto* request = MHD_get_connection_info(connection, MHD_CONNECTION_INFO_REQUEST_HEADER_SIZE);
  if (request == nullptr || request->header_size > max_request_bytes) return MHD_NO;
  const std::size_t prefix = 1 + options_.token.size();
  if (!is_secret(path.substr(0, prefix), "/" + options_.token)) {
    return reply(connection, 404, text("Scan the code under Menu > Phones on the table.\n"), {plain});
  }
  if (method != "GET") return reply(connection, 405, text("A phone can only watch.\n"), {plain, {"Allow", "GET"}});
  const std::string route = path.substr(prefix);
  if (route.empty()) return reply(connection, 302, text(""), {{"Location", (path + "/").c_str()}});
  if (route == "/") return reply(connection, 200, text(served_by_table(options_.page)), {html});
  if (route == "/events") return stream_events(connection);
  if (route != "/baize.html") return reply(connection, 404, text("There is no such page.\n"), {plain});
  return reply(connection, 200, text(options_.page),
               {html, {"Content-Disposition", R"(attachment; filename="baize.html")"}});
}

MHD_Result Site::stream_events(MHD_Connection* connection) {
  const std::optional<Audience::Seat> seat = audience_.join(options_.max_viewers);
  if (!seat) {
    return reply(connection, 503, text("The table has as many viewers as it takes.\n"), {plain, {"Retry-After", "10"}});
  }
  constexpr std::size_t block_bytes = 4096;
  auto* stream = new EventStream{audience_, *seat, socket_of(connection), {}};
  MHD_Response* events =
      MHD_create_response_from_callback(MHD_SIZE_UNKNOWN, block_bytes, EventStream::read, stream, EventStream::end);
  if (events == nullptr) EventStream::end(stream);
  return reply(connection, 200, events, {{"Content-Type", "text/event-stream"}});
}

}  // namespace baize::wifi
