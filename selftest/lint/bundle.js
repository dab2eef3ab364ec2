// Builds the page's bundles. They are committed, so that installing needs only cargo. With --check, fails on a stale one.
'use strict';
const fs = require('node:fs');
const esbuild = require('esbuild');

const BUNDLES = [
  { entry: 'api/index.js', file: 'engine.js', globalName: 'clockwork' },
  { entry: 'assist/index.js', file: 'assist.js', globalName: 'clockworkAssist' },
  { entry: 'hook/hook.js', file: 'hook.js' },
];

/** The banner is handed the engine's parts. A second copy of them would have a state of its own. */
const handedOver = {
  name: 'handed-over',
  setup(build) {
    build.onResolve({ filter: /^\.\.\/api\/parts\.js$/ }, () => ({ path: 'parts', namespace: 'engine' }));
    build.onLoad({ filter: /^parts$/, namespace: 'engine' }, () => ({ contents: 'module.exports = clockwork.parts' }));
  },
};

async function bundle({ entry, file, globalName }) {
  const options = { entryPoints: [`src/page/engine/${entry}`], globalName, plugins: [handedOver] };
  const [built] = (await esbuild.build({ ...options, bundle: true, format: 'iife', write: false })).outputFiles;
  // Running a bundle a second time must fail, and leave the first one's state alone.
  const text = `// Built by selftest/lint/run --fix. Do not edit.\n'use strict';\n${built.text.replace(/^var /m, 'const ')}`;
  const path = `src/page/dist/${file}`;
  if (fs.existsSync(path) && fs.readFileSync(path, 'utf8') === text) return;
  if (process.argv.includes('--check')) {
    console.error(`${path} is stale: run selftest/lint/run --fix`);
    process.exitCode = 1;
  } else fs.writeFileSync(path, text);
}

BUNDLES.forEach(bundle);
