#pragma once

#include <cstddef>
#include <memory>
#include <string>

#include <microhttpd.h>

#include "wifi/audience.hpp"

namespace baize::wifi {

class RequestDeadlines;

/// The page and the messages, served at one address for as long as this lives. Each connection has one request and a
/// thread.
class Site {
 public:
  struct Options {
    std::string address;
    int port = 0;  ///< 0 for any that is free
    std::size_t max_viewers = 0;
    std::string token;
    std::string page;  ///< the one-file viewer
  };

  /// Throws std::system_error if it cannot listen there.
  Site(Options options, Audience& audience);
  Site(const Site&) = delete;
  Site& operator=(const Site&) = delete;
  ~Site();

  int port() const { return MHD_get_daemon_info(daemon_, MHD_DAEMON_INFO_BIND_PORT)->port; }

 private:
  MHD_Result answer(MHD_Connection* connection, const std::string& path, std::string_view method);
  MHD_Result stream_events(MHD_Connection* connection);

  Options options_;
  Audience& audience_;
  std::unique_ptr<RequestDeadlines> deadlines_;
  MHD_Daemon* daemon_ = nullptr;
};

}  // namespace baize::wifi
