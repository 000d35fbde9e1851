#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include <nlohmann/json_fwd.hpp>

namespace baize::broadcast {

/// The `v` of every message. docs/reference/protocol.md describes this version.
constexpr int protocol_version = 1;

/// A phone that says hello is given the latest message of each of these.
constexpr std::string_view hello_type = "hello";
constexpr std::string_view state_type = "state";
/// A shot is one of these, then those, and then a state.
constexpr std::string_view strike_type = "strike";
constexpr std::string_view frame_type = "frame";

class Noticeboard;
class ShotLog;

/// What a slow link may do with a message.
enum class Delivery {
  always,  ///< nothing: hello, state, strike, ruling
  newest,  ///< replace it by a later one of its type: a live aim
  frame,   ///< leave it out once it is late
};

/// What a game has to say, without its envelope.
class Message {
 public:
  /// `body` is an object without `v`, `seq` or `type`. Text in it that is not UTF-8 becomes U+FFFD.
  Message(std::string_view type, Delivery delivery, const nlohmann::json& body);

  const std::string& type() const { return type_; }
  Delivery delivery() const { return delivery_; }
  /// A JSON object on one line.
  const std::string& body() const { return body_; }
  /// On a `hello`, that game's shots.
  const std::shared_ptr<const ShotLog>& shots() const { return shots_; }

  /// In its envelope, with a newline. The `seq` of one that is sent only on request is 0, so that a viewer that did not
  /// ask takes it for old news.
  std::string line(std::uint64_t seq = 0) const;

  /// The same with more members, which it must not have already.
  Message with(const nlohmann::json& members) const;
  Message with_log(std::shared_ptr<const ShotLog> shots) const;

 private:
  std::string type_;
  Delivery delivery_;
  std::string body_;
  std::shared_ptr<const ShotLog> shots_;
};

/// A past shot, in the messages that would tell it. The one frame has all its motion.
struct WholeShot {
  Message before;
  Message strike;
  Message frame;
  Message after;
};

/// A message in its envelope.
struct Line {
  std::string type;
  Delivery delivery = Delivery::always;
  std::string text;                      ///< one JSON object and a newline
  std::shared_ptr<const ShotLog> shots;  ///< on a `hello`, those of its game, for phones that ask
  /// On a `club` notice, the pages that it announces. Such a line has no `seq`, and only phones that ask are sent it.
  std::shared_ptr<const Noticeboard> club;
};

/// Somewhere that the broadcast goes.
class Sink {
 public:
  Sink() = default;
  Sink(const Sink&) = delete;
  Sink& operator=(const Sink&) = delete;
  virtual ~Sink() = default;

  /// Called on the loop's thread.
  virtual void send(const Line& line) = 0;
};

}  // namespace baize::broadcast
