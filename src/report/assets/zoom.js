// A picture fills the window while it has the focus, so Esc takes the focus away.

addEventListener('keydown', (event) => {
  const picture = document.querySelector('.shot:focus');
  if (event.key === 'Escape' && picture instanceof HTMLElement) picture.blur();
});
