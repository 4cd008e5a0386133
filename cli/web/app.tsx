// The application of `boardlog serve`.
import { QueryClientProvider } from "@tanstack/react-query";
import "./ui/base.css";
import { enter } from "./api/access";
import { queryClient } from "./api/queries";
import { ignoreSecondClicks } from "./api/secondClicks";
import { urlOf } from "./model/query";
import { App } from "./shell/App";
import { amend } from "./ui/address";
import { mount } from "./ui/mount";

const show = () =>
  mount(
    <QueryClientProvider client={queryClient}>
      <App />
    </QueryClientProvider>,
  );

ignoreSecondClicks();
const query = new URLSearchParams(location.search);
const key = query.get("token");
if (key === null) {
  show();
} else {
  amend(urlOf(location.pathname, { token: null }, query));
  // A spent key, as from the history, leaves the browser with the pass that it had.
  enter(key).then(show, show);
}
