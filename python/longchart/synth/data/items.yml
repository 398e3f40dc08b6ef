# Measures and drugs, under their ids in the MIMIC-III dictionaries.
# usual: an inpatient's typical value. spread: its day-to-day noise. normal: outside this, a lab is flagged.
# carevue, metavision: the chart items of a vital sign, or those into which a lab is copied.
labs:
  sodium: {item: 50983, unit: mEq/L, usual: 139, spread: 2, digits: 0, normal: [133, 145], carevue: [837, 1536], metavision: [220645], routine: true}
  potassium: {item: 50971, unit: mEq/L, usual: 4.1, spread: 0.3, digits: 1, normal: [3.3, 5.1], carevue: [829, 1535], metavision: [227442], routine: true}
  chloride: {item: 50902, unit: mEq/L, usual: 105, spread: 3, digits: 0, normal: [96, 108], carevue: [788], metavision: [220602], routine: true}
  bicarbonate: {item: 50882, unit: mEq/L, usual: 25, spread: 1.5, digits: 0, normal: [22, 32], carevue: [787], metavision: [227443], routine: true}
  anion_gap: {item: 50868, unit: mEq/L, usual: 13, spread: 1.5, digits: 0, normal: [8, 20], metavision: [227073], routine: true}
  urea: {item: 51006, unit: mg/dL, usual: 21, spread: 2, digits: 0, normal: [6, 20], carevue: [781, 1162], metavision: [225624], routine: true}
  creatinine: {item: 50912, unit: mg/dL, usual: 0.9, spread: 0.1, digits: 1, normal: [0.5, 1.2], carevue: [791], metavision: [220615], routine: true}
  glucose: {item: 50931, unit: mg/dL, usual: 118, spread: 12, digits: 0, normal: [70, 105], carevue: [811], metavision: [220621], routine: true}
  calcium: {item: 50893, unit: mg/dL, usual: 8.4, spread: 0.25, digits: 1, normal: [8.4, 10.2], carevue: [786], metavision: [225625], single: true, routine: true}
  magnesium: {item: 50960, unit: mg/dL, usual: 2.0, spread: 0.12, digits: 1, normal: [1.6, 2.6], carevue: [821], metavision: [220635], routine: true}
  phosphate: {item: 50970, unit: mg/dL, usual: 3.3, spread: 0.4, digits: 1, normal: [2.7, 4.5], carevue: [827], metavision: [225677], single: true, routine: true}
  wbc: {item: 51301, unit: K/uL, usual: 8.2, spread: 0.9, digits: 1, normal: [4, 11], carevue: [861, 1127], metavision: [220546], routine: true}
  red_cells: {item: 51279, unit: m/uL, usual: 3.7, spread: 0.1, digits: 2, normal: [4.2, 6.2], carevue: [833], single: true, routine: true}
  hemoglobin: {item: 51222, unit: g/dL, usual: 11.1, spread: 0.3, digits: 1, normal: [12, 18], carevue: [814], metavision: [220228], single: true, routine: true}
  hematocrit: {item: 51221, unit: "%", usual: 33.4, spread: 0.9, digits: 1, normal: [36, 52], carevue: [813], metavision: [220545], single: true, routine: true}
  platelets: {item: 51265, unit: K/uL, usual: 235, spread: 18, digits: 0, normal: [150, 440], carevue: [828], metavision: [227457], routine: true}
  inr: {item: 51237, usual: 1.2, spread: 0.08, digits: 1, normal: [0.9, 1.1], carevue: [815], metavision: [227467], routine: true}
  ptt: {item: 51275, unit: sec, usual: 29, spread: 2.5, digits: 1, normal: [22, 35], carevue: [825], metavision: [227466]}
  lactate: {item: 50813, unit: mmol/L, usual: 1.3, spread: 0.2, digits: 1, normal: [0.5, 2], carevue: [818], metavision: [225668]}
  ph: {item: 50820, unit: units, usual: 7.4, spread: 0.015, digits: 2, normal: [7.35, 7.45], carevue: [780], metavision: [223830]}
  pco2: {item: 50818, unit: mm Hg, usual: 41, spread: 2, digits: 0, normal: [35, 45], carevue: [778], metavision: [220235]}
  troponin: {item: 51003, unit: ng/mL, usual: 0, spread: 0.002, digits: 2, normal: [0, 0.01], metavision: [227429], least: 0.01}
  bnp: {item: 50963, unit: pg/mL, usual: 420, spread: 60, digits: 0, normal: [0, 620]}
  lipase: {item: 50956, unit: IU/L, usual: 35, spread: 6, digits: 0, normal: [0, 60], carevue: [820], metavision: [225672]}
  alt: {item: 50861, unit: IU/L, usual: 24, spread: 4, digits: 0, normal: [0, 40], carevue: [769], metavision: [220644]}
  bilirubin: {item: 50885, unit: mg/dL, usual: 0.7, spread: 0.1, digits: 1, normal: [0, 1.5], carevue: [848], metavision: [225690]}
  urine_wbc: {item: 51516, unit: "#/hpf", usual: 2, spread: 0.5, digits: 0, normal: [0, 5]}
  urine_gravity: {item: 51498, usual: 1.03, spread: 0.006, digits: 3, normal: [1.001, 1.035], screening: true}

vitals:
  heart_rate: {usual: 80, spread: 4, digits: 0, normal: [50, 120], carevue: [211, BPM], metavision: [220045, bpm]}
  systolic: {usual: 122, spread: 7, digits: 0, normal: [90, 160], carevue: [455, mmHg], metavision: [220179, mmHg]}
  diastolic: {usual: 66, spread: 5, digits: 0, normal: [40, 90], carevue: [8441, mmHg], metavision: [220180, mmHg]}
  respiratory_rate: {usual: 17, spread: 1.5, digits: 0, normal: [8, 30], carevue: [618, BPM], metavision: [220210, insp/min]}
  saturation: {usual: 96, spread: 0.8, digits: 0, normal: [90, 100], carevue: [646, "%"], metavision: [220277, "%"]}
  temperature: {usual: 98.3, spread: 0.3, digits: 1, normal: [96, 101], carevue: [678, Deg. F], metavision: [223761, "?F"], single: true}

alarm: {carevue: [8549, BPM], metavision: [220046, bpm]}

# order: name, dose, unit, route. base: the carrier that is prescribed with it.
# given: what the ICU charts, as an hourly rate (drip) or an amount every so many hours (bolus).
drugs:
  saline: {order: [NS, 1000, ml, IV], given: {carevue: 30018, metavision: 225158, drip: 75, unit: ml}}
  ringers: {order: [LR, 1000, ml, IV], given: {carevue: 30021, metavision: 225828, drip: 150, unit: ml}}
  water: {given: {carevue: 30056, metavision: 226452, bolus: 120, every: 12, unit: ml}}
  dextrose: {given: {carevue: 30013, metavision: 220949, drip: 10, unit: ml}}
  red_cells: {given: {carevue: 30001, metavision: 225168, bolus: 375, every: 24, unit: ml}}
  norepinephrine: {order: [Norepinephrine, 0.03-0.25, mcg/kg/min, IV DRIP], base: D5W, given: {carevue: 30120, metavision: 221906, drip: 0.42, unit: mg}}
  heparin: {order: [Heparin Sodium, "25,000", UNIT, IV], base: 5% Dextrose, given: {carevue: 30025, metavision: 225152, drip: 950, unit: units}}
  furosemide: {order: [Furosemide, 5-20, mg/hr, IV DRIP], base: D5W, given: {carevue: 30123, metavision: 221794, drip: 8, unit: mg}}
  insulin: {order: [Insulin Human Regular, 100, UNIT, IV DRIP], base: NS, given: {carevue: 30045, metavision: 223258, drip: 5, unit: units}}
  vancomycin: {order: [Vancomycin, 1000, mg, IV], base: Iso-Osmotic Dextrose, given: {metavision: 225798, bolus: 1, every: 12, unit: dose}}
  zosyn: {order: [Piperacillin-Tazobactam, 4.5, g, IV], base: NS, given: {metavision: 225893, bolus: 1, every: 8, unit: dose}}
  ceftriaxone: {order: [CeftriaXONE, 1, gm, IV], base: Iso-Osmotic Dextrose, given: {metavision: 225855, bolus: 1, every: 24, unit: dose}}
  pantoprazole: {order: [Pantoprazole, 40, mg, IV], given: {metavision: 225910, bolus: 1, every: 12, unit: dose}}
  metoprolol: {order: [Metoprolol, 5, mg, IV], given: {metavision: 225974, bolus: 5, every: 8, unit: mg}}
  morphine: {order: [Morphine Sulfate, 2-4, mg, IV], given: {carevue: 30126, metavision: 225154, bolus: 2, every: 8, unit: mg}}
  prophylaxis: {order: [Heparin, 5000, UNIT, SC]}
  azithromycin: {order: ["Azithromycin ", 500, mg, PO]}
  methylprednisolone: {order: [MethylPREDNISolone Sodium Succ, 60, mg, IV]}
  albuterol: {order: [Albuterol 0.083% Neb Soln, 1, NEB, IH]}
  haloperidol: {order: [Haloperidol, 0.5, mg, IV]}
  aspirin: {order: [Aspirin, 81, mg, PO]}
  clopidogrel: {order: [Clopidogrel, 75, mg, PO]}
  atorvastatin: {order: [Atorvastatin, 80, mg, PO]}
  amlodipine: {order: [Amlodipine, 5, mg, PO]}
  lisinopril: {order: [Lisinopril, 5, mg, PO]}
  levofloxacin: {order: [Levofloxacin, 500, mg, PO]}
  levothyroxine: {order: [Levothyroxine Sodium, 75, mcg, PO]}
  calcitriol: {order: [Calcitriol, 0.25, mcg, PO]}
  prednisone: {order: [PredniSONE, 40, mg, PO]}
  warfarin: {order: [Warfarin, 5, mg, PO]}
  glargine: {order: [Insulin Glargine, 20, UNIT, SC]}
  oral_furosemide: {order: [Furosemide, 40, mg, PO]}
  oral_metoprolol: {order: [Metoprolol Tartrate, 25, mg, PO]}
  oral_pantoprazole: {order: [Pantoprazole, 40, mg, PO]}
  acetaminophen: {order: [Acetaminophen, 325-650, mg, PO]}
  docusate: {order: [Docusate Sodium, 100, mg, PO]}
  senna: {order: ["Senna ", 1, TAB, PO]}
  potassium: {order: [Potassium Chloride, 40, mEq, PO]}
  magnesium: {order: [Magnesium Sulfate, 2, gm, IV], base: D5W}

# Ordered on any day, whatever the illness.
ward_drugs: [acetaminophen, docusate, senna, potassium, magnesium]
