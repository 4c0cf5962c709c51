#include "app/platform/platform.hpp"

#include <sys/stat.h>

#include <cstdlib>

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

TEST(Platform, TheProgramKnowsItsFolder) {
    EXPECT_TRUE(std::filesystem::exists(platform::executable_folder() / "store_tests"));
}

TEST(PlayerFiles, AnExportNeverOverwrites) {
    const ScratchFolder folder;
    folder.write("game.cube2048", "precious");
    EXPECT_EQ(platform::write_new_file(folder / "game.cube2048", "new"),
              folder / "game (2).cube2048");
    EXPECT_EQ(folder.read("game.cube2048"), "precious");
    EXPECT_EQ(folder.read("game (2).cube2048"), "new");
}

TEST(PlayerFiles, WhatCannotBeReadSaysWhyAndAPipeIsNotWaitedFor) {
    const ScratchFolder folder;
    mkfifo((folder / "pipe").c_str(), 0600);
    for (const auto& [name, cause] :
         {std::pair("pipe", "a pipe"), {"none", "no such file"}, {".", "a folder"}}) {
        try {
            platform::read_player_file(folder / name);
            ADD_FAILURE() << name << " was read";
        } catch (const RecordError& error) {
            EXPECT_TRUE(mentions(error.cause(), cause)) << error.what();
        }
    }
}

}  // namespace
}  // namespace cube2048::test
