# The same stock list in several table libraries: short with a total, long and scrolling, in pages, and empty.

- name: short
  pages: [grids/ag-grid.html, grids/tabulator.html, grids/antd.html, grids/element.html]
  steps:
    - action: verify
      table: Stock
      row_count: 4
      has_rows: [{ Part: P-102, Depot: Porto, Value: "1,001.50" }]
      lacks_rows: [{ Part: Total }]
      sum: { column: Value, equals_number: 4008 }
    - { action: click, label: Move, hints: { row_number: last } }
    - { action: select_row, hints: { row: { Depot: Ghent } } }
    - { action: select_row, hints: { row: P-101 } }
    - { action: select_row, hints: { row_number: 3 } }
  saw: { move P-104: 1, picked: "P-101,P-103" }

- name: long
  pages: [grids/ag-grid.html?m=long, grids/tabulator.html?m=long, grids/antd.html?m=long, grids/element.html?m=long]
  steps:
    - { action: verify, row_count: 300, has_rows: [{ Part: P-381, Status: Damaged }], sum: { column: Value, equals_number: 345000 } }
    - { action: click, label: Move, hints: { row_number: 150 } }
  saw: { move P-250: 1 }

- name: paged
  pages: [grids/ag-grid.html?m=paged, grids/tabulator.html?m=paged, grids/antd.html?m=paged, grids/element.html?m=paged]
  steps:
    - { action: verify, has_rows: [{ Part: P-109 }] }
    - { action: verify, lacks_rows: [{ Status: Damaged }], timeout_ms: 200 }
  stops_at: 2
  says: other pages

- name: empty
  pages: [grids/ag-grid.html?m=empty, grids/tabulator.html?m=empty, grids/antd.html?m=empty, grids/element.html?m=empty]
  steps: [{ action: verify, table: Stock, row_count: 0 }]

- name: wide
  pages: [grids/ag-grid.html?m=wide]
  steps:
    - { action: verify, has_rows: [{ Depot: Porto, Value: "1,001.50" }], sum: { column: Value, equals_number: 4008 } }
    - { action: click, label: Move, hints: { row: { Depot: Ghent, Status: Stored } } }
  saw: { move P-103: 1 }
