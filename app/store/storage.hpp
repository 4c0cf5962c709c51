#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace cube2048::store {

/// What a `Storage` throws. `what()` says where and why, for the player to read.
class StorageError : public std::runtime_error {
public:
    /// `obstacle` names an entry of the wrong kind, if that is the trouble: a folder or a pipe
    /// where a file belongs, or a file where a folder does. Renaming it clears the way.
    explicit StorageError(const std::string& message, std::string obstacle = {})
        : std::runtime_error(message), obstacle_(std::move(obstacle)) {}

    const std::string& obstacle() const { return obstacle_; }

private:
    std::string obstacle_;
};

/// Named strings of bytes that outlast the program, and that other windows may share.
///
/// A name is relative, such as "settings.json" or "games/1.cube2048", and folders come with the
/// names in them. Calls come from one thread at a time, and throw StorageError when they fail.
class Storage {
public:
    /// The sole right to a name, until this object or its program ends.
    class Claim {
    public:
        virtual ~Claim() = default;
    };

    using TakePiece = std::function<void(std::string_view)>;

    /// Whether a write waits until a power cut can no longer undo it.
    enum class Flush : std::uint8_t { Now, Later };

    virtual ~Storage() = default;

    /// Hands over the bytes in order. False if there is no such entry. `take` may throw.
    virtual bool read(const std::string& name, const TakePiece& take) = 0;
    /// In bytes. Nothing if there is no such entry.
    virtual std::optional<std::uint64_t> size(const std::string& name) = 0;
    /// A number that changes when the entry does, and costs less than making sense of it.
    virtual std::uint64_t stamp(const std::string& name) {
        std::uint64_t sum = 0;
        read(name, [&](std::string_view piece) {
            sum = 31 * sum + std::hash<std::string_view>()(piece);
        });
        return sum;
    }
    /// The sorted names directly in a folder, without that folder. "" is the top.
    virtual std::vector<std::string> list(const std::string& folder) = 0;

    /// Makes or replaces an entry. Readers find the old bytes or the new, whatever happens.
    virtual void replace(const std::string& name, std::string_view bytes, Flush flush) = 0;
    /// Adds a line, which starts with a space and ends with a line break, to an entry that exists.
    /// If the program stops meanwhile, the line is whole, absent, or starts with `#`.
    virtual void append(const std::string& name, std::string_view line) = 0;
    /// Waits until what was appended is safe from a power cut.
    virtual void flush(const std::string& /*name*/) {}
    /// Moves an entry of any kind. False, with nothing done, if `to` exists.
    virtual bool rename(const std::string& from, const std::string& to) = 0;
    /// False if there was no such entry. Of two windows that try, only one gets true.
    virtual bool remove(const std::string& name) = 0;

    /// Null if another window has the claim. The name need not be an entry's.
    virtual std::unique_ptr<Claim> claim(const std::string& name) = 0;

    /// Where the player would look for an entry.
    virtual std::string location(const std::string& name) const { return name; }
};

}  // namespace cube2048::store
