// Builds each component library, unchanged, into one script that puts it on `window`.
'use strict';
const { buildSync } = require('esbuild');

const REACT = `import * as React from 'react'; import { createRoot } from 'react-dom/client';
  Object.assign(window, { React, createRoot, h: React.createElement });`;
const UI5 = `Button CheckBox ComboBox ComboBoxItem Dialog Input Label Menu MenuItem MessageStrip MultiComboBox MultiComboBoxItem
  Option RadioButton Select Switch Tab TabContainer Table TableCell TableHeaderCell TableHeaderRow TableRow`;

const ENTRIES = {
  mui: `${REACT} import * as library from '@mui/material'; window.library = library;`,
  antd: `${REACT} import * as library from 'antd'; window.library = library;`,
  radix: `${REACT} import * as library from 'radix-ui'; import ReactSelect from 'react-select';
    window.library = { ...library, ReactSelect };`,
  element: `import * as Vue from 'vue/dist/vue.esm-bundler.js'; import * as library from 'element-plus';
    import 'element-plus/dist/index.css'; Object.assign(window, { Vue, library });`,
  shoelace: `import '@shoelace-style/shoelace/dist/shoelace.js'; import '@shoelace-style/shoelace/dist/themes/light.css';`,
  ui5: UI5.split(/\s+/).map((name) => `import '@ui5/webcomponents/dist/${name}.js';`).join(''),
};

for (const [name, contents] of Object.entries(ENTRIES)) {
  buildSync({
    stdin: { contents, resolveDir: '.' },
    outfile: `built/${name}.js`,
    bundle: true,
    minify: true,
    logLevel: 'error',
    define: { 'process.env.NODE_ENV': '"production"' },
  });
}
