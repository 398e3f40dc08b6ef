# Codes of the EHRSHOT layout. A pair is [code, description]; a null description leaves the code out of concept.csv.
birth: [SNOMED/3950001, Birth]
death: [Condition Type/OMOP4822053, EHR record patient status "Deceased"]
sexes: [[Gender/F, FEMALE], [Gender/M, MALE]]
races: [[Race/5, White], [Race/2, Asian], [Race/3, Black or African American]]
ethnicities: [[Ethnicity/Not Hispanic, Not Hispanic or Latino], [Ethnicity/Hispanic, Hispanic or Latino]]
inpatient: [Visit/IP, Inpatient Visit]
outpatient: [[Visit/OP, Outpatient Visit], [Visit/OMOP4822458, Office Visit], [Visit/OMOP4822461, Laboratory Visit]]
ward: [CARE_SITE/7929519, "7929519"] # named by its own code, as codes are that Athena lacks
fillers: [[Domain/OMOP generated, OMOP generated], [Medicare Specialty/A0, Hospital]]
procedures:
  - [CPT4/99213, null]
  - [CPT4/36415, null]
  - [SNOMED/29303009, Electrocardiographic procedure]
  - [SNOMED/399208008, Plain chest X-ray]
smoking: [LOINC/72166-2, Tobacco smoking status]
admitted_for:
  - {diagnosis: [SNOMED/233604007, Pneumonia], drug: [RxNorm/2193, ceftriaxone]}
  - {diagnosis: [SNOMED/128045006, Cellulitis], drug: [RxNorm/2180, cefazolin]}
  - {diagnosis: [SNOMED/68566005, Urinary tract infectious disease], drug: [RxNorm/2551, ciprofloxacin]}
  - {diagnosis: [SNOMED/239873007, Osteoarthritis of knee], drug: [RxNorm/198440, acetaminophen 500 MG Oral Tablet]}

measures:
  systolic: {concept: [LOINC/8480-6, Systolic blood pressure], unit: mmHg, usual: 120, spread: 6, digits: 0}
  diastolic: {concept: [LOINC/8462-4, Diastolic blood pressure], unit: mmHg, usual: 72, spread: 4, digits: 0}
  heart_rate: {concept: [LOINC/8867-4, Heart rate], usual: 76, spread: 6, digits: 0}
  weight: {concept: [LOINC/29463-7, Body weight], unit: kg, usual: 76, spread: 1, digits: 1}
  hemoglobin: {concept: [LOINC/718-7, "Hemoglobin [Mass/volume] in Blood"], unit: g/dL, usual: 13.4, spread: 0.4, digits: 1}
  creatinine: {concept: [LOINC/2160-0, "Creatinine [Mass/volume] in Serum or Plasma"], unit: mg/dL, usual: 0.9, spread: 0.08, digits: 2}
  glucose: {concept: [LOINC/2345-7, "Glucose [Mass/volume] in Serum or Plasma"], unit: mg/dL, usual: 98, spread: 8, digits: 0}
  cholesterol: {concept: [LOINC/2093-3, "Cholesterol [Mass/volume] in Serum or Plasma"], unit: mg/dL, usual: 172, spread: 12, digits: 0}

# warning, effects: what tends to show in the year before the diagnosis.
outcomes:
  new_hypertension:
    diagnosis: [SNOMED/59621000, Essential hypertension]
    warning: [SNOMED/25064002, Headache]
    effects: {systolic: 152, diastolic: 92}
  new_hyperlipidemia:
    diagnosis: [SNOMED/55822004, Hyperlipidemia]
    warning: [SNOMED/414916001, Obesity]
    effects: {cholesterol: 258, weight: 98}
  new_pancan:
    diagnosis: [SNOMED/372003004, Primary malignant neoplasm of pancreas]
    warning: [SNOMED/18165001, Jaundice]
    effects: {glucose: 168, weight: 61}
  new_celiac:
    diagnosis: [SNOMED/396331005, Celiac disease]
    warning: [SNOMED/236071009, Chronic diarrhea]
    effects: {hemoglobin: 10.1}
  new_lupus:
    diagnosis: [SNOMED/55464009, Systemic lupus erythematosus]
    warning: [SNOMED/57676002, Joint pain]
    effects: {creatinine: 1.5}
  new_acutemi:
    diagnosis: [SNOMED/57054005, Acute myocardial infarction]
    warning: [SNOMED/194828000, Angina pectoris]
    effects: {heart_rate: 96, cholesterol: 230}
