#include "app/platform/output_file.hpp"

#include "app/platform/file.hpp"

namespace cube2048::platform {

void write_output_file(const std::filesystem::path& path, std::string_view bytes) {
    std::error_code ignored;
    const std::filesystem::file_status old = status(path, ignored);
    // The caller holds these open, so would never see a new file in their place.
    const bool is_descriptor = path == "/dev/stdout" || path.parent_path() == "/dev/fd";
    try {
        if (exists(old)) {
            // Opening it also refuses a read-only file, which a rename would not.
            File existing(path, File::Mode::CreateOrKeep);
            if (is_descriptor || !is_regular_file(old)) {
                existing.write(bytes);
                return;
            }
        }
        replace_file(path, bytes, Sync::Later);
    } catch (const std::system_error& error) {
        throw std::system_error(error.code(), "cannot write " + to_utf8(path));
    }
    if (exists(old)) {
        permissions(path, old.permissions(), ignored);
    }
}

}  // namespace cube2048::platform
