// Words in class names, as `markupWords` gives them. They are guesses, for markup that no adapter knows.

export const CLASS_WORDS = {
  scrolledByScript: / (scroll\w*|ps) /,
  arrow: / (arrow|caret|toggle|split) /,
};

/** What one class name, id or attribute says of a message. */
export const MESSAGE_CLASS_WORDS = {
  error: / ((\w{2,})?errors?|error(list|note|msg|message|box|text)|err|errmsg|invalid|fatal|failed|failure|fail) /,
  // These as often name a colour, as of a negative amount or a Delete button.
  danger: / (danger|negative|critical|destructive|severe) /,
  warning: / (warn|warnings?|caution) /,
  success: / (success|successful|positive|confirmation) /,
  info: / (info|information|informative|informational) /,
  message:
    / (alert|messages?|msg|\w+(msg|message)|toast|toastr|notification|notify|notice|banner|feedback|flash|snack|snackbar|growl|callout|validation|infobar|strip|errorlist|errornote|error explanation) /,
  /** The name only sets a colour, or draws an icon. */
  paint: /^ (text|bg|border|color|colour|fg|has text|has background) (bg )?\w+ (\w+ )?$| (icon|fa|glyphicon) /,
  /** The name is about errors, and marks none. */
  aboutErrors: / (no|not|without|free|boundary|count|counter|log|logs|btn|button|link) /,
  badge:
    /^ (\w+ ){0,2}(badge|chip|tag|pill|lozenge|btn|object status|obj status) |^ (label|status) $|^ (status|state) \w+ $/,
  namedDialog: / (dialog|modal|messagebox|msgbox|message box) /,
  namedTooltip: / (tooltip|tippy|popover) /,
};

/** What a capture makes of class names. @type {[string, RegExp][]} */
export const CLASS_MARKS = [
  ['total', /(?<! has| no| with) (footer|foot|totals?|subtotal|summary|calcs|aggregates?) /],
  ['pinned', /(?<! has| no| with) (floating (top|bottom)|pinned (top|bottom|rows?)|row pinned|frozen rows) /],
  ['filter', / filters? /],
  ['loading', / (loading|skeleton|shimmer) /],
  ['pager', / (pager|paging|pagination|paginator|paginate) /],
  ['turns', / (next|prev|previous) /],
  ['title', / (title|header|heading|legend|caption) /],
  ['caption', / (label|caption) /],
  ['help', / (help|helper|hint|description) /],
  ['count', / (badge|count|counter|pill|bubble|chip) /],
  ['toast', / (toast|snackbar|notification|notice|flash|alert) /],
  ['dropsDown', / (select|dropdown|drop down|combo|combobox|caret|chevron down) /],
  [
    'arrow',
    / (disclosure|expand\w*|collaps\w*|toggle\w*(?! (on|off|switch) )|arrow|caret|chevron|switcher|twist\w*|contracted|tree control|icon container) /,
  ],
  ['menuButton', / (dropdown|popover|kebab|ellipsis|dots|more (vert|horiz)|menu (button|trigger|toggle)) /],
  ['card', / (card|item|comment|result|entry) /],
  ['namedSelected', /(?<! not| un| non) selected /],
  ['namedChosen', /(?<! not| un| non) (selected|checked|chosen) /],
  ['selectable', /(?<! not| un| non) selectable /],
  ['trail', / (breadcrumbs?|recents?|favou?rites) /],
  ['commands', / (menu|menubar|nav|navbar|toolbar|tabs|actions|contextual|buttons|btn|button) /],
  ['looksUp', / (search|lookup|lov|find|magnifier) /],
  ['removes', / (remove|clear|close|delete) /],
  ['namedTable', / (table|datatable|datagrid|data grid) /],
  ['namedPlaceholder', / placeholder /],
  ['tabs', / (tabs?|tablist|tabbar|tabstrip) /],
];
