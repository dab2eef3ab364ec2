// Built by selftest/lint/run --fix. Do not edit.
'use strict';
(() => {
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
  var DIALOGS = "dialog, [role=dialog], [role=alertdialog]";
  var SUBMENUS = withRole("menu group listbox tooltip");
  var CELLS = `td, th, ${withRole("cell gridcell columnheader rowheader")}`;
  var LIST_ITEMS = `li, ${withRole("listitem option treeitem article")}`;
  var REGIONS = `section, fieldset, form, aside, nav, table, ${DIALOGS}, ${withRole("region group radiogroup tabpanel form navigation grid table toolbar")}`;
  var LABELLED = `${FIELDS}, ${TOGGLES}, ${GROUPS}, ${READOUTS}`;
  var OPTIONS = withRole("option treeitem menuitem menuitemradio menuitemcheckbox");

  // src/page/engine/dom/references.js
  function referredTo(element, attribute) {
    const ids = element.getAttribute(attribute)?.split(/\s+/);
    if (!ids) return [];
    const root = (
      /** @type {Document | ShadowRoot} */
      element.getRootNode()
    );
    return ids.flatMap((id) => id && (root.getElementById?.(id) ?? document.getElementById(id)) || []);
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

  // src/page/engine/hook/schedule.js
  var QUICK = 250;
  var LONGEST = 2e4;
  var WATCH = 5e3;
  var LOOP_GAP = 50;
  function watchSchedule(now) {
    const { create } = Object;
    const timers = create(null);
    const loops = create(null);
    let actionAt = 0;
    return {
      /**
       * @param {string} key
       * @param {number} delay
       * @param {boolean} repeats
       */
      add(key, delay, repeats) {
        if (delay > LONGEST) return;
        timers[key] = { delay, at: now(), repeats };
        if (delay > QUICK) return;
        const loop = loops[delay | 0] ??= { count: 0, beganAt: 0, endedAt: -Infinity };
        if (!loop.count && now() - loop.endedAt > LOOP_GAP) loop.beganAt = now();
        loop.count += 1;
      },
      /** @param {string} key */
      remove(key) {
        const loop = key in timers && timers[key].delay <= QUICK && loops[timers[key].delay | 0];
        if (loop) [loop.count, loop.endedAt] = [loop.count - 1, now()];
        delete timers[key];
      },
      /** Whether a long timer could send again a request that had this start and end. @param {number[]} load */
      mayPoll(load) {
        for (const key in timers) {
          const { delay, at, repeats } = timers[key];
          if (delay >= WATCH && (repeats || at > load[0] - LOOP_GAP && at < load[1] + QUICK)) return true;
        }
        return false;
      },
      beginAction: () => void (actionAt = now()),
      /** Whether a timer may yet bring content. One quick loop that no action began is the page's own life. */
      hasWork() {
        for (const key in timers) if (timers[key].delay > QUICK && timers[key].delay < WATCH) return true;
        for (const delay in loops) {
          const { count, beganAt } = loops[delay];
          if (count > 1 || count && actionAt && beganAt >= actionAt) return true;
        }
        return false;
      }
    };
  }

  // src/page/engine/hook/wrap.js
  var [{ get, set }, Wrapper] = [Reflect, Proxy];
  function wrap(owner, name, call) {
    set(owner, name, new Wrapper(get(owner, name), { apply: call }));
  }

  // src/page/engine/hook/windows.js
  var REVOKE_DELAY = 3e4;
  function standInForWindows(onQuestion) {
    const [{ apply }, later] = [Reflect, setTimeout.bind(window)];
    let [isUploading, isDownloading] = [false, false];
    onQuestion("clockwork:uploading", ({ detail }) => void (isUploading = !!detail));
    onQuestion("clockwork:downloading", ({ detail }) => void (isDownloading = !!detail));
    wrap(window, "print", () => ["beforeprint", "afterprint"].forEach((type) => dispatchEvent(new Event(type))));
    if ("showOpenFilePicker" in window) {
      wrap(window, "showOpenFilePicker", (original, self, args) => isUploading ? pick() : apply(original, self, args));
    }
    wrap(
      URL,
      "revokeObjectURL",
      (original, self, args) => isDownloading ? void later(() => apply(original, self, args), REVOKE_DELAY) : apply(original, self, args)
    );
    window.navigation?.addEventListener("navigate", (event) => {
      const { url } = event.destination;
      if (!isDownloading || window !== top || !url.startsWith("blob:") || event.downloadRequest !== null) return;
      event.preventDefault();
      later(() => Object.assign(document.createElement("a"), { href: url, download: "" }).click());
    });
  }
  function pick() {
    const field = Object.assign(document.createElement("input"), { type: "file" });
    const handleOf = (file) => {
      const isGranted = async () => "granted";
      const own = { kind: "file", name: file.name, getFile: async () => file };
      const handle = { ...own, queryPermission: isGranted, requestPermission: isGranted };
      return Object.setPrototypeOf(handle, FileSystemFileHandle.prototype);
    };
    return new Promise((resolve) => {
      field.onchange = () => resolve([...field.files ?? []].map(handleOf));
      field.click();
    });
  }

  // src/page/engine/hook/workers.js
  var LONGEST_ANSWER = 2500;
  var LONGEST_IF_SILENT = 100;
  var REPLY_GAP = 5;
  function watchWorkers(now, isCaused) {
    const [{ apply, getOwnPropertyDescriptor, defineProperty }, listen] = [
      Reflect,
      EventTarget.prototype.addEventListener
    ];
    const { get: get2, set: set2, has } = WeakMap.prototype;
    const exchanges = /* @__PURE__ */ new WeakMap();
    let awaited = [];
    let [action, unaskedAt] = [0, -Infinity];
    function exchangeOf(channel) {
      if (apply(has, exchanges, [channel])) return (
        /** @type {Exchange} */
        apply(get2, exchanges, [channel])
      );
      const exchange = { action: -1, until: 0, isSilent: false };
      const onAnswer = () => {
        if (exchange.action !== action || !exchange.until) unaskedAt = now();
        [exchange.until, exchange.isSilent] = [0, false];
      };
      apply(listen, channel, ["message", onAnswer, true]);
      apply(listen, channel, ["error", onAnswer, true]);
      apply(set2, exchanges, [channel, exchange]);
      return exchange;
    }
    function ask(exchange) {
      if (!isCaused() || now() - unaskedAt < REPLY_GAP) return;
      exchange.isSilent ||= exchange.until > 0 && exchange.until < now();
      if (exchange.action !== action) awaited[awaited.length] = exchange;
      [exchange.action, exchange.until] = [
        action,
        now() + (exchange.isSilent || !action ? LONGEST_IF_SILENT : LONGEST_ANSWER)
      ];
    }
    wrap(Worker.prototype, "postMessage", (original, self, args) => (ask(exchangeOf(self)), apply(original, self, args)));
    wrap(
      Worker.prototype,
      "terminate",
      (original, self, args) => (exchangeOf(self).until = 0, apply(original, self, args))
    );
    wrap(MessagePort.prototype, "postMessage", (original, self, args) => {
      if (apply(has, exchanges, [self])) ask(exchangeOf(self));
      return apply(original, self, args);
    });
    const port = getOwnPropertyDescriptor(window.SharedWorker?.prototype ?? {}, "port");
    if (port) {
      wrap(port, "get", (original, self) => {
        const channel = apply(original, self, []);
        return exchangeOf(channel), channel;
      });
      defineProperty(SharedWorker.prototype, "port", port);
    }
    if (window.ServiceWorker) {
      const exchange = { action: -1, until: 0, isSilent: true };
      wrap(
        ServiceWorker.prototype,
        "postMessage",
        (original, self, args) => (ask(exchange), apply(original, self, args))
      );
    }
    return {
      beginAction: () => void ([action, awaited] = [action + 1, []]),
      isAwaited() {
        for (let at = 0; at < awaited.length; at += 1) if (awaited[at].until > now()) return true;
        return false;
      }
    };
  }

  // src/page/engine/hook/hook.js
  function installHook(probes) {
    const [{ apply }, { create }] = [Reflect, Object];
    const { addEventListener: listen, dispatchEvent: dispatch } = EventTarget.prototype;
    const { appendChild, removeChild } = Node.prototype;
    const [Signal, now, newMarker] = [
      FocusEvent,
      performance.now.bind(performance),
      document.createComment.bind(document)
    ];
    const [MOST_REPEATS, LONGEST_CHAIN] = [12, 1500];
    const FRAME = 17;
    let pending = create(null);
    let repeats = create(null);
    let uncausedUntil = -1;
    let shortestSinceKey = Infinity;
    let hasPosted = false;
    const LONGEST_LATE_ANSWER = 2500;
    const owed = create(null);
    let [hasActed, isInOwedTimer] = [false, false];
    const schedule = watchSchedule(now);
    function watchTimers(start, cancel, family) {
      wrap(window, start, (original, self, args) => {
        const callback = args[0];
        const delay = family === "frame" ? FRAME : +args[1] || 0;
        if (typeof callback !== "function") return apply(original, self, args);
        const repeated = `${start} ${delay}`;
        const isLoop = (times) => times > MOST_REPEATS && times * (delay || 2) > LONGEST_CHAIN;
        const isCaused = now() > uncausedUntil && !isLoop(repeats[repeated] = (repeats[repeated] ?? 0) + 1);
        args[0] = function(...given) {
          const wasCaused = key in pending;
          delete pending[key];
          if (start !== "setInterval") schedule.remove(key);
          isInOwedTimer = key in owed;
          delete owed[key];
          uncausedUntil = wasCaused ? -1 : Infinity;
          try {
            return apply(callback, this, given);
          } finally {
            isInOwedTimer = false;
            uncausedUntil = wasCaused ? -1 : now() + 1;
          }
        };
        const id = apply(original, self, args);
        const key = family + id;
        schedule.add(key, delay, start === "setInterval");
        if (isCaused) pending[key] = delay;
        if (hasActed && (isCaused || isInOwedTimer) && family === "timer" && delay <= LONGEST_LATE_ANSWER)
          owed[key] = true;
        if (isCaused && delay < shortestSinceKey) shortestSinceKey = delay;
        return id;
      });
      wrap(window, cancel, (original, self, args) => {
        delete pending[family + args[0]];
        delete owed[family + args[0]];
        schedule.remove(family + args[0]);
        return apply(original, self, args);
      });
    }
    function onQuestion(type, answer) {
      apply(listen, window, [
        type,
        (event) => answer(event) === true && event.preventDefault(),
        true
      ]);
    }
    watchTimers("setTimeout", "clearTimeout", "timer");
    watchTimers("setInterval", "clearInterval", "timer");
    watchTimers("requestAnimationFrame", "cancelAnimationFrame", "frame");
    let databaseCalls = 0;
    const pendingUntil = (endings) => (original, self, args) => {
      const [work, key] = [apply(original, self, args), `database${databaseCalls += 1}`];
      if (now() > uncausedUntil && (repeats.database = (repeats.database ?? 0) + 1) <= MOST_REPEATS) pending[key] = 0;
      for (let at = 0; at < endings.length; at += 1) apply(listen, work, [endings[at], () => delete pending[key]]);
      return work;
    };
    wrap(IDBFactory.prototype, "open", pendingUntil(["success", "error", "blocked"]));
    wrap(IDBDatabase.prototype, "transaction", pendingUntil(["complete", "abort"]));
    standInForWindows(onQuestion);
    const workers = watchWorkers(now, () => now() > uncausedUntil);
    wrap(MessagePort.prototype, "postMessage", (original, self, args) => {
      hasPosted ||= (repeats.post = (repeats.post ?? 0) + 1) <= 50 * MOST_REPEATS;
      return apply(original, self, args);
    });
    onQuestion("clockwork:posted", () => hasPosted && !(hasPosted = false));
    let watchedField;
    let wasWritten = false;
    const { set: setValue, ...valueProperty } = Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, "value") ?? {};
    const noteWrite = (original, self, args) => {
      wasWritten ||= self === watchedField && !!args[0];
      return apply(original, self, args);
    };
    if (setValue)
      Object.defineProperty(HTMLInputElement.prototype, "value", {
        ...valueProperty,
        set: (
          /** @type {typeof setValue} */
          new Proxy(setValue, { apply: noteWrite })
        )
      });
    onQuestion("clockwork:watch", (event) => void ([watchedField, wasWritten] = [event.composedPath()[0], false]));
    onQuestion("clockwork:written", () => wasWritten);
    onQuestion(
      "clockwork:managed",
      () => Reflect.ownKeys(watchedField ?? {}).some(
        (key) => /^(Symbol\()?(__react|_value|__v|_vei|__ng|__svelte|\$\$)/.test(String(key))
      )
    );
    wrap(Element.prototype, "attachShadow", (original, self, args) => {
      const root = (
        /** @type {ShadowRoot} */
        apply(original, self, args)
      );
      const marker = root.mode === "closed" ? newMarker("") : null;
      if (marker) apply(dispatch, window, [new Signal("clockwork:marker", { relatedTarget: marker })]);
      if (marker) apply(appendChild, root, [marker]);
      apply(dispatch, window, [new Signal("clockwork:shadow")]);
      if (marker) apply(removeChild, root, [marker]);
      return root;
    });
    for (const type of ["pointerdown", "pointerup", "keydown", "input", "focusin", "focusout"]) {
      onQuestion(type, (event) => event.isTrusted && uncausedUntil !== Infinity && void (uncausedUntil = -1));
    }
    onQuestion("keydown", () => {
      repeats = create(null);
      shortestSinceKey = Infinity;
    });
    onQuestion("clockwork:keyed", ({ detail: longest }) => shortestSinceKey <= longest);
    onQuestion("clockwork:owed", () => {
      for (const key in owed) if (owed[key]) return true;
      return false;
    });
    onQuestion("clockwork:begin", () => {
      hasActed = true;
      workers.beginAction();
      schedule.beginAction();
      pending = create(null);
      repeats = create(null);
    });
    onQuestion("clockwork:timers", ({ detail: longest }) => {
      for (const key in pending) if (pending[key] <= longest) return true;
      return workers.isAwaited();
    });
    onQuestion("clockwork:scheduled", schedule.hasWork);
    onQuestion("clockwork:polling", ({ detail: load }) => schedule.mayPoll(load));
    onQuestion("clockwork:busy", () => {
      for (let at = 0; at < probes.length; at += 1) {
        try {
          if (probes[at](window) === true) return true;
        } catch {
        }
      }
      return false;
    });
  }
  installHook(FAMILIES.flatMap((family) => family.isBusy ?? []));
})();
