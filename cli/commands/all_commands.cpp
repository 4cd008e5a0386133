#include "cli/commands/all_commands.hpp"

#include <array>

namespace boardlog::cli {

// Each is defined in the file of its name.
extern const CommandEntry import_command, list_command, show_command, final_command, log_command,
    view_command, judge_command, search_command, explore_command, stats_command, crosstable_command,
    patterns_command, index_command, export_command, new_command, append_command, undo_command,
    tag_command, remove_command, fork_command, annotate_command, replace_command, edit_command,
    restore_command, retag_command, rename_command, names_command, duplicates_command,
    history_command, revert_command, analyse_command, events_command, check_command,
    rebuild_command, backup_command, recover_command, repair_command, serve_command,
    convert_command, split_command;

std::span<const CommandEntry* const> all_commands() {
  static constexpr std::array commands{
      &import_command,   &list_command,    &show_command,       &final_command,
      &log_command,      &view_command,    &serve_command,      &judge_command,
      &search_command,   &explore_command, &stats_command,      &crosstable_command,
      &patterns_command, &index_command,   &export_command,     &convert_command,
      &split_command,    &new_command,     &append_command,     &undo_command,
      &tag_command,      &remove_command,  &fork_command,       &annotate_command,
      &replace_command,  &edit_command,    &restore_command,    &retag_command,
      &rename_command,   &names_command,   &duplicates_command, &history_command,
      &revert_command,   &analyse_command, &events_command,     &check_command,
      &rebuild_command,  &backup_command,  &recover_command,    &repair_command};
  return commands;
}

}  // namespace boardlog::cli
