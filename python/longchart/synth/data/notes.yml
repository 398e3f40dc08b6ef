# Note layouts. <a|b> is a choice; {name} is a measure, a fact of the stay, or a part that the code fills in.
# {more} takes as much of `padding` as brings a note to its profile's length.
patient: <{age_text} year old {man}|{age_text} y/o {sex}> with <a history of|known> {background}

# Between the heading variants of a section, the commoner ones are repeated.
templated:
  headings:
    hospital_course: "<Brief Hospital Course|Brief Hospital Course|Brief Hospital Course|Hospital Course>:"
    diagnosis: "<Discharge Diagnosis|Discharge Diagnosis|Discharge Diagnoses|Final Diagnosis>:"
    instructions: "Discharge Instructions:"
    followup: "<Followup Instructions|Followup Instructions|Follow-up>:"
  damaged:
    hospital_course: "[**Last Name (NamePattern4) 1873**]ospital Course:"
    diagnosis: "<Discharge|[**Hospital1 **]> Diagnosis:"
    instructions: "<Discharge|[**Location (un) 212**]> Instructions:"
    followup: "[**Last Name (NamePattern4) 2138**]p Instructions:"
  after_heading: "\n"
  layout: |
    Admission Date:  {admitted}              Discharge Date:   {discharged}

    Date of Birth:  {born}             Sex:   {sex}

    Service: {service}

    Allergies:
    <Patient recorded as having No Known Allergies to Drugs|Codeine|Sulfa (Sulfonamides)>

    Attending:[**First Name3 (LF) 1148**]
    Chief Complaint:
    {complaint}

    Major Surgical or Invasive Procedure:
    <None|Central venous line|Arterial line>

    History of Present Illness:
    {presentation}

    Past Medical History:
    {past}

    Social History:
    <Lives alone|Lives with family> in [**Location (un) 86**]. <Former smoker|Never smoked>, <no|rare> alcohol.

    Family History:
    Noncontributory

    Physical Exam:
    {exam}

    Pertinent Results:
    {admitted} WBC-{wbc_first} Hct-{hematocrit_first} UreaN-{urea_first} Creat-{creatinine_first}
    {reports}{more}

    {hospital_course}

    Medications on Admission:
    {usual_drugs}

    Discharge Medications:
    {home_drugs}

    Discharge Disposition:
    {disposition}

    {diagnosis}

    Discharge Condition:
    {condition}

    {instructions}

    {followup}

    Completed by:{discharged}

dictated:
  headings:
    hospital_course: "<HOSPITAL COURSE|HOSPITAL COURSE|HOSPITAL COURSE BY SYSTEMS|SUMMARY OF HOSPITAL COURSE|CONCISE SUMMARY OF HOSPITAL COURSE BY ISSUE/SYSTEM>:"
    diagnosis: "<DISCHARGE DIAGNOSES|DISCHARGE DIAGNOSES|DISCHARGE DIAGNOSIS|FINAL DIAGNOSES|DISCHARGED DIAGNOSES>:"
    instructions: "<DISCHARGE INSTRUCTIONS|DISCHARGE INSTRUCTIONS|DISCHARGE INSTRUCTIONS/FOLLOWUP|DISCHARGE PLAN>:"
    followup: "<FOLLOW-UP PLANS|FOLLOW UP>:"
  damaged:
    hospital_course: "[**Last Name (STitle) 1873**]OSPITAL COURSE:"
  after_heading: "  "
  layout: |
    Admission Date:  {admitted}       Discharge Date:  {discharged}

    Date of Birth:   {born}       Sex:  {sex}

    Service:  {service}

    HISTORY OF PRESENT ILLNESS:  {presentation}

    PAST MEDICAL HISTORY:
    {past}

    PHYSICAL EXAMINATION:  {exam}

    LABORATORY DATA:  White count {wbc_first}, hematocrit {hematocrit_first}, creatinine {creatinine_first}.
    {reports}{more}

    {hospital_course}

    <CONDITION ON DISCHARGE|CONDITION AT DISCHARGE>:  {condition}

    DISCHARGE STATUS:  {disposition}

    {diagnosis}

    <DISCHARGE MEDICATIONS|MEDICATIONS ON DISCHARGE>:
    {home_drugs}

    {instructions}

    {followup}

    Dictated By:[**Last Name (NamePattern1) 4791**]

    MEDQUIST36

    D:  {discharged}  11:20
    T:  {discharged}  11:42
    JOB#:  [**Job Number 30412**]

summary:
  presentation: This {patient} <presented with|came to the emergency department with> {history}.
  ruled_out: <Considered at first|This was suspected on admission>, but <the workup was negative|testing did not support it> and it was ruled out.
  resolved: <This resolved before discharge|This had resolved by the time {he} left|{He} recovered fully>.
  improving: <{He} was much improved at discharge|This was improving at discharge and needs follow-up>.
  death: >-
    Despite treatment {he} <continued to decline|developed multiorgan failure>. After a family meeting the goals of
    care were changed to comfort, and {he} died on {discharged}.
  course_heading: "<MICU COURSE|ICU course|ACTIVE ISSUES>:"
  chronic: "CHRONIC ISSUES:\nHome medications were continued for {background}."
  transitional: "TRANSITIONAL ISSUES:\n- Repeat blood count and chemistries in one week"
  diagnosis_headings: ["Primary:|Secondary:", "Primary Diagnosis:|Secondary Diagnoses:", "PRIMARY|SECONDARY"]
  instructions: >-
    <Dear {title} [**Known lastname 5021**], you|You> were <admitted to the hospital with|treated for> {advice}.
    <Call your doctor or come back|Return to the emergency room> if you have fever, chest pain, trouble breathing or
    <any other symptom that worries you|confusion>.
  followup: Please see Dr. [**Last Name (STitle) 911**] within <one week|two weeks>. Call [**Telephone/Fax (1) 250**].
  condition: <Stable|Good|Alert and walking with assistance>.
  catheterization: "CARDIAC CATHETERIZATION:\nFINAL DIAGNOSIS:\n1. {finding}"
  clean_catheterization: Coronary arteries are free of significant disease.
  interim: |
    Admission Date:  {admitted}       Discharge Date:

    Service:  {service}

    This is an interim summary.

    HISTORY OF PRESENT ILLNESS:  {presentation}

    HOSPITAL COURSE:  {He} remains in the intensive care unit. The rest of the
    course will be dictated by the next team.

    Dictated By:[**Last Name (NamePattern1) 2706**]
  addendum: |
    Name:  [**Known lastname 5021**], [**Known firstname 77**]        Unit No:  [**Numeric Identifier 8810**]

    Admission Date:  {admitted}       Discharge Date:  {discharged}

    Addendum:
    Discharge was delayed by some hours while transport was arranged.

    Discharge Diagnosis:
    As in the main summary.

physician:
  admission: |
    Chief Complaint:  {complaint}
    HPI:
    {presentation}
    Allergies:
    No Known Drug Allergies
    Past medical history:
    {past}
    Physical Examination
    {exam}
    Labs / Radiology
    WBC {wbc}, Hct {hematocrit}, BUN {urea}, Cr {creatinine}, Na {sodium}, K {potassium}{more}
    {plan}
    ICU Care
    Nutrition: NPO
    Code status: Full code
    Disposition: ICU
  progress: |
    <TITLE:|Chief Complaint: {complaint}>
    24 Hour Events:
    {events}
    Infusions:
    {infusions}
    Changes to medical and family history:
    Review of systems is unchanged from admission except as noted below
    Flowsheet Data as of {today}
    Vital signs
    Weight <68|74|81|92> kg, urine output <adequate|marginal|brisk>
    T {temperature} F, HR {heart_rate}, BP {systolic}/{diastolic}, RR {respiratory_rate}, SpO2 {saturation}%
    Physical Examination
    {exam}
    Labs / Radiology
    WBC {wbc}, Hct {hematocrit}, BUN {urea}, Cr {creatinine}, Na {sodium}, K {potassium}{more}
    {plan}
    ICU Care
    Nutrition: <Regular diet|Clear liquids>
    Prophylaxis:
    DVT: Boots
    Code status: Full code
    Disposition: ICU
  intensivist: |
    SICU
    HPI:
    {presentation}
    24 Hour Events:
    {events}
    Flowsheet Data as of {today}
    T {temperature} F, HR {heart_rate}, BP {systolic}/{diastolic}, RR {respiratory_rate}, SpO2 {saturation}%
    Physical Examination
    {exam}
    Labs / Radiology
    WBC {wbc}, Hct {hematocrit}, BUN {urea}, Cr {creatinine}{more}
    {plan}
    Billing Diagnosis: {principal}
    ICU Care
    Code status: Full code
    Total time spent: <31|35|40> minutes
  protected: |
    ------ Protected Section ------
    I saw and examined the patient with the ICU team and agree with the
    assessment and plan above.
    ------ Protected Section Addendum Entered By:[**Name (NI) 303**], MD
  heading: <Assessment and Plan|Assessment and Plan|Assessment and Plan:|ASSESSMENT AND PLAN|Assessment & Plan|A/P:>
  opening: "{patient}, admitted with {principal}, hospital day {day}, {trend}."
  suspected: <Less likely, but cannot be excluded yet|Also on the differential>.|{test}
  ruled_out: Ruled out, workup negative.
  resolved: Resolved.
  quiet_night: <No acute events.|Slept poorly, otherwise no events.|Family updated at the bedside.>

nursing:
  mistaken: Pt extubated after bypass surgery, chest tubes draining. Charted on the wrong patient.
  # Nurses paste this paragraph from note to note.
  pasted: "{patient} who presented with {history} and was admitted to the ICU for closer monitoring and treatment."
  metavision: |
    {pasted}

    Problem: {principal}
    Assessment:
    HR {heart_rate}, BP {systolic}/{diastolic}, sat {saturation}%. {exam}
    Action:
    <Medications given as ordered|Labs sent, team aware|Turned and repositioned>.
    Response:
    Pt is {trend}.
    Plan:
    <Continue to monitor|Follow labs, update family>.{more}
  carevue: |
    <NPN|Nursing note|MICU NPN 7a-7p>

    {pasted}

    CV: HR {heart_rate}, BP {systolic}/{diastolic}. RESP: RR {respiratory_rate}, sat {saturation}%. ID: T {temperature}.
    PLAN: Pt {trend}, <con't to monitor|follow lytes, support family>.{more}

radiology:
  layout: |
    {today} {clock}
     {study}                                     Clip # [**Clip Number (Radiology) 40127**]
     Reason: {reason}
     Admitting Diagnosis: {admitting}
     ______________________________________________________________________________
     [**Hospital 2**] MEDICAL CONDITION:
      {age_text} year old {man} with {symptoms}
     REASON FOR THIS EXAMINATION:
      {reason}
     ______________________________________________________________________________
                                     FINAL REPORT
     <INDICATION|HISTORY>:  {complaint}.

     FINDINGS:  <No pneumothorax|No free air>. The bones are <unremarkable|demineralized>.{more}

     IMPRESSION:  {finding}
  routine: [CHEST (PORTABLE AP), <No acute cardiopulmonary process|Mild bibasilar atelectasis>.]
  improved: "{finding} This has largely cleared since the prior study."
  worse: "{finding} This has progressed since the prior study."

ecg:
  layout: "{finding} <No previous tracing available for comparison|Compared to the previous tracing there is no other change>.\n"
  routine: <Sinus rhythm|Sinus rhythm with atrial premature beats>. <Normal tracing|Non-specific T wave changes>.

echo: |
  PATIENT/TEST INFORMATION:
  Indication: {complaint}.
  BP (mm Hg): {systolic}/{diastolic}
  Status: Inpatient
  Date/Time: {today} at {clock}
  Test: Portable TTE (Complete)

  INTERPRETATION:

  Findings:
  PERICARDIUM: No pericardial effusion.{more}

  Conclusions:
  {finding}

well_exam: <Comfortable, lungs clear, abdomen soft|Alert, breathing easily, no edema>.

padding:
  - Heart rate was {heart_rate} and blood pressure {systolic}/{diastolic} <at rest|when rechecked|in the left arm>.
  - Sodium {sodium}, potassium {potassium}, chloride {chloride}, bicarbonate {bicarbonate} and glucose {glucose}.
  - White count was {wbc} with hemoglobin {hemoglobin} and platelets {platelets}.
  - The abdomen is <soft|obese|mildly distended> with <normal|quiet|active> bowel sounds and no <guarding|masses>.
  - Skin is <intact|dry|warm> with <no breakdown|mild redness over the sacrum|bruising at old access sites>.
  - The <right|left> <jugular|subclavian|antecubital> line is in <good|unchanged|standard> position.
  - There is <no|trace|mild> <edema|atelectasis|effusion> on the <right|left>, <as before|new since {today}|less than before>.
  - Findings were discussed with Dr. [**Last Name (STitle) <911|1042|3318>**] <by telephone|on rounds|at the bedside>.
  - Pupils are equal and reactive, and strength is <full|symmetric|mildly reduced> in the <arms|legs>.
  - Urine is <clear|amber|pale> at about <30|45|60|80> ml an hour, with creatinine {creatinine}.
  - "{He} <sat in a chair|walked a few steps|rested in bed> for <twenty|forty|ninety> minutes and <tolerated it well|tired quickly>."
  - The heart is <normal in size|mildly enlarged|top normal> and the aorta is <calcified|tortuous|unremarkable>.
