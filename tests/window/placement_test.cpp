// The parts of the desktop that need no display.

#include "app/desktop/placement.hpp"

#include <gtest/gtest.h>

#include <array>
#include <fstream>

#include "app/desktop/pad_mappings.hpp"
#include "app/platform/scratch_folder.hpp"

namespace cube2048::test {
namespace {

TEST(Placement, TheFirstWindowSuitsTheScreenAndNoneIsLarger) {
    EXPECT_EQ(first_placement({}, {1920, 1050}).size, glm::ivec2(1280, 800));
    EXPECT_EQ(first_placement({}, {3840, 2400}).size, glm::ivec2(2560, 1600));
    EXPECT_EQ(first_placement({}, {1366, 700}).size, glm::ivec2(1280, 700));
    EXPECT_EQ(first_placement({}, {}).size, glm::ivec2(1280, 800));
    EXPECT_EQ(first_placement(Placement{{3000, 600}}, {1366, 700}).size, glm::ivec2(1366, 600));
}

TEST(Placement, AWindowBelongsToTheMonitorThatShowsMostOfIt) {
    const std::array<Rect, 3> monitors{
        {{{0, 0}, {1920, 1080}}, {{1920, 0}, {3200, 720}}, {{-1080, 0}, {0, 1920}}}};
    const auto monitor_at = [&](glm::vec2 corner) {
        return monitor_showing({corner, corner + glm::vec2(1000, 700)}, monitors);
    };
    EXPECT_EQ(monitor_at({1400, 0}), 0U);
    EXPECT_EQ(monitor_at({1440, 0}), 1U);
    EXPECT_EQ(monitor_at({2000, 600}), 1U) << "its middle is below the screen";
    EXPECT_EQ(monitor_at({-1900, 100}), 2U);
    EXPECT_EQ(monitor_at({3300, 0}), 1U) << "it is on none";
}

TEST(Placement, AnyFileGivesAUsableWindow) {
    const platform::ScratchFolder folder;
    const std::filesystem::path file = folder.path() / "window.txt";
    const auto read = [&](const char* text) {
        std::ofstream(file) << text;
        return read_placement(file);
    };
    EXPECT_EQ(read_placement(file), std::nullopt);
    EXPECT_EQ(read_placement(folder.path()), std::nullopt);
    for (const char* nonsense : {"", "900", "wide tall", "99999999999999 5"}) {
        EXPECT_EQ(read(nonsense), std::nullopt) << nonsense;
    }
    EXPECT_EQ(read("-1 100000"), (Placement{{240, 8192}}));

    const Placement kept{{900, 700}, true};
    write_placement(file, kept);
    write_placement(file / "not a folder", {});
    EXPECT_EQ(read_placement(file), kept);
}

TEST(PadMappings, OnlyThePadsOwnLinesAreKeptHoweverTheyAreWritten) {
    const std::string guid = "030000005e040000130b000001050000";
    EXPECT_EQ(mappings_for(guid,
                           "\xef\xbb\xbf"
                           "030000005E040000130B000001050000,Capitals,a:b0,\r\n"
                           "# 030000005e040000130b000001050000,Comment,a:b1,\n"
                           "030000005e040000130b000001060000,Another,a:b2,\n"
                           "0300,Short,a:b3,\n\n"
                           "  0300f1e25e040000130b000001050000,Checksum,a:b4,"),
              guid + ",Capitals,a:b0,\n" + guid + ",Checksum,a:b4,\n");
    EXPECT_EQ(mappings_for(guid, " \n"), "");
}

}  // namespace
}  // namespace cube2048::test
