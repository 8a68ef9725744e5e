import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import tseslint from "typescript-eslint";

export default defineConfig(
  globalIgnores(["dist", "cdk.out", ".cubeq"]),
  js.configs.recommended,
  { languageOptions: { globals: globals.node }, rules: { eqeqeq: "error" } },
  {
    files: ["**/*.ts", "**/*.tsx"],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
    },
  },
  {
    // Tests carry no type annotations, and the examples' types are those of the built package. So
    // only the rules that need no types apply to them.
    files: ["test/**", "examples/**", "vitest.config.ts"],
    extends: [tseslint.configs.disableTypeChecked],
    // No type checker reads them, so the linter has to find a name that is not defined.
    rules: { "@typescript-eslint/explicit-function-return-type": "off", "no-undef": "error" },
  },
  { files: ["test/browser/**"], languageOptions: { globals: globals.browser } },
);
