// Wires whatever the page holds.
import { wireForms, wireTotal } from './forms.js';
import { wireLists } from './lists.js';
import { wireOrder } from './orders.js';
import { wireProcesses } from './processes.js';
import { wireShell } from './shell.js';

wireShell();
wireForms();
wireTotal();
wireLists();
wireOrder();
wireProcesses();
