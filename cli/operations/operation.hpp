#pragma once

#include "cli/operations/context.hpp"
#include "cli/operations/declaration.hpp"
#include "cli/operations/usual_parameters.hpp"
#include "cli/system/console.hpp"

namespace boardlog::cli {

/// Made anew for each request. Its parameters write into its own members.
class AnyOperation {
 public:
  AnyOperation() = default;
  AnyOperation(const AnyOperation&) = delete;
  AnyOperation& operator=(const AnyOperation&) = delete;
  virtual ~AnyOperation() = default;

  virtual Parameters parameters() { return {}; }
  /// Runs it, and gives its view to the context in the format that is wanted.
  virtual void answer(Context& context) = 0;
  [[nodiscard]] virtual Shape shape() const { return {}; }
};

/// An operation that answers with a `View`. It is refused by throwing `Refused`.
template <class View>
class Operation : public AnyOperation {
 public:
  virtual View run(Context& context) = 0;

  /// Prints the view in the terminal, in any format but JSON.
  virtual void display(const View& view, Context& context) {
    if constexpr (requires { text_of(view); }) {
      print_styled(text_of(view));
    } else {
      send(view, context);
    }
  }

  void answer(Context& context) override {
    const View view = run(context);
    context.format() == "json" ? send(view, context) : display(view, context);
  }

  [[nodiscard]] Shape shape() const override { return Fields::shape_of<View>(); }

 private:
  static void send(const View& view, Context& context) {
    context.send([&](Fields& fields) { describe(fields, view); });
  }
};

template <class T>
std::unique_ptr<AnyOperation> make() {
  return std::make_unique<T>();
}

}  // namespace boardlog::cli
