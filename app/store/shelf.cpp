#include "app/store/shelf.hpp"

#include "app/store/random.hpp"
#include "app/store/record_file.hpp"

namespace cube2048::store {

fs::path Shelf::path_of(const std::string& id) const {
    return (folder_ / id).concat(record_extension);
}

std::set<std::string> Shelf::ids() const {
    std::set<std::string> found;
    for (const fs::path& record : files_in(folder_, record_extension)) {
        if (std::string id = to_utf8(record.stem()); is_safe_id(id)) {
            found.insert(std::move(id));
        }
    }
    return found;
}

void Shelf::put(const fs::path& record, const std::string& id) const {
    make_folder(folder_);
    const bool is_free = is_safe_id(id) && !fs::exists(path_of(id));
    fs::rename(record, path_of(is_free ? id : random_id()));
}

}  // namespace cube2048::store
