#include <fmt/format.h>

#include "app/cli/commands.hpp"
#include "app/cli/data_folder_flag.hpp"
#include "app/cli/io.hpp"
#include "app/cli/state_json.hpp"
#include "app/platform/file.hpp"
#include "app/platform/file_storage.hpp"
#include "app/platform/player_files.hpp"
#include "app/store/store.hpp"
#include "app/store/windowless.hpp"

namespace cube2048::cli {
namespace {

void print_notice(const store::Notice& notice) {
    platform::print_error(fmt::format("cube2048-cli: {} {}", notice.text, notice.detail));
}

class Export : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.introduce("export", "Write all your games, progress and settings to one file");
        arguments.required("FILE", path_, "The new file, or - for standard output");
        data_.declare(arguments);
    }

    void run() override {
        platform::FileStorage storage(data_.folder());
        const std::string backup = store::read_backup(storage, store::system_time(), print_notice);
        path_ == "-"
            ? print(backup)
            : platform::create_file(platform::from_utf8(path_), backup, platform::Sync::Now);
    }

private:
    std::string path_;
    DataFolderFlag data_;
};

class Import : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.introduce("import", "Merge an exported file into your games and progress");
        arguments.required("FILE", path_,
                           "A file from export or from the game, or - for standard input");
        data_.declare(arguments);
        arguments.flag("--json", json_, "Print one JSON object");
    }

    void run() override {
        const std::string source = path_ == "-" ? "standard input" : path_;
        try {
            report(merge(path_ == "-" ? read_standard_input(store::max_backup_bytes)
                                      : platform::read_player_file(platform::from_utf8(path_),
                                                                   platform::Pipes::Read)));
        } catch (const RecordError& error) {
            throw std::runtime_error(source + ": " + error.what());
        } catch (const store::BackupError& error) {
            throw std::runtime_error(source + ": " + error.what());
        }
    }

private:
    store::Imported merge(const std::string& backup) const {
        platform::FileStorage storage(data_.folder());
        return store::merge_backup(storage, backup, store::system_time(), print_notice);
    }

    void report(const store::Imported& imported) const {
        if (imported.stopped_by) {
            throw std::runtime_error(
                fmt::format("{}; games added until then: {}. Importing again adds the rest.",
                            *imported.stopped_by, imported.games));
        }
        if (json_) {
            print_json({{"games", imported.games},
                        {"known_games", imported.known_games},
                        {"settings", imported.settings}});
        } else {
            print(fmt::format("games added    {}\nhere already   {}\nsettings taken {}\n",
                              imported.games, imported.known_games, imported.settings));
        }
    }

    std::string path_;
    DataFolderFlag data_;
    bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> make_export() { return std::make_unique<Export>(); }
std::unique_ptr<Command> make_import() { return std::make_unique<Import>(); }

}  // namespace cube2048::cli
