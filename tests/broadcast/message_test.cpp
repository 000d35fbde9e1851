#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "broadcast/file_sink.hpp"
#include "broadcast/publisher.hpp"
#include "core/files.hpp"
#include "support/scratch.hpp"

namespace baize::broadcast {
namespace message_test {

using testing::HasSubstr;

TEST(Publisher, WritesEachMessageAtOnceAsOneLineToEverySink) {
  const test::Scratch scratch;
  FileSink first(scratch.write("first", "an older and much longer broadcast" + std::string(500, '.')));
  FileSink second(scratch / "second");
  Publisher publisher;
  publisher.add(first);
  publisher.add(second);
  publisher.publish({"hello", Delivery::always, nlohmann::json::object()});
  publisher.publish({"state", Delivery::always, {{"name", "Zoé\n\"\xff"}}});
  for (const char* name : {"first", "second"}) {
    EXPECT_EQ(read_file(scratch / name, 1000), R"({"v":1,"seq":0,"type":"hello"}
{"v":1,"seq":1,"type":"state","name":"Zoé\n\"�"}
)");
  }
}

TEST(Publisher, BeatsOnlyAfterThreeSecondsOfSilence) {
  const test::Scratch scratch;
  FileSink file(scratch / "out");
  Publisher publisher;
  publisher.add(file);
  for (int tenths = 0; tenths < 100; ++tenths) {
    if (tenths % 20 == 0 && tenths < 50) publisher.publish({"a", Delivery::always, nlohmann::json::object()});
    publisher.keep_alive(100 + tenths / 10.0);
  }
  EXPECT_THAT(read_file(scratch / "out", 1000), testing::EndsWith(R"("seq":2,"type":"a"}
{"v":1,"seq":3,"type":"beat"}
)"));
}

TEST(FileSink, NamesAFileThatCannotBeMade) {
  const test::Scratch scratch;
  EXPECT_THAT(test::refusal([&] { FileSink sink(scratch / "missing/out"); }), HasSubstr("missing/out: cannot write"));
}

TEST(FileSink, ReportsAFullDiskWithoutThrowing) {
  FileSink sink("/dev/full");
  EXPECT_EQ(sink.failure(), std::nullopt);
  sink.send({.text = "{}\n"});
  EXPECT_THAT(sink.failure(), testing::Optional(HasSubstr("No space left")));
}

}  // namespace message_test
}  // namespace baize::broadcast
