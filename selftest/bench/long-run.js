// One long run of the product against a server of our own, watched through /proc. For `soak` and `memory`.
'use strict';
const fs = require('node:fs');
const http = require('node:http');
const os = require('node:os');
const path = require('node:path');
const { spawn } = require('node:child_process');
const { once } = require('node:events');
const { text } = require('node:stream/consumers');
const { parseArgs } = require('node:util');

const PAGE = `<!doctype html><title>Orders</title><h1>Orders</h1>
<p><label>Item <input id="item"></label> <label>Unit <select id="unit"><option>Each<option>Box</select></label>
<label><input id="urgent" type="checkbox"> Urgent</label> <button id="save">Save</button></p><p id="answer"></p>
<script>
  save.onclick = async () => {
    const body = [item.value, unit.value, urgent.checked, document.cookie].join();
    document.cookie = 'ordered=1';
    answer.textContent = await (await fetch('/orders', { method: 'POST', body })).text();
  };
</script>`;

// Every tenth scenario must fail, by each of these in turn.
const FAILURES = [
  ['label_missing', '{ action: click, label: Save and Close, timeout_ms: 300 }'],
  ['check_failed', '{ action: verify, label: Unit, equals: Each, timeout_ms: 300 }'],
];

function scenario(number) {
  const name = `order_${String(number).padStart(5, '0')}`;
  const [ending, last] = number % 10 === 9 ? FAILURES[Math.floor(number / 10) % 2] : ['passed', '{ action: refresh }'];
  const steps = [
    `{ action: fill, label: Item, value: ${name} }`,
    '{ action: select, label: Unit, value: Box, mode: dropdown }',
    '{ action: check, label: Urgent }',
    '{ action: click, label: Save }',
    `{ action: verify, text_contains: Ordered ${name} }`,
    last,
  ];
  return { name, ending, yaml: `scenario: ${name}\nsteps:\n${steps.map((step) => `  - ${step}\n`).join('')}` };
}

async function serve(orders) {
  const server = http.createServer(async (request, response) => {
    if (request.method !== 'POST') return response.setHeader('content-type', 'text/html').end(PAGE);
    const order = await text(request);
    orders.push(order);
    return setTimeout(() => response.end(`Ordered ${order.split(',')[0]}`), (orders.length * 37) % 150);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server;
}

function readIfThere(file) {
  try {
    return fs.readFileSync(file, 'utf8');
  } catch {
    return '';
  }
}

function browserProcesses(temporary) {
  const ids = fs.readdirSync('/proc').filter((name) => /^\d+$/.test(name));
  return ids.filter((id) => readIfThere(`/proc/${id}/cmdline`).includes(`--user-data-dir=${temporary}/`)).length;
}

function sample(pid, temporary) {
  const status = readIfThere(`/proc/${pid}/status`);
  const megabytes = (key) => Number(new RegExp(`${key}:\\s+(\\d+)`).exec(status)?.[1]) / 1024;
  const descriptors = fs.readdirSync(`/proc/${pid}/fd`).length;
  return { memory: megabytes('VmRSS'), peak: megabytes('VmHWM'), descriptors, processes: browserProcesses(temporary) };
}

async function longRun(defaultCount) {
  const { values: options } = parseArgs({
    options: {
      bin: { type: 'string', default: 'target/release/clockwork-tui' },
      scenarios: { type: 'string', default: String(defaultCount) },
      workers: { type: 'string', default: '5' },
    },
  });
  const scenarios = Array.from({ length: Number(options.scenarios) }, (_, number) => scenario(number));
  const [workspace, temporary] = [0, 1].map(() => fs.mkdtempSync(path.join(os.tmpdir(), 'cw-')));
  fs.mkdirSync(path.join(workspace, 'blueprints'));
  for (const { name, yaml } of scenarios) fs.writeFileSync(path.join(workspace, 'blueprints', `${name}.yaml`), yaml);
  const orders = [];
  const server = await serve(orders);

  const began = Date.now();
  const env = { PATH: process.env.PATH, HOME: process.env.HOME, TMPDIR: temporary, BLUEPRINT_RUN_ID: 'long' };
  env.ORACLE_BASE_URL = `http://127.0.0.1:${server.address().port}/`;
  const args = ['run', '--headless', '--workers', options.workers];
  const child = spawn(path.resolve(options.bin), args, { cwd: workspace, env, stdio: ['ignore', 'pipe', 'inherit'] });
  const samples = [];
  require('node:readline').createInterface(child.stdout).on('line', (line) => {
    // The last ones end while the workers leave, which would hide a leak.
    const isWinding = samples.length >= scenarios.length - 2 * Number(options.workers);
    if (/^\S+ w\d+ \w+ {2}(PASSED|FAILED)/.test(line) && !isWinding) samples.push(sample(child.pid, temporary));
  });
  await once(child, 'close');
  server.close();

  const journal = fs.readFileSync(path.join(workspace, 'reports', 'journal-long.jsonl'), 'utf8');
  const lines = journal.trimEnd().split('\n').map((line) => JSON.parse(line));
  const wrong = scenarios.filter((one) => !wentAsPlanned(one, lines, orders)).map(({ name }) => name);
  const left = { processes: browserProcesses(temporary), files: fs.readdirSync(temporary).length };
  fs.rmSync(temporary, { recursive: true });
  if (wrong.length) console.log(`Wrong: ${wrong.join(' ')}\nThe workspace is kept in ${workspace}`);
  else fs.rmSync(workspace, { recursive: true });
  const steps = lines.filter((line) => line.step_index).length;
  const seconds = Math.round((Date.now() - began) / 1000);
  console.log(`${scenarios.length} scenarios, ${steps} steps, ${options.workers} workers, ${seconds} s`);
  return { wrong, left, samples };
}

function wentAsPlanned({ name, ending }, lines, orders) {
  const own = lines.filter((line) => line.scenario === name);
  const endings = own.filter((line) => line.event === 'scenario_finished').map((line) => line.failure_kind ?? line.status);
  const pictures = own.filter((line) => line.screenshot_path).length;
  const ordered = orders.filter((order) => order.startsWith(name));
  return endings.join() === ending && pictures === 6 && ordered.join() === `${name},Box,true,`;
}

// The medians of a figure over the second fifth of the run, when all has warmed up, and over the last.
function earlyAndLate(samples, figure) {
  return [1, 4].map((fifth) => {
    const values = samples.slice((samples.length * fifth) / 5, (samples.length * (fifth + 1)) / 5).map((one) => one[figure]);
    return values.toSorted((a, b) => a - b)[values.length >> 1];
  });
}

function judge(holds, finding) {
  console.log(`${holds ? 'ok    ' : 'MISSED'} ${finding}`);
  if (!holds) process.exitCode = 1;
}

module.exports = { earlyAndLate, judge, longRun };
