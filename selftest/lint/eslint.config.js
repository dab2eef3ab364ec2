'use strict';
const js = require('@eslint/js');
const globals = require('globals');
const imports = require('eslint-plugin-import');

/** The folders of the page engine, each with those that it may import. */
const LAYERS = {
  data: [],
  dom: ['data'],
  widgets: ['dom', 'data'],
  model: ['widgets', 'dom', 'data'],
  capture: ['model', 'widgets', 'dom', 'data'],
  act: ['capture', 'model', 'widgets', 'dom', 'data'],
  api: ['act', 'capture', 'model', 'widgets', 'dom', 'data'],
  assist: [],
  hook: ['widgets'],
};
const layerRules = Object.entries(LAYERS).map(([folder, allowed]) => {
  const group = Object.keys(LAYERS).flatMap((other) => (allowed.includes(other) ? [] : `../${other}/*`));
  if (folder === 'assist') group.push('!../api/parts.js');
  const message = `${folder}/ may import only from: ${allowed.join(', ') || 'itself'}.`;
  return { files: [`src/page/engine/${folder}/*.js`], rules: { 'no-restricted-imports': ['error', { patterns: [{ group, message }] }] } };
});
// Commands have no extension.
const COMMANDS = ['selftest/gauntlet/{run,race}', 'selftest/bench/{soak,memory,scaling,evidence}'];

module.exports = [
  { ignores: ['**/node_modules', 'target', '**/target', 'src/page/dist'] },
  { ...js.configs.recommended, files: ['**/*.js', ...COMMANDS] },
  { files: ['src/**/*.js'], languageOptions: { globals: globals.browser } },
  {
    files: ['src/page/engine/**/*.js'],
    plugins: { import: imports },
    languageOptions: { globals: { oracle: 'readonly', clockworkSend: 'readonly', clockworkLeave: 'readonly' } },
    rules: { 'import/no-cycle': 'error' },
  },
  ...layerRules,
  // Rust includes each of these as the text of one function.
  { files: ['src/browser/scripts/*.js', 'src/page/cover.js'], languageOptions: { sourceType: 'script' } },
  {
    files: ['selftest/**/*.js', ...COMMANDS],
    languageOptions: { sourceType: 'commonjs', globals: { ...globals.node, ...globals.browser, witness: 'readonly' } },
  },
  { files: ['selftest/corpus/copy.js'], languageOptions: { sourceType: 'script' } },
  {
    // A page's own markup calls what its scripts declare.
    files: ['selftest/gauntlet/pages/**/*.js', 'selftest/gauntlet/bundles/jet.js'],
    languageOptions: { sourceType: 'script', globals: { server: 'readonly', requirejs: 'readonly', define: 'readonly' } },
    rules: { 'no-unused-vars': ['error', { vars: 'local' }], 'no-redeclare': ['error', { builtinGlobals: false }] },
  },
];
