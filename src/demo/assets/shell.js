// The navigator, dialogs and pop-up windows.

export function wireShell() {
  for (const opener of document.querySelectorAll('[data-opens]')) {
    const dialog = document.getElementById(opener.getAttribute('data-opens') ?? '');
    opener.addEventListener('click', (event) => {
      event.preventDefault();
      if (dialog instanceof HTMLDialogElement) dialog.showModal();
    });
  }
  for (const opener of document.querySelectorAll('[data-pop-up]')) {
    const address = opener.getAttribute('data-pop-up') ?? '';
    opener.addEventListener('click', () => window.open(address, '_blank', 'width=760,height=680'));
  }
  for (const head of document.querySelectorAll('.group-head')) {
    head.addEventListener('click', (event) => {
      event.preventDefault();
      toggleGroup(head);
    });
  }
}

/** @param {Element} head */
function toggleGroup(head) {
  const isOpen = !head.nextElementSibling?.toggleAttribute('hidden');
  const link = head.querySelector('a');
  link?.setAttribute('aria-expanded', String(isOpen));
  link?.setAttribute('title', `${isOpen ? 'Collapse' : 'Expand'} ${head.textContent?.trim()}`);
}
