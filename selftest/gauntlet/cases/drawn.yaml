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

- name: only_the_chosen_one_under_such_a_caption_is_its_value
  html: *form
  steps: [{ action: verify, label: Tier, contains: Gold, timeout_ms: 300 }]
  stops_at: 1
  says: '"Tier" shows "Silver"'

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

- name: a_node_of_a_plain_tree_is_open_if_the_next_line_is_set_in
  html: &tree |
    <style>#tree { width: 300px; height: 300px; overflow: auto } #tree div { height: 24px; white-space: nowrap }
    i { display: inline-block; width: 16px; height: 16px; background: #999 } i.none { background: none }</style>
    <div id="tree"></div>
    <script>const kids = { Ledgers: ['Sales', 'Costs'], Sales: ['Home'], Costs: ['Rent'], Reports: ['Yearly'] }, opened = new Set(['Reports']);
    const lines = (names, depth) => names.flatMap((name) => [`<div style="padding-left: ${depth * 18}px"><i class="${kids[name] ? 'node-toggle' : 'none'}" id="${name}"></i>
      <span class="name">${name}</span> <span>${opened.has(name) ? `(${kids[name].length})` : ''}</span></div>`, ...(opened.has(name) ? lines(kids[name], depth + 1) : [])]);
    const draw = () => tree.innerHTML = lines(['Ledgers', 'Reports'], 0).join(''); draw();
    tree.onclick = ({ target: { id } }) => { if (kids[id]) { opened.delete(id) || opened.add(id); witness.set('open', [...opened].join()); draw(); } };</script>
  steps:
    - { action: expand, label: Reports }
    - { action: expand, label: Ledgers }
    - { action: expand, label: Ledgers }
    - { action: expand, label: Costs }
    - { action: expand, label: Reports, expanded: false }
    - { action: expand, label: Sales, expanded: false }
  saw: { open: "Ledgers,Costs" }

- name: a_leaf_of_a_plain_tree_does_not_open
  html: *tree
  steps: [{ action: expand, label: Yearly, timeout_ms: 300 }]
  stops_at: 1
  says: shows whether it is open

- name: a_panel_whose_contents_are_not_set_in_is_not_taken_for_closed
  html: |
    <div style="height: 300px; overflow: auto"><div><i class="caret" data-k="arrow" style="display: inline-block; width: 16px; height: 16px"></i> <b>Terms</b></div><p>Thirty days net</p></div>
  steps: [{ action: expand, label: Terms, expanded: false, timeout_ms: 300 }]
  stops_at: 1
  says: shows whether it is open

- name: a_menu_entry_is_named_without_its_keys
  html: &menu |
    <button onclick="menu.hidden = false">Object</button> <button data-k="tab">Properties</button> <button data-k="page">History</button>
    <ul id="menu" role="menu" hidden style="position: absolute; top: 40px; width: 260px; border: 1px solid; background: #fff">
    <li role="menuitem" data-k="entry" style="display: flex; justify-content: space-between">Properties...<div>Alt + Shift + E</div></li></ul>
  steps: [{ action: navigate, path: [Object, Properties...] }]
  saw: { entry: 1 }

- name: what_an_opened_menu_lacks_is_not_taken_from_the_page
  html: *menu
  steps: [{ action: navigate, path: [Object, History], timeout_ms: 300 }]
  stops_at: 1
  says: History

- name: boxes_that_line_up_under_bold_headings_are_a_table
  html: &boxes |
    <style>.line { display: flex; position: relative; width: 450px; border-bottom: 1px solid #ccc } .line > div { width: 150px } .line > u { position: absolute; inset: 0; pointer-events: none }</style>
    <h2>Lines</h2><div class="line" style="font-weight: bold"><div>Item</div><div>Quantity</div><div>Amount</div></div>
    <div class="line"><div>Desk</div><div><input size="4" value="2" data-f="desk"></div><div>400.00</div><u></u></div>
    <div class="line"><div>Lamp</div><div><input size="4" value="1" data-f="lamp"></div><div>30.00</div><u></u></div>
    <div class="line"><div><b>Rug</b></div><div><b>1</b></div><div><b>70.00</b></div></div>
    <div class="line"><div>Shelf</div><div>3</div><div>90.00</div></div>
  steps:
    - { action: fill, label: Quantity, value: "5", hints: { row: Lamp } }
    - { action: verify, table: Lines, row_count: 4, has_rows: [{ Item: Lamp, Quantity: "5" }], lacks_rows: [{ Item: Sofa }] }
  saw: { lamp: "5" }

- name: such_a_table_does_not_end_at_a_bold_row
  html: *boxes
  steps: [{ action: verify, lacks_rows: [{ Item: Shelf }], timeout_ms: 300 }]
  stops_at: 1
  says: Shelf

- name: captions_over_their_values_are_no_table
  html: |
    <style>.line { display: flex } .line > div { width: 150px } .line:nth-of-type(odd) { font-weight: bold }</style>
    <div class="line"><div>Buyer</div><div>Date</div></div><div class="line"><div>Alder Hotels</div><div>3 May</div></div>
    <div class="line"><div>Terms</div><div>Status</div></div><div class="line"><div>Net 30</div><div>Open</div></div>
    <table><tr><th>Item<th>Qty<tr><td>Desk<td>2</table>
  steps: [{ action: verify, label: Status, equals: Open }, { action: verify, row_count: 1 }]

- name: a_form_that_holds_back_its_save_only_reminds_of_an_empty_field
  html: &reminding |
    <button onclick="more.hidden = false">New</button> <button onclick="note.textContent = 'Supplier cannot be empty.'">Release</button>
    <div><p><label>Supplier <input></label></p><div id="more" hidden><p><label>Name <input id="one"></label></p><p><label>Site <input id="two"></label></p></div>
    <p id="note" class="error" style="color: #c00; border: 1px solid"></p><button id="save" data-k="save" disabled>Save</button></div>
    <script>const remind = () => { const empty = !one.value ? 'Name' : !two.value ? 'Site' : ''; note.textContent = empty && `'${empty}' cannot be empty.`; save.disabled = !!empty; };
    document.querySelector('button').addEventListener('click', remind); more.oninput = remind;</script>
  steps: [{ action: click, label: New }, { action: fill, label: Name, value: Alder }, { action: fill, label: Site, value: Leeds }, { action: click, label: Save }]
  saw: { save: 1 }

- name: such_words_about_a_field_that_was_there_refuse_a_click
  html: *reminding
  steps: [{ action: click, label: Release }]
  stops_at: 1
  says: Supplier cannot be empty

- name: such_words_about_a_field_that_was_emptied_refuse_the_entry
  html: *reminding
  steps: [{ action: click, label: New }, { action: fill, label: Name, value: Alder }, { action: fill, label: Name, value: "" }]
  stops_at: 3
  says: "'Name' cannot be empty"

- name: a_note_that_follows_the_pointer_is_no_message
  html: &noted |
    <button data-k="first" onmouseenter="note.hidden = false" onmouseleave="note.hidden = true">Suppliers</button>
    <button data-k="second" onclick="note.hidden = false">Orders</button>
    <div id="note" hidden style="position: fixed; bottom: 0; background: #222; color: #fff">Firms that we buy from</div>
  steps: [{ action: click, label: Suppliers }]
  saw: { first: 1 }

- name: the_same_note_is_asked_about_if_a_click_brought_it
  html: *noted
  steps: [{ action: click, label: Orders }]
  saw: { second: 1 }
  stops_at: 1
  says: it is not known whether

- name: an_icon_goes_by_its_tooltip_and_its_wrappers_name_as_well_as_its_own
  html: |
    <span aria-label="Archive"><button aria-label="Box" disabled>&#9744;</button></span>
    <button data-k="drop" aria-label="Delete" onmouseenter="tip.hidden = false" onmouseleave="tip.hidden = true">&#10007;</button>
    <div id="tip" role="tooltip" hidden style="position: fixed; left: 40px; top: 34px; background: #333; color: #fff">Drop</div>
  steps: [{ action: verify, label: Archive, enabled: false }, { action: click, label: Drop, timeout_ms: 300 }]
  saw: { drop: 1 }

- name: a_cell_that_a_click_only_selects_is_opened_with_f2
  html: |
    <table role="grid"><tr><th>Name<th>City<tr><td>Como Silk<td id="cell" role="gridcell" tabindex="0">Como</table>
    <script>cell.onkeydown = ({ key }) => { if (key !== 'F2') return; cell.innerHTML = '<input value="Como">'; const field = cell.firstChild; field.focus();
      field.onchange = () => witness.set('city', field.value); }</script>
  steps: [{ action: fill, label: City, value: Milan, hints: { row: Como Silk } }]
  saw: { city: Milan }

- name: the_only_tab_of_a_window_is_its_title
  html: |
    <button data-k="page">Close</button><div style="border: 1px solid; width: 300px"><div style="display: flex"><div role="tablist"><div role="tab" aria-controls="body">Search</div></div>
    <button data-k="window" aria-label="Close" style="width: 20px"></button></div><div id="body" role="tabpanel">1 found</div></div>
  steps: [{ action: click, label: Close, hints: { section: Search } }]
  saw: { window: 1 }

- name: a_filters_value_goes_in_the_list_after_its_operator
  html: |
    <h1>Filters</h1><p><label for="how">Site</label> <select id="how" data-f="how"><option>is<option>is not</select> <select data-f="site"><option><option>Oakhurst</select></p>
  steps: [{ action: select, label: Site, value: Oakhurst }, { action: select, label: Site, value: is not }]
  saw: { site: Oakhurst, how: is not }

- name: a_chip_over_an_empty_box_may_be_in_a_wrapper
  html: |
    <label for=s>Next state</label> <span style="position: relative; display: inline-block"><input id=s style="width: 200px; height: 22px">
    <span style="position: absolute; left: 4px; top: 4px"><span style="float: left; background: #ddd; font-size: 11px">pending</span></span></span>
  steps:
    - { action: verify, label: Next state, equals: pending }
    - { action: verify, label: Next state, equals: "", timeout_ms: 1200 }
  stops_at: 2
  says: 'shows "pending"'

- name: buttons_that_stay_pressed_are_choices
  html: |
    <div><div>Tier</div><div id=t><button aria-pressed=true>Silver</button><button aria-pressed=false>Gold</button></div></div>
    <script>t.onclick = ({ target }) => { for (const it of t.children) it.ariaPressed = it === target; witness.hit(target.textContent) }</script>
  steps:
    - { action: verify, label: Tier, equals: Silver }
    - { action: select, label: Tier, value: Gold }
    - { action: verify, label: Tier, equals: Gold }
    - { action: click, label: Silver }
  saw: { Gold: 1, Silver: 1 }

- name: a_button_that_stays_unpressed_was_not_chosen
  html: <div><div>Tier</div><div><button aria-pressed=true>Silver</button><button aria-pressed=false>Gold</button></div></div>
  steps: [{ action: select, label: Tier, value: Gold, timeout_ms: 1200 }]
  stops_at: 1
  says: 'did not take "Gold"'

- name: a_caption_that_is_a_button_may_hold_a_checkbox
  html: |
    <div style="width: 300px"><button style="display: block; width: 100%; text-align: left; border: 0; padding: 0; background: none"><span
    role=checkbox aria-checked=true style="display: inline-block; width: 20px; height: 14px"></span>Status</button><div style="border: 1px solid"><input data-f=status></div></div>
  steps: [{ action: fill, label: Status, value: Draft }]
  saw: { status: Draft }

- name: a_field_that_takes_its_value_back_by_a_message_loses_no_key
  html: |
    <label>Name <input id=n></label>
    <script>const { port1, port2 } = new MessageChannel(); let kept = '';
    port1.onmessage = ({ data }) => n.value = kept = data;
    n.oninput = () => { port2.postMessage(n.value); n.value = kept; for (const end = performance.now() + 5; performance.now() < end;); }</script>
  steps: [{ action: fill, label: Name, value: weight in kilograms }]

- name: a_chip_with_no_cross_is_no_caption_of_a_box_that_has_one
  html: |
    <div style="display: flex; gap: 8px"><label>Next state:</label><div style="position: relative"><input aria-label="Next state:" style="width: 200px; height: 22px">
    <div style="position: absolute; left: 4px; top: 6px; background: #ddd; font-size: 11px">pending</div></div></div>
  steps:
    - { action: verify, label: Next state, equals: pending, timeout_ms: 1200 }
    - { action: verify, label: Next state, equals: "", timeout_ms: 600 }
  stops_at: 2
  says: shows "pending"

- name: a_chip_with_no_cross_is_the_value_of_a_box_that_only_a_caption_names
  html: |
    <div style="display: flex; gap: 8px"><label>Next state:</label><div style="position: relative"><input style="width: 200px; height: 22px">
    <div style="position: absolute; left: 4px; top: 6px; background: #ddd; font-size: 11px">pending</div></div></div>
  steps:
    - { action: verify, label: Next state, equals: pending, timeout_ms: 1200 }
    - { action: verify, label: Next state, equals: "", timeout_ms: 600 }
  stops_at: 2
  says: shows "pending"
