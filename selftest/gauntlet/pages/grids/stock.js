// The rows that every library shows. `?m=long` has 300 that scroll, `?m=paged` has them in pages, and otherwise there are 4.
// `?m=wide` adds more columns than are drawn at once.
const mode = new URLSearchParams(location.search).get('m');
const [isLong, isPaged, isEmpty] = ['long', 'paged', 'empty'].map((name) => mode === name);
const STOCK = Array.from({ length: isEmpty ? 0 : isLong || isPaged ? 300 : 4 }, (_, at) => ({
  id: `P-${101 + at}`,
  depot: ['Leeds', 'Porto', 'Ghent'][at % 3],
  status: at === 280 ? 'Damaged' : 'Stored',
  value: (1000.5 + at).toLocaleString('en-US', { minimumFractionDigits: 2 }),
}));
const COLUMNS = [['id', 'Part'], ['depot', 'Depot'], ['status', 'Status'], ['value', 'Value']];
if (mode === 'wide') COLUMNS.splice(2, 0, ...Array.from({ length: 12 }, (_, at) => [`week${at}`, `Week ${at + 1}`]));
const TOTAL = { id: 'Total', value: '4,008.00' };
const hasTotal = !mode;
const picked = (ids) => witness.set('picked', [...ids].sort().join());
function moveButton(id) {
  const button = Object.assign(document.createElement('button'), { textContent: 'Move' });
  button.onclick = (event) => (event.stopPropagation(), witness.hit(`move ${id}`));
  return button;
}
