// Words in class names, as `markupWords` gives them. They are guesses, for markup that no adapter knows.

export const CLASS_WORDS = {
  scrolledByScript: / (scroll\w*|ps) /,
  help: / (help|helper|hint|description) /,
  title: / (title|header|heading|legend|caption) /,
  caption: / (label|caption) /,
  placeholder: / placeholder /,
  dropDown: / (select|dropdown|drop down|combo|combobox|caret|chevron down) /,
};
