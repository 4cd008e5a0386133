// What is built from cli/web, as it is compiled into the program.
#pragma once

#include <string_view>

namespace boardlog::cli {

struct WebFiles {
  std::string_view script;
  std::string_view style;
};

/// The application of `serve`.
extern const WebFiles application_files;

/// The page that `export` writes.
extern const WebFiles page_files;

/// A document up to the end of its title.
inline constexpr std::string_view document_head = R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<link rel="icon" href="data:,">
<title>boardlog</title>
)";

}  // namespace boardlog::cli
