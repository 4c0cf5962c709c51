// The assembler copies the file into read-only data. That costs a build next to nothing, unlike an
// array in source, and the system reads none of its pages until they are used.
#include <cstddef>
#include <span>

#include "engine/coach/search/flat/flat_weights.hpp"

#ifdef CUBE2048_WEIGHTS_FILE

#if defined(__APPLE__)
#define CUBE2048_READ_ONLY(lines) ".const_data\n" lines ".text\n"
#elif defined(_WIN32)
#define CUBE2048_READ_ONLY(lines) ".section .rdata,\"dr\"\n" lines ".text\n"
#else
#define CUBE2048_READ_ONLY(lines) ".pushsection .rodata.flat_weights,\"a\"\n" lines ".popsection\n"
#endif

asm(
    CUBE2048_READ_ONLY(".globl cube2048_weights_begin, cube2048_weights_end\n"
                       "cube2048_weights_begin:\n"
                       ".incbin \"" CUBE2048_WEIGHTS_FILE "\"\n"
                       "cube2048_weights_end:\n"
                       ".byte 0\n"));

extern const std::byte weights_begin[] asm("cube2048_weights_begin");
extern const std::byte weights_end[] asm("cube2048_weights_end");

std::span<const std::byte> cube2048::coach::linked_flat_weights() {
    return {weights_begin, weights_end};
}

#else

std::span<const std::byte> cube2048::coach::linked_flat_weights() { return {}; }

#endif
