#include "broadcast/message.hpp"

#include <cassert>
#include <utility>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace baize::broadcast {

Message::Message(std::string_view type, Delivery delivery, const nlohmann::json& body)
    : type_(type), delivery_(delivery), body_(body.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace)) {
  assert(body.is_object() && !body.contains("v") && !body.contains("seq") && !body.contains("type"));
  assert(type.find_first_not_of("abcdefghijklmnopqrstuvwxyz-_") == std::string_view::npos);
}

std::string Message::line(std::uint64_t seq) const {
  return fmt::format("{{\"v\":{},\"seq\":{},\"type\":\"{}\"{}{}\n", protocol_version, seq, type_,
                     body_ == "{}" ? "" : ",", std::string_view(body_).substr(1));
}

Message Message::with(const nlohmann::json& members) const {
  assert(members.is_object() && !members.empty());
  Message longer = *this;
  longer.body_.pop_back();
  if (longer.body_ != "{") longer.body_ += ',';
  longer.body_ += members.dump().substr(1);
  return longer;
}

Message Message::with_log(std::shared_ptr<const ShotLog> shots) const {
  Message same = *this;
  same.shots_ = std::move(shots);
  return same;
}

}  // namespace baize::broadcast
