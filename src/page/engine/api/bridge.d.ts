// Written by `cargo test --lib declarations`. Do not edit.
export type Aim<T> = T | Obstacle;
export type Child = { id: string, name: string, isBehind: boolean, element: number, };
export type Children = { shown: Array<Child>, unknown: Array<string>, };
export type Handle = { document: string, number: number, step: number, };
export type Severity = "error" | "danger" | "warning" | "success" | "info";
export type Tone = "red" | "amber" | "green";
export type Obstacle = { "why": "gone" } | { "why": "disabled" } | { "why": "moving" } | { "why": "readOnly" } | { "why": "covered", detail: string, };
export type Outline = { x: number, y: number, width: number, height: number, 
/**
 * The viewport's size, to scale the box to a picture of any density. 0 means the picture's own size.
 */
viewport_width: number, viewport_height: number, };
export type PageSign = "works" | "marks" | "shows" | "says";
export type Point = { x: number, y: number, };
export type PressVerdict = "hit" | "missed" | "unseen";
export type ControlNow = { value: string, 
/**
 * Otherwise its value may be drawn by texts, which a capture has.
 */
isOwnValue: boolean, isChecked: boolean, isMixed: boolean, isBlankOffered?: boolean, 
/**
 * Of a group, or of a radio button's.
 */
chosen?: Array<number>, inBoxes: Array<string>, 
/**
 * The texts in and round a field, if they were asked for.
 */
around: Array<number>, 
/**
 * How many of the document's have been answered.
 */
requests: number, 
/**
 * What its box held when an option was clicked.
 */
typed: string, 
/**
 * The application has put a value in the box since.
 */
wasWritten: boolean, };
export type RowName = { offset: number, width: number, };
export type SecretsHere = { 
/**
 * What to cover.
 */
boxes: Array<Outline>, 
/**
 * Each text and field's value on a line of its own, if that was asked for.
 */
text: string, 
/**
 * What the fields hold that were once masked.
 */
passwords: Array<string>, 
/**
 * Some name in the page may be a secret's.
 */
mayHaveMarks: boolean, 
/**
 * Once for a document: the text would lack what is in closed shadow roots.
 */
asksForRoots: boolean, };
export type Spot = { point: Point, outline: Outline, };
export type Traits = { handle: Handle, 
/**
 * Its element or, for words, the first of them.
 */
piece: number, kind: Kind, 
/**
 * Its field appears when it is clicked: a table's cell, or the cross of a look-up that is filled.
 */
hidesField: boolean, isNativeList: boolean, isNativeBox: boolean, inputType: string, takesText: boolean, isReadOnly: boolean, isSecret: boolean, };
export type Typable = { isEmpty: boolean, isMultiline: boolean, };
export type Usability = { isEnabled: boolean | null, isReadOnly: boolean | null, };
export type Want = "press" | "fill" | "choose" | "toggle" | "read" | "file" | "key" | "any" | "open" | "row";
export type ListParts = { field: number, 
/**
 * The lists that it names as its own, or else the layers that have appeared beside it.
 */
popups: Array<number>, 
/**
 * Of a group whose options are all on show.
 */
choices: Array<number>, 
/**
 * Some option floats somewhere.
 */
hasFloatingOption: boolean, isExpanded: boolean, 
/**
 * It has the keyboard.
 */
isFocused: boolean, 
/**
 * It says that it completes what is typed, and names no list.
 */
completes: boolean, };
export type NativeOption = { id: number, texts: Array<string>, isDisabled: boolean, };
export type Watched = { 
/**
 * None if the page is as it was.
 */
snapshot: string | null, 
/**
 * Snapshots of moments at which a message came.
 */
glimpses: Array<string>, 
/**
 * The words in the browser's own bubble.
 */
bubble: string, 
/**
 * A timer that an action started has yet to run, or a message is fading in.
 */
mayAnswerLate: boolean, 
/**
 * Since the document last changed, or had an answer from its server.
 */
idleMs: number, };
export type About = { stamp: Stamp, focused: number | null, 
/**
 * What the last action pressed.
 */
pressed: number | null, isFrame: boolean, wasRedirected: boolean, };
export type Stamp = { document: string, markup: number, 
/**
 * Such as scrolling and typing.
 */
events: number, };
export type Evidence = [number, string];
export type Font = [size: number, weight: number, colour: number, isCapitals: boolean, styling: number, tone: Tone | null];
export type Kind = "field" | "list" | "date" | "checkbox" | "radio button" | "switch" | "group" | "file field" | "slider" | "value" | "button" | "link" | "tab" | "menu entry" | "option" | "text";
export type Part = { element: number, 
/**
 * Empty for a caption with nothing after it.
 */
texts?: Array<number>, isAfterColon?: boolean, isForGroup?: boolean, isCell?: boolean, hidesField?: boolean, 
/**
 * A press must not land on a link or a control inside it.
 */
avoidsControls?: boolean, };
export type Sought = { 
/**
 * Only controls that could have one of these are given their names. With none, all are.
 */
labels: Array<string>, 
/**
 * Of a long list, only the ends and the records with one of these are captured.
 */
keys: Array<string>, 
/**
 * A title among the records may begin or end it, so a list that has the section's title or a key is captured whole.
 */
section: string | null, options: Array<string>, };
export type Taken = { traits: Traits, 
/**
 * What the index has counted is moving.
 */
isRearranging: boolean, 
/**
 * A better match may be in a closed shadow root.
 */
mayHideRoots: boolean, };
export type Taking = { document: string, part: Part, 
/**
 * It must still hold now, and at each press.
 */
evidence: Array<Evidence>, 
/**
 * What an index has counted.
 */
counted: Array<number>, 
/**
 * The texts that name its row.
 */
rowWords: Array<number>, 
/**
 * Only a tooltip or a placeholder names it.
 */
isWeak: boolean, };
export type ControlPiece = { kind: Kind, 
/**
 * A secret has none.
 */
value?: string, 
/**
 * Its value cannot have been typed, and so reads as the page's own text.
 */
isValuePageText?: boolean, isDisabled?: boolean, isReadOnly?: boolean, takesText?: boolean, isRequired?: boolean, 
/**
 * Of the browser's own list, if its chosen option has no value: whether a person could choose that again.
 */
isBlankOffered?: boolean, 
/**
 * The texts in and round a list, where what is chosen is drawn.
 */
shows?: Array<number>, 
/**
 * As a font has it.
 */
colour?: number, 
/**
 * By a step.
 */
wasTypedIn?: boolean, inputName?: string, autocomplete?: string, 
/**
 * The value and the label of each option of a short list, whether or not that is open.
 */
choices?: Array<[string, string]>, 
/**
 * The name and the value of a checkbox or a radio button.
 */
set?: [string, string], 
/**
 * Since the last action began.
 */
isEdited?: boolean, isRestyled?: boolean, 
/**
 * What a style sheet draws before and after its words.
 */
drawnWords?: [string, string], 
/**
 * It is the browser's own box of one line.
 */
isInput?: boolean, 
/**
 * What the markup gives a field as its label, read in each way that a person might.
 */
labels?: Array<string>, 
/**
 * What a screen reader calls it, if that is not just its words.
 */
spoken?: string, 
/**
 * Equal for two links or buttons that do the same.
 */
effect?: number, 
/**
 * Its placeholder.
 */
prompt?: string, isPromptUnseen?: boolean, 
/**
 * What a list says while nothing is chosen, such as "Choose a country".
 */
asks?: Array<string>, 
/**
 * Of the browser's own list: the first ones, and those that are sought.
 */
options?: Array<string>, };
export type Marking = "added" | "animatedPicture" | "announced" | "answersClick" | "article" | "busy" | "checked" | "closed" | "component" | "declaredError" | "declaredMessage" | "dialog" | "editor" | "feed" | "focusable" | "footer" | "form" | "frame" | "hasBody" | "headsColumn" | "hidesFileField" | "inFoot" | "inHead" | "invalid" | "item" | "landmark" | "layout" | "leadsToRecord" | "leaves" | "leftToRight" | "legend" | "live" | "main" | "margin" | "measured" | "menu" | "navigation" | "notice" | "open" | "opensDialog" | "option" | "picture" | "placeholder" | "popup" | "pressed" | "rightToLeft" | "sampled" | "search" | "secret" | "section" | "selectable" | "selected" | "signInField" | "spans" | "subgroup" | "submits" | "summary" | "tabs" | "takesOneLetter" | "takesSelection" | "takesSeveral" | "term" | "tick" | "toolbar" | "tooltip" | "treeItem" | "unselected" | "arrow" | "badge" | "caption" | "card" | "commands" | "count" | "dropsDown" | "filter" | "help" | "linkAsButton" | "loading" | "looksUp" | "menuButton" | "message" | "namedChosen" | "namedDialog" | "namedPlaceholder" | "namedSelected" | "namedTable" | "namedTooltip" | "pager" | "pinned" | "removes" | "title" | "toast" | "total" | "trail" | "turns" | "aside" | "filled" | "fixed" | "floats" | "inline" | "lifted" | "lineAbove" | "lineBelow" | "lineBeside" | "redGlow" | "scrolls" | "shadow" | "stacked";
export type Piece = { id: number, 
/**
 * The position of the nearest piece that holds it.
 */
parent: number, rect: Rect, text?: Text, control?: ControlPiece, 
/**
 * Present if it clips what it holds.
 */
scroll?: Scroll, role?: Role, marks?: Array<Marking>, 
/**
 * Those that are not drawn.
 */
names?: Array<string>, tooltip?: string, 
/**
 * The tooltips that a script would draw.
 */
tips?: Array<string>, 
/**
 * These need not be drawn.
 */
labelledBy?: Array<number>, 
/**
 * What describes it, and what says that its value is wrong.
 */
notes?: Array<number>, errorNotes?: Array<number>, 
/**
 * By its markup, and by the name of the picture that it is.
 */
severity?: Severity, icon?: Severity, 
/**
 * Of its border or its background, and of the picture that it is.
 */
tone?: Tone, ink?: Tone, 
/**
 * Its panel or its menu.
 */
opens?: number, 
/**
 * Of a heading.
 */
level?: number, 
/**
 * A modal dialog shuts it off.
 */
isBehind?: boolean, 
/**
 * It was not there before the last action.
 */
isNew?: boolean, rowIndex?: number, columnIndex?: number, rowCount?: number, columnCount?: number, };
export type Rect = [left: number, top: number, right: number, bottom: number];
export type Role = "table" | "grid" | "caption" | "row" | "cell" | "header" | "columnHeader" | "region" | "heading" | "embedded" | "label" | "progress";
export type Scroll = { left: number, top: number, width: number, height: number, viewWidth: number, viewHeight: number, hasBarAcross: boolean, };
export type Snapshot = { about: About, 
/**
 * The window first, and each piece before those that it holds.
 */
pieces: Array<Piece>, 
/**
 * The first words of the links that open a group, and of those that close one.
 */
verbs: [Array<string>, Array<string>], };
export type Text = { words: string, 
/**
 * No space parts it from the text before.
 */
isJoined?: boolean, 
/**
 * No block, control or line break does.
 */
isInline?: boolean, 
/**
 * No block does.
 */
isInBlock?: boolean, 
/**
 * A line is drawn through it.
 */
isStruck?: boolean, font: Font, };
export type Calls = {
  areSelectors: (selector: string) => boolean | Promise<boolean>;
  take: (taking: Taking, step: number) => Taken | null | Promise<Taken | null>;
  isAtRestAs: (known: Stamp, longest_timer_ms: number) => boolean | Promise<boolean>;
  scrollRows: (records: Array<number>, from_top: boolean) => boolean | Promise<boolean>;
  captureUnless: (sought: Sought | null, known: Stamp | null) => string | null | Promise<string | null>;
  watch: (sought: Sought, known: Stamp | null, begins: boolean) => Watched | Promise<Watched>;
  stampNow: () => Stamp | Promise<Stamp>;
  isUnchanged: (known: Stamp, is_markup_enough: boolean) => boolean | Promise<boolean>;
  scrollPane: (id: number, left: number | null, top: number | null) => boolean | Promise<boolean>;
  awaitGrowth: (id: number, height: number, at_most_ms: number) => void | Promise<void>;
  revealElement: (id: number) => Outline | null | Promise<Outline | null>;
  hasSelectedLook: (row: Array<number>) => boolean | Promise<boolean>;
  hiddenLabels: (label: string) => Array<string> | Promise<Array<string>>;
  shownFrames: (ids: Array<string>) => Children | Promise<Children>;
  aimThroughFrame: (id: string, spot: Spot) => Aim<Spot> | Promise<Aim<Spot>>;
  outlineThroughFrame: (id: string, outline: Outline) => Outline | null | Promise<Outline | null>;
  boxesThroughFrame: (id: string, boxes: Array<Outline>) => Array<Outline> | null | Promise<Array<Outline> | null>;
  sightSecrets: (words: Array<string>, marked: Array<[number, string]>, wants_text: boolean) => SecretsHere | Promise<SecretsHere>;
  revealText: (part: Part, words: string | null) => Outline | null | Promise<Outline | null>;
  busyAfterTurn: (longest_timer_ms: number, has_fetched: boolean, needs_content: boolean) => PageSign | null | Promise<PageSign | null>;
  acceptBusyMarks: () => void | Promise<void>;
  idleMarks: (quiet_ms: number) => Array<number> | null | Promise<Array<number> | null>;
  passOverMarks: (doubt_ms: number, needs_content: boolean) => void | Promise<void>;
  nextChange: (at_most_ms: number) => void | Promise<void>;
  hasKeyboard: () => boolean | Promise<boolean>;
  afterKey: () => boolean | Promise<boolean>;
  pressVerdict: () => PressVerdict | Promise<PressVerdict>;
  aimAt: (control: Handle, must_be_enabled: boolean) => Aim<Spot> | Promise<Aim<Spot>>;
  reveal: (control: Handle) => Outline | null | Promise<Outline | null>;
  outlineNow: (control: Handle) => Outline | null | Promise<Outline | null>;
  rowName: (control: Handle) => RowName | null | Promise<RowName | null>;
  expectPress: (control: Handle) => void | Promise<void>;
  readControl: (control: Handle, wants_texts: boolean) => ControlNow | null | Promise<ControlNow | null>;
  usability: (control: Handle) => Usability | null | Promise<Usability | null>;
  focusControl: (control: Handle) => boolean | Promise<boolean>;
  isKeyboardIn: (control: Handle) => boolean | Promise<boolean>;
  canBeTypedIn: (control: Handle) => boolean | Promise<boolean>;
  readyToType: (control: Handle) => Typable | null | Promise<Typable | null>;
  typedText: (control: Handle) => string | null | Promise<string | null>;
  guardKeys: (control: Handle, on: boolean) => void | Promise<void>;
  focusSegment: (control: Handle, position: number) => number | Promise<number>;
  setNativeValue: (control: Handle, value: string) => boolean | Promise<boolean>;
  expectTab: (control: Handle) => boolean | Promise<boolean>;
  leaveField: (control: Handle) => void | Promise<void>;
  editorOver: (control: Handle) => Traits | null | Promise<Traits | null>;
  beginChoosing: (control: Handle) => void | Promise<void>;
  focusFilter: (control: Handle) => void | Promise<void>;
  wakeNativeList: (control: Handle) => void | Promise<void>;
  beginPick: (control: Handle, option: Handle) => void | Promise<void>;
  wasKeyRefused: (control: Handle, option: Handle) => boolean | Promise<boolean>;
  endPick: (control: Handle, is_list_open: boolean) => boolean | Promise<boolean>;
  watchWrites: (control: Handle) => void | Promise<void>;
  wasWritten: (control: Handle) => boolean | Promise<boolean>;
  scrollOptions: (control: Handle, last_option: number, to_top: boolean) => boolean | Promise<boolean>;
  listParts: (control: Handle) => ListParts | Promise<ListParts>;
  nativeOptions: (control: Handle) => Array<NativeOption> | null | Promise<Array<NativeOption> | null>;
  takeNativeOption: (control: Handle, id: number) => Handle | null | Promise<Handle | null>;
  approachNativeOption: (control: Handle, option: Handle) => string | null | Promise<string | null>;
};
