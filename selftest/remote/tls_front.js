// Stands before a Grid as a hosted service does: TLS, and a user name and key. Writes its port to the file `port`.
// Usage: node tls_front.js GRID_PORT NAME:KEY, in a folder with front.key and front.crt

const fs = require('node:fs');
const http = require('node:http');
const https = require('node:https');
const net = require('node:net');

const [port, credentials] = process.argv.slice(2);
const grid = { host: '127.0.0.1', port: Number(port) };
const isKnown = (request) => request.headers.authorization === `Basic ${btoa(credentials)}`;

const server = https.createServer({ key: fs.readFileSync('front.key'), cert: fs.readFileSync('front.crt') });
server.on('request', (request, response) => {
  if (!isKnown(request)) return response.writeHead(401).end();
  const onward = http.request({ ...grid, method: request.method, path: request.url, headers: request.headers });
  onward.on('response', (answer) => answer.pipe(response.writeHead(answer.statusCode, answer.headers)));
  request.pipe(onward.on('error', () => response.destroy()));
});
server.on('upgrade', (request, socket) => {
  if (!isKnown(request)) return socket.end('HTTP/1.1 401 Unauthorized\r\n\r\n');
  const onward = net.connect(grid);
  const headers = Object.entries(request.headers).map(([name, value]) => `${name}: ${value}\r\n`);
  onward.write(`GET ${request.url} HTTP/1.1\r\n${headers.join('')}\r\n`);
  socket.on('error', () => onward.destroy()).pipe(onward);
  onward.on('error', () => socket.destroy()).pipe(socket);
});
server.listen(0, '127.0.0.1', () => fs.writeFileSync('port', `${server.address().port}\n`));
