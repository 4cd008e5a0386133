#pragma once

// A view lists its fields once, in a function `describe(Fields&, const View&)`. Given a real view,
// that writes JSON. Given a blank one, it yields the view's `Shape`. So it must name every field
// each time, and say by `add_if` or `add_known` that one may be missing.
// Programs depend on the fields: add, never change.

#include <optional>
#include <ranges>
#include <string>
#include <tuple>
#include <typeinfo>
#include <variant>

#include "cli/views/rows.hpp"
#include "cli/views/shape.hpp"
#include "engine/core/tags.hpp"

namespace boardlog::cli {

class Fields;

template <class T>
concept Described = requires(Fields& fields, const T& view) { describe(fields, view); };

/// A value that the engine has written as JSON itself.
struct JsonText {
  std::string text;
};

class Fields {
 public:
  /// The API tells some things that would cost the command line time.
  enum class Reader : std::uint8_t { terminal, api };

  /// Given `lines`, a view that has rows sends each there as a line, and nothing else.
  explicit Fields(Reader reader, const TextSink* lines = nullptr)
      : reader_(reader), lines_(lines) {}

  [[nodiscard]] bool is_for_api() const { return reader_ == Reader::api; }
  /// Names the object in the OpenAPI document, and so in the page's types. It comes first.
  void title(std::string_view title);
  /// Explains the last field there.
  void meaning(std::string_view meaning);

  /// Makes room for a long answer, which would otherwise be held twice each time that it grows.
  void expect(std::size_t bytes) { text_.reserve(text_.size() + bytes); }

  /// An optional value that is not set is null.
  template <class T>
  void add(std::string_view name, const T& value) {
    if (shape_ != nullptr) return note(name, shape_of<T>(this), true);
    write_name(name);
    write(value);
  }
  template <class T>
  void add_if(bool is_there, std::string_view name, const T& value) {
    if (shape_ != nullptr) return note(name, shape_of<T>(this), false);
    if (is_there) add(name, value);
  }
  /// Leaves out an optional value that is not set, and text or a list that is empty.
  template <class T>
  void add_known(std::string_view name, const T& value) {
    if constexpr (is_a<std::optional, T>) {
      if (shape_ != nullptr) return note(name, shape_of<typename T::value_type>(this), false);
      if (value) add(name, *value);
    } else {
      add_if(!value.empty(), name, value);
    }
  }

  /// A field for each tag. Of a key that is repeated, it has the first value.
  void add_all(const Tags& tags);

  template <class Row>
  void add_rows(std::string_view name, const Stream<Row>& rows) {
    if (shape_ != nullptr) return note(name, {Shape::Type::list, {shape_of<Row>(this)}}, true);
    rows({[reader = reader_](const Row& row) { return json_of(row, reader); }, begin_rows(name)});
    text_ += ']';
  }
  template <class Row>
  void add_rows(std::string_view name, const std::vector<Row>& all) {
    add_rows<Row>(name, [&](const Rows<Row>& rows) {
      for (const Row& row : all) rows.add(row);
    });
  }

  /// The object, as a line. It is empty if its rows have gone to `lines`.
  std::string finish();

  /// A view as a line.
  template <class View>
  static std::string json_of(const View& view, Reader reader = Reader::terminal) {
    Fields fields(reader);
    describe(fields, view);
    return fields.finish();
  }

  template <class T>
  static Shape shape_of(const Fields* outer = nullptr);

 private:
  template <template <class...> class Template, class T>
  static constexpr bool is_a =
      requires(const T& value) { []<class... Parts>(const Template<Parts...>&) {}(value); };
  template <class T>
  static constexpr bool is_map =
      requires(const T& pairs) { std::string_view(pairs.begin()->first); };

  template <class T>
  void write(const T& value);
  void write_name(std::string_view name);
  void write_text(std::string_view text);
  void write_integer(std::int64_t number);
  void write_number(double number);
  /// Puts a comma after whatever came before in the same list or object.
  void separate();
  TextSink begin_rows(std::string_view name);

  void note(std::string_view name, Shape shape, bool is_always_there);
  static Shape shape_of_object(const std::type_info& type, const Fields* outer,
                               void (*describe_a_blank)(Fields&));

  Reader reader_;
  const TextSink* lines_;
  bool has_sent_rows_ = false;
  std::string text_ = "{";

  // Only while a shape is being found.
  Shape* shape_ = nullptr;
  const std::type_info* type_ = nullptr;
  const Fields* outer_ = nullptr;
};

template <class T>
void Fields::write(const T& value) {
  separate();
  if constexpr (Described<T>) {
    text_ += '{';
    describe(*this, value);
    text_ += '}';
  } else if constexpr (std::is_same_v<T, bool>) {
    text_ += value ? "true" : "false";
  } else if constexpr (std::is_floating_point_v<T>) {
    write_number(value);
  } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
    write_integer(static_cast<std::int64_t>(value));
  } else if constexpr (std::is_convertible_v<T, std::string_view>) {
    write_text(value);
  } else if constexpr (std::is_same_v<T, Tags>) {
    text_ += '{';
    add_all(value);
    text_ += '}';
  } else if constexpr (std::is_same_v<T, JsonText>) {
    text_ += value.text;
  } else if constexpr (std::is_same_v<T, std::monostate>) {
    text_ += "null";
  } else if constexpr (is_a<std::optional, T>) {
    value ? write(*value) : write(std::monostate());
  } else if constexpr (is_a<std::variant, T>) {
    std::visit([this](const auto& held) { this->write(held); }, value);
  } else if constexpr (is_a<std::tuple, T>) {
    text_ += '[';
    std::apply([this](const auto&... parts) { (this->write(parts), ...); }, value);
    text_ += ']';
  } else if constexpr (is_map<T>) {
    text_ += '{';
    for (const auto& [key, item] : value) add(key, item);
    text_ += '}';
  } else {
    text_ += '[';
    for (const auto& item : value) write(item);
    text_ += ']';
  }
}

template <class T>
Shape Fields::shape_of(const Fields* outer) {
  using enum Shape::Type;
  const auto parts_of = [outer]<template <class...> class List, class... Parts>(List<Parts...>*) {
    return std::vector<Shape>{shape_of<Parts>(outer)...};
  };
  if constexpr (Described<T>) {
    return shape_of_object(typeid(T), outer, [](Fields& fields) { describe(fields, T{}); });
  } else if constexpr (std::is_arithmetic_v<T> || std::is_enum_v<T>) {
    return {std::is_same_v<T, bool> ? boolean : (std::is_floating_point_v<T> ? number : integer)};
  } else if constexpr (std::is_convertible_v<T, std::string_view>) {
    return {text};
  } else if constexpr (std::is_same_v<T, Tags>) {
    return {map, {{text}}, "Tags"};
  } else if constexpr (std::is_same_v<T, JsonText> || std::is_same_v<T, std::monostate>) {
    return {};
  } else if constexpr (is_a<std::optional, T>) {
    Shape shape = shape_of<typename T::value_type>(outer);
    shape.may_be_null = true;
    return shape;
  } else if constexpr (is_a<std::variant, T> || is_a<std::tuple, T>) {
    return {is_a<std::tuple, T> ? tuple : one_of, parts_of(static_cast<T*>(nullptr))};
  } else if constexpr (is_map<T>) {
    return {map, {shape_of<typename T::value_type::second_type>(outer)}};
  } else {
    return {list, {shape_of<std::ranges::range_value_t<T>>(outer)}};
  }
}

/// For a field that is null, rather than empty or 0, where nothing is known.
template <class T>
std::optional<T> or_null(const T& value) {
  return value == T{} ? std::nullopt : std::optional(value);
}

}  // namespace boardlog::cli
