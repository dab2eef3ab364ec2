scenario: must_fail_duplicate_folder
description: "Refused at step 5, with a red notice: the folder exists"
steps:
  - { action: click, label: "Settings" }
  - { action: click, label: "Folders" }
  - { action: click, label: "Create" }
  - { action: fill, label: "Folder name", value: "Projects" }
  - { action: click, label: "Save" }
