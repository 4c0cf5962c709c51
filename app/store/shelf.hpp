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

    /// Moves a record here, under a new id if this one is taken. Throws std::system_error.
    void put(const fs::path& record, const std::string& id) const;

private:
    fs::path folder_;
};

}  // namespace cube2048::store
