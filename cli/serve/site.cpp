#include "cli/serve/site.hpp"

#include <fmt/core.h>

#include "cli/formats/web_files.hpp"
#include "cli/serve/call.hpp"
#include "cli/serve/guard.hpp"
#include "cli/serve/request.hpp"
#include "cli/system/refused.hpp"

namespace boardlog::cli {
namespace {

unsigned status_of(Code code) {
  switch (code) {
    case Code::unauthorized:
      return 401;
    case Code::forbidden:
      return 403;
    case Code::no_database:
    case Code::no_such_game:
    case Code::no_such_route:
    case Code::removed:
      return 404;
    case Code::version_conflict:
      return 409;
    case Code::past_limit:
      return 413;
    case Code::illegal_move:
      return 422;
    case Code::damaged:
      return 500;
    case Code::engine_failed:
    case Code::storage_failed:
      return 503;
    default:
      return 400;
  }
}

void send_refusal(http::Exchange& exchange, const Refusal& refusal) {
  // A stream that has begun is left unended, which tells its reader.
  if (exchange.has_responded()) return;
  if (refusal.code == Code::unauthorized) exchange.add_header("WWW-Authenticate", "Bearer");
  if (exchange.header("Accept").starts_with("text/html"))
    return exchange.respond(status_of(refusal.code), "text/plain; charset=utf-8",
                            fmt::format("boardlog: {}\n", refusal.message));
  exchange.respond(status_of(refusal.code), content_type_of(Delivery::object),
                   Fields::json_of(refusal));
}

/// Every view's address gives the same document, and its script shows the view. These hold nothing
/// of the archive, so they need no token.
void send_application(http::Exchange& exchange) {
  if (exchange.path() == "/app.js")
    return exchange.respond(200, "text/javascript; charset=utf-8", application_files.script);
  if (exchange.path() == "/app.css")
    return exchange.respond(200, "text/css; charset=utf-8", application_files.style);
  exchange.respond(200, "text/html; charset=utf-8",
                   fmt::format(R"({}<link rel="stylesheet" href="/app.css">
<script src="/app.js" defer></script>
</head>
<body><div id="root"><noscript>boardlog needs JavaScript.</noscript></div></body>
</html>
)",
                               document_head));
}

/// What the client is told of the exception that is being handled, unless the client has gone.
Refusal refusal_for_exception() {
  try {
    throw;
  } catch (const http::ClientGone&) {
    throw;
  } catch (const Refused& error) {
    return error.refusal;
  } catch (const Damage& error) {
    return {error.what(), Code::damaged};
  } catch (const std::exception& error) {
    return {error.what(), Code::storage_failed};
  }
}

void dispatch(const Site& site, http::Exchange& exchange) {
  or_refuse(exchange.read_head());
  or_refuse(check_origin(site, exchange));
  clear_old_cookies(exchange);
  if (exchange.method() == "GET" && !exchange.path().starts_with("/api/"))
    return send_application(exchange);
  or_refuse(admit(site, exchange));
  std::string id;
  const Declaration& route = Request::route_for(exchange, id);
  if (route.writes && site.is_read_only)
    throw Refused({"this server is read-only", Code::forbidden});
  Request request(route);
  request.read(exchange, id);
  Call call(site, exchange, route);
  try {
    request.operation().answer(call);
  } catch (...) {
    call.break_off(site.shown(refusal_for_exception()));
    throw;
  }
}

}  // namespace

Refusal Site::shown(Refusal refusal) const {
  if (!is_public()) return refusal;
  const std::optional<std::int64_t> id = refusal.facts.id;
  switch (refusal.code) {
    case Code::damaged:
      return {id ? fmt::format("game {} is damaged", *id) : "the database is damaged",
              refusal.code,
              {.id = id}};
    case Code::no_database:
    case Code::storage_failed:
    case Code::unreadable_file:
      return {"the archive cannot be read just now", refusal.code};
    case Code::engine_failed:
      return {"the engine is missing, busy or has failed", refusal.code};
    case Code::not_installed:
      return {"this server lacks the optional part that is needed", refusal.code};
    default:
      return refusal;
  }
}

void answer_request(const Site& site, http::Exchange& exchange) {
  exchange.add_header("Content-Security-Policy",
                      "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri "
                      "'none'; form-action 'self'; frame-ancestors 'none'");
  exchange.add_header("X-Content-Type-Options", "nosniff");
  exchange.add_header("Cross-Origin-Resource-Policy", "same-origin");
  exchange.add_header("Referrer-Policy", "same-origin");
  exchange.add_header("Cache-Control", "no-store");
  try {
    dispatch(site, exchange);
  } catch (...) {
    send_refusal(exchange, site.shown(refusal_for_exception()));
  }
}

}  // namespace boardlog::cli
