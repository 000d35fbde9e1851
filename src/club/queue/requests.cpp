#include "club/queue/requests.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/text.hpp"

namespace baize::club {

std::vector<Requests::Answer> Requests::answers() const {
  std::vector<Answer> all = settled_;
  all.reserve(settled_.size() + waiting_.size());
  for (const Request& each : waiting_) all.push_back({each.ticket, Status::asked});
  return all;
}

void Requests::ask(Request request, const Queue& queue) {
  const std::string& ticket = request.ticket;
  if (std::ranges::count(waiting_, ticket, &Request::ticket) > 0 ||
      std::ranges::count(settled_, ticket, &Answer::ticket) > 0 ||
      std::ranges::count(queue.line(), ticket, &Queuer::ticket) > 0 ||
      (queue.beaten() != nullptr && queue.beaten()->ticket == ticket)) {
    return;
  }
  if (!queue.is_open()) return settle(ticket, Status::closed);
  if (request.name.empty()) return settle(ticket, Status::bad_name);
  const auto has_the_name = [&](const Request& other) { return same_name(other.name, request.name); };
  if (queue.has(request.name) || std::ranges::any_of(waiting_, has_the_name)) return settle(ticket, Status::taken);
  const auto of_this_phone = static_cast<std::size_t>(std::ranges::count(waiting_, request.phone, &Request::phone));
  if (queue.full() || waiting_.size() >= most_waiting || of_this_phone >= most_of_one_phone) {
    return settle(ticket, Status::full);
  }
  waiting_.push_back(std::move(request));
}

void Requests::accept(std::string_view ticket, const std::string& spelling, Queue& queue) {
  if (std::ranges::count(waiting_, ticket, &Request::ticket) == 0) return;
  if (queue.join({spelling, std::string(ticket)})) return settle(std::string(ticket), Status::accepted);
  settle(std::string(ticket), queue.has(spelling) ? Status::taken : Status::full);
}

void Requests::decline(std::string_view ticket) {
  if (std::ranges::count(waiting_, ticket, &Request::ticket) > 0) settle(std::string(ticket), Status::declined);
}

void Requests::decline_all() {
  while (!waiting_.empty()) settle(waiting_.front().ticket, Status::declined);
}

void Requests::expire(double now, bool may_ask) {
  while (!waiting_.empty() && (!may_ask || now - waiting_.front().since >= patience_s)) {
    settle(waiting_.front().ticket, may_ask ? Status::lapsed : Status::closed);
  }
}

void Requests::settle(std::string ticket, Status status) {
  std::erase_if(waiting_, [&](const Request& each) { return each.ticket == ticket; });
  if (settled_.size() == most_answers) {
    // A phone finds an acceptance in the line, and hears an immediate refusal at once. Any other answer may be for a
    // phone that has gone to sleep meanwhile, so it is kept longest.
    const auto spare = std::ranges::find_if(
        settled_, [](const Answer& each) { return each.status != Status::declined && each.status != Status::lapsed; });
    settled_.erase(spare != settled_.end() ? spare : settled_.begin());
  }
  settled_.push_back({std::move(ticket), status});
}

std::string_view word_for(Requests::Status status) {
  constexpr std::array words{"asked", "accepted", "declined", "lapsed", "closed", "bad-name", "taken", "full"};
  return words.at(static_cast<std::size_t>(status));
}

}  // namespace baize::club
