// The application of `boardlog serve`.
import { createRoot } from "react-dom/client";
import "./ui/base.css";
import { enter } from "./api/access";
import { urlOf } from "./api/request";
import { App } from "./shell/App";
import { amend } from "./ui/address";

const root = createRoot(document.getElementById("root") as HTMLElement);
const show = () => root.render(<App />);

const query = new URLSearchParams(location.search);
const key = query.get("token");
if (key === null) {
  show();
} else {
  amend(urlOf(location.pathname, { token: null }, query));
  // A spent key, as from the history, leaves the browser with the pass that it had.
  enter(key).then(show, show);
}
