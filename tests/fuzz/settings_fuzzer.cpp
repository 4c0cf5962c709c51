// Any bytes give usable settings, which save and read back with nothing left to mend. The same
// bytes, read as a game's result, give nothing or one that reads back.
#include <cstdlib>

#include "app/store/settings.hpp"
#include "app/store/summary.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace cube2048::store;
    const std::string_view bytes(reinterpret_cast<const char*>(data), size);

    const Settings settings = parse_settings(bytes).settings;
    const ParsedSettings again = parse_settings(patch_settings(bytes, settings, settings));
    if (again.settings != settings || again.damaged || !again.bad_keys.empty()) {
        std::abort();
    }
    if (const auto summary = summary_from_json(bytes);
        summary && summary_from_json(to_json(*summary)) != summary) {
        std::abort();
    }
    return 0;
}
