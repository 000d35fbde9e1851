#pragma once

#include <condition_variable>
#include <cstddef>
#include <filesystem>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <thread>
#include <vector>

#include "broadcast/joining/join_gate.hpp"
#include "broadcast/message.hpp"
#include "core/secret.hpp"
#include "wifi/audience.hpp"
#include "wifi/networks.hpp"

namespace baize::wifi {

class Site;

struct Options {
  std::string listen;  ///< an address or an interface; empty for off
  int port = 0;        ///< 0 for any that is free
  std::size_t max_viewers = 0;

  bool operator==(const Options&) const = default;
};

struct Status {
  std::string url;     ///< with the token in it; empty unless it is serving
  std::string detail;  ///< one line without the token, with the remedy if something is wrong; empty while off
  std::size_t viewers = 0;
  std::vector<Network> networks;
};

/// Carries the viewer and the broadcast over the local network, on threads of its own. Like the Bluetooth link it never
/// waits and never throws: it follows an address that comes, goes or changes, and says in its status what is wrong.
class Server : public broadcast::Sink {
 public:
  /// It is off until `configure` says otherwise.
  Server(std::filesystem::path page_file, std::filesystem::path token_file,
         std::shared_ptr<broadcast::JoinGate> join_gate = std::make_shared<broadcast::JoinGate>());
  ~Server() override;

  /// Turning it off also withdraws the token, so that the old code no longer lets anyone in.
  void configure(const Options& options);
  void send(const broadcast::Line& line) override { audience_.send(line); }
  Status status() const;

 private:
  void keep_serving(const std::stop_token& stop);
  void serve(const Options& options, Status& status);

  std::filesystem::path page_file_;
  Audience audience_;
  std::shared_ptr<broadcast::JoinGate> join_gate_;

  mutable std::mutex mutex_;
  std::condition_variable_any changed_;
  Options wanted_;
  Status status_;

  // The thread's alone.
  Options served_;
  std::optional<Place> place_;
  Secret token_;  ///< in the address; it outlives a restart, as a phone's bookmark does
  std::unique_ptr<Site> site_;
  std::jthread thread_;
};

}  // namespace baize::wifi
