# What looks like an empty list, a reminder, a header, a tree, an editor or an option, and is something else.

- name: an_empty_list_may_tell_of_a_failure
  html: |
    <h1>Requests</h1><p><label>Reference <input></label></p><button id=b>Search</button><div id=m></div><script>b.onclick=()=>m.innerHTML="<div role=alert><h3>No results</h3><p>The search failed because the database is unavailable. Try again later.</p></div>"</script>
  steps:
    - { action: click, label: Search, timeout_ms: 1500 }
  stops_at: 1
  says: The search failed

- name: a_payment_that_finds_no_invoice_is_not_a_search
  html: |
    <h1>Requests</h1><p><label>Reference <input></label></p><button id=b>Apply Payment</button><div id=m></div><script>b.onclick=()=>m.innerHTML="<div role=alert class=\"alert alert-warning\" style=\"background:#fff3cd;color:#664d03;padding:12px\">We could not find any open invoice for this customer. The payment was not applied.</div>"</script>
  steps:
    - { action: click, label: Apply Payment, timeout_ms: 1500 }
  stops_at: 1
  says: was not applied

- name: having_none_left_may_be_a_refusal
  html: |
    <h1>Requests</h1><p><label>Reference <input></label></p><button id=b>Submit</button><div id=m></div><script>b.onclick=()=>m.innerHTML="<p>You do not have any leave days left.</p>"</script>
  steps:
    - { action: click, label: Submit, timeout_ms: 1500 }
  stops_at: 1
  says: any leave days

- name: an_empty_cart_may_be_a_refusal
  html: |
    <h1>Requests</h1><p><label>Reference <input></label></p><button id=b>Submit Order</button><div id=m></div><script>b.onclick=()=>m.innerHTML="<p>Your cart is empty. Add an item first.</p>"</script>
  steps:
    - { action: click, label: Submit Order, timeout_ms: 1500 }
  stops_at: 1
  says: cart is empty

- name: a_refusal_after_enter_may_speak_of_having_none
  html: |
    <h1>Timesheet</h1><form id=f><div class=f><label for=h>Hours</label><input id=h ><div id=he class="invalid-feedback" style="color:#c00"></div></div>
    <button>Save</button></form><div id=m></div><script>f.onsubmit=e=>{e.preventDefault();m.innerHTML="<div role=alert class=\"alert alert-warning\" style=\"background:#fff3cd;color:#664d03;padding:12px\">Your timesheet could not be saved because you do not have any active assignment.</div>"}</script>
  steps:
    - { action: fill, label: Hours, value: "8", press_enter: true, timeout_ms: 1500 }
  stops_at: 1
  says: could not be saved

- name: a_field_that_matches_no_record_is_not_a_search
  html: |
    <form><div class=f><label for=s>Supplier</label><input id=s onchange="x.textContent='Invalid supplier: the value did not match any record.'">
    <div id=se class="invalid-feedback" style="color:#c00"></div></div><div id=x role=alert></div><button>Save</button></form>
  steps:
    - { action: fill, label: Supplier, value: Acmee, timeout_ms: 1500 }
  stops_at: 1
  says: Invalid supplier

- name: a_sentence_that_follows_the_pointer_may_answer_a_saving_press
  html: |
    <h1>Order</h1><button id=b>Approve</button>
    <div id=t class=pop style="padding:8px;top:120px;left:20px" hidden>A second signature is outstanding on this order.</div>
    <script>let no;b.onclick=()=>{no=1;t.hidden=false};b.onmouseleave=()=>t.hidden=true;b.onmouseenter=()=>t.hidden=!no</script>
  steps:
    - { action: click, label: Approve, timeout_ms: 1500 }
  stops_at: 1
  says: A second signature

- name: an_error_is_no_reminder_for_a_field_with_a_part_of_its_name
  html: |
    <form><div class=f><label for=em>Email address</label><input id=em onchange="eme.textContent='Email address is invalid.'">
    <div id=eme class="invalid-feedback" style="color:#c00"></div></div><div class=f><label for=ad>Address</label><input id=ad >
    <div id=ade class="invalid-feedback" style="color:#c00"></div></div><button disabled>Save</button></form>
  steps:
    - { action: fill, label: Email address, value: bob@, timeout_ms: 1500 }
  stops_at: 1
  says: Email address is invalid

- name: an_error_is_no_reminder_for_the_next_line
  html: |
    <form><table><tr><th>Item<th>Quantity<tr><td>Desk<td><input onchange="qe.textContent='Quantity is too large.'">
    <div id=qe role=alert style="color:#c00"></div><tr><td>Lamp<td><input></table><button disabled>Save</button></form>
  steps:
    - { action: fill, label: Quantity, value: "9999", hints: { row: Desk }, timeout_ms: 1500 }
  stops_at: 1
  says: too large

- name: an_error_is_no_reminder_for_a_field_of_the_same_name
  html: |
    <form><fieldset><legend>Billing</legend><div class=f><label for=p>Postcode</label><input id=p onchange="pe.textContent='Postcode is not valid.'">
    <div id=pe class="invalid-feedback" style="color:#c00"></div></div></fieldset><fieldset><legend>Shipping</legend><div class=f>
    <label for=r>Postcode</label><input id=r ><div id=re class="invalid-feedback" style="color:#c00"></div></div></fieldset>
    <button disabled>Save</button></form>
  steps:
    - { action: fill, label: Postcode, value: ZZ, hints: { section: Billing }, timeout_ms: 1500 }
  stops_at: 1
  says: not valid

- name: a_row_may_follow_a_tall_panel
  html: |
    <style>.r{display:grid;grid-template-columns:200px 200px 120px;padding:6px;width:520px;border-bottom:1px solid #ddd}.h{font-weight:bold}</style>
    <h1>Jobs</h1><div><div class="r h" ><div>Job</div><div>Status</div><div>Amount</div></div><div class="r " ><div>Load</div><div>Done</div>
    <div>5.00</div></div><div class="r " ><div>Post</div><div>Done</div><div>7.00</div></div>
    <div style="height:160px;width:520px;padding:6px">Posted by Ann Lee to the main ledger.</div><div class="r " ><div>Sync</div><div>Error</div>
    <div>9.00</div></div></div>
  steps:
    - { action: verify, has_rows: [ { Job: Load } ] }
    - { action: verify, lacks_rows: [ { Status: Error } ], timeout_ms: 400 }
  stops_at: 2
  says: '"Sync" under it'

- name: a_row_may_be_a_label
  html: |
    <style>.r{display:grid;grid-template-columns:200px 200px 120px;padding:6px;width:520px;border-bottom:1px solid #ddd}.h{font-weight:bold}</style>
    <h1>Jobs</h1><div><div class="r h" ><div>Job</div><div>Status</div><div>Amount</div></div><div class="r " ><div>Load</div><div>Done</div>
    <div>5.00</div></div><div class="r " ><div>Post</div><div>Done</div><div>7.00</div></div><label class="r " ><div><input type=checkbox> Sync</div>
    <div>Error</div><div>9.00</div></label></div>
  steps:
    - { action: verify, has_rows: [ { Job: Load } ] }
    - { action: verify, lacks_rows: [ { Status: Error } ], timeout_ms: 400 }
  stops_at: 2
  says: '"Sync" under it'

- name: a_row_may_be_folded_shut
  html: |
    <style>.r{display:grid;grid-template-columns:200px 200px 120px;padding:6px;width:520px;border-bottom:1px solid #ddd}.h{font-weight:bold}</style>
    <h1>Jobs</h1><div><div class="r h" ><div>Job</div><div>Status</div><div>Amount</div></div><div class="r " ><div>Load</div><div>Done</div>
    <div>5.00</div></div><div class="r " ><div>Post</div><div>Done</div><div>7.00</div></div><details><summary>Archived (1)</summary><div class="r " >
    <div>Sync</div><div>Error</div><div>9.00</div></div></details></div>
  steps:
    - { action: verify, has_rows: [ { Job: Load } ] }
    - { action: verify, lacks_rows: [ { Status: Error } ], timeout_ms: 400 }
  stops_at: 2
  says: '"Archived (1)" under it'

- name: a_bold_first_record_is_no_header
  html: |
    <style>.r{display:grid;grid-template-columns:200px 200px 120px;padding:6px;width:520px;border-bottom:1px solid #ddd}.h{font-weight:bold}</style>
    <h1>Jobs</h1><div><div class=r style="color:#666"><div>From</div><div>Subject</div><div>Date</div></div><div class="r h" ><div>Ann Lee</div>
    <div>Invoice rejected</div><div>Today</div></div><div class="r " ><div>Bob</div><div>Lunch</div><div>Monday</div></div><div class="r " ><div>Cy</div>
    <div>Report</div><div>Friday</div></div></div>
  steps:
    - { action: verify, row_count: 2, timeout_ms: 400 }
  stops_at: 1
  says: no table

- name: a_leaf_with_a_picture_is_not_set_in
  html: |
    <style>.n{display:flex;align-items:center;height:24px}.caret{width:16px;display:inline-block;cursor:pointer}</style>
    <div style="height:300px;width:260px;overflow:auto"><div>
    <div class=n><span class="caret" onclick="k.hidden=!k.hidden;this.textContent=k.hidden?'▸':'▾';witness.set('open',!k.hidden)">▸</span><span>Assets</span></div>
    <div id=k hidden style="padding-left:36px"><div class=n><span>Cash</span></div><div class=n><span>Bank</span></div></div></div>
    <div class=n><span style="width:16px"></span><svg width=16 height=16><rect width=12 height=14 fill=gray /></svg><span>Suspense</span></div></div>
  steps:
    - { action: expand, label: Assets }
  saw: { open: true }

- name: leaves_may_be_set_in_by_no_more_than_an_arrow
  html: |
    <style>.n{display:flex;align-items:center;height:24px}.caret{width:16px;display:inline-block;cursor:pointer}</style>
    <div style="height:300px;width:260px;overflow:auto"><div>
    <div class=n><span class="caret" onclick="k.hidden=!k.hidden;this.textContent=k.hidden?'▸':'▾';witness.set('open',!k.hidden)">▾</span><span>Assets</span></div>
    <div id=k  style="padding-left:20px"><div class=n><span>Cash</span></div><div class=n><span>Bank</span></div></div></div><div>
    <div class=n><span class=caret>▸</span><span>Debts</span></div></div></div>
  steps:
    - { action: expand, label: Assets, expanded: false }
  saw: { open: false }

- name: an_arrow_that_moves_a_line_does_not_open_it
  html: |
    <div style="height:300px;overflow:auto"><div style="height:32px">
    <button class="arrow-up" title="Move up" data-k=moved_Intake style="padding:2px">↑</button> <span>Intake</span></div><div style="height:32px">
    <button class="arrow-up" title="Move up" data-k=moved_Review style="padding:2px">↑</button> <span>Review</span></div><div style="height:32px">
    <button class="arrow-up" title="Move up" data-k=moved_Payment style="padding:2px">↑</button> <span>Payment</span></div></div>
  steps:
    - { action: expand, label: Review, timeout_ms: 1500 }
  stops_at: 1
  says: whether it is open

- name: a_path_does_not_go_on_in_the_next_group
  html: |
    <nav style="width:200px"><ul><li><a href=# onclick="setTimeout(()=>p.hidden=!p.hidden,0);return false">Payables</a><ul id=p hidden>
    <li><a href=#>Payments</a><li><a href=#>Suppliers</a></ul><li><a href=#>Receivables</a><ul><li><a href=# data-k=ar_invoices>Invoices</a>
    <li><a href=#>Receipts</a></ul></ul></nav>
  steps:
    - { action: navigate, path: [ Payables, Invoices ], timeout_ms: 1500 }
  stops_at: 1
  says: '"Invoices"'

- name: a_path_does_not_leave_a_popover
  html: |
    <button onclick="p.hidden=false">Line Actions</button><div id=p role=dialog class=pop hidden><button>Copy</button><button>Split</button></div>
    <p style="margin-top:150px"><button data-k=delete_order>Delete</button>
  steps:
    - { action: navigate, path: [ Line Actions, Delete ], timeout_ms: 1500 }
  stops_at: 1
  says: elsewhere on the page

- name: a_path_does_not_leave_a_tab
  html: |
    <div role=tablist><button role=tab aria-selected=true>Header</button>
    <button role=tab onclick="p.hidden=false;this.ariaSelected=true">Attachments</button></div><div id=p role=tabpanel hidden><a href=#>Upload</a></div>
    <p style="margin-top:100px"><button data-k=delete_order>Delete</button>
  steps:
    - { action: navigate, path: [ Attachments, Delete ], timeout_ms: 1500 }
  stops_at: 1
  says: elsewhere on the page

- name: a_shift_of_work_is_no_key
  html: |
    <button aria-haspopup=menu onclick="p.hidden=false">Actions</button><div id=p role=menu class=pop hidden>
    <div role=menuitem data-k=shift_b style="display:flex;gap:6px"><span>Close</span><b>Shift B</b></div><div role=menuitem>Print</div></div>
  steps:
    - { action: navigate, path: [ Actions, Close ], timeout_ms: 1500 }
  stops_at: 1
  says: Nothing is labelled "Close"

- name: a_form_over_a_cell_is_not_its_editor
  html: |
    <table role=grid border=1 style="width:700px"><tr><th>Item<th>Quantity<th>Price
    <tr><td role=gridcell tabindex=-1>Desk<td role=gridcell tabindex=-1>2<td role=gridcell tabindex=-1>40
    <tr><td role=gridcell tabindex=-1>Lamp<td role=gridcell tabindex=-1>2<td role=gridcell tabindex=-1>40</table>
    <dialog id=d style="top:20px;margin:0 0 0 100px;width:560px"><h3>Edit line</h3><div class=f>
    <label>Description <input data-f=description value=Desk></label></div><div class=f><label>Price <input data-f=price value=40></label></div>
    <button>Save</button></dialog><script>document.querySelector("table").onclick=()=>d.showModal()</script>
  steps:
    - { action: fill, label: Price, value: "55", hints: { row: Desk }, timeout_ms: 1500 }
  stops_at: 1
  says: Nothing is labelled "Price"

- name: nor_is_a_form_that_f2_opens
  html: |
    <table role=grid border=1 style="width:700px"><tr><th>Item<th>Quantity<th>Price
    <tr><td role=gridcell tabindex=-1>Desk<td role=gridcell tabindex=-1>2<td role=gridcell tabindex=-1>40
    <tr><td role=gridcell tabindex=-1>Lamp<td role=gridcell tabindex=-1>2<td role=gridcell tabindex=-1>40</table>
    <dialog id=d style="top:20px;margin:0 0 0 100px;width:560px"><h3>Edit line</h3><div class=f>
    <label>Description <input oninput="witness.set('description',this.value)" value=Desk></label></div><div class=f>
    <label>Price <input data-f=price value=40></label></div><button>Save</button></dialog><script>onkeydown=e=>{if(e.key=="F2")d.showModal()}</script>
  steps:
    - { action: fill, label: Price, value: "55", hints: { row: Desk }, timeout_ms: 1500 }
  stops_at: 1
  says: Nothing is labelled "Price"

- name: a_word_for_no_value_is_no_code
  html: |
    <div class=f><label for=s>Supplier</label><input id=s role=combobox></div><script>suggest(s,["Acme Ltd", "Birch Ltd"],t=>{s.value="N/A"})</script>
  steps:
    - { action: select, label: Supplier, value: Acme Ltd, timeout_ms: 1500 }
  stops_at: 1
  says: it shows "N/A"

- name: another_code_of_the_same_pattern_confirms_nothing
  html: |
    <div class=f><label for=s>Supplier</label><input id=s role=combobox></div>
    <script>suggest(s,["S-100 - Acme Ltd", "S-200 - Birch Ltd"],t=>{s.value="S-200"})</script>
  steps:
    - { action: select, label: Supplier, value: S-100 - Acme Ltd, search: S-100, timeout_ms: 1500 }
  stops_at: 1
  says: it shows "S-200"

- name: an_offer_to_add_what_was_typed_is_no_option
  html: |
    <div class=f><label for=s>Supplier</label><input id=s role=combobox></div>
    <script>suggest(s,["Add Acme as a new supplier"],t=>{s.value="Acme";witness.hit("created")})</script>
  steps:
    - { action: select, label: Supplier, value: Acme, match: contains, timeout_ms: 1500 }
  stops_at: 1
  says: has no option

- name: a_cross_that_cannot_be_pressed_is_a_part_of_the_value
  html: |
    <dl><dt>Credit check<dd>✖ Passed</dl>
  steps:
    - { action: verify, label: Credit check, equals: Passed, timeout_ms: 400 }
  stops_at: 1
  says: ✖ Passed

- name: having_none_may_answer_a_form_that_enter_sent
  html: |
    <h1>Timesheet</h1><form id=f><div class=f><label for=h>Hours</label><input id=h></div><button>Save</button></form><div id=m></div>
    <script>f.onsubmit=e=>{e.preventDefault();m.innerHTML="<div role=alert class=\"alert alert-warning\" style=\"background:#fff3cd;color:#664d03;padding:12px\">You do not have any active assignment for this week.</div>"}</script>
  steps:
    - { action: fill, label: Hours, value: "8", press_enter: true, timeout_ms: 1200 }
  stops_at: 1
  says: any active assignment

- name: an_alert_that_denies_an_entry_is_no_search
  html: |
    <form><div class=f><label for=s>Supplier</label><input id=s onchange="x.textContent='No supplier exists with this number.'"></div>
    <div id=x role=alert></div><button>Save</button></form>
  steps:
    - { action: fill, label: Supplier, value: "999", timeout_ms: 1200 }
  stops_at: 1
  says: No supplier exists

- name: an_empty_search_may_advise_another_try
  html: |
    <h1>Requests</h1><p><label>Reference <input></label></p><button id=b>Search</button><div id=m></div><script>b.onclick=()=>m.innerHTML="<div role=alert>No results found, please check your spelling and try again.</div>"</script>
  steps:
    - { action: click, label: Search }

- name: a_list_is_empty_after_its_last_item
  html: |
    <h1>Approvals</h1><div id=m><p>Expense 104 <button onclick="m.innerHTML='<p>You do not have any pending approvals.</p>'">Approve</button></div>
  steps:
    - { action: click, label: Approve }

- name: a_path_does_not_go_on_in_a_group_of_plain_boxes
  html: |
    <nav style="width:200px"><div><a href=# onclick="p.hidden=!p.hidden;return false">Payables</a><div id=p style="padding-left:20px">
    <div><a href=#>Payments</a></div><div><a href=#>Suppliers</a></div></div></div><div><a href=#>Receivables</a><div style="padding-left:20px">
    <div><a href=# data-k=ar_invoices>Invoices</a></div><div><a href=#>Receipts</a></div></div></div></nav>
  steps:
    - { action: navigate, path: [ Payables, Invoices ], timeout_ms: 1200 }
  stops_at: 1
  says: elsewhere on the page

- name: a_path_does_not_leave_a_tab_that_was_open
  html: |
    <div role=tablist><button role=tab>Header</button>
    <button role=tab aria-selected=true onclick="p.hidden=false;this.ariaSelected=true">Attachments</button></div>
    <div id=p role=tabpanel ><a href=#>Upload</a></div><p style="margin-top:100px"><button data-k=delete_order>Delete</button>
  steps:
    - { action: navigate, path: [ Attachments, Delete ], timeout_ms: 1200 }
  stops_at: 1
  says: elsewhere on the page

- name: a_tab_has_what_its_panel_kept
  html: |
    <div role=tablist><button role=tab aria-selected=true>Open</button>
    <button role=tab onclick="p.innerHTML='<a href=#>INV-2</a>';this.previousSibling.ariaSelected=false;this.ariaSelected=true">Paid</button></div>
    <div role=tabpanel><p><button data-k=export>Export</button></p><div id=p><a href=#>INV-1</a></div></div>
  steps:
    - { action: navigate, path: [ Paid, Export ] }
  saw: { export: 1 }

- name: an_open_group_need_not_set_in_its_entries
  html: |
    <style>nav a{display:block;padding:6px;color:#222}ul{list-style:none;padding:0}</style><nav style="width:200px"><ul>
    <li><a href=# onclick="p.hidden=!p.hidden;return false">Payables</a><ul id=p><li><a href=# data-k=ap>Invoices</a><li><a href=#>Suppliers</a></ul>
    <li><a href=#>Receivables</a></ul></nav>
  steps:
    - { action: navigate, path: [ Payables, Invoices ] }
  saw: { ap: 1 }

- name: a_dialog_of_one_field_is_no_editor
  html: |
    <table role=grid border=1 style="width:700px"><tr><th>Item<th>Quantity<th>Price
    <tr><td role=gridcell tabindex=-1>Desk<td role=gridcell tabindex=-1>2<td role=gridcell tabindex=-1>40
    <tr><td role=gridcell tabindex=-1>Lamp<td role=gridcell tabindex=-1>2<td role=gridcell tabindex=-1>40</table>
    <dialog id=d style="top:20px;margin:0 0 0 100px;width:560px"><div style="font-weight:bold">Add a comment</div><div class=f>
    <label>Comment <input data-f=comment></label></div><button>Save</button></dialog>
    <script>document.querySelector("table").onclick=()=>d.showModal()</script>
  steps:
    - { action: fill, label: Price, value: "55", hints: { row: Desk }, timeout_ms: 1200 }
  stops_at: 1
  says: No row has

- name: a_row_may_follow_a_panel_with_a_title
  html: |
    <style>.r{display:grid;grid-template-columns:200px 200px 120px;padding:6px;width:520px;border-bottom:1px solid #ddd}.h{font-weight:bold}</style>
    <h1>Jobs</h1><div><div class="r h"><div>Job</div><div>Status</div><div>Amount</div></div><div class="r "><div>Load</div><div>Done</div>
    <div>5.00</div></div><div class="r "><div>Post</div><div>Done</div><div>7.00</div></div>
    <div style="height:160px;width:520px;padding:6px"><h4 style="margin:0">Details</h4>Posted by Ann Lee to the main ledger.</div><div class="r ">
    <div>Sync</div><div>Error</div><div>9.00</div></div></div>
  steps:
    - { action: verify, lacks_rows: [ { Status: Error } ], timeout_ms: 1200 }
  stops_at: 1
  says: '"Sync" under it'

- name: a_heading_may_say_what_its_links_do
  html: |
    <style>.r{display:grid;grid-template-columns:200px 200px 120px;padding:6px;width:520px;border-bottom:1px solid #ddd}.h{font-weight:bold}</style>
    <h1>Jobs</h1><div><div class="r h"><div>Job</div><div>Status</div><div>Edit</div></div><div class="r "><div>Load</div><div>Done</div>
    <div><a href=#>Edit</a></div></div><div class="r "><div>Post</div><div>Done</div><div><a href=#>Edit</a></div></div></div>
  steps:
    - { action: verify, row_count: 2 }

- name: another_code_of_letters_confirms_nothing
  html: |
    <div class=f><label for=s>Supplier</label><input id=s role=combobox></div>
    <script>suggest(s,["USD - US Dollar", "EUR - Euro"],t=>{s.value="EUR"})</script>
  steps:
    - { action: select, label: Supplier, value: USD - US Dollar, search: USD, timeout_ms: 1200 }
  stops_at: 1
  says: it shows "EUR"

- name: an_offer_to_create_may_follow_the_words
  html: |
    <div class=f><label for=s>Supplier</label><input id=s role=combobox></div>
    <script>suggest(s,["Acme (create new)"],t=>{s.value="Acme";witness.hit("created")})</script>
  steps:
    - { action: select, label: Supplier, value: Acme, match: contains, timeout_ms: 1200 }
  stops_at: 1
  says: has no option

- name: an_add_on_is_no_offer_to_add
  html: |
    <div class=f>
    <label for=s>Supplier</label><select id=s data-f=s><option>Basic<option>Add-on Storage 50 GB<option>Create Purchase Orders (buyer)</select></div>
  steps:
    - { action: select, label: Supplier, value: Storage 50, match: contains }
  saw: { s: Add-on Storage 50 GB }

- name: a_postcode_is_not_an_options_code
  html: |
    <div class=f><label for=s>Supplier</label><input id=s role=combobox></div>
    <script>suggest(s,["Acme Ltd, 10115 Berlin", "Birch Ltd, 20095 Hamburg"],t=>{s.value="40071"})</script>
  steps:
    - { action: select, label: Supplier, value: "Acme Ltd, 10115 Berlin", search: Acme }

- name: a_transparent_input_over_a_list_is_no_menu_and_keeps_its_value_to_itself
  html: |
    <style>.box { position: relative; border: 1px solid; height: 30px; width: 150px } .box input { border: 0; width: 100px }</style>
    <button onclick="filters.hidden = false">Filters</button>
    <div id="filters" hidden><div style="display: flex; gap: 8px"><label id="name">Site</label><div style="display: flex; gap: 8px">
    <div class="box"><div>is</div><input role="combobox" aria-label="Modifier" data-f="how" style="position: absolute; inset: 0; opacity: 0"></div>
    <div><div style="width: 150px"><input role="combobox" aria-labelledby="name" data-f="site" style="border: 0"></div></div></div></div></div>
  steps: [{ action: click, label: Filters }, { action: verify, label: Site, equals: "" }, { action: fill, label: Site, value: Leeds }]
  saw: { site: Leeds }

- name: a_struck_out_value_is_not_the_value
  html: <h1>Order</h1><dl><dt>Status<dd><s>Approved</s><dt>Buyer<dd>Mira</dl>
  steps: [{ action: verify, label: Status, equals: Approved, timeout_ms: 1200 }]
  stops_at: 1
  says: '"Status" is there'

- name: a_struck_out_value_is_not_a_blank
  html: "<h1>Order</h1><p>Status: <del>Approved</del></p>"
  steps: [{ action: verify, label: Status, equals: "", timeout_ms: 1200 }]
  stops_at: 1
  says: '"Status" is there'

- name: a_new_value_follows_the_struck_out_one
  html: |
    <h1>Order</h1><dl><dt>Price<dd><span style="text-decoration: line-through"><b>100.00</b></span> 80.00
    <dt>Parent<dd><a href="/issues/12" style="text-decoration: line-through">Task 12</a></dl><p>Due: <del>1 May</del> 9 May</p>
    <table><tr><th>Item<th>Cost<tr><td>Desk<td><s>70.00</s><br>55.00<tr><td>Lamp<td>9.00</table>
  steps:
    - { action: verify, label: Price, equals: "80.00" }
    - { action: verify, label: Parent, equals: Task 12 }
    - { action: verify, label: Due, equals: 9 May }
    - { action: verify, has_rows: [{ Item: Desk, Cost: "55.00" }] }
    - { action: verify, has_rows: [{ Item: Desk, Cost: "70.00" }], timeout_ms: 1200 }
  stops_at: 5
  says: 'Desk | 55.00'

- name: a_name_that_goes_on_after_a_comma_confirms_no_pick
  html: |
    <div class=f><label for=s>Supplier</label><input id=s role=combobox></div>
    <script>suggest(s,["Acme Ltd", "Birch Ltd"],t=>{s.value="Acme Ltd, Dormant"})</script>
  steps: [{ action: select, label: Supplier, value: Acme Ltd, timeout_ms: 1200 }]
  stops_at: 1
  says: it shows "Acme Ltd, Dormant"

- name: a_bold_first_row_with_a_date_is_no_header
  html: |
    <h1>Inbox</h1><table><tr style="font-weight: bold"><td>Mira<td>Budget<td>2026-05-03
    <tr><td>Jon<td>Lunch<td>2026-05-02<tr><td>Ada<td>Audit<td>2026-05-01</table>
  steps: [{ action: verify, row_count: 2, timeout_ms: 1200 }]
  stops_at: 1
  says: may be a header or a record

- name: a_struck_out_row_is_not_lacking
  html: <h1>Invoices</h1><table><tr><th>Invoice<th>Amount<tr><td><s>INV-1</s> <button>Restore</button><td>10.00<tr><td>INV-2<td>9.00</table>
  steps: [{ action: verify, lacks_rows: [{ Invoice: INV-1 }], timeout_ms: 500 }]
  stops_at: 1
  says: INV

- name: a_struck_out_value_is_still_a_rival
  html: <h1>Order</h1><h2>This order</h2><dl><dt>Status<dd><s>Approved</s><dt>Buyer<dd>Mira</dl><h2>Previous order</h2><dl><dt>Status<dd>Approved<dt>Buyer<dd>Jon</dl>
  steps: [{ action: verify, label: Status, equals: Approved, timeout_ms: 500 }]
  stops_at: 1
  says: Status

- name: a_struck_out_chip_is_not_chosen
  html: '<label for=s>Reviewer</label> <span style="position: relative; display: inline-block"><input id=s style="width: 200px; height: 22px"><span style="position: absolute; left: 4px; top: 4px; background: #ddd; font-size: 11px"><s>Mira</s></span></span>'
  steps: [{ action: verify, label: Reviewer, equals: Mira, timeout_ms: 500 }]
  stops_at: 1
  says: Reviewer

- name: a_struck_out_amount_stops_a_sum
  html: <h1>Fees</h1><table><tr><th>Item<th>Cost<tr><td>Desk<td>10.00<tr><td>Shipping<td><s>5.00</s></table>
  steps: [{ action: verify, sum: { column: Cost, equals_number: 15 }, timeout_ms: 500 }]
  stops_at: 1
  says: struck out

- name: a_name_that_ends_like_the_option_confirms_no_pick
  html: |
    <div class=f><label for=s>Supplier</label><input id=s role=combobox></div>
    <script>suggest(s,["Acme Ltd", "Birch Ltd"],t=>{s.value="Dormant, Acme Ltd"})</script>
  steps: [{ action: select, label: Supplier, value: Acme Ltd, timeout_ms: 1200 }]
  stops_at: 1
  says: Dormant

- name: an_unchanged_name_with_a_comma_confirms_no_pick
  html: |
    <span id=l>City</span><div id=c role=combobox tabindex=0 aria-labelledby=l aria-controls=b aria-expanded=false style="border:1px solid;width:200px">Paris, Texas</div><ul id=b role=listbox hidden style="position:absolute;background:#fff;border:1px solid"><li role=option>Paris<li role=option>Lyon</ul>
    <script>c.onclick=()=>{b.hidden=false;c.ariaExpanded=true};b.onclick=()=>{b.hidden=true;c.ariaExpanded=false}</script>
  steps: [{ action: select, label: City, value: Paris, timeout_ms: 1200 }]
  stops_at: 1
  says: Texas

- name: a_pick_may_bring_another_option_with_it
  html: |
    <span id=l>Rights</span><div id=c role=combobox tabindex=0 aria-labelledby=l aria-controls=b aria-expanded=false style="border:1px solid;width:200px">None</div><ul id=b role=listbox hidden style="position:absolute;background:#fff;border:1px solid"><li role=option>Edit<li role=option>View</ul>
    <script>c.onclick=()=>{b.hidden=false;c.ariaExpanded=true};b.onclick=()=>{b.hidden=true;c.ariaExpanded=false;c.textContent='Edit, View'}</script>
  steps: [{ action: select, label: Rights, value: Edit, timeout_ms: 1200 }]

- name: a_header_may_be_numbers
  html: <h1>Stock</h1><table><tr style="font-weight:bold"><td>Shoe<td>38<td>39<td>40<tr><td>Runner<td>4<td>0<td>2<tr><td>Boot<td>1<td>5<td>3</table>
  steps: [{ action: verify, has_rows: [{Shoe: Boot, "39": "5"}], timeout_ms: 500 }]

- name: rows_are_counted_from_under_a_header_of_numbers
  html: <h1>Hours</h1><table><tr style="font-weight:bold"><td>Person<td>1<td>2<td>Action<tr><td>Mira<td>8<td>7<td><button data-k=mira>Delete</button><tr><td>Jon<td>6<td>5<td><button data-k=jon>Delete</button></table>
  steps: [{ action: click, label: Delete, hints: {row_number: 2}, timeout_ms: 500 }]
  saw: {jon: 1}

- name: a_bold_first_row_with_a_time_may_be_a_record
  html: '<h1>Inbox</h1><table><tr style="font-weight: bold"><td>Mira<td>Budget<td>10:42<tr><td>Jon<td>Lunch<td>2 May<tr><td>Ada<td>Audit<td>1 May</table>'
  steps: [{ action: verify, row_count: 2, timeout_ms: 500 }]
  stops_at: 1
  says: may be a header or a record

- name: pressed_buttons_over_an_editor_are_its_tools
  html: <h1>Ticket</h1><div><label>Comment</label><div><button aria-pressed=true>Write</button><button aria-pressed=false>Preview</button></div><textarea data-f=c></textarea></div>
  steps: [{ action: fill, label: Comment, value: Hello, timeout_ms: 500 },{ action: verify, label: Comment, equals: Hello, timeout_ms: 500 }]
  saw: {c: Hello}

- name: a_prefix_over_an_empty_box_is_no_value
  html: '<label for=s>Website</label> <span style="position: relative; display: inline-block"><input id=s style="width: 200px; height: 22px;padding-left:60px"><span style="position: absolute; left: 4px; top: 4px"><span style="background: #ddd; font-size: 11px">https://</span></span></span>'
  steps: [{ action: verify, label: Website, contains: "https://", timeout_ms: 500 }]
  stops_at: 1
  says: Website

- name: a_button_over_an_empty_box_is_no_value
  html: '<label for=s>Phone</label> <span style="position: relative; display: inline-block"><input id=s style="width: 200px; height: 28px;padding-left:60px"><span style="position: absolute; left: 4px; top: 4px"><button>+44</button></span></span>'
  steps: [{ action: verify, label: Phone, equals: "", timeout_ms: 500 }]

- name: a_long_list_is_read_again_when_a_row_changes
  html: |
    <button id=b>Rename</button><table><thead><tr><th>Name<th>Do<tbody id=t></table>
    <script>t.innerHTML=Array.from({length:150},(_, i)=>`<tr><td>Item ${i}x<td><button data-k=r${i}>Open</button>`).join('');b.onclick=()=>{t.rows[70].cells[0].firstChild.data='Item 3x'}</script>
  steps: [{ action: verify, text_contains: Item 70x },{ action: click, label: Rename }, { action: click, label: Open, hints: {row: Item 3x}, timeout_ms: 800 }]
  stops_at: 3
  says: Open

- name: a_table_is_read_again_when_a_script_sets_a_value
  html: |
    <label>State <input id=u value=Idle></label><button id=b>Recalculate</button><table><tr><th>Item<th>Cost<tr><td>Desk<td><input id=t value=100><tr><td>Lamp<td><input value=9></table>
    <script>let at=1e12;b.onclick=()=>at=performance.now()+40;setInterval(()=>{if(performance.now()>at){t.value='0';u.value='Done'}},5)</script>
  steps: [{ action: click, label: Recalculate }, {action: wait_for, label: State, equals: Done}, { action: verify, has_rows: [{Item: Desk, Cost: "100"}], timeout_ms: 500 }]
  stops_at: 3
  says: Desk

- name: pressed_buttons_over_a_text_are_not_its_value
  html: '<h1>Ticket</h1><div><div>Notes</div><div><button aria-pressed=false>Bold</button><button aria-pressed=false>Italic</button></div><p>Call the buyer</p></div>'
  steps: [{ action: verify, label: Notes, equals: "", timeout_ms: 500 }]
  stops_at: 1
  says: Notes
