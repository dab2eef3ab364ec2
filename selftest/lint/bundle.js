// Builds the page's bundles. They are committed, so that installing needs only cargo. With --check, fails on a stale one.
'use strict';
const fs = require('node:fs');
const esbuild = require('esbuild');

const BUNDLES = [
  { entry: 'api/index.js', file: 'engine.js', globalName: 'clockwork' },
  { entry: 'assist/index.js', file: 'assist.js', globalName: 'clockworkAssist' },
  { entry: 'hook/hook.js', file: 'hook.js' },
];

for (const { entry, file, globalName } of BUNDLES) {
  const entryPoints = [`src/page/engine/${entry}`];
  const [built] = esbuild.buildSync({ entryPoints, globalName, bundle: true, format: 'iife', write: false }).outputFiles;
  // Running a bundle a second time must fail, and leave the first one's state alone.
  const text = `// Built by selftest/lint/run --fix. Do not edit.\n'use strict';\n${built.text.replace(/^var /m, 'const ')}`;
  const path = `src/page/dist/${file}`;
  if (fs.existsSync(path) && fs.readFileSync(path, 'utf8') === text) continue;
  if (process.argv.includes('--check')) {
    console.error(`${path} is stale: run selftest/lint/run --fix`);
    process.exitCode = 1;
  } else fs.writeFileSync(path, text);
}
