#pragma once

#include <string>
#include <string_view>

#include "cube2048/record.hpp"

namespace cube2048 {

/// Text after a blank line that could not be read. It is dropped as a closing greeting, unless it
/// turns out to be part of the record: then the methods throw the error that it began with.
class Greeting {
public:
    /// `text` is what the reader had taken of it.
    Greeting(const RecordError& error, std::string_view text);

    /// Takes a character that is in no comment.
    void take(char c);
    void finish();

private:
    void end_word();

    RecordError error_;
    std::string word_;
    /// Near misses alone, such as `r u`, are mistyped moves and no greeting.
    bool has_near_miss_ = false;
    bool has_prose_ = false;
};

}  // namespace cube2048
