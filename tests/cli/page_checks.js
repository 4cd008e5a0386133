// Works the exported page as a person would, and writes what it sees into a <pre> for page_test.cpp.
"use strict";
(() => {
  const seen = [];
  const get = (id) => document.getElementById(id);
  const position = () => `${get("status").textContent}, ${document.querySelectorAll("#board use").length} pieces`;
  const press = (key, target = document.body) => target.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  const type = (id, value) => {
    get(id).value = value;
    get(id).dispatchEvent(new Event("input"));
  };

  seen.push(`link: ${position()}`);
  seen.push(`title: ${get("title").textContent}, ${document.querySelectorAll("b").length} b elements`);
  seen.push(`comment: ${get("moves").textContent.includes("A knight for two pawns")}`);
  press("ArrowRight");
  seen.push(`arrow: ${position()}`, `address: ${location.hash}`);
  get("last").click();
  seen.push(`button: ${position()}`);
  type("slider", "0");
  seen.push(`slider: ${position()}`);
  const rookTop = () => document.querySelector("#board use").getBoundingClientRect().top;
  const before = rookTop();
  press("f");
  seen.push(`flip: ${rookTop() < before}`);
  type("filter", "YUT");
  seen.push(`filter: ${get("count").textContent}`);
  press("Enter", get("filter"));
  press("End");
  seen.push(`other game: ${position()}`);

  document.body.appendChild(document.createElement("pre")).textContent = `${seen.join("\n")}\n`;
})();
