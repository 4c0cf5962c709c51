#include <sys/stat.h>

#include <cstdlib>

#include "app/platform/platform.hpp"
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
    EXPECT_EQ(platform::preferred_languages(), (std::vector<std::string>{"ca", "es_ES", "en"}));
}

TEST(PlayerFiles, APipeIsNotWaitedFor) {
    const ScratchFolder folder;
    mkfifo((folder / "pipe").c_str(), 0600);
    try {
        platform::read_player_file(folder / "pipe");
        ADD_FAILURE() << "it was read";
    } catch (const RecordError& error) {
        EXPECT_TRUE(mentions(error.cause(), "a pipe")) << error.what();
    }
}

}  // namespace
}  // namespace cube2048::test
