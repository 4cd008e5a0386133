#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "cli/app/question.hpp"
#include "cli/args/command.hpp"
#include "cli/serve/site.hpp"
#include "engine/logs/jsonl/json.hpp"

namespace boardlog::serve {

inline constexpr std::string_view json_type = "application/json";
inline constexpr std::uint64_t most_json_bytes = 1U << 20U;

/// A request to one route, and what it may use. Its refusals are thrown as `cli::Refused`.
class Call {
 public:
  Call(const Site& site, http::Exchange& exchange, std::int64_t number, bool writes)
      : site_(site), exchange_(exchange), number_(number), writes_(writes) {}
  Call(const Call&) = delete;
  Call& operator=(const Call&) = delete;
  ~Call();

  /// Gives the options the query's parameters, and the members of a JSON body.
  void read(const std::vector<cli::Option>& options, bool takes_json);

  [[nodiscard]] const Site& site() const { return site_; }
  [[nodiscard]] http::Exchange& exchange() const { return exchange_; }

  /// The number in the path.
  [[nodiscard]] std::int64_t number() const { return number_; }
  [[nodiscard]] GameId id() const { return GameId{number_}; }

  /// It waits for a lock only so long, and a read stops when its client has gone.
  [[nodiscard]] Store open() const;
  Store& store();

  /// With the site's book of openings.
  app::Question with_book(app::Question question) const;
  Selection selection_of(const app::Question& question);

  /// What the answer should mention, though it was not refused.
  void note(const std::vector<Refusal>& warnings);
  [[nodiscard]] Json with_warnings(Json object) const;

 private:
  const Site& site_;
  http::Exchange& exchange_;
  std::int64_t number_;
  bool writes_;
  std::optional<Store> store_;
  std::vector<std::string> warnings_;
};

/// "expect-version" for "--expect-version,--expected".
std::string name_of(const cli::Option& option);

/// The objects of some JSON lines, as an array.
Json objects_in(std::string_view lines);

}  // namespace boardlog::serve
