# Who is admitted and how much is charted. Patients take the entries of `patients` in turn, so that even a small data
# set holds every kind. icu: ICU stays in an admission. physician: whether physicians' notes exist.
# summary: the discharge summary's layout. quirks: its traps. After the first round both are drawn by chance.
# copied_draws: the share of blood draws that the bedside system copies. saves: how often a physician may save a note.

# Short records that a model can read on a CPU.
compact:
  chart_hours: 4
  flowsheet_items: {carevue: 2, metavision: 2}
  warning_share: 0.01
  copied_draws: 1
  attending_share: 0.3
  saves: [1, 1, 2, 3]
  icu_draw_hours: 24
  infusion_hours: {carevue: 4, metavision: 12}
  icu_fluids: [saline, water]
  ward_orders: 1
  icu_days: [2.6, 3.8]
  nursing_hours: 24
  films_a_day: 0
  characters: {}
  patients:
    - {age: [66, 88], days: [6, 8], system: metavision, physician: true, summary: templated, quirks: []}
    - {age: [66, 88], days: [6, 9], system: metavision, physician: true, summary: templated, quirks: [addendum], admissions: 2}
    - {age: [66, 88], days: [5, 8], system: carevue, summary: dictated, quirks: []}
    - {age: [90, 97], days: [6, 8], system: metavision, physician: true, summary: templated, quirks: [damaged]}
    - {age: [25, 60], days: [4, 7], system: carevue}
    - {age: [70, 88], days: [4, 6], system: carevue, dies: true}
    - {age: [66, 88], days: [8, 11], system: metavision, physician: true, icu: 2, summary: templated, quirks: [interim]}
    - {age: [66, 88], days: [1.5, 2.9], system: metavision}
    - {age: [66, 88], days: [4, 6], system: metavision, icu: 0}
    - {age: [70, 88], days: [4, 6], system: metavision, physician: true, dies: true}
    - {age: [65, 66], days: [5, 8], system: carevue, summary: dictated, quirks: [no_instructions, interim]}
    - {age: [66, 88], days: [5, 8], system: metavision, physician: true, summary: templated, quirks: [false_heading]}
    - {age: [66, 88], days: [5, 8], system: carevue, quirks: [no_summary], admissions: 2}
    - {age: [66, 88], days: [-0.1, -0.02], system: carevue, icu: 0, dies: true} # discharged before being admitted

# The full release's proportions and rows per patient, for benchmarks.
release:
  chart_hours: 1
  flowsheet_items: {carevue: 46, metavision: 32}
  warning_share: 0.003
  copied_draws: 0.6
  attending_share: 1
  saves: [1, 2, 3, 3, 4, 4]
  icu_draw_hours: 9
  infusion_hours: {carevue: 1, metavision: 4}
  icu_fluids: [saline, dextrose, ringers, water]
  ward_orders: 4
  icu_days: [2, 7.5]
  nursing_hours: 6.5
  films_a_day: 0.6
  characters: {summary: 10500, physician: 7000, nursing: 1200, radiology: 1750, echo: 2300}
  patients:
    - {age: [66, 88], days: [5, 18], system: carevue}
    - {age: [20, 64], days: [4, 18], system: carevue, admissions: 2}
    - {age: [66, 88], days: [6, 18], system: metavision, physician: true}
    - {age: [20, 64], days: [4, 18], system: metavision}
    - {age: [66, 88], days: [1, 2.9], system: carevue}
    - {age: [20, 64], days: [4, 18], system: carevue}
    - {age: [66, 88], days: [5, 18], system: metavision, admissions: 2}
    - {age: [20, 64], days: [8, 24], system: carevue, icu: 2}
    - {age: [66, 88], days: [4, 12], system: carevue, dies: true}
    - {age: [20, 64], days: [4, 18], system: metavision, admissions: 2}
    - {age: [20, 64], days: [4, 18], system: carevue}
    - {age: [90, 97], days: [5, 14], system: carevue}
    - {age: [20, 64], days: [6, 18], system: metavision, physician: true}
    - {age: [20, 64], days: [4, 18], system: carevue, admissions: 2}
    - {age: [66, 88], days: [5, 18], system: carevue, admissions: 2}
    - {age: [20, 64], days: [1, 2.9], system: metavision}
    - {age: [20, 64], days: [4, 12], system: carevue, dies: true}
    - {age: [20, 64], days: [8, 24], system: metavision, icu: 2}
    - {age: [20, 64], days: [4, 18], system: carevue}
