'use strict';
const js = require('@eslint/js');
const globals = require('globals');

const SHARED_SCOPE = ['src/page/**/*.js', 'src/assist/**/*.js', 'src/oracle/*.js'];
// Commands have no extension.
const COMMANDS = ['selftest/gauntlet/{run,race}', 'selftest/bench/{soak,memory,scaling,evidence}'];

module.exports = [
  { ignores: ['**/node_modules', 'target', '**/target'] },
  { ...js.configs.recommended, files: ['**/*.js', ...COMMANDS] },
  { files: ['src/**/*.js'], languageOptions: { globals: globals.browser } },
  {
    // These are joined into one script and called from Rust, so tsc checks their top-level names.
    files: SHARED_SCOPE,
    languageOptions: { sourceType: 'script' },
    rules: { 'no-undef': 'off', 'no-unused-vars': ['error', { vars: 'local', argsIgnorePattern: '^_' }] },
  },
  {
    files: ['selftest/**/*.js', ...COMMANDS],
    languageOptions: { sourceType: 'commonjs', globals: { ...globals.node, ...globals.browser, witness: 'readonly' } },
  },
  {
    // A page's own markup calls what its scripts declare.
    files: ['selftest/gauntlet/pages/**/*.js', 'selftest/gauntlet/bundles/jet.js'],
    languageOptions: { sourceType: 'script', globals: { server: 'readonly', requirejs: 'readonly', define: 'readonly' } },
    rules: { 'no-unused-vars': ['error', { vars: 'local' }], 'no-redeclare': ['error', { builtinGlobals: false }] },
  },
];
