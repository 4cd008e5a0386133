#include "cli/command.hpp"

#include "cli/console.hpp"
#include "cli/options.hpp"

namespace boardlog::cli {

// Each is defined in the file of its name under commands/.
extern const CommandEntry import_command, list_command, show_command, final_command, log_command,
    view_command, judge_command, search_command, explore_command, index_command, export_command,
    new_command, append_command, undo_command, tag_command, remove_command, fork_command,
    events_command, check_command, rebuild_command, backup_command, recover_command, repair_command;

std::span<const CommandEntry* const> all_commands() {
  static constexpr std::array commands{
      &import_command, &list_command,    &show_command,   &final_command,   &log_command,
      &view_command,   &judge_command,   &search_command, &explore_command, &index_command,
      &export_command, &new_command,     &append_command, &undo_command,    &tag_command,
      &remove_command, &fork_command,    &events_command, &check_command,   &rebuild_command,
      &backup_command, &recover_command, &repair_command};
  return commands;
}

namespace {

StoreOptions store_options(unsigned threads) {
  return {.threads = threads, .on_long_wait = [] {
            tell("boardlog: waiting for another process to release the database");
          }};
}

}  // namespace

std::vector<Option> Context::options() {
  constexpr unsigned most_threads = 1024;
  return {text_option("--db", "FILE", "The database; by default $BOARDLOG_DB, or else boardlog.db",
                      database),
          number_option<unsigned>("--threads", "N",
                                  "Threads for work on many games; by default one for each core",
                                  threads, 1, most_threads)};
}

Store Context::open() const { return or_refuse(Store::open(database, store_options(threads))); }

Store Context::open_or_create() const {
  return Store::open_or_create(database, store_options(threads));
}

}  // namespace boardlog::cli
