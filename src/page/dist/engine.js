// Built by selftest/lint/run --fix. Do not edit.
'use strict';
const clockwork = (() => {
  var __defProp = Object.defineProperty;
  var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
  var __getOwnPropNames = Object.getOwnPropertyNames;
  var __hasOwnProp = Object.prototype.hasOwnProperty;
  var __export = (target, all) => {
    for (var name in all)
      __defProp(target, name, { get: all[name], enumerable: true });
  };
  var __copyProps = (to, from, except, desc) => {
    if (from && typeof from === "object" || typeof from === "function") {
      for (let key of __getOwnPropNames(from))
        if (!__hasOwnProp.call(to, key) && key !== except)
          __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
    }
    return to;
  };
  var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);

  // src/page/engine/api/index.js
  var index_exports = {};
  __export(index_exports, {
    adoptFrame: () => adoptFrame,
    adoptRoot: () => adoptRoot,
    call: () => call,
    learnMark: () => learnMark,
    parts: () => parts_exports
  });

  // src/page/engine/dom/events.js
  var windowListeners = [];
  function onWindow(type, listener) {
    windowListeners.push([type, listener]);
    addEventListener(type, listener, true);
  }
  function listenToWindow() {
    for (const [type, listener] of windowListeners) addEventListener(type, listener, true);
  }

  // src/page/engine/dom/memo.js
  var memos = [];
  var revision = 0;
  function perLook(compute) {
    const answers = /* @__PURE__ */ new Map();
    memos.push(answers);
    return (key) => {
      let answer = answers.get(key);
      if (answer === void 0) answers.set(key, answer = compute(key));
      return answer;
    };
  }
  function perRevision(compute) {
    let known2;
    return () => {
      if (known2?.revision !== revision) known2 = { revision, answer: compute() };
      return known2.answer;
    };
  }
  function perMarkup(compute) {
    const known2 = perRevision(() => /* @__PURE__ */ new WeakMap());
    return (element) => {
      if (!known2().has(element)) known2().set(element, compute(element));
      return known2().get(element);
    };
  }
  function forgetAnswers() {
    for (const answers of memos) answers.clear();
  }
  function beginRevision() {
    revision += 1;
  }
  var MOST_REMEMBERED = 5e3;
  function remembering(compute) {
    const answers = /* @__PURE__ */ new Map();
    return (text) => {
      if (answers.size > MOST_REMEMBERED) answers.clear();
      if (!answers.has(text)) answers.set(text, compute(text));
      return answers.get(text);
    };
  }

  // src/page/engine/dom/changes.js
  var restyledAt = /* @__PURE__ */ new WeakMap();
  var declaresItsState = /* @__PURE__ */ new WeakSet();
  var noChanges = () => ({
    /** Texts with new words too. @type {WeakSet<Node>} */
    added: /* @__PURE__ */ new WeakSet(),
    /** @type {WeakSet<Node>} */
    restyled: /* @__PURE__ */ new WeakSet(),
    /** @type {WeakSet<EventTarget>} */
    edited: /* @__PURE__ */ new WeakSet(),
    /** What was pressed, and what that said then. @type {{ element: Element, text: string } | undefined} */
    pressed: void 0
  });
  var sinceAction = noChanges();
  var additions = /* @__PURE__ */ new Map();
  var MOST_ADDITIONS = 60;
  var sleepers = /* @__PURE__ */ new Set();
  var changeCount = 0;
  var lastSignAt = 0;
  var changeObserver = new MutationObserver(noticeChanges);
  var observedRoots = /* @__PURE__ */ new WeakSet();
  function observeChanges(root) {
    if (observedRoots.has(root)) return;
    observedRoots.add(root);
    changeObserver.observe(root, { subtree: true, childList: true, characterData: true, attributes: true });
  }
  function noticeChanges(records) {
    if (!records.length) return;
    beginRevision();
    changeCount += 1;
    const now = performance.now();
    lastSignAt = now;
    for (const { type, target, attributeName, addedNodes } of records) {
      if (attributeName === "style") restyledAt.set(target, now);
      if (/^(aria-invalid|class|style)$/.test(attributeName ?? "")) sinceAction.restyled.add(target);
      if (attributeName === "aria-checked") declaresItsState.add(target);
      for (const node of type === "characterData" ? [target] : addedNodes) {
        const element = node instanceof Element ? node : node.parentElement;
        sinceAction.added.add(node);
        if (element) additions.delete(element);
        if (element) additions.set(element, now);
      }
    }
    for (const element of additions.keys().take(Math.max(additions.size - MOST_ADDITIONS, 0))) additions.delete(element);
    for (const wake of sleepers) wake();
  }
  function forgetChanges() {
    Object.assign(sinceAction, noChanges());
    eventCount += 1;
  }
  var eventCount = 0;
  var countEvent = () => eventCount += 1;
  var EVENTS = "scroll resize load toggle pointerover pointerdown keydown input change focusin focusout";
  for (const type of `${EVENTS} transitionend animationend`.split(" ")) onWindow(type, countEvent);
  onWindow("input", (event) => sinceAction.edited.add(event.composedPath()[0]));
  function nextChange(atMost) {
    return new Promise((resolve) => {
      const timer = setTimeout(wake, atMost);
      function wake() {
        clearTimeout(timer);
        sleepers.delete(wake);
        resolve();
      }
      sleepers.add(wake);
    });
  }
  function nextTask() {
    return new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(port1.close());
      port2.postMessage(0);
    });
  }
  function nextDrawing() {
    countEvent();
    return new Promise((resolve) => {
      requestAnimationFrame(() => resolve(nextTask()));
      setTimeout(resolve, 200);
    });
  }
  function changesSoFar() {
    return changeCount;
  }
  var requestCount = 0;
  var lastFetch = [-1, -1];
  new PerformanceObserver((answers) => {
    requestCount += answers.getEntries().length;
    for (
      const entry of
      /** @type {PerformanceResourceTiming[]} */
      answers.getEntries()
    ) {
      lastSignAt = Math.max(lastSignAt, entry.startTime + entry.duration);
      if (/fetch|xmlhttp/.test(entry.initiatorType)) lastFetch = [entry.startTime, entry.responseEnd];
    }
  }).observe({ entryTypes: ["resource", "navigation"] });
  function idleTime() {
    return Math.max(0, Math.round(performance.now() - lastSignAt));
  }

  // src/page/engine/dom/tree.js
  function matchesAny(element, selector) {
    return !!selector && element.matches(selector);
  }
  var closedRoots = /* @__PURE__ */ new WeakMap();
  var ourElements = /* @__PURE__ */ new WeakSet();
  var mayHaveShadows = true;
  function adoptRoot(root) {
    closedRoots.set(root.host, root);
    expectShadows();
  }
  function expectShadows() {
    mayHaveShadows = true;
    beginRevision();
  }
  function shadowOf(element) {
    return element.shadowRoot ?? closedRoots.get(element);
  }
  var allRoots = perRevision(() => {
    const roots = [document];
    for (const root of mayHaveShadows ? roots : []) {
      const walker = document.createTreeWalker(root, NodeFilter.SHOW_ELEMENT);
      while (walker.nextNode()) {
        const shadow = shadowOf(
          /** @type {Element} */
          walker.currentNode
        );
        if (shadow && !ourElements.has(shadow.host)) roots.push(shadow);
      }
    }
    mayHaveShadows = roots.length > 1 || document.readyState === "loading";
    roots.forEach(observeChanges);
    return roots;
  });
  var ASKS_FOR_STATE = /:(?!is\(|not\(|has\(|modal|empty|image\/|"\])/;
  var selectedBefore = perRevision(() => (
    /** @type {Map<string, Element[]>} */
    /* @__PURE__ */ new Map()
  ));
  var everywhere = perLook((selector) => {
    if (!selector) return [];
    const found = selectedBefore().get(selector) ?? allRoots().flatMap((root) => [...root.querySelectorAll(selector)]);
    if (!ASKS_FOR_STATE.test(selector)) selectedBefore().set(selector, found);
    return found;
  });
  function inside(container, selector) {
    if (allRoots().length === 1) return [...container.querySelectorAll(selector)];
    return everywhere(selector).filter((element) => element !== container && holds(container, element));
  }
  function parentOf(node) {
    const parent = node.parentNode;
    if (!(parent instanceof Element)) return parent instanceof ShadowRoot ? parent.host : null;
    const slots = shadowOf(parent)?.querySelectorAll("slot");
    return (slots && [...slots].find((slot) => slot.assignedNodes().includes(node))) ?? parent;
  }
  function childrenOf(element) {
    if (ourElements.has(element)) return [];
    const assigned = element instanceof HTMLSlotElement ? element.assignedNodes() : [];
    return assigned.length ? assigned : (shadowOf(element) ?? element).childNodes;
  }
  function* upFrom(node) {
    for (let at = node instanceof Element ? node : node && parentOf(node); at; at = parentOf(at)) yield at;
  }
  function nearest(node, selector) {
    if (selector && node instanceof Element && node.getRootNode() === document && allRoots().length === 1)
      return node.closest(selector) ?? void 0;
    return selector ? upFrom(node).find((element) => element.matches(selector)) : void 0;
  }
  function holds(container, node) {
    return container.contains(node) || upFrom(node).some((element) => element === container);
  }
  function commonAncestor(one, other) {
    return upFrom(one).find((element) => holds(element, other)) ?? document.documentElement;
  }
  function readingOrder(one, other) {
    if (one === other) return 0;
    if (one.getRootNode() === other.getRootNode()) {
      return one.compareDocumentPosition(other) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1;
    }
    if (holds(one, other) || holds(other, one)) return holds(one, other) ? -1 : 1;
    const first = [...childrenOf(commonAncestor(one, other))].find((child) => holds(child, one) || holds(child, other));
    return first && holds(first, one) ? -1 : 1;
  }
  function hitAt(x, y) {
    let hit = document.elementFromPoint(x, y);
    if (hit && ourElements.has(hit))
      hit = document.elementsFromPoint(x, y).find((under) => !ourElements.has(under)) ?? null;
    for (let inner; hit && (inner = shadowOf(hit)?.elementFromPoint(x, y)) && inner !== hit && holds(hit, inner); ) {
      hit = inner;
    }
    return hit;
  }
  function focusedElement() {
    let focused = document.activeElement;
    for (let inner; focused && (inner = shadowOf(focused)?.activeElement); ) focused = inner;
    return focused;
  }

  // src/page/engine/dom/look.js
  function beginLook() {
    forgetAnswers();
    if (!observedRoots.has(document)) expectShadows();
    noticeChanges(changeObserver.takeRecords());
    listenToWindow();
  }

  // src/page/engine/widgets/adf.js
  var adf = {
    marks: {
      disabled: ".p_AFDisabled",
      errors: ".AFErrorText, .af_messages_error, .p_AFError",
      // These carry confirmations too, so each one's severity is read.
      messages: "[id$=msgDlg], .AFNoteWindow",
      options: ".af_autoSuggest li, .af_autoSuggest tr",
      busy: ".AFBlockingGlassPane"
    },
    isBusy: (page) => page.AdfPage?.PAGE.isSynchronizedWithServer() === false
  };

  // src/page/engine/data/selectors.js
  var withRole = (roles) => roles.split(" ").map((role) => `[role=${role}]`).join(",");
  var TOGGLES = `input[type=checkbox], input[type=radio], ${withRole("checkbox radio switch menuitemcheckbox menuitemradio")}`;
  var EDITABLE = "[contenteditable]:not([contenteditable=false])";
  var FIELDS = `input:not([type=hidden], [type=button], [type=submit], [type=reset], [type=image]), textarea, select, ${EDITABLE},
  ${withRole("textbox searchbox spinbutton combobox checkbox radio switch slider")}, [aria-haspopup=listbox]`;
  var GROUPS = `fieldset, ${withRole("radiogroup group listbox")}`;
  var READOUTS = `output, progress, meter, ${withRole("progressbar meter")}`;
  var PRESSABLES = `a, area, button, summary, input[type=button], input[type=submit], input[type=reset], input[type=image],
  ${withRole("button link tab menuitem treeitem option")}, ${TOGGLES}`;
  var CONTROLS = `${FIELDS}, ${PRESSABLES}`;
  var HEADINGS = "h1, h2, h3, h4, h5, h6, legend, caption, figcaption, [role=heading]";
  var DIALOGS = "dialog, [role=dialog], [role=alertdialog]";
  var SUBMENUS = withRole("menu group listbox tooltip");
  var ROWS = "tr, [role=row]";
  var CELLS = `td, th, ${withRole("cell gridcell columnheader rowheader")}`;
  var LIST_ITEMS = `li, ${withRole("listitem option treeitem article")}`;
  var REGIONS = `section, fieldset, form, aside, nav, table, ${DIALOGS}, ${withRole("region group radiogroup tabpanel form navigation grid table toolbar")}`;
  var LABELLED = `${FIELDS}, ${TOGGLES}, ${GROUPS}, ${READOUTS}`;
  var OPTIONS = withRole("option treeitem menuitem menuitemradio menuitemcheckbox");

  // src/page/engine/dom/references.js
  function referredTo(element, attribute) {
    const ids2 = element.getAttribute(attribute)?.split(/\s+/);
    if (!ids2) return [];
    const root = (
      /** @type {Document | ShadowRoot} */
      element.getRootNode()
    );
    return ids2.flatMap((id) => id && (root.getElementById?.(id) ?? document.getElementById(id)) || []);
  }

  // src/page/engine/widgets/native.js
  var KIND_OF_INPUT = Object.assign(/* @__PURE__ */ Object.create(null), {
    checkbox: "checkbox",
    radio: "radio button",
    file: "file field",
    range: "slider",
    hidden: "text",
    button: "button",
    submit: "button",
    reset: "button",
    image: "button",
    color: "button"
  });
  var KIND_OF_TAG = Object.assign(/* @__PURE__ */ Object.create(null), {
    textarea: "field",
    select: "list",
    output: "value",
    progress: "value",
    meter: "value",
    button: "button",
    summary: "button",
    a: "link",
    area: "link"
  });
  function takesText(element) {
    if (element instanceof HTMLInputElement) return !(element.type in KIND_OF_INPUT);
    return element instanceof HTMLTextAreaElement || element instanceof HTMLElement && element.isContentEditable;
  }
  var native = {
    owns: () => true,
    kind(element) {
      if (element instanceof HTMLInputElement) return KIND_OF_INPUT[element.type] ?? "field";
      return KIND_OF_TAG[element.localName] ?? (element.matches(EDITABLE) ? "field" : void 0);
    },
    value(field) {
      if (field instanceof HTMLSelectElement) return [...field.selectedOptions].map((option) => option.label).join(", ");
      if (field instanceof HTMLInputElement && field.files) return [...field.files].map((file) => file.name).join(", ");
      return field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement ? field.value : void 0;
    },
    options(field) {
      const list = field instanceof HTMLSelectElement ? field : field instanceof HTMLInputElement ? field.list : null;
      const isOffered = (option) => !option.hidden && (list !== field || getComputedStyle(option).display !== "none");
      return list ? [...list.options].filter(isOffered) : void 0;
    }
  };

  // src/page/engine/widgets/aria.js
  var KIND_OF_ROLE = Object.assign(/* @__PURE__ */ Object.create(null), {
    textbox: "field",
    searchbox: "field",
    spinbutton: "field",
    combobox: "list",
    listbox: "group",
    radiogroup: "group",
    checkbox: "checkbox",
    menuitemcheckbox: "checkbox",
    radio: "radio button",
    menuitemradio: "radio button",
    switch: "switch",
    slider: "slider",
    progressbar: "value",
    meter: "value",
    button: "button",
    link: "link",
    tab: "tab",
    menuitem: "menu entry",
    treeitem: "menu entry",
    option: "option"
  });
  function declaresList(field) {
    const popup = field.getAttribute("aria-haspopup") ?? "";
    if (/list|both/.test(field.getAttribute("aria-autocomplete") ?? "")) return true;
    return popup !== "dialog" && (/listbox|tree/.test(popup) || field.getAttribute("role") === "combobox");
  }
  var aria = {
    owns: (element) => element.hasAttributes() && !(element instanceof HTMLSelectElement),
    kind(element) {
      const byRole = KIND_OF_ROLE[element.getAttribute("role") ?? ""];
      if (!(element instanceof HTMLInputElement)) return element.ariaHasPopup === "listbox" ? "list" : byRole;
      if (byRole === "switch" || byRole === "list") return byRole;
      return takesText(element) && declaresList(element) ? "list" : void 0;
    },
    popup: (field) => [...referredTo(field, "aria-controls"), ...referredTo(field, "aria-owns")],
    marks: { options: OPTIONS }
  };

  // src/page/engine/widgets/jet.js
  var jet = {
    marks: {
      disabled: ".oj-disabled",
      errors: ".oj-form-control-message-error",
      messages: ".oj-message-summary",
      options: ".oj-listbox-result-label, .oj-listbox-results li, .oj-combobox-results li"
    },
    isBusy(page) {
      const loader = page.requirejs;
      const context = page.oj?.Context ?? (loader?.defined("ojs/ojcontext") ? loader("ojs/ojcontext") : void 0);
      return context?.getPageContext().getBusyContext().isReady() === false;
    }
  };

  // src/page/engine/widgets/families.js
  var FAMILIES = [adf, jet, aria, native];
  function askFamilies(question, element) {
    for (const family of FAMILIES) {
      const answer = family[question] && family.owns?.(element) ? family[question](element) : void 0;
      if (answer !== void 0) return (
        /** @type {Answers[Question]} */
        answer
      );
    }
    return void 0;
  }

  // src/page/engine/widgets/marks.js
  var allMarks = (name) => [...FAMILIES.map((family) => family.marks?.[name]), oracle[name]].filter(Boolean).join(", ");
  var MARKS = {
    disabled: allMarks("disabled"),
    errors: allMarks("errors"),
    messages: allMarks("messages"),
    options: allMarks("options"),
    busy: allMarks("busy")
  };
  function addMark(name, selector) {
    MARKS[name] = [MARKS[name], selector].filter(Boolean).join(", ");
    beginRevision();
  }

  // src/page/engine/dom/colour.js
  function channelsOf(colour) {
    if (colour.startsWith("rgb")) return [...(colour.match(/[\d.]+/g) ?? []).map(Number), 1].slice(0, 4);
    const canvas = new OffscreenCanvas(1, 1).getContext("2d");
    if (!canvas) return [0, 0, 0, 0];
    canvas.fillStyle = colour;
    canvas.fillRect(0, 0, 1, 1);
    const [red, green, blue, alpha] = canvas.getImageData(0, 0, 1, 1).data;
    return [red, green, blue, alpha / 255];
  }
  var HUES = (
    /** @type {const} */
    [
      ["red", -22, 16],
      ["amber", 16, 62],
      ["green", 75, 170]
    ]
  );
  function toneOfColour(colour, leastSpread) {
    const [red, green, blue, alpha] = channelsOf(colour);
    if (alpha === 0 || Math.max(red, green, blue) - Math.min(red, green, blue) < leastSpread) return void 0;
    const hue = Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180 / Math.PI;
    return HUES.find(([, from, to]) => hue >= from && hue < to)?.[0];
  }

  // src/page/engine/data/class-words.js
  var CLASS_WORDS = {
    scrolledByScript: / (scroll\w*|ps) /,
    arrow: / (arrow|caret|toggle|split) /
  };
  var MESSAGE_CLASS_WORDS = {
    error: / ((\w{2,})?errors?|error(list|note|msg|message|box|text)|err|errmsg|invalid|fatal|failed|failure|fail) /,
    // These as often name a colour, as of a negative amount or a Delete button.
    danger: / (danger|negative|critical|destructive|severe) /,
    warning: / (warn|warnings?|caution) /,
    success: / (success|successful|positive|confirmation) /,
    info: / (info|information|informative|informational) /,
    message: / (alert|messages?|msg|\w+(msg|message)|toast|toastr|notification|notify|notice|banner|feedback|flash|snack|snackbar|growl|callout|validation|infobar|strip|errorlist|errornote|error explanation) /,
    /** The name only sets a colour, or draws an icon. */
    paint: /^ (text|bg|border|color|colour|fg|has text|has background) (bg )?\w+ (\w+ )?$| (icon|fa|glyphicon) /,
    /** The name is about errors, and marks none. */
    aboutErrors: / (no|not|without|free|boundary|count|counter|log|logs|btn|button|link) /,
    badge: /^ (\w+ ){0,2}(badge|chip|tag|pill|lozenge|btn|object status|obj status) |^ (label|status) $|^ (status|state) \w+ $/,
    namedDialog: / (dialog|modal|messagebox|msgbox|message box) /,
    namedTooltip: / (tooltip|tippy|popover) /
  };
  var CLASS_MARKS = [
    ["total", /(?<! has| no| with) (footer|foot|totals?|subtotal|summary|calcs|aggregates?) /],
    ["pinned", /(?<! has| no| with) (floating (top|bottom)|pinned (top|bottom|rows?)|row pinned|frozen rows) /],
    ["filter", / filters? /],
    ["loading", / (loading|skeleton|shimmer) /],
    ["pager", / (pager|paging|pagination|paginator|paginate) /],
    ["turns", / (next|prev|previous) /],
    ["title", / (title|header|heading|legend|caption) /],
    ["caption", / (label|caption) /],
    ["help", / (help|helper|hint|description) /],
    ["count", / (badge|count|counter|pill|bubble|chip) /],
    ["toast", / (toast|snackbar|notification|notice|flash|alert) /],
    ["dropsDown", / (select|dropdown|drop down|combo|combobox|caret|chevron down) /],
    [
      "arrow",
      / (disclosure|expand\w*|collaps\w*|toggle\w*(?! (on|off|switch) )|arrow|caret|chevron|switcher|twist\w*|contracted|tree control|icon container) /
    ],
    ["menuButton", / (dropdown|popover|kebab|ellipsis|dots|more (vert|horiz)|menu (button|trigger|toggle)) /],
    ["card", / (card|item|comment|result|entry) /],
    ["namedSelected", /(?<! not| un| non) selected /],
    ["namedChosen", /(?<! not| un| non) (selected|checked|chosen) /],
    ["selectable", /(?<! not| un| non) selectable /],
    ["trail", / (breadcrumbs?|recents?|favou?rites) /],
    ["commands", / (menu|menubar|nav|navbar|toolbar|tabs|actions|contextual|buttons|btn|button) /],
    ["looksUp", / (search|lookup|lov|find|magnifier) /],
    ["removes", / (remove|clear|close|delete) /],
    ["namedTable", / (table|datatable|datagrid|data grid) /],
    ["namedPlaceholder", / placeholder /],
    ["tabs", / (tabs?|tablist|tabbar|tabstrip) /]
  ];

  // src/page/engine/dom/words.js
  var INVISIBLE = /[\p{Cf}\p{Co}\p{Variation_Selector}]/gu;
  var HAS_WORDS = /[\p{L}\p{N}]/u;
  function tidy(text) {
    const visible = /\P{ASCII}/u.test(text) ? text.toWellFormed().replace(INVISIBLE, "").normalize("NFC") : text;
    return visible.replace(/\s+/g, " ").trim();
  }
  var markupWords = (element) => wordsOfNames(element.getAttribute("class") ?? "");
  function wordsOfNames(names) {
    return ` ${names.replace(/\S*:\S*/g, "").replace(/([a-z\d])([A-Z])|([A-Z])([A-Z][a-z])/g, "$1$3 $2$4").replace(/[^a-z]+/gi, " ").trim().toLowerCase()} `;
  }

  // src/page/engine/dom/sight.js
  var NEVER_CLIPS = /^(inline|contents|table-row|table-(header|row|footer)-group)$/;
  var styleOf = perLook((element) => getComputedStyle(element));
  var contentBeside = perLook((it) => ["::before", "::after"].map((side) => getComputedStyle(it, side).content));
  var boxOf = perLook((node) => {
    if (node instanceof Element && styleOf(node).display !== "contents") return node.getBoundingClientRect();
    if (node instanceof HTMLSlotElement) return boxAround([...childrenOf(node)].map(boxOf));
    return rangeOver(node).getBoundingClientRect();
  });
  function rangeOver(node) {
    const range = document.createRange();
    range.selectNodeContents(node);
    return range;
  }
  function boxAround(boxes) {
    const drawn = boxes.filter((box) => box.right > box.left || box.bottom > box.top);
    if (!drawn.length) return new DOMRect();
    const { left, top: top2, right, bottom } = drawn.reduce((all, box) => ({
      left: Math.min(all.left, box.left),
      top: Math.min(all.top, box.top),
      right: Math.max(all.right, box.right),
      bottom: Math.max(all.bottom, box.bottom)
    }));
    return new DOMRect(left, top2, right - left, bottom - top2);
  }
  function overlapAcross(one, other) {
    return Math.min(one.right, other.right) - Math.max(one.left, other.left);
  }
  function overlapDown(one, other) {
    return Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
  }
  function onOneLine(one, other) {
    return overlapDown(one, other) > Math.min(one.height, other.height) / 2;
  }
  var windowBox = perLook(() => new DOMRect(0, 0, innerWidth, innerHeight));
  var isPainted = perLook((element) => {
    if (element.checkVisibility({ opacityProperty: true, visibilityProperty: true })) return true;
    const [style, parent] = [styleOf(element), parentOf(element)];
    return style.display === "contents" && style.visibility === "visible" && !!parent && isPainted(parent);
  });
  var isShown = perLook((node) => {
    const element = node instanceof Element ? node : parentOf(node);
    if (!element || !isPainted(element)) return false;
    const box = boxOf(node);
    if (node !== element)
      return box.width > 0 && box.height > 0 && !isFolded(element) && isWithinReach(box, element, true);
    if (box.width > 1 && box.height > 1) return isWithinReach(box, element, false);
    return styleOf(element).overflow === "visible" && [...childrenOf(element)].some(isShown);
  });
  function isFolded(element) {
    return element instanceof HTMLDetailsElement && !element.open || styleOf(element).contentVisibility === "hidden";
  }
  function isWithinReach(box, element, isContent) {
    const { isCut, clippers, isFixed } = surroundingsOf.static(element);
    let reached = box;
    if (isCut) return false;
    for (const clipper of clippers) {
      const clipped2 = isContent || clipper !== element ? clipBy(clipper, reached, element) : reached;
      if (!clipped2) return false;
      reached = clipped2;
    }
    const view = windowBox();
    if (isFixed) return overlapAcross(reached, view) > 1 && overlapDown(reached, view) > 1;
    const { range, scrollsSideways } = wholePage();
    const across = scrollsSideways || nearest(element, "table") ? range : view;
    return overlapAcross(reached, across) > 0 && reached.bottom > range.top;
  }
  var wholePage = perLook(() => ({
    range: scrollRange(document.scrollingElement ?? document.documentElement, windowBox()),
    scrollsSideways: ![document.documentElement, document.body].some(
      (root) => root && /hidden|clip/.test(styleOf(root).overflowX)
    )
  }));
  var surroundingsOf = {
    static: perLook((element) => surroundingsFor("static", element)),
    absolute: perLook((element) => surroundingsFor("absolute", element)),
    fixed: perLook((element) => surroundingsFor("fixed", element))
  };
  function surroundingsFor(position, element) {
    const style = styleOf(element);
    const isPage = element === document.documentElement || element === document.body && !bodyScrollsItself();
    const applies = !isPage && contains(element, position);
    const own = applies ? style.position : position;
    const next = own === "absolute" || own === "fixed" ? own : "static";
    const parent = applies && own !== "static" && isInTopLayer(element) ? null : parentOf(element);
    const outer = parent ? surroundingsOf[next](parent) : { isCut: false, clippers: [], isFixed: next === "fixed" };
    if (isCutAway(style)) return { ...outer, isCut: true };
    return applies && clipsContent(element) ? { ...outer, clippers: [element, ...outer.clippers] } : outer;
  }
  function clipsContent(element) {
    const style = styleOf(element);
    return style.overflow !== "visible" && !NEVER_CLIPS.test(style.display);
  }
  function bodyScrollsItself() {
    return styleOf(document.documentElement).overflow !== "visible";
  }
  function isInTopLayer(element) {
    return element.matches(":modal, :popover-open");
  }
  function isCutAway({ clip, clipPath, position }) {
    if (/^(inset\((50|100)%|circle\(0)/.test(clipPath)) return true;
    return /absolute|fixed/.test(position) && /^rect\([01]px, [01]px, [01]px, [01]px\)$/.test(clip);
  }
  function contains(ancestor, position) {
    if (position !== "fixed" && position !== "absolute") return true;
    const style = styleOf(ancestor);
    const holdsFixed = style.transform !== "none" || style.filter !== "none" || /paint|layout|strict|content/.test(style.contain);
    return holdsFixed || position === "absolute" && style.position !== "static";
  }
  function scrollOf(pane) {
    const zoom = zoomOf(pane);
    return {
      left: pane.scrollLeft * zoom,
      top: pane.scrollTop * zoom,
      width: pane.scrollWidth * zoom,
      height: pane.scrollHeight * zoom,
      viewWidth: pane.clientWidth * zoom,
      viewHeight: pane.clientHeight * zoom
    };
  }
  function zoomOf(pane) {
    return pane === document.scrollingElement ? 1 : pane.currentCSSZoom;
  }
  function scrollRange(scroller, frame) {
    const { left: scrollLeft, top: scrollTop, width: scrollWidth, height: scrollHeight } = scrollOf(scroller);
    const style = styleOf(scroller === document.documentElement ? document.body ?? scroller : scroller);
    const left = (style.direction === "rtl" ? frame.right - scrollWidth : frame.left) - scrollLeft;
    const top2 = (style.flexDirection === "column-reverse" ? frame.bottom - scrollHeight : frame.top) - scrollTop;
    return new DOMRect(left, top2, Math.max(scrollWidth, frame.width), Math.max(scrollHeight, frame.height));
  }
  function clipBy(clipper, box, element) {
    const [frame, { overflowX, overflowY }] = [boxOf(clipper), styleOf(clipper)];
    let { left, top: top2, right, bottom } = box;
    const scripted = () => CLASS_WORDS.scrolledByScript.test(markupWords(clipper)) || !!nearest(element, "tr, [role=row], [role=option]");
    if (overflowX !== "visible") {
      if (frame.width <= 1 || clipper.clientWidth === 0) return void 0;
      if (overlapAcross(box, frame) > 0) [left, right] = [Math.max(left, frame.left), Math.min(right, frame.right)];
      else if ((/auto|scroll/.test(overflowX) || scripted()) && overlapAcross(box, scrollRange(clipper, frame)) > 0)
        ({ left, right } = frame);
      else return void 0;
    }
    if (overflowY !== "visible") {
      if (frame.height <= 1 || clipper.clientHeight === 0) return void 0;
      const scrolls = () => /auto|scroll/.test(overflowY) || scripted();
      if (overlapDown(box, frame) > 0) [top2, bottom] = [Math.max(top2, frame.top), Math.min(bottom, frame.bottom)];
      else if (scrolls() && overlapDown(box, scrollRange(clipper, frame)) > 0) ({ top: top2, bottom } = frame);
      else return void 0;
    }
    return { left, top: top2, right, bottom };
  }

  // src/page/engine/dom/layers.js
  var barriers = perLook(() => {
    const view = windowBox();
    const backdrop = stackAt(document, view.width / 2, view.height / 2).find(isBackdrop);
    const declared = everywhere("[aria-modal=true]").filter((dialog) => isShown(dialog) && isFloating(dialog));
    return backdrop ? [backdrop, ...declared] : declared;
  });
  var topModal = perLook(() => {
    const open = everywhere("dialog:modal");
    return open.length > 1 && nearest(hitAt(innerWidth / 2, innerHeight / 2), "dialog:modal") || (open.at(-1) ?? null);
  });
  function stackAt(root, x, y) {
    const own = root.elementsFromPoint(x, y).filter((element) => element.getRootNode() === root && !ourElements.has(element));
    return [...new Set(own)].flatMap((element) => {
      const shadow = shadowOf(element);
      return shadow ? [...stackAt(shadow, x, y), element] : [element];
    });
  }
  function isFloating(element) {
    return upFrom(element).some((at) => /fixed|absolute/.test(styleOf(at).position));
  }
  function isBackdrop(element) {
    if (!/fixed|absolute/.test(styleOf(element).position) || element === document.body) return false;
    const opacity = channelsOf(styleOf(element).backgroundColor)[3] * Number(styleOf(element).opacity);
    return fillsViewport(element) || opacity > 0 && opacity < 1 && shareOfViewport(element) > 0.5;
  }
  function shareOfViewport(element) {
    const [box, view] = [boxOf(element), windowBox()];
    return overlapAcross(box, view) * overlapDown(box, view) / (view.width * view.height);
  }
  function fillsViewport(element) {
    const [box, scrollbar] = [boxOf(element), 20];
    return box.left <= 1 && box.top <= 1 && box.right >= innerWidth - scrollbar && box.bottom >= innerHeight - scrollbar;
  }
  function hasBarrier() {
    return !!topModal() || barriers().length > 0 || everywhere("[inert]").length > 0;
  }
  function barrierOver(element) {
    const modal = topModal();
    if (modal && !holds(modal, element)) return modal;
    const over = barriers().find(
      (barrier) => !holds(barrier, element) && spans(barrier, element) && isPaintedUnder(element, barrier)
    );
    const inert = over ? void 0 : nearest(element, "[inert]");
    return over ?? (inert && !(modal && holds(inert, modal)) ? inert : void 0);
  }
  function spans(barrier, element) {
    if (barrier.hasAttribute("aria-modal") || fillsViewport(barrier)) return true;
    const [cover, box] = [boxOf(barrier), boxOf(element)];
    return overlapAcross(cover, box) > 0 && (overlapDown(cover, box) > 0 || overlapDown(windowBox(), box) <= 0);
  }
  function isPaintedUnder(element, cover) {
    const [ours, its] = [stackingPath(element), stackingPath(cover)];
    const fork = its.findIndex((layer, depth) => layer.element !== ours[depth]?.element);
    if (fork < 0) return false;
    if (!ours[fork]) return its[fork].level >= 0;
    if (ours[fork].level !== its[fork].level) return ours[fork].level < its[fork].level;
    return readingOrder(ours[fork].element, its[fork].element) < 0;
  }
  var stackingPath = perLook((element) => {
    const path = [];
    for (const at of upFrom(element)) {
      if (isInTopLayer(at)) return [{ element: at, level: Infinity }, ...path];
      const { position, zIndex, opacity, transform, filter, isolation, willChange, contain } = styleOf(at);
      const parent = parentOf(at);
      const levelled = zIndex !== "auto" && (position !== "static" || !!parent && /flex|grid/.test(styleOf(parent).display));
      const effects = opacity !== "1" || transform !== "none" || filter !== "none" || isolation === "isolate";
      const grouped = levelled || effects || /fixed|sticky|transform|opacity|paint|layout|strict|content/.test(position + willChange + contain);
      if (grouped || position !== "static" && !path.length)
        path.unshift({ element: at, level: levelled ? Number(zIndex) : 0 });
    }
    return path;
  });

  // src/page/engine/dom/motion.js
  var HARMLESS_TO_PLACE = /^(offset|computedOffset|easing|composite)$|color|opacity|shadow|background|outline|filter|fill|stroke|radius|visibility|decoration/i;
  var RESTYLE_GAP = 80;
  var lastPlaces = /* @__PURE__ */ new WeakMap();
  var runningAnimations = perLook(() => {
    const all = allRoots().flatMap((root) => root.getAnimations());
    return all.flatMap((animation) => {
      const { effect, playState, timeline } = animation;
      const runs = playState === "running" && timeline instanceof DocumentTimeline;
      return runs && effect instanceof KeyframeEffect && effect.target ? [{ animation, effect, target: effect.target }] : [];
    });
  });
  function movesThings(effect) {
    const frames = effect.getKeyframes();
    const moving = frames.flatMap(Object.keys).filter((property) => !HARMLESS_TO_PLACE.test(property));
    const staysPut = (frame) => /^(none|((scale|rotate)\w*\([^)]*\) ?)*)$/.test(String(frame.transform ?? ""));
    const isPulse = effect.getComputedTiming().endTime === Infinity && moving.every((property) => /^(transform|scale|rotate)$/.test(property)) && frames.every(staysPut);
    return moving.length > 0 && !isPulse && !effect.pseudoElement;
  }
  function isMoving(element) {
    const pushes = (effect, target) => {
      const resizes = effect.getKeyframes().some((frame) => Object.keys(frame).some((property) => /height|margin|gridTemplate/i.test(property)));
      return resizes && effect.getComputedTiming().endTime !== Infinity && !isFloating(target) && readingOrder(target, element) < 0;
    };
    if (runningAnimations().some(
      ({ effect, target }) => movesThings(effect) && (holds(target, element) || pushes(effect, target))
    ))
      return true;
    const now = performance.now();
    if (!upFrom(element).some((at) => now - (restyledAt.get(at) ?? -Infinity) < RESTYLE_GAP)) return false;
    const [place, last] = [JSON.stringify(boxOf(element)), lastPlaces.get(element)];
    if (last?.place !== place) lastPlaces.set(element, { place, since: now });
    return last?.place !== place || now - last.since < RESTYLE_GAP;
  }

  // src/page/engine/model/kinds.js
  var kindOf = perLook((element) => {
    const kind = askFamilies("kind", element) ?? "text";
    if (kind === "text" && isSetOfButtons(element)) return "group";
    if (kind === "list" || !element.matches(GROUPS)) return kind;
    return segmentsOf(element).length ? "date" : "group";
  });
  function isSetOfButtons(set) {
    const isChoice = (it) => it.hasAttribute("aria-pressed") && /\p{L}{2}/u.test(it.textContent);
    if (set.children.length < 2 || !isChoice(set.children[0]) || ![...set.children].every(isChoice)) return false;
    const item = upFrom(set).find((at) => at.textContent.trim() !== set.textContent.trim());
    return !item || holds(set, [...item.querySelectorAll("*")].findLast(isShown) ?? null);
  }
  function isToggle(element) {
    return /^(checkbox|radio button|switch)$/.test(kindOf(element));
  }
  function segmentsOf(group) {
    const fields = [...group.querySelectorAll(FIELDS)].filter(
      (field) => field.getAttribute("aria-hidden") !== "true" && isShown(field)
    );
    const isSegment = (field) => field.matches("[role=spinbutton]:not(input)");
    return fields.length > 1 && fields.every(isSegment) ? fields : [];
  }
  var isPressable = perLook((element) => {
    if (element.matches(PRESSABLES)) return true;
    const parent = parentOf(element);
    const pointsHere = styleOf(element).cursor === "pointer" && (!parent || styleOf(parent).cursor !== "pointer");
    return pointsHere && !(element instanceof HTMLLabelElement) && !element.matches(ROWS);
  });
  var labelsByControl = perRevision(() => {
    const labels = /* @__PURE__ */ new Map();
    for (
      const label of
      /** @type {HTMLLabelElement[]} */
      everywhere("label")
    ) {
      const control = label.control ?? referredTo(label, "for")[0];
      if (control) labels.set(control, [...labels.get(control) ?? [], label]);
    }
    return labels;
  });
  function labelsOf(control) {
    return labelsByControl().get(control) ?? [];
  }

  // src/page/engine/model/visible-parts.js
  function framedBoxOf(field) {
    const framed = upFrom(field).take(5).find((at) => parseFloat(styleOf(at).borderBottomWidth) > 0);
    return framed && holds(widgetOf(field), framed) ? framed : field;
  }
  var visiblePartOf = perLook((control) => {
    if (isShown(control) && (boxOf(control).width > 4 || kindOf(control) !== "list")) return control;
    const [kind, parent] = [kindOf(control), parentOf(control)];
    if (!parent || !control.matches(FIELDS)) return null;
    const isLaidOut = control.checkVisibility({ visibilityProperty: true });
    const wrapper = () => {
      const around = upFrom(parent).take(3).find((at) => isShown(at) && boxOf(at).width > 4);
      const isOnlyVeiled = isPainted(parent) || kind === "list" && parent.childElementCount === 1;
      return around && isLaidOut && isOnlyVeiled && isWrapperOf(around, control) ? around : null;
    };
    if (isToggle(control) || kind === "file field") return labelsOf(control).find(isShown) ?? wrapper();
    const isEmptyValue = kind === "field" && !takesText(control);
    return kind === "list" && !(control instanceof HTMLSelectElement && boxOf(control).width <= control.currentCSSZoom) || isEmptyValue ? wrapper() : null;
  });
  function isWrapperOf(around, control) {
    const others = inside(around, FIELDS).filter((field) => !holds(field, control) && !holds(control, field));
    return boxOf(around).height < 120 && !others.some(isShown);
  }
  var widgetOf = perLook((control) => {
    const visible = visiblePartOf(control) ?? control;
    let widget = visible;
    for (const at of upFrom(parentOf(visible)).take(6)) {
      const [inner, outer] = [boxOf(widget), boxOf(at)];
      const isFramed = [styleOf(widget).borderBottomWidth, styleOf(widget).borderLeftWidth].every(
        (width) => parseFloat(width) > 0
      );
      const grows = outer.height > inner.height + 4 || outer.width > inner.width + 60;
      if (isFramed && grows || at === document.body || outer.height > inner.height + 90) break;
      const isDrawn = (field) => isShown(field) || kindOf(field) === "list" && !holds(visiblePartOf(field) ?? control, control);
      if (inside(at, FIELDS).some((field) => !holds(field, control) && !holds(widget, field) && isDrawn(field))) break;
      widget = at;
    }
    return widget;
  });

  // src/workspace/secret-names.json
  var secret_names_default = {
    secret: [
      "pass ?(word|wd|wort|code|phrase|key)|pwd|pswd|secret|token",
      "\\b(txt|user|new|old|admin|login|confirm)?(pass|pw|pin)(code|number)?\\b",
      "\\b(t?otp|cvv|cvc|one time code|security answer)\\b|(api|access|private) ?key",
      "mot de passe|kennwort|wachtwoord|contrase\xF1a|\\bsenha\\b|\u30D1\u30B9\u30EF\u30FC\u30C9|\u5BC6\u7801|\u5BC6\u78BC"
    ],
    ordinary: [
      "secretar|tokeni[sz]",
      "\\b(boarding|gate|visitor|parking|travel|first|second) pass\\b",
      "\\bpass (or )?(fail|rate|mark|score|percentage|through|date|type)\\b",
      "(^| )\\S+( \\S{4,})* (status|amount|balance|count|limit|date|expiry|expiration|policy|policies|rules?|requirements|length|strength|type|method) *$"
    ]
  };

  // src/page/engine/model/secrets.js
  var SECRET = new RegExp(secret_names_default.secret.join("|"));
  var ORDINARY = new RegExp(secret_names_default.ordinary.join("|"), "g");
  function isSecretName(name) {
    const parted = name.replace(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})/gu, " ");
    const words = (text) => text.normalize("NFC").toLowerCase().replace(/\P{L}+/gu, " ");
    return [parted, name].some((text) => SECRET.test(words(text).replace(ORDINARY, " ")));
  }
  var MAY_NAME_SECRET = new RegExp(SECRET.source.replaceAll("\\b", "").replace(/ \??/g, "[^a-z]*"), "i");
  var MOST_PASSWORDS = 20;
  var SHORTEST_PASSWORD = 4;
  var onceSecret = /* @__PURE__ */ new WeakSet();
  var passwordsSeen = /* @__PURE__ */ new Map();
  function isRevealedPassword(field) {
    if (!/new-password/.test(field.autocomplete)) return /password/.test(field.autocomplete);
    const names = [
      field.name,
      field.id,
      field.ariaLabel,
      field.placeholder,
      ...labelsOf(field).map((label) => label.textContent)
    ];
    return names.some((name) => isSecretName(name ?? ""));
  }
  function isMasked(field) {
    const masked = field instanceof HTMLInputElement && (field.type === "password" || isRevealedPassword(field));
    return masked || /disc|circle|square/.test(styleOf(field).getPropertyValue("-webkit-text-security"));
  }
  function standsForPassword(field) {
    if (!(field instanceof HTMLInputElement) || !takesText(field)) return false;
    return [...passwordsSeen].some(([password, { wrapper, name }]) => {
      if (password.isConnected && isShown(password)) return false;
      const isInItsPlace = !!wrapper?.contains(field) && wrapper.querySelectorAll("input").length <= 2;
      const hasItsName = !!name && name === nameInMarkup(field);
      const isAnother = !!field.name && !!password.name && !field.name.includes(password.name);
      return hasItsName || isInItsPlace && !isAnother || !!field.value && field.value === password.value;
    });
  }
  function nameInMarkup(field) {
    return field.name || labelsOf(field)[0]?.textContent?.trim() || field.ariaLabel || field.id;
  }
  function rememberPassword(field) {
    onceSecret.add(field);
    if (!(field instanceof HTMLInputElement) || !isShown(field)) return;
    const holdsItAlone = (at) => at !== document.body && !at.matches("form, main") && [...at.querySelectorAll("input")].filter(isShown).length === 1;
    const wrapper = upFrom(parentOf(field)).take(2).filter(holdsItAlone).toArray().at(-1);
    passwordsSeen.set(field, { wrapper, name: nameInMarkup(field) });
    if (passwordsSeen.size > MOST_PASSWORDS) passwordsSeen.delete([...passwordsSeen.keys()][0]);
  }
  function isSecret(field) {
    if (!isMasked(field) && !standsForPassword(field)) return onceSecret.has(field);
    rememberPassword(field);
    return true;
  }
  function showsPassword(text) {
    return [...passwordsSeen.keys()].some(({ value }) => value.length >= SHORTEST_PASSWORD && text.includes(value));
  }
  for (const type of ["pointerdown", "keydown"]) {
    onWindow(type, (event) => {
      if (event instanceof KeyboardEvent && !/^(Enter| )$/.test(event.key)) return;
      const [pressed] = event.composedPath();
      if (!(pressed instanceof Element)) return;
      beginLook();
      const beside = upFrom(pressed).take(4).map((at) => at.querySelectorAll("input")).find(({ length }) => length) ?? [];
      [...everywhere("input[type=password]"), ...beside.length <= 2 ? beside : []].forEach(isSecret);
    });
  }

  // src/page/engine/model/text.js
  var UNREAD = /* @__PURE__ */ new Set(["script", "style", "noscript", "template", "head", "datalist", "title", "desc"]);
  var ICON_FONT = /material (icons|symbols)|icon|awesome/i;
  var textOf = perLook((element) => tidy(shownText(element)));
  function isLarge(element) {
    return !!element.getElementsByTagName("*").item(40);
  }
  function saysOnly(outer, inner) {
    return outer === inner || !isLarge(outer) && textOf(outer) === textOf(inner);
  }
  function shownText(node, passOver) {
    if (node instanceof Text) return !/\S/.test(node.data) || isLegible(node) && !passOver?.(node) ? node.data : "";
    if (!(node instanceof Element) || UNREAD.has(node.localName)) return "";
    const { display } = styleOf(node);
    if (display === "none") return "";
    if (node.localName === "br" || passOver?.(node)) return " ";
    if (node instanceof HTMLSelectElement || node instanceof HTMLInputElement || node instanceof HTMLTextAreaElement) {
      const isSaid = node instanceof HTMLSelectElement || kindOf(node) === "button" || node.readOnly && takesText(node);
      return isSaid && !isSecret(node) && isShown(node) ? ` ${askFamilies("value", node)} ` : " ";
    }
    let text = "";
    for (const child of childrenOf(node)) text += shownText(child, passOver);
    return /^(inline|contents|ruby)$/.test(display) && !isSetApart(node) ? text : ` ${text} `;
  }
  function isSetApart(element) {
    if (element.localName !== "sup") return false;
    return /^\d/.test(element.textContent) && /\d$/.test(element.previousSibling?.textContent ?? "");
  }
  function isLegible(node) {
    const parent = parentOf(node);
    return !!parent && isShown(node) && !(/^\s*[a-z\d_]+\s*$/.test(node.data) && ICON_FONT.test(styleOf(parent).fontFamily.split(",")[0]));
  }
  function drawnWordsOf(element) {
    if (!contentBeside(element).join().includes('"')) return void 0;
    const [before, after] = ["::before", "::after"].map((side) => {
      const style = getComputedStyle(element, side);
      const words = /^"([^"]*\p{L}{2}[^"]*)"$/u.exec(style.content)?.[1];
      const isInLine = words && style.display === "inline" && style.visibility === "visible" && style.opacity !== "0";
      return isInLine && !ICON_FONT.test(style.fontFamily.split(",")[0]) ? words.toWellFormed() : "";
    });
    return before || after ? [before, after] : void 0;
  }
  function textsIn(node) {
    if (node instanceof Text) return /\S/.test(node.data) && isLegible(node) ? [node] : [];
    const isRead = node instanceof Element && !UNREAD.has(node.localName) && styleOf(node).display !== "none";
    return isRead && !node.matches("select, textarea") ? [...childrenOf(node)].flatMap(textsIn) : [];
  }
  var allTexts = perRevision(
    () => allRoots().flatMap((root) => {
      const [walker, texts] = [
        document.createTreeWalker(root, NodeFilter.SHOW_TEXT),
        /** @type {Text[]} */
        []
      ];
      while (walker.nextNode()) texts.push(
        /** @type {Text} */
        walker.currentNode
      );
      return texts.filter(({ data, parentElement }) => /\S/.test(data) && !UNREAD.has(parentElement?.localName ?? ""));
    })
  );

  // src/page/engine/model/states.js
  var STATE_NAMES = {
    ticked: /^(checked|ticked|yes|true|on|selected|oui|coché|ja|wahr|sí|sì|sim|はい|是)$/iu,
    unticked: /^(not checked|unchecked|unticked|no|false|off|not selected|non|décoché|nein|falsch|não|nee|いいえ|否)$/iu
  };
  function isChecked(toggle) {
    if (pictureOfTick(toggle)) return pictureOfTick(toggle) === "ticked";
    if (toggle instanceof HTMLInputElement && !(declaresItsState.has(toggle) && toggle.hasAttribute("aria-checked")))
      return toggle.checked && !toggle.indeterminate;
    return ["aria-checked", "aria-pressed", "aria-selected"].some((name) => toggle.getAttribute(name) === "true");
  }
  function isDisabled(element) {
    if (element.matches(":disabled") || nearest(element, "[aria-disabled=true]")) return true;
    const isMarked = (at) => matchesAny(at, MARKS.disabled) || at.localName.includes("-") && at.matches('[disabled=""], [disabled=true], [disabled=disabled]') || at.classList.contains("disabled");
    return !isReadOnly(element) && upFrom(element).take(3).some((at) => isMarked(at) && saysOnly(at, element));
  }
  function isReadOnly(element) {
    return element.hasAttribute("readonly") || element.getAttribute("aria-readonly") === "true";
  }
  function pictureOfTick(element) {
    if (!element.matches("img, svg, i, span, [role=img]") || element.matches(TOGGLES)) return void 0;
    const names = ["alt", "aria-label", "title"].map((name) => tidy(element.getAttribute(name) ?? ""));
    return (
      /** @type {const} */
      ["ticked", "unticked"].find(
        (state) => names.some((name) => STATE_NAMES[state].test(name))
      )
    );
  }

  // src/page/engine/act/aim.js
  function outlineOf({ left, top: top2, right, bottom }) {
    return {
      x: left,
      y: top2,
      width: right - left,
      height: bottom - top2,
      viewport_width: innerWidth,
      viewport_height: innerHeight
    };
  }
  function boxOfMatch({ element, nodes }) {
    return nodes?.length ? boxAround(nodes.map(boxOf)) : boxOf(visiblePartOf(element) ?? element);
  }
  function* pointsOn({ element, nodes }, visible) {
    const isOwn = (text) => !isRival(parentOf(text) ?? visible, element, visible);
    const words = nodes ?? (visible.matches(FIELDS) ? [] : textsIn(visible).filter(isOwn).slice(0, 4));
    const boxes = [
      ...words.flatMap((node) => [...rangeOver(node).getClientRects()]),
      ...nodes?.length ? [] : [...visible.getClientRects(), boxOf(visible)]
    ];
    for (const [across, down] of [
      [0.5, 0.5],
      [0.15, 0.5],
      [0.85, 0.5],
      [0.5, 0.2],
      [0.5, 0.8],
      [0.03, 0.5],
      [0.97, 0.5]
    ]) {
      for (const box of boxes.slice(0, 8)) {
        const [left, top2] = [Math.max(box.left, 0), Math.max(box.top, 0)];
        const [width, height] = [Math.min(box.right, innerWidth) - left, Math.min(box.bottom, innerHeight) - top2];
        if (width > 0 && height > 0) yield { x: left + width * across, y: top2 + height * down };
      }
    }
  }
  function isRival(hit, control, visible) {
    const inner = nearest(
      hit,
      `a[href], button, input, select, textarea, ${withRole("button link checkbox menuitem treeitem")}`
    );
    if (!inner || isFileSkin(inner) || inner === visible || holds(inner, control) || !holds(visible, inner)) return false;
    const isOwnPart = holds(control, inner) && (kindOf(control) === "text" || textOf(inner) === textOf(control) || holds(inner, textsIn(control)[0] ?? null));
    return !isOwnPart || kindOf(control) === "list" && !inner.matches(FIELDS) && textOf(inner) !== textOf(control);
  }
  function reaches(hit, { element, avoidsControls }) {
    const visible = visiblePartOf(element) ?? element;
    if (!hit) return false;
    const isInnerControl = (at) => !holds(at, element) && (at.matches(CONTROLS) || isPressable(at));
    if (avoidsControls && upFrom(hit).some(isInnerControl)) return false;
    const owner = [visible, element, ...labelsOf(element)].find((own) => holds(own, hit));
    if (owner) return !isRival(hit, element, owner);
    if (holds(hit, visible)) {
      const isSwitchedOff = visible.matches(PRESSABLES) && !isToggle(visible) && !isPressable(hit);
      return !isSwitchedOff && styleOf(visible).pointerEvents === "none" && (isPressable(hit) || holds(widgetOf(element), hit));
    }
    if (!element.matches(FIELDS))
      return isSkinOf(hit, visible) || isFileSkin(hit) && !isLarge(commonAncestor(hit, visible));
    const isPart = holds(widgetOf(element), hit) && boxOf(hit).height <= boxOf(widgetOf(element)).height + 2 && !nearest(hit, "[aria-busy=true], button, a[href]");
    return isPart && (isToggle(element) ? boxOf(hit).width < 80 || !!textOf(hit) : kindOf(element) === "list" || !!textOf(hit));
  }
  function isSkinOf(hit, visible) {
    return !visible.matches(CONTROLS) && hit.matches(FIELDS) && holds(widgetOf(hit), visible);
  }
  function describeCover(cover) {
    if (!cover) return "the edge of the window";
    const words = textOf(cover).slice(0, 60) || cover.getAttribute("aria-label");
    return words ? `"${words}"` : `an empty <${cover.localName}>`;
  }
  async function aimAt(match, mustBeEnabled) {
    let cover = null;
    for (
      const block of
      /** @type {const} */
      [void 0, "center", "end", "start"]
    ) {
      beginLook();
      let visible = match.element.isConnected && visiblePartOf(match.element);
      if (!visible) return { why: "gone" };
      if (mustBeEnabled && isDisabled(match.element)) return { why: "disabled" };
      if (isMoving(visible)) return { why: "moving" };
      if (block) {
        const before = JSON.stringify(boxOf(visible));
        visible.scrollIntoView({ block, inline: "center", behavior: "instant" });
        beginLook();
        if (before === JSON.stringify(boxOf(visible))) continue;
        await nextDrawing();
        beginLook();
        visible = match.element.isConnected && visiblePartOf(match.element);
        if (!visible) return { why: "gone" };
      }
      for (const point of pointsOn(match, visible)) {
        const hit = hitAt(point.x, point.y);
        if (reaches(hit, match)) return { point, outline: outlineOf(boxOfMatch(match)) };
        cover ??= hit;
      }
    }
    return { why: "covered", detail: describeCover(cover) };
  }
  function isFileSkin(element) {
    return element.matches("input[type=file]") && !isPainted(element);
  }

  // src/page/engine/dom/hook.js
  var rootMarker;
  onWindow("clockwork:marker", ({ relatedTarget }) => {
    rootMarker = relatedTarget instanceof Node ? relatedTarget : void 0;
  });
  onWindow("clockwork:shadow", () => {
    const root = rootMarker?.getRootNode();
    if (root instanceof ShadowRoot) adoptRoot(root);
    else expectShadows();
    rootMarker = void 0;
  });
  function askHook(question, detail) {
    return !dispatchEvent(new CustomEvent(`clockwork:${question}`, { cancelable: true, detail }));
  }

  // src/page/engine/capture/elements.js
  var DOCUMENT_ID = Math.random().toString(36).slice(2);
  var ids = /* @__PURE__ */ new WeakMap();
  var captured = /* @__PURE__ */ new Map();
  var capturedBeforeAction;
  var count = 0;
  var revisionCaptured = -1;
  function beginCapture() {
    if (revision !== revisionCaptured || captured === capturedBeforeAction) captured = /* @__PURE__ */ new Map();
    revisionCaptured = revision;
  }
  function rememberCaptured() {
    if (captured.size) capturedBeforeAction = captured;
  }
  function isNew(id) {
    return !!capturedBeforeAction && !capturedBeforeAction.has(id);
  }
  function idOf(node) {
    let id = ids.get(node);
    if (!id) ids.set(node, id = count += 1);
    return id;
  }
  function addToCapture(node) {
    const id = idOf(node);
    captured.set(id, node);
    return id;
  }
  function capturedId(node) {
    const id = ids.get(node);
    return id && captured.has(id) ? id : void 0;
  }
  function nodeOf(id) {
    const node = captured.get(id);
    return node?.isConnected ? node : void 0;
  }
  function elementOf(id) {
    const node = nodeOf(id);
    return node instanceof Element ? node : void 0;
  }

  // src/page/engine/model/arrows.js
  var WIDEST_ICON = 48;
  var WIDEST_GAP = 12;
  function isDrawnArrow(element) {
    if (!(element instanceof HTMLInputElement) || !takesText(element) || !(element.readOnly || element.disabled))
      return false;
    const isDecoration = element.tabIndex < 0 || element.matches("[role=presentation], [aria-hidden=true]");
    const hasFieldBeside = () => upFrom(element).take(4).some((at) => inside(at, FIELDS).some((other) => other !== element && touches(other, element)));
    return boxOf(element).width <= WIDEST_ICON && !HAS_WORDS.test(element.value) && (isDecoration || !!element.value.trim() || CLASS_WORDS.arrow.test(markupWords(element)) || styleOf(element).backgroundImage !== "none") && hasFieldBeside();
  }
  function touches(one, other) {
    return isShown(one) && onOneLine(boxOf(one), boxOf(other)) && -overlapAcross(boxOf(one), boxOf(other)) < WIDEST_GAP;
  }

  // src/page/engine/model/choices.js
  function choicesIn(group) {
    if (group instanceof HTMLInputElement)
      return everywhere("input[type=radio]").filter(
        (radio) => radio.getAttribute("name") === group.name && radio.closest("form") === group.form && visiblePartOf(radio)
      );
    if (kindOf(group) === "radio button") {
      const around = upFrom(group).take(4).find((at) => inside(at, "[role=radio]").length > 1);
      return around ? inside(around, "[role=radio]").filter(visiblePartOf) : [group];
    }
    const choices = inside(group, `${TOGGLES}, [role=option], [aria-pressed]`).filter(visiblePartOf);
    const isOwn = (choice) => nearest(choice, "fieldset, [role=radiogroup], [role=listbox]");
    const questions = new Set(
      choices.map((choice) => choice.matches("[type=radio]") ? choice.getAttribute("name") : isOwn(choice))
    );
    return questions.size > 1 ? [] : choices;
  }
  var holdsChoices = (element) => kindOf(element) !== "group" || choicesIn(element).length > 0;

  // src/page/engine/model/fields.js
  var typedFields = /* @__PURE__ */ new WeakSet();
  function fieldValue(field) {
    if (isToggle(field)) return String(isChecked(field));
    const own = askFamilies("value", field);
    if (own !== void 0 || isChoiceDrawn(field)) return own ?? "";
    if (kindOf(field) === "date") return dateIn(segmentsOf(field), field);
    if (takesText(field)) return field.innerText;
    const declared = ["aria-valuetext", "aria-valuenow", "value"].flatMap((name) => field.getAttribute(name) ?? []);
    return textOf(field) || (declared[0] ?? "");
  }
  function isChoiceDrawn(field) {
    const showsOwn = () => field instanceof HTMLSelectElement || !!askFamilies("value", field) && isShown(field);
    return kindOf(field) === "list" && !showsOwn();
  }
  var textsOfField = (field) => textsIn(textOf(field) && !(field instanceof HTMLInputElement) ? field : widgetOf(field));
  function dateIn([first, ...later], date) {
    const last = later.at(-1) ?? first;
    const isPart = (it) => readingOrder(first, it) < 0 && (holds(last, it) || readingOrder(it, last) < 0);
    return tidy(
      textsIn(date).filter(isPart).map(({ data }) => data.trim()).join("")
    );
  }
  function isBlankOffered(field) {
    const option = field instanceof HTMLSelectElement && !field.value ? field.selectedOptions[0] : void 0;
    return option && !option.disabled && !option.hidden;
  }

  // src/page/engine/model/names.js
  function hasName(control) {
    const own = control.matches(FIELDS) && !isToggle(control) ? [] : [textOf(control), accessibleName(control)];
    const attributes = ["title", "placeholder"].map((name) => control.getAttribute(name) ?? "");
    return [...declaredLabelsOf(control), ...own, ...attributes, ...promptsOf(control), ...drawnTooltipsOf(control)].some(
      tidy
    );
  }
  function declaredLabelsOf(field) {
    const legends = field instanceof HTMLFieldSetElement ? [...field.querySelectorAll(":scope > legend")] : [];
    const referred = referredTo(field, "aria-labelledby").filter(
      (element) => !holds(field, element) || kindOf(field) !== "list"
    );
    const sources = [...labelsOf(field), ...legends, ...referred];
    const spoken = (source) => spokenText(source, field, !source.checkVisibility({ visibilityProperty: true }));
    const seen = sources.flatMap((source) => source.childElementCount ? seenNames(source, field) : []);
    const names = [...seen, referred.map(spoken).join(" "), ...[...labelsOf(field), ...legends].map(spoken)];
    return [...names, ...referred.slice(0, 1).map(spoken), field.getAttribute("aria-label") ?? ""];
  }
  function seenNames(label, field) {
    const isApart = (at) => at !== label && at instanceof Element && (at === field || at.matches(`${FIELDS}, button`));
    const isOutside = (text) => !upFrom(text).some((at) => holds(label, at) && isApart(at));
    const texts = textsIn(label).filter(isOutside);
    const isAfterField = (it) => holds(label, field) && !isToggle(field) && readingOrder(field, it) < 0;
    const end = texts.findIndex(
      (it) => !onOneLine(boxOf(texts[0]), boxOf(it)) || isAfterField(it) > isAfterField(texts[0])
    );
    const isLater = (node) => isApart(node) || readingOrder(texts[end - 1], node) < 0;
    return [shownText(label, isApart), end < 1 ? "" : shownText(label, isLater)];
  }
  function accessibleName(control) {
    const spoken = (source) => spokenText(source, control, !source.checkVisibility({ visibilityProperty: true }));
    const referred = referredTo(control, "aria-labelledby").map(
      (source) => source === control ? spokenText(source, null, false) : spoken(source)
    );
    const labels = () => labelsOf(control).map(spoken).join(" ");
    return referred.join(" ").trim() || control.getAttribute("aria-label")?.trim() || labels().trim() || spokenText(control, null, false);
  }
  function spokenText(node, named, withHidden, isTop = true) {
    if (node instanceof Text) return withHidden || !isShown(node) || isLegible(node) ? node.data : "";
    if (!(node instanceof Element) || UNREAD.has(node.localName)) return "";
    const { display, visibility } = styleOf(node);
    const isHidden = display === "none" || visibility !== "visible" || !isTop && node.getAttribute("aria-hidden") === "true";
    if (isHidden && !withHidden) return "";
    if (!isTop && (node === named || node.localName === "br" || node.matches(`${SUBMENUS}, select, textarea`)))
      return " ";
    const given = node.getAttribute("aria-label")?.trim() || nativeName(node);
    if (given) return ` ${given} `;
    const [before, after] = contentBeside(node).map(generatedText);
    const text = before + [...childrenOf(node)].map((it) => spokenText(it, named, withHidden, false)).join("") + after;
    return /^(inline|contents)$/.test(display) ? text : ` ${text} `;
  }
  function nativeName(element) {
    if (element instanceof SVGElement) return element.querySelector(":scope > title")?.textContent;
    if (element.matches("img, area, input[type=image]")) return element.getAttribute("alt");
    if (!(element instanceof HTMLInputElement) || kindOf(element) !== "button") return "";
    return element.value || (element.type === "submit" ? "Submit" : element.type === "reset" ? "Reset" : "");
  }
  function generatedText(content) {
    const text = /^"(.*)"$/.exec(content)?.[1] ?? "";
    return text.includes('" / "') || text.length < 2 ? "" : text;
  }
  function promptsOf(list) {
    const [first] = list instanceof HTMLSelectElement ? list.options : [];
    const asked = first && (!first.value || first.disabled || first.selected) ? first.label : "";
    const prompt = list instanceof HTMLSelectElement ? asked : list instanceof HTMLInputElement ? "" : textOf(list);
    return kindOf(list) === "list" && prompt ? [prompt.replace(/^[\s\-–—<[(]+|[\s\-–—>\])]+$/g, ""), prompt] : [];
  }
  var TOOLTIP_ATTRIBUTE = /tooltip($|-(content|text|title))|tippy-content|original-title|^data-(bs-)?(title|tip|hint|balloon)$/;
  function drawnTooltipsOf(control) {
    const attributes = control.getAttributeNames().filter((name) => TOOLTIP_ATTRIBUTE.test(name));
    const notes = referredTo(control, "aria-describedby").filter((note) => note.matches("[role=tooltip]"));
    return [
      ...attributes.map((name) => control.getAttribute(name) ?? ""),
      ...notes.map((note) => note.textContent ?? "")
    ];
  }

  // src/page/engine/capture/severity.js
  var SEVERITIES = ["error", "danger", "warning", "success", "info"];
  var SEVERITY_ATTRIBUTE = /^(data-)?([a-z]+-)?(severity|variant|kind|type|design|state|status|theme|colou?r|tone|intent|level|appearance)$/;
  var SEVERITY_SWITCH = /^(error|danger|negative|warning|success)$/;
  function severityOf(words) {
    const severity = SEVERITIES.find((one) => MESSAGE_CLASS_WORDS[one].test(words));
    if (!severity || MESSAGE_CLASS_WORDS.aboutErrors.test(words)) return void 0;
    return severity === "error" && MESSAGE_CLASS_WORDS.paint.test(words) && !MESSAGE_CLASS_WORDS.message.test(words) ? "danger" : severity;
  }
  var readNames = remembering((names) => {
    const all = names.split(/\s+/).map(wordsOfNames);
    const marks = (
      /** @type {const} */
      ["message", "badge", "namedDialog", "namedTooltip"].filter(
        (mark2) => all.some((words) => MESSAGE_CLASS_WORDS[mark2].test(words))
      )
    );
    return { severity: SEVERITIES.find((one) => all.some((words) => severityOf(words) === one)), marks };
  });
  function readMarkup(element) {
    const names = element.getAttributeNames().map((name) => {
      const value = name === "class" || SEVERITY_ATTRIBUTE.test(name) ? element.getAttribute(name) : null;
      if (value !== null) return name === "class" ? value : value.length < 40 ? value.replace(/\s/g, "-") : "";
      return SEVERITY_SWITCH.test(name) && /^(true)?$/.test(element.getAttribute(name) ?? "") ? name : "";
    });
    const { severity, marks } = readNames(
      `${element.localName.includes("-") ? element.localName : ""} ${names.join(" ")}`
    );
    const id = readNames(element.getAttribute("id")?.replaceAll(":", "-") ?? "");
    return {
      severity: severity ?? (id.severity === "error" ? "error" : void 0),
      marks: id.marks.includes("message") ? [...marks, "message"] : marks
    };
  }

  // src/page/engine/capture/looks.js
  var numbers = perLook(() => /* @__PURE__ */ new Map());
  function numberFor(text) {
    const known2 = numbers();
    if (!known2.has(text)) known2.set(text, known2.size + 1);
    return known2.get(text) ?? 0;
  }
  var [toneOfGround, toneOfLine, toneOfText] = [9, 40, 55].map((least) => remembering((it) => toneOfColour(it, least)));
  var LOWEST_LIFT = 10;
  var fontOf = perLook((element) => {
    const { fontSize, fontWeight, color, textTransform } = styleOf(element);
    return [
      Math.round(parseFloat(fontSize) * element.currentCSSZoom * 10) / 10,
      Math.round(Number(fontWeight)),
      numberFor(color),
      textTransform === "uppercase",
      numberFor(`${element.localName} ${element.getAttribute("class")}`),
      toneOfText(color) ?? null
    ];
  });
  var isInk = remembering((colour) => channelsOf(colour)[3] > 0);
  function marksOfLooks(element, isField) {
    const { borderWidth, backgroundColor, boxShadow, position, float, overflow } = styleOf(element);
    const marks = [];
    if (borderWidth !== "0px") {
      const [top2, right = top2, bottom = top2, left = right] = borderWidth.split(" ").map(parseFloat);
      if (top2) marks.push("lineAbove");
      if (bottom) marks.push("lineBelow");
      if (left) marks.push("lineBeside");
    }
    if (isInk(backgroundColor)) marks.push("filled");
    if (boxShadow !== "none") marks.push("shadow");
    if (position === "absolute" || position === "fixed") marks.push("floats");
    const isHigh = () => Number(styleOf(element).zIndex) >= LOWEST_LIFT || boxShadow !== "none" || isInTopLayer(element);
    if (position === "fixed" || position === "absolute" && isHigh()) marks.push("lifted");
    if (position === "absolute" && styleOf(element).zIndex !== "auto") marks.push("stacked");
    const outline = (isField || borderWidth !== "0px") && styleOf(element).outlineStyle !== "none";
    const glows = `${boxShadow} ${outline ? styleOf(element).outlineColor : ""}`.match(/\w+\([^)]*\)/g);
    if (glows?.some((colour) => toneOfLine(colour) === "red")) marks.push("redGlow");
    if (position === "sticky" || position === "fixed") marks.push("fixed");
    if (float !== "none") marks.push("aside");
    if (overflow !== "visible" && /auto|scroll/.test(overflow)) marks.push("scrolls");
    return marks;
  }
  function toneOfBox(element) {
    const style = styleOf(element);
    const line = style.borderWidth !== "0px" && (parseFloat(style.borderLeftWidth) > 0 && toneOfLine(style.borderLeftColor) || parseFloat(style.borderBottomWidth) > 0 && toneOfLine(style.borderBottomColor));
    return line || toneOfGround(style.backgroundColor);
  }
  function iconOf(element) {
    const { localName, firstChild: word } = element;
    const isLigature = word instanceof Text && !word.nextSibling && /^\s*[a-z_]+\s*$/.test(word.data) && !isLegible(word);
    const file = localName === "img" && element.getAttribute("src")?.match(/([\w-]+)\.\w+$/)?.[1];
    const name = file || isLigature && word.data || localName.includes("-") && element.getAttribute("name");
    const ink = localName === "svg" || localName === "i" ? toneOfText(styleOf(element).color) : void 0;
    return { icon: name ? readNames(name).severity : void 0, ink };
  }

  // src/page/engine/capture/controls.js
  var MOST_OPTIONS = 20;
  var MOST_KEPT_OPTIONS = 60;
  var TRACKING = /^data-(test|cy|qa|track|analytics|ga|gtm|v-|tooltip|tippy|toggle$|placement|disable-with|original-title)/;
  function visiblePartOfField(element) {
    const isEditor = element === document.body && document.designMode === "on";
    const isField = (element.matches(LABELLED) || isSetOfButtons(element)) && kindOf(element) !== "text" && !isDrawnArrow(element);
    return isEditor || isField && holdsChoices(element) ? visiblePartOf(element) : null;
  }
  function distinct(names) {
    const worded = [...new Set(names.map((name) => name.trim().toWellFormed()))].filter(Boolean);
    return worded.length ? worded : void 0;
  }
  function fieldOf(field, interest) {
    const [isList, isInput] = [field instanceof HTMLSelectElement, field instanceof HTMLInputElement];
    const options = field instanceof HTMLSelectElement ? [...field.options].filter(({ text }, at) => at < MOST_OPTIONS || interest.isOption(text)) : void 0;
    const prompt = field.getAttribute("placeholder") ?? field.getAttribute("aria-placeholder");
    const kind = field === document.body ? "field" : kindOf(field);
    return {
      kind,
      value: kind === "group" || isSecret(field) ? void 0 : fieldValue(field).toWellFormed(),
      isValuePageText: (isList || takesText(field) && Reflect.get(field, "readOnly")) && isShown(field) || void 0,
      takesText: takesText(field) || void 0,
      isInput: isInput || void 0,
      shows: isChoiceDrawn(field) ? textsOfField(field).map(idOf) : void 0,
      colour: isInput && kind === "list" ? numberFor(styleOf(field).color) : void 0,
      isBlankOffered: isBlankOffered(field),
      wasTypedIn: typedFields.has(field) || void 0,
      isReadOnly: isReadOnly(field) || void 0,
      labels: mayBeNamed(field, interest) ? distinct(declaredLabelsOf(field)) : void 0,
      prompt: prompt?.toWellFormed() || void 0,
      isPromptUnseen: !!prompt && isPlaceholderUnseen(field) || void 0,
      asks: distinct(promptsOf(field)),
      isDisabled: isDisabled(field) || void 0,
      inputName: field.getAttribute("name") ?? void 0,
      autocomplete: field.getAttribute("autocomplete") ?? void 0,
      ...interest.isLabel ? {} : particularsOf(field),
      isEdited: sinceAction.edited.has(field) || void 0,
      isRestyled: [field, field.parentNode].some((at) => at && sinceAction.restyled.has(at)) || void 0,
      options: options?.map(({ text }) => text.toWellFormed())
    };
  }
  function particularsOf(field) {
    const isStarred = (label) => label.classList.contains("required") || contentBeside(label).join().includes("*");
    const isList = field instanceof HTMLSelectElement;
    const lists = kindOf(field) === "list" && !(field instanceof HTMLInputElement) ? askFamilies("popup", field) ?? [] : [];
    const options = isList ? [...field.options].filter(({ hidden }) => !hidden) : lists.flatMap((list) => inside(list, OPTIONS));
    const valueOf = (it) => (it.getAttribute("value") ?? it.getAttribute("data-value") ?? "").toWellFormed();
    return {
      isRequired: field.matches("[required], [aria-required=true]") || labelsOf(field).some(isStarred) || void 0,
      choices: options.length && options.length <= MOST_KEPT_OPTIONS ? options.map((it) => [valueOf(it), it.textContent.toWellFormed()]) : void 0,
      set: field.matches("input:is([type=checkbox], [type=radio])[name]") ? [field.getAttribute("name") ?? "", valueOf(field)] : void 0
    };
  }
  function mayBeNamed(control, { isLabel }) {
    const sources = [...labelsOf(control), ...referredTo(control, "aria-labelledby")];
    if (!isLabel || allRoots().length > 1 || control.matches("fieldset, input:is([type=submit], [type=button], [type=reset], [type=image])"))
      return true;
    const all = control.matches(FIELDS) ? sources : [...sources, control];
    const isWritten = (source) => HAS_WORDS.test(source.textContent) && !source.ariaLabel && !source.querySelector("[aria-label], [alt], input");
    return !all.every(isWritten) || isLabel(`${control.ariaLabel} ${all.map((source) => source.textContent).join(" ")}`);
  }
  function isPlaceholderUnseen(field) {
    const { color, opacity } = getComputedStyle(field, "::placeholder");
    return channelsOf(color)[3] * Number(opacity) < 0.1 || color === styleOf(field).backgroundColor;
  }
  function pressableOf(element, interest) {
    if (!isPressable(element) || !isShown(element)) return void 0;
    const isDimmed = upFrom(element).take(2).some((at) => /disabled/i.test(at.getAttribute("class") ?? "") && / disabled /.test(markupWords(at)));
    const isInput = element instanceof HTMLInputElement;
    const isDeclared = element.matches(PRESSABLES);
    const isNamed = isDeclared && mayBeNamed(element, interest);
    const effect = (isNamed || isDeclared && element.hasAttribute("title")) && effectOf(element);
    return {
      kind: isDeclared ? kindOf(element) : "text",
      value: isInput ? element.value.toWellFormed() : void 0,
      isValuePageText: isInput || void 0,
      isDisabled: isDimmed || isDisabled(element) || void 0,
      spoken: isNamed ? spokenName(element) : void 0,
      drawnWords: isNamed ? drawnWordsOf(element) : void 0,
      effect: effect ? numberFor(effect) : void 0
    };
  }
  function spokenName(control) {
    const isShownWhole = (node) => node instanceof Element ? !node.matches("input, svg:has(title), [aria-label], [aria-labelledby], [alt]") && !shadowOf(node) && [...node.childNodes].every(isShownWhole) : !(node instanceof Text) || !/\S/.test(node.data) || isShown(node);
    const isPlain = HAS_WORDS.test(control.textContent) && isShownWhole(control);
    return isPlain ? void 0 : accessibleName(control).trim().toWellFormed() || void 0;
  }
  function effectOf(control) {
    const says2 = (name) => /^(on|data-|form|hx-|target$|download$|name$|value$)/.test(name) && !TRACKING.test(name);
    const details = () => control.getAttributeNames().filter(says2).sort().map((name) => [name, control.getAttribute(name)]);
    if (control instanceof HTMLAnchorElement) return isRealAddress(control) && JSON.stringify([control.href, details()]);
    const { form, type } = (
      /** @type {Partial<HTMLButtonElement>} */
      control
    );
    if (!form || type !== "submit" || !(control.hasAttribute("type") || form.hasAttribute("action"))) return false;
    return JSON.stringify([
      everywhere("form").indexOf(form),
      details(),
      control.hasAttribute("type") || control.className
    ]);
  }
  function isRealAddress(link) {
    const written = link.getAttribute("href")?.trim() ?? "";
    const isOnlyAnchor = written.startsWith("#") && !/^#!?\/./.test(written);
    return !!written && !isOnlyAnchor && /^https?:$/.test(link.protocol) && !link.href.endsWith("#");
  }

  // src/page/engine/capture/marks.js
  var MARKS_BY_SELECTOR = [
    ["layout", "table:is([role=presentation], [role=none], [role=menu])"],
    ["headsColumn", "th[scope=col]"],
    ["busy", "[aria-busy=true]"],
    ["measured", "[aria-valuenow]"],
    ["selected", "[aria-selected=true], .selected"],
    ["open", "[aria-expanded=true], details[open] > summary:not([aria-expanded])"],
    ["closed", "[aria-expanded]:not([aria-expanded=true]), details:not([open]) > summary:not([aria-expanded])"],
    ["pager", "[aria-label*=pagina i], [aria-label*=pages i]"],
    ["dialog", DIALOGS],
    ["section", `section, fieldset, details`],
    ["landmark", `form, aside, ${withRole("region group radiogroup form")}`],
    ["navigation", `nav, ${withRole("navigation menubar")}`],
    ["menu", withRole("menu listbox")],
    ["subgroup", withRole("group")],
    ["tabs", withRole("tablist")],
    ["toolbar", withRole("toolbar")],
    ["item", LIST_ITEMS],
    ["treeItem", withRole("treeitem")],
    ["term", "dt, th[scope=row], [role=rowheader], [role=term]"],
    ["legend", "legend"],
    ["summary", "summary"],
    ["footer", "footer, [role=contentinfo]"],
    ["notice", withRole("alert status")],
    ["announced", `${withRole("alert alertdialog")}, [aria-live=assertive]`],
    ["live", "[role=status], [aria-live=polite]"],
    ["invalid", "[aria-invalid=true]"],
    ["checked", "[aria-checked=true], [aria-pressed=true], [aria-selected=true]"],
    ["unselected", "[aria-selected=false]"],
    ["selectable", "[aria-selected]"],
    ["takesSelection", "[aria-multiselectable]"],
    ["takesSeveral", "[aria-multiselectable=true]"],
    ["takesOneLetter", '[maxlength="1"]'],
    ["submits", "[type=submit]"],
    ["trail", "[aria-label*=breadcrumb i]"],
    ["commands", "[id$=menu i]"],
    ["feed", withRole("log feed")],
    ["article", "article, [role=article]"],
    ["margin", "header, aside, [role=banner]"],
    ["main", "main"],
    ["form", "form"],
    ["spans", '[colspan]:not([colspan="1"])'],
    ["linkAsButton", "a[class*=btn], a[class*=button]"],
    ["animatedPicture", 'img[src*=".gif" i], img[src^="data:image/gif"]'],
    ["placeholder", "[data-placeholder], [id*=placeholder]"],
    ["tooltip", withRole("tooltip")],
    ["search", "search, [role=search], [type=search]"],
    ["picture", "img, svg, i, [role=img]"],
    ["editor", `textarea, ${EDITABLE}`],
    ["frame", "iframe, frame"],
    ["popup", "[aria-haspopup]:not([aria-haspopup=false])"],
    ["opensDialog", "[aria-haspopup=dialog]"],
    ["pressed", "[aria-pressed]"],
    ["focusable", "[tabindex]"],
    ["answersClick", '[onclick], [tabindex]:not([tabindex="-1"]):empty'],
    ["leaves", 'a[href]:not([href^="#"], [href^="javascript:"])'],
    ["rightToLeft", "[dir=rtl]"],
    ["leftToRight", "[dir=ltr]"]
  ];
  var marksOfClasses = remembering((names) => {
    const words = wordsOfNames(names);
    return CLASS_MARKS.filter(([, pattern]) => pattern.test(words)).map(([mark2]) => (
      /** @type {Marking} */
      mark2
    ));
  });
  var selectors = perRevision(() => {
    const all = [
      ...MARKS_BY_SELECTOR,
      ["declaredError", MARKS.errors],
      ["declaredMessage", MARKS.messages],
      ["option", MARKS.options]
    ];
    if (oracle.signInFields) all.push(["signInField", oracle.signInFields]);
    const ofState = all.filter(([, selector]) => ASKS_FOR_STATE.test(selector));
    const ofMarkup = all.filter((mark2) => !ofState.includes(mark2));
    return { ofState, ofMarkup, any: ofMarkup.map(([, selector]) => selector).join() };
  });
  var matching = (element, among) => among.filter(([, selector]) => element.matches(selector)).map(([mark2]) => mark2);
  var lastingMarks = perMarkup((element) => {
    const toggled = element.getAttribute("data-toggle") ?? element.getAttribute("data-bs-toggle") ?? "";
    const tag = element.localName.includes("-") ? element.localName : "";
    const marks = marksOfClasses(`${element.getAttribute("class") ?? ""} ${tag} ${toggled}`);
    return element.matches(selectors().any) ? [...marks, ...matching(element, selectors().ofMarkup)] : marks;
  });
  function marksOfMarkup(element) {
    return [...lastingMarks(element), ...matching(element, selectors().ofState)];
  }

  // src/page/engine/capture/ties.js
  var REFERENCES = ["aria-labelledby", "aria-controls", "aria-owns", "aria-describedby", "aria-errormessage", "for"];
  var namedIds = perRevision(() => {
    const referring = everywhere(`[role=tab], ${REFERENCES.map((name) => `[${name}]`).join()}`);
    const idsIn = (element) => [...REFERENCES, "href"].flatMap((name) => element.getAttribute(name)?.replace(/^#/, "").split(/\s+/));
    return new Set(referring.flatMap(idsIn));
  });
  function isReferredTo(element) {
    return !!element.id && namedIds().has(element.id);
  }
  var tiesOf = perMarkup((element) => {
    const labels = [...labelsOf(element), ...referredTo(element, "aria-labelledby")];
    const anchor = element.role === "tab" && document.getElementById(element.getAttribute("href")?.slice(1) ?? "");
    const owned = element.hasAttribute("aria-expanded") && referredTo(element, "aria-owns")[0];
    const opened = referredTo(element, "aria-controls")[0] || owned || anchor;
    const [notes, errorNotes] = ["aria-describedby", "aria-errormessage"].map((name) => idsOf(referredTo(element, name)));
    if (!labels.length && !opened && !notes && !errorNotes) return void 0;
    return { labelledBy: idsOf(labels), notes, errorNotes, opens: opened ? idOf(opened) : void 0 };
  });
  function idsOf(elements) {
    return elements.length ? elements.map(idOf) : void 0;
  }

  // src/page/engine/capture/declarations.js
  var namesInMarkup = perMarkup(readMarkup);
  var RECORD_ADDRESS = /(\/|[?&]\w*id=)(\d+|[\da-f-]{16,})\/?([?#&]|$)/i;
  var ROLE_OF_ROLE = Object.assign(/* @__PURE__ */ Object.create(null), {
    grid: "grid",
    treegrid: "grid",
    table: "grid",
    row: "row",
    cell: "cell",
    gridcell: "cell",
    rowheader: "cell",
    columnheader: "columnHeader",
    dialog: "region",
    alertdialog: "region",
    tabpanel: "region",
    heading: "heading",
    progressbar: "progress"
  });
  var ROLE_OF_TAG = Object.assign(/* @__PURE__ */ Object.create(null), {
    table: "table",
    caption: "caption",
    figcaption: "heading",
    tr: "row",
    td: "cell",
    th: "header",
    dialog: "region",
    canvas: "embedded",
    iframe: "embedded",
    frame: "embedded",
    progress: "progress",
    ...Object.fromEntries(["h1", "h2", "h3", "h4", "h5", "h6", "legend"].map((tag) => [tag, "heading"])),
    label: "label"
  });
  function roleOf(element) {
    const role = ROLE_OF_ROLE[element.getAttribute("role") ?? ""] ?? ROLE_OF_TAG[element.localName];
    const headsRow = role === "header" && element.getAttribute("scope") === "row";
    return headsRow ? "cell" : role;
  }
  function declarationsOf(element, isField) {
    const role = roleOf(element);
    const { severity, marks: named } = namesInMarkup(element);
    const marks = [
      ...marksOfPlace(element, role),
      ...marksOfMarkup(element),
      ...named,
      ...marksOfLooks(element, isField)
    ];
    const signs = { severity, tone: toneOfBox(element), ...iconOf(element) };
    const level = role === "heading" ? levelOf(element) : void 0;
    const ties = tiesOf(element);
    if (!element.hasAttributes())
      return role || marks.length || ties || severity ? { role, level, marks: some(marks), names: namesOf(element), ...signs, ...ties } : void 0;
    if (RECORD_ADDRESS.test(element.getAttribute("href") ?? "") && !element.matches("[role=button], [data-method]"))
      marks.push("leadsToRecord");
    const [names, title] = [namesOf(element), element.getAttribute("title")];
    const tips = distinct(drawnTooltipsOf(element));
    const isNamed = !!(names || title || tips) && (isField || isShown(element));
    if (isNamed && element.localName.includes("-")) marks.push("component");
    if (isNamed && pictureOfTick(element)) marks.push("tick");
    if (!role && !marks.length && !isNamed && !ties && !severity && !signs.icon && !isReferredTo(element))
      return void 0;
    const number = (name) => {
      const value = role && Number(element.getAttribute(name));
      return value && Number.isInteger(value) && value > 0 && value < 2 ** 31 ? value : void 0;
    };
    return {
      role,
      level,
      marks: some(marks),
      names: isNamed ? names : void 0,
      tooltip: isNamed && title ? title.toWellFormed() : void 0,
      tips: isNamed ? tips : void 0,
      rowIndex: number("aria-rowindex"),
      columnIndex: number("aria-colindex"),
      rowCount: number("aria-rowcount"),
      columnCount: number("aria-colcount"),
      ...signs,
      ...ties
    };
  }
  function levelOf(heading) {
    const level = Number(heading.ariaLevel ?? /^h(\d)$/.exec(heading.localName)?.[1]);
    return Number.isInteger(level) && level > 0 && level < 10 ? level : void 0;
  }
  function some(list) {
    return list.length ? list : void 0;
  }
  function marksOfPlace(element, role) {
    const group = role === "row" ? element.parentElement?.localName : void 0;
    if (group === "thead" || group === "tfoot") return [group === "thead" ? "inHead" : "inFoot"];
    if (role === "row" && styleOf(element).position === "sticky") return ["pinned"];
    if (role !== "table" && role !== "grid") return [];
    const marks = nearest(element, "nav, [role=navigation], [role=menu]") ? ["layout"] : [];
    const { tHead, tBodies } = (
      /** @type {Partial<HTMLTableElement>} */
      element
    );
    return tHead && tBodies?.length ? [...marks, "hasBody"] : marks;
  }
  function namesOf(element) {
    const isPart = element.hasAttribute("aria-labelledby") && !element.matches(`${CONTROLS}, ${READOUTS}, ${CELLS}, ${ROWS}`);
    const sources = isPart ? referredTo(element, "aria-labelledby") : [];
    const caption = element instanceof HTMLTableElement ? element.caption : null;
    const names = [
      caption && !isShown(caption) ? caption.textContent : "",
      element.localName === "svg" ? nativeName(element) : "",
      sources.map((source) => spokenText(source, element, true)).join(" "),
      ...["alt", "aria-label", "summary", "abbr"].map((name) => element.getAttribute(name))
    ];
    return distinct(names.map((name) => name ?? ""));
  }

  // src/page/engine/capture/long-lists.js
  var LONGEST_WHOLE_LIST = 100;
  var [MOST_ROWS, ROWS_OF_A_SAMPLE] = [6e3, 50];
  var KEPT_AT_EACH_END = 8;
  var IN_TROUBLE = "[aria-invalid=true], [role=alert], [class*=error i]:not(tr, li), [class*=invalid i]:not(tr, li)";
  var REFERENCES2 = ["aria-labelledby", "aria-describedby"];
  var NAMING_ATTRIBUTES = /^(aria-label|title|alt|(aria-)?placeholder)$|tip|title|hint|balloon/;
  var plain = (text) => (/\P{ASCII}/u.test(text) ? tidy(text) : text).toLowerCase();
  function couldSay(labels, asPlain = plain) {
    const lists = labels.map((label) => plain(label).match(/[\p{L}\p{N}]+/gu) ?? []);
    return (text) => {
      const all = lists.length ? asPlain(text) : "";
      return lists.some((words) => words.every((word) => all.includes(word)));
    };
  }
  var known = /* @__PURE__ */ new WeakMap();
  function childHolding(list, inner) {
    while (inner && inner.parentElement !== list) inner = inner.parentElement;
    return inner;
  }
  function contentsOf(list) {
    const before = known.get(list);
    if (before && !before.observer.takeRecords().length) return before;
    before?.observer.disconnect();
    const observer = new MutationObserver(() => known.delete(list) && observer.disconnect());
    observer.observe(list, { subtree: true, childList: true, characterData: true, attributes: true });
    const words = new Map([...list.children].map((child) => [child, plain(child.textContent)]));
    const childOf = (inner) => childHolding(list, inner) ?? inner;
    const variable = [];
    for (const element of list.querySelectorAll("*")) {
      if (!element.hasAttributes() && !/^(input|textarea|select)$/.test(element.localName)) continue;
      const names = element.getAttributeNames();
      if (/^(input|textarea|select)$|-/.test(element.localName) || names.some((name) => REFERENCES2.includes(name)))
        variable.push([childOf(element), element]);
      const own = names.filter((name) => NAMING_ATTRIBUTES.test(name)).map((name) => element.getAttribute(name));
      if (own.length) words.set(childOf(element), `${words.get(childOf(element))} ${plain(own.join(" "))}`);
    }
    const inTrouble = [...list.querySelectorAll(`${IN_TROUBLE}, ${MARKS.errors}`)].slice(0, KEPT_AT_EACH_END).map(childOf);
    const contents = { words, variable, inTrouble, hasHeading: !!list.querySelector(HEADINGS), observer };
    known.set(list, contents);
    return contents;
  }
  function childrenSaying({ words, variable }, keys) {
    const [saysKey, more] = [
      couldSay(keys, (text) => text),
      /** @type {Map<Element, string>} */
      /* @__PURE__ */ new Map()
    ];
    for (const [child, element] of keys.length ? variable : []) {
      const sources = REFERENCES2.flatMap((name) => referredTo(element, name)).map((source) => source.textContent);
      const own = [...sources, Reflect.get(element, "value"), nativeName(element)].join(" ");
      more.set(child, `${more.get(child) ?? ""} ${plain(own)}`);
    }
    return [...words].filter(([child, own]) => saysKey(own + (more.get(child) ?? ""))).map(([child]) => child);
  }
  function recordsToCapture(list, sought) {
    const count2 = list.childElementCount;
    const middle = count2 > LONGEST_WHOLE_LIST ? list.children[count2 >> 1] : void 0;
    if (!middle?.matches(`${ROWS}, ${LIST_ITEMS}`)) return void 0;
    if (!sought)
      return count2 > MOST_ROWS && middle.matches(ROWS) ? [...list.children].slice(0, ROWS_OF_A_SAMPLE) : void 0;
    if (allRoots().some((root) => root instanceof ShadowRoot && list.contains(root.host))) return void 0;
    const contents = contentsOf(list);
    const [children, found] = [[...contents.words.keys()], childrenSaying(contents, sought.keys)];
    if (sought.section !== null && (found.length || contents.hasHeading || childrenSaying(contents, [sought.section]).length))
      return void 0;
    const ends = [children, children.toReversed()].flatMap(
      (all) => all.values().filter((child) => child.checkVisibility()).take(KEPT_AT_EACH_END).toArray()
    );
    const kept = /* @__PURE__ */ new Set([
      ...ends,
      ...contents.inTrouble,
      childHolding(list, document.activeElement),
      ...found.flatMap((child) => [child.previousElementSibling, child, child.nextElementSibling])
    ]);
    return children.filter((child) => kept.has(child));
  }

  // src/page/engine/capture/capture.js
  var lastValues = "";
  function stampNow() {
    const fields = (
      /** @type {HTMLInputElement[]} */
      everywhere("input, textarea, select")
    );
    const values = fields.map(({ value, checked }) => `${checked}${value}`).join();
    if (values !== lastValues) countEvent();
    lastValues = values;
    return { document: DOCUMENT_ID, markup: revision, events: eventCount };
  }
  function capture(sought) {
    allRoots();
    beginCapture();
    const page = document.scrollingElement ?? document.documentElement;
    const marks = styleOf(document.body ?? page).direction === "rtl" ? ["rightToLeft"] : [];
    const walk = {
      pieces: [{ id: addToCapture(page), parent: 0, rect: rectOf(windowBox()), scroll: paneOf(page), marks }],
      texts: [],
      hasSpace: true,
      hasBreak: true,
      hasBlock: true,
      hasBarrier: hasBarrier(),
      hasUnknownRoot: false,
      isAdded: false,
      isStruck: false,
      sought,
      interest: {
        isOption: couldSay(sought?.options ?? []),
        isLabel: sought?.labels.length ? couldSay(sought.labels) : void 0
      }
    };
    if (document.body) visit(document.body, 0, false, walk);
    if (walk.hasUnknownRoot) {
      expectShadows();
      beginLook();
      return capture(sought);
    }
    const [focused, pressed] = [focusedElement(), sinceAction.pressed?.element].map((it) => it ? idOf(it) : null);
    const [navigation] = (
      /** @type {PerformanceNavigationTiming[]} */
      performance.getEntriesByType("navigation")
    );
    const about = {
      stamp: stampNow(),
      focused,
      pressed,
      isFrame: window !== top,
      wasRedirected: navigation?.redirectCount > 0
    };
    return { about, pieces: walk.pieces, verbs: [oracle.expand, oracle.collapse] };
  }
  function rectOf({ left, top: top2, right, bottom }) {
    return [Math.round(left), Math.round(top2), Math.round(right), Math.round(bottom)];
  }
  function paneOf(pane) {
    return { ...scrollOf(pane), hasBarAcross: /auto|scroll/.test(styleOf(pane).overflowX) };
  }
  function takesRoom(element) {
    const { width, height } = boxOf(element);
    return width > 1 && height > 1 && isPainted(element);
  }
  function isEmptyPlace(element) {
    let before = element.previousSibling;
    while (before && !(before instanceof Element) && !before.textContent?.trim()) before = before.previousSibling;
    if (!before || element.matches("br, wbr, hr, input, a, button, i") || element.textContent.trim()) return false;
    return HAS_WORDS.test(before.textContent ?? "") && !element.querySelector("img, svg, input") && isPainted(element);
  }
  function visit(element, parent, hasSiblings, walk) {
    if (UNREAD.has(element.localName) || ourElements.has(element)) return;
    const visible = visiblePartOfField(element);
    const { display } = styleOf(element);
    if (!visible && element.matches("input[type=file]")) mark(walk.pieces[parent], "hidesFileField");
    if (display === "none" && !visible) return;
    const role = roleOf(element);
    if (role && /table|grid|eader$/.test(role) && !isShown(element)) return;
    const shadow = shadowOf(element);
    walk.hasUnknownRoot ||= !!shadow && !observedRoots.has(shadow);
    const isDrawn = !!visible || takesRoom(element) || (element.matches(HOLDS_FLOATS) || isReferredTo(element) || /absolute|fixed/.test(styleOf(element).position)) && isShown(element);
    const isEmpty = !isDrawn && isEmptyPlace(element);
    const piece = isDrawn || isEmpty ? pieceOf(element, visible, hasSiblings || isEmpty, walk) : void 0;
    if (piece) add(piece, element, parent, walk);
    if (piece && /^(inline|contents)$/.test(display)) mark(piece, "inline");
    const { isAdded: wasAdded, isStruck: wasStruck } = walk;
    walk.isStruck = wasStruck || !!element.firstChild && styleOf(element).textDecorationLine.includes("line-through");
    walk.isAdded = !piece && (wasAdded || sinceAction.added.has(element));
    const own = piece ? walk.pieces.length - 1 : parent;
    const isNative = /^(input|select|textarea|br)$/.test(element.localName);
    const isSpaced = isNative || !/^(inline|contents|ruby)$/.test(display) || isSetApart(element);
    const breaks = !/^(inline|contents|ruby)$/.test(display) || element.matches(`br, label, ${FIELDS}`) || isPressable(element);
    const isBreak = breaks && (isDrawn || isNative || isShown(element));
    const isBlock = !/^(inline|contents|ruby)/.test(display) && styleOf(parentOf(element) ?? element).display !== "inline-flex";
    const markEdge = () => {
      walk.hasSpace ||= isSpaced;
      walk.hasBreak ||= isBreak;
      walk.hasBlock ||= isBlock;
    };
    markEdge();
    const firstText = walk.texts.length;
    if (!isNative && element.localName !== "svg") visitChildren(element, own, hasSiblings && !piece, walk);
    else if (element.querySelector("text, a, foreignObject, [role], [aria-label]"))
      visitChildren(element, own, false, walk);
    if (walk.texts.length > firstText && walk.texts.length < firstText + 4)
      addSigns(element, walk.texts.slice(firstText));
    markEdge();
    walk.isAdded = wasAdded;
    walk.isStruck = wasStruck;
  }
  var HOLDS_FLOATS = `${PRESSABLES}, label, dialog, [role], [aria-label], [aria-labelledby], [aria-busy=true]`;
  function mark(piece, marking) {
    (piece.marks ??= []).push(marking);
  }
  function add(piece, node, parent, walk) {
    piece.id = addToCapture(node);
    piece.parent = parent;
    if (isNew(piece.id)) piece.isNew = true;
    if (walk.isAdded || sinceAction.added.has(node)) mark(piece, "added");
    const element = node instanceof Element ? node : parentOf(node);
    if (walk.hasBarrier && element && barrierOver(element)) piece.isBehind = true;
    const { text, control, names, tooltip } = piece;
    const said = text ? [text.words] : [
      names,
      piece.tips,
      control?.labels,
      control?.asks,
      control?.options,
      control?.prompt,
      tooltip,
      control?.spoken,
      control?.value
    ];
    if (said.flat().some((words) => words && showsPassword(words))) mark(piece, "secret");
    walk.pieces.push(piece);
  }
  function pieceOf(element, visible, hasSiblings, walk) {
    const declared = declarationsOf(element, !!visible);
    const control = visible ? fieldOf(element, walk.interest) : pressableOf(element, walk.interest);
    const isPane = element !== document.body && !!element.firstElementChild && clipsContent(element);
    if (!declared && !control && !isPane && !hasSiblings) return void 0;
    const scroll = isPane ? paneOf(element) : void 0;
    return { id: 0, parent: 0, rect: rectOf(boxOf(visible ?? element)), control, scroll, ...declared };
  }
  function visitChildren(element, parent, hasSiblings, walk) {
    const some2 = recordsToCapture(element, walk.sought);
    if (some2) mark(walk.pieces[parent], "sampled");
    const children = some2 ?? [...childrenOf(element)];
    const isDrawn = (node) => node instanceof Element ? takesRoom(node) || isEmptyPlace(node) || !!node.firstElementChild && isShown(node) : node instanceof Text && /\S/.test(node.data);
    const isDivided = hasSiblings || children.length > 1 && children.filter(isDrawn).length > 1;
    for (const child of children) {
      if (child instanceof Element) visit(child, parent, isDivided, walk);
      else if (child instanceof Text) addText(child, element, parent, walk);
    }
  }
  function addText(node, element, parent, walk) {
    const words = node.data.trim();
    if (words && !isLegible(node)) return;
    if (!words) return void (walk.hasSpace ||= !!node.data);
    const text = {
      words: words.toWellFormed(),
      isJoined: !walk.hasSpace && !/^\s/.test(node.data) || void 0,
      isInline: !walk.hasBreak || void 0,
      isInBlock: !walk.hasBlock || void 0,
      isStruck: walk.isStruck || void 0,
      font: fontOf(element)
    };
    const piece = { id: 0, parent, rect: rectOf(boxOf(node)), text };
    add(piece, node, parent, walk);
    walk.texts.push(piece);
    walk.hasSpace = /\s$/.test(node.data);
    walk.hasBreak = walk.hasBlock = false;
  }
  function addSigns(element, pieces) {
    const texts = pieces.flatMap(({ text }) => text ?? []);
    if (!/^[^\d(−-]{0,4}\d[\d\s.,']*[^\d)−-]{0,4}$/.test(texts.map(({ words }) => words).join(""))) return;
    const [before, after] = contentBeside(element).map((content) => /^" ?([-−–()]) ?"$/.exec(content)?.[1] ?? "");
    texts[0].words = before + texts[0].words;
    texts[texts.length - 1].words += after;
  }

  // src/page/engine/act/glimpses.js
  var BETWEEN_GLANCES = 120;
  var LONGEST_ENTRANCE = 1e3;
  var MOST_GLIMPSES = 6;
  var STATED = "dialog, [role=alert], [role=status], [role$=dialog], [aria-live=assertive], [aria-live=polite]";
  var LIKELY = "[role=alert], [role=status], [class*=error i], [class*=danger i], [class*=toast i], [class*=alert i]";
  var glimpses = [];
  var glimpsed = /* @__PURE__ */ new WeakMap();
  var isWatching = false;
  function latestAdditions() {
    const since = performance.now() - LONGEST_ENTRANCE;
    const latest = [...additions].filter(([element, at]) => at > since && element.isConnected && !isLarge(element));
    return latest.map(([element]) => element).filter((element) => HAS_WORDS.test(element.textContent));
  }
  function mayBeBrief(element) {
    const floats = (at) => styleOf(at).position === "fixed" || styleOf(at).zIndex !== "auto";
    const around = upFrom(element).take(4).toArray().filter((at) => !isLarge(at));
    const isLikely = !!element.querySelector(LIKELY) || around.some((at) => at.matches(LIKELY) || floats(at));
    return isLikely && glimpsed.get(element) !== element.textContent && !element.querySelector(MARKS.options) && isShown(element);
  }
  function glance() {
    beginLook();
    const brief = latestAdditions().filter(mayBeBrief);
    for (const element of brief) glimpsed.set(element, element.textContent);
    if (!brief.length) return;
    glimpses.splice(0, glimpses.length + 1 - MOST_GLIMPSES);
    glimpses.push(JSON.stringify(capture({ labels: [], keys: [], section: null, options: [] })));
  }
  function sendLastWords() {
    glance();
    if (glimpses.length) clockworkLeave(JSON.stringify(glimpses));
  }
  async function watchForGlimpses() {
    glimpses.length = 0;
    additions.clear();
    if (isWatching) return;
    for (isWatching = true; ; ) {
      if (!latestAdditions().length) await nextChange(6e4);
      if (additions.size) addEventListener("beforeunload", sendLastWords);
      await new Promise((resolve) => setTimeout(resolve, BETWEEN_GLANCES));
      glance();
    }
  }
  function isMessageComing() {
    const isMessage = (part) => part.matches(`${STATED}, ${MARKS.errors}, ${MARKS.messages}`) || /error|danger/.test(readMarkup(part).severity ?? "");
    return latestAdditions().flatMap((element) => [element, ...element.querySelectorAll("*")]).some((part) => isMessage(part) && HAS_WORDS.test(part.textContent) && boxOf(part).width > 4 && !isShown(part));
  }

  // src/page/engine/act/validity.js
  var refusedField;
  var lastKeyWasEnter = false;
  onWindow("invalid", ({ target }) => {
    if (!(target instanceof Element) || focusedElement() === target && !lastKeyWasEnter) return;
    setTimeout(() => focusedElement() === target && (refusedField = target));
  });
  onWindow("keydown", ({ key }) => lastKeyWasEnter = key === "Enter");
  function forgetValidity() {
    refusedField = void 0;
  }
  function browsersRefusal() {
    return refusedField && "validationMessage" in refusedField ? String(refusedField.validationMessage) : "";
  }

  // src/page/engine/act/busy.js
  var LONGEST_AWAITED_ANIMATION = 1200;
  var LONGEST_WHILE_DISABLED = 1200;
  var SPINNERS = "[role=progressbar]:not([aria-valuenow]), progress:not([value])";
  var AT_WORK = /^(\w+ing\b.*(\.{3}|…)|please wait.*)$/i;
  var busyBefore = /* @__PURE__ */ new Set();
  var passedOver = /* @__PURE__ */ new Map();
  var longestStartUpTimer = 1500;
  var actionAt = 0;
  var busyMarks = perRevision(() => everywhere(`[aria-busy=true], ${SPINNERS}`));
  var glassPanes = perRevision(() => everywhere(MARKS.busy));
  function beginAction() {
    [longestStartUpTimer, actionAt] = [0, performance.now()];
    rememberCaptured();
    forgetChanges();
    forgetValidity();
    watchForGlimpses();
    busyBefore = new Set(busyMarks().filter(isShown));
    for (const mark2 of passedOver.keys()) if (!busyBefore.has(mark2)) passedOver.delete(mark2);
    for (const mark2 of busyBefore) {
      const passed = passedOver.get(mark2);
      if (!passed?.isBehindDialog) continue;
      passed.until = performance.now() + passed.doubtMs;
      busyBefore.delete(mark2);
    }
    askHook("begin");
  }
  function newMarks() {
    const hasLapsed = (mark2) => performance.now() > (passedOver.get(mark2)?.until ?? Infinity) && !!passedOver.get(mark2)?.isBehindDialog && !mark2.matches(SPINNERS);
    return busyMarks().filter((mark2) => !busyBefore.has(mark2) && !hasLapsed(mark2) && isShown(mark2));
  }
  function busyNow(longestTimer) {
    if (askHook("busy") || glassPanes().some(isShown)) return "says";
    const marks = newMarks();
    if (marks.some((mark2) => mark2.matches(SPINNERS) && !barrierOver(mark2))) return "shows";
    const { element, text } = sinceAction.pressed ?? {};
    const button = element?.isConnected && kindOf(element) === "button" && isShown(element) ? element : void 0;
    if (button && textOf(button) !== text && AT_WORK.test(textOf(button))) return "shows";
    if (marks.length) return "marks";
    const isBrief = (effect) => Number(effect.getComputedTiming().endTime) <= LONGEST_AWAITED_ANIMATION;
    const changesSight = (effect) => movesThings(effect) || effect.getKeyframes().some((frame) => "opacity" in frame || "visibility" in frame);
    const animates = runningAnimations().some(
      ({ effect, target }) => isBrief(effect) && !effect.pseudoElement && changesSight(effect) && (target.textContent || fillsViewport(target))
    );
    return animates || isMessageComing() || askHook(
      "timers",
      Math.max(longestTimer, longestStartUpTimer, button && isDisabled(button) ? LONGEST_WHILE_DISABLED : 0)
    ) ? "works" : null;
  }
  async function busyAfterTurn(longestTimer, hasFetched, needsContent) {
    if (hasFetched) await nextDrawing();
    const before = changeCount;
    askHook("posted");
    await nextTask();
    await nextTask();
    const sign = busyNow(longestTimer) ?? (changeCount === before && !askHook("posted") ? null : "works");
    const isInDoubt = (mark2) => performance.now() < (passedOver.get(mark2)?.until ?? 0) && isShown(mark2) && !isLastLoad(passedOver.get(mark2)?.load);
    return needsContent && (sign ?? "works") === "works" && busyMarks().some(isInDoubt) ? "marks" : sign;
  }
  function isLastLoad(load) {
    return !!load && !askHook("polling", load);
  }
  function idleMarks(quietMs) {
    if (idleTime() < quietMs || askHook("timers", 0) || askHook("posted") || isMessageComing()) return null;
    const moving = [
      ...runningAnimations().map(({ target }) => target),
      ...everywhere("svg:has(animate, animateTransform)")
    ];
    const isStill = !moving.some((element) => isShown(element) && !barrierOver(element));
    return isStill && !askHook("scheduled") ? newMarks().map(idOf) : null;
  }
  function passOverMarks(doubtMs, needsContent) {
    for (const mark2 of newMarks()) {
      const isBehindDialog = !!barrierOver(mark2);
      const load = !isBehindDialog && lastFetch[0] > actionAt ? lastFetch : void 0;
      if (needsContent && !isLastLoad(load)) continue;
      passedOver.set(mark2, { until: performance.now() + doubtMs, doubtMs, isBehindDialog, load });
      busyBefore.add(mark2);
    }
  }
  function acceptBusyMarks() {
    for (const mark2 of newMarks()) passedOver.delete(mark2);
    busyBefore = new Set(busyMarks());
    sinceAction.pressed = void 0;
    askHook("begin");
  }

  // src/page/engine/dom/scrolling.js
  var scrollerOf = perLook((element) => {
    const movesApart = (style) => /auto|scroll/.test(style.overflow) || /fixed|sticky/.test(style.position);
    return upFrom(element).find((at) => movesApart(styleOf(at))) ?? null;
  });
  var WIDEST_BAR = 24;
  function listScroller(element) {
    const scrolls = (at) => at.scrollHeight > at.clientHeight + 4 && at.clientHeight > 20 && styleOf(at).overflowY !== "visible";
    const own = upFrom(element).find((at) => at !== document.body && at !== document.documentElement && scrolls(at));
    const isBar = (at) => scrolls(at) && !at.textContent?.trim() && overlapDown(boxOf(at), boxOf(element)) > at.clientHeight / 2 && -overlapAcross(boxOf(at), boxOf(element)) < 2 * WIDEST_BAR;
    const beside = upFrom(element).take(5).flatMap((at) => [...parentOf(at)?.children ?? []].slice(-8).filter((other) => other !== at));
    return beside.flatMap((other) => [other, other.firstElementChild ?? other]).find(isBar) ?? own;
  }
  function turnPage(scroller, toTop) {
    const before = scroller.scrollTop;
    scroller.scrollTo({ top: toTop ? 0 : before + scroller.clientHeight * 0.8, behavior: "instant" });
    return Math.abs(scroller.scrollTop - before) >= 1;
  }

  // src/page/engine/act/popups.js
  function floatingRoot(held, element) {
    const apart = upFrom(element).filter((at) => !holds(at, held.element)).toArray();
    return apart.findLast((at) => /fixed|absolute/.test(styleOf(at).position) && isShown(at) && !fillsViewport(at)) ?? element;
  }
  function layersBeside(held) {
    if (!held.element.isConnected) return [];
    const { element } = held;
    const box = boxOf(framedBoxOf(visiblePartOf(element) ?? element));
    const hits = [box.bottom + 16, box.bottom + 40, box.top - 16].map(
      (y) => hitAt(box.left + Math.min(box.width / 2, 40), y)
    );
    const floats = (layer) => /fixed|absolute/.test(styleOf(layer).position) && !fillsViewport(layer) && !holds(layer, element);
    return [...new Set(hits.flatMap((hit) => hit ? floatingRoot(held, hit) : []))].filter(floats);
  }
  function beginChoosing(held) {
    held.notes.shownBefore = new Set(layersBeside(held));
  }
  function popupsOf(held) {
    const focused = focusedElement();
    const filter = focused && !focused.matches("body") && (holds(widgetOf(held.element), focused) || sinceAction.added.has(focused) || !held.element.checkVisibility({ visibilityProperty: true })) ? [focused] : [];
    const owners = [
      ...upFrom(held.element).take(3).filter((at) => at === held.element || at.matches("[role=combobox]")),
      ...inside(held.element, FIELDS),
      ...filter
    ];
    const named = owners.flatMap((owner) => askFamilies("popup", owner) ?? []);
    const own = [...new Set(named)].filter((popup) => isShown(popup) && !popup.matches(FIELDS) && textOf(popup));
    return own.length ? own : layersBeside(held).filter((layer) => !held.notes.shownBefore.has(layer));
  }
  function listParts(held, focused) {
    const { element } = held;
    const [kind, hasOwnList] = [kindOf(element), !!askFamilies("popup", element)?.length];
    return {
      field: idOf(element),
      popups: popupsOf(held).map(idOf),
      choices: /^(group|radio button)$/.test(kind) ? choicesIn(element).map(idOf) : [],
      hasFloatingOption: everywhere(MARKS.options).some((option) => isShown(option) && isFloating(option)),
      isExpanded: [element, focused].some((field) => field?.ariaExpanded === "true"),
      isFocused: !!focused,
      completes: kind === "list" && !hasOwnList && /both|inline/.test(element.ariaAutoComplete ?? "")
    };
  }
  async function scrollOptions(held, lastOption, toTop) {
    const last = elementOf(lastOption);
    const scroller = last && listScroller(parentOf(last) ?? last);
    if (!scroller || scroller !== held.element && holds(scroller, held.element)) return false;
    const isAllDrawn = !toTop && boxOf(last).bottom - boxOf(scroller).top + scroller.scrollTop > scroller.scrollHeight - 60;
    const before = scroller.scrollTop;
    if (isAllDrawn) scroller.scrollTo({ top: scroller.scrollHeight, behavior: "instant" });
    else turnPage(scroller, toTop);
    const moved = Math.abs(scroller.scrollTop - before) >= 1;
    if (moved) await nextDrawing();
    return moved;
  }

  // src/page/engine/act/focus.js
  function keyTarget(held) {
    const { element } = held;
    const inner = inside(element, `input, textarea, ${EDITABLE}`).find(
      (field) => takesText(field) && field.checkVisibility()
    );
    const target = kindOf(element) === "date" ? segmentsOf(element)[0] : takesText(element) ? element : inner ?? element;
    return upFrom(target).find(
      (at) => at instanceof HTMLElement && (at.tabIndex >= 0 || at.hasAttribute("tabindex") || at.isContentEditable)
    );
  }
  function focusControl(held) {
    const target = keyTarget(held);
    if (!(target instanceof HTMLElement)) return false;
    const before = focusedElement();
    held.place = boxOf(visiblePartOf(target) ?? target);
    target.focus({ preventScroll: true });
    return focusedElement() === target || focusedElement() !== before;
  }
  function focusedFor(held) {
    const focused = focusedElement();
    if (!(focused instanceof HTMLElement) || focused === document.body && !focused.isContentEditable) return void 0;
    if (held.element.isConnected && visiblePartOf(held.element))
      held.place = boxOf(visiblePartOf(held.element) ?? held.element);
    const [own, its] = [held.place, boxOf(held.isCell ? floatingRoot(held, focused) : focused)];
    const isInItsPlace = overlapAcross(own, its) > 0 && overlapDown(own, its) > 0 && focused.matches(FIELDS);
    const isFilter = (kindOf(held.element) === "list" || !held.element.matches(FIELDS) && focused.matches(FIELDS)) && (holds(widgetOf(held.element), focused) || popupsOf(held).some((popup) => holds(floatingRoot(held, popup), focused)));
    return holds(held.element, focused) || isInItsPlace || isFilter ? focused : void 0;
  }
  function hasKeyboard() {
    return document.hasFocus() && !focusedElement()?.matches("iframe, frame");
  }
  function canBeTypedIn(held) {
    const target = keyTarget(held);
    return !!target && takesText(target);
  }
  function isKeyboardIn(held) {
    return !!focusedFor(held);
  }
  function focusFilter(held) {
    const takesKeys = (box2) => !!box2 && takesText(box2) && !isReadOnly(box2);
    const boxes = popupsOf(held).flatMap((popup) => inside(floatingRoot(held, popup), "input"));
    const [box, another] = new Set(boxes.filter((input) => takesKeys(input) && isShown(input)));
    if (!takesKeys(focusedFor(held)) && box instanceof HTMLElement && !another) box.focus({ preventScroll: true });
  }

  // src/page/engine/act/frames.js
  var frameElements = /* @__PURE__ */ new Map();
  function adoptFrame(element, id) {
    for (const [known2, frame] of frameElements) if (!frame.isConnected) frameElements.delete(known2);
    frameElements.set(id, element);
  }
  function shownFrames(ids2) {
    const known2 = ids2.flatMap((id) => {
      const element = frameElements.get(id);
      return element && isShown(element) ? [{ id, element }] : [];
    });
    const shown = known2.sort((one, other) => readingOrder(one.element, other.element)).map(({ id, element }) => ({
      id,
      name: tidy(element.getAttribute("title") || element.getAttribute("name") || ""),
      isBehind: !!barrierOver(element),
      element: idOf(element)
    }));
    return { shown, unknown: ids2.filter((id) => !frameElements.has(id)) };
  }
  async function aimThroughFrame(id, aimed) {
    const frame = frameElements.get(id);
    if (!(frame instanceof HTMLElement) || !isShown(frame)) return { why: "gone" };
    if (isMoving(frame)) return { why: "moving" };
    const placed = () => {
      const { x, y } = outlineIn(frame, { ...aimed.point, width: 0, height: 0 });
      return { point: { x, y }, outline: outlineIn(frame, aimed.outline) };
    };
    const { point } = placed();
    const hit = hitAt(point.x, point.y);
    if (hit === frame) return placed();
    let moved = false;
    for (const scroller of upFrom(parentOf(frame))) {
      const [view, now] = [scroller === document.scrollingElement ? windowBox() : boxOf(scroller), placed().point];
      const before = scroller.scrollTop + scroller.scrollLeft;
      scroller.scrollBy({
        left: now.x - view.left - view.width / 2,
        top: now.y - view.top - view.height / 2,
        behavior: "instant"
      });
      moved ||= Math.abs(scroller.scrollTop + scroller.scrollLeft - before) > 1;
      beginLook();
    }
    if (moved) await nextDrawing();
    return moved ? { why: "moving" } : { why: "covered", detail: describeCover(hit) };
  }
  function outlineIn(frame, { x, y, width, height }) {
    const [{ left, top: top2, width: drawnWidth }, style] = [boxOf(frame), styleOf(frame)];
    const scale = drawnWidth / frame.offsetWidth;
    const [across, down] = [
      frame.clientLeft + parseFloat(style.paddingLeft) + x,
      frame.clientTop + parseFloat(style.paddingTop) + y
    ];
    return outlineOf(new DOMRect(left + across * scale, top2 + down * scale, width * scale, height * scale));
  }
  function outlineThroughFrame(id, outline) {
    const frame = frameElements.get(id);
    if (!(frame instanceof HTMLElement) || !isShown(frame)) return null;
    const placed = outlineIn(frame, outline);
    const middle = (start, length, limit) => (Math.max(start, 0) + Math.min(start + length, limit)) / 2;
    const { x, y } = outlineIn(frame, {
      x: middle(outline.x, outline.width, outline.viewport_width),
      y: middle(outline.y, outline.height, outline.viewport_height),
      width: 0,
      height: 0
    });
    return hitAt(x, y) === frame ? placed : null;
  }
  function boxesThroughFrame(id, boxes) {
    const frame = frameElements.get(id);
    return frame instanceof HTMLElement ? boxes.map((box) => outlineIn(frame, box)) : null;
  }

  // src/page/engine/act/native-list.js
  function nativeOptions({ element }) {
    const described = (option) => ({
      id: idOf(option),
      texts: (element instanceof HTMLSelectElement ? [option.label] : [option.value, option.label]).map(
        (it) => it.toWellFormed()
      ),
      isDisabled: option.matches(":disabled")
    });
    return askFamilies("options", element)?.map(described) ?? null;
  }
  function nativeOption({ element }, id) {
    return askFamilies("options", element)?.find((option) => idOf(option) === id);
  }
  function approachNativeOption({ element: list }, { element: option }) {
    if (!(list instanceof HTMLSelectElement) || !(option instanceof HTMLOptionElement)) return null;
    list.focus({ preventScroll: true });
    const usable = [...list.options].filter(
      (each) => !each.matches(":disabled") && getComputedStyle(each).display !== "none"
    );
    const at = usable.indexOf(option);
    const neighbour = usable[at - 1] ?? usable[at + 1];
    if (neighbour && !list.multiple && focusedElement() === list && !navigator.userAgent.includes("Mac OS")) {
      approach = { before: list.selectedIndex };
      neighbour.selected = true;
      return at > 0 ? "ArrowDown" : "ArrowUp";
    }
    option.selected = true;
    for (const type of ["input", "change"]) list.dispatchEvent(new Event(type, { bubbles: true, composed: true }));
    return null;
  }
  function wakeNativeList({ element: list }) {
    if (!(list instanceof HTMLSelectElement)) return;
    list.focus({ preventScroll: true });
    for (const type of ["pointerdown", "mousedown", "pointerup", "mouseup", "click"]) {
      list.dispatchEvent(new PointerEvent(type, { bubbles: true, cancelable: true, composed: true, view: window }));
    }
  }
  var approach;
  onWindow("keydown", (event) => approach && (approach.key = event));
  function wasKeyRefused({ element: list }, option) {
    const { before, key } = approach ?? {};
    approach = void 0;
    const isRefused = !!key?.defaultPrevented && !option.element.matches(":checked") && list instanceof HTMLSelectElement;
    if (isRefused) list.selectedIndex = before ?? -1;
    return isRefused;
  }

  // src/page/engine/act/panes.js
  async function scrollPane(id, left, top2) {
    const pane = elementOf(id);
    if (!pane) return false;
    const { scrollLeft, scrollTop } = pane;
    const own = (length) => length === null ? void 0 : length / zoomOf(pane);
    pane.scrollTo({ left: own(left), top: own(top2), behavior: "instant" });
    const hasMoved = Math.abs(pane.scrollLeft - scrollLeft) + Math.abs(pane.scrollTop - scrollTop) >= 1;
    if (hasMoved) await nextDrawing();
    return hasMoved;
  }
  async function awaitGrowth(id, height, atMost) {
    const until = performance.now() + atMost;
    const pane = elementOf(id);
    while (pane && performance.now() < until && Math.abs(scrollOf(pane).height - height) < 1) await nextChange(100);
  }
  async function revealElement(id) {
    const element = elementOf(id);
    if (!element) return null;
    element.scrollIntoView({ block: element.clientHeight > innerHeight ? "start" : "nearest", behavior: "instant" });
    await nextDrawing();
    const [{ left, top: top2, right, bottom }, view] = [element.getBoundingClientRect(), windowBox()];
    return outlineOf({
      left: Math.max(left, 0),
      top: Math.max(top2, 0),
      right: Math.min(right, view.right),
      bottom: Math.min(bottom, view.bottom)
    });
  }
  async function scrollRows(records, fromTop) {
    const lists = records.map(elementOf).map((record) => record && parentOf(record));
    const scrollers = new Set(lists.flatMap((list) => (list && listScroller(list)) ?? []));
    const moved = [...scrollers].filter((scroller) => turnPage(scroller, fromTop));
    if (moved.length) await nextDrawing();
    return moved.length > 0;
  }

  // src/page/engine/act/picking.js
  var pick;
  onWindow("click", ({ clientX, clientY }) => {
    if (pick && holds(pick.popup, hitAt(clientX, clientY))) pick.wasClicked = true;
  });
  onWindow("focusout", () => {
    if (pick?.option.checkVisibility({ visibilityProperty: true })) pick.wasLeftOpen = true;
  });
  for (const type of ["input", "change"]) {
    onWindow(type, (event) => {
      if (pick && !event.isTrusted) pick.wasAnnounced = true;
    });
  }
  function hiddenValuesBeside(field) {
    const near = upFrom(field).take(5).filter((at) => !isLarge(at)).toArray().at(-1) ?? field;
    return inside(near, "input, select").filter((other) => other !== field && !isShown(other)).map((other) => askFamilies("value", other)).join("\n");
  }
  function beginPick(held, { element: option }) {
    pick?.end();
    const popup = popupsOf(held).map((each) => floatingRoot(held, each)).find((each) => holds(each, option)) ?? floatingRoot(held, option);
    const isElsewhere = (node) => !holds(popup, node) && !holds(node, popup) && isNoRemark(node.textContent ?? "") && node.isConnected && isShown(node);
    const drawn = [];
    const changes = new MutationObserver((records) => {
      for (const { type, target, addedNodes } of records.slice(0, 200))
        drawn.push(...type === "characterData" ? [target] : [...addedNodes].slice(0, 20));
    });
    for (const root of allRoots()) changes.observe(root, { subtree: true, childList: true, characterData: true });
    const others = hiddenValuesBeside(held.element);
    const end = () => (changes.disconnect(), drawn.some(isElsewhere));
    pick = { option, popup, others, began: performance.now(), end };
    watchWrites(held);
  }
  function watchWrites(held) {
    const field = focusedFor(held) ?? keyTarget(held);
    held.notes.typed = field instanceof HTMLInputElement ? field.value : "";
    field?.dispatchEvent(new CustomEvent("clockwork:watch", { composed: true }));
  }
  function wasWritten(held) {
    return askHook("written") || !held.element.isConnected;
  }
  function endPick(held, isListOpen) {
    const ended = pick;
    pick = void 0;
    if (!ended) return false;
    const hasRedrawn = ended.end();
    if (wasWritten(held) || ended.wasAnnounced || hiddenValuesBeside(held.element) !== ended.others) return true;
    const wasLost = ended.wasLeftOpen && !ended.wasClicked;
    const hasClosedQuietly = !isListOpen && (askHook("managed") || held.element.getRootNode() !== document);
    return !wasLost && (lastFetch[0] >= ended.began || hasRedrawn || hasClosedQuietly);
  }
  function isNoRemark(text) {
    return HAS_WORDS.test(text) && !/[.!。]\s*$/.test(text);
  }

  // src/page/engine/act/held.js
  function newNotes() {
    return { shownBefore: /* @__PURE__ */ new Set(), typed: "" };
  }
  function hold(match, notes) {
    return { ...match, place: boxOf(visiblePartOf(match.element) ?? match.element), notes };
  }
  function matchOf({ element: id, texts, ...flags }) {
    const nodes = texts?.map(nodeOf).filter((node) => node instanceof Text);
    const element = nodes?.length ? commonAncestor(nodes[0], nodes[nodes.length - 1]) : elementOf(id);
    return element && nodes?.length === texts?.length ? { ...flags, element, nodes } : void 0;
  }
  function partOf({ element, nodes }) {
    const texts = nodes?.flatMap((node) => capturedId(node) ?? []);
    return { element: upFrom(element).map(capturedId).find(Boolean) ?? 0, texts: texts?.length ? texts : void 0 };
  }
  function says(node, words) {
    const unsigned = (text) => text.toWellFormed().trim().replace(/^[-−–(]+|[-−–)]+$/g, "");
    if (node instanceof Text) return unsigned(node.data) === unsigned(words);
    if (!(node instanceof Element)) return false;
    if (node.matches(FIELDS) && fieldValue(node).toWellFormed() === words) return true;
    return [...childrenOf(node)].some((child) => says(child, words));
  }
  function stillHolds(evidence) {
    return evidence.every(({ element, words }) => !element?.isConnected || says(element, words));
  }

  // src/page/engine/act/press.js
  var expectedPress;
  var wasHit = /* @__PURE__ */ new WeakSet();
  for (const type of ["pointerdown", "mousedown", "pointerup", "mouseup", "click", "dblclick"]) {
    onWindow(type, (event) => {
      if (!expectedPress || !event.isTrusted) return;
      if (expectedPress.verdict === "unseen" && type === "pointerdown") {
        beginLook();
        const { match } = expectedPress;
        const lands = match.element.isConnected && reaches(hitAt(event.clientX, event.clientY), match) && !isDisabled(match.element) && (wasHit.has(match) || stillHolds(match.evidence ?? []));
        if (lands) wasHit.add(match);
        expectedPress.verdict = lands ? "hit" : "missed";
        if (lands) sinceAction.pressed = { element: match.element, text: textOf(match.element) };
      }
      if (expectedPress.verdict !== "missed") return;
      event.preventDefault();
      event.stopImmediatePropagation();
    });
  }
  function expectPress(match) {
    expectedPress = { match, verdict: "unseen" };
  }
  function pressVerdict() {
    const verdict = expectedPress?.verdict ?? "hit";
    expectedPress = void 0;
    return verdict;
  }
  var onPersonsEvent;
  for (const type of `pointerover pointerdown mousedown pointerup mouseup click dblclick keydown keypress keyup focus focusin
  blur focusout beforeinput input change dragstart`.split(/\s+/)) {
    onWindow(type, (event) => event.isTrusted && onPersonsEvent?.(event));
  }
  function listenToPerson(listener) {
    onPersonsEvent = listener;
  }

  // src/page/engine/act/reading.js
  function readControl({ element, nodes, notes }, wantsTexts) {
    if (!element.isConnected) return null;
    const [isField, isChoices] = [!nodes && element.matches(FIELDS), /^(group|radio button)$/.test(kindOf(element))];
    const boxes = [element, ...inside(element, "input")].filter(takesText);
    return {
      value: nodes ? "" : fieldValue(element).toWellFormed(),
      isOwnValue: isField && !isChoiceDrawn(element) && (kindOf(element) !== "field" || !!fieldValue(element)),
      isChecked: isChecked(element),
      isMixed: element.ariaChecked === "mixed" || element.matches("[type=checkbox]:indeterminate"),
      isBlankOffered: isBlankOffered(element),
      chosen: isChoices ? choicesIn(element).filter(isChecked).map(idOf) : void 0,
      inBoxes: boxes.map((box) => (box instanceof HTMLInputElement ? box.value : box.innerText).toWellFormed()),
      typed: notes.typed.toWellFormed(),
      around: isField && wantsTexts ? textsOfField(element).map(idOf) : [],
      requests: requestCount,
      wasWritten: askHook("written")
    };
  }
  function hiddenLabels(label) {
    const couldBe = couldSay([label]);
    const isHidden = (it) => couldBe(it.data) && !isShown(it) && !!nearest(it, `label, ${CONTROLS}`);
    return allTexts().filter(isHidden).map(({ data }) => data.toWellFormed());
  }

  // src/page/engine/act/secret-sighting.js
  var MARGIN = 2;
  var SHADOW = 16;
  var TALLEST_BAND = 100;
  var hasAskedForRoots = false;
  var MAY_CARRY_SECRET = /[?&#]\w+=|:\/\/[^\s/]*@|bearer/i;
  var TEXTS_AFTER_MARK = 3;
  function mayMarkSecret(text) {
    return MAY_NAME_SECRET.test(text) || MAY_CARRY_SECRET.test(text);
  }
  var textsNearMarks = perRevision(() => {
    let left = 0;
    const texts = allRoots().map((root) => (root instanceof Document ? root.documentElement : root)?.textContent ?? "");
    const isNear = (text) => (left = mayMarkSecret(text.data) ? TEXTS_AFTER_MARK : left - 1) >= 0;
    return texts.some(mayMarkSecret) ? allTexts().filter(isNear) : [];
  });
  function legibleValue(field) {
    if (!(field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement)) return field.textContent;
    return /^(password|hidden|checkbox|radio)$/.test(field.type) ? "" : field.value;
  }
  function shownIn(field) {
    return legibleValue(field) || (field.getAttribute("placeholder") ?? "");
  }
  function sightSecrets(words, marked, wantsText) {
    const fields = everywhere("input, textarea, select, [contenteditable]");
    const boxes = fields.filter(
      (field) => field.matches("input, textarea") && (wantsText || mayMarkSecret(shownIn(field)))
    );
    const nodes = [...wantsText ? allTexts() : textsNearMarks(), ...boxes];
    const lines = nodes.map((node) => node instanceof Text ? node.data : shownIn(node));
    const text = lines.join("\n").toWellFormed();
    const passwords = fields.filter((field) => legibleValue(field) && isSecret(field) && isShown(field));
    const areas = [
      ...placesOf(words, text, lines).map(({ line, start, end }) => areaOf(nodes[line], start, end)),
      ...passwords.map((field) => areaOf(field, 0, 0)),
      ...marked.map(([id, secret]) => {
        const node = (
          /** @type {Element | Text | undefined} */
          nodeOf(id)
        );
        return node && (node instanceof Text ? areaOf(node, Math.max(node.data.lastIndexOf(secret), 0), node.length) : areaOf(node, 0, 0));
      })
    ];
    const isNamed = (field) => !!legibleValue(field) && MAY_NAME_SECRET.test(["name", "aria-label", "title", "placeholder"].map((it) => field.getAttribute(it)).join());
    const asksForRoots = wantsText && !hasAskedForRoots;
    hasAskedForRoots ||= wantsText;
    return {
      boxes: joined(areas).map(outlineOf),
      text,
      passwords: passwords.map((field) => legibleValue(field).toWellFormed()),
      mayHaveMarks: textsNearMarks().some(({ data }) => MAY_NAME_SECRET.test(data)) || fields.some(isNamed),
      asksForRoots
    };
  }
  function placesOf(words, text, lines) {
    const places = [];
    for (const word of words) {
      let [line, offset] = [0, 0];
      for (let at = text.indexOf(word); at >= 0; at = text.indexOf(word, at + word.length)) {
        for (; line < lines.length && offset < at + word.length; offset += lines[line].length + 1, line += 1) {
          const [start, end] = [Math.max(at - offset, 0), Math.min(at + word.length - offset, lines[line].length)];
          if (start < end) places.push({ line, start, end });
          if (offset + lines[line].length >= at + word.length) break;
        }
      }
    }
    return places;
  }
  function joined(areas) {
    const all = [];
    for (const area of areas) {
      if (!area || area.right <= area.left || area.bottom <= area.top) continue;
      const last = all.at(-1);
      const isOnLine = last?.right === area.right && overlapDown(last, area) > (area.bottom - area.top) / 2;
      if (isOnLine) all[all.length - 1] = boxAround([last, area]);
      else all.push(area);
    }
    return all;
  }
  function areaOf(node, start, end) {
    const field = node instanceof Element ? node : nearest(node, "select, textarea");
    if (field) {
      const escapes = /absolute|fixed/.test(styleOf(field).position);
      return isPainted(field) ? clipped(boxOf(field), escapes ? null : parentOf(field)) : void 0;
    }
    const holder = parentOf(node);
    const block = upFrom(node).find((at) => !/^(inline|contents|ruby)$/.test(styleOf(at).display));
    if (!holder || !block || !isPainted(holder)) return void 0;
    const range = rangeOver(node);
    range.setStart(node, start - Number(node.textContent?.[start - 1] === " "));
    range.setEnd(node, end);
    const lines = [...range.getClientRects()].filter(({ width }) => width > 0);
    if (!lines.length) return void 0;
    const [own, around] = [boxAround(lines), boxOf(block)];
    const tall = holder !== block && holder.getClientRects().length === 1 ? boxAround([own, boxOf(holder)]) : own;
    const { textAlign, direction } = styleOf(block);
    const startsInPlace = lines.length === 1 && direction === "ltr" && /start|left/.test(textAlign);
    const area = {
      left: startsInPlace ? own.left - 1 : Math.min(own.left, around.left),
      top: tall.top - MARGIN,
      right: Math.max(own.right, around.right),
      bottom: tall.bottom + MARGIN
    };
    const stretched = lines.length === 1 && boxStretchedBy(block);
    if (!stretched) return clipped(area, block);
    return clipped(
      bandAcross(stretched, { ...area, left: stretched.matches("table") ? around.left : area.left }),
      stretched
    );
  }
  function boxStretchedBy(block) {
    const { paddingLeft, paddingRight } = styleOf(block);
    const room = block.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
    const holdsBlocks = [...block.children].some((child) => !/inline|none|contents/.test(styleOf(child).display));
    if (holdsBlocks || Math.abs(rangeOver(block).getBoundingClientRect().width - room) > 1.5) return void 0;
    if (block.matches(CELLS)) return nearest(block, "table");
    const fitsContent = (at) => {
      const { position, display, float } = styleOf(at);
      return at === block || /absolute|fixed/.test(position) || display.startsWith("inline") || float !== "none";
    };
    const boxes = upFrom(block).take(3).toArray();
    return boxes.findLast((at) => fitsContent(at) && boxOf(at).height <= TALLEST_BAND);
  }
  function bandAcross(element, area) {
    const { position, boxShadow } = styleOf(element);
    const parent = upFrom(parentOf(element)).find((at) => styleOf(at).display !== "inline");
    const [box, room] = [boxOf(element), parent && !/absolute|fixed/.test(position) ? boxOf(parent) : windowBox()];
    const growsToTheRight = (box.left - room.left) * 2 <= room.right - box.right;
    const margin = boxShadow === "none" ? MARGIN : SHADOW;
    return {
      left: growsToTheRight ? area.left : Math.min(room.left, area.left),
      top: Math.min(box.top - margin, area.top),
      right: Math.max(room.right, area.right),
      bottom: Math.max(box.bottom + margin, area.bottom)
    };
  }
  function clipped({ left, top: top2, right, bottom }, container) {
    const limits = [windowBox()];
    for (const at of upFrom(container)) {
      const { overflowX, overflowY, position, display } = styleOf(at);
      const clips = overflowX !== "visible" && overflowY !== "visible" && /^(block|flex|grid|flow-root)$/.test(display);
      if (clips && !at.matches("html, body")) limits.push(boxOf(at));
      if (/absolute|fixed/.test(position)) break;
    }
    return {
      left: Math.max(left, ...limits.map((limit) => limit.left)),
      top: Math.max(top2, ...limits.map((limit) => limit.top)),
      right: Math.min(right, ...limits.map((limit) => limit.right)),
      bottom: Math.min(bottom, ...limits.map((limit) => limit.bottom))
    };
  }

  // src/page/engine/act/selected-look.js
  var SELECTED_CLASS = /\.[\w-]*selected[\w-]*/gi;
  function hasSelectedLook(parts) {
    const fits = (rule) => {
      if (!(rule instanceof CSSStyleRule) || !/selected/i.test(rule.selectorText)) return false;
      return rule.selectorText.split(",").some((selector) => {
        const [last] = [...selector.matchAll(SELECTED_CLASS)].slice(-1);
        const before = last ? selector.slice(0, last.index) : "";
        const bare = /(^|[\s>+~])$/.test(before) ? `${before}*` : before;
        return !!last && CSS.supports(`selector(${bare})`) && parts.some((id) => elementOf(id)?.matches(bare));
      });
    };
    return [...document.styleSheets].some((sheet) => {
      try {
        return [...sheet.cssRules].some(fits);
      } catch {
        return false;
      }
    });
  }

  // src/page/engine/act/showing.js
  var ROW_START = 260;
  function isInSight(box, element) {
    const view = windowBox();
    const [left, top2] = [Math.max(box.left, 0), Math.max(box.top, 0)];
    const [width, height] = [Math.min(box.right, view.right) - left, Math.min(box.bottom, view.bottom) - top2];
    const isEnough = width > 0 && height >= Math.min(box.bottom - box.top, view.height / 2) - 1;
    const own = [element, widgetOf(element), ...labelsOf(element)];
    const pane = boxOf(scrollerOf(element) ?? element);
    const isSeenAt = (across) => {
      const [x, y] = [left + width * across, top2 + height / 2];
      const hit = hitAt(x, y);
      const isInPane = x >= pane.left && x <= pane.right && y >= pane.top && y <= pane.bottom;
      return !!hit && (own.some((part) => holds(part, hit)) || isInPane && holds(hit, element));
    };
    return isEnough && [0.5, 0.15, 0.85].some(isSeenAt);
  }
  async function bringIntoSight(element, measure) {
    const isSeen = isInSight(measure(), element);
    if (isSeen && window === top) return;
    element.scrollIntoView({ block: isSeen ? "nearest" : "center", inline: "nearest", behavior: "instant" });
    for (const scroller of upFrom(element)) {
      beginLook();
      const box = measure();
      if (isInSight(box, element)) break;
      const view = scroller === document.scrollingElement ? windowBox() : boxOf(scroller);
      scroller.scrollBy({ top: (box.top + box.bottom - view.top - view.bottom) / 2, behavior: "instant" });
    }
    await nextDrawing();
    beginLook();
  }
  async function reveal(held) {
    const visible = visiblePartOf(held.element);
    if (visible) await bringIntoSight(visible, () => boxOfMatch(held));
    return outlineNow(held);
  }
  function outlineNow(held) {
    const visible = held.element.isConnected && visiblePartOf(held.element);
    if (!visible || barrierOver(visible)) return null;
    const box = boxOfMatch(held);
    return isInSight(box, visible) ? outlineOf(box) : null;
  }
  function rowName(held) {
    const visible = held.element.isConnected && visiblePartOf(held.element);
    const seen = (held.rowWords ?? []).filter(
      (words) => words.isConnected && isInSight(boxOf(words), parentOf(words) ?? held.element)
    );
    if (!visible || !seen.length) return null;
    const start = Math.min(...seen.map((words) => boxOf(words).left));
    const { left, right } = boxAround(seen.map(boxOf).filter((box) => box.left < start + ROW_START));
    return { offset: left - boxOfMatch(held).left, width: right - left };
  }
  async function revealText(part, words) {
    const match = matchOf(part);
    const node = words ? match?.nodes?.find(({ data }) => data.includes(words)) : void 0;
    if (!match || words && !node) return null;
    const range = new Range();
    if (node && words) range.setStart(node, node.data.indexOf(words));
    if (node && words) range.setEnd(node, range.startOffset + words.length);
    const measure = () => node ? range.getBoundingClientRect() : boxOfMatch(match);
    await bringIntoSight(match.element, measure);
    return match.element.isConnected && isInSight(measure(), match.element) ? outlineOf(measure()) : null;
  }

  // src/page/engine/act/typing.js
  var typedField;
  var guarded;
  function readyToType(held) {
    const field = focusedFor(held);
    if (!field || isReadOnly(field) || !(field.matches("[role=spinbutton]") || takesText(field))) return null;
    const isNative = field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement;
    typedField = field;
    typedFields.add(field);
    if (isNative) field.select();
    else if (!field.matches("[role=spinbutton]")) getSelection()?.selectAllChildren(field);
    return { isEmpty: !(isNative ? field.value : field.textContent), isMultiline: !(field instanceof HTMLInputElement) };
  }
  function typedText(held) {
    const field = focusedFor(held);
    if (!field) return null;
    return (field instanceof HTMLInputElement ? field.value : fieldValue(field)).toWellFormed();
  }
  function focusSegment(held, position) {
    const segments = segmentsOf(held.element);
    const segment = segments[position];
    if (segment instanceof HTMLElement) segment.focus({ preventScroll: true });
    return segments.length;
  }
  function setNativeValue(held, value) {
    const field = held.element;
    if (!(field instanceof HTMLInputElement)) return false;
    if (value && !Object.assign(document.createElement("input"), { type: field.type, value }).value) return false;
    field.value = value;
    for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true, composed: true }));
    return true;
  }
  function keepFocus(event) {
    if (event.key === "Tab") event.preventDefault();
  }
  function expectTab(held) {
    const field = focusedFor(held);
    if (!field || field.isContentEditable || field instanceof HTMLTextAreaElement) return false;
    addEventListener("keydown", keepFocus);
    return true;
  }
  function leaveField(held) {
    removeEventListener("keydown", keepFocus);
    beginLook();
    focusedFor(held)?.blur();
  }
  for (const type of ["keydown", "keypress", "beforeinput", "keyup"]) {
    onWindow(type, (event) => {
      if (!guarded || !event.isTrusted || focusedElement() === typedField) return;
      beginLook();
      if (focusedFor(guarded)) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    });
  }
  function guardKeys(held, on) {
    guarded = on ? held : void 0;
  }
  async function afterKey() {
    const [longestTimer, began] = [50, performance.now()];
    const isLate = askHook("keyed", longestTimer) || askHook("posted");
    const isAtWork = () => askHook("timers", longestTimer) || askHook("posted");
    if (isLate) await nextTask();
    while (isLate && isAtWork() && performance.now() - began < 4 * longestTimer) await nextChange(4);
    return isLate || focusedElement() !== typedField;
  }
  function editorOver(held) {
    const editor = focusedFor(held);
    if (!editor?.matches(FIELDS) || holds(held.element, editor) || !held.element.isConnected) return null;
    const parts = inside(floatingRoot(held, editor), `${FIELDS}, label, h1, h2, h3, h4, h5, h6, [role=heading]`);
    const isInDialog = !holds(nearest(editor, DIALOGS) ?? held.element, held.element);
    return isInDialog || parts.some((part) => (!holds(part, editor) || part.matches("label")) && isShown(part)) ? null : { element: editor };
  }

  // src/page/engine/model/usability.js
  function isEditable(field) {
    const isLocked = kindOf(field) === "list" && field.matches("input") ? field.matches("[aria-readonly=true]") : isReadOnly(field);
    return !isLocked && !isDisabled(field) && !field.matches(":disabled") && !nearest(field, "[aria-readonly=true]:not([role=grid])");
  }
  function mayChangeByClick(field) {
    const isPicked = field.matches("select, [type=checkbox], [type=radio]") || / (\w*picker|flatpickr) /.test(markupWords(field));
    return field.matches("[readonly]:not(:disabled, [aria-readonly=true], [aria-disabled=true])") && isPicked && takesClicks(field);
  }
  function isGreyedOut(field) {
    const [red, green, blue, opacity] = channelsOf(styleOf(field).backgroundColor);
    return isReadOnly(field) && !isEditable(field) && opacity > 0 && Math.max(red, green, blue) < 245;
  }
  function takesClicks(control) {
    return styleOf(control).pointerEvents !== "none" || styleOf(parentOf(control) ?? control).pointerEvents === "none";
  }
  function usabilityOf(element) {
    const fields = element.matches(FIELDS) ? [element] : inside(element, FIELDS).filter(visiblePartOf);
    const control = upFrom(element).take(4).find((at) => at.matches(CONTROLS) || isPressable(at));
    const isOff = isDisabled(control ?? element) || isDisabled(element) || !!control && !fields.length && !takesClicks(control) || fields.length > 0 && fields.every(isDisabled);
    const cell = nearest(element, CELLS);
    const mayOpenEditor = !nearest(element, "[aria-readonly=true]") && (!!cell?.matches("[role=gridcell], [tabindex]") || !!cell?.querySelector("[tabindex]:not(a, button)") || !!control && !control.matches("a[href]"));
    return {
      isEnabled: isOff ? false : (control || fields.length) && !fields.some(isGreyedOut) ? true : null,
      isReadOnly: fields.some(isEditable) ? false : (fields.length ? fields.some(mayChangeByClick) : mayOpenEditor) ? null : true
    };
  }

  // src/page/engine/api/handles.js
  var MOST_HANDLES = 1e4;
  var handles = /* @__PURE__ */ new Map();
  var notesBySteps = /* @__PURE__ */ new Map();
  var handleCount = 0;
  var StaleHandle = class extends Error {
  };
  function freeBefore(step) {
    for (const [number, handle] of handles) if (handle.step < step - 1) handles.delete(number);
    for (const earlier of notesBySteps.keys()) if (earlier < step - 1) notesBySteps.delete(earlier);
  }
  function handleFor(match, step) {
    if (!notesBySteps.has(step)) freeBefore(step);
    const notes = notesBySteps.get(step) ?? newNotes();
    notesBySteps.set(step, notes);
    handleCount += 1;
    handles.delete(handleCount - MOST_HANDLES);
    handles.set(handleCount, { held: hold(match, notes), step });
    return { document: DOCUMENT_ID, number: handleCount, step };
  }
  function heldBy({ document: document2, number }) {
    return document2 === DOCUMENT_ID ? handles.get(number)?.held : void 0;
  }
  function byHandle(work) {
    return (handle, ...rest) => {
      const held = heldBy(handle);
      if (!held) throw new StaleHandle();
      return work(held, ...rest);
    };
  }

  // src/page/engine/api/taking.js
  var hasAskedForRoots2 = false;
  function take({ document: id, part, evidence, counted, rowWords, isWeak }, step) {
    const match = id === DOCUMENT_ID ? matchOf(part) : void 0;
    const shown = evidence.map(([id2, words]) => ({ element: elementOf(id2), words }));
    if (!match || !shown.every(({ element }) => element) || !stillHolds(shown)) return null;
    const mayHideRoots = !hasAskedForRoots2 && (isWeak || !!document.querySelector(":not(:defined):empty"));
    hasAskedForRoots2 ||= mayHideRoots;
    return {
      traits: traitsOf({ ...match, evidence: shown, rowWords: rowWords.flatMap((id2) => nodeOf(id2) ?? []) }, step),
      isRearranging: counted.map(elementOf).some((element) => !!element && isMoving(element)),
      mayHideRoots
    };
  }
  function traitsOf(match, step) {
    const { element } = match;
    return {
      handle: handleFor(match, step),
      piece: idOf(match.nodes?.[0] ?? element),
      kind: match.nodes ? "text" : kindOf(element),
      hidesField: !!(match.isCell || match.hidesField),
      isNativeList: element instanceof HTMLSelectElement,
      isNativeBox: element.matches("input, textarea"),
      inputType: element instanceof HTMLInputElement ? element.type : element.localName,
      takesText: takesText(element),
      isReadOnly: isReadOnly(element),
      isSecret: isSecret(element)
    };
  }

  // src/page/engine/api/watching.js
  function isUnchanged(known2, isMarkupEnough) {
    const { document: document2, markup, events } = stampNow();
    return known2.document === document2 && known2.markup === markup && (isMarkupEnough || known2.events === events);
  }
  function captureUnless(sought, known2) {
    return known2 && isUnchanged(known2, false) ? null : JSON.stringify(capture(sought));
  }
  function watch(sought, known2, begins) {
    const watched = {
      snapshot: captureUnless(sought, known2),
      glimpses: glimpses.splice(0),
      bubble: browsersRefusal(),
      mayAnswerLate: askHook("owed") || isMessageComing(),
      idleMs: idleTime()
    };
    if (begins) beginAction();
    return watched;
  }

  // src/page/engine/api/calls.js
  var calls = {
    areSelectors: (selector) => CSS.supports(`selector(:is(*, ${selector})) and selector(${selector})`),
    take,
    isAtRestAs: (known2, longestTimer) => !busyNow(longestTimer) && isUnchanged(known2, true),
    scrollRows,
    captureUnless,
    isUnchanged,
    stampNow,
    watch,
    scrollPane,
    awaitGrowth,
    revealElement,
    hiddenLabels,
    hasSelectedLook,
    shownFrames,
    aimThroughFrame,
    outlineThroughFrame,
    boxesThroughFrame,
    sightSecrets,
    revealText,
    busyAfterTurn,
    acceptBusyMarks,
    idleMarks,
    passOverMarks,
    nextChange,
    hasKeyboard,
    afterKey,
    pressVerdict,
    aimAt: byHandle(aimAt),
    reveal: byHandle(reveal),
    outlineNow: byHandle(outlineNow),
    rowName: byHandle(rowName),
    expectPress: byHandle(expectPress),
    readControl: byHandle(readControl),
    usability: byHandle(({ element }) => element.isConnected ? usabilityOf(element) : null),
    focusControl: byHandle(focusControl),
    isKeyboardIn: byHandle(isKeyboardIn),
    canBeTypedIn: byHandle(canBeTypedIn),
    readyToType: byHandle(readyToType),
    typedText: byHandle(typedText),
    guardKeys: byHandle(guardKeys),
    focusSegment: byHandle(focusSegment),
    setNativeValue: byHandle(setNativeValue),
    expectTab: byHandle(expectTab),
    leaveField: byHandle(leaveField),
    editorOver(cell) {
      const editor = byHandle(editorOver)(cell);
      return editor && traitsOf(editor, cell.step);
    },
    beginChoosing: byHandle(beginChoosing),
    focusFilter: byHandle(focusFilter),
    wakeNativeList: byHandle(wakeNativeList),
    beginPick: byHandle((field, option) => beginPick(field, heldBy(option) ?? field)),
    wasKeyRefused: byHandle((list, option) => wasKeyRefused(list, heldBy(option) ?? list)),
    endPick: byHandle(endPick),
    watchWrites: byHandle(watchWrites),
    wasWritten: byHandle(wasWritten),
    scrollOptions: byHandle(scrollOptions),
    listParts: byHandle((held) => listParts(held, focusedFor(held))),
    nativeOptions: byHandle(nativeOptions),
    takeNativeOption(list, id) {
      const element = byHandle(nativeOption)(list, id);
      return element ? handleFor({ element }, list.step) : null;
    },
    approachNativeOption: byHandle((list, option) => approachNativeOption(list, heldBy(option) ?? list))
  };

  // src/page/engine/api/parts.js
  var parts_exports = {};
  __export(parts_exports, {
    ASKS_FOR_STATE: () => ASKS_FOR_STATE,
    CELLS: () => CELLS,
    CONTROLS: () => CONTROLS,
    DIALOGS: () => DIALOGS,
    DOCUMENT_ID: () => DOCUMENT_ID,
    EDITABLE: () => EDITABLE,
    FIELDS: () => FIELDS,
    GROUPS: () => GROUPS,
    HAS_WORDS: () => HAS_WORDS,
    HEADINGS: () => HEADINGS,
    LABELLED: () => LABELLED,
    LIST_ITEMS: () => LIST_ITEMS,
    MARKS: () => MARKS,
    MAY_NAME_SECRET: () => MAY_NAME_SECRET,
    OPTIONS: () => OPTIONS,
    PRESSABLES: () => PRESSABLES,
    READOUTS: () => READOUTS,
    REGIONS: () => REGIONS,
    ROWS: () => ROWS,
    SUBMENUS: () => SUBMENUS,
    StaleHandle: () => StaleHandle,
    TOGGLES: () => TOGGLES,
    UNREAD: () => UNREAD,
    accessibleName: () => accessibleName,
    addMark: () => addMark,
    addToCapture: () => addToCapture,
    additions: () => additions,
    adoptRoot: () => adoptRoot,
    afterKey: () => afterKey,
    aimAt: () => aimAt,
    allRoots: () => allRoots,
    allTexts: () => allTexts,
    barrierOver: () => barrierOver,
    beginCapture: () => beginCapture,
    beginChoosing: () => beginChoosing,
    beginLook: () => beginLook,
    boxAround: () => boxAround,
    boxOf: () => boxOf,
    boxOfMatch: () => boxOfMatch,
    byHandle: () => byHandle,
    canBeTypedIn: () => canBeTypedIn,
    capture: () => capture,
    capturedId: () => capturedId,
    changeCount: () => changeCount,
    changeObserver: () => changeObserver,
    changesSoFar: () => changesSoFar,
    channelsOf: () => channelsOf,
    childrenOf: () => childrenOf,
    choicesIn: () => choicesIn,
    clipsContent: () => clipsContent,
    commonAncestor: () => commonAncestor,
    contentBeside: () => contentBeside,
    countEvent: () => countEvent,
    declaredLabelsOf: () => declaredLabelsOf,
    declaresItsState: () => declaresItsState,
    describeCover: () => describeCover,
    drawnTooltipsOf: () => drawnTooltipsOf,
    drawnWordsOf: () => drawnWordsOf,
    editorOver: () => editorOver,
    elementOf: () => elementOf,
    eventCount: () => eventCount,
    everywhere: () => everywhere,
    expectPress: () => expectPress,
    expectShadows: () => expectShadows,
    expectTab: () => expectTab,
    fieldValue: () => fieldValue,
    fillsViewport: () => fillsViewport,
    floatingRoot: () => floatingRoot,
    focusControl: () => focusControl,
    focusFilter: () => focusFilter,
    focusSegment: () => focusSegment,
    focusedElement: () => focusedElement,
    focusedFor: () => focusedFor,
    forgetChanges: () => forgetChanges,
    framedBoxOf: () => framedBoxOf,
    guardKeys: () => guardKeys,
    handleFor: () => handleFor,
    hasBarrier: () => hasBarrier,
    hasKeyboard: () => hasKeyboard,
    hasName: () => hasName,
    heldBy: () => heldBy,
    hitAt: () => hitAt,
    hold: () => hold,
    holds: () => holds,
    holdsChoices: () => holdsChoices,
    idOf: () => idOf,
    idleTime: () => idleTime,
    inside: () => inside,
    isBlankOffered: () => isBlankOffered,
    isChecked: () => isChecked,
    isChoiceDrawn: () => isChoiceDrawn,
    isDisabled: () => isDisabled,
    isFloating: () => isFloating,
    isInTopLayer: () => isInTopLayer,
    isKeyboardIn: () => isKeyboardIn,
    isLarge: () => isLarge,
    isLegible: () => isLegible,
    isNew: () => isNew,
    isPainted: () => isPainted,
    isPressable: () => isPressable,
    isReadOnly: () => isReadOnly,
    isSecret: () => isSecret,
    isSetApart: () => isSetApart,
    isSetOfButtons: () => isSetOfButtons,
    isShown: () => isShown,
    isToggle: () => isToggle,
    keyTarget: () => keyTarget,
    kindOf: () => kindOf,
    labelsOf: () => labelsOf,
    lastFetch: () => lastFetch,
    leaveField: () => leaveField,
    listParts: () => listParts,
    listenToPerson: () => listenToPerson,
    markupWords: () => markupWords,
    matchOf: () => matchOf,
    matchesAny: () => matchesAny,
    nativeName: () => nativeName,
    nearest: () => nearest,
    newNotes: () => newNotes,
    nextChange: () => nextChange,
    nextDrawing: () => nextDrawing,
    nextTask: () => nextTask,
    nodeOf: () => nodeOf,
    noticeChanges: () => noticeChanges,
    observeChanges: () => observeChanges,
    observedRoots: () => observedRoots,
    onOneLine: () => onOneLine,
    ourElements: () => ourElements,
    outlineOf: () => outlineOf,
    overlapAcross: () => overlapAcross,
    overlapDown: () => overlapDown,
    parentOf: () => parentOf,
    partOf: () => partOf,
    pictureOfTick: () => pictureOfTick,
    popupsOf: () => popupsOf,
    pressVerdict: () => pressVerdict,
    promptsOf: () => promptsOf,
    rangeOver: () => rangeOver,
    reaches: () => reaches,
    readingOrder: () => readingOrder,
    readyToType: () => readyToType,
    referredTo: () => referredTo,
    rememberCaptured: () => rememberCaptured,
    requestCount: () => requestCount,
    restyledAt: () => restyledAt,
    saysOnly: () => saysOnly,
    scrollOf: () => scrollOf,
    scrollOptions: () => scrollOptions,
    segmentsOf: () => segmentsOf,
    setNativeValue: () => setNativeValue,
    shadowOf: () => shadowOf,
    shownText: () => shownText,
    showsPassword: () => showsPassword,
    sinceAction: () => sinceAction,
    spokenText: () => spokenText,
    stampNow: () => stampNow,
    stillHolds: () => stillHolds,
    styleOf: () => styleOf,
    textOf: () => textOf,
    textsIn: () => textsIn,
    textsOfField: () => textsOfField,
    tidy: () => tidy,
    toneOfColour: () => toneOfColour,
    topModal: () => topModal,
    typedFields: () => typedFields,
    typedText: () => typedText,
    upFrom: () => upFrom,
    visiblePartOf: () => visiblePartOf,
    widgetOf: () => widgetOf,
    windowBox: () => windowBox,
    withRole: () => withRole,
    wordsOfNames: () => wordsOfNames,
    zoomOf: () => zoomOf
  });

  // src/page/engine/api/index.js
  function call(name, given) {
    beginLook();
    try {
      return Reflect.apply(calls[name], void 0, given);
    } catch (error) {
      if (error instanceof StaleHandle) return "clockwork: gone";
      throw error;
    }
  }
  var learnMark = addMark;
  return __toCommonJS(index_exports);
})();
