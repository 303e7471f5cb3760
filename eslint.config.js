// ESLint's recommended rules, for the scripts of the pages, the tests and the benchmarks.
import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['dist/', 'target/', '**/node_modules/', 'fuzz/'] },
  js.configs.recommended,
  { files: ['crates/**/*.js'], languageOptions: { globals: { ...globals.browser, ...globals.worker } } },
  // Tests and benchmarks run in Node, and hand functions to pages.
  { files: ['e2e/**', 'bench/**'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
