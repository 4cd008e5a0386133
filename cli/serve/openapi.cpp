#include "cli/serve/openapi.hpp"

#include <algorithm>

#include "cli/serve/call.hpp"
#include "cli/serve/request.hpp"
#include "engine/logs/jsonl/json.hpp"
#include "engine/text/ascii.hpp"

namespace boardlog::cli {
namespace {

Json content_of(std::string_view type, Json schema) {
  Json content = Json::object();
  content[std::string(type)]["schema"] = std::move(schema);
  return content;
}

Json list_of(Json items) { return {{"type", "array"}, {"items", std::move(items)}}; }

Json schema_of(const Parameter& parameter, bool is_in_body) {
  using enum Parameter::Type;
  if (is_in_body && parameter.type == tags) return {{"$ref", "#/components/schemas/Tags"}};
  Json schema{{"type", "string"}};
  if (parameter.type == flag) schema["type"] = "boolean";
  if (parameter.type == number) schema = {{"type", "integer"}, {"minimum", parameter.least}};
  if (parameter.type == number_or_text) schema["type"] = Json::array({"integer", "string"});
  if (parameter.type == lists_of_ids) schema = list_of({{"type", "integer"}});
  if (!parameter.choices.empty()) schema["enum"] = parameter.choices;
  return parameter.is_repeatable ? list_of(schema) : schema;
}

Json body_of(const Parameters& parameters) {
  Json schema{{"type", "object"}, {"additionalProperties", false}, {"properties", Json::object()}};
  for (const Parameter& parameter : parameters) {
    std::string name = parameter.name;
    std::ranges::replace(name, '-', '_');
    schema["properties"][name] = schema_of(parameter, true);
    schema["properties"][name]["description"] = parameter.help;
    if (parameter.is_required) schema["required"].push_back(name);
  }
  return content_of(content_type_of(Delivery::object), schema);
}

Json query_of(const Parameter& parameter) {
  Json entry{{"name", parameter.name},
             {"in", "query"},
             {"description", parameter.help},
             {"required", parameter.is_required},
             {"schema", schema_of(parameter, false)}};
  if (!parameter.label.empty())
    entry["x-field"] = {{"label", parameter.label},
                        {"example", parameter.example},
                        {"value", parameter.value_name}};
  return entry;
}

class DocumentMaker {
 public:
  Json document() {
    Json paths;
    for (const Declaration& route : all_routes())
      paths[std::string(path_of(route))][method_of(route) == "GET" ? "get" : "post"] =
          operation_of(route);
    const Json refused{{"description", "A refusal, as `--errors json` prints it"},
                       {"content", content_of(content_type_of(Delivery::object),
                                              schema_for(Fields::shape_of<Refusal>()))}};
    return {
        {"openapi", "3.1.0"},
        {"info",
         {{"title", "boardlog"},
          {"version", BOARDLOG_VERSION},
          {"description", "Parameters are the command line's flags. A JSON body may have 1 MB."}}},
        {"security", Json::array({{{"token", Json::array()}}})},
        {"paths", paths},
        {"components",
         {{"securitySchemes", {{"token", {{"type", "http"}, {"scheme", "bearer"}}}}},
          {"responses", {{"Refused", refused}}},
          {"schemas", schemas_}}}};
  }

 private:
  Json operation_of(const Declaration& route) {
    const Request request(route);
    Json operation{{"summary", route.summary}, {"parameters", Json::array()}};
    if (contains(route.route, '{'))
      operation["parameters"].push_back(
          {{"name", "id"}, {"in", "path"}, {"required", true}, {"schema", {{"type", "integer"}}}});
    if (takes_json(route)) {
      operation["requestBody"]["content"] = body_of(request.parameters());
    } else {
      for (const Parameter& parameter : request.parameters())
        operation["parameters"].push_back(query_of(parameter));
    }
    if (route.takes_file)
      operation["requestBody"]["content"] =
          content_of(content_type_of(Delivery::file), Json::object());
    const Json answer = schema_for(as_delivered(request.operation().shape(), route.delivery));
    operation["responses"]["200"] = {
        {"description", route.summary},
        {"content", content_of(content_type_of(route.delivery), answer)}};
    operation["responses"]["default"]["$ref"] = "#/components/responses/Refused";
    return operation;
  }

  static Shape as_delivered(Shape view, Delivery delivery) {
    if (delivery == Delivery::file) return {Shape::Type::text};
    if (delivery == Delivery::events) return view.parts.at(0).parts.at(0);
    for (Shape& aside : Fields::shape_of<Call::Asides>().parts)
      view.parts.push_back(std::move(aside));
    return delivery == Delivery::news ? Call::shape_of_news(std::move(view)) : view;
  }

  Json schema_for(const Shape& shape) {
    Json schema = shape.title.empty() ? spelt_out(shape) : reference_to(shape);
    if (shape.may_be_null) schema = {{"anyOf", {schema, {{"type", "null"}}}}};
    if (!shape.meaning.empty()) schema["description"] = shape.meaning;
    return schema;
  }

  /// An object that is an answer in one place has more fields than where it is only a part.
  Json reference_to(const Shape& shape) {
    const std::string title(shape.title);
    if (shape.type != Shape::Type::again) {
      const Json own = spelt_out(shape);
      if (!schemas_.contains(title) || own.dump().size() > schemas_[title].dump().size())
        schemas_[title] = own;
    }
    return {{"$ref", "#/components/schemas/" + title}};
  }

  Json spelt_out(const Shape& shape) {
    using enum Shape::Type;
    constexpr std::array plain_types{"", "boolean", "integer", "number", "string"};
    Json parts = Json::array();
    for (const Shape& part : shape.parts) parts.push_back(schema_for(part));
    if (shape.type == anything) return Json::object();
    if (shape.type <= text) return {{"type", plain_types.at(static_cast<std::size_t>(shape.type))}};
    if (shape.type == list) return list_of(parts[0]);
    if (shape.type == map) return {{"type", "object"}, {"additionalProperties", parts[0]}};
    if (shape.type == tuple)
      return {{"type", "array"}, {"prefixItems", parts}, {"minItems", parts.size()}};
    if (shape.type == one_of) return {{"anyOf", parts}};
    Json schema{{"type", "object"}, {"required", Json::array()}};
    for (std::size_t n = 0; n < parts.size(); ++n) {
      schema["properties"][std::string(shape.parts[n].name)] = parts[n];
      if (shape.parts[n].is_always_there) schema["required"].push_back(shape.parts[n].name);
    }
    return schema;
  }

  Json schemas_ = Json::object();
};

}  // namespace

std::string openapi_document() { return json_line(DocumentMaker().document()); }

}  // namespace boardlog::cli
