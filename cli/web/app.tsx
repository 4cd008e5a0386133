// The application of `boardlog serve`.
import { createRoot } from "react-dom/client";
import "./ui/base.css";
import { urlOf } from "./api/request";
import { App } from "./shell/App";
import { amend } from "./ui/address";

// The server has made a cookie of the token, which must not travel on in shared links.
const query = new URLSearchParams(location.search);
if (query.has("token")) amend(urlOf(location.pathname, { token: null }, query));

createRoot(document.getElementById("root") as HTMLElement).render(<App />);
