#include <numbers>

#include <zbar.h>

#include "evening.hpp"
#include "games/catalogue/catalogue.hpp"

namespace baize::test {
namespace phones_test {

using nlohmann::json;
using testing::ElementsAre;
using testing::HasSubstr;

class Phones : public Evening {
 protected:
  void show(ui::Phones phones) { visitor.host.tabletop().overlay().show({.phones = std::move(phones)}); }
  bool pairing_open() { return visitor.host.menu().pairing_open(visitor.now); }

  /// What a phone's camera would read from the picture on show.
  std::string scan() {
    for (const auto& item : visitor.scene().controls) {
      const auto* picture = std::get_if<render::Picture>(&item);
      if (picture == nullptr || picture->source.index() != 0) continue;
      std::vector<std::uint8_t> grey;
      for (std::size_t at = 0; at < std::get<0>(picture->source)->rgba.size(); at += 4)
        grey.push_back(std::get<0>(picture->source)->rgba[at]);
      zbar::Image image(std::get<0>(picture->source)->width, std::get<0>(picture->source)->height, "Y800", grey.data(),
                        grey.size());
      zbar::ImageScanner scanner;
      return scanner.scan(image) == 1 ? image.symbol_begin()->get_data() : "unreadable";
    }
    return "no code";
  }

  void set_pin() {
    config::Settings settings = visitor.host.settings();
    settings.pin = "2468";
    visitor.host.change(settings, visitor.now);
  }
};

TEST_F(Phones, PairingIsOpenForTwoMinutesFromWhenThePageIsOpened) {
  show({.can_pair = true});
  EXPECT_FALSE(pairing_open());
  visitor.tap("Phones");
  visitor.wait(115);
  EXPECT_TRUE(pairing_open() && visitor.reads("Pairing is open for 0:0"));
  visitor.wait(6);
  EXPECT_FALSE(pairing_open());
  visitor.tap("Open pairing again");
  visitor.tap("Back");
  EXPECT_TRUE(pairing_open());
}

TEST_F(Phones, WithNoWayToTheViewerTheOwnerIsOfferedBoth) {
  const std::string served = "http://192.168.1.20:8147/0123456789abcdef0123456789abcdef/";
  show({.can_pair = true, .networks = {{"wlan0", "192.168.1.20"}}});
  visitor.tap("Phones");
  EXPECT_EQ(scan(), "no code");
  EXPECT_FALSE(visitor.reads(".md") || visitor.reads("host")) << "a guest is told nothing of how it is done";
  visitor.tap("Ways to connect");
  EXPECT_TRUE(visitor.find("Give the address where you host it"));
  visitor.tap("Serve it on Wi-Fi, at 192.168.1.20");
  EXPECT_EQ(config::load_settings(state / "settings.json", games::house_settings()).wifi.listen, "wlan0");
  show({.can_pair = true, .wifi_url = served});
  visitor.tap("Back");
  EXPECT_EQ(scan(), served);

  visitor.tap("Ways to connect");
  visitor.tap("Give the address where you host it");
  for (const char* key : {"a", ".", "f", "r", "/", "ABC", "B", "X", "Erase", "Done", "Back"}) visitor.tap(key);
  EXPECT_EQ(config::load_settings(state / "settings.json", games::house_settings()).viewer_url, "https://a.fr/B");
  EXPECT_EQ(scan(), "https://a.fr/B");
  visitor.tap("iPhone? By Wi-Fi");
  EXPECT_EQ(scan(), served);

  visitor.tap("Ways to connect");
  visitor.tap("Turn Wi-Fi off");
  EXPECT_EQ(config::load_settings(state / "settings.json", games::house_settings()).wifi.listen, "");
}

TEST_F(Phones, OnlyTheOwnerTurnsWifiOnOrForgetsAPhone) {
  set_pin();
  ui::Phones phones{.networks = {{"wlan0", "10.0.0.2"}}};
  for (int index = 1; index <= 6; ++index)
    phones.paired.push_back({std::to_string(index), fmt::format("Phone {}", index)});
  show(phones);
  visitor.tap("Phones");
  visitor.tap("Ways to connect");
  visitor.type("2468");
  visitor.wait(61);
  visitor.tap("Serve it on Wi-Fi, at 10.0.0.2");
  for (int page = 0; page < 2; ++page) visitor.tap("Back");
  EXPECT_EQ(visitor.host.settings().wifi.listen, "");

  visitor.tap("Paired: 6");
  EXPECT_TRUE(visitor.find("Phone 6"));
  visitor.hold("Hold to forget");
  EXPECT_TRUE(visitor.heard.commands.empty());
  visitor.type("2468");
  EXPECT_EQ(std::get<ui::ForgetPhone>(visitor.heard.commands.at(0)).id, "6");
}

TEST_F(Phones, AreToldOfTheLobbyAndThenOfEveryBallOfTheGame) {
  EXPECT_EQ(told(visitor, "state").at(0)["game"], nullptr);
  for (const char* game : {"Nine-ball", "Blackball", "Three-cushion"}) {
    start(game);
    const json hello = told(visitor, "hello").back();
    const json balls = told(visitor, "state").back()["balls"];
    EXPECT_EQ(hello["title"]["en"], game);
    EXPECT_EQ(hello["looks"].size(), balls.size());
    for (const json& ball : balls) EXPECT_TRUE(hello["looks"].contains(ball["id"])) << ball;
    visitor.tap_menu();
    visitor.hold("Hold for another game");
  }
}

TEST_F(Phones, HearARulingInBothLanguagesWhateverTheTableSpeaks) {
  lay("eight-ball", {{0, {0, 0}}, {1, {0.5, 0.3}}, {8, {0.5, -0.3}}});
  shoot(std::numbers::pi, 0.05);
  const json last = told(visitor, "state").back();
  EXPECT_EQ(last["said"]["en"], "Foul: no ball was hit. Bo has ball in hand.");
  EXPECT_THAT(last["said"]["fr"].get<std::string>(), HasSubstr("Faute"));
  EXPECT_EQ(told(visitor, "ruling").back()["words"], last["said"]);
  EXPECT_EQ(last["foul"], true);
  EXPECT_EQ(last["last_speed"], told(visitor, "strike").back()["speed"]);
}

TEST_F(Phones, SeeTheAimAFewTimesASecondAndAlwaysItsEnd) {
  lay("eight-ball", {{0, {0, 0}}, {1, {0.5, 0.3}}, {8, {0.5, -0.3}}});
  visitor.wait(1);
  const std::size_t before = told(visitor, "aim").size();
  visitor.contact(0, touch::Phase::down, {100, 200});
  for (int step = 100; step >= 0; --step) {
    visitor.contact(0, touch::Phase::move, {1.0 * step, 200});
    visitor.wait(0.02);
  }
  visitor.contact(0, touch::Phase::up, {0, 200});
  visitor.wait(5);
  const std::vector<json> aims = told(visitor, "aim");
  EXPECT_THAT(aims.size() - before, testing::AllOf(testing::Ge(5), testing::Le(12)));
  const double swung_to = std::atan2(0.3, 0.5) + std::atan2(100, 200);  // from the 1, by as much as the finger went
  EXPECT_NEAR(std::atan2(aims.back()["ghost"][1].get<double>(), aims.back()["ghost"][0].get<double>()), swung_to,
              0.002);
  EXPECT_THAT((std::array<int, 2>{aims.back()["lines"][0][0], aims.back()["lines"][0][1]}), ElementsAre(0, 0));
}

}  // namespace phones_test
}  // namespace baize::test
