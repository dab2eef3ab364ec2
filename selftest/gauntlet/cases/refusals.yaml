# `expect_error` also accepts a message that is only flagged, so `selftest/engine/refusals.rs` shows that each kind stops a step.

- name: each_kind_is_an_error_that_can_be_expected
  page: refusals/refusing.html
  steps:
    - { action: click, label: By id, expect_error: The period is closed }
    - { action: click, label: By colour, expect_error: frozen }
    - { action: click, label: Heading, expect_error: The ledger is away }
    - { action: click, label: Modal, expect_error: another unit }
    - { action: click, label: OK }
    - { action: click, label: Orange, expect_error: could not be deleted }
    - { action: click, label: OK }
    - { action: click, label: Silent, expect_error: status 422 }
    - { action: click, label: Box, expect_error: enter a name }
    - { action: click, label: OK }
    - { action: click, label: Late, expect_error: The bank refused }
    - { action: click, label: Idle }

- name: same_refusal_twice
  page: refusals/refusing.html
  steps:
    - { action: click, label: Print class, expect_error: The month is over }
    - { action: fill, label: Name, value: Ann }
    - { action: click, label: Print class }
  stops_at: 3

- name: late_error_after_the_last_check
  page: refusals/refusing.html
  steps:
    - { action: click, label: Late }
    - { action: verify, text_contains: Order }
  stops_at: 2

- name: late_error_before_leaving_the_page
  page: refusals/refusing.html
  steps:
    - { action: click, label: Late }
    - { action: refresh }
  stops_at: 2

- name: late_error_that_is_waited_for
  page: refusals/refusing.html
  steps:
    - { action: click, label: Late }
    - { action: wait_for, text: The bank refused }

- name: error_that_never_comes_in_a_new_window
  page: refusals/refusing.html
  steps:
    - { action: click, label: Window }
    - { action: switch_window, to: new, expect_error: The period is closed }
  stops_at: 2

- name: error_that_never_comes_when_a_window_closes
  page: refusals/refusing.html
  steps:
    - { action: click, label: Window }
    - { action: switch_window, to: new }
    - { action: close_window, expect_error: The period is closed }
  stops_at: 3

- name: posted_form_under_a_standing_banner
  page: refusals/form.html
  steps:
    - { action: click, label: Save }
    - { action: click, label: Book, expect_error: The period is closed }
    - { action: click, label: Save }
    - { action: click, label: Archive, expect_error: The ledger is away }

- name: posted_form_that_is_refused_twice
  page: refusals/form.html
  steps:
    - { action: click, label: Book, expect_error: The period is closed }
    - { action: click, label: Book }
  stops_at: 2

- name: data_help_and_questions_are_no_refusal
  page: refusals/harmless.html
  steps:
    - { action: click, label: List }
    - { action: click, label: Record }
    - { action: click, label: Comments }
    - { action: click, label: Create }
    - { action: click, label: Destroy }
    - { action: click, label: Delete it }
    - { action: click, label: Exceed }
    - { action: click, label: "Yes" }
    - { action: click, label: Import }
    - { action: click, label: Save ticket }
    - { action: click, label: Search }
    - { action: click, label: Rules }
    - { action: click, label: Close }
    - { action: click, label: Count down }
    - { action: click, label: Save quietly }
    - { action: click, label: Save after renewal }
