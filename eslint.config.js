import css from "@eslint/css";
import js from "@eslint/js";
import globals from "globals";

const rules = {
  ...js.configs.recommended.rules,
  eqeqeq: "error",
  "no-shadow": "error",
  "no-var": "error",
  "prefer-const": "error",
  // The browser has these too, so a forgotten import or variable would pass unseen.
  "no-restricted-globals": ["error", "close", "event", "length", "name", "open", "status", "stop", "top", "when"],
  "no-restricted-syntax": [
    "error",
    {
      selector: ":matches(Program, ExportNamedDeclaration) > VariableDeclaration[kind='let']",
      message: "State is an object that `change` alters.",
    },
  ],
  "no-restricted-properties": [
    "error",
    ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property, message: "Names stay text." })),
    ...["subtle", "randomUUID"].map((property) => ({ object: "crypto", property, message: "Not on plain http." })),
  ],
};

// The floor is Safari 15.4, of March 2022: so ES2022, and CSS that every browser had in that year.
export default [
  { ignores: ["web/static/vendor/"] },
  { files: ["web/**/*.js"], languageOptions: { ecmaVersion: 2022, globals: globals.browser }, rules },
  {
    files: ["tests/**/*.js", "*.js"],
    languageOptions: { globals: globals.node },
    rules: { ...rules, "no-restricted-syntax": "off" },
  },
  {
    files: ["web/**/*.css"],
    plugins: { css },
    language: "css/css",
    rules: {
      ...css.configs.recommended.rules,
      "css/no-invalid-properties": ["error", { allowUnknownVariables: true }],
      // Safari had these long before, or has them under a prefix that stands beside them.
      "css/use-baseline": [
        "error",
        { available: 2022, allowProperties: ["outline", "paint-order", "user-select"], allowSelectors: ["has"] },
      ],
    },
  },
];
