#pragma once

#include <string_view>

/// Files compiled into the program by cmake/embed.cmake.
namespace cube2048::assets {

std::string_view regular_font();

std::string_view display_font();
std::string_view backdrop_vert();
std::string_view backdrop_frag();
std::string_view overlay_vert();
std::string_view overlay_frag();
std::string_view plate_vert();
std::string_view plate_frag();

}  // namespace cube2048::assets
