#include "engine/recover.hpp"

#include "cli/operations/log_input.hpp"
#include "cli/operations/operation.hpp"
#include "cli/views/mending_report.hpp"

namespace boardlog {

void describe(cli::Fields& fields, const Recovery& recovery) {
  std::vector<std::pair<std::string_view, decltype(Possibilities::contents)>> squares;
  squares.reserve(recovery.squares.size());
  for (const Possibilities& square : recovery.squares)
    squares.emplace_back(square.square, square.contents);
  fields.add("start", recovery.start.fen());
  fields.add("squares", squares);
}

}  // namespace boardlog

namespace boardlog::cli {

struct Recovered {
  Stream<Recovery> fragments;
};

void describe(Fields& fields, const Recovered& view) {
  fields.add_rows("fragments", view.fragments);
}

struct Recover : Operation<Recovered> {
  LogFile file;

  Parameters parameters() override {
    return {parameter("file", "FILE", "The log; by default standard input", file.path).argument(),
            encoding_parameter(file.encoding)};
  }

  Recovered run(Context& context) override {
    return {[this, &context](const Rows<Recovery>& rows) {
      for_each_log(file, {}, [&](const std::string& name, const WrittenGame& game) {
        const auto recovery = recover(game);
        recovery ? rows.add(*recovery) : context.report(refusal_of(name, game, recovery.error()));
      });
    }};
  }

  void display(const Recovered& view, Context& /*context*/) override {
    std::string gap;
    view.fragments(
        {[&](const Recovery& found) { return std::exchange(gap, "\n") + text_of(found); },
         print_styled});
  }
};

template <>
Declaration declaration_of<Recover>() {
  return {.command = "recover",
          .summary = "Tell what a fragment proves about its lost start",
          .example = "recover fragment.log",
          .formats = "text json",
          .make = make<Recover>};
}

}  // namespace boardlog::cli
