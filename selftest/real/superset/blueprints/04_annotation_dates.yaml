scenario: annotation_dates
description: "Add an annotation with a range of dates"
steps:
  - { action: navigate, path: ["Settings", "Annotation Layers", "Campaigns"] }
  - { action: click, label: "Annotation", hints: { index: 0 }, note: "An empty list has the button twice" }
  - { action: fill, label: "Name", value: "Spring sale" }
  - { action: fill, label: "Start date", value: "2031-03-01 00:00" }
  - { action: fill, label: "End date", value: "2031-03-14 00:00" }
  - { action: fill, label: "description", value: "Ten percent off stools" }
  - { action: click, label: "Add" }
  - { action: verify, label: "End", equals: "Mar 14, 2031", hints: { row: "Spring sale" } }
