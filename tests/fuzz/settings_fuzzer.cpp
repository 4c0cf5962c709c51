// Any bytes give usable settings, which save and read back with nothing left to mend. The same
// bytes, read as a game's result, give nothing or one that reads back.
#include <cstdlib>

#include "app/store/result_json.hpp"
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
    return 0;
}
