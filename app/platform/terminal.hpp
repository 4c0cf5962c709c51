#pragma once

#include <cstdio>
#include <string>
#include <string_view>

/// The standard streams. Whatever may hold outside text is printed through here.
namespace cube2048::platform {

/// Call it first in `main`. A standard stream that was closed stays unusable, but its number can no
/// longer go to a file that is opened later. A write past a file-size limit fails with an error,
/// where it would otherwise end the program. On Windows, files and pipes carry bytes unchanged, and
/// a program with no console of its own prints to that of whoever started it.
void guard_standard_streams();

bool is_terminal(std::FILE* stream);

/// The text with nothing that a terminal would obey. A control character is spelt as in JSON, such
/// as `\u001b`, unless it is in `kept`. A byte that is not UTF-8 becomes U+FFFD.
std::string printable(std::string_view text, std::string_view kept = "");

/// Writes lines to standard output and flushes. Throws std::system_error if they did not get out.
void print(std::string_view text);

/// Writes one line to standard error.
void print_error(std::string_view line);

/// Says why the game ends: on standard error or, where Windows gave it none, in a message box.
void report_fatal_error(std::string_view line);

}  // namespace cube2048::platform
