scenario: css_template
description: "Type into a code editor in a dialog"
steps:
  - { action: navigate, path: ["Settings", "CSS Templates"] }
  - { action: click, label: "CSS template", hints: { index: 0 }, note: "An empty list has the button twice" }
  - { action: fill, label: "Name", value: "Quiet", hints: { section: "Add CSS template" } }
  - { action: fill, label: "css", value: "h1 { color: gray; }" }
  - { action: click, label: "Add" }
  - { action: verify, text_contains: "1-1 of 1" }
