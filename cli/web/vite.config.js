// The development server, which passes the API on to a `boardlog serve` that is running.
const target = process.env.BOARDLOG_SERVER ?? "http://127.0.0.1:8642";

// The pattern leaves out the sources in api/.
export default { server: { proxy: { "^/api/(?![^?]*\\.ts)": { target } } } };
