#pragma once

#include <functional>
#include <string>

#include "app/session/errands.hpp"
#include "app/session/messages.hpp"
#include "app/session/preferences.hpp"
#include "app/session/services.hpp"

namespace cube2048 {

/// Sends text out of the game, to the clipboard, another app or a file, and says how that went.
class Outbox {
public:
    /// It runs away from the frame, so it owns its data. It may throw.
    using MakeText = std::function<std::string()>;

    Outbox(Services services, Errands& errands, Messages& messages, const Preferences& preferences)
        : services_(services), errands_(errands), messages_(messages), preferences_(preferences) {}

    void copy(MakeText make);
    void share(MakeText make);
    /// Where a file of this name would go, unless the player types another path.
    std::string suggest_path(const std::string& name) const;
    /// `path` and `name` are as for `Host::save_file`. `done` is called only if it worked.
    void save_file(const std::string& path, const std::string& name, MakeText make,
                   std::function<void()> done);

private:
    void with_text(MakeText make, const std::string& failure,
                   std::function<void(std::string)> then);
    const Translator& translator() const { return preferences_.translator(); }

    Services services_;
    Errands& errands_;
    Messages& messages_;
    const Preferences& preferences_;
};

}  // namespace cube2048
