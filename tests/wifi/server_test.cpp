#include "wifi/server.hpp"

#include <chrono>
#include <list>
#include <thread>

#include <fmt/core.h>
#include <gmock/gmock.h>
#include <httplib.h>

#include "core/file_descriptor.hpp"
#include "core/files.hpp"
#include "support/scratch.hpp"

namespace baize::wifi {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

constexpr const char* loopback = "127.0.0.1";
constexpr const char* page = R"(<html data-served-by="host">)";

bool eventually(const std::function<bool()>& condition) {
  for (int tries = 0; tries < 3000; ++tries) {
    if (condition()) return true;
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  return false;
}

/// A connection that says only what the test gives it to say.
class Caller {
 public:
  Caller(int port, std::string_view request) {
    const sockaddr_in table{.sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
    const timeval patience{.tv_sec = 30};
    ::setsockopt(socket_.get(), SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    EXPECT_EQ(::connect(socket_.get(), reinterpret_cast<const sockaddr*>(&table), sizeof table), 0);
    say(request);
  }

  /// False once the table has hung up.
  bool say(std::string_view words) { return ::send(socket_.get(), words.data(), words.size(), MSG_NOSIGNAL) >= 0; }

  /// All that it has heard, once that holds `words` or the table hangs up.
  const std::string& until(std::string_view words) {
    std::array<char, 4096> bytes{};
    while (heard_.find(words) == std::string::npos) {
      const ssize_t count = ::recv(socket_.get(), bytes.data(), bytes.size(), 0);
      hung_up_ = count == 0 || (count < 0 && errno == ECONNRESET);
      if (count <= 0) break;
      heard_.append(bytes.data(), count);
    }
    return heard_;
  }

  bool is_hung_up_on() {
    until("words that never come");
    return hung_up_;
  }

 private:
  FileDescriptor socket_{::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)};
  std::string heard_;
  bool hung_up_ = false;
};

class Wifi : public testing::Test {
 protected:
  Wifi() { restart(); }

  void restart() {
    server.reset();
    server = std::make_unique<Server>(scratch.write("index.html", page), scratch / "token");
  }

  void serve(std::size_t max_viewers = 4) {
    server->configure({loopback, 0, max_viewers});
    ASSERT_TRUE(eventually([&] { return !server->status().url.empty(); })) << server->status().detail;
    const std::string url = server->status().url;
    port = std::stoi(url.substr(url.rfind(':') + 1));
    root = url.substr(url.find('/', url.rfind(':')));
  }

  void publish(const std::string& type, const std::string& text) const {
    server->send({.type = type, .text = text + '\n'});
  }
  Caller viewer() const { return {port, "GET " + root + "events HTTP/1.1\r\nAccept-Encoding: gzip, br\r\n\r\n"}; }
  httplib::Client client() const { return httplib::Client(loopback, port); }
  bool viewers_become(std::size_t count) const {
    return eventually([&] { return server->status().viewers == count; });
  }

  test::Scratch scratch;
  std::unique_ptr<Server> server;
  int port = 0;
  std::string root;
};

TEST_F(Wifi, ServesThePageAndItsDownloadOnlyBehindTheToken) {
  serve();
  EXPECT_THAT(root, testing::MatchesRegex("/[0-9a-f]{32}/"));
  EXPECT_THAT(server->status().detail, Not(HasSubstr(root.substr(1, 32))));
  EXPECT_EQ(client().Get(root)->body, R"(<html data-served-by="table">)");
  const httplib::Result download = client().Get(root + "baize.html");
  EXPECT_EQ(download->body, page);
  EXPECT_THAT(download->get_header_value("Content-Disposition"), StartsWith("attachment"));
  EXPECT_THAT(download->get_header_value("Content-Security-Policy"), StartsWith("default-src 'none'"));
  EXPECT_EQ(download->get_header_value("Referrer-Policy"), "no-referrer");
  EXPECT_EQ(client().Get(root.substr(0, 33))->get_header_value("Location"), root);

  std::string near_guess = root;
  near_guess[32] ^= 1;
  for (const std::string& path :
       {std::string("/"), std::string("/events"), near_guess, near_guess + "events", root + "../token"}) {
    EXPECT_EQ(client().Get(path)->status, 404) << path;
  }
  EXPECT_EQ(client().Post(root + "events")->status, 405);
}

TEST_F(Wifi, ALatecomerHasTheSnapshotAndThenWhatFollows) {
  publish("hello", "{H}");
  publish("state", "{old}");
  publish("state", "{S}");
  serve();
  Caller phone = viewer();
  EXPECT_THAT(phone.until("{S}\n\n"), testing::ContainsRegex("text/event-stream.*data: .H.\n\n.*data: .S.\n\n"));
  publish("strike", "{X}");
  EXPECT_THAT(phone.until("{X}\n\n"), testing::AllOf(HasSubstr("data: {X}\n\n"), Not(HasSubstr("old"))));
}

TEST_F(Wifi, PastTheCapAViewerIsTurnedAwayUntilAnotherLeaves) {
  serve(2);
  std::optional<Caller> first = viewer();
  const Caller second = viewer();
  ASSERT_TRUE(viewers_become(2));
  EXPECT_THAT(viewer().until("\r\n"), StartsWith("HTTP/1.1 503"));
  EXPECT_EQ(client().Get(root)->status, 200);
  first.reset();
  ASSERT_TRUE(viewers_become(1));
  EXPECT_THAT(viewer().until("\r\n"), StartsWith("HTTP/1.1 200"));
}

TEST_F(Wifi, AViewerThatDoesNotReadLosesItsSeat) {
  serve();
  const Caller deaf = viewer();
  ASSERT_TRUE(viewers_become(1));
  for (int count = 0; count < 100'000 && server->status().viewers == 1; ++count)
    publish("state", std::string(1000, 'x'));
  EXPECT_EQ(server->status().viewers, 0);
}

TEST_F(Wifi, EndlessAndSilentRequestsAreCutOff) {
  serve();
  Caller endless(port, "GET " + root + " HTTP/1.1\r\nCookie: " + std::string(20'000, 'x'));
  EXPECT_THAT(endless.until("data-served-by"),
              testing::AllOf(Not(HasSubstr("data-served-by")), Not(StartsWith("HTTP/1.1 2"))));
  EXPECT_TRUE(endless.is_hung_up_on());
  std::list<Caller> silent;
  for (int count = 0; count < 40; ++count) silent.emplace_back(port, "");
  for (Caller& each : silent) EXPECT_TRUE(each.is_hung_up_on());
  EXPECT_TRUE(eventually([&] { return client().Get(root) != nullptr; }));
}

TEST_F(Wifi, ARequestMayHaveEightKilobytesAndNoMore) {
  serve();
  const auto of_size = [&](std::size_t bytes) {
    std::string request = "GET " + root + " HTTP/1.1\r\nHost: table\r\nCookie: a=";
    request.resize(bytes - 4, 'x');
    return Caller(port, request + "\r\n\r\n");
  };
  EXPECT_THAT(of_size(8192).until("data-served-by"), HasSubstr("data-served-by"));
  EXPECT_THAT(of_size(8193).until("data-served-by"), Not(HasSubstr("data-served-by")));
}

TEST_F(Wifi, ARequestThatTricklesIsCutOffButAQuietViewerIsNot) {
  serve();
  Caller phone = viewer();
  ASSERT_TRUE(viewers_become(1));
  Caller slow(port, "GET " + root + " HTTP/1.1\r\nCookie: ");
  EXPECT_TRUE(eventually([&] { return !slow.say("x"); }));
  publish("strike", "{X}");
  EXPECT_THAT(phone.until("{X}\n\n"), HasSubstr("data: {X}\n\n"));
}

TEST_F(Wifi, ConnectionsPastTheLimitAreHungUpOn) {
  serve(1);
  std::list<Caller> waiting;
  for (int count = 0; count < 1 + 32; ++count) waiting.emplace_back(port, "");
  EXPECT_FALSE(client().Get(root));
  waiting.back().say("GET " + root + " HTTP/1.1\r\nHost: table\r\n\r\n");
  EXPECT_THAT(waiting.back().until("data-served-by"), HasSubstr("data-served-by"));
  EXPECT_TRUE(eventually([&] { return client().Get(root) != nullptr; }));
}

TEST_F(Wifi, AMessageLongerThanAConnectionsMemoryArrivesWhole) {
  serve();
  std::string text;
  for (int number = 0; number < 10'000; ++number) text += std::to_string(number);
  publish("state", text);
  std::string heard;
  client().Get(root + "events",
               [&](const char* bytes, std::size_t count) { return !heard.append(bytes, count).ends_with("\n\n"); });
  EXPECT_EQ(heard, "data: " + text + "\n\n");
}

TEST_F(Wifi, TheCodeOutlivesARestartButNotBeingTurnedOff) {
  serve();
  const std::string first = root;
  restart();
  serve();
  EXPECT_EQ(root, first);

  Caller phone = viewer();
  ASSERT_TRUE(viewers_become(1));
  server->configure({});
  EXPECT_TRUE(phone.is_hung_up_on());
  ASSERT_TRUE(eventually([&] { return server->status().url.empty(); }));
  EXPECT_FALSE(client().Get(root));
  serve();
  EXPECT_NE(root, first);
}

TEST_F(Wifi, ADamagedTokenIsReplaced) {
  for (const char* junk : {"", "short\n", "../../../../../../../../../../ab\n"}) {
    scratch.write("token", junk);
    restart();
    serve();
    EXPECT_THAT(root, testing::MatchesRegex("/[0-9a-f]{32}/"));
    EXPECT_EQ(read_file(scratch / "token", 33), root.substr(1, 32) + "\n");
  }
}

TEST_F(Wifi, ADiskThatCannotBeWrittenKeepsNobodyFromWatching) {
  server = std::make_unique<Server>(scratch / "index.html", scratch.write("no-folder", "") / "token");
  serve();
  const std::string first = root;
  EXPECT_EQ(client().Get(root)->status, 200);
  server->configure({});
  ASSERT_TRUE(eventually([&] { return server->status().url.empty(); }));
  serve();
  EXPECT_NE(root, first);
}

TEST_F(Wifi, APortThatIsTakenIsSaidAndTakenUpOnceItIsFree) {
  serve();
  Server second(scratch / "index.html", scratch / "other-token");
  second.configure({loopback, port, 1});
  ASSERT_TRUE(eventually([&] { return !second.status().detail.empty(); }));
  EXPECT_THAT(second.status().detail, HasSubstr(fmt::format("port {} (Address already in use); change wifi.", port)));
  server.reset();
  EXPECT_TRUE(eventually([&] { return !second.status().url.empty(); }));
}

TEST(Networks, AnInterfaceStandsForItsPresentAddress) {
  const std::vector<Network> up{{"lo", "127.0.0.1"}, {"ppp0", "172.32.0.1"}, {"wlan0", "192.168.1.20"}};
  EXPECT_EQ(place_of("wlan0", up), (Place{"192.168.1.20", "192.168.1.20"}));
  EXPECT_EQ(place_of("0.0.0.0", up), (Place{"0.0.0.0", "192.168.1.20"}));
  EXPECT_EQ(place_of("fd00::1", up), (Place{"fd00::1", "[fd00::1]"}));
  EXPECT_EQ(place_of("eth0", up), std::nullopt);
  EXPECT_EQ(place_of("", up), std::nullopt);
  EXPECT_EQ(place_of("lo", networks()), (Place{loopback, loopback}));
}

}  // namespace
}  // namespace baize::wifi
