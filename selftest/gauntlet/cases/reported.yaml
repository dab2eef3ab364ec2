- name: link_inside_a_checkboxs_label
  page: reported/faults.html
  steps:
    - { action: click, label: I accept the terms and conditions of this long agreement }
  saw: { terms: true }

- name: see_through_input_under_a_styled_box
  page: reported/faults.html
  steps:
    - { action: check, label: Gift wrap }
  saw: { gift: true }

- name: text_in_a_wide_container_whose_centre_is_something_else
  page: reported/faults.html
  steps:
    - { action: click, label: Details }
  saw: { details: 1 }

- name: value_wiped_by_a_late_start_up
  page: reported/faults.html
  steps:
    - { action: fill, label: Reference, value: R-1 }
    - { action: click, label: Send }
  saw: { reference: R-1 }
