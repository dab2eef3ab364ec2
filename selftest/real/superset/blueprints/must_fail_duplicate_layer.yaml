scenario: must_fail_duplicate_layer
description: "Refused at step 5, with a notice that says an error occurred: the name is taken"
steps:
  - { action: navigate, path: ["Settings", "Annotation Layers"] }
  - { action: click, label: "Annotation layer" }
  - { action: fill, label: "Annotation layer name", value: "Outages" }
  - { action: fill, label: "description", value: "A second one" }
  - { action: click, label: "Add" }
