// Reads the usual folder for downloads from the browser's own page of preferences.

/* exported downloadFolder */
async function downloadFolder() {
  if (document.readyState !== 'complete') await new Promise((loaded) => addEventListener('load', loaded));
  return JSON.parse(document.querySelector('pre')?.textContent ?? '').download.default_directory.value;
}
