#include <csignal>
#include <cstdio>
#include <filesystem>
#include <limits>
#include <thread>

#include <fmt/core.h>
#include <malloc.h>

#include "cli/app/books.hpp"
#include "cli/args/filter_options.hpp"
#include "cli/serve/site.hpp"
#include "cli/serve/upload.hpp"
#include "cli/terminal/console.hpp"

namespace boardlog::cli {
namespace {

/// Whatever was acknowledged is on the disk, so there is no work to finish.
void exit_on_signals() {
  sigset_t signals;
  ::sigemptyset(&signals);
  for (const int number : {SIGINT, SIGTERM}) ::sigaddset(&signals, number);
  // Under nohup, a hang-up stays ignored.
  if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN) {
    std::signal(SIGHUP, SIG_DFL);
    ::sigaddset(&signals, SIGHUP);
  }
  ::pthread_sigmask(SIG_BLOCK, &signals, nullptr);
  std::thread([signals] {
    int number = 0;
    ::sigwait(&signals, &number);
    serve::Upload::clear_up_and_exit();
  }).detach();
}

/// The server goes on even if no one reads its output any more.
void print_address(const std::string& address) {
  std::puts(address.c_str());
  std::fflush(stdout);
}

class Serve : public Command {
 public:
  std::vector<Option> options() override {
    return {number_option<std::uint16_t>("--port", "N", "By default 8642; 0 takes a free one",
                                         port_, 0, std::numeric_limits<std::uint16_t>::max()),
            text_option("--listen", "ADDRESS",
                        "By default 127.0.0.1, which only this machine can reach", address_),
            texts_option("--host", "NAME", "A name by which clients reach it, such as a proxy's",
                         site_.host_names),
            flag_option("--read-only", "Refuse every change", site_.is_read_only),
            flag_option("--public", "With --read-only, ask for no token", is_public_),
            openings_option(books_),
            engine_option(site_.engine.program)};
  }

  Exit run(const Context& context) override {
    if (is_public_ && !site_.is_read_only)
      throw Refused({"--public goes with --read-only", Code::usage});
    site_.database = context.database;
    site_.threads = context.threads;
    const std::string token = is_public_ ? "" : or_refuse(serve::choose_token());
    site_.book = or_refuse(app::read_book(books_));
    const http::Socket listener = or_refuse(http::Socket::listen(address_, port_));
    const bool must_exist = site_.is_read_only || std::filesystem::exists(context.database);
    {
      // A file that is no database is refused now, rather than at each request.
      Store store = must_exist ? context.open() : context.store_maker()();
      last_event(store);
    }

    site_.writers = serve::WriterWatch(context.database);
    exit_on_signals();
    // Each thread would otherwise keep memory of its own.
    ::mallopt(M_ARENA_MAX, 2);
    auto [host, port] = listener.own_address();
    if (host == "0.0.0.0" || host == "[::]") host = "localhost";
    const std::string address = fmt::format("http://{}:{}/", host, port);
    if (is_public_) {
      print_address(address);
      tell("Open that address in a browser. Ctrl-C stops the server.");
    } else {
      site_.keys = std::make_shared<serve::Keys>(token, port, [&](const std::string& invitation) {
        print_address(address + "?token=" + invitation);
      });
      tell("Open that address in a browser. It lets one browser in, and then the next is printed.");
      tell("Ctrl-C stops the server.");
    }
    http::serve_connections(listener,
                            [&](http::Exchange& exchange) { serve::answer(site_, exchange); });
  }

 private:
  serve::Site site_{.engine = {.depth = 24, .seconds = 10}};
  std::uint16_t port_ = 8642;
  std::string address_ = "127.0.0.1";
  bool is_public_ = false;
  std::vector<std::string> books_;
};

}  // namespace

extern const CommandEntry serve_command{
    "serve", "Show the archive in a browser, and answer programs over HTTP",
    "boardlog serve --port 8080", make_command<Serve>};

}  // namespace boardlog::cli
