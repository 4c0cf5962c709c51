#pragma once

#include <gtest/gtest.h>

#include <string>

#include "cube2048/record.hpp"

namespace cube2048::test {

/// The text's clean form, or its error. It must be the same when read a byte at a time.
inline std::string reading_of(std::string_view text, Reading reading = Reading::Lenient) {
    const auto read_in = [&](std::size_t piece) -> std::string {
        try {
            RecordReader reader(reading);
            for (std::size_t at = 0; at < text.size(); at += piece) {
                reader.feed(text.substr(at, piece));
            }
            return write_record(reader.finish());
        } catch (const RecordError& error) {
            return error.what();
        }
    };
    EXPECT_EQ(read_in(1), read_in(text.size())) << text;
    return read_in(text.size());
}

/// `clean` is read as a save is, so no leniency can make both sides wrong alike.
inline void expect_reads_as(std::string_view text, std::string_view clean) {
    const std::string expected = reading_of(clean, Reading::Exact);
    ASSERT_TRUE(expected.starts_with("cube2048: 1\n")) << expected;
    EXPECT_EQ(reading_of(text), expected) << text;
}

inline void expect_refusal(std::string_view text, std::string_view start_of_message) {
    EXPECT_EQ(reading_of(text).substr(0, start_of_message.size()), start_of_message) << text;
}

}  // namespace cube2048::test
