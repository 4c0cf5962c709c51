#include "app/platform/platform.hpp"

#include <cstdlib>

#include "app/store/bundle.hpp"
#include "tests/store/store_fixture.hpp"

namespace cube2048::test {
namespace {

/// Sets an environment variable for as long as it lives.
class Variable {
public:
    Variable(const char* name, const std::string& value) : name_(name) {
        if (const char* old = std::getenv(name)) {
            old_ = old;
        }
        setenv(name, value.c_str(), 1);
    }
    ~Variable() { old_ ? setenv(name_, old_->c_str(), 1) : unsetenv(name_); }
    Variable(const Variable&) = delete;
    Variable& operator=(const Variable&) = delete;

private:
    const char* name_;
    std::optional<std::string> old_;
};

TEST(Platform, TheDataFolderFollowsXdg) {
    const Variable home("HOME", "/home/player");
    const Variable absolute("XDG_DATA_HOME", "/data");
    EXPECT_EQ(platform::default_data_folder(), "/data/cube2048");
    const Variable relative("XDG_DATA_HOME", "data");
    EXPECT_EQ(platform::default_data_folder(), "/home/player/.local/share/cube2048");
}

TEST(Platform, DocumentsGoWhereTheDesktopSaysOrElseHome) {
    const ScratchFolder folder;
    const Variable home("HOME", folder.path());
    const Variable config("XDG_CONFIG_HOME", "");
    EXPECT_EQ(platform::documents_folder(), folder.path());
    folder.write("Documentos/a", "");
    folder.write(".config/user-dirs.dirs", "XDG_DOCUMENTS_DIR=\"$HOME/Documentos\"\n");
    EXPECT_EQ(platform::documents_folder(), folder / "Documentos");
}

TEST(Platform, LanguagesComeBestFirst) {
    const Variable list("LANGUAGE", "ca:es_ES");
    const Variable all("LC_ALL", "C.UTF-8");
    const Variable lang("LANG", "de_DE.UTF-8");
    EXPECT_EQ(platform::preferred_languages(), (std::vector<std::string>{"ca", "es", "en"}));
}

TEST(Platform, TheProgramKnowsItsFolder) {
    EXPECT_TRUE(std::filesystem::exists(platform::executable_folder() / "store_tests"));
}

TEST(Bundle, PuzzlesComeInOrderAndABadOneIsReported) {
    const ScratchFolder share;
    share.write("cube2048/puzzles/2.cube2048", "cube2048: 1\npuzzle: second\n");
    share.write("cube2048/puzzles/1.cube2048", "cube2048: 1\n");
    share.write("cube2048/puzzles/3.cube2048", "nonsense");
    const store::PuzzleBundle bundle = store::bundled_puzzles(share.path());
    ASSERT_EQ(bundle.puzzles.size(), 2U);
    EXPECT_EQ(bundle.puzzles[0].tags().puzzle, "1");
    EXPECT_EQ(bundle.puzzles[1].tags().puzzle, "second");
    EXPECT_EQ(bundle.notices.at(0).detail, "3.cube2048");
}

TEST(Bundle, AMissingCatalogueIsEmpty) {
    const ScratchFolder share;
    share.write("locale/es/LC_MESSAGES/cube2048.mo", "bytes");
    EXPECT_EQ(store::translation_catalogue("es", share.path()), "bytes");
    EXPECT_EQ(store::translation_catalogue("fr", share.path()), "");
}

}  // namespace
}  // namespace cube2048::test
