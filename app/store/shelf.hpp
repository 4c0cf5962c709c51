#pragma once

#include <set>
#include <string>

#include "app/store/files.hpp"

namespace cube2048::store {

/// The folder of past games, each a record named by its id.
class Shelf {
public:
    explicit Shelf(const fs::path& data_folder) : folder_(data_folder / "games") {}

    fs::path path_of(const std::string& id) const;
    std::set<std::string> ids() const;

    /// Both keep a record here, under a new id if this one is taken, and throw std::system_error.
    void put(const fs::path& record, const std::string& id) const;
    /// For a record that is about to be replaced: where links exist, its old name stays till then.
    void link(const fs::path& record, const std::string& id) const;
    /// Takes back a `link` whose record was never replaced.
    void unlink(const fs::path& record, const std::string& id) const;

private:
    fs::path free_path(const std::string& id) const;

    fs::path folder_;
};

}  // namespace cube2048::store
