scenario: capture_and_redirect
description: "Capture a page's slug, and use it in a redirect whose target is searched for in a dialog"
steps:
  - { action: fill, label: "Search all pages…", value: "sofa", press_enter: true }
  - { action: click, label: "Choosing a sofa" }
  - { action: click, label: "Promote" }
  - { action: capture, label: "Slug", as: slug }
  - { action: navigate, path: ["Settings", "Redirects", "Add redirect"] }
  - { action: fill, label: "Redirect from", value: "/old/{{slug}}" }
  - { action: check, label: "Permanent", checked: false }
  - { action: click, label: "Choose a page" }
  - { action: fill, label: "Search…", value: "sofa" }
  - { action: click, label: "Choosing a sofa" }
  - { action: click, label: "Create" }
  - { action: verify, text_contains: "Redirect '/old/choosing-a-sofa' added." }
