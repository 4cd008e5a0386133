#pragma once

#include <string>

namespace boardlog::cli {

/// It is made from the declarations of the routes, their parameters, and the shapes of their views.
std::string openapi_document();

}  // namespace boardlog::cli
