import js from "@eslint/js";
import hooks from "eslint-plugin-react-hooks";
import typescript from "typescript-eslint";

const markup = {
  selector: ":matches(Identifier, JSXIdentifier)[name=/^(dangerouslySetInner|inner|outer)HTML$/]",
  message: "Names and comments must stay text.",
};

export default typescript.config(
  { ignores: ["**/*.generated.ts"] },
  {
    files: ["**/*.{ts,tsx}"],
    extends: [
      js.configs.recommended,
      typescript.configs.recommendedTypeChecked,
      hooks.configs["recommended-latest"],
    ],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      eqeqeq: "error",
      "no-console": "error",
      "no-eval": "error",
      "no-restricted-syntax": ["error", markup],
      // The promises of `useAction` never reject, so a handler may return one.
      "@typescript-eslint/no-misused-promises": ["error", { checksVoidReturn: false }],
    },
  },
);
