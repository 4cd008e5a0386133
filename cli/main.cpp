#include <csignal>
#include <cstdlib>
#include <exception>

#include "cli/args/parser.hpp"
#include "cli/commands/all_commands.hpp"
#include "cli/terminal/console.hpp"
#include "cli/terminal/interruption.hpp"

namespace boardlog::cli {
namespace {

Exit run(int argc, const char* const* argv) {
  const char* named = std::getenv("BOARDLOG_DB");
  Context context{.database = named != nullptr && *named != '\0' ? named : "boardlog.db"};
  const auto parsed = parse(argc, argv, all_commands(), context);
  const auto* command = std::get_if<std::unique_ptr<Command>>(&parsed);
  const Exit status = command != nullptr ? (*command)->run(context) : std::get<Exit>(parsed);
  flush_output();
  return status;
}

Exit run_and_report(int argc, const char* const* argv) {
  try {
    return run(argc, argv);
  } catch (const ClosedPipe&) {
    return Exit::done;
  } catch (const Interrupted&) {
    tell("Interrupted: no file was made.");
    return Exit::interrupted;
  } catch (const Refused& error) {
    return report(error.refusal);
  } catch (const Damage& error) {
    report({error.what(), Code::damaged});
    tell("Run `boardlog check` to see all that is damaged.");
    return Exit::failed;
  } catch (const std::exception& error) {
    return report({error.what(), Code::storage_failed});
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
