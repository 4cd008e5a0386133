#include <csignal>

#include "cli/system/interruption.hpp"
#include "cli/terminal/parser.hpp"

namespace boardlog::cli {
namespace {

Exit run(int argc, const char* const* argv) {
  Session session;
  try {
    const auto parsed = parse(argc, argv, session);
    const auto* operation = std::get_if<std::unique_ptr<AnyOperation>>(&parsed);
    if (operation != nullptr) (*operation)->answer(session);
    flush_output();
    return operation != nullptr ? session.status() : std::get<Exit>(parsed);
  } catch (const ClosedPipe&) {
    return Exit::done;
  } catch (const Interrupted&) {
    session.end_progress();
    tell("Interrupted: no file was made.");
    return Exit::interrupted;
  } catch (const Refused& error) {
    return session.fail(error.refusal);
  } catch (const Damage& error) {
    session.fail({error.what(), Code::damaged});
    tell("Run `boardlog check` to see all that is damaged.");
    return Exit::failed;
  } catch (const std::exception& error) {
    return session.fail({error.what(), Code::storage_failed});
  }
}

}  // namespace
}  // namespace boardlog::cli

int main(int argc, char** argv) {
  // A closed pipe and a file size limit then come as errors of the write, which can be handled.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  return static_cast<int>(boardlog::cli::run(argc, argv));
}
