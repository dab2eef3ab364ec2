// Tells the program what happened in this document.

/** @param {object} message */
export function tell(message) {
  clockworkSend(JSON.stringify(message, (_, value) => (typeof value === 'string' ? value.toWellFormed() : value)));
}

const documentMark = Math.random().toString(36).slice(2);
let idCount = 0;

/** One that no other document gives. */
export const newId = () => `${documentMark}-${(idCount += 1)}`;
