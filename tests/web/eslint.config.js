import js from "@eslint/js";
import globals from "globals";

// ESLint runs from the top folder, so that it sees app/web too.
export default [
    js.configs.recommended,
    {
        languageOptions: { globals: globals.browser },
        rules: {
            curly: "error",
            eqeqeq: "error",
            "max-lines-per-function": ["error", 90],
            "no-unused-vars": ["error", { argsIgnorePattern: "^_" }],
            "no-var": "error",
            "prefer-const": "error",
            // A player's text must never become markup or code.
            "no-eval": "error",
            "no-new-func": "error",
            "no-restricted-properties": [
                "error",
                { property: "innerHTML" },
                { property: "outerHTML" },
                { property: "insertAdjacentHTML" },
                { object: "document", property: "write" },
            ],
        },
    },
    { files: ["tests/web/**"], languageOptions: { globals: globals.node } },
];
