// The one list of operations, in the order of the help. Each is in the file of its name.

#include <array>

#include "cli/operations/declaration.hpp"

namespace boardlog::cli {

constexpr std::array operations{
    &declaration_of<struct Import>,
    &declaration_of<struct List>,
    &declaration_of<struct Show>,
    &declaration_of<struct Final>,
    &declaration_of<struct Log>,
    &declaration_of<struct ShowTree>,
    &declaration_of<struct Judge>,
    &declaration_of<struct Search>,
    &declaration_of<struct Explore>,
    &declaration_of<struct Deviations>,
    &declaration_of<struct ShowGaps>,
    &declaration_of<struct Stats>,
    &declaration_of<struct Review>,
    &declaration_of<struct Puzzles>,
    &declaration_of<struct ShowCrosstable>,
    &declaration_of<struct ListTournaments>,
    &declaration_of<struct ShowRound>,
    &declaration_of<struct Players>,
    &declaration_of<struct Patterns>,
    &declaration_of<struct Index>,
    &declaration_of<struct Export>,
    &declaration_of<struct Convert>,
    &declaration_of<struct Split>,
    &declaration_of<struct NewGame>,
    &declaration_of<struct Append>,
    &declaration_of<struct Undo>,
    &declaration_of<struct SetTags>,
    &declaration_of<struct Remove>,
    &declaration_of<struct Fork>,
    &declaration_of<struct Annotate>,
    &declaration_of<struct Branch>,
    &declaration_of<struct Promote>,
    &declaration_of<struct Prune>,
    &declaration_of<struct MergeGames>,
    &declaration_of<struct Replace>,
    &declaration_of<struct EditGame>,
    &declaration_of<struct Restore>,
    &declaration_of<struct Collect>,
    &declaration_of<struct Collections>,
    &declaration_of<struct Retag>,
    &declaration_of<struct Rename>,
    &declaration_of<struct Names>,
    &declaration_of<struct Duplicates>,
    &declaration_of<struct MergeDuplicates>,
    &declaration_of<struct History>,
    &declaration_of<struct Versions>,
    &declaration_of<struct ShowChange>,
    &declaration_of<struct Revert>,
    &declaration_of<struct Analyse>,
    &declaration_of<struct Events>,
    &declaration_of<struct Check>,
    &declaration_of<struct Rebuild>,
    &declaration_of<struct Backup>,
    &declaration_of<struct Recover>,
    &declaration_of<struct RepairGames>,
    &declaration_of<struct Preview>,
    &declaration_of<struct Reach>,
    &declaration_of<struct SetUp>,
    &declaration_of<struct Kinds>,
};

Catalogue all_operations() { return operations; }

}  // namespace boardlog::cli
