// Gives a file field a file whose bytes came over the protocol.

/* exported receiveFile */
/**
 * @param {HTMLInputElement} field
 * @param {string} name
 * @param {string} type
 * @param {string} base64
 */
function receiveFile(field, name, type, base64) {
  const transfer = new DataTransfer();
  transfer.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name, { type }));
  field.files = transfer.files;
  for (const event of ['input', 'change']) field.dispatchEvent(new Event(event, { bubbles: true, composed: true }));
}
