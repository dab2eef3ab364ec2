// Captures each copied page of the corpus as it was, and again with each change that no reader would see. See README.md.
'use strict';
const fs = require('node:fs');
const path = require('node:path');
const { execFileSync } = require('node:child_process');
const { install } = require('../gauntlet/lib/install');
const { draw } = require('./draw');

const VARIANTS = ['plain', 'wrappers', 'classes', 'zoom'];
const ZOOM = 1.5;
const engine = fs.readFileSync(path.join(__dirname, '../../src/page/dist/engine.js'), 'utf8');

/** @param {any} page @param {string} copy @param {string} variant @returns {Promise<string>} a snapshot's JSON */
async function capture(page, copy, variant) {
  const { oracle, size } = JSON.parse(copy);
  const [width, height] = size.map((length) => Math.round(length * (variant === 'zoom' ? ZOOM : 1)));
  await page.setViewportSize({ width, height });
  await page.goto('http://copy.invalid/');
  const nodes = await page.evaluateHandle(draw, { copy, variant, zoom: ZOOM });
  await page.evaluate(`{const oracle = ${JSON.stringify(oracle)};${engine};globalThis.engine = clockwork; 0}`);
  return nodes.evaluate((all) => {
    // Numbered first, so that a node has the same number in every variant.
    all.forEach(globalThis.engine.parts.idOf);
    return globalThis.engine.call('captureUnless', [null, null]);
  });
}

/** @param {string} corpus */
async function main(corpus) {
  const { chromium } = install(path.join(__dirname, '../gauntlet')).require('playwright-core');
  const executablePath = execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim();
  const browser = await chromium.launch({ executablePath });
  const page = await browser.newPage();
  await page.route('**', (route) => route.fulfill({ contentType: 'text/html', body: '<!doctype html>' }));
  for (const file of fs.readdirSync(corpus, { recursive: true }).filter((name) => name.endsWith('.copy'))) {
    const [copy, captures] = [fs.readFileSync(path.join(corpus, file), 'utf8'), []];
    for (const variant of VARIANTS) captures.push(await capture(page, copy, variant));
    fs.writeFileSync(path.join(corpus, file.replace(/copy$/, 'variants')), `[${captures}]`);
  }
  await browser.close();
}

main(process.argv[2]);
