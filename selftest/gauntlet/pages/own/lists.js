// A list of suggestions for the cases that carry their own page. `take` says what a click on an option does.
function suggest(field, options, take, { closesOnBlur = false } = {}) {
  const list = Object.assign(document.createElement('ul'), { className: 'pop', hidden: true });
  field.after(list);
  field.oninput = () => {
    const offered = options.filter((text) => text.toLowerCase().includes(field.value.toLowerCase()));
    list.innerHTML = offered.map((text) => `<li role="option">${text}</li>`).join('');
    list.hidden = false;
  };
  if (closesOnBlur) field.onblur = () => (list.hidden = true);
  list.onclick = ({ target }) => {
    list.hidden = true;
    take(target.textContent);
  };
}
