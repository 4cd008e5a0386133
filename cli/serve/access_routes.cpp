// How a browser gets in: see keys.hpp. A public server has no secret to give.
#include "cli/serve/guard.hpp"
#include "cli/serve/route.hpp"

namespace boardlog::serve {
namespace {

struct Pass : Route {
  Json answer(Call& call) override {
    const auto& keys = call.site().keys;
    return {{"token", keys ? keys->trade(secret_of(call.exchange())) : ""}};
  }
};

struct Ticket : Route {
  Json answer(Call& call) override {
    const auto& keys = call.site().keys;
    return {{"token", keys ? keys->issue_ticket() : ""}};
  }
};

}  // namespace

Routes access_routes() {
  return {{.method = "POST",
           .path = "/api/pass",
           .summary = "A token for a browser to keep; a printed key that asks for it is spent",
           .schema = "Secret",
           .make = make<Pass>,
           .writes = false},
          {.method = "POST",
           .path = "/api/ticket",
           .summary = "A token for one GET within a minute, to be given as the parameter `token`",
           .schema = "Secret",
           .make = make<Ticket>,
           .writes = false}};
}

}  // namespace boardlog::serve
