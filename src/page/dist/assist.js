// Built by selftest/lint/run --fix. Do not edit.
'use strict';
const clockworkAssist = (() => {
  var __create = Object.create;
  var __defProp = Object.defineProperty;
  var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
  var __getOwnPropNames = Object.getOwnPropertyNames;
  var __getProtoOf = Object.getPrototypeOf;
  var __hasOwnProp = Object.prototype.hasOwnProperty;
  var __commonJS = (cb, mod) => function __require() {
    try {
      return mod || (0, cb[__getOwnPropNames(cb)[0]])((mod = { exports: {} }).exports, mod), mod.exports;
    } catch (e) {
      throw mod = 0, e;
    }
  };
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
  var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
    // If the importer is in node compatibility mode or this is not an ESM
    // file that has been converted to a CommonJS file using a Babel-
    // compatible transform (i.e. "__esModule" has not been set), then set
    // "default" to the CommonJS "module.exports" for node compatibility.
    isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
    mod
  ));
  var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);

  // engine:parts
  var require_parts = __commonJS({
    "engine:parts"(exports, module) {
      module.exports = clockwork.parts;
    }
  });

  // src/page/engine/assist/index.js
  var index_exports = {};
  __export(index_exports, {
    banner: () => banner,
    call: () => call,
    countSightings: () => countSightings
  });

  // src/page/engine/assist/messages.js
  function tell(message) {
    clockworkSend(JSON.stringify(message, (_, value) => typeof value === "string" ? value.toWellFormed() : value));
  }
  var documentMark = Math.random().toString(36).slice(2);
  var idCount = 0;
  var newId = () => `${documentMark}-${idCount += 1}`;

  // src/page/engine/assist/banner.js
  var import_parts = __toESM(require_parts(), 1);
  var BANNER_STYLE = `
  :host { all: initial !important; position: fixed !important; inset: 0 0 auto !important; margin: 0 auto !important;
    width: min(820px, 100vw - 16px) !important; z-index: 2147483647 !important; display: block !important; }
  :host([data-bottom]) { inset: auto 0 0 !important; }
  :host([data-folded]) { width: fit-content !important; }
  * { box-sizing: border-box; margin: 0; }
  [hidden] { display: none !important; }
  section { font: 14px/1.4 system-ui, sans-serif; color: #e8ecf4; background: #1b2230; direction: ltr; margin: 6px 0;
    border: 1px solid #f2b544; border-radius: 10px; box-shadow: 0 6px 24px #0007; padding: 8px 12px; display: grid; gap: 7px;
    grid-template-columns: minmax(0, 1fr); max-height: 70vh; overflow: auto; overflow-wrap: anywhere; color-scheme: dark; }
  header, footer, .labels { display: flex; gap: 6px; align-items: center; }
  footer, .labels { flex-wrap: wrap; }
  header span { flex: 1; color: #a9b4c9; white-space: nowrap; overflow: hidden; text-overflow: ellipsis; }
  b { background: #f2b544; color: #1b2230; border-radius: 4px; padding: 1px 7px; font-size: 12px; white-space: nowrap; }
  .body, .notes, .actions { display: grid; gap: 5px; }
  .warning { color: #ffd27a; }
  pre { font: 12.5px/1.45 ui-monospace, monospace; background: #11161f; border-radius: 6px; padding: 5px 9px; white-space: pre-wrap;
    color: #a9b4c9; }
  del, ins { display: block; text-decoration: none; color: #ffb3b3; background: #3a1d22; }
  ins { color: #a5edb9; background: #15331f; }
  .actions { max-height: 130px; overflow: auto; gap: 0; justify-items: start; }
  .labels { max-height: 66px; overflow: auto; }
  button, input { font: inherit; color: inherit; background: #2c3648; border: 1px solid #46536b; border-radius: 6px; padding: 3px 10px; }
  button { cursor: pointer; }
  button:hover { border-color: #f2b544; }
  :focus-visible { outline: 2px solid #8ab4ff; }
  header button, .actions button { background: none; border-color: transparent; padding: 1px 6px; white-space: nowrap; text-align: left; }
  header button { color: #a9b4c9; font-size: 12px; }
  .actions button { white-space: normal; }
  .aside { margin-left: auto; }
  .aside button { background: none; border-color: transparent; padding: 3px 6px; color: #a9b4c9; text-decoration: underline; }
  .aside button:hover { color: #f2b544; }
  .labels b { background: #e8590c; color: #fff; border-radius: 9px; margin-right: 6px; }
  .actions [aria-checked=false] { color: #7d889d; text-decoration: line-through; }
  input { background: #11161f; width: 100%; }
  small { color: #a9b4c9; margin-left: 6px; }
  .primary, [aria-pressed=true] { background: #f2b544; border-color: #f2b544; color: #1b2230; font-weight: 600; }
  [aria-pressed=true] small { color: inherit; font-weight: 400; }`;
  var bannerMessages = /* @__PURE__ */ new WeakMap();
  var banner;
  function drawn(tag, ...children) {
    const [name, className] = tag.split(".");
    const element = document.createElement(name);
    if (className) element.className = className;
    element.append(...children);
    return element;
  }
  function bannerButton(message, attributes, ...children) {
    const button = drawn("button", ...children);
    for (const [name, value] of Object.entries(attributes)) button.setAttribute(name, value);
    bannerMessages.set(button, message);
    return button;
  }
  function ourLayer(style) {
    const host = Object.assign(document.createElement("div"), { popover: "manual" });
    import_parts.ourElements.add(host);
    const root = host.attachShadow({ mode: "closed" });
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(style);
    root.adoptedStyleSheets = [sheet];
    return { host, root };
  }
  function buildBanner() {
    const { host, root } = ourLayer(BANNER_STYLE);
    const [header, notes, labels, footer] = ["header", "div.notes", "div.labels", "footer"].map((tag) => drawn(tag));
    const placeholder = "Or pick its new label: type to filter";
    const filter = Object.assign(document.createElement("input"), { placeholder, ariaLabel: "Filter the labels" });
    const note = Object.assign(document.createElement("input"), { placeholder: "A note for the evidence, if you like" });
    const body = drawn("div.body", notes, filter, labels, note, footer);
    root.append(Object.assign(drawn("section", header, body), { role: "region", ariaLabel: "Clockwork" }));
    return {
      host,
      root,
      header,
      body,
      notes,
      filter,
      labels,
      note,
      footer,
      listed: (
        /** @type {View['labels']} */
        null
      )
    };
  }
  function drawBanner(view) {
    banner ??= buildBanner();
    const { host, header, body, notes, note, footer } = banner;
    note.hidden = view.note === null;
    note.value ||= view.note ?? "";
    const pressing = (button, text, primary = false) => bannerButton({ type: "pressed", button }, primary ? { class: "primary" } : {}, text);
    const buttons = view.buttons.map(({ id, text }, at) => pressing(id, at ? text : `${text} (F8)`, !at));
    const aside = drawn("div.aside", ...view.aside.map(({ id, text }) => pressing(id, text)));
    host.toggleAttribute("data-bottom", view.isAtBottom);
    host.toggleAttribute("data-folded", view.isFolded);
    body.hidden = view.isFolded;
    header.replaceChildren(
      drawn("b", view.tag),
      drawn("strong", view.title),
      drawn("span", view.isFolded ? "" : view.subtitle),
      pressing("move", view.isAtBottom ? "Move up" : "Move down"),
      pressing("fold", view.isFolded ? "Unfold" : "Fold")
    );
    const actions = drawn(
      "div.actions",
      ...view.actions.map(
        ({ text, isTicked }, position) => bannerButton(
          { type: "ticked", position },
          { role: "checkbox", "aria-checked": String(isTicked) },
          `${isTicked ? "\u2611" : "\u2610"} ${text}`
        )
      )
    );
    const { change } = view;
    notes.replaceChildren(
      ...view.lines.map((line) => drawn("p", line)),
      ...view.actions.length ? [actions] : [],
      ...change ? [
        drawn(
          "pre",
          change.place,
          ...change.removed.map((line) => drawn("del", `- ${line}`)),
          ...change.added.map((line) => drawn("ins", `+ ${line}`))
        )
      ] : [],
      ...view.warnings.map((warning) => drawn("p.warning", warning))
    );
    footer.replaceChildren(...buttons, ...view.aside.length ? [aside] : []);
    if (JSON.stringify(banner.listed) !== JSON.stringify(view.labels) || !view.labels) {
      banner.listed = view.labels;
      drawLabels();
    }
    raiseBanner();
    actions.scrollTop = actions.scrollHeight;
  }
  function drawLabels() {
    if (!banner) return;
    const { filter, labels, listed } = banner;
    labels.hidden = !listed;
    filter.hidden = !listed || !!listed[0]?.rival;
    const buttons = (listed ?? []).flatMap(({ text, detail, isPicked, isEarlier, rival }, position) => {
      if (!`${text} ${detail}`.toLowerCase().includes((0, import_parts.tidy)(filter.value).toLowerCase())) return [];
      const note = drawn("small", isEarlier ? `${detail}, as repaired earlier` : detail);
      return bannerButton(
        { type: "picked", position, text },
        { "aria-pressed": String(isPicked) },
        ...rival ? [drawn("b", String(rival))] : [],
        text,
        note
      );
    });
    labels.replaceChildren(...buttons.length ? buttons : [drawn("small", "No label is like that.")]);
  }
  function raiseBanner() {
    (0, import_parts.beginLook)();
    const parent = (0, import_parts.topModal)() ?? document.documentElement;
    if (!banner || !parent) return;
    if (banner.host.parentNode !== parent) parent.append(banner.host);
    if (!banner.host.matches(":popover-open")) banner.host.showPopover();
  }
  function liftBanner() {
    if (banner?.host.matches(":popover-open")) banner.host.hidePopover();
    raiseBanner();
  }
  function handleBannerEvent(event) {
    if (!banner) return false;
    const { root, filter, note } = banner;
    const isPointer = event instanceof MouseEvent && !(event.type === "click" && event.detail === 0);
    const target = isPointer ? root.elementFromPoint(event.clientX, event.clientY) : root.activeElement;
    if (!target || !root.contains(target)) return false;
    event.stopImmediatePropagation();
    if (event.type === "mousedown" && target !== filter && target !== note) event.preventDefault();
    if (event.type === "input" && target === note) tell({ type: "noted", text: note.value });
    else if (event.type === "input") drawLabels();
    const message = event.type === "click" && bannerMessages.get(target.closest("button") ?? target);
    if (message) tell(message);
    return true;
  }
  function removeBanner() {
    banner?.host.remove();
    banner = void 0;
  }

  // src/page/engine/assist/outline.js
  var import_parts2 = __toESM(require_parts(), 1);
  var outlining;
  function outline(element) {
    outlining?.cancel();
    const style = { outline: "3px solid #e8590c", outlineOffset: "2px" };
    outlining = element && ((0, import_parts2.visiblePartOf)(element) ?? element).animate([style, style], { duration: 1, fill: "forwards" });
  }
  function outlinePart(part, isCentred) {
    (0, import_parts2.beginLook)();
    const element = (0, import_parts2.matchOf)(part)?.element;
    const visible = element && ((0, import_parts2.visiblePartOf)(element) ?? element);
    visible?.scrollIntoView({ block: isCentred ? "center" : "nearest", behavior: "instant" });
    if (visible) outline(visible);
    return !!visible && visible.getBoundingClientRect().top < innerHeight / 2;
  }

  // src/page/engine/assist/catch.js
  var import_parts10 = __toESM(require_parts(), 1);

  // src/page/engine/assist/pointing.js
  var import_parts3 = __toESM(require_parts(), 1);
  function controlAt(hit, point) {
    const marked = (0, import_parts3.nearest)(hit, `label, ${import_parts3.CONTROLS}`);
    const control = marked instanceof HTMLLabelElement ? marked.control ?? void 0 : marked;
    const isNamed = (element2) => element2.matches(import_parts3.FIELDS) || (0, import_parts3.hasName)(element2);
    if (control && isNamed(control)) return { element: wholeField(control) };
    const field = (0, import_parts3.upFrom)(hit).take(4).flatMap((around) => (0, import_parts3.inside)(around, import_parts3.FIELDS)).find((each) => (0, import_parts3.visiblePartOf)(each) && isPartOf(each, hit));
    if (field) return { element: wholeField(field) };
    const pressable = (0, import_parts3.upFrom)(hit).find(import_parts3.isPressable);
    const words = wordsAt(hit, point) ?? (pressable && (0, import_parts3.textsIn)(pressable)[0]);
    if (words) return { element: (0, import_parts3.parentOf)(words) ?? hit, nodes: [words] };
    const icon = (0, import_parts3.upFrom)(hit).take(3).find((at) => at.matches("[title], [aria-label], [alt]") && !at.matches(import_parts3.REGIONS));
    const element = icon ?? control ?? pressable;
    return element && { element };
  }
  function isPartOf(field, hit) {
    return (0, import_parts3.holds)((0, import_parts3.isToggle)(field) ? (0, import_parts3.visiblePartOf)(field) ?? field : (0, import_parts3.framedBoxOf)(field), hit) || (0, import_parts3.isToggle)(field) && (0, import_parts3.reaches)(hit, { element: field });
  }
  function wholeField(control) {
    const around = control.matches(import_parts3.FIELDS) && !(0, import_parts3.isToggle)(control) ? (0, import_parts3.nearest)((0, import_parts3.parentOf)(control), `${import_parts3.GROUPS}, [role=combobox]`) : void 0;
    return around && ((0, import_parts3.kindOf)(around) === "date" || (0, import_parts3.kindOf)(around) === "list" && !(0, import_parts3.hasName)(control)) ? around : control;
  }
  function wordsAt(hit, { x, y }) {
    if (hit.getElementsByTagName("*").length > 60) return void 0;
    const isUnder = (box) => x >= box.left - 4 && x <= box.right + 4 && y >= box.top - 4 && y <= box.bottom + 4;
    const texts = (0, import_parts3.textsIn)(hit);
    const isOnlyOne = texts.length === 1 && (0, import_parts3.boxOf)(hit).height < 60 && (0, import_parts3.boxOf)(hit).width < 400;
    const under = texts.filter((text) => isOnlyOne || isUnder((0, import_parts3.boxOf)(text)));
    return under.find(({ data }) => import_parts3.HAS_WORDS.test(data)) ?? under[0];
  }
  function shownBy({ element }) {
    const text = (0, import_parts3.textOf)(element);
    return (0, import_parts3.isSecret)(element) || (0, import_parts3.showsPassword)(text) ? void 0 : text;
  }

  // src/page/engine/assist/overlay.js
  var import_parts4 = __toESM(require_parts(), 1);
  var OVERLAY_STYLE = `
  :host { all: initial !important; position: fixed !important; inset: 0 !important; pointer-events: none !important;
    display: block !important; overflow: hidden !important; }
  div { position: absolute; box-sizing: border-box; border: 2px solid #e8590c; border-radius: 5px; }
  .gone { border-style: dashed; background: #e8590c18; }
  b { position: absolute; left: -11px; top: -13px; min-width: 22px; padding: 0 6px; box-sizing: border-box; border-radius: 11px;
    font: 700 13px/22px system-ui, sans-serif; text-align: center; white-space: nowrap; color: #fff; background: #e8590c;
    box-shadow: 0 0 0 2px #fff; }
  .cramped b { left: 2px; top: 2px; }`;
  var TAG_OVERHANG = 16;
  var overlay;
  var markers = [];
  function showMarkers(wanted) {
    markers = wanted;
    if (!markers.length) {
      overlay?.host.remove();
      overlay = void 0;
    } else if (!overlay) {
      overlay = ourLayer(OVERLAY_STYLE);
      document.documentElement.append(overlay.host);
      overlay.host.showPopover();
      liftBanner();
    }
    drawMarkers();
  }
  function drawMarkers() {
    if (!overlay) return;
    (0, import_parts4.beginLook)();
    const boxes = markers.flatMap(({ tag, box, isGone }) => {
      const place = box();
      if (!place) return [];
      const marker = drawn("div", drawn("b", tag));
      marker.classList.toggle("gone", !!isGone);
      marker.classList.toggle("cramped", place.left < TAG_OVERHANG || place.top < TAG_OVERHANG);
      const [left, top, width, height] = [place.left - 3, place.top - 3, place.width + 6, place.height + 6].map(
        (length) => `${length}px`
      );
      Object.assign(marker.style, { left, top, width, height });
      return marker;
    });
    overlay.root.replaceChildren(...boxes);
  }
  function markerAt({ x, y }) {
    const placed = markers.flatMap(({ box }, at) => [box() ?? []].flat().map((place) => ({ place, at })));
    const areaOf = ({ width, height }) => width * height;
    const within = placed.filter(({ place }) => x >= place.left && x <= place.right && y >= place.top && y <= place.bottom).sort((one, other) => areaOf(one.place) - areaOf(other.place));
    return (within[0] ?? placed.find(({ place }) => Math.hypot(x - place.left + 3, y - place.top + 5) < 13))?.at;
  }

  // src/page/engine/assist/rivals.js
  var import_parts5 = __toESM(require_parts(), 1);
  var UNDER_THE_BANNER = 230;
  var numberedRivals = [];
  var boxOfRival = (match) => match?.element.isConnected ? (0, import_parts5.boxOfMatch)(match) : void 0;
  function numberRivals(rivals, first) {
    (0, import_parts5.beginLook)();
    forgetRivals();
    numberedRivals = rivals.map(import_parts5.matchOf);
    if (rivals.length)
      showMarkers(numberedRivals.map((match, at) => ({ tag: String(first + at), box: () => boxOfRival(match) })));
    return numberedRivals.some((match) => (boxOfRival(match)?.top ?? Infinity) < UNDER_THE_BANNER);
  }
  function rivalAt(point) {
    return numberedRivals[markerAt(point) ?? -1];
  }
  function forgetRivals() {
    if (numberedRivals.length) showMarkers([]);
    numberedRivals = [];
  }

  // src/page/engine/assist/sightings.js
  var import_parts6 = __toESM(require_parts(), 1);
  function tellSighting(match, want) {
    const [sighting, snapshot] = [newId(), JSON.stringify((0, import_parts6.capture)(null))];
    tell({ type: "saw", sighting, snapshot, part: (0, import_parts6.partOf)(match), want });
    return sighting;
  }

  // src/page/engine/assist/lasting-selectors.js
  var import_parts7 = __toESM(require_parts(), 1);
  var GENERATED_PREFIX = /^(css|sc|jss|jsx|svelte|emotion|makeStyles|ng|ember|data-v)(-|\d)/;
  var PASSING_STATE = /^(show|shown|showing|in|fade|hover|focus|focused)$|animat|(^|[-_])(enter|leave|appear|exit)(ing|ed)?($|[-_])/i;
  var MODULE_CLASS = /^(_?[a-z][a-z_-]{3,}?[a-z]_{1,3})(?=[\w-]{0,4}(\d|[a-z][A-Z]{2}))[\w-]{5,9}$/i;
  var TELLING_ATTRIBUTES = /^(role|severity|variant|kind|type|status|data-(severity|type|status|variant|kind|level|test-?id))$/;
  var MOST_ANCHORS = 3;
  function isGenerated(name) {
    const isRandom = (part) => part.length > 4 && /\d[a-z]/i.test(part) || part.length < 9 && (part.match(/[a-z][A-Z]/g)?.length ?? 0) > 1 && !/[a-z]{3}/.test(part);
    const unshaded = name.replace(/-(50|\d00)$/, "");
    return GENERATED_PREFIX.test(name) || /\d\d|:/.test(unshaded) || unshaded.split(/[-_]/).some(isRandom);
  }
  function selectorOfClass(name) {
    if (PASSING_STATE.test(name)) return "";
    if (!isGenerated(name)) return `.${CSS.escape(name)}`;
    const written = MODULE_CLASS.exec(name)?.[1];
    return written ? `[class*="${written}"]` : "";
  }
  function lastingMarks(element) {
    const id = element.id && !/\d/.test(element.id) && !isGenerated(element.id) ? `#${CSS.escape(element.id)}` : "";
    const attributes = [...element.attributes].filter(({ name, value }) => TELLING_ATTRIBUTES.test(name) && /^[a-z_-]{1,30}$/i.test(value)).map(({ name, value }) => `[${name}="${value}"]`);
    const picture = /([a-z_-]+\.(gif|svg|png))(\?|$)/i.exec(element.getAttribute("src") ?? "")?.[1];
    const colours = element.getAttribute("style")?.match(/(?<![\w-])(background-color|background|color)\s*:\s*[\w#(),. %]*[\w)]/g) ?? [];
    return [
      element.localName.includes("-") ? element.localName : "",
      id,
      ...[...element.classList].map(selectorOfClass),
      ...attributes,
      picture ? `[src*="${picture}"]` : "",
      ...colours.map((colour) => `[style*="${colour}"]`)
    ].join("");
  }
  function lastingSelectors(element) {
    const own = lastingMarks(element);
    const selectors = own ? [own] : [];
    let path = own || CSS.escape(element.localName);
    for (const around of (0, import_parts7.upFrom)(element.parentElement).take(MOST_ANCHORS)) {
      if (around === document.body || around === document.documentElement) break;
      const marks = lastingMarks(around);
      path = `${marks || CSS.escape(around.localName)} > ${path}`;
      if (marks) selectors.push(path);
    }
    return selectors.filter((selector) => element.matches(selector));
  }

  // src/page/engine/assist/spinners.js
  var import_parts8 = __toESM(require_parts(), 1);
  var MOST_WATCHED_CHANGES = 60;
  var MOST_REMEMBERED = 6;
  var LONGEST_SPINNER_TEXT = 60;
  var changedElements = /* @__PURE__ */ new Set();
  var sightings = /* @__PURE__ */ new Map();
  var passed = [];
  var inputs = 0;
  var spinnerObserver = new MutationObserver((records) => {
    for (const { target, attributeName, addedNodes } of records.slice(0, MOST_WATCHED_CHANGES)) {
      for (const node of attributeName ? [target] : addedNodes) {
        if (node instanceof Element && changedElements.size < MOST_WATCHED_CHANGES) changedElements.add(node);
      }
    }
  });
  function watchForSpinners() {
    spinnerObserver.observe(document, { subtree: true, childList: true, attributeFilter: ["class", "style", "hidden"] });
  }
  function stopWatchingForSpinners() {
    spinnerObserver.disconnect();
    changedElements.clear();
    sightings.clear();
    passed = [];
  }
  function notePersonsInput() {
    inputs += 1;
  }
  function couldBeSpinner(element) {
    return !import_parts8.ourElements.has(element) && !element.contains(document.body) && !(0, import_parts8.isLarge)(element) && !(0, import_parts8.nearest)(element, `${import_parts8.FIELDS}, [role=tooltip]`) && !element.matches(import_parts8.CONTROLS) && !(0, import_parts8.inside)(element, import_parts8.CONTROLS).some(import_parts8.isShown) && (0, import_parts8.textOf)(element).length <= LONGEST_SPINNER_TEXT;
  }
  function isAnyShown(selector) {
    return (0, import_parts8.everywhere)(selector).some(import_parts8.isShown);
  }
  function lookForSpinners() {
    if (!changedElements.size && !sightings.size) return;
    (0, import_parts8.beginLook)();
    const animated = document.getAnimations().flatMap(
      ({ effect }) => effect instanceof KeyframeEffect && effect.target && effect.getTiming().iterations === Infinity ? effect.target : []
    );
    for (const element of [...changedElements, ...animated.slice(0, MOST_REMEMBERED)]) {
      if (sightings.has(element) || !element.isConnected || !couldBeSpinner(element)) continue;
      const selectors = (0, import_parts8.boxOf)(element).width > 1 ? lastingSelectors(element) : [];
      if (selectors.length) sightings.set(element, { element, selectors, box: (0, import_parts8.boxOf)(element), inputs });
    }
    changedElements.clear();
    for (const [element, sighting] of sightings) {
      if (sighting.inputs === inputs && element.isConnected && (0, import_parts8.boxOf)(element).width > 1 && ((0, import_parts8.isShown)(element) || element.getAnimations().length))
        continue;
      sightings.delete(element);
      if (sighting.inputs !== inputs || sighting.selectors.every(isAnyShown)) continue;
      const others = passed.filter(({ selectors }) => selectors[0] !== sighting.selectors[0]);
      passed = [...others, sighting].slice(-MOST_REMEMBERED);
    }
  }
  function possibleSpinners() {
    const turning = [...sightings.values()].filter(({ element }) => element.getAnimations({ subtree: true }).length);
    return [...passed, ...turning.slice(0, MOST_REMEMBERED)];
  }

  // src/page/engine/assist/teaching.js
  var import_parts9 = __toESM(require_parts(), 1);
  var MOST_ERRORS_ALIKE = 8;
  var lesson;
  var markedSpinners = [];
  var awaitedSpinner;
  function setLesson(next) {
    if (lesson === next) return;
    if (lesson) outline(void 0);
    [lesson, awaitedSpinner] = [next, void 0];
    markedSpinners = lesson === "spinner" ? possibleSpinners() : [];
    forgetRivals();
    showMarkers(markedSpinners.map(({ box }) => ({ tag: "Was it here?", box: () => box, isGone: true })));
  }
  function tellPointed(pointed) {
    tell({ type: "taught", pointed });
  }
  function teachAt(hit, point) {
    if (lesson === "error") return tellPointed(errorAt(hit));
    const marked = markedSpinners[markerAt(point) ?? -1];
    const shown = (0, import_parts9.upFrom)(hit).take(3).filter(couldBeSpinner).toArray();
    awaitedSpinner = marked?.selectors ?? shown.flatMap(lastingSelectors);
    showMarkers(marked ? [{ tag: "Spinner", box: () => marked.box, isGone: true }] : []);
    markedSpinners = marked ? [marked] : [];
    outline(marked ? void 0 : shown[0]);
    tellPointed({ is: awaitedSpinner.length ? "stillThere" : "unmarked" });
    followSpinner();
  }
  function followSpinner() {
    if (!awaitedSpinner) return;
    (0, import_parts9.beginLook)();
    const selector = awaitedSpinner.find((each) => !isAnyShown(each));
    if (!selector) return;
    awaitedSpinner = void 0;
    tellPointed({ is: "found", selector, text: "" });
  }
  function coloursOf(element) {
    const { color, backgroundColor, borderLeftColor } = (0, import_parts9.styleOf)(element);
    return `${color} ${backgroundColor} ${borderLeftColor}`;
  }
  function isDrawnAsBox(element) {
    const { backgroundColor, borderLeftWidth } = (0, import_parts9.styleOf)(element);
    return (0, import_parts9.channelsOf)(backgroundColor)[3] > 0 || parseFloat(borderLeftWidth) > 0;
  }
  function errorAt(hit) {
    const couldBeMessage = (at) => !at.contains(document.body) && !(0, import_parts9.isLarge)(at) && !at.matches(import_parts9.CONTROLS) && !(0, import_parts9.inside)(at, import_parts9.FIELDS).length && import_parts9.HAS_WORDS.test((0, import_parts9.textOf)(at));
    const around = (0, import_parts9.upFrom)(hit).take(5).filter(couldBeMessage).toArray();
    outline(void 0);
    if (!around.length) return { is: "noMessage" };
    const box = around.find(isDrawnAsBox) ?? around.findLast((at) => (0, import_parts9.textOf)(at) === (0, import_parts9.textOf)(around[0]) && lastingMarks(at));
    for (const element of [box ?? around[0], around[0]]) {
      const leadsToErrorsAlone = (selector2) => {
        const shown = (0, import_parts9.everywhere)(selector2).filter((other) => (0, import_parts9.isShown)(other) && import_parts9.HAS_WORDS.test((0, import_parts9.textOf)(other)));
        return shown.length <= MOST_ERRORS_ALIKE && shown.every((other) => coloursOf(other) === coloursOf(element));
      };
      const selector = lastingSelectors(element).find(leadsToErrorsAlone);
      if (!selector) continue;
      outline(element);
      return { is: "found", selector, text: (0, import_parts9.showsPassword)((0, import_parts9.textOf)(element)) ? "" : (0, import_parts9.textOf)(element).slice(0, 300) };
    }
    return { is: "unmarked" };
  }

  // src/page/engine/assist/catch.js
  var SHORTEST_DRAG = 40;
  var WANTS = { field: "fill", date: "fill", list: "choose", group: "choose", "file field": "file" };
  var MOST_FIELDS_WATCHED = 10;
  var NATIVE_DATES = "input:is([type^=date], [type=time], [type=month], [type=week])";
  var catching;
  var entered;
  var lastClick;
  var pointedControl;
  var isTypingReal = false;
  var pressedAt;
  var typedIn = [];
  function report({ id, sighting, element }, did) {
    if (did.did === "fill")
      typedIn = [...typedIn.filter((other) => other.id !== id).slice(-MOST_FIELDS_WATCHED), { id, sighting, element }];
    tell({ type: "did", id, sighting, did });
  }
  function takeBackPasswords() {
    if (!typedIn.length) return;
    (0, import_parts10.beginLook)();
    const secrets = typedIn.filter(({ element }) => element && (0, import_parts10.isSecret)(element));
    typedIn = typedIn.filter((field) => !secrets.includes(field));
    for (const field of secrets) report(field, { did: "secret" });
  }
  function wantOf({ element, nodes, isCell }) {
    if (isCell || nodes) return isCell ? "fill" : "press";
    if ((0, import_parts10.isToggle)(element)) return catching?.want === "press" ? "press" : "toggle";
    return WANTS[(0, import_parts10.kindOf)(element)] ?? "press";
  }
  function enter(match, id = newId()) {
    const held = (0, import_parts10.hold)(match, (0, import_parts10.newNotes)());
    (0, import_parts10.beginChoosing)(held);
    entered = { id, match: held, element: match.element, sighting: tellSighting(match, wantOf(match)) };
    (0, import_parts10.rememberCaptured)();
    return entered;
  }
  function enteredForMore() {
    if (entered?.isDone) Object.assign(entered, { id: newId(), isDone: false, typed: void 0 });
    return entered;
  }
  function hasEnteredKeyboard() {
    return !!entered && !!(0, import_parts10.focusedFor)(entered.match);
  }
  function reportPick(field, pressed) {
    const list = (0, import_parts10.listParts)(field.match, void 0);
    const did = { did: "pick", field: field.sighting, list, typed: field.typed };
    tell({ type: "did", id: field.id, sighting: tellSighting(pressed, "press"), did });
    field.isDone = true;
  }
  function isInEnteredList(hit) {
    const field = entered?.match;
    if (!field || (0, import_parts10.isToggle)(field.element) && (0, import_parts10.kindOf)(field.element) !== "radio button") return false;
    const isChoice = (choice) => (0, import_parts10.holds)((0, import_parts10.visiblePartOf)(choice) ?? choice, hit) || controlAt(hit, { x: 0, y: 0 })?.element === choice;
    if (/^(group|radio button)$/.test((0, import_parts10.kindOf)(field.element))) return (0, import_parts10.choicesIn)(field.element).some(isChoice);
    const isFloatingOption = !!(0, import_parts10.nearest)(hit, import_parts10.MARKS.options) && (0, import_parts10.isFloating)(hit) && (0, import_parts10.kindOf)(field.element) === "list";
    return isFloatingOption || (0, import_parts10.popupsOf)(field).some((popup) => (0, import_parts10.holds)((0, import_parts10.floatingRoot)(field, popup), hit));
  }
  function onPointerDown({ clientX: x, clientY: y }) {
    const hit = (0, import_parts10.hitAt)(x, y);
    if (!hit) return;
    if (entered && isInEnteredList(hit)) {
      const isFilter = hit.matches(import_parts10.FIELDS) && !(0, import_parts10.isToggle)(hit);
      return isFilter ? void 0 : reportPick(entered, controlAt(hit, { x, y }) ?? { element: hit });
    }
    if (entered && entered.match.element.isConnected && !entered.match.isCell) {
      const { match: match2 } = entered;
      const isOwnButton = (0, import_parts10.kindOf)(match2.element) === "list" || !(0, import_parts10.nearest)(hit, import_parts10.PRESSABLES);
      if ((0, import_parts10.holds)((0, import_parts10.framedBoxOf)(match2.element), hit) && isOwnButton) return;
    }
    const match = controlAt(hit, { x, y });
    const cell = (0, import_parts10.nearest)(hit, import_parts10.CELLS);
    entered = void 0;
    if (match && /^(fill|choose)$/.test(wantOf(match))) return report(enter(match), { did: "enter" });
    const id = match ? press(match) : newId();
    if (match) pressedAt = { x, y };
    else if (hit instanceof HTMLCanvasElement) report({ id }, { did: "unsupported", what: "a click in a drawing" });
    if (cell && (0, import_parts10.nearest)(cell, "[role=grid], [role=treegrid], table:has(th)") && !match?.element.matches(import_parts10.CONTROLS))
      enter({ element: cell, isCell: true }, id);
  }
  function press(match) {
    const { element } = match;
    if (catching?.want === "choose" && (0, import_parts10.kindOf)(element) === "radio button") {
      const group = { element: (0, import_parts10.nearest)(element, import_parts10.GROUPS) ?? (0, import_parts10.choicesIn)(element)[0] ?? element };
      const field = { ...group, id: newId(), match: (0, import_parts10.hold)(group, (0, import_parts10.newNotes)()), sighting: tellSighting(group, "choose") };
      reportPick(field, match);
      return field.id;
    }
    lastClick = { id: newId(), element, sighting: tellSighting(match, wantOf(match)) };
    const checked = (0, import_parts10.kindOf)(element) === "radio button" || !(0, import_parts10.isChecked)(element);
    const isToggled = !match.nodes && wantOf(match) === "toggle";
    report(
      lastClick,
      isToggled ? { did: "check", checked } : { did: (0, import_parts10.kindOf)(element) === "file field" ? "enter" : "click" }
    );
    (0, import_parts10.rememberCaptured)();
    return lastClick.id;
  }
  function onRightClick({ clientX: x, clientY: y }) {
    const hit = (0, import_parts10.hitAt)(x, y);
    if (!hit || (0, import_parts10.nearest)(hit, import_parts10.FIELDS)) return;
    const match = controlAt(hit, { x, y });
    report(
      { id: newId(), sighting: match && tellSighting(match, "press") },
      { did: "unsupported", what: "a right click" }
    );
  }
  function onPressEnded(event) {
    const [from, isNative] = [pressedAt, event.type === "dragstart"];
    pressedAt = void 0;
    if (!from || !lastClick || !isNative && Math.hypot(event.clientX - from.x, event.clientY - from.y) < SHORTEST_DRAG)
      return;
    const isStillOnIt = lastClick.element.matches(import_parts10.PRESSABLES) && (0, import_parts10.holds)(lastClick.element, (0, import_parts10.hitAt)(event.clientX, event.clientY));
    if (isNative || !isStillOnIt) report(lastClick, { did: "unsupported", what: "a drag" });
  }
  function onFocus() {
    const focused = (0, import_parts10.focusedElement)();
    if (!focused?.matches(import_parts10.FIELDS) || hasEnteredKeyboard()) return;
    const match = { element: wholeField(focused) };
    if (/^(fill|choose)$/.test(wantOf(match)) && match.element !== entered?.match.element) enter(match);
  }
  function onTyped() {
    onFocus();
    const [field, focused] = [hasEnteredKeyboard() && enteredForMore(), (0, import_parts10.focusedElement)()];
    if (!field || !focused) return;
    if ((0, import_parts10.isSecret)(focused) || (0, import_parts10.matchesAny)(focused, "[autocomplete=one-time-code]")) return report(field, { did: "secret" });
    const isDate = (0, import_parts10.kindOf)(field.match.element) === "date";
    field.typed = isDate ? (0, import_parts10.fieldValue)(field.match.element) : (0, import_parts10.typedText)(field.match) ?? "";
    report(field, { did: "fill", value: field.typed, isList: (0, import_parts10.kindOf)(field.match.element) === "list" });
  }
  function onChanged(event) {
    const [origin] = event.composedPath();
    const field = origin instanceof HTMLInputElement || origin instanceof HTMLSelectElement ? origin : (0, import_parts10.focusedElement)();
    if (field instanceof HTMLSelectElement) {
      report(entered?.match.element === field ? entered : enter({ element: field }), {
        did: "choose",
        value: (0, import_parts10.tidy)((0, import_parts10.fieldValue)(field))
      });
    } else if (field instanceof HTMLInputElement && field.files?.length) {
      const about = lastClick && (lastClick.element === field || !(0, import_parts10.visiblePartOf)(field)) ? lastClick : void 0;
      report(about ?? { id: newId(), sighting: tellSighting({ element: field }, "file") }, {
        did: "upload",
        file: field.files[0].name
      });
    }
  }
  function onKey({ key, ctrlKey, altKey, metaKey, shiftKey, repeat }) {
    const [focused, field] = [(0, import_parts10.focusedElement)(), hasEnteredKeyboard() ? entered : void 0];
    const popups = field && /^(Enter|Escape)$/.test(key) && !(0, import_parts10.isToggle)(field.match.element) ? (0, import_parts10.popupsOf)(field.match) : [];
    if (field && popups.length) {
      const marked = popups.flatMap((popup) => (0, import_parts10.inside)(popup, "[aria-selected=true]"));
      const [element] = [...focused ? (0, import_parts10.referredTo)(focused, "aria-activedescendant") : [], ...marked];
      if (key === "Escape" || element) return key === "Enter" ? reportPick(field, { element }) : void 0;
    }
    if (key === "Enter" && field?.typed !== void 0 && !field.isDone && focused instanceof HTMLInputElement) {
      field.isDone = true;
      return report(field, {
        did: "fill",
        value: field.typed,
        pressEnter: true,
        isList: (0, import_parts10.kindOf)(field.match.element) === "list"
      });
    }
    const isOnControl = !!focused && focused !== document.body;
    const activates = focused?.matches(import_parts10.PRESSABLES) && (key === " " || key === "Enter" && !(0, import_parts10.isToggle)(focused));
    if (focused && activates && !repeat) return void press({ element: focused });
    const isCommand = (ctrlKey || altKey || metaKey) && key.length === 1 && !(!altKey && /[acvxzyrtwlfn0=+-]/i.test(key)) && !(ctrlKey && altKey);
    const moves = /^Arrow/.test(key) && isOnControl && !field && !focused.matches("a, button:not([aria-haspopup])");
    const enters = key === "Enter" && isOnControl && (!field || focused instanceof HTMLInputElement);
    if (!(isCommand || moves || enters || /^(Escape|F[2-479]|F10)$/.test(key))) return;
    const chord = [ctrlKey && "Control", altKey && "Alt", metaKey && "Meta", shiftKey && "Shift", key].filter(Boolean).join("+");
    report({ id: newId(), sighting: field?.sighting, element: field?.element }, { did: "key", key: chord });
  }
  function onPointerOver({ clientX: x, clientY: y }) {
    const hit = catching?.hasFrames ? (0, import_parts10.hitAt)(x, y) : null;
    const control = (0, import_parts10.nearest)(hit, import_parts10.CONTROLS);
    if (control && control !== pointedControl) tell({ type: "near" });
    pointedControl = control;
  }
  function onPointing(event) {
    if (!(event instanceof MouseEvent) || event.type === "pointerover" || !catching) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    const point = { x: event.clientX, y: event.clientY };
    const hit = event.type === "click" ? (0, import_parts10.hitAt)(point.x, point.y) : null;
    if (hit && catching.lesson) return teachAt(hit, point);
    const match = hit && (rivalAt(point) ?? controlAt(hit, point) ?? { element: hit });
    if (!match || match.element.getElementsByTagName("*").length > 60) return;
    outline(match.element);
    const value = shownBy(match);
    const sighting = value === void 0 ? void 0 : tellSighting(match, catching.want);
    report({ id: newId(), sighting }, { did: "point", value: value ?? "" });
  }
  function catchEvent(event) {
    if (!catching) return;
    (0, import_parts10.beginLook)();
    if (catching.isPointing) return onPointing(event);
    const { type } = event;
    if (/^(pointerdown|keydown)$/.test(type)) notePersonsInput();
    if (event instanceof PointerEvent && type === "pointerdown" && event.button === 2) onRightClick(event);
    if (event instanceof MouseEvent && /^(pointerup|dragstart)$/.test(type)) onPressEnded(event);
    if (event instanceof PointerEvent && type === "pointerover") onPointerOver(event);
    if (event instanceof PointerEvent && type === "pointerdown" && event.button === 0) onPointerDown(event);
    if (event instanceof KeyboardEvent && type === "keydown") onKey(event);
    if (type === "dblclick" && lastClick && !entered?.match.element.matches(import_parts10.FIELDS))
      report(lastClick, { did: "click", double: true });
    if (type === "focusin") onFocus();
    if (type === "change") onChanged(event);
    if (type === "beforeinput") isTypingReal = true;
    const isTyped = type === "input" && (isTypingReal || !!(0, import_parts10.focusedElement)()?.matches(NATIVE_DATES));
    const isTypedUnannounced = event instanceof KeyboardEvent && type === "keyup" && mayHaveEdited(event);
    if (isTyped || isTypedUnannounced) onTyped();
    if (type === "input") isTypingReal = false;
  }
  function mayHaveEdited({ key, ctrlKey }) {
    if (!entered) return false;
    if ((0, import_parts10.kindOf)(entered.match.element) === "date") return /^(\d|Backspace|Delete|Arrow(Up|Down))$/.test(key);
    const isEditingKey = /^(.|Backspace|Delete)$/u.test(key) && !ctrlKey;
    return isEditingKey && !entered.isDone && hasEnteredKeyboard() && !!(0, import_parts10.focusedElement)()?.matches("input:not([readonly])");
  }
  function leaveEntered() {
    (0, import_parts10.beginLook)();
    if (entered?.typed !== void 0) (0, import_parts10.focusedFor)(entered.match)?.blur();
  }
  function setCatching(what, openList) {
    if (!catching && what?.want === "choose" && openList?.element.isConnected)
      entered = { id: newId(), match: openList, element: openList.element };
    catching = what;
  }
  function stopCatching() {
    catching = entered = lastClick = pressedAt = void 0;
    typedIn = [];
  }

  // src/page/engine/assist/assist-mode.js
  var import_parts11 = __toESM(require_parts(), 1);
  var assistModeVersion = -1;
  var upkeep;
  function setAssistMode(version, what, view, openList) {
    assistModeVersion = version;
    setCatching(what ?? void 0, openList ? (0, import_parts11.heldBy)(openList) : void 0);
    setLesson(what?.lesson ?? void 0);
    if (what) watchForSpinners();
    if (view) drawBanner(view);
    (0, import_parts11.listenToPerson)((event) => {
      if (event instanceof KeyboardEvent && event.key === "F8") {
        event.preventDefault();
        event.stopImmediatePropagation();
        if (event.type === "keydown" && !event.repeat) tell({ type: "pressed", button: "first" });
      } else if (!handleBannerEvent(event)) catchEvent(event);
    });
    let [seen, ticks] = [(0, import_parts11.changesSoFar)(), 0];
    upkeep ??= setInterval(() => {
      raiseBanner();
      lookForSpinners();
      followSpinner();
      takeBackPasswords();
      drawMarkers();
      ticks += 1;
      if (ticks % 8 || seen === (0, import_parts11.changesSoFar)()) return;
      seen = (0, import_parts11.changesSoFar)();
      tell({ type: "changed" });
    }, 125);
  }
  function endAssistMode() {
    clearInterval(upkeep);
    upkeep = void 0;
    assistModeVersion = -1;
    removeBanner();
    outline(void 0);
    stopCatching();
    setLesson(void 0);
    forgetRivals();
    stopWatchingForSpinners();
    (0, import_parts11.listenToPerson)(void 0);
  }

  // src/page/engine/assist/index.js
  var countSightings = () => sightings.size;
  var calls = {
    assistModeVersion: () => assistModeVersion,
    setAssistMode,
    endAssistMode,
    leaveEntered,
    numberRivals,
    forgetRivals,
    outlinePart,
    clearOutline: () => outline(void 0)
  };
  function call(name, given) {
    return Reflect.apply(calls[name], void 0, given);
  }
  return __toCommonJS(index_exports);
})();
