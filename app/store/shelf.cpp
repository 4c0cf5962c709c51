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
    unlink(record, id);
    fs::rename(record, free_path(id));
}

void Shelf::link(const fs::path& record, const std::string& id) const {
    std::error_code failure;
    if (fs::create_hard_link(record, free_path(id), failure); failure) {
        put(record, id);
    }
}

void Shelf::unlink(const fs::path& record, const std::string& id) const {
    if (std::error_code ignored; is_safe_id(id) && fs::equivalent(record, path_of(id), ignored)) {
        fs::remove(path_of(id), ignored);
    }
}

fs::path Shelf::free_path(const std::string& id) const {
    make_folder(folder_);
    return path_of(is_safe_id(id) && !fs::exists(path_of(id)) ? id : random_id());
}

}  // namespace cube2048::store
