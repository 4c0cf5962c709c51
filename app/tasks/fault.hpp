#pragma once

#include <exception>
#include <new>

namespace cube2048 {

/// `what()`, but in words when memory has run out. Use it wherever any exception may arrive.
inline const char* fault_cause(const std::exception& fault) {
    const bool out_of_memory = dynamic_cast<const std::bad_alloc*>(&fault) != nullptr;
    return out_of_memory ? "There is not enough memory." : fault.what();
}

}  // namespace cube2048
