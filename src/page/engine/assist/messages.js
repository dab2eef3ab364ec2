// Tells the program what happened in this document.

/** @param {object} message */
export function tell(message) {
  clockworkSend(JSON.stringify(message, (_, value) => (typeof value === 'string' ? value.toWellFormed() : value)));
}
