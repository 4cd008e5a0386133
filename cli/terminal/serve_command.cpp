#include <csignal>
#include <cstdio>
#include <filesystem>
#include <thread>

#include <fmt/core.h>
#include <malloc.h>

#include "cli/operations/files/reading_logs.hpp"
#include "cli/operations/files/watching.hpp"
#include "cli/serve/site.hpp"
#include "cli/system/console.hpp"
#include "cli/system/scratch_file.hpp"
#include "cli/terminal/commands.hpp"
#include "cli/terminal/session.hpp"

namespace boardlog::cli {
namespace {

/// Whatever was acknowledged is on the disk, so only a watch has work to finish.
void exit_on_signals(const std::shared_ptr<Watching>& watching) {
  sigset_t signals;
  ::sigemptyset(&signals);
  for (const int number : {SIGINT, SIGTERM}) ::sigaddset(&signals, number);
  // Under nohup, a hang-up stays ignored.
  if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN) {
    std::signal(SIGHUP, SIG_DFL);
    ::sigaddset(&signals, SIGHUP);
  }
  ::pthread_sigmask(SIG_BLOCK, &signals, nullptr);
  std::thread([signals, watching] {
    int number = 0;
    ::sigwait(&signals, &number);
    if (watching) watching->halt();
    ScratchFile::clear_up_and_exit();
  }).detach();
}

/// The server goes on even if no one reads its output any more.
void print_address(const std::string& address) {
  std::puts(address.c_str());
  std::fflush(stdout);
}

struct Serve : AnyOperation {
  Site site{.engine = {.depth = 24, .seconds = 10}};
  std::uint16_t wanted_port = 8642;
  std::string interface = "127.0.0.1";
  bool is_public = false;
  std::vector<std::string> books;
  bool watches = false;
  std::vector<std::string> watched;
  ImportOptions reading;

  Parameters parameters() override {
    return {parameter("port", "N", "By default 8642; 0 takes a free one", wanted_port)
                .between(0, UINT16_MAX),
            parameter("listen", "ADDRESS",
                      "By default 127.0.0.1, which only this machine can reach", interface),
            parameter("host", "NAME", "A name by which clients reach it, such as a proxy's",
                      site.host_names),
            flag("read-only", "Refuse every change", site.is_read_only),
            flag("public", "With ‹read-only›, ask for no token", is_public),
            flag("watch", "Update the games from ‹file› at every change, also with ‹read-only›",
                 watches),
            parameter("file", "FILE", "The files or folders to watch", watched).argument(),
            parameter("game", "GAME", "Read every watched log as this game", reading.game),
            encoding_parameter(reading.encoding),
            pieces_parameter(reading.piece_letters),
            openings_parameter(books),
            engine_parameter(site.engine.program)};
  }

  void answer(Context& context) override {
    if (is_public && !site.is_read_only) misuse("‹public› goes with ‹read-only›");
    if (watches == watched.empty()) misuse("‹watch› and its files or folders go together");
    site.database = dynamic_cast<Session&>(context).database();
    site.threads = context.threads();
    const std::string token = is_public ? "" : or_refuse(choose_token());
    site.book = context.book(books);
    const http::Listener listener = or_refuse(http::Listener::open(interface, wanted_port));
    const auto watching = watches ? std::make_shared<Watching>(watched, reading, context) : nullptr;
    if (watching) tell(summary_of(watching->begin()));
    // A file that is no database is refused now, rather than at each request.
    last_event(context.open(!site.is_read_only && !std::filesystem::exists(site.database)));
    context.close_store();
    site.writers = WriterWatch(site.database);
    exit_on_signals(watching);
    // Each thread would otherwise keep memory of its own.
    ::mallopt(M_ARENA_MAX, 2);
    site.changes = ChangeWatch::start(site.database);
    if (watching)
      std::thread([watching] { watching->follow([](const ImportReport&) {}); }).detach();
    auto [host, port] = listener.own_address();
    if (host == "0.0.0.0" || host == "[::]") host = "localhost";
    const std::string address = fmt::format("http://{}:{}/", host, port);
    if (is_public) {
      print_address(address);
      tell("Open that address in a browser. Ctrl-C stops the server.");
    } else {
      site.keys = std::make_shared<Keys>(token, port, [&](const std::string& invitation) {
        print_address(address + "?token=" + invitation);
      });
      tell("Open that address in a browser. It lets one browser in, and then the next is printed.");
      tell("Ctrl-C stops the server.");
    }
    http::serve_connections(listener,
                            [&](http::Exchange& exchange) { answer_request(site, exchange); });
  }
};

}  // namespace

Declaration serve_command() {
  return {.command = "serve",
          .summary = "Show the archive in a browser, and answer programs over HTTP",
          .example = "serve --port 8080",
          .make = make<Serve>};
}

}  // namespace boardlog::cli
