#include <csignal>
#include <cstdlib>
#include <exception>

#include "cli/console.hpp"
#include "cli/parser.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog::cli {
namespace {

Exit run(int argc, const char* const* argv) {
  const char* named = std::getenv("BOARDLOG_DB");
  Context context{.database = named != nullptr && *named != '\0' ? named : "boardlog.db"};
  const auto parsed = parse(argc, argv, context);
  const auto* command = std::get_if<std::unique_ptr<Command>>(&parsed);
  const Exit status = command != nullptr ? (*command)->run(context) : std::get<Exit>(parsed);
  flush_output();
  return status;
}

Exit report(const std::exception& error, Exit status, std::string_view advice = "") {
  tell("boardlog: " + printable(error.what()) + std::string(advice));
  return status;
}

Exit run_and_report(int argc, const char* const* argv) {
  try {
    return run(argc, argv);
  } catch (const ClosedPipe&) {
    return Exit::done;
  } catch (const Refused& error) {
    return report(error, Exit::refused);
  } catch (const UsageError& error) {
    return report(error, Exit::usage);
  } catch (const Damage& error) {
    return report(error, Exit::failed, "\nRun `boardlog check` to see all that is damaged.");
  } catch (const std::exception& error) {
    return report(error, Exit::failed);
  }
}

}  // namespace
}  // namespace boardlog::cli

int main(int argc, char** argv) {
  // A closed pipe and a file size limit then come as errors of the write, which can be handled.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  return static_cast<int>(boardlog::cli::run_and_report(argc, argv));
}
