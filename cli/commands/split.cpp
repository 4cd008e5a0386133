#include "cli/app/splitting.hpp"
#include "cli/args/options.hpp"
#include "cli/terminal/interruption.hpp"
#include "cli/terminal/output_folder.hpp"
#include "engine/text/counts.hpp"

namespace boardlog::cli {
namespace {

class Split : public Command {
 public:
  std::vector<Option> options() override {
    return {
        text_option("FILE", "FILE", "A file of logs; - is standard input", request_.file.path)
            .required(),
        number_option<std::uint64_t>("--games", "N", "How many go in a shard", request_.games, 1)
            .required(),
        text_option("-o,--output", "DIR", "The folder for the shards", folder_).required(),
        text_option("--name", "NAME", "How the shards' names begin; by default as the file's",
                    request_.name),
        encoding_option(request_.file.encoding)};
  }

  Exit run(const Context& /*context*/) override {
    OutputFolder folder(folder_);
    const auto done = app::split_file(request_, folder.sink());
    end_if_interrupted();
    const app::SplitView view = or_refuse(done);
    folder.finish();
    print_line("Split " + counted(view.games, "game") + " into " + counted(view.shards, "shard") +
               '.');
    return Exit::done;
  }

 private:
  app::SplitRequest request_;
  std::string folder_;
};

}  // namespace

extern const CommandEntry split_command{"split", "Cut a file between games into compressed shards",
                                        "boardlog split lichess.pgn.zst --games 500000 -o shards",
                                        make_command<Split>};

}  // namespace boardlog::cli
