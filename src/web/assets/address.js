// The form in which the address of the test environment is given.

import { button, input, part, say } from './dom.js';
import { ask, attempt, reasonOf } from './server.js';

let isNeeded = false;
let isChanging = false;

export const lacksAddress = () => isNeeded;
export const addressField = { name: 'the address', go: () => input('address').focus() };

/** @param {boolean} needed */
export function showAddress(needed) {
  isNeeded = needed;
  part('setup').hidden = !isNeeded && !isChanging;
  part('keep-address').hidden = isNeeded;
  part('change-address').hidden = !part('setup').hidden;
}

/** @param {boolean} changing */
function change(changing) {
  isChanging = changing;
  showProblem(null);
  showAddress(isNeeded);
  if (changing) addressField.go();
}

/** @param {string | null} problem */
function showProblem(problem) {
  say('address-problem', problem);
  input('address').ariaInvalid = String(Boolean(problem));
}

button('change-address').addEventListener('click', () => change(true));
button('keep-address').addEventListener('click', () => change(false));
part('setup').addEventListener('submit', (event) => {
  event.preventDefault();
  attempt(() =>
    ask('address', { address: input('address').value }).then(
      () => change(false),
      (error) => showProblem(reasonOf(error)),
    ),
  );
});
