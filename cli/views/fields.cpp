#include "cli/views/fields.hpp"

#include <algorithm>

#include "engine/core/supervisor.hpp"
#include "engine/logs/jsonl/json.hpp"
#include "engine/text/ascii.hpp"

namespace boardlog::cli {

void Fields::title(std::string_view title) {
  if (shape_ != nullptr) shape_->title = title;
}

void Fields::meaning(std::string_view meaning) {
  if (shape_ != nullptr) shape_->parts.back().meaning = meaning;
}

void Fields::separate() {
  if (!contains("{[:,", text_.back())) text_ += ',';
}

void Fields::write_name(std::string_view name) {
  separate();
  write_text(name);
  text_ += ':';
}

void Fields::write_text(std::string_view text) {
  const auto needs_no_escape = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
  if (std::ranges::all_of(text, needs_no_escape)) {
    text_.append(1, '"').append(text) += '"';
  } else {
    text_ += trim(json_line(text));
  }
}

void Fields::write_integer(std::int64_t number) { text_ += std::to_string(number); }

void Fields::write_number(double number) { text_ += Json(number).dump(); }

void Fields::add_all(const Tags& tags) {
  std::vector<std::string_view> keys;
  for (const Tag tag : tags) {
    if (std::ranges::find(keys, tag.key) == keys.end()) add(keys.emplace_back(tag.key), tag.value);
  }
}

TextSink Fields::begin_rows(std::string_view name) {
  write_name(name);
  text_ += '[';
  has_sent_rows_ = lines_ != nullptr;
  if (has_sent_rows_) return *lines_;
  return [this](std::string_view line) {
    check_in();
    separate();
    text_ += trim(line);
  };
}

std::string Fields::finish() { return has_sent_rows_ ? "" : std::move(text_.append("}\n")); }

void Fields::note(std::string_view name, Shape shape, bool is_always_there) {
  shape.name = name;
  shape.is_always_there = is_always_there;
  shape_->parts.push_back(std::move(shape));
}

Shape Fields::shape_of_object(const std::type_info& type, const Fields* outer,
                              void (*describe_a_blank)(Fields&)) {
  for (const Fields* around = outer; around != nullptr; around = around->outer_) {
    if (*around->type_ == type) return {Shape::Type::again, {}, around->shape_->title};
  }
  Shape shape{Shape::Type::object};
  Fields fields(Reader::api);
  fields.shape_ = &shape;
  fields.type_ = &type;
  fields.outer_ = outer;
  describe_a_blank(fields);
  return shape;
}

}  // namespace boardlog::cli
