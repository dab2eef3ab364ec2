# Captions, names and values that only the way in which they are drawn makes known.

- name: a_flat_button_captions_the_box_under_it
  html: &form |
    <style>.item { width: 300px; margin: 20px } .item > :first-child { all: unset; display: flex; width: 100%; font-weight: bold; cursor: pointer }
    .item > button i { flex: 1 } .box { all: unset; display: block; box-sizing: border-box; width: 100%; min-height: 36px; margin-top: 6px; border: 2px solid #ccc; padding: 6px }
    .box input { border: 0 }</style>
    <div class="item"><button data-k="menu">Code<i></i></button><div class="box"><input data-f="code" placeholder="Such as C-1"></div></div>
    <div class="item"><button data-k="menu">Paid<i></i></button><div class="box"><input disabled value="250"></div></div>
    <div class="item"><button data-k="menu">Buyer<i></i></button><button class="box" data-k="buyer">Alder Hotels</button></div>
    <div class="item"><button data-k="menu">Due<i></i></button><button class="box" data-k="due"></button></div>
    <div class="item"><button data-k="menu">Tier<i></i></button><div class="box"><button aria-pressed="true">Silver</button><button aria-pressed="false">Gold</button></div></div>
    <div class="item"><button data-k="menu">Lines<i></i></button><div class="box" style="height: 140px"><table><tr><th>Item<th>Qty<tr><td>Desk<td>2</table></div></div>
    <table><tr><th>Item<th>Qty<tr><td>Lamp<td>1<tr><td>Rug<td>1</table>
  steps:
    - { action: fill, label: Code, value: C-7 }
    - { action: verify, label: Paid, enabled: false }
    - { action: verify, label: Buyer, equals: Alder Hotels }
    - { action: verify, label: Due, equals: "" }
    - { action: verify, table: Lines, row_count: 1 }
    - { action: click, label: Due }
  saw: { code: C-7, due: 1 }

- name: the_box_under_such_a_caption_is_not_blank
  html: *form
  steps: [{ action: verify, label: Buyer, equals: "", timeout_ms: 300 }]
  stops_at: 1
  says: '"Buyer" shows "Alder Hotels"'

- name: the_choices_under_such_a_caption_are_no_value
  html: *form
  steps: [{ action: verify, label: Tier, contains: Gold, timeout_ms: 300 }]
  stops_at: 1
  says: '"Tier" is there (button)'

- name: a_flat_button_over_another_is_still_pressed
  html: |
    <div style="width: 200px"><button data-k="cancel" style="all: unset; display: block; width: 100%">Cancel</button><button data-k="save" style="width: 100%">Save</button></div>
  steps: [{ action: click, label: Cancel }]
  saw: { cancel: 1 }

- name: an_icon_is_named_by_the_tooltip_that_a_script_draws
  html: &icons |
    <style>button { width: 32px; height: 32px; margin: 40px 20px } #tip { position: fixed; background: #333; color: #fff }</style>
    <button data-k="save">&#10003;</button><button data-k="first">+</button><button data-k="second">+</button><div id="tip" class="tooltip" hidden></div>
    <script>let timer; document.querySelectorAll('button').forEach((button, at) => {
      button.onpointerleave = () => { clearTimeout(timer); tip.hidden = true; };
      button.onpointerenter = () => timer = setTimeout(() => { const box = button.getBoundingClientRect();
        Object.assign(tip, { hidden: false, textContent: ['Save (Ctrl S)', 'Add', 'Add'][at], style: `left: ${box.left}px; top: ${box.bottom + 6}px` }); }, 150); })</script>
  steps: [{ action: click, label: Save }, { action: click, label: Save }]
  saw: { save: 2 }

- name: two_icons_with_one_such_tooltip_are_rivals
  html: *icons
  steps: [{ action: click, label: Add }]
  stops_at: 1
  says: '"Add" matches 2 controls'

- name: the_words_of_a_tooltip_are_not_clicked
  html: *icons
  steps: [{ action: click, label: Add, hints: { index: 1 } }, { action: click, label: Add }]
  stops_at: 2
  says: '"Add" matches 2 controls'
  saw: { second: 1 }

- name: chips_over_an_empty_box_are_its_value
  html: |
    <label for="q">Queue</label><div style="position: relative"><input id="q" style="width: 240px; height: 24px">
    <div style="position: absolute; left: 4px; top: 4px; background: #ddd">Raw</div></div>
  steps: [{ action: verify, label: Queue, equals: Raw }, { action: verify, label: Queue, equals: "", timeout_ms: 300 }]
  stops_at: 2
  says: '"Queue" shows "Raw"'

- name: a_greyed_box_is_not_known_to_be_enabled
  html: <label>Owner <input readonly value="Ada" style="background:#ddd"></label>
  steps: [{ action: verify, label: Owner, enabled: true, timeout_ms: 300 }]
  stops_at: 1
  says: '"Owner" is only text or a read-only value'

- name: a_negation_holds_across_a_link
  html: <p style="width:60px">Not <a href="#">shipped</a></p>
  steps: [{ action: verify, text_contains: shipped, timeout_ms: 300 }]
  stops_at: 1
  says: only as a part of "not shipped"

- name: a_sentence_may_be_laid_out_in_parts
  html: '<div style="display:flex; gap:4px">Order <b>PO-7</b> was sent</div><input aria-label="Copy" data-f="copy">'
  steps: [{ action: capture, from: "Order * was sent", as: order }, { action: fill, label: Copy, value: "{{order}}" }]
  saw: { copy: PO-7 }
