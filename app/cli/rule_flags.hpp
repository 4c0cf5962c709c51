#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "app/cli/command.hpp"
#include "cube2048/rules.hpp"

namespace cube2048::cli {

/// `--preset`, and a flag for each rule option, which takes what a record's key takes.
class RuleFlags {
public:
    void declare(Arguments& arguments);

    /// The preset with the options laid over it. Throws UsageError.
    Rules rules(std::uint64_t default_seed) const;

private:
    Rules preset_;
    std::map<std::string, std::string> given_;
};

}  // namespace cube2048::cli
