# Tables on which a check or a hint could pass wrongly, and their look-alikes on which it must not stop.

- name: a_plain_row_called_total_is_quoted
  html: <table><tr><th>Supplier<th>Amount<tr><td>Acme<td>5<tr><td>Total<td>5</table>
  steps:
    - { action: verify, has_rows: [{ Supplier: Acme }] }
    - { action: verify, sum: { column: Amount, equals_number: 10 }, timeout_ms: 200 }
  stops_at: 2
  says: '"Total | 5" may be'

- name: a_row_of_bare_figures_is_not_the_last_row
  html: <table><tr><th>Item<th>Amount<th><tr><td>Desk<td>5<td><a href=# data-k=desk>Edit</a><tr><td><td>5<td></table>
  steps:
    - { action: click, label: Edit, hints: { row_number: 1 } }
    - { action: verify, label: Amount, hints: { row_number: last }, equals: "5", timeout_ms: 200 }
  saw: { desk: 1 }
  stops_at: 2
  says: 'The row with the last position cannot be told: "5" may be a row of data, or a total, a'

- name: groups_subtotals_details_and_tall_cells
  html: >-
    <h2>Costs</h2><table><thead><tr><th rowspan=2>Supplier<th rowspan=2>Item<th colspan=2>Amount<tr><th>Net<th>Freight</thead>
    <tr><th colspan=4>North<tr><td rowspan=2>Total Energies<td>Oil<td>5.00<td rowspan=2>1.00<tr><td>Gas<td>(2.00)<tr><td colspan=4>
    <table><tr><th>Lot<th>Net<tr><td>A<td>99</table><tr><td colspan=2><b>Subtotal</b><td>3.00<td>1.00
    <tr><th colspan=4>South<tr><td>Acme<td>Desk<td><td>2.00<tr hidden><td>Old<td>Lamp<td>7.00<td></table>
  steps:
    - action: verify
      table: Costs
      row_count: 3
      has_rows: [{ Supplier: Total Energies }, { Supplier: Total Energies, Item: Oil }, { Item: Desk, Net: "" }]
      sum: { column: Net, equals_number: 3 }
    - { action: verify, table: Costs, sum: { column: Amount Freight, at_least: 3, at_most: 3 } }

- name: a_forbidden_status_that_is_only_an_icon_or_in_other_capitals
  html: <table><tr><th>Job<th>Status<tr><td>Load<td><span role=img aria-label="ERROR">⬤</span></table>
  steps:
    - { action: verify, lacks_rows: [{ Status: Warning }] }
    - { action: verify, lacks_rows: [{ Status: Error }], timeout_ms: 200 }
  stops_at: 2
  says: 'The table has a row with "Error" under "Status": "Load | ⬤"'

- name: a_misspelt_column_lacks_nothing
  html: <table><tr><th>Job<th>Status<tr><td>Load<td>Error</table>
  steps: [{ action: verify, lacks_rows: [{ State: Error }], timeout_ms: 200 }]
  stops_at: 1
  says: shows no column "State"

- name: a_table_that_failed_to_load_is_not_empty
  html: <table><tr><th>Job<th>Status<tr><td colspan=2>The jobs could not be fetched</table>
  steps: [{ action: verify, row_count: 0, timeout_ms: 200 }]
  stops_at: 1
  says: 'The table has a row that cannot be told: "The jobs could not be fetched" may be a row of'

- name: a_loading_row_is_waited_for
  html: >-
    <table><thead><tr><th>Job<th>Status<tbody id=rows><tr><td colspan=2>Loading…</table>
    <script>setTimeout(() => (rows.innerHTML = '<tr><td>Load<td>Error'), 1800)</script>
  steps: [{ action: verify, lacks_rows: [{ Status: Error }], timeout_ms: 1000 }]
  stops_at: 1
  says: 'The table is still loading rows, so not all of it can be seen'

- name: load_more_hides_rows
  html: <table><tr><th>Job<th>Status<tr><td>Load<td>Done</table><button data-k=more>Load More</button>
  steps: [{ action: verify, row_count: 1, timeout_ms: 200 }]
  stops_at: 1
  says: other pages

- name: a_closed_tree_row_hides_rows_until_it_is_expanded
  html: >-
    <table role=treegrid><tr><th>Account<th>Status<tr id=top1 aria-expanded=false><td><span class=arrow
    onclick="top1.ariaExpanded = true; child.hidden = false">▸</span> <a href=# data-k=opened>Travel</a><td>Open
    <tr id=child hidden><td>Rail<td>Open<tr aria-expanded=false><td>Fees<td>Open</table>
  steps:
    - { action: expand, label: Travel }
    - { action: verify, has_rows: [{ Account: Rail }] }
    - { action: verify, lacks_rows: [{ Status: Closed }], timeout_ms: 200 }
  stops_at: 3
  says: folded away

- name: the_pager_of_another_table_and_a_wizards_next_hide_nothing
  html: >-
    <h2>Orders</h2><table><tr><th>Order<th>Status<tr><td>1<td>Open</table><p>1–1 of 9 <button>Next</button>
    <h2>Lines</h2><table><tr><th>Item<th>Quantity<tr><td>Desk<td><input value=2><tr><td><input><td><input></table>
    <p><button>Back</button> <button>Next</button>
  steps:
    - { action: verify, table: Lines, row_count: 2, sum: { column: Quantity, equals_number: 2 } }
    - { action: verify, row_count: 2, timeout_ms: 200 }
  stops_at: 2
  says: shows 2 tables

- name: rows_that_come_as_the_page_is_scrolled_and_read_alike
  html: >-
    <table><thead><tr><th>Item<th>Amount<tbody id=rows></table><p id=end>&nbsp;</p><script>
    const add = () => rows.children.length < 150 && rows.insertAdjacentHTML('beforeend', '<tr><td>Desk<td>1'.repeat(50)); add();
    new IntersectionObserver(([seen]) => seen.isIntersecting && ask(150).then(add)).observe(end)</script>
  steps: [{ action: verify, row_count: 150, sum: { column: Amount, equals_number: 150 } }]

- name: a_table_past_the_limit_is_refused
  html: <table><thead><tr><th>Item<th>Amount<tbody id=rows></table><script>rows.innerHTML = '<tr><td>Desk<td>1'.repeat(5010)</script>
  steps: [{ action: verify, row_count: 5010 }]
  stops_at: 1
  says: limit of 5000 rows

- name: select_row_neither_ticks_data_nor_opens_a_record
  html: <table><tr><th>Item<th>Approved<tr data-k=opened><td>Desk<td><input type=checkbox data-f=approved></table>
  steps: [{ action: select_row, hints: { row: Desk }, timeout_ms: 200 }]
  stops_at: 1
  says: 'The row with "Desk" has no box to tick, and gives no sign that a click would select it'

- name: dismiss_closes_banners_one_by_one_and_leaves_a_red_one
  html: >-
    <div role=status>Tip: new layout <button onclick="parentNode.remove(); witness.hit('tip')">Close</button></div>
    <div role=status>Tip: new menu <button onclick="parentNode.remove(); witness.hit('tip')">Close</button></div>
    <div class="alert alert-danger">The period is closed <button data-k=error>Close</button></div><label>Memo <input></label>
  steps:
    - { action: dismiss, text: "Tip:", with: Close }
    - { action: dismiss, text: period is closed, with: Close }
  saw: { tip: 2 }
  stops_at: 2
  says: 'never closes: "The period is closed"'

- name: enabled_and_read_only
  html: >-
    <p><button disabled>Post</button> <a href=# aria-disabled=true>Void</a> <button>Save</button> <p>Draft
    <p><label>Number <input readonly value=7></label> <label>Code <input disabled></label> <label>Name <input></label>
    <dl><dt>Owner<dd>Ada</dl>
  steps:
    - { action: verify, label: Post, enabled: false }
    - { action: verify, label: Void, enabled: false }
    - { action: verify, label: Save, enabled: true }
    - { action: verify, label: Code, enabled: false }
    - { action: verify, label: Number, read_only: true }
    - { action: verify, label: Code, read_only: true }
    - { action: verify, label: Owner, read_only: true }
    - { action: verify, label: Name, read_only: false }
    - { action: verify, label: Draft, enabled: true, timeout_ms: 200 }
  stops_at: 9
  says: '"Draft" is only text or a read-only value, not enabled'

- name: a_box_under_selected_for_payment_is_data
  html: <table><tr><th>Invoice<th>Selected for Payment<tr><td>INV-1<td><input type=checkbox data-f=pay></table>
  steps: [{ action: select_row, hints: { row: INV-1 }, timeout_ms: 200 }]
  stops_at: 1
  says: 'The row with "INV-1" has no box to tick, and gives no sign that a click would select it'

- name: a_box_under_a_named_picture_is_data
  html: <table><tr><th>Invoice<th><img alt=Approved width=16 height=16><tr><td>INV-1<td><input type=checkbox data-f=approved></table>
  steps: [{ action: select_row, hints: { row: INV-1 }, timeout_ms: 200 }]
  stops_at: 1
  says: 'The row with "INV-1" has no box to tick, and gives no sign that a click would select it'

- name: a_box_with_a_name_of_its_own_is_data
  html: <table><tr><th>Invoice<th><tr><td>INV-1<td><input type=checkbox aria-label="Mark as paid" data-f=paid></table>
  steps: [{ action: select_row, hints: { row: INV-1 }, timeout_ms: 200 }]
  stops_at: 1
  says: 'The row with "INV-1" has no box to tick, and gives no sign that a click would select it'

- name: a_declared_state_beats_a_class_that_says_selected
  html: >-
    <table><tr><th>Invoice<th>Supplier<tr class=supplier-selected aria-selected=false data-k=row
    onclick="this.ariaSelected = true"><td>INV-1<td>Acme</table>
  steps: [{ action: select_row, hints: { row: INV-1 } }]
  saw: { row: 1 }

- name: a_supplier_called_total_keeps_its_place
  html: >-
    <table><tr><th>Supplier<th>Approver<th>Status<th><tr><td>Acme<td>Ito<td>Open<td><button data-k=acme>Delete</button>
    <tr><td>Total<td><td>Error<td><button data-k=total>Delete</button><tr><td>Pinion<td>Roy<td>Open<td><button data-k=pinion>Delete</button></table>
  steps: [{ action: click, label: Delete, hints: { row_number: 2 }, timeout_ms: 200 }]
  stops_at: 1
  says: 'The row with position 2 cannot be told: "Total | Error | Delete" may be a row of data, or'

- name: a_tip_inside_a_form_is_not_the_form
  html: >-
    <div role=dialog aria-modal=true style="position:fixed;inset:50px;background:white;border:1px solid"><h2>Edit invoice</h2>
    <div role=status>Take a tour <a href=# data-k=tip>×</a></div><label>Amount <input></label><button data-k=form>Close</button></div>
  steps: [{ action: dismiss, text: Take a tour, with: Close, timeout_ms: 200 }]
  stops_at: 1
  says: 'The notice that says "Take a tour" has no button "Close" that can be reached'

- name: dismiss_presses_nothing_in_a_plain_part_of_the_page
  html: >-
    <div class=banner><p>Take a tour</p><button data-k=marked onclick="this.parentNode.remove()">Skip</button></div>
    <div class=notice><p>Make a detour</p><button data-k=detour>Skip</button></div>
    <div style="border:1px solid"><b>Site visit</b><p>Booked by Ann</p><button data-k=record>Cancel</button></div><h1>Home</h1>
  steps:
    - { action: dismiss, text: tour, with: Skip }
    - { action: dismiss, text: What is new, with: Skip }
    - { action: dismiss, text: Site visit, with: Cancel }
  saw: { marked: 1 }
  stops_at: 3
  says: '"Site visit" is in no dialog or notice, so `dismiss` does not press its "Cancel"'

- name: a_menu_of_three_dots_expands_nothing
  html: <table><tr><th>Invoice<th><tr><td>INV-1<td><button aria-expanded=false data-k=menu onclick="this.ariaExpanded = true">⋮</button></table>
  steps:
    - { action: verify, row_count: 1 }
    - { action: expand, label: INV-1, timeout_ms: 200 }
  stops_at: 2
  says: '"INV-1" is there (text), but is not something that shows whether it is open'

- name: a_closed_button_in_a_row_hides_rows
  html: <table><tr><th>Item<th>Status<tr><td><button aria-expanded=false aria-label="Expand row">▸</button> Furniture<td>Open<tr hidden><td>Desk<td>Error</table>
  steps: [{ action: verify, lacks_rows: [{ Status: Error }], timeout_ms: 200 }]
  stops_at: 1
  says: folded away

- name: other_pages_are_told_by_load_more_invoices
  html: <table><tr><th>Job<th>Status<tr><td>Load<td>Done</table><button>Load more invoices</button>
  steps: [{ action: verify, row_count: 1, timeout_ms: 200 }]
  stops_at: 1
  says: other pages

- name: other_pages_are_told_by_back_and_next_round_a_page_number
  html: <table><tr><th>Job<th>Status<tr><td>Load<td>Done</table><p><button disabled>Back</button> Page 1 <button>Next</button>
  steps: [{ action: verify, row_count: 1, timeout_ms: 200 }]
  stops_at: 1
  says: other pages

- name: other_pages_are_told_by_bare_arrows
  html: <table><tr><th>Job<th>Status<tr><td>Load<td>Done</table><p><button disabled>←</button> 1 / 6 <button>→</button>
  steps: [{ action: verify, row_count: 1, timeout_ms: 200 }]
  stops_at: 1
  says: other pages

- name: other_pages_are_told_by_a_range_out_of_more
  html: <table><tr><th>Job<th>Status<tr><td>Load<td>Done</table><p>Showing 1-1 out of 57
  steps: [{ action: verify, row_count: 1, timeout_ms: 200 }]
  stops_at: 1
  says: other pages

- name: other_pages_are_told_by_one_of_many_invoices
  html: <table><tr><th>Job<th>Status<tr><td>Load<td>Done</table><p>1 of 57 invoices
  steps: [{ action: verify, row_count: 1, timeout_ms: 200 }]
  stops_at: 1
  says: other pages

- name: other_pages_are_told_by_a_list_of_pages
  html: <table><tr><th>Job<th>Status<tr><td>Load<td>Done</table><p>Page <select><option>1<option>2</select>
  steps: [{ action: verify, row_count: 1, timeout_ms: 200 }]
  stops_at: 1
  says: other pages

- name: lines_with_search_boxes_are_no_filters
  html: >-
    <table><thead><tr><th>Item<th>Unit<tbody><tr><td><input placeholder="Search items" value=Desk><td><select><option>Each</select>
    <tr><td><input placeholder="Search items" value=Lamp><td><select><option>Box</select></table>
  steps: [{ action: verify, row_count: 2, has_rows: [{ Item: Desk }] }]

- name: a_fields_value_and_a_labelled_box_are_read
  html: <table><tr><th>Quantity<th>Hold<tr><td><input value=5> of 50<td><label><input type=checkbox checked> On hold</label></table>
  steps: [{ action: verify, has_rows: [{ Quantity: "5", Hold: "true" }] }]

- name: a_drawn_minus_counts_a_dash_is_blank_and_raised_cents_are_no_digits
  html: >-
    <style>.credit::before { content: "-" }</style><dl><dt>Refund<dd class=credit>40.00<dt>Price<dd>$12<sup>50</sup></dl>
    <table><tr><th>Item<th>Amount<tr><td>Desk<td>100.00<tr><td>Return<td><span class=credit>40.00</span><tr><td>Sample<td>—</table>
  steps:
    - { action: verify, sum: { column: Amount, equals_number: 60 } }
    - { action: verify, label: Refund, equals_number: -40 }
    - { action: verify, label: Price, equals_number: 1250, timeout_ms: 200 }
  stops_at: 3
  says: '"Price" shows "$12 50", which is not one number written like 1,234.5 (the setting'

- name: an_empty_section_does_not_take_the_next_ones_table
  html: <h2>Rejected</h2><p>Nothing here.</p><h3>Approved</h3><table><tr><th>Item<th>Status<tr><td>Desk<td>Open</table>
  steps: [{ action: verify, table: Rejected, has_rows: [{ Item: Desk }], timeout_ms: 200 }]
  stops_at: 1
  says: 'No table is named "Rejected"'

- name: a_link_that_takes_no_click_is_disabled_and_a_picker_is_not_read_only
  html: <a href=# style="pointer-events:none">Submit</a> <label>Due <input readonly class=date-picker value=2026-01-01></label>
  steps:
    - { action: verify, label: Submit, enabled: false }
    - { action: verify, label: Due, read_only: true, timeout_ms: 200 }
  stops_at: 2
  says: '"Due" is a value that a click may make editable, not read-only'
