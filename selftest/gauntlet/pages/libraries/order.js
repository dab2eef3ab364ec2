// The one form that every library draws in its own way.
'use strict';
const COUNTRIES = ['Spain', 'Sweden (North)', 'Sweden'];
const CITIES = ['Leeds East', 'Leeds', 'Lyon', ...Array.from({ length: 60 }, (_, n) => `Town ${n + 1}`)];
const TAGS = ['Fragile', 'Heavy', 'Heavy Duty'];
const ORDERS = ['PO-10', 'PO-1', 'PO-2'];
const REFUSAL = 'The period is closed';
const BAD_EMAIL = 'Use an address with an @';

const saw = (key) => (value) => witness.set(key, Array.isArray(value) ? [...value].sort() : value);
const later = (act) => fetch('/echo?delay_ms=150').then(act);
