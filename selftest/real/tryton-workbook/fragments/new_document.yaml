takes: { area: , list: , party: }
steps:
  - { action: navigate, path: ["{{area}}", "{{list}}"] }
  - { action: click, label: "New" }
  - { action: select, label: "Party", value: "{{party}}" }
