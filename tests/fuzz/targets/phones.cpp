#include <map>
#include <sstream>

#include <netinet/in.h>
#include <sys/socket.h>

#include "app/club/broadcast.hpp"
#include "broadcast/relay/relay.hpp"
#include "broadcast/shot_log.hpp"
#include "club/books.hpp"
#include "club/events/events.hpp"
#include "club/queue/queue_file.hpp"
#include "club/queue/requests.hpp"
#include "core/clock.hpp"
#include "core/input_error.hpp"
#include "core/strangers_name.hpp"
#include "core/text.hpp"
#include "fuzz/targets/targets.hpp"
#include "wifi/site.hpp"

namespace baize::fuzz {
namespace {

/// Three people with a game each in the season 2026, and a knockout between them.
ui::ClubView small_club() {
  constexpr std::int64_t in_2026 = 1'790'000'000;
  const std::array<std::string, 3> names{"Ann", "Bo", "Zoé"};
  journal::Results results;
  std::vector<club::Entrant> entrants;
  for (std::size_t who = 0; who < names.size(); ++who) {
    const journal::Summary game{.game = "eight-ball",
                                .players = {{names.at(who), true, 3}, {names.at((who + 1) % names.size())}},
                                .score = {1, 0},
                                .shots = 20,
                                .over = true};
    results.games.push_back({.started = in_2026, .summary = game});
    entrants.push_back({names.at(who)});
  }
  const auto events = std::make_shared<club::Events>();
  events->begin({.game = "eight-ball", .started = in_2026}, club::EventFormat::knockout, entrants);
  return {.books = std::make_shared<club::Books>(results), .events = events};
}

/// A table with past shots and a club, at which every request to join the queue is accepted.
class FollowedTable {
 public:
  FollowedTable() {
    gate->set_open(true);
    queue_.open({"eight-ball"}, 0);
    announce();
    for (int number = 1; number <= 3; ++number) {
      shots_->expect(number, "take");
      shots_->fill(number, "take", fmt::format("{{\"type\":\"shot\",\"words\":\"{:é<300}\"}}\n", number));
    }
  }

  broadcast::Line hello() const {
    return {.type = std::string(broadcast::hello_type), .text = std::string(1500, 'h'), .shots = shots_};
  }
  const broadcast::Line& notice() const { return notice_; }

  /// Whether there were any, and so is a new notice.
  bool take_requests(double now) {
    const std::vector<broadcast::JoinRequest> asked = gate->take();
    for (const auto& [ticket, name, phone] : asked) {
      expect(name.empty() || strangers_name(name) == name, "only a fit name reaches the table");
      expect(++passed_[phone] <= broadcast::JoinGate::at_once_of_one + now * broadcast::JoinGate::per_second_of_one + 1,
             "a phone keeps to its rate");
      requests_.ask({ticket, name, phone, now}, queue_);
      requests_.accept(ticket, name, queue_);
      without_refusal([&] { expect(club::queue_in(text_of(queue_), "queue.json") == queue_, "its name reads back"); });
    }
    if (!asked.empty()) announce();
    return !asked.empty();
  }

  std::shared_ptr<broadcast::JoinGate> gate = std::make_shared<broadcast::JoinGate>();

 private:
  void announce() {
    // Both are slow to make, and keep nothing of one run for the next but the number of the edition.
    static app::ClubBroadcast pages;
    static ui::ClubView view = small_club();
    view.queue = std::make_shared<club::Queue>(queue_);
    view.requests = std::make_shared<club::Requests>(requests_);
    notice_ = pages.follow(view, true).value();
  }

  std::shared_ptr<broadcast::ShotLog> shots_ = std::make_shared<broadcast::ShotLog>();
  club::Queue queue_;
  club::Requests requests_;
  broadcast::Line notice_;
  std::map<std::string, int> passed_;
};

/// All that the site at that port of this machine says to one request. Saying no more ends a stream of events.
std::string answer_to(const std::string& request, int port) {
  const FileDescriptor phone(::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
  const linger reset{.l_onoff = 1};  // or connections that have closed would soon hold every port
  ::setsockopt(phone.get(), SOL_SOCKET, SO_LINGER, &reset, sizeof reset);
  const sockaddr_in site{.sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
  expect(::connect(phone.get(), reinterpret_cast<const sockaddr*>(&site), sizeof site) == 0, "the site still listens");
  ::send(phone.get(), request.data(), request.size(), MSG_NOSIGNAL);

  std::string answer;
  std::array<char, 4096> block{};
  for (ssize_t count = 0; (count = ::recv(phone.get(), block.data(), block.size(), 0)) > 0;) {
    answer.append(block.data(), count);
    ::shutdown(phone.get(), SHUT_WR);
  }
  return answer;
}

}  // namespace

// A write a line. Its first byte is for the carrier: from the lowest, two bits each for which phone it is, that phone's
// MTU, how long after the last it comes, and whether the phone then subscribes (2) or leaves (3).
// Its length decides whether a shot is played meanwhile, and whether that has ended.
void phone_writes(std::string_view bytes) {
  using namespace broadcast;
  constexpr std::array mtus{least_mtu, 0, 185, 65535};
  constexpr std::array pauses_s{0.0, 0.03, 0.6, 3.0};
  Relay relay;
  FollowedTable table;
  relay.set_join_gate(table.gate);
  double now = 0;
  unsigned counter = 0;
  relay.send(table.hello(), now);
  relay.send(table.notice(), now);

  std::istringstream lines{std::string(bytes)};
  for (std::string line; std::getline(lines, line);) {
    const auto bits = [first = static_cast<unsigned char>(line[0])](int pair) { return (first >> 2 * pair) & 3U; };
    const std::string phone = std::to_string(bits(0));
    now += pauses_s.at(bits(2));
    if (line.size() % 2 == 0) {
      relay.send({std::string(frame_type), Delivery::frame, std::string(60, 'f')}, now);
      if (line.size() % 8 != 0) relay.send({std::string(state_type), Delivery::always, std::string(700, 's')}, now);
    }
    relay.receive(phone, line.erase(0, 1), mtus.at(bits(1)), now);
    if (bits(3) == 2) relay.subscribed();
    if (bits(3) == 3) relay.left(phone);

    std::size_t sent_bytes = 0;
    for (const Piece& piece : relay.advance(now).pieces) {
      expect(sent_bytes < Relay::window_bytes, "no write opens more than a window");
      expect(piece.size() > piece_header_bytes && piece.size() <= 512, "a piece holds something, and fits");
      expect(((piece[0] | piece[1] << 8U) & counter_mask) == (counter++ & counter_mask), "pieces are counted in order");
      sent_bytes += piece.size();
    }
    // A link that is behind would never come to the page.
    if (const auto page = parse_write(line).page) expect_json_lines(table.notice().club->page(*page));
    if (table.take_requests(now)) relay.send(table.notice(), now);
  }
}

// HTTP requests, with a blank line after each, to a site of our own whose token is `token`. If the site refuses one, so
// does this, once all have been made.
void web_requests(std::string_view bytes) {
  constexpr std::string_view blank_line = "\n\n";
  constexpr int most_requests = 32;
  const double began = monotonic_seconds();
  FollowedTable table;
  wifi::Audience audience;
  audience.send(table.hello());
  audience.send(table.notice());
  const wifi::Site site({"127.0.0.1", 0, 2, "token", R"(<html data-served-by="host">)"}, audience, *table.gate);

  std::optional<std::string> refused;
  for (int count = 0; !bytes.empty() && count < most_requests; ++count) {
    const std::string request(bytes.substr(0, bytes.find(blank_line)));
    bytes.remove_prefix(std::min(bytes.size(), request.size() + blank_line.size()));
    if (request.find_first_not_of("\r\n") == std::string::npos) continue;  // the site would wait for more

    const std::string answer = answer_to(request + "\r\n\r\n", site.port());
    const std::string_view head = std::string_view(answer).substr(0, answer.find("\r\n\r\n"));
    const std::string_view status = head.substr(std::min(head.size(), head.find(' ') + 1), 3);
    expect(!status.starts_with('2') || request.find("/token") != std::string::npos ||
               request.find('%') != std::string::npos,
           "nothing is granted without the token");
    if (!status.starts_with('2') && !status.starts_with('3')) refused = status;
    if (head.find("application/x-ndjson") != std::string_view::npos) expect_json_lines(answer.substr(head.size() + 4));
    if (table.take_requests(monotonic_seconds() - began)) audience.send(table.notice());
  }
  if (refused) throw InputError("a request was answered with the status {}", quote(*refused));
}

}  // namespace baize::fuzz
