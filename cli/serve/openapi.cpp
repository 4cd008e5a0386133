#include <algorithm>
#include <string>

#include "cli/serve/route.hpp"
#include "engine/text/ascii.hpp"

namespace boardlog::serve {
namespace {

constexpr std::array<std::string_view, 1> document_frame{
#include "openapi.inc"
};

Json schema_named(std::string_view name) {
  return {{"$ref", "#/components/schemas/" + std::string(name)}};
}

Json content_of(std::string_view type, Json schema) {
  Json content = Json::object();
  content[std::string(type)]["schema"] = std::move(schema);
  return content;
}

Json schema_of(const cli::Option& option, bool is_in_body) {
  if (is_in_body && option.value_name == "KEY=VALUE") return schema_named("Tags");
  if (is_in_body && option.value_name == "IDS") return schema_named("IdGroups");
  Json schema{{"type", option.value_name.empty() ? "boolean"
                       : option.is_number        ? "integer"
                                                 : "string"}};
  if (option.value_name == "N" && !option.is_number)
    schema["type"] = Json::array({"integer", "string"});
  if (!option.choices.empty()) schema["enum"] = option.choices;
  return option.is_repeatable ? Json{{"type", "array"}, {"items", schema}} : schema;
}

Json body_of(const Options& options) {
  Json schema{{"type", "object"}, {"additionalProperties", false}, {"properties", Json::object()}};
  for (const cli::Option& option : options) {
    std::string name = name_of(option);
    std::ranges::replace(name, '-', '_');
    schema["properties"][name] = schema_of(option, true);
    schema["properties"][name]["description"] = option.help;
    if (option.is_required) schema["required"].push_back(name);
  }
  return content_of(json_type, schema);
}

Json operation_of(const RouteEntry& entry) {
  const std::unique_ptr<Route> route = entry.make();
  Json operation{{"summary", entry.summary}, {"parameters", Json::array()}};
  if (contains(entry.path, '{'))
    operation["parameters"].push_back(
        {{"name", "id"}, {"in", "path"}, {"required", true}, {"schema", {{"type", "integer"}}}});
  if (entry.takes_json()) {
    operation["requestBody"]["content"] = body_of(route->options());
  } else {
    for (const cli::Option& option : route->options()) {
      operation["parameters"].push_back({{"name", name_of(option)},
                                         {"in", "query"},
                                         {"description", option.help},
                                         {"required", option.is_required},
                                         {"schema", schema_of(option, false)}});
    }
  }
  if (entry.takes_file)
    operation["requestBody"]["content"] = content_of("application/octet-stream", Json::object());
  operation["responses"]["200"] = {{"description", entry.summary},
                                   {"content", content_of(entry.type, schema_named(entry.schema))}};
  operation["responses"]["default"]["$ref"] = "#/components/responses/Refused";
  return operation;
}

}  // namespace

Json openapi_document() {
  Json document = Json::parse(document_frame[0]);
  document["info"]["version"] = BOARDLOG_VERSION;
  for (const RouteEntry& entry : all_routes())
    document["paths"][std::string(entry.path)][entry.method == "GET" ? "get" : "post"] =
        operation_of(entry);
  return document;
}

}  // namespace boardlog::serve
