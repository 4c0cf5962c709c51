// Any bytes give usable settings, which save and read back with nothing left to mend. The same
// bytes, read as a game's result or a drill, give nothing or one that reads back.
#include <cstdlib>

#include "app/store/drill_files.hpp"
#include "app/store/result_json.hpp"
#include "app/store/saved_game.hpp"
#include "app/store/settings_json.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace cube2048::store;
    const std::string_view bytes(reinterpret_cast<const char*>(data), size);

    const Settings settings = parse_settings(bytes).settings;
    const ParsedSettings again = parse_settings(patch_settings(bytes, settings, settings));
    if (again.settings != settings || again.damaged || !again.bad_keys.empty()) {
        std::abort();
    }
    if (const auto result = parse_result(bytes).result;
        result && parse_result(to_json(*result)).result != result) {
        std::abort();
    }
    if (const auto drill = parse_drill(bytes).drill;
        drill && parse_drill(to_json(*drill)).drill != drill) {
        std::abort();
    }
    // As a save, they give nothing or a game whose result lasts through writing and reading.
    const auto read = [](std::string_view text) {
        SaveReader reader({});
        reader.feed(text);
        return reader.finish().saved;
    };
    if (auto saved = read(bytes)) {
        saved->set_id("0123456789abcdef");
        const auto reread = read(write_save(*saved));
        if (!reread || reread->result != saved->result) {
            std::abort();
        }
    }
    return 0;
}
