# What each illness does to a record. In any text, <a|b> is a choice and {name} a measure or a fact of the stay.
# effects: where a measure goes when the illness is at its worst. mimics: what is suspected at first and ruled out.
acute:
  sepsis:
    name: <Septic shock|Sepsis with septic shock>
    complaint: <Fever and hypotension|Rigors, lethargy>
    icd: ["0389", "99592", "78552"]
    effects: {wbc: 22, lactate: 4.6, bicarbonate: 17, platelets: 120, temperature: 102.4, heart_rate: 122, systolic: 82, diastolic: 44}
    drugs: [vancomycin, zosyn, norepinephrine]
    home: [levofloxacin]
    complications: [kidney_injury, delirium, fibrillation]
    mimics: [pneumonia, infarction]
    history: <two|three> days of fever, rigors and poor oral intake
    exam: Warm extremities, dry mucous membranes.
    imaging: [CT ABDOMEN W/O CONTRAST, Perinephric stranding without hydronephrosis or abscess.]
    active: WBC {wbc}, lactate {lactate}. <Likely urinary source|Source not yet clear>.|Vancomycin and Zosyn, follow cultures|Norepinephrine for MAP above 65
    improving: Off pressors, WBC {wbc}. Blood cultures grew E. coli.|Narrow antibiotics to sensitivities
    course: >-
      <Presented|Arrived> hypotensive with WBC {wbc_worst} and lactate {lactate_worst}, and was treated with fluids,
      norepinephrine, vancomycin and Zosyn. Blood cultures grew E. coli.
    advice: a serious infection in your blood. Finish all of the levofloxacin, even if you feel well
  pneumonia:
    name: <Pneumonia|Community acquired pneumonia>
    complaint: <Cough and fever|Shortness of breath>
    icd: ["486", "51881"]
    effects: {wbc: 17, temperature: 101.8, respiratory_rate: 30, saturation: 88, heart_rate: 108, sodium: 131}
    drugs: [ceftriaxone, azithromycin]
    home: [levofloxacin]
    complications: [delirium, fibrillation, kidney_injury]
    mimics: [embolism, heart_failure]
    history: <four|five> days of productive cough, fever and dyspnea
    exam: Crackles and egophony at the right base.
    imaging: [CHEST (PORTABLE AP), Right lower lobe consolidation concerning for pneumonia.]
    active: Right lower lobe infiltrate, WBC {wbc}, saturation {saturation}%.|Ceftriaxone and azithromycin|Sputum culture, urine legionella antigen
    improving: Less sputum, WBC {wbc}.|Complete seven days of antibiotics|Wean oxygen
    course: >-
      Chest film showed a right lower lobe consolidation, with WBC {wbc_worst}. {He} <received|was started on>
      ceftriaxone and azithromycin and needed high-flow oxygen for hypoxemic respiratory failure.
    advice: pneumonia, an infection of the lung. Finish the antibiotic and have a chest x-ray in six weeks
    test: Sputum culture and repeat chest film
  heart_failure:
    name: <Acute on chronic systolic heart failure|Congestive heart failure exacerbation>
    complaint: <Dyspnea|Leg swelling and orthopnea>
    icd: ["42823", "4280"]
    effects: {bnp: 9800, sodium: 130, urea: 38, respiratory_rate: 28, saturation: 89}
    drugs: [furosemide]
    home: [oral_furosemide, lisinopril]
    complications: [kidney_injury, fibrillation]
    mimics: [pneumonia, infarction]
    history: a week of orthopnea, leg edema and weight gain <after missing diuretics|after salty meals>
    exam: JVP elevated, bibasilar crackles, pitting edema.
    imaging: [CHEST (PORTABLE AP), Moderate pulmonary edema with small bilateral pleural effusions.]
    echo: Global left ventricular hypokinesis (LVEF <25|30|35>%). Moderate mitral regurgitation.
    active: Volume overloaded, BNP {bnp}.|Furosemide drip, goal 1 to 2 L negative|Daily weights, low sodium diet
    improving: Diuresing well, BUN {urea}.|Change to oral furosemide|Start lisinopril as pressure allows
    course: >-
      {He} had pulmonary edema and a BNP of {bnp_worst}, and was diuresed <four|six> liters with intravenous
      furosemide. Echocardiogram showed a depressed ejection fraction.
    advice: heart failure, which put fluid in your lungs. Weigh yourself every morning and call if you gain 3 pounds
    test: BNP and bedside ultrasound
  infarction:
    name: <Non-ST elevation myocardial infarction|Myocardial infarction (NSTEMI)>
    complaint: <Chest pain|Chest pressure>
    icd: ["41071", "41401"]
    effects: {troponin: 2.4, ptt: 74, heart_rate: 98}
    drugs: [heparin, aspirin]
    home: [clopidogrel, atorvastatin, oral_metoprolol]
    complications: [fibrillation, kidney_injury]
    mimics: [embolism]
    history: <three|six> hours of substernal chest pressure with diaphoresis
    exam: No murmur or rub, lungs clear.
    ecg: Inferolateral ST segment depression, consider ischemia.
    echo: Inferior wall hypokinesis (LVEF <45|50>%).
    catheterization: Single vessel coronary artery disease, treated with a stent.
    active: Troponin {troponin}, inferolateral ST depression.|Heparin drip and aspirin|Cardiac catheterization
    improving: Pain free after stent to the RCA, troponin {troponin}.|Aspirin, clopidogrel and statin|Titrate metoprolol
    course: >-
      Troponin peaked at {troponin_worst}. {He} received aspirin and heparin, and catheterization showed a
      <80|90>% stenosis of the right coronary artery, which was stented.
    advice: a heart attack. Take aspirin and clopidogrel every day and do not stop them without your cardiologist
    test: Serial troponins and ECGs
  bleeding:
    name: <Upper gastrointestinal bleed|Upper GI bleed from gastric ulcer>
    complaint: <Melena|Black stools, dizziness>
    icd: ["53140", "2851"]
    effects: {hematocrit: 22, hemoglobin: 7.2, red_cells: 2.4, urea: 52, heart_rate: 114, systolic: 92}
    drugs: [pantoprazole, red_cells]
    home: [oral_pantoprazole]
    complications: [kidney_injury, delirium]
    mimics: [infarction]
    history: two days of melena and lightheadedness while taking <ibuprofen|naproxen>
    exam: Pale conjunctivae, mild epigastric tenderness.
    active: Hematocrit {hematocrit}, ongoing melena.|IV pantoprazole, transfuse for hematocrit under 25|Endoscopy
    improving: Gastric ulcer clipped, hematocrit {hematocrit}.|Advance diet|No NSAIDs
    course: >-
      Hematocrit fell to {hematocrit_worst} and {he} was transfused for acute blood loss anemia. Endoscopy found a
      gastric ulcer with a visible vessel, which was <clipped|injected and clipped>.
    advice: bleeding from a stomach ulcer. Take pantoprazole twice a day and avoid ibuprofen and naproxen
  copd:
    name: <COPD exacerbation|Acute exacerbation of chronic obstructive pulmonary disease>
    complaint: <Wheezing|Respiratory distress>
    icd: ["49121", "51884"]
    effects: {pco2: 72, ph: 7.26, bicarbonate: 35, glucose: 190, respiratory_rate: 32, saturation: 86}
    drugs: [methylprednisolone, albuterol, azithromycin]
    home: [prednisone]
    complications: [fibrillation, delirium]
    mimics: [pneumonia, embolism]
    history: three days of wheezing and dyspnea after <a cold|running out of inhalers>
    exam: Diffuse wheezes with prolonged expiration.
    imaging: [CHEST (PORTABLE AP), Bronchial wall thickening in hyperinflated lungs.]
    active: Hypercarbic, pH {ph} and pCO2 {pco2}.|BiPAP, repeat blood gas|Methylprednisolone, nebulizers and azithromycin
    improving: Off BiPAP, pCO2 {pco2}.|Prednisone taper|Space nebulizers
    course: >-
      {He} had hypercarbic respiratory failure with a pCO2 of {pco2_worst} and was treated with BiPAP, steroids,
      nebulizers and azithromycin.
    advice: a flare of your COPD. Follow the prednisone taper, use your inhalers and do not smoke
  ketoacidosis:
    name: <Diabetic ketoacidosis|Diabetic ketoacidosis (DKA)>
    complaint: <Vomiting|Hyperglycemia>
    icd: ["25012", "2761"]
    effects: {glucose: 520, bicarbonate: 10, anion_gap: 28, ph: 7.17, potassium: 5.6, sodium: 129, respiratory_rate: 28}
    drugs: [insulin, ringers]
    home: [glargine]
    complications: [kidney_injury, urinary_infection]
    mimics: [infarction, pneumonia]
    history: two days of vomiting, thirst and polyuria after missing insulin
    exam: Deep respirations, dry mucous membranes.
    active: Glucose {glucose}, anion gap {anion_gap}.|Insulin drip and fluids|Replete potassium
    improving: Gap closing at {anion_gap}, glucose {glucose}.|Bridge to glargine|Diabetes teaching
    course: >-
      Glucose reached {glucose_worst} with an anion gap of {anion_gap_worst}. {He} was treated with an insulin
      infusion, fluids and potassium.
    advice: diabetic ketoacidosis. Take glargine every night and check your blood sugar before meals
  pancreatitis:
    name: <Acute pancreatitis|Gallstone pancreatitis>
    complaint: <Abdominal pain|Epigastric pain, vomiting>
    icd: ["5770", "57450"]
    effects: {lipase: 2600, alt: 240, bilirubin: 3.4, calcium: 7.4, wbc: 15, heart_rate: 110}
    drugs: [ringers, morphine]
    home: [acetaminophen]
    complications: [kidney_injury, delirium]
    mimics: [infarction]
    surgical: true
    history: a day of severe epigastric pain radiating to the back, with vomiting
    exam: Epigastric tenderness without rebound.
    imaging: [CT ABDOMEN W/CONTRAST, Peripancreatic edema without necrosis. Stone in the common bile duct.]
    active: Lipase {lipase}, bilirubin {bilirubin}.|NPO, lactated Ringer's, morphine for pain|ERCP
    improving: Stone removed at ERCP, lipase {lipase}.|Clear liquids|Interval cholecystectomy
    course: >-
      Lipase was {lipase_worst} and CT showed choledocholithiasis without necrosis. {He} had bowel rest, fluids and
      ERCP with sphincterotomy.
    advice: pancreatitis caused by a gallstone. Eat a low fat diet and see the surgeon about your gallbladder
  embolism:
    name: <Pulmonary embolism|Acute pulmonary embolism>
    complaint: <Pleuritic chest pain|Sudden dyspnea>
    icd: ["41519"]
    effects: {saturation: 87, heart_rate: 118, respiratory_rate: 28, ptt: 80, troponin: 0.12}
    drugs: [heparin]
    home: [warfarin]
    complications: [fibrillation, urinary_infection]
    mimics: [pneumonia, infarction]
    history: sudden dyspnea and pleuritic chest pain after <a long flight|a week in bed>
    exam: Left calf swollen and tender.
    imaging: [CTA CHEST W&W/O C&RECONS, Bilateral segmental pulmonary emboli.]
    echo: The right ventricle is dilated with free wall hypokinesis.
    active: Bilateral emboli, saturation {saturation}%.|Heparin drip, PTT {ptt}|Leg ultrasound
    improving: Oxygen need falling.|Bridge to warfarin
    course: CT angiogram showed bilateral emboli with right heart strain. {He} was anticoagulated with heparin.
    advice: blood clots in your lungs. Take warfarin every evening and have your INR checked in three days
    test: CT angiogram and leg ultrasound
  # The rest only complicate another illness.
  kidney_injury:
    name: <Acute kidney injury|Acute renal failure>
    icd: ["5849"]
    effects: {creatinine: 3.1, urea: 64, potassium: 5.4, phosphate: 5.6}
    active: Creatinine {creatinine}, <likely prerenal|prerenal versus tubular necrosis>.|Urine electrolytes|Dose drugs renally, avoid nephrotoxins
    improving: Creatinine {creatinine}, urine output better.|Trend daily
    course: Creatinine rose to {creatinine_worst}, <thought to be prerenal|most likely from poor perfusion>.
  fibrillation:
    name: <Atrial fibrillation|Atrial fibrillation with rapid ventricular response>
    icd: ["42731"]
    effects: {heart_rate: 138, magnesium: 1.4}
    drugs: [metoprolol]
    home: [oral_metoprolol]
    ecg: Atrial fibrillation with a rapid ventricular response.
    active: New, rate {heart_rate}.|IV metoprolol|Keep potassium above 4 and magnesium above 2
    improving: Rate controlled.|Change to oral metoprolol
    course: "{He} developed rapid atrial fibrillation, which was rate controlled with metoprolol."
  delirium:
    name: <Delirium|Acute delirium>
    icd: ["2930"]
    effects: {}
    drugs: [haloperidol]
    imaging: [CT HEAD W/O CONTRAST, No hemorrhage or mass effect. Chronic small vessel disease.]
    active: Inattentive and agitated overnight.|Reorient, avoid benzodiazepines|Haloperidol if unsafe
    improving: Clearer today.|Protect sleep
    course: "{He} became confused and agitated. Head CT was unremarkable, and {he} needed a few doses of haloperidol."
  urinary_infection:
    name: <Urinary tract infection|Catheter associated urinary tract infection>
    icd: ["5990"]
    effects: {urine_wbc: 60, wbc: 13, temperature: 100.6}
    drugs: [ceftriaxone]
    active: Pyuria, {urine_wbc} WBC on urinalysis.|Ceftriaxone|Remove Foley
    improving: Afebrile.|Finish the antibiotic course
    course: Urine culture grew <Klebsiella|Proteus>, treated with ceftriaxone.

# effects: the patient's usual value. 414.1 (billed as 4141) is a code that the dictionary lacks.
chronic:
  - {name: <Hypertension|HTN>, icd: "4019", home: amlodipine, effects: {systolic: 142}}
  - {name: <Hyperlipidemia|Hypercholesterolemia>, icd: "2724", home: atorvastatin, effects: {}}
  - {name: <Gastroesophageal reflux disease|GERD>, icd: "53081", home: oral_pantoprazole, effects: {}}
  - {name: Hypothyroidism, icd: "2449", home: levothyroxine, effects: {}}
  - {name: <Chronic kidney disease|CKD stage III>, icd: "5853", home: calcitriol, effects: {creatinine: 1.6, urea: 29}}
  - {name: <Type 2 diabetes mellitus|Diabetes>, icd: "25000", home: glargine, effects: {glucose: 165}}
  - {name: Left ventricular aneurysm, icd: "4141", home: aspirin, effects: {}}
