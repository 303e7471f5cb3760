// ESLint's recommended rules, for the scripts of the pages, the tests and the benchmarks.
import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['dist/', 'target/', '**/node_modules/', 'fuzz/'] },
  js.configs.recommended,
  // The oldest browsers that README.md names read ES2022.
  { files: ['crates/**/*.js'], languageOptions: { ecmaVersion: 2022, globals: { ...globals.browser, ...globals.worker } } },
  { files: ['crates/ggboard-app/web/*/*.js'], languageOptions: { globals: { startup: 'readonly' } } },
  // Those that are older still must be able to read that they are.
  { files: ['crates/ggboard-app/web/startup.js'], languageOptions: { ecmaVersion: 5, sourceType: 'script', globals: { Promise: 'readonly' } } },
  // Tests and benchmarks run in Node, and hand functions to pages.
  { files: ['e2e/**', 'bench/**'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
