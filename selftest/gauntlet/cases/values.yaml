- name: empty_cells_and_gaps
  html: |
    <table cellpadding=4><tr><td>Approver<td><td>Status<td>Open<tr><td>Buyer<td>&nbsp;<td>Site<td>Leeds</table>
    <table><tr><td>Stage<td width=60><td>Sent<tr><td>Owner<td><td>Kim</table>
    <div style="display:flex;width:400px"><span>Due</span><span style="flex:1;border-bottom:1px dotted"></span><span>150.00</span></div>
    <table><tr><th>Name<td>Ada<th>Phone<td><tr><th>Town<td>York<th>Note<td>none</table>
  steps:
    - { action: verify, label: Approver, equals: '' }
    - { action: verify, label: Buyer, equals: '' }
    - { action: verify, label: Stage, equals: Sent }
    - { action: verify, label: Due, equals: '150.00' }
    - { action: verify, label: Phone, equals: '' }
    - { action: verify, label: Note, equals: none }

- name: values_that_look_like_captions
  html: |
    <table><tr><td>Subject<td>Re:<tr><th>Total<th>120<tr><td><label>Status</label><td><label>Open</label></table>
    <div><label>Stage:</label> <label>Sent</label></div><div><label>Buyer:</label> <label>Kim</label></div>
    <dl><dt>Note<dd>Please check:<ul><li>Price</ul><dt>Site<dd>Leeds</dl>
    <table><tr><th><h3>Order total</h3><td><h3>99.00</h3></table>
    <style>.colon::after { content: ':' }</style><dl><dt><span>Terms</span><span class="colon"></span><dd>Net 10</dl>
  steps:
    - { action: verify, label: Subject, equals: 'Re:' }
    - { action: verify, label: Total, equals: '120' }
    - { action: verify, label: Status, equals: Open }
    - { action: verify, label: Stage, equals: Sent }
    - { action: verify, label: Note, equals: 'Please check: Price' }
    - { action: verify, label: Order total, equals: '99.00' }
    - { action: verify, label: Terms, equals: Net 10 }

- name: several_values_are_read_whole
  html: |
    <dl><dt>Roles<dd>Buyer<dd>Admin<dt>Site<dd>Leeds</dl>
    <p><b>Members:</b> <a href="#">Ada</a>, <a href="#">Kim</a></p>
    <div><b>Price:</b> <del style="margin-right:12px">100</del> <span>80</span></div>
    <table><tr><td>Net<td>USD<td>150.00<tr><td>Tax<td>USD<td>30.00</table>
  steps:
    - { action: verify, label: Roles, equals: Buyer Admin }
    - { action: verify, label: Members, equals: 'Ada, Kim' }
    - { action: verify, label: Price, equals: "80" }
    - { action: verify, label: Net, equals: USD 150.00 }

- name: values_over_under_and_apart
  html: |
    <div><div style="font-size:28px">12</div><div>Open</div><div style="font-size:28px">7</div><div>Closed</div></div>
    <table><tr><td><a href="#">3</a><td><a href="#">Overdue</a></table>
    <table><tr><th>Name<th>Phone<tr><td>Kim<td>123<tr><th>Site<th>Note<tr><td>Leeds<td>none</table>
    <div style="display:flex;gap:30px"><div><p>Carrier<p>Route</div><div><p>Elm<p>North</div></div>
    <div><p>Approver: <br>Requester: Kim</p></div>
  steps:
    - { action: verify, label: Open, equals: '12' }
    - { action: verify, label: Overdue, equals: '3' }
    - { action: verify, label: Name, equals: Kim }
    - { action: verify, label: Note, equals: none }
    - { action: verify, label: Carrier, equals: Elm }
    - { action: verify, label: Approver, equals: '' }

- name: the_next_pair_is_no_value
  html: <div style="display:flex;gap:40px"><div><small>Approver</small></div><div><small>Requester</small><div>Kim</div></div></div>
  steps: [{ action: verify, label: Approver, contains: Kim, timeout_ms: 500 }]
  stops_at: 1
  says: is not a field or the caption of a value

- name: a_line_of_pairs_in_one_text
  html: '<p>Status: Open | Previous status: Closed</p>'
  steps: [{ action: verify, label: Status, contains: Closed, timeout_ms: 500 }]
  stops_at: 1
  says: Nothing is labelled "Status"

- name: an_editor_in_a_frame_is_never_an_empty_value
  html: |
    <div><label for="t">Body</label><div><textarea id="t" hidden></textarea>
    <div role="group"><div role="toolbar"><button aria-pressed="false" aria-label="Bold">&#x1D401;</button></div></div>
    <iframe title="Rich Text Area" height="60" srcdoc="<body contenteditable style='height:40px'>Oak"></iframe></div></div>
    <div><label>Map</label><div><canvas width="80" height="40"></canvas></div></div>
  steps:
    - { action: verify, label: Body, equals: Oak }
    - { action: verify, label: Map, equals: '', timeout_ms: 500 }
  stops_at: 2
  says: is not a field or the caption of a value
